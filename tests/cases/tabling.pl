% Recursion that would not end without tables.

edge(a, b).
edge(b, c).
edge(c, a).
edge(c, d).

:- table left/2, right/2, double/2.

left(X, Y) :- left(X, Z), edge(Z, Y).
left(X, Y) :- edge(X, Y).

right(X, Y) :- edge(X, Z), right(Z, Y).
right(X, Y) :- edge(X, Y).

double(X, Y) :- double(X, Z), double(Z, Y).
double(X, Y) :- edge(X, Y).

?- left(a, Y).
%= Y = a
%= Y = b
%= Y = c
%= Y = d

?- right(X, d).
%= X = a
%= X = b
%= X = c

?- double(X, X).
%= X = a
%= X = b
%= X = c

?- double(a, d).
%= true

?- left(d, _).
%= false

?- aggregate_all(count, right(_, _), N).
%= N = 12

?- once(left(b, _)), aggregate_all(count, left(b, _), N).
%= N = 4

?- setof(Y, left(c, Y), Ys).
%= Ys = [a,b,c,d]

:- table even/1, odd/1.

even(0).
even(N) :- odd(M), M < 7, N is M + 1.
odd(N) :- even(M), N is M + 1.

?- even(N).
%= N = 0
%= N = 2
%= N = 4
%= N = 6

?- odd(N).
%= N = 1
%= N = 3
%= N = 5
%= N = 7

:- table fib/2.

fib(0, 0).
fib(1, 1).
fib(N, F) :- N > 1, A is N - 1, B is N - 2, fib(A, FA), fib(B, FB), F is FA + FB.

?- fib(200, F).
%= F = 280571172992510140037611932413038677189525

?- call_cleanup(fib(20, _), Exit = now), Seen = Exit.
%= Exit = now, Seen = now

% Grammars

:- table sum//1.

sum(A+B) --> sum(A), [+], sum(B).
sum(N) --> [N], { integer(N) }.

?- phrase(sum(Tree), [1,+,2,+,3,+,4]).
%= Tree = 1+(2+(3+4))
%= Tree = 1+(2+3+4)
%= Tree = 1+2+(3+4)
%= Tree = 1+(2+3)+4
%= Tree = 1+2+3+4

?- phrase(sum(Tree), [1,+,2,+,x], Rest).
%= Tree = 1, Rest = [+,2,+,x]
%= Tree = 1+2, Rest = [+,x]

?- phrase(sum(1+2), [X,+,2]).
%= X = 1

% Calls and answers are told apart up to variance.

:- table shape/2, constant/1, echo/2.

shape(X, X).
shape(_, _).
shape(A, f(A, _)).
shape(Y, Y).
shape([1,2], [1.0,2]).
shape([1,2], [1,2]).
shape([1,2|T], T).

constant(C) :- member(C, [1, 1.0, 0.0, -0.0, a, "a", [], '[]', 1r2, 0.5, 1, 1.0, "a", [a], ["a"]]).

echo(X, X).

?- shape(X, Y).
%= X = [1,2], Y = [1,2]
%= X = [1,2], Y = [1.0,2]
%= X = [1,2|Y]
%= Y = X
%= Y = f(X,_A)
%= true

?- shape([X,X], Y).
%= Y = [X,X]
%= Y = f([X,X],_A)
%= true

?- shape([1,N], Y).
%= N = 2, Y = [1,2]
%= N = 2, Y = [1.0,2]
%= N = 2, Y = []
%= Y = [1,N]
%= Y = f([1,N],_A)
%= true

?- shape(g(X, Y), g(Y, Z)).
%= Y = X, Z = X
%= true

?- constant(C).
%= C = "a"
%= C = '[]'
%= C = -0.0
%= C = 0.0
%= C = 0.5
%= C = 1
%= C = 1.0
%= C = 1r2
%= C = ["a"]
%= C = []
%= C = [a]
%= C = a

?- echo(1, A), echo(1.0, B), echo(0.0, C), echo(-0.0, D), echo([1], E), echo([1.0], F).
%= A = 1, B = 1.0, C = 0.0, D = -0.0, E = [1], F = [1.0]

?- echo(f(a), _X), setarg(1, _X, b), echo(f(a), Y).
%= Y = f(a)

?- echo([a,b], _X), setarg(1, _X, c), echo([a,b], Y).
%= Y = [a,b]

?- _X = f(_X), catch(echo(_X, _), error(type_error(Type, _), _), true).
%= Type = acyclic_term

