% Counts the transitive closure, by left recursion, of a chain of 1,400 nodes.

:- dynamic edge/2.
:- table path/2.

path(X, Z) :- edge(X, Z).
path(X, Z) :- path(X, Y), edge(Y, Z).

fact(edge(X, Y)) :- between(2, 1400, Y), X is Y-1.

:- initialization(forall(fact(Fact), assertz(Fact))).

run(Count) :- abolish_all_tables, aggregate_all(count, path(_, _), Count).

expected(979300).
