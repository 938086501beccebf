% Places thirty queens, choosing the row with the fewest free columns first.
% Stresses many binary disequalities, and holes in domains.

:- use_module(library(clpfd)).

queens(N, Queens) :-
    length(Queens, N),
    Queens ins 1..N,
    safe(Queens),
    labeling([ff], Queens).

safe([]).
safe([Queen|Queens]) :- no_attack(Queens, Queen, 1), safe(Queens).

no_attack([], _, _).
no_attack([Other|Others], Queen, Distance) :-
    Queen #\= Other,
    abs(Queen - Other) #\= Distance,
    Next #= Distance + 1,
    no_attack(Others, Queen, Next).

run(Queens) :- once(queens(30, Queens)).

expected([1, 3, 5, 24, 26, 4, 23, 7, 28, 16, 18, 15, 6, 22, 20, 27, 8, 30, 2, 29, 25, 12, 9, 21, 19, 14, 11, 13, 10, 17]).
