% The longest common subsequence of two texts: dynamic programming, with a table for each cell.

:- table longest/3.

longest(I, J, Length) :-
    (   letter(first, I, A),
        letter(second, J, B)
    ->  I1 is I + 1,
        J1 is J + 1,
        (   A == B
        ->  longest(I1, J1, Rest),
            Length is Rest + 1
        ;   longest(I1, J, Down),
            longest(I, J1, Across),
            Length is max(Down, Across)
        )
    ;   Length = 0
    ).

letter(Text, Position, Letter) :-
    text(Text, Atom),
    sub_atom(Atom, Position, 1, _, Letter).

text(first,  'a table keeps the answers of a call so that no call is ever solved twice').
text(second, 'each call that is solved leaves its answers behind for the calls to come').

run(Length) :-
    abolish_all_tables,
    longest(0, 0, Length).

expected(37).
