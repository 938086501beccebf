/* Gives each scoping of a formula, that of the words' own order first.

   A clause is a prefix of operators over a core. Quantifiers, negation and modals trade places
   within the prefix. Names, pronouns and definites keep theirs. Neighbours that commute stay in
   their first order, so no scoping is found twice. A quantifier may leave a noun's prepositional
   phrase, but not a relative clause, an embedded clause or a conjunct.

   Polarity is `up`, or `down` where "any" means "some".
*/

scoped(Formula, Scoped) :-
    scoped(Formula, up, Scoped).

scoped(Formula, Polarity, Scoped) :-
    prefix(Formula, Written, Core),
    (   Written == []
    ->  scoped_core(Core, Polarity, Scoped)
    ;   settled(Written, Prefix),
        reordered(Prefix, Order),
        wrapped(Order, Core, Polarity, Scoped)
    ).

prefix(q(Quantifier, Number, X, Restriction, Body), Prefix, Core) :-
    !,
    lifted(q(Quantifier, Number, X, Restriction), Prefix, Rest),
    prefix(Body, Rest, Core).
prefix(named(Name, Body), [named(Name)|Prefix], Core) :- !, prefix(Body, Prefix, Core).
prefix(pronoun(Lemma, X, Body), [pronoun(Lemma, X)|Prefix], Core) :- !, prefix(Body, Prefix, Core).
prefix(not(Body), [not|Prefix], Core) :- !, prefix(Body, Prefix, Core).
prefix(modal(Modal, Body), [modal(Modal)|Prefix], Core) :- !, prefix(Body, Prefix, Core).
prefix(each(Body), Prefix, Core) :- !, prefix(Body, Prefix, Core).
prefix(Core, [], Core).

% "the capital of every state" is naturally one for each state; "every key to a door" is not.

lifted(q(Outer, Number, X, Restriction), Prefix, Rest) :-
    inner_quantifier(Restriction, Inner, Remainder),
    Inner = q(Quantifier, _, _, Own),
    \+ occurs(X, Own),
    ( Quantifier == all ; Quantifier == exists, Outer == all ),
    Outer \== Quantifier,
    !,
    Wide = [Inner, q(Outer, Number, X, Remainder)|Rest],
    Narrow = [q(Outer, Number, X, Restriction)|Rest],
    (   Quantifier == all, memberchk(Outer, [the, whole(the), exists])
    ->  member(Prefix, [Wide, Narrow])
    ;   member(Prefix, [Narrow, Wide])
    ).
lifted(Operator, [Operator|Rest], Rest).

inner_quantifier(and(Noun, q(Quantifier, sg, Y, Own, Body)),
                 q(Quantifier, sg, Y, Own), and(Noun, Body)).
inner_quantifier(extreme(Direction, Scale, X, F), Inner, extreme(Direction, Scale, X, G)) :-
    inner_quantifier(F, Inner, G).

% Definites step outside a negation or a modal, and an unspoken agent goes innermost.

settled([], []).
settled([Operator|Written], Prefix) :-
    settled(Written, Later),
    placed(Later, Operator, Prefix).

placed([Next|Later], Operator, [Next|Prefix]) :-
    (   Operator = q(unspoken, _, _, _)
    ;   sentential(Operator), anchored(Next)
    ),
    !,
    placed(Later, Operator, Prefix).
placed(Later, Operator, [Operator|Later]).

sentential(not).
sentential(modal(_)).

anchored(named(_)).
anchored(pronoun(_, _)).
anchored(q(the, _, _, _)).
anchored(q(the(_), _, _, _)).

fixed(q(unspoken, _, _, _)) :- !.
fixed(q(whole(_), _, _, _)) :- !.
fixed(Operator) :- anchored(Operator).

reordered(Prefix, Prefix).
reordered(Prefix, Order) :-
    movable(Prefix, 1, Movable),
    Movable = [_, _|_],
    arranged(Movable, 0-none, Arranged),
    Arranged \== Movable,
    refilled(Prefix, Arranged, Order),
    \+ ( append(_, [q(_, _, _, Restriction)|Later], Order),
         member(q(_, _, X, _), Later),
         occurs(X, Restriction)
       ).

movable([], _, []).
movable([Operator|Prefix], Place, Movable) :-
    (   fixed(Operator)
    ->  Movable = Rest
    ;   Movable = [Place-Operator|Rest]
    ),
    Next is Place + 1,
    movable(Prefix, Next, Rest).

arranged([], _, []).
arranged(Movable, Before-Previous, [Place-Operator|Arranged]) :-
    append(Passed, [Place-Operator|Later], Movable),
    \+ ( member(_-Other, Passed), \+ may_pass(Operator, Other) ),
    \+ ( Place < Before, commute(Previous, Operator) ),
    append(Passed, Later, Others),
    arranged(Others, Place-Operator, Arranged).

