% Derives theorems from the axioms K and S by condensed detachment, keeping statistics.
% Stresses copy_term/2, subsumes_term/2, and counters in nb_setval/2, flag/3 and nb_setarg/3.

axiom(i(P, i(_, P))).
axiom(i(i(P, i(Q, R)), i(i(P, Q), i(P, R)))).

increment(Counter) :- nb_getval(Counter, Old), New is Old+1, nb_setval(Counter, New).

detach(Major, Minor, Conclusion) :-
    increment(attempts),
    copy_term(Major, i(Antecedent, Conclusion)),
    copy_term(Minor, Premise),
    unify_with_occurs_check(Antecedent, Premise).

% Counts the leaves by backtracking over them.
weight(Formula, Weight) :-
    Counter = count(0),
    (   leaf(Formula),
        arg(1, Counter, Old), New is Old+1, nb_setarg(1, Counter, New),
        fail
    ;   arg(1, Counter, Weight)
    ).

leaf(Formula) :- var(Formula), !.
leaf(Formula) :- arg(_, Formula, Part), leaf(Part).

consequence(Given, Kept, Weight-Conclusion) :-
    member(Other, Kept),
    ( detach(Given, Other, Conclusion) ; detach(Other, Given, Conclusion) ),
    weight(Conclusion, Weight),
    b_getval(weight_limit, Limit),
    Weight =< Limit.

saturate(0, _, Kept, Kept) :- !.
saturate(Rounds, [_-Given|Waiting], Kept, Theorems) :-
    member(Known, Kept),
    subsumes_term(Known, Given),
    !,
    flag(subsumed, N, N+1),
    saturate(Rounds, Waiting, Kept, Theorems).
saturate(Rounds, [_-Given|Waiting0], Kept, Theorems) :-
    findall(New, consequence(Given, [Given|Kept], New), Fresh),
    append(Waiting0, Fresh, Unsorted),
    keysort(Unsorted, Waiting),
    Left is Rounds-1,
    saturate(Left, Waiting, [Given|Kept], Theorems).

run(results(Attempts, Subsumed, Identity)) :-
    nb_setval(attempts, 0),
    flag(subsumed, _, 0),
    b_setval(weight_limit, 9),
    findall(0-Axiom, axiom(Axiom), Axioms),
    saturate(45, Axioms, [], Theorems),
    ( member(T, Theorems), T =@= i(P, P) -> Identity = proved ; Identity = open ),
    nb_getval(attempts, Attempts),
    flag(subsumed, Subsumed, Subsumed).

expected(results(2070, 1471, proved)).
