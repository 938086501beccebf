% Finds the first twenty magic squares of order four, and one of order five.
% Stresses short sums with all_different/1.

:- use_module(library(clpfd)).

magic(N, Cells) :-
    length(Rows, N),
    maplist(same_length(Rows), Rows),
    append(Rows, Cells),
    Last #= N * N,
    Total #= N * (Last + 1) // 2,
    Cells ins 1..Last,
    all_different(Cells),
    transpose(Rows, Columns),
    diagonal(Rows, Falling),
    reverse(Rows, Flipped),
    diagonal(Flipped, Rising),
    append([[Falling, Rising], Rows, Columns], Lines),
    maplist(adds_to(Total), Lines),
    labeling([ff], Cells).

diagonal(Rows, Cells) :- foldl(nth_cell, Rows, Cells, 1, _).

nth_cell(Row, Cell, N, Next) :- nth1(N, Row, Cell), Next is N + 1.

adds_to(Total, Line) :- sum(Line, #=, Total).

run(Twentieth-Larger) :-
    findall(Cells, limit(20, magic(4, Cells)), Squares),
    last(Squares, Twentieth),
    once(magic(5, Larger)).

expected([1, 4, 14, 15, 9, 12, 6, 7, 16, 5, 11, 2, 8, 13, 3, 10]-[1, 2, 13, 24, 25, 3, 23, 17, 6, 16, 20, 21, 11, 8, 5, 22, 4, 14, 18, 7, 19, 15, 10, 9, 12]).
