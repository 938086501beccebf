% Solves word sums such as SEND + MORE = MONEY column by column, finding all solutions.
% Stresses generate and test, with variables that may or may not be bound already.

puzzle([S,E,N,D], [M,O,R,E], [M,O,N,E,Y]) :- letters([S,E,N,D,M,O,R,Y]).
puzzle([D,O,N,A,L,D], [G,E,R,A,L,D], [R,O,B,E,R,T]) :- letters([D,O,N,A,L,G,E,R,B,T]).
puzzle([C,R,O,S,S], [R,O,A,D,S], [D,A,N,G,E,R]) :- letters([C,R,O,S,A,D,N,G,E]).
puzzle([B,A,S,E], [B,A,L,L], [G,A,M,E,S]) :- letters([B,A,S,E,L,G,M]).

letters(Letters) :- length(Letters, N), N =< 10.

solve(Xs, Ys, Zs) :-
    reverse(Xs, RXs), reverse(Ys, RYs), reverse(Zs, RZs),
    columns(RXs, RYs, RZs, 0, [0,1,2,3,4,5,6,7,8,9]),
    \+ Xs = [0|_], \+ Ys = [0|_], \+ Zs = [0|_].

columns([], [], [], 0, _).
columns([], [], [Z], 1, Free) :- digit(Z, Free, _), Z =:= 1.
columns([X|Xs], [Y|Ys], [Z|Zs], Carry, Free0) :-
    digit(X, Free0, Free1),
    digit(Y, Free1, Free2),
    digit(Z, Free2, Free),
    Sum is X + Y + Carry,
    Z =:= Sum mod 10,
    Carry1 is Sum // 10,
    columns(Xs, Ys, Zs, Carry1, Free).

digit(D, Free, Free) :- nonvar(D), !.
digit(D, Free0, Free) :- del(D, Free0, Free).

del(X, [X|Xs], Xs).
del(X, [Y|Xs], [Y|Ys]) :- del(X, Xs, Ys).

value([], N, N).
value([D|Ds], N0, N) :- N1 is N0*10 + D, value(Ds, N1, N).

run(Totals) :-
    findall(Total, (puzzle(Xs, Ys, Zs), solve(Xs, Ys, Zs), value(Zs, 0, Total)), Totals).

expected([10652, 723970, 158746, 14938]).
