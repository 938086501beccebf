/* Reduces a meaning to a formula whose quantifiers stand in the order of the words.

   A function evaluates to a closure, and each binder makes a new variable whenever it is reached,
   so nothing is captured, even when coordination uses one meaning twice. The result is made of:

     atom(Word, Arguments, Event)     Event stands for the atom itself, in its modifiers
     q(Quantifier, Number, X, Restriction, Body)
     named(Name, Body)    pronoun(Lemma, X, Body)    wh(Kind, X, Body)
     counts(Relation, X, Formula, Y, Formula)        extreme(Direction, Scale, X, Formula)
     linked(Relation, Order, Subordinate, Main)      tense(Tense, Formula)    modal(Modal, Formula)
     and/2, or/2, implies/2, provided/2, requiring/2, not/1, whether/1, command/1
     island/1, each/1, there/1, true
*/

reduced(Meaning, Formula) :-
    value(Meaning, [], Formula).

value(Term, Bindings, Value) :-
    (   var(Term)
    ->  bound_value(Bindings, Term, Value)
    ;   primitive(Term, Bindings, Primitive)
    ->  Value = Primitive
    ;   means(Term, Definition)
    ->  value(Definition, Bindings, Value)
    ).

bound_value([Key-Bound|Bindings], Variable, Value) :-
    (   Key == Variable
    ->  Value = Bound
    ;   bound_value(Bindings, Variable, Value)
    ).

values([], _, []).
values([Term|Terms], Bindings, [Value|Values]) :-
    value(Term, Bindings, Value),
    values(Terms, Bindings, Values).

primitive(X^Body, Bindings, closure(X, Body, Bindings)).
primitive(Function*Argument, Bindings, Value) :-
    value(Function, Bindings, F),
    value(Argument, Bindings, A),
    applied(F, A, Value).
primitive(gap, Bindings, Value) :- bound_value(Bindings, gap, Value).
primitive(passive_subject, Bindings, Value) :- bound_value(Bindings, passive_subject, Value).
primitive(speaker, Bindings, Value) :- bound_value(Bindings, speaker, Value).
primitive(true, _, true).
primitive(constant(Constant), _, Constant).
primitive(atom(Word, Terms), Bindings, atom(Word, Arguments, _)) :-
    values(Terms, Bindings, Arguments).
primitive(quantified(Quantifier, Number, Noun), Bindings,
          quantifier(Quantifier, Number, Property)) :-
    value(Noun, Bindings, Property).
primitive(pronoun(Lemma), Bindings, Value) :-
    (   memberchk(Lemma, [i, self(i)]), bound_value(Bindings, speaker, _)
    ->  Value = closure(P, P*speaker, Bindings)
    ;   Value = pronoun(Lemma)
    ).
primitive(named(Name, Body), Bindings, named(Name, F)) :- value(Body, Bindings, F).
primitive(tense(Tense, Body), Bindings, Value) :-
    value(Body, Bindings, F),
    (   Tense == present
    ->  Value = F
    ;   Value = tense(Tense, F)
    ).
primitive(tenseless(A), Bindings, Value) :-
    value(A, Bindings, F),
    (   F = tense(_, Value)
    ->  true
    ;   Value = F
    ).
primitive(modal(Modal, Body), Bindings, modal(Modal, F)) :- value(Body, Bindings, F).
primitive(and(A, B), Bindings, and(F, G)) :- values([A, B], Bindings, [F, G]).
primitive(or(A, B), Bindings, or(F, G)) :- values([A, B], Bindings, [F, G]).
primitive(implies(A, B), Bindings, implies(F, G)) :- values([A, B], Bindings, [F, G]).
primitive(provided(A, B), Bindings, provided(F, G)) :- values([A, B], Bindings, [F, G]).
primitive(requiring(A, B), Bindings, requiring(F, G)) :- values([A, B], Bindings, [F, G]).
primitive(not(A), Bindings, not(F)) :- value(A, Bindings, F).
primitive(not_both(A), Bindings, Value) :-
    value(A, Bindings, F),
    not_both(F, Value).
