% Won, lost and drawn positions of a game with cycles: negation under the well-founded semantics.

:- table wins/1.

wins(Position) :- move(Position, Next), tnot(wins(Next)).

move(From, To) :- From mod 7 =\= 0, To is (From * 3 + 1) mod 2003.
move(From, To) :- From mod 3 =\= 1, To is (From * 5 + 2) mod 2003.

run(won(Won)-drawn(Drawn)) :-
    abolish_all_tables,
    findall(Delays, ( between(0, 2002, Position), call_delays(wins(Position), Delays) ), Found),
    partition(==(true), Found, Certain, Undefined),
    length(Certain, Won),
    length(Undefined, Drawn).

expected(won(1045)-drawn(1)).
