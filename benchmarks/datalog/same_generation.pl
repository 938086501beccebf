% Counts the pairs of the same generation, among 16 generations of 250 with two parents each.

:- dynamic person/1, parent/2.
:- table same_generation/2.

same_generation(X, X) :- person(X).
same_generation(X, Y) :- parent(X, A), same_generation(A, B), parent(Y, B).

% A repeatable scatter of Key over 0..Range-1.
hash(Key, Salt, Range, Value) :-
    Value is (Key*Key*31 + Key*Salt*7919 + Salt*Salt*104729) mod 65521 mod Range.

fact(person(P)) :- between(0, 3999, P).
fact(parent(Child, Parent)) :-
    between(250, 3999, Child), between(1, 2, Salt), hash(Child, Salt, 250, Place),
    Parent is (Child // 250 - 1) * 250 + Place.

:- initialization(forall(fact(Fact), assertz(Fact))).

run(Count) :- abolish_all_tables, aggregate_all(count, same_generation(_, _), Count).

expected(755070).