?- _X = [a|_X], catch(echo(_X, _), error(type_error(Type, _), _), true).
%= Type = acyclic_term

% Control inside a component

:- table cutting/1, committing/1, choosing/1, deep/2, collecting/1, remembering/1, nested/1.

cutting(0).
cutting(X) :- cutting(Y), Y < 3, !, X is Y + 1.

committing(0).
committing(X) :- once(committing(Y)), X is Y + 1, X < 4.

choosing(0).
choosing(X) :- choosing(Y), Y < 3, ( member(Z, [1, 10]) *-> X is Y + Z ; X = none ).

deep(0, 0).
deep(0, X) :- deep(3, X).
deep(N, X) :- N > 0, M is N - 1, deep(M, Y), Y < 4, member(Step, [1, 100]), !, X is Y + Step.

collecting(1).
collecting(N) :- findall(X, collecting(X), Xs), length(Xs, N).

remembering(0).
remembering(X) :-
    Box = box(none),
    setarg(1, Box, 2),
    remembering(Y),
    Y < 5,
    arg(1, Box, Step),
    X is Y + Step.

nested(1).
nested(X) :- with_output_to(string(_), nested(Y)), X is Y + 1, X < 3.

?- cutting(X).
%= X = 0
%= X = 1
%= X = 2
%= X = 3

?- committing(X).
%= X = 0
%= X = 1
%= X = 2
%= X = 3

?- choosing(X).
%= X = 0
%= X = 1
%= X = 10
%= X = 11
%= X = 12
%= X = 2
%= X = 3

?- deep(0, X).
%= X = 0
%= X = 3

?- remembering(X).
%= X = 0
%= X = 2
%= X = 4
%= X = 6

?- catch(collecting(_), error(_, _), Result = refused).
%= Result = refused

?- catch(nested(_), error(_, _), Result = refused).
%= Result = refused

:- table eager/0.

eager.
eager :- throw(too_far).

?- eager.
%= true

% An exception leaves no table half filled.

:- table fragile/1, careful/1.

fragile(0).
fragile(N) :- fragile(M), M < 4, N is M + 1, ( N =:= 3, flag(armed, 1, 0) -> throw(broken) ; true ).

careful(X) :- catch(fragile(X), broken, X = caught).

?- flag(armed, _, 1), fragile(_).
%! throw(broken)

?- fragile(N).
%= N = 0
%= N = 1
%= N = 2
%= N = 3
%= N = 4

?- abolish_all_tables, flag(armed, _, 1), careful(X).
%= X = caught

?- fragile(N).
%= N = 0
%= N = 1
%= N = 2
%= N = 3
%= N = 4

% Side effects happen once for each table.

:- dynamic calls/1.
:- table counted/1, flagged/1.

calls(0).

counted(N) :-
    calls(Calls),
    retract(calls(Calls)),
    More is Calls + 1,
    assertz(calls(More)),
    ( N < 2 -> true ; A is N - 1, B is N - 2, counted(A), counted(B) ).

flagged(N) :-
    flag(flagged, Calls, Calls + 1),
    ( N < 2 -> true ; A is N - 1, B is N - 2, flagged(A), flagged(B) ).

?- counted(20), counted(20), calls(N).
%= N = 21

?- counted(21), calls(N).
%= N = 22

?- flagged(20), flag(flagged, N, N).
%= N = 21

?- flagged(21), flag(flagged, N, N).
%= N = 22

% Modes

:- table least(_, min), greatest(_, max), earliest(_, first), latest(_, last), total(_, sum).
:- table bounds(index, min, max), lowest(+, po('<'/2)), joined(_, lattice(join/3)), only(-).
:- table route(_, _, lattice(shorter)), cost(_, _, min).

least(K, V) :- pair(K, V).
greatest(K, V) :- pair(K, V).
earliest(K, V) :- pair(K, V).
latest(K, V) :- pair(K, V).
total(a, V) :- pair(a, V).
bounds(K, V, V) :- pair(K, V).
lowest(a, V) :- pair(a, V).
joined(K, V) :- pair(K, V).
only(V) :- pair(_, V).

pair(a, 3).
pair(a, 1).
pair(a, 2).
pair(f(_), g(x)).
pair(f(_), z).
pair(1.0, 1).
pair(1, 2).

join(Old, New, Old+New) :- New \== 2.

route(X, Y, [X,Y]) :- edge(X, Y).
route(X, Y, Route) :- route(X, Z, Start), edge(Z, Y), append(Start, [Y], Route).

