% Edit distance, integer partitions and a knapsack, each by search with asserted lemmas.
% Stresses assertz/1 between lookups, indexing on several arguments, and retractall/1.

:- dynamic known_distance/3, known_partitions/3, lemma/1.

distance([], _, _, J, J) :- !.
distance(_, I, [], _, I) :- !.
distance(_, I, _, J, D) :- known_distance(I, J, D), !.
distance([X|Xs], I, [Y|Ys], J, D) :-
    I1 is I-1, J1 is J-1,
    distance(Xs, I1, Ys, J1, Both),
    distance(Xs, I1, [Y|Ys], J, Deleted),
    distance([X|Xs], I, Ys, J1, Inserted),
    ( X == Y -> Cost = 0 ; Cost = 1 ),
    D is min(Both+Cost, min(Deleted, Inserted)+1),
    assertz(known_distance(I, J, D)).

edit_distance(A, B, D) :-
    atom_chars(A, Xs), length(Xs, I),
    atom_chars(B, Ys), length(Ys, J),
    distance(Xs, I, Ys, J, D).

partitions(0, _, 1) :- !.
partitions(N, Least, 0) :- Least > N, !.
partitions(N, Least, P) :- known_partitions(N, Least, P), !.
partitions(N, Least, P) :-
    Rest is N-Least, Next is Least+1,
    partitions(Rest, Least, With),
    partitions(N, Next, Without),
    P is With+Without,
    asserta(known_partitions(N, Least, P)).

memo(Goal) :- ( lemma(Goal) -> true ; once(Goal), assertz(lemma(Goal)) ).

best(0, _, 0).
best(Item, Room, Value) :-
    Weight is 3 + Item*7 mod 11, Worth is 5 + Item*13 mod 17,
    Others is Item-1,
    memo(best(Others, Room, Left)),
    (   Weight =< Room
    ->  Less is Room-Weight,
        memo(best(Others, Less, Taken)),
        Value is max(Left, Taken+Worth)
    ;   Value = Left
    ).

run(results(D, P, Value)) :-
    retractall(known_distance(_, _, _)),
    retractall(known_partitions(_, _, _)),
    retractall(lemma(_)),
    edit_distance('the quick brown fox jumps over the dog', 'a quack brawn fix jumped on a log', D),
    partitions(100, 1, P),
    memo(best(16, 45, Value)).

expected(results(15, 190569292, 111)).
