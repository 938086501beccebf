% Search: place N queens on a chessboard so that none attacks another.
%
%   pylog -g "show_queens(8)" -t halt examples/queens.pl

% Columns has the column of each row's queen.
queens(N, Columns) :-
    numlist(1, N, Free),
    place(Free, [], Columns).

place([], Columns, Columns).
place(Free, Placed, Columns) :-
    select(Column, Free, Rest),
    off_diagonals(Placed, Column, 1),
    place(Rest, [Column|Placed], Columns).

off_diagonals([], _, _).
off_diagonals([Other|Others], Column, Distance) :-
    abs(Other - Column) =\= Distance,
    Further is Distance + 1,
    off_diagonals(Others, Column, Further).

show_queens(N) :-
    once(queens(N, Columns)),
    forall(member(Column, Columns), show_row(N, Column)).

show_row(N, Queen) :-
    findall(Mark, (between(1, N, Column), mark(Column, Queen, Mark)), Marks),
    atomic_list_concat(Marks, ' ', Row),
    writeln(Row).

mark(Column, Queen, Mark) :-
    (   Column =:= Queen
    ->  Mark = 'Q'
    ;   Mark = '.'
    ).
