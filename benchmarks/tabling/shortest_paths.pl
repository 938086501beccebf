% Shortest distances in a graph with cycles, from several sources: tables that keep a minimum.

:- dynamic road/3.
:- initialization(build_roads).

towns(400).

build_roads :-
    towns(Towns),
    forall(( between(1, Towns, From), between(1, 5, Exit) ),
           ( To is (From * (2 * Exit + 1) + Exit * Exit) mod Towns + 1,
             Length is (From * 31 + Exit * 17) mod 23 + 1,
             assertz(road(From, To, Length)) )).

:- table distance(_, _, min).

distance(From, To, Length) :- road(From, To, Length).
distance(From, To, Length) :-
    distance(From, Via, Before),
    road(Via, To, Last),
    Length is Before + Last.

run(Total) :-
    abolish_all_tables,
    aggregate_all(sum(Length), ( between(1, 8, From), distance(From, _, Length) ), Total).

expected(99671).
