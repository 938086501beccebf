:- use_module(library(clpq)).

mortgage(P, 0, _, B, _) :- {B = P}.
mortgage(P, T, I, B, M) :- {T >= 1, P1 = P * (1 + I) - M, T1 = T - 1}, mortgage(P1, T1, I, B, M).

?- {X = 2 * Y + 1, Y = 3}.
%= X = 7, Y = 3
?- {X + Y = 10, X - Y = 3}.
%= X = 13r2, Y = 7r2
?- {X = 0.5, Y = 1/3, Z =:= 0.1}.
%= X = 1r2, Y = 1r3, Z = 1r10
?- {X >= 2, X =< 2}.
%= X = 2
?- {X > 2, X =< 2}.
%= false
?- {X + Y =< 2, X >= 1, Y >= 1}.
%= X = 1, Y = 1
?- {X > Y, Y > Z, Z >= X}.
%= false
?- {X >= Y, Y >= Z, Z >= X}, X = 1.
%= X = 1, Y = 1, Z = 1
?- {X =\= 1}, X = 1.
%= false
?- {X =\= Y, X >= Y, Y >= X}.
%= false
?- {X * Y = 6}, X = 2.
%= X = 2, Y = 3
%~ choicepoint
?- {X = Y / Z, Y = 1, Z = 4}.
%= X = 1r4, Y = 1, Z = 4
%~ choicepoint
?- {X = abs(Y) + min(Y, 1) + max(Y, 2) + Y^2}, Y = -3.
%= X = 11, Y = -3
%~ choicepoint
?- {X = 1 / 0}.
%= false
?- {X = 1 ; X = 2}.
%= X = 1
%= X = 2
?- {X >= 1}, X = 0.
%= false
?- {X >= 1}, X = a.
%! type_error(rational,a)
?- {X + Y = 4}, X = Y.
%= X = 2, Y = 2
?- once(mortgage(100, 3, 1/10, 0, M)).
%= M = 13310r331
?- {2*X + Y =< 16, X + 2*Y =< 11, X + 3*Y =< 15, Z = 30*X + 50*Y}, maximize(Z).
%= X = 7, Y = 2, Z = 310
?- {X >= 2, Y >= X + 1}, minimize(X + Y).
%= X = 2, Y = 3
?- findall(_I-_S, ({_X >= 2, _X < 5}, inf(_X, _I), sup(2 * _X, _S)), L).
%= L = [2-10]
?- {_X >= 2}, sup(_X, _).
%= false
?- {X > 2}, minimize(X).
%= false
?- findall(_I-_V, ({_X >= 1, _Y >= _X + 1}, inf(_Y, _I, [_X, _Y], _V)), L).
%= L = [2-[1,2]]
?- findall(_I-_V, ({_X =< 1, _Y =< _X + 1}, sup(_Y, _I, [_X, _Y], _V)), L).
%= L = [2-[1,2]]
?- findall(_I-_V, ({_X >= 1/2, _Y >= _X + 1/3}, bb_inf([_X, _Y], _X + _Y, _I, _V)), L).
%= L = [3-[1,2]]
?- findall(_I, ({2 * _X >= 3}, bb_inf([_X], _X, _I)), L).
%= L = [2]
?- \+ \+ ({_X >= 2}, entailed(_X > 1), \+ entailed(_X > 2), entailed(_X =\= 0)).
%= true
?- findall(_C, ({_X >= 1, _X < 3}, dump([_X], [x], _C)), L).
%= L = [[x>=1,x<3]]
?- findall(_C, ({_Y = 2 * _X + 1}, dump([_X, _Y], [x, y], _C)), L).
%= L = [[y=1+2*x]]
?- findall(_C, ({_X >= _Z + 1, _Z >= _Y}, dump([_X, _Y], [x, y], _C)), L).
%= L = [[x-y>=1]]
?- {_}.
%! throw(instantiation_error({_A},1))
?- {a}.
%! type_error(clpq_constraint,a)
?- {_X = a}.
%! type_error(clpq_expression,a)
?- entailed(a).
%! type_error(clpq_constraint,a)
?- inf(a, _).
%! type_error(clpq_expression,a)
?- maximize(a).
%! type_error(clpq_expression,a)
?- dump(a, _, _).
%! type_error(list(var),a)
?- inf(a, _, [], _).
%! type_error(clpq_expression,a)
?- sup(a, _).
%! type_error(clpq_expression,a)
?- sup(a, _, [], _).
%! type_error(clpq_expression,a)
?- minimize(a).
%! type_error(clpq_expression,a)
?- bb_inf([], a, _).
%! type_error(clpq_expression,a)
?- bb_inf([], a, _, _).
%! type_error(clpq_expression,a)
?- {2 = 6 / X}.
%= X = 3
?- {Y = X / Z}, Y = 2, X = 6.
%= Y = 2, X = 6, Z = 3
%~ choicepoint
?- {1 / X + 1 / 4 = 1 / 2}.
%= X = 4
?- {2 = 0 / _}.
%= false
?- {X = Y ^ 1, Y = 2 * Z, X = 4}.
%= X = 4, Y = 4, Z = 2
