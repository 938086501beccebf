?- string_lines("a\nb\n", L).
%= L = ["a","b"]
?- string_lines("a\r\n\nb", L).
%= L = ["a\r","","b"]
?- string_lines("", L).
%= L = []
?- string_lines("\n", L).
%= L = [""]
?- string_lines("\ra\r", L).
%= L = ["\ra\r"]
?- string_lines(abc, L).
%= L = ["abc"]
?- string_lines(S, ["a", b, 1]).
%= S = "a\nb\n1\n"
?- string_lines(S, []).
%= S = ""
?- string_lines(_, _).
%! instantiation_error
?- string_lines(f(x), _).
%! type_error(text,f(x))
?- string_lines(_, [f(x)]).
%! type_error(text,f(x))
?- dedent_lines("  a\n    b\n  c", S, []).
%= S = "a\n  b\nc"
?- dedent_lines("  a\n\n    b\n \n", S, []).
%= S = "a\n\n  b\n\n"
?- dedent_lines("\n  a\n     \n  b\n  ", S, []).
%= S = "\na\n   \nb\n"
?- dedent_lines("\ta\n    b", S, []).
%= S = "\ta\n    b"
?- dedent_lines("\ta\n    b", S, [tab(8)]).
%= S = "    a\nb"
?- dedent_lines("\t\ta\n \tb", S, [tab(4)]).
%= S = "\ta\nb"
?- dedent_lines("> a\n>> b", S, [chars("> ")]).
%= S = " a\n> b"
?- dedent_lines("", S, []).
%= S = ""
?- dedent_lines("  ", S, []).
%= S = ""
?- dedent_lines(_, S, []).
%! instantiation_error
?- indent_lines("> ", "a\n\n b\n \n", S).
%= S = "> a\n\n>  b\n \n"
?- indent_lines("> ", "", S).
%= S = ""
?- indent_lines([L]>>sub_string(L, 0, _, _, "a"), "> ", "a\nb", S).
%= S = "> a\nb"
?- indent_lines([_]>>true, "> ", "a\n\nb\n", S).
%= S = "> a\n> \n> b\n"
?- indent_lines(_, "a", S).
%! instantiation_error
?- dedent_lines("\t\ta\n  b", S, [tab(4)]).
%= S = "  \ta\nb"
?- interpolate_string("a {X} {_z} {x} $X {X", S, ['X'=f('Y'), '_z'="q", x=1], []).
%= S = "a f(Y) q {x} $X {X"
%~ choicepoint
?- interpolate_string("{X,1} {Y,d} {@write(a)}", S, ['X'=2], []).
%= S = "2 d {@write(a)}"
%~ choicepoint
?- interpolate_string("<{@write(a-b)}>", S, ['X'=2], [goals(true)]).
%= S = "<a-b>"
%~ choicepoint
?- interpolate_string("{Y}", S, ['X'=2], []).
%! existence_error(template_var,'Y')
?- interpolate_string("{X}", S, foo, []).
%! type_error(list,foo)
?- interpolate_string(_, S, [], []).
%! instantiation_error
