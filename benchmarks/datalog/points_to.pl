% Counts what each variable may point to, by a field-sensitive analysis in Andersen's style,
% in a random program of 1,500 variables. Stresses mutual recursion and joins of three goals.

:- dynamic new/2, assign/2, load/3, store/3.
:- table points_to/2, field_points_to/3.

points_to(V, H) :- new(V, H).
points_to(V, H) :- assign(V, From), points_to(From, H).
points_to(V, H) :- load(V, Base, F), points_to(Base, B), field_points_to(B, F, H).

field_points_to(B, F, H) :- store(Base, F, From), points_to(Base, B), points_to(From, H).

% A repeatable scatter of Key over 0..Range-1.
hash(Key, Salt, Range, Value) :-
    Value is (Key*Key*31 + Key*Salt*7919 + Salt*Salt*104729) mod 65521 mod Range.

variable(Key, Salt, V) :- hash(Key, Salt, 1500, N), atom_concat(v, N, V).
field(Key, Salt, F) :- hash(Key, Salt, 12, N), atom_concat(f, N, F).

fact(new(V, H)) :- between(1, 150, I), variable(I, 1, V), atom_concat(h, I, H).
fact(assign(V, From)) :- between(1, 1700, I), variable(I, 2, V), variable(I, 3, From).
fact(load(V, Base, F)) :-
    between(1, 250, I), variable(I, 4, V), variable(I, 5, Base), field(I, 6, F).
fact(store(Base, F, From)) :-
    between(1, 250, I), variable(I, 7, Base), field(I, 8, F), variable(I, 9, From).

:- initialization(forall(fact(Fact), assertz(Fact))).

run(Count) :- abolish_all_tables, aggregate_all(count, points_to(_, _), Count).

expected(54838).
