% Finds every way to place nine queens, testing each queen as it is placed.
% Stresses deep backtracking through select/3, and arithmetic tests.

queens(N, Queens) :- numlist(1, N, Rows), place(Rows, [], Queens).

place([], Queens, Queens).
place(Rows, Placed, Queens) :-
    select(Row, Rows, Rest),
    safe(Placed, Row, 1),
    place(Rest, [Row|Placed], Queens).

safe([], _, _).
safe([Other|Others], Row, Distance) :-
    Row =\= Other + Distance,
    Row =\= Other - Distance,
    Next is Distance + 1,
    safe(Others, Row, Next).

run(Count-First) :-
    findall(Queens, queens(9, Queens), Solutions),
    length(Solutions, Count),
    Solutions = [First|_].

expected(352-[5, 7, 9, 4, 2, 8, 6, 3, 1]).