may_pass(q(Quantifier, _, _, _), Other) :-
    \+ memberchk(Quantifier, [bare, any, the_most, the_fewest]),
    \+ ( negative(Quantifier), ( sentential(Other) ; Other = q(Also, _, _, _), negative(Also) ) ).
may_pass(not, q(all, _, _, _)).

negative(no).
negative(neither).

commute(q(First, _, _, _), q(Second, _, _, _)) :-
    force(First, Force),
    force(Second, Force).

force(all, universal).
force(exists, existential).
force(bare, existential).
force(another, existential).
force(at_least(1), existential).

refilled([], [], []).
refilled([Operator|Prefix], Arranged, [Placed|Order]) :-
    (   fixed(Operator)
    ->  Placed = Operator, Rest = Arranged
    ;   Arranged = [_-Placed|Rest]
    ),
    refilled(Prefix, Rest, Order).

wrapped([], Core, Polarity, Scoped) :-
    scoped_core(Core, Polarity, Scoped).
wrapped([Operator|Order], Core, Polarity, Scoped) :-
    operator(Operator, Polarity, Inner, Body, Scoped),
    wrapped(Order, Core, Inner, Body).

operator(named(Name), Polarity, Polarity, Body, named(Name, Body)).
operator(pronoun(Lemma, X), Polarity, Polarity, Body, pronoun(Lemma, X, Body)).
operator(not, _, down, Body, not(Body)).
operator(modal(Modal), Polarity, Inner, Body, modal(Modal, Body)) :-
    polarity_after(Modal, Polarity, Inner).
operator(q(Written, Number, X, Restriction), Polarity, Inner, Body,
         q(Quantifier, Number, X, Scoped, Body)) :-
    plain_quantifier(Written, Polarity, Quantifier),
    (   memberchk(Quantifier, [no, neither, few, at_most(_)])
    ->  Inner = down, Own = down
    ;   Inner = Polarity,
        ( Quantifier == all -> Own = down ; Own = Polarity )
    ),
    scoped(Restriction, Own, Scoped).

polarity_after(Word, Polarity, Inner) :-
    (   ( memberchk(Word, [before, without]) ; is_a(Word, denying) )
    ->  Inner = down
    ;   Inner = Polarity
    ).

plain_quantifier(whole(Definite), _, Definite) :- !.
plain_quantifier(any, up, all) :- !.
plain_quantifier(Written, _, exists) :- memberchk(Written, [any, bare, at_least(1)]), !.
plain_quantifier(Quantifier, _, Quantifier).

scoped_core(true, _, true).
scoped_core(there(X), _, there(X)).
scoped_core(atom(Word, Arguments, Event), Polarity, atom(Word, Scoped, Event)) :-
    polarity_after(Word, Polarity, Inner),
    scoped_arguments(Arguments, Inner, Scoped).
scoped_core(and(F, G), Polarity, and(F1, G1)) :- scoped(F, Polarity, F1), scoped(G, Polarity, G1).
scoped_core(or(F, G), Polarity, or(F1, G1)) :- scoped(F, Polarity, F1), scoped(G, Polarity, G1).
scoped_core(implies(F, G), Polarity, implies(F1, G1)) :-
    scoped(F, down, F1),
    scoped(G, Polarity, G1).
scoped_core(provided(F, G), Polarity, provided(F1, G1)) :-
    scoped(F, Polarity, F1),
    scoped(G, down, G1).
scoped_core(requiring(F, G), Polarity, requiring(F1, G1)) :-
    scoped(F, down, F1),
    scoped(G, Polarity, G1).
scoped_core(linked(Relation, Order, F, G), Polarity, linked(Relation, Order, F1, G1)) :-
    polarity_after(Relation, Polarity, Inner),
    scoped(F, Inner, F1),
    scoped(G, Polarity, G1).
scoped_core(tense(Tense, F), Polarity, tense(Tense, F1)) :- scoped(F, Polarity, F1).
scoped_core(island(F), Polarity, F1) :- scoped(F, Polarity, F1).
scoped_core(whether(F), _, whether(F1)) :- scoped(F, down, F1).
scoped_core(command(F), Polarity, command(F1)) :- scoped(F, Polarity, F1).
scoped_core(wh(Kind, X, F), _, wh(Kind, X, F1)) :- scoped(F, down, F1).
scoped_core(extreme(Direction, Scale, X, F), _, extreme(Direction, Scale, X, F1)) :-
    scoped(F, down, F1).
scoped_core(counts(Relation, X, F, Y, G), Polarity, counts(Relation, X, F1, Y, G1)) :-
    scoped(F, Polarity, F1),
    scoped(G, Polarity, G1).

scoped_arguments([], _, []).
scoped_arguments([Argument|Arguments], Polarity, [Scoped|Others]) :-
    (   nonvar(Argument), Argument = embedded(F)
    ->  Scoped = embedded(G),
        scoped(F, Polarity, G)
    ;   Scoped = Argument
    ),
    scoped_arguments(Arguments, Polarity, Others).
