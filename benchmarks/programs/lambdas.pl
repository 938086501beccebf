% Matrix powers, Pascal's triangle and a small data pipeline, written as higher-order code.
% Stresses maplist/N, foldl/N, include/3 and partition/4 with yall lambdas and closures.

:- use_module(library(apply)).
:- use_module(library(yall)).

dot(Xs, Ys, Sum) :- foldl([X, Y, S0, S]>>(S is S0 + X*Y), Xs, Ys, 0, Sum).

columns([[]|_], []) :- !.
columns(Rows, [Column|Columns]) :-
    maplist([[H|T], H, T]>>true, Rows, Column, Rests),
    columns(Rests, Columns).

product(A, B, C) :-
    columns(B, Columns),
    maplist({Columns}/[Row, Out]>>maplist(dot(Row), Columns, Out), A, C).

% The adjacency matrix of the complete graph on N nodes.
complete_graph(N, Matrix) :-
    numlist(1, N, Nodes),
    maplist(adjacency_row(Nodes), Nodes, Matrix).

adjacency_row(Nodes, I, Row) :- maplist({I}/[J, X]>>(I =:= J -> X = 0 ; X = 1), Nodes, Row).

closed_walks(Nodes, Length, Count) :-
    complete_graph(Nodes, Matrix),
    numlist(2, Length, Steps),
    foldl({Matrix}/[_, P0, P]>>product(P0, Matrix, P), Steps, Matrix, [[Count|_]|_]).

pascal(N, Row) :-
    numlist(1, N, Steps),
    foldl([_, R0, R]>>(append(R0, [0], Padded), maplist(plus, [0|R0], Padded, R)),
          Steps, [1], Row).

pipeline(N, Difference) :-
    numlist(1, N, Numbers),
    exclude([X]>>(X mod 3 =:= 0), Numbers, Kept),
    maplist([K, Square]>>(Square is K*K), Kept, Squares),
    partition([S]>>(S mod 2 =:= 0), Squares, Even, Odd),
    maplist(sum_list, [Even, Odd], [EvenSum, OddSum]),
    Difference is OddSum - EvenSum.

run(results(Walks, Middle, OddEntries, Difference)) :-
    closed_walks(10, 8, Walks),
    pascal(60, Row),
    nth0(30, Row, Middle),
    include([X]>>(X mod 2 =:= 1), Row, Odd),
    length(Odd, OddEntries),
    pipeline(24000, Difference).

% (9^8 + 9) / 10 walks, and 60 choose 30.
expected(results(4304673, 118264581564861424, 16, 24000)).