primitive(each(A), Bindings, each(F)) :- value(A, Bindings, F).
primitive(island(A), Bindings, island(F)) :- value(A, Bindings, F).
primitive(there(A), Bindings, there(X)) :- value(A, Bindings, X).
primitive(embedded(A), Bindings, embedded(F)) :- value(A, Bindings, F).
primitive(whether(A), Bindings, whether(F)) :- value(A, Bindings, F).
primitive(command(A), Bindings, command(F)) :- value(A, Bindings, F).
primitive(linked(Relation, Order, A, B), Bindings, Value) :-
    values([A, B], Bindings, [F, G]),
    linked(Relation, Order, F, G, Value).
primitive(wh(Kind, Property), Bindings, wh(Kind, X, F)) :-
    instance(Property, Bindings, X, F).
primitive(counts(Relation, First, Second), Bindings, counts(Relation, X, F, Y, G)) :-
    instance(First, Bindings, X, F),
    instance(Second, Bindings, Y, G).
primitive(extreme(Direction, Scale, A, B), Bindings, extreme(Direction, Scale, X, F)) :-
    values([A, B], Bindings, [X, F]).
primitive(event(A), Bindings, Event) :-
    value(A, Bindings, F),
    event_of(F, Event).
primitive(attached(A, B), Bindings, Value) :-
    values([A, B], Bindings, [F, G]),
    attached(F, G, Value).
primitive(subject(A), Bindings, Value) :-
    value(A, Bindings, F),
    generalised(F, Value).
primitive(generic(A), Bindings, Value) :-
    value(A, Bindings, Phrase),
    (   Phrase = quantifier(bare, Number, Noun)
    ->  Value = quantifier(all, Number, Noun)
    ;   Value = Phrase
    ).
primitive(member(A, B), Bindings, Value) :-
    values([A, B], Bindings, [X, Whole]),
    membership(Whole, X, Value).
primitive(identified(A, B, C), Bindings, Value) :-
    values([A, B, C], Bindings, [X, Phrase, K]),
    identified(Phrase, X, K, Value).

instance(Property, Bindings, X, Formula) :-
    value(Property, Bindings, Function),
    applied(Function, X, Formula).

% A connective between functions joins their results.

applied(closure(X, Body, Bindings), A, Value) :- value(Body, [X-A|Bindings], Value).
applied(quantifier(Quantifier, Number, Noun), P, q(Quantifier, Number, X, Restriction, Body)) :-
    applied(Noun, X, Restriction),
    applied(P, X, Body).
applied(pronoun(Lemma), P, pronoun(Lemma, X, Body)) :- applied(P, X, Body).
applied(and(F, G), A, and(FA, GA)) :- applied(F, A, FA), applied(G, A, GA).
applied(or(F, G), A, or(FA, GA)) :- applied(F, A, FA), applied(G, A, GA).
applied(not(F), A, not(FA)) :- applied(F, A, FA).
applied(island(F), A, island(FA)) :- applied(F, A, FA).

% What "but not both" adds to a choice.

not_both(or(F, G), not(and(F, G))).
not_both(q(Quantifier, Number, X, R, F), q(Quantifier, Number, X, R, G)) :- not_both(F, G).
not_both(named(Name, F), named(Name, G)) :- not_both(F, G).
not_both(pronoun(Lemma, X, F), pronoun(Lemma, X, G)) :- not_both(F, G).
not_both(tense(Tense, F), tense(Tense, G)) :- not_both(F, G).
not_both(modal(Modal, F), modal(Modal, G)) :- not_both(F, G).

% Events

event_of(atom(_, _, Event), Event).
event_of(there(X), X).
event_of(extreme(_, _, X, _), X).
event_of(tense(_, F), Event) :- event_of(F, Event).
event_of(and(F, G), Event) :- ( event_of(F, Event) -> true ; event_of(G, Event) ).
event_of(or(F, _), Event) :- event_of(F, Event).

attached(tense(Tense, F), G, tense(Tense, Value)) :- !, attached(F, G, Value).
attached(F, G, and(F, G)).

