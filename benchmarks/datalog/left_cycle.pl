% Counts the transitive closure, by left recursion, of a cycle of 1,000 nodes.

:- dynamic edge/2.
:- table path/2.

path(X, Z) :- edge(X, Z).
path(X, Z) :- path(X, Y), edge(Y, Z).

fact(edge(X, Y)) :- between(1, 1000, X), Y is X mod 1000 + 1.

:- initialization(forall(fact(Fact), assertz(Fact))).

run(Count) :- abolish_all_tables, aggregate_all(count, path(_, _), Count).

expected(1000000).
