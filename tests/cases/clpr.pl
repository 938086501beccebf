:- use_module(library(clpr)).

?- {X = 2 * Y + 1, Y = 3}.
%= X = 7.0, Y = 3.0
?- {F = C * 9 / 5 + 32}, F = 212.
%= F = 212, C = 100.0
?- {X = 1 / 4, Y = sin(0), Z = 2 ^ 3}.
%= X = 0.25, Y = 0.0, Z = 8.0
?- {A >= 2, B =< 10, A =< B}, maximize(A).
%= A = 10.0, B = 10.0
?- findall(_I, ({_X >= 1.5}, inf(_X, _I)), L).
%= L = [1.5]
?- findall(_I-_V, ({_X >= 1.5}, bb_inf([_X], _X, _I, _V, 0.001)), L).
%= L = [2.0-[2]]
?- {X = 0.1 + 0.2, X = 0.3}.
%= X = 0.30000000000000004
?- {_X = a}.
%! type_error(clpr_expression,a)
?- bb_inf([], a, _, _, 0.001).
%! type_error(clpr_expression,a)
