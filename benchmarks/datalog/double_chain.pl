% Counts the transitive closure, by double recursion, of a chain of 300 nodes.
% The graph is small because this recursion takes cubic time.

:- dynamic edge/2.
:- table path/2.

path(X, Z) :- edge(X, Z).
path(X, Z) :- path(X, Y), path(Y, Z).

fact(edge(X, Y)) :- between(2, 300, Y), X is Y-1.

:- initialization(forall(fact(Fact), assertz(Fact))).

run(Count) :- abolish_all_tables, aggregate_all(count, path(_, _), Count).

expected(44850).
