?- catch(blanks([], _), error(E, _), true).
%= E = existence_error(procedure,blanks/2)

:- use_module(library(dcg/basics)).

% Parses a prefix of Text, and shows the rest as a string.
on(Text, Body, Rest) :- string_codes(Text, Codes), phrase(Body, Codes, Left), string_codes(Rest, Left).

?- on("ab,c", string_without(`,;`, S), R).
%= S = [97,98], R = ",c"
?- on("ab;c", string_without(",;", S), R).
%= S = [97,98], R = ";c"
?- on("ab", string_without([], S), R).
%= S = [97,98], R = ""
?- on("ab", string_without(b, S), R).
%! type_error(list,b)
?- on("ab", string_without(_, S), R).
%= S = [], R = "ab"
?- on("ab", string(S), R).
%= S = [], R = "ab"
%= S = [97], R = "b"
%= S = [97,98], R = ""
%~ choicepoint
?- on(" \t\n a", blanks, R).
%= R = "a"
?- on("\na", blank, R).
%= R = "a"
?- on("a", blank, R).
%= false
?- phrase(blank, L).
%= false
?- phrase(blanks, L).
%= L = []
?- on("ab c", nonblanks(S), R).
%= S = [97,98], R = " c"
?- on("ab", nonblank(C), R).
%= C = 97, R = "b"
?- on(" b", nonblank(C), R).
%= false
?- on(" \n b", blanks_to_nl, R).
%= R = " b"
?- on("  ", blanks_to_nl, R).
%= R = ""
?- on(" b", blanks_to_nl, R).
%= false
?- on(" \t\n", whites, R).
%= R = "\n"
?- on("\t", white, R).
%= R = ""
?- on("\n", white, R).
%= false
?- phrase(white, L).
%= false
?- phrase(whites, L).
%= L = []
?- on("Ab", alpha_to_lower(C), R).
%= C = 97, R = "b"
?- on("ab", alpha_to_lower(C), R).
%= C = 97, R = "b"
?- on("1b", alpha_to_lower(C), R).
%= false
?- on("_b", alpha_to_lower(C), R).
%= false
?- on("Ab", alpha_to_lower(0'a), R).
%= R = "b"
?- on("Ab", alpha_to_lower(0'A), R).
%= R = "b"
?- phrase(alpha_to_lower(0'a), L).
%= L = [97]
?- on("12a", digits(D), R).
%= D = [49,50], R = "a"
?- on("a", digits(D), R).
%= D = [], R = "a"
?- on("12", digits(`1`), R).
%= R = "2"
?- on("12", digit(D), R).
%= D = 49, R = "2"
?- on("a", digit(D), R).
%= false
?- phrase(digits(`12`), L).
%= L = [49,50]
?- on("12a", integer(I), R).
%= I = 12, R = "a"
?- on("-12", integer(I), R).
%= I = -12, R = ""
?- on("+012.5", integer(I), R).
%= I = 12, R = ".5"
?- on("- 1", integer(I), R).
%= false
?- on("123", integer(12), R).
%= R = "3"
?- on("12", integer(a), R).
%! type_error(evaluable,a/0)
?- phrase(integer(-12), L).
%= L = [45,49,50]
?- on("1.5x", float(F), R).
%= F = 1.5, R = "x"
?- on("2", float(F), R).
%= false
?- on("-1e3", float(F), R).
%= F = -1000.0, R = ""
?- phrase(float(1.5), L).
%= L = [49,46,53]
?- on("2", float(2), R).
%= false
?- on("12", number(N), R).
%= N = 12, R = ""
?- on("1.50e+2x", number(N), R).
%= N = 150.0, R = "x"
?- on("1E-2", number(N), R).
%= N = 0.01, R = ""
?- on("1.", number(N), R).
%= N = 1, R = "."
?- on("1.e3", number(N), R).
%= N = 1, R = ".e3"
?- on("1e", number(N), R).
%= false
?- on("1.5ex", number(N), R).
%= false
?- on(".5", number(N), R).
%= false
?- on("+1.5", number(N), R).
%= N = 1.5, R = ""
?- on("1e999", number(N), R).
%! syntax_error
?- phrase(number(1.5), L).
%= L = [49,46,53]
?- phrase(number(a), L).
%! type_error(number,a)
?- on("fFg", xinteger(N), R).
%= N = 255, R = "g"
?- on("-f", xinteger(N), R).
%= N = -15, R = ""
?- on("g", xinteger(N), R).
%= false
?- phrase(xinteger(255), L).
%= L = [102,102]
?- phrase(xinteger(-255), L).
%= L = [45,102,102]
?- on("a1g", xdigits(D), R).
%= D = [10,1], R = "g"
?- on("g", xdigits(D), R).
%= D = [], R = "g"
?- on("B", xdigit(D), R).
%= D = 11, R = ""
?- phrase(xdigit(11), L).
%= L = [98]
?- on("", eos, R).
%= R = ""
?- on("a", eos, R).
%= false
?- on("\na", eol, R).
%= R = "a"
?- on("\r\na", eol, R).
%= R = "a"
?- on("", eol, R).
%= R = ""
?- on("\ra", eol, R).
%= false
?- on("ab", remainder(S), R).
%= S = [97,98], R = ""
?- on("Ab_1 c", prolog_var_name(N), R).
%= N = 'Ab_1', R = " c"
?- on("_", prolog_var_name(N), R).
%= N = '_', R = ""
?- on("ab", prolog_var_name(N), R).
%= false
?- on("_a", csym(C), R).
%= C = '_a', R = ""
?- on("-a", csym(C), R).
%= false
?- phrase(atom(ab), L).
%= L = [97,98]
?- phrase(atom(f(x)), L).
%= L = [102,40,120,41]
?- phrase(atom(_), L).
%! instantiation_error
?- on("abc", atom(ab), R).
%= R = "c"
?- on("ab1-", csym(C), R).
%= C = ab1, R = "-"
?- on("1a", csym(C), R).
%= false
?- phrase(integer(1.5), L).
%! format_argument_type(d,1.5)
?- phrase(integer(N), ['1','2']).
%= N = 12