shorter(A, B, Shorter) :- length(A, M), length(B, N), ( M =< N -> Shorter = A ; Shorter = B ).

cost(X, Y, C) :- member(X-Y-C, [a-b-7, a-c-1, c-b-2, b-a-1, b-d-1, c-d-9]).
cost(X, Y, C) :- cost(X, Z, A), cost(Z, Y, B), C is A + B.

?- least(K, V).
%= K = 1, V = 2
%= K = 1.0, V = 1
%= K = a, V = 1
%= K = f(_A), V = z

?- greatest(K, V).
%= K = 1, V = 2
%= K = 1.0, V = 1
%= K = a, V = 3
%= K = f(_A), V = g(x)

?- earliest(K, V).
%= K = 1, V = 2
%= K = 1.0, V = 1
%= K = a, V = 3
%= K = f(_A), V = g(x)

?- latest(K, V).
%= K = 1, V = 2
%= K = 1.0, V = 1
%= K = a, V = 2
%= K = f(_A), V = z

?- total(K, V).
%= K = a, V = 6

?- bounds(K, Low, High).
%= K = 1, Low = 2, High = 2
%= K = 1.0, Low = 1, High = 1
%= K = a, Low = 1, High = 3
%= K = f(_A), Low = z, High = g(x)

?- lowest(K, V).
%= K = a, V = 1

?- joined(K, V).
%= K = 1, V = 2
%= K = 1.0, V = 1
%= K = a, V = 3+1
%= K = f(_A), V = g(x)+z

?- only(V).
%= V = 3

?- route(a, To, Route).
%= To = a, Route = [a,b,c,a]
%= To = b, Route = [a,b]
%= To = c, Route = [a,b,c]
%= To = d, Route = [a,b,c,d]

?- cost(a, To, Cost).
%= To = a, Cost = 4
%= To = b, Cost = 3
%= To = c, Cost = 1
%= To = d, Cost = 4

?- least(a, 1).
%! uninstantiation_error(1)

% The well-founded semantics

:- table p/0, q/0, r/0, paradox/0, some/1, wins/1, unfounded/0, propped/0, settled/0.

p :- tnot(q).
q :- tnot(p).
r :- p, undefined.
paradox :- tnot(paradox).

some(1) :- p.
some(2).
some(2) :- q.
some(3) :- tnot(some(2)).

wins(X) :- member(X-Y, [a-b, b-a, b-c, c-d, e-f, f-e, g-e, g-d]), tnot(wins(Y)).

unfounded :- tnot(settled), propped.
propped :- unfounded.
settled :- tnot(unfounded).

?- call_delays(p, Delays).
%= Delays = p

?- call_delays(tnot(p), Delays).
%= Delays = tnot(p)

?- call_delays((p, paradox), Delays).
%= Delays = (paradox,p)

?- call_delays(some(X), Delays).
%= X = 1, Delays = some(1)
%= X = 2, Delays = true

?- call_delays(wins(X), Delays).
%= X = a, Delays = wins(a)
%= X = b, Delays = wins(b)
%= X = c, Delays = true
%= X = e, Delays = wins(e)
%= X = f, Delays = wins(f)
%= X = g, Delays = true

?- call_delays(settled, Delays).
%= Delays = true

?- unfounded.
%= false

?- call_delays(undefined, _Delays), strip_module(_Delays, _, Goal).
%= Goal = undefined

?- call_delays(true, Delays).
%= Delays = true

?- call_delays((call_delays(p, Inner), r), Outer).
%= Inner = p, Outer = (r,p)

?- call_residual_program(some(X), Program).
%= X = 1, Program = [(some(1):-p),(p:-tnot(q)),(q:-tnot(p))]
%= X = 2, Program = []

?- call_residual_program(paradox, Program).
%= Program = [(paradox:-tnot(paradox))]

?- call_residual_program(r, Program).
%= Program = [(r:-undefined,p),(p:-tnot(q)),(q:-tnot(p))]

?- tnot(some(7)).
%= true

?- tnot(some(_)).
%= false

?- tnot(edge(a, b)).
%! permission_error(tnot,non_tabled_procedure,edge/2)

?- not_exists(edge(d, _)).
%= true

?- not_exists(edge(a, _)).
%= false

?- call_delays(not_exists(p), Delays).
%= Delays = tnot(p)

% Declarations

:- table (kept/1, also/1) as subsumptive, changing/1 as (incremental, dynamic).
:- table reached/1 as incremental.
:- dynamic link/2 as incremental.

kept(1).
kept(1).
also(1).

