% Names from Edinburgh, Quintus and earlier SWI-Prolog.

:- mode(colour(-)).

colour(red).
colour(green).

members_below_128(Class, Text) :-
    findall(Code, (between(0, 127, Code), call(Class, Code)), Codes),
    string_codes(Text, Codes).

% library(edinburgh)

?- display(f('A b', 1+2, [a, b], "s")).
%> "f('A b',+(1,2),'[|]'(a,'[|]'(b,[])),\"s\")"
%= true

?- current_output(_Out), display(_Out, - a).
%> "-(a)"
%= true

?- unknown(Old, Old).
%= Old = trace

?- unknown(_, sometimes).
%= false

?- unknown(quiet:Old, quiet:fail), \+ quiet:missing.
%= Old = trace

?- fileerrors(Old, Old).
%= Old = true

?- debug, current_prolog_flag(debug, On), nodebug, current_prolog_flag(debug, Off).
%= On = true, Off = false

?- tell('old.pl'), write('old(1).'), told, reconsult(old), compile(old), old(X).
%= X = 1

% library(quintus)

?- abs(-1, A), ceiling(1.5, C), floor(1.5, F), round(2.5, R), sign(-2.0, S), pow(2, 3, P).
%= A = 1, C = 2, F = 1, R = 3, S = -1.0, P = 8

?- sin(0, S), cos(0, C), tan(0, T), asin(0, AS), acos(1, AC), atan(0, AT), atan2(1, 1, A2).
%= S = 0.0, C = 1.0, T = 0.0, AS = 0.0, AC = 0.0, AT = 0.0, A2 = 0.7853981633974483

?- log(1, L), log10(100, T), sqrt(4, S).
%= L = 0.0, T = 2.0, S = 2.0

?- sqrt(a, S).
%! type_error(evaluable,a/0)

?- atom_char(a, Code), atom_char(Char, 98).
%= Code = 97, Char = b

?- date(date(_Y, _, _)), _Y > 2000.
%= true

?- genarg(N, f(a, b), X).
%= N = 1, X = a
%= N = 2, X = b

?- midstring(abc, B, AC).
%= B = '', AC = abc
%= B = a, AC = bc
%= B = ab, AC = c
%= B = abc, AC = ''
%= B = '', AC = abc
%= B = b, AC = ac
%= B = bc, AC = a
%= B = '', AC = abc
%= B = c, AC = ab
%= B = '', AC = abc

?- midstring(abcd, bc, AC, A, B, C).
%= AC = ad, A = 1, B = 2, C = 1
%~ choicepoint

?- midstring(abcd, B, AC, 1, 2).
%= B = bc, AC = ad

?- once(midstring(ABC, bc, ad, 1)).
%= ABC = abcd

?- no_style_check(single_var), \+ style_check(?(singleton)), style_check(+singleton).
%= true

?- no_style_check(tidy).
%! domain_error(style_name,tidy)

?- on_exception(E, raise_exception(oops), true).
%= E = oops

?- prolog_flag(bounded, X).
%= X = false

?- simple(_), simple(a), \+ simple(f(x)).
%= true

?- open_string("ab\ncd", _S), stream_position(_S, _P, _P), skip_line(_S), get_char(_S, C).
%= C = c

?- unix(access('old.pl', 0)).
%= true

?- unix(system('exit 1')).
%= false

?- unix(_).
%! instantiation_error

% library(backcomp)

?- 'C'([a|b], H, T).
%= H = a, T = b

?- '$strip_module'(m:g, M, G).
%= M = m, G = g

?- call_cleanup(true, Why, true).
%= Why = exit

?- setup_and_call_cleanup(write(a), write(b), write(c)).
%> "abc"
%= true

?- setup_and_call_cleanup(true, fail, Why, write(Why)).
%> "fail"
%= false

?- checklist(colour, [C]).
%= C = red
%= C = green

?- concat(X, b, ab).
%= X = a

?- concat_atom([a, 1, "s"], X).
%= X = a1s

?- concat_atom([a, X], ab).
%= X = b

?- concat_atom(Parts, ',', 'a,b').
%= Parts = [a,b]

?- concat_atom(_, _).
%! instantiation_error

?- date_time_stamp(date(2001, 2, 3), _S), convert_time(_S, Text).
%= Text = "Sat Feb  3 00:00:00 2001"

?- date_time_stamp(date(2001, 2, 3), _S), _T is _S + 1.25, convert_time(_T, Y, M, D, H, Mn, S, Ms).
%= Y = 2001, M = 2, D = 3, H = 0, Mn = 0, S = 1, Ms = 250

?- use_module(library(oset)), current_module(oset, _File), export_list(oset, _Es), length(_Es, N).
%= N = 9

?- displayq(f('A b', 1+2, [a, b])).
%> "f('A b',+(1,2),[a,b])"
%= true

?- set_feature(my_flag, on), feature(my_flag, X).
%= X = true