% "is a dog" ascribes a property. "is the dog" and "is Fido" state an identity.

identified(quantifier(Quantifier, _, Noun), X, K, Value) :-
    memberchk(Quantifier, [exists, bare]),
    !,
    applied(Noun, X, F),
    applied(K, F, Value).
identified(quantifier(at_least(1), _, Noun), X, K, Value) :-
    !,
    identified(quantifier(exists, sg, Noun), X, K, Value).
identified(and(A, B), X, K, and(F, G)) :- !, identified(A, X, K, F), identified(B, X, K, G).
identified(or(A, B), X, K, or(F, G)) :- !, identified(A, X, K, F), identified(B, X, K, G).
identified(not(A), X, K, not(F)) :- !, identified(A, X, K, F).
identified(Phrase, X, K, Value) :-
    value(P*(Y^(L*atom(=, [Z, Y]))), [P-Phrase, L-K, Z-X], Value).

% X is one of what a noun phrase names: "of the dogs", "of my dogs", "of them".

membership(and(A, B), X, or(F, G)) :- !, membership(A, X, F), membership(B, X, G).
membership(quantifier(the(Count), Number, Noun), X, and(F, q(the(Count), Number, Y, G, true))) :-
    !,
    applied(Noun, X, F),
    applied(Noun, Y, G).
membership(Phrase, X, Value) :-
    value(P*(Y^atom(=, [Z, Y])), [P-Phrase, Z-X], Identity),
    without_identity(Identity, X, Value).

without_identity(q(Quantifier, Number, Y, Restriction, atom(=, _, _)), X, Restriction) :-
    ( Number == pl ; memberchk(Quantifier, [bare, the]) ),
    !,
    Y = X.
without_identity(q(Quantifier, Number, Y, R, F), X, q(Quantifier, Number, Y, R, G)) :-
    !,
    without_identity(F, X, G).
without_identity(named(Name, F), X, named(Name, G)) :- !, without_identity(F, X, G).
without_identity(pronoun(Lemma, Y, atom(=, _, _)), X, Value) :-
    \+ ( memberchk(Lemma, [i, he, she, it]) ; Lemma = self(_) ),
    !,
    Value = pronoun(Lemma, Y, atom(among, [X, Y], _)).
without_identity(pronoun(Lemma, Y, F), X, pronoun(Lemma, Y, G)) :- !, without_identity(F, X, G).
without_identity(F, _, F).

% A bare subject is universal, unless the clause tells of an episode: "dogs bark", "dogs barked".

generalised(q(bare, Number, X, Restriction, Body), q(all, Number, X, Restriction, Body)) :-
    \+ episodic(Body),
    \+ reported(Body),
    !.
generalised(and(F, G), and(F1, G1)) :-
    F = q(bare, _, _, _, _),
    !,
    generalised(F, F1),
    generalised(G, G1).
generalised(F, F).

% "Officials say that ..." tells of some.

reported(atom(Verb, [_, Content], _)) :-
    nonvar(Content),
    Content = embedded(_),
    memberchk(Verb, [say, report, warn]).

episodic(tense(_, _)).
episodic(q(_, _, _, _, F)) :- episodic(F).
episodic(named(_, F)) :- episodic(F).
episodic(pronoun(_, _, F)) :- episodic(F).
episodic(island(F)) :- episodic(F).
episodic(not(F)) :- episodic(F).
episodic(and(F, _)) :- episodic(F).
episodic(or(F, _)) :- episodic(F).

% Outside an episode, "when" states a rule.

linked(when, Order, F, G, Value) :-
    \+ episodic(G),
    !,
    (   Order == first
    ->  Value = implies(F, G)
    ;   Value = provided(G, F)
    ).
linked(Relation, Order, F, G, linked(Relation, Order, F, G)).

%!  sub_formula(?Part, +Formula) is nondet.

sub_formula(Part, Formula) :-
    compound(Formula),
    (   Part = Formula
    ;   arg(_, Formula, Argument),
        sub_formula(Part, Argument)
    ).
