:- use_module(library(clpb)).

queens(N, Cells) :-
    findall(R-C-_, (between(1, N, R), between(1, N, C)), Board),
    pairs_values(Board, Cells),
    numlist(1, N, Lines), Low is 1 - N, High is 2 * N, numlist(Low, High, Diagonals),
    maplist(line(Board, row, [1]), Lines), maplist(line(Board, column, [1]), Lines),
    maplist(line(Board, sum, [0, 1]), Diagonals), maplist(line(Board, difference, [0, 1]), Diagonals).

line(Board, Kind, Counts, I) :- include(on(Kind, I), Board, On), pairs_values(On, Vs), sat(card(Counts, Vs)).

on(row, I, I-_-_).
on(column, I, _-I-_).
on(sum, I, R-C-_) :- I =:= R + C.
on(difference, I, R-C-_) :- I =:= R - C.

?- sat(X * Y).
%= X = 1, Y = 1
?- sat(X * ~X).
%= false
?- sat(X + Y), sat(X =:= Y).
%= X = 1, Y = 1
?- sat(X =:= Y).
%= Y = X, clpb:sat(X=:=X)
?- sat(X + Y), X = 0.
%= X = 0, Y = 1
?- sat(X # Y), X = Y.
%= false
?- sat(X + Y), sat(Z =< ~Y), X = Z, X = 1.
%= X = 1, Y = 0, Z = 1
?- sat(X + Y), X = a.
%= X = a, clpb:sat(Y=\= #(Y*a,a))
?- sat(A =:= (~A + B)).
%= A = 1, B = 1
?- sat(X > Y), sat(Z < X), sat(W >= X), sat(V =\= W).
%= X = 1, Y = 0, Z = 0, W = 1, V = 0
?- sat(+([X, Y, Z]) * ~(*([X, Y]))), labeling([X, Y, Z]).
%= X = 0, Y = 0, Z = 1
%= X = 0, Y = 1, Z = 0
%= X = 0, Y = 1, Z = 1
%= X = 1, Y = 0, Z = 0
%= X = 1, Y = 0, Z = 1
?- sat(card([2], [X, Y, Z])), labeling([X, Y, Z]).
%= X = 0, Y = 1, Z = 1
%= X = 1, Y = 0, Z = 1
%= X = 1, Y = 1, Z = 0
?- sat(card([0, 2-3], [X, Y, ~Z])), labeling([X, Y, Z]).
%= X = 0, Y = 0, Z = 1
%= X = 0, Y = 1, Z = 0
%= X = 1, Y = 0, Z = 0
%= X = 1, Y = 1, Z = 0
%= X = 1, Y = 1, Z = 1
?- sat(_X ^ (_X * Y)).
%= Y = 1
?- sat(X =:= a), taut(X =:= a, T), !, fail.
%= false
?- sat(a + ~a), \+ sat(a).
%= true
?- taut(_X + ~_X, A), taut(_Y * ~_Y, B), \+ taut(_Z + _, _).
%= A = 1, B = 0
?- \+ \+ (sat(_X =< _Y), sat(_Y =< _Z), taut(_X =< _Z, 1)).
%= true
?- sat_count(_A + _B + _C, N).
%= N = 7
?- findall(_N, (sat(_A =< _B), sat_count(+[1, _A, _B], _N)), L).
%= L = [3]
?- findall(_N, (sat(_A =< _B), sat_count(_A + 1, _N)), L).
%= L = [2]
?- length(_L, 100), sat_count(+(_L), N).
%= N = 1267650600228229401496703205375
?- findall(_N, (queens(5, _Cs), sat_count(+[1|_Cs], _N)), L).
%= L = [10]
?- sat(A # B), weighted_maximum([5, 7, 3], [A, B, C], Max).
%= A = 0, B = 1, C = 1, Max = 10
?- sat(A # B), weighted_maximum([1, 1], [A, B], Max).
%= A = 0, B = 1, Max = 1
%= A = 1, B = 0, Max = 1
?- sat(card([1], [_A, _B, _C])), random_labeling(1, [_A, _B, _C]), S is _A + _B + _C.
%= S = 1
?- sat(X + Y).
%= clpb:sat(X=\= #(X*Y,Y))
?- sat(X # Y).
%= clpb:sat(X=\=Y)
?- sat(X =< Y).
%= clpb:sat(X=:=X*Y)
?- sat(X + Y + Z).
%= clpb:sat(X=\= #(#(#(#(#(X*Y,X*Y*Z),X*Z),Y),Y*Z),Z))
?- sat(X =:= Y * Z).
%= clpb:sat(X=:=Y*Z)
?- sat(X + ~X).
%= clpb:sat(X=:=X)
?- sat(2).
%! domain_error(clpb_expr,2)
?- taut(f(x), _).
%! domain_error(clpb_expr,f(x))
?- sat_count(2, _).
%! domain_error(clpb_expr,2)
?- labeling(a).
%! type_error(list,a)
?- labeling([2]).
%! domain_error(clpb_variable,2)
?- random_labeling(a, [_]).
%! type_error(seed,a)
?- weighted_maximum([a], [_], _).
%! type_error(integer,a)
?- sat(X), sat(X ^ (~X)).
%! domain_error(clpb_expr,1^ ~(1))