?- write_ln(a), flush.
%> "a\n"
%= true

?- free_variables(f(X, Y, X), Vs).
%= Vs = [X,Y]

?- hash(colour(_)), index(colour(1)).
%= true

?- hash_term(a, _H), term_hash(a, _H).
%= true

?- merge([a, c, c], [b, c], L).
%= L = [a,b,c,c,c]

?- merge_set([a, c], [b, c], L).
%= L = [a,b,c]

?- proper_list([a]), \+ proper_list([a|_]).
%= true

?- open_string("f(X, Y). g.", _S), read_variables(_S, T, Vs), read_clause(_S, U).
%= T = f(_A,_B), Vs = ['X'=_A,'Y'=_B], U = g

?- read_clause(T), read_variables(U, Vs).
%= T = end_of_file, U = end_of_file, Vs = []

?- set_base_module(child:lists), import_module(child, M).
%= M = lists

?- sformat(S, 'a~w', [1]), sformat(T, abc).
%= S = "a1", T = "abc"

?- string_to_atom("a", A), string_to_atom(S, b).
%= A = a, S = "b"

?- string_to_list("a", Cs), string_to_list(S, [98]).
%= Cs = [97], S = "b"

?- sublist(integer, [a, 1], L).
%= L = [1]

?- substring("hello", 2, 3, S).
%= S = "ell"

?- substring(hello, 2, 30, S).
%= false

?- sumlist([1, 2], S).
%= S = 3

?- sumlist([a], S).
%! type_error(evaluable,a/0)

% library(ctypes)

?- member(Class, [is_alnum, is_alpha, is_csym, is_csymf, is_digit, is_lower, is_upper]), members_below_128(Class, Text).
%= Class = is_alnum, Text = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
%= Class = is_alpha, Text = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
%= Class = is_csym, Text = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
%= Class = is_csymf, Text = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
%= Class = is_digit, Text = "0123456789"
%= Class = is_lower, Text = "abcdefghijklmnopqrstuvwxyz"
%= Class = is_upper, Text = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

?- member(Class, [is_cntrl, is_endline, is_newline, is_newpage, is_space, is_white]), members_below_128(Class, Text).
%= Class = is_cntrl, Text = "\u0000\u0001\u0002\u0003\u0004\u0005\u0006\a\b\t\n\v\f\r\u000E\u000F\u0010\u0011\u0012\u0013\u0014\u0015\u0016\u0017\u0018\u0019\u001A\u001B\u001C\u001D\u001E\u001F\u007F"
%= Class = is_endline, Text = "\n\v\f\r"
%= Class = is_newline, Text = "\n"
%= Class = is_newpage, Text = "\f"
%= Class = is_space, Text = "\t\n\v\f\r "
%= Class = is_white, Text = "\t "

?- member(Class, [is_graph, is_period, is_print, is_punct, is_quote]), members_below_128(Class, Text).
%= Class = is_graph, Text = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
%= Class = is_period, Text = "!.?"
%= Class = is_print, Text = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
%= Class = is_punct, Text = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
%= Class = is_quote, Text = "\"'`"

?- is_ascii(127), \+ is_ascii(128), is_endfile(-1).
%= true

?- is_paren(Open, Close).
%= Open = 40, Close = 41
%= Open = 91, Close = 93
%= Open = 123, Close = 125

?- is_digit(0'a, 16, W), is_digit(0'F, 16, V), is_digit(C, 16, 11).
%= W = 10, V = 15, C = 98
%~ choicepoint

?- is_digit(0'7, 2, W).
%= false

?- is_digit(0'y, Base, W).
%= Base = 35, W = 34
%= Base = 36, W = 34
%~ choicepoint

?- to_lower(0'A, X), to_lower(0'a, Y), to_lower(0'1, Z), to_lower(U, 0'a).
%= X = 97, Y = 97, Z = 49, U = 65

?- to_upper(0'A, X), to_upper(0'a, Y), to_upper(0'1, Z), to_upper(L, 0'A).
%= X = 65, Y = 65, Z = 49, L = 97

?- upper_lower(0'A, L), upper_lower(U, 0'b).
%= L = 97, U = 66

?- upper_lower(0'a, L).
%= false

% library(oset)

?- oset_is([a, b]), \+ oset_is([a, a]), \+ oset_is(_).
%= true

?- oset_addel([a, c], b, S), oset_delel(S, a, T).
%= S = [a,b,c], T = [b,c]

?- oset_union([a, c], [b, c], U), oset_int([a, c], [b, c], I), oset_diff([a, c], [b, c], D).
%= U = [a,b,c], I = [c], D = [a]

?- oset_dunion([[a, b], [b, c]], U), oset_dint([[a, b], [b, c]], I).
%= U = [a,b,c], I = [b]

?- oset_dint([], I).
%= false

?- oset_power([a, b, c], P).
%= P = [[],[a],[a,b],[a,b,c],[a,c],[b],[b,c],[c]]
