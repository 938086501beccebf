% Solves three hard sudokus, and proves that each has one solution.
% Stresses all_distinct/1.

:- use_module(library(clpfd)).

puzzle("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..").
puzzle("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..").
puzzle("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9").

cell('.', _) :- !.
cell(Char, Digit) :- atom_number(Char, Digit).

sudoku(Text, Rows) :-
    string_chars(Text, Chars),
    maplist(cell, Chars, Cells),
    length(Rows, 9),
    maplist(same_length(Rows), Rows),
    append(Rows, Cells),
    Cells ins 1..9,
    maplist(all_distinct, Rows),
    transpose(Rows, Columns),
    maplist(all_distinct, Columns),
    bands(Rows),
    labeling([ff], Cells).

bands([]).
bands([A,B,C|Rows]) :- blocks(A, B, C), bands(Rows).

blocks([], [], []).
blocks([A,B,C|Xs], [D,E,F|Ys], [G,H,I|Zs]) :-
    all_distinct([A,B,C,D,E,F,G,H,I]),
    blocks(Xs, Ys, Zs).

run(FirstRows) :- findall(Row, (puzzle(Text), sudoku(Text, [Row|_])), FirstRows).

expected([[8, 1, 2, 7, 5, 3, 6, 4, 9], [1, 6, 2, 8, 5, 7, 4, 9, 3], [9, 8, 7, 6, 5, 4, 3, 2, 1]]).
