% From docs/differences.md and docs/limits.md: on each of these goals, pylog differs from the recorded result.

:- use_module(library(apply)).
:- use_module(library(yall)).

sign(X, positive) :- X > 0.
sign(X, other) :- X =< 0.

count_down(0) :- !.
count_down(N) :- atom_length(a, _), M is N - 1, count_down(M).

shares(List) :- Y = 1, maplist([X]>>(Y = X), List).

before(N, M) :- M is N - 1, _ = a.
elsewhere:before(a).

% Execution
?- forall(between(1, 200, _N), sign(_N, _)), sign(1, S).
%= S = positive
%~ choicepoint
?- length(_L, 2), _L = [_A, _B], compare(Order, _B, _A).
%= Order = >
?- _T = f(g(a), _), copy_term(_T, _C), arg(1, _T, _A), arg(1, _C, _B), same_term(_A, _B).
%= true
?- shares([2]).
%= true
?- last([a], _), assertz(last(a, b)).
%! permission_error(modify,static_procedure,lists:last/2)
?- catch(length(_, a), error(_, context(Culprit, _)), true).
%= Culprit = length/2
?- statistics(inferences, _A), count_down(1000), statistics(inferences, _B), N is (_B - _A) // 100.
%= N = 20
?- call_with_depth_limit(numlist(1, 30, _), 10, Depth).
%= Depth = depth_limit_exceeded
?- catch(length(_, 1000000000), error(resource_error(What), _), true).
%= What = stack
?- current_prolog_flag(stack_limit, Bytes).
%= Bytes = 1073741824
?- ord_union(_, _, _, _), !.
%= true

% Numbers and text
?- X is roundtoward(exp(1), to_positive).
%= X = 2.7182818284590455
?- set_prolog_flag(float_rounding, to_zero), set_prolog_flag(float_rounding, to_nearest).
%= true
?- set_prolog_flag(float_underflow, error), set_prolog_flag(float_underflow, ignore).
%= true
?- _ is 7 ** (10 ** 8).
%= true
?- set_random(seed(1)), random_between(1, 1000, X).
%= X = 316
?- term_hash(a, Hash).
%= Hash = 11531470
?- variant_sha1(a, Hash).
%= Hash = '45330fe3823760171e5dc5651c4a8f37da512a4f'
?- aggregate_all(count, (between(0x80, 0x2fff, _C), code_type(_C, alpha)), N).
%= N = 6850

% Reading and writing
?- term_to_atom(_, 'a{}').
%= true
?- term_string(_, "f(a)", [subterm_positions(_)]).
%= true
?- open(crlf, write, _O), format(_O, 'a\r\nb', []), close(_O), read_file_to_string(crlf, S, []).
%= S = "a\r\nb"
?- peek_byte(_).
%= true
?- clause(before(N, M), Body).
%= Body = (M is N-1,true)
?- with_output_to(string(_S), listing(before)), sub_string(_S, _, _, _, "before(a)").
%= true
%~ choicepoint
?- current_op(_, fx, system:($)).
%= false

% Libraries and reflection
?- call_time(true, _Time), is_list(_Time).
%= false
?- open_string("abc", _S), stream_to_lazy_list(_S, _L), var(_L).
%= true
?- del_vertices([b-[], c-[b]], [a, b], Graph).
%= Graph = [b-[],c-[]]
?- predicate_property(numlist(_, _, _), foreign).
%= false
?- statistics(atoms, _).
%= true
?- aggregate_all(count, current_atom(_), _N), _N > 3000.
%= true
?- assertz(fresh, _R), clause_property(_R, size(_)).
%= true
?- X is max(inf, inf).
%! evaluation_error(float_overflow)
?- ht_new(_T), functor(_T, Name, Arity).
%= Name = ht, Arity = 3

:- char_conversion(q, z), set_prolog_flag(char_conversion, true).
converted(q).
:- set_prolog_flag(char_conversion, false).

?- converted(C).
%= C = z
