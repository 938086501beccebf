portray(secret(_)) :- write(hidden).

shout(secret(X), _Options) :- write(X), write(!).

read_from(Text, Term, Options) :- open_string(Text, S), read_term(S, Term, Options).

% Reading.

?- open_string("a(X, Y, X). 'b.' . % c\n", S), read(S, A), read(S, B), read(S, C).
%= S = <stream>, A = a(_A,_B,_A), B = 'b.', C = end_of_file

?- open_string("foo. bar.", S), set_input(S), read(A), get_char(C), read_term(B, []), close(S).
%= S = <stream>, A = foo, C = ' ', B = bar

?- read(X).
%= X = end_of_file

?- read(user_output, _).
%! permission_error(input,stream,user_output)

?- read_from("f(X, Y, _Z, _, X).", T, [variable_names(Names), variables(Vs)]).
%= T = f(_A,_B,_C,_D,_A), Names = ['X'=_A,'Y'=_B,'_Z'=_C], Vs = [_A,_B,_C,_D]

?- read_from("f(X, Y, _Z, X).", T, [singletons(Names)]).
%= T = f(_A,_B,_C,_A), Names = ['Y'=_B,'_Z'=_C]

?- read_from("f(X).", T, [singletons(warning)]).
%= T = f(_A)

?- read_from("% c\n /* d */ foo.", T, [term_position(P)]).
%= T = foo, P = '$stream_position'(13,2,9,13)

?- read_from("% c\n% d\nfoo(/* e */ '%').", T, [comments([_-A, _-B])]).
%= T = foo('%'), A = "% c\n% d", B = "/* e */"

?- read_from("f(\"a\", `b`, X).", T, [double_quotes(atom), back_quotes(string), var_prefix(true)]).
%= T = f(a,"b",'X')

?- read_from("@(X, [X = f(X)]).", _T, [cycles(true)]), cyclic_term(_T).
%= true

?- read_from("", T, [variable_names(Names), variables(Vs)]).
%= T = end_of_file, Names = [], Vs = []

?- read_from("a.", _, [double_quotes(foo)]).
%! domain_error(double_quotes,foo)

?- read_from("a.", _, [foo]).
%! type_error(option,foo)

?- read_from("a.", _, _).
%! instantiation_error

?- read_from("a b. c.", _, []).
%! syntax_error

?- read_from("a", _, []).
%! syntax_error

?- read_from("a b. c.", T, [syntax_errors(quiet)]).
%= false

?- read_from("a b. c.", T, [syntax_errors(fail)]).
%= false

?- read_from("a b. c.", T, [syntax_errors(dec10)]).
%= T = c

?- open_string("a b. c.", S), read_clause(S, T, []).
%= S = <stream>, T = c

?- open_string("a.\n b c.\nd.", S), read(S, _), catch(read(S, _), error(E, Where), true), read(S, T).
%= S = <stream>, E = syntax_error(operator_expected), Where = stream(<stream>,2,3,5), T = d

?- open(many, write, _S), forall(between(1, 6000, N), format(_S, "f(~d.5, 'a. b').~n", [N])), close(_S),
   read_file_to_terms(many, _Terms, []), length(_Terms, Count), last(_Terms, Last).
%= Count = 6000, Last = f(6000.5,'a. b')

% Terms and their text.

?- term_to_atom(T, 'foo(X, Y, X)').
%= T = foo(_A,_B,_A)

?- term_to_atom(f('$VAR'(1), 'a b', "s", [1, 2], 1+2), A).
%= A = 'f(\'$VAR\'(1),\'a b\',"s",[1,2],1+2)'

?- term_to_atom(T, '').
%= T = end_of_file

?- term_to_atom(T, 'a. b').
%= T = a

?- term_to_atom(T, 1).
%= T = 1

?- term_to_atom(_, 'a b').
%! syntax_error

?- term_to_atom(_, f(x)).
%! type_error(text,f(x))

?- term_string(T, "f(X)"), term_string('a b', S).
%= T = f(_A), S = "'a b'"

?- term_string(_, "f(").
%! syntax_error

?- term_string(T, "f(X, Y)", [variable_names(Names)]).
%= T = f(_A,_B), Names = ['X'=_A,'Y'=_B]

?- term_string(f('A', X), S, [variable_names(['Q' = X])]), term_string('A', U, [quoted(false)]).
%= S = "f('A',Q)", U = "A"

?- atom_to_term('p(X, Y, X, _)', T, Bindings).
%= T = p(_A,_B,_A,_C), Bindings = ['X'=_A,'Y'=_B]

?- atom_to_term(_, _, _).
%! instantiation_error

?- read_term_from_atom('p(X)', T, [variable_names(Names)]).
%= T = p(_A), Names = ['X'=_A]

?- read_term_from_atom(_, _, []).
%! instantiation_error

% Writing.

?- write(f('A b', "s", [1, 2.0|c], 1+2*3, '$VAR'(1))), write(' '), write([]), write(1r3), writeln("s").
%> "f(A b,s,[1,2.0|c],1+2*3,B) []1r3s\n"
%= true

?- writeq(f('A b', "s\n", - 1, -(-(1)), '$VAR'(27), {a, b})).
%> "f('A b',\"s\\n\",- 1,- - 1,B1,{a,b})"
%= true

?- print(f(secret(1), 'A', [secret(2)])).
%> "f(hidden,'A',[hidden])"
%= true

?- write_canonical([a, 'B'|_]+_X+_X+'$VAR'(1)+"s").
%> "+(+(+(+([a,'B'|_],A),A),'$VAR'(1)),\"s\")"
%= true

