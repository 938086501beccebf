% Counts the transitive closure, by double recursion, of a random graph of 170 atoms and 510 edges.
% The graph is small because this recursion takes cubic time.

:- dynamic edge/2.
:- table path/2.

path(X, Z) :- edge(X, Z).
path(X, Z) :- path(X, Y), path(Y, Z).

% A repeatable scatter of Key over 0..Range-1.
hash(Key, Salt, Range, Value) :-
    Value is (Key*Key*31 + Key*Salt*7919 + Salt*Salt*104729) mod 65521 mod Range.

fact(edge(X, Y)) :-
    between(1, 170, I), between(1, 3, Salt), hash(I, Salt, 170, J0), J is J0+1,
    atom_concat(n, I, X), atom_concat(n, J, Y).

:- initialization(forall(fact(Fact), assertz(Fact))).

run(Count) :- abolish_all_tables, aggregate_all(count, path(_, _), Count).

expected(27371).