reached(start).
reached(Y) :- reached(X), link(X, Y).

?- kept(X).
%= X = 1

?- assertz(changing(1)), assertz(changing(1)), changing(X).
%= X = 1

?- retractall(changing(_)), assertz(changing(2)), abolish_all_tables, changing(X).
%= X = 2

?- reached(X).
%= X = start

?- assertz(link(start, middle)), assertz(link(middle, end)), reached(X).
%= X = end
%= X = middle
%= X = start

?- retract(link(middle, end)), reached(X).
%= X = middle
%= X = start

?- predicate_property(kept(_), tabled), \+ predicate_property(edge(_, _), tabled).
%= true

?- predicate_property(kept(_), tabled(Kind)), predicate_property(least(_, _), tabled(Other)).
%= Kind = subsumptive, Other = variant

?- listing(kept/1), listing(only/1).
%> ":- table kept/1 as subsumptive.\n\nkept(1).\nkept(1).\n\n% tabled using answer subsumption\nonly(V) :-\n    pair(_, V).\n\n"
%= true

?- untable(kept/1), findall(X, kept(X), Xs).
%= Xs = [1,1]

?- table(kept/1), findall(X, kept(X), Xs).
%= Xs = [1]

?- table(_).
%! instantiation_error

?- table(1).
%! type_error(table_desclaration,1)

?- table(foo(bad)).
%! domain_error(tabled_mode,bad)

?- table(foo/1 as bad).
%! domain_error(table_option,bad)

?- table(foo/1 as _).
%! instantiation_error

?- table(foo(lattice(join/2))).
%! domain_error(lattice_arity,2)

?- table(foo(po(join/3))).
%! domain_error(po_arity,3)

?- table(foo(lattice(_))).
%! instantiation_error

?- table(atom_length/2).
%! permission_error(modify,static_procedure,atom_length/2)

% Managing tables

?- abolish_all_tables, fib(2, _), setof(N, _F^_T^_G^(current_table(_G, _T), _G = fib(N, _F)), Ns).
%= Ns = [0,1,2]

?- fib(2, _), current_table(fib(2, _), _), \+ current_table(fib(_, _), _).
%= true

?- echo(f(1), _), current_table(echo(f(1), _), _), \+ current_table(edge(_, _), _).
%= true

?- abolish_table_subgoals(fib(1, _)), current_table(fib(2, _), _), \+ current_table(fib(1, _), _).
%= true

?- abolish_module_tables(user), current_table(fib(2, _), _).
%= false

?- fib(2, _), abolish_private_tables, current_table(fib(2, _), _).
%= false

?- fib(2, _), abolish_nonincremental_tables, current_table(fib(2, _), _).
%= false

?- fib(2, _), abolish_shared_tables, current_table(fib(2, _), _).
%= true

:- table abolishing/1.

abolishing(1) :- abolish_all_tables.
abolishing(2).

?- abolishing(X).
%= X = 1
%= X = 2

?- current_table(abolishing(_), _).
%= false

% A grammar that changes its input in place

:- table marked//0.

marked([X|Rest], Out) :- X == a, setarg(1, Rest, changed), Out = Rest.
marked([_|Rest], Rest).

?- phrase(marked, [a,b,c], Rest).
%= Rest = [changed,c]
%= Rest = [b,c]

% Constraints

:- use_module(library(clpfd)).
:- use_module(library(tabling)).
:- use_module(library(wfs)).
:- table frozen_answer/1, stepping/1.

frozen_answer(X) :- freeze(X, true).

stepping(0).
stepping(N) :- Step in 2..3, label([Step]), stepping(M), N #= M + Step, N #< 7.

?- catch(frozen_answer(_), error(type_error(Type, _), _), true).
%= Type = free_of_attvar

?- catch((freeze(_X, true), echo(_X, _)), error(type_error(Type, _), _), true).
%= Type = free_of_attvar

?- stepping(N).
%= N = 0
%= N = 2
%= N = 3
%= N = 4
%= N = 5
%= N = 6

% Faulty arguments

?- untable(_).
%! instantiation_error

?- not_exists(missing).
%! existence_error(procedure,missing/0)

?- call_delays(_, _).
%! instantiation_error

?- call_residual_program(_, _).
%! instantiation_error

?- abolish_module_tables(_).
%! instantiation_error

?- catch(abolish_table_subgoals(1), error(type_error(Type, _), _), type_error(Type, 1)).
%! type_error(callable,1)

?- current_table(1, _).
%= false