?- current_output(_S), write(_S, 'A'), writeq(_S, 'B'), print(_S, 'C'), writeln(_S, 'D'),
   write_canonical(_S, 1+2), write_term(_S, 'E', [quoted(true)]).
%> "A'B''C'D\n+(1,2)'E'"
%= true

?- writeq(user_input, a).
%! permission_error(output,stream,user_input)

?- write_term('$VAR'(1)+'A', []), write_term('$VAR'(1)+'A', [numbervars(true), quoted]).
%> "$VAR(1)+AB+'A'"
%= true

?- write_term('A', [quoted(true), quoted(false), foo(x)]).
%> "A"
%= true

?- write_term([a, b]+{x}, [ignore_ops(true)]), write_term([a], [dotlists(true)]), write_term([a], [no_lists(true)]).
%> "+([a,b],{x}).(a,[])[|](a,[])"
%= true

?- write_term(f(g(h(i)), [1, 2, 3, 4, 5]), [max_depth(3)]).
%> "f(g(h(...)),[1|...])"
%= true

?- write_term(a+b, [priority(200)]), write_term(f(a, b), [spacing(next_argument)]).
%> "(a+b)f(a, b)"
%= true

?- write_term(f(X, Y), [variable_names(['A' = X, 'B' = X, 'C' = 1, '_' = Y])]).
%> "f(A,_)"
%= true

?- write_term(a, [fullstop(true)]), write_term(+, [fullstop(true), nl(true)]), write_term(a, [nl(true)]).
%> "a. + .\na\n"
%= true

?- write(a), write_term(b, [partial(true)]), write_term(+, [partial(true)]).
%> "a b+"
%= true

?- write_term(secret(1)+'$VAR'(1), [portray(true)]), write_term(f(secret(1)), [portray_goal(shout)]).
%> "hidden+Bf(1!)"
%= true

?- write_term('\0\', [quoted(true)]), writeq('\0\').
%> "'\\u0000''\\x0\\'"
%= true

?- write_term(a, [foo]).
%! type_error(option,foo)

?- write_term(a, [quoted(x)]).
%! type_error(bool,x)

?- write_term(a, [quoted(_)]).
%! instantiation_error

?- write_term(a, _).
%! instantiation_error

?- write_term(a, [quoted(true)|foo]).
%! type_error(list,foo)

?- write_term(a, [max_depth(a)]).
%! type_error(integer,a)

?- write_term(a, [priority(1201)]).
%! domain_error(operator_priority,1201)

?- write_term(a, [spacing(foo)]).
%! domain_error(spacing,foo)

?- write_term(X, [variable_names([a = X])]).
%! domain_error(variable_name,a)

?- write_term(X, [variable_names([1 = X])]).
%! type_error(atom,1)

?- write_term(a, [variable_names([foo])]).
%! type_error(variable_assignment,foo)

?- write_length(f('A'), L, [quoted(true)]).
%= L = 6

?- write_length(f('A'), _, [max_length(2)]).
%= false

% Operators.

?- op(700, xfx, [likes, hates]), term_to_atom(T, 'a likes b'), writeq(hates(a, b)).
%> "a hates b"
%= T = likes(a,b)

?- op(0, xfx, likes), current_op(_, _, likes).
%= false

?- op(200, xfx, m:local), \+ current_op(_, _, local), current_op(P, T, m:local).
%= P = 200, T = xfx

?- write_term(local(a, b), [module(m)]), read_from("a local b.", T, [module(m)]).
%> "a local b"
%= T = local(a,b)

?- setof(_P-_T, current_op(_P, _T, -), Ops).
%= Ops = [200-fy,500-yfx]

?- setof(_N, current_op(1200, xfx, _N), Names).
%= Names = [-->,:-,=>]

?- op(_, xfx, a).
%! instantiation_error

?- op(a, xfx, a).
%! type_error(integer,a)

?- op(1201, xfx, a).
%! domain_error(operator_priority,1201)

?- op(200, foo, a).
%! domain_error(operator_specifier,foo)

?- op(200, 1, a).
%! type_error(atom,1)

?- op(200, xfx, _).
%! instantiation_error

?- op(200, xfx, f(x)).
%! type_error(list,f(x))

?- op(200, xfx, [a1|_]).
%! instantiation_error

?- op(200, xfx, [a2, 1]).
%! type_error(atom,1)

?- op(200, xfx, ',').
%! permission_error(modify,operator,',')

?- op(200, xfx, '|').
%! permission_error(create,operator,'|')

?- op(200, xfx, system:a).
%! permission_error(redefine,operator,system:a)

?- current_op(0, _, _).
%! domain_error(operator_priority,0)

?- current_op(a, _, _).
%! type_error(integer,a)

?- current_op(_, foo, _).
%! domain_error(operator_specifier,foo)

?- current_op(_, _, 1).
%! type_error(atom,1)

% Character conversion.

?- char_conversion(x, y), current_char_conversion(x, C), term_to_atom(Off, x),
   set_prolog_flag(char_conversion, true), term_to_atom(On, 'f(x, \'x\', "x")'),
   set_prolog_flag(char_conversion, false), char_conversion(x, x).
%= C = y, Off = x, On = f(y,x,"x")

?- char_conversion(_, a).
%! instantiation_error

?- char_conversion(ab, a).
%! type_error(character,ab)

?- current_char_conversion(ab, _).
%! type_error(character,ab)

?- term_to_atom(X, 'a-{}(1)').
%= X = a-{1}
?- write(dynamic("a")), write(- "1"), write("a" mod "b").
%> "dynamica-1a mod b"
%= true
?- write_canonical(['\x2200\', '\xe9\']), writeq('\x2200\').
%> "['∀',é]∀"
%= true
