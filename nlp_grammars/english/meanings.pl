/* What each construction means, as a lambda term. X^Body is a function, and F*A applies one.

     property    X^Formula                  nominals and relative clauses
     quantifier  Property^Formula           noun phrases
     predicate   K^X^Formula                verb, adjective and prepositional phrases
     clause      K^Formula

   K is given the verb's own atom. It adds tense and modifiers there, below the quantifiers of the
   objects. reduction.pl has the primitives.
*/

% Nominals

means(anything, _^true).
means(noun(Noun), X^atom(Noun, [X])).
means(compound(Modifier, Noun), X^and(Noun*X, atom(compound, [X, constant(Modifier)]))).
means(described(Adjective, Noun), X^and(Noun*X, property(Adjective)*X)).
means(purported(Adjective, Noun), X^atom(Adjective, [embedded(Noun*X)])).
means(restricted(Noun, Modifier), X^and(Noun*X, Modifier*X)).
means(extreme(Direction, Scale, Noun), X^extreme(Direction, Scale, X, Noun*X)).
means(unique(Noun), X^and(Noun*X, island(quantified(all, sg, Noun)*(Y^atom(=, [Y, X]))))).
means(outdoing(Direction, Adjective, Noun, Rival),
      X^and(Noun*X, Rival*(Y^and(Noun*Y, atom(Direction, [constant(Adjective), X, Y]))))).
means(identical(Name), X^atom(=, [X, constant(Name)])).
means(property(Predicate), Predicate*(F^F)).
means(filling(Clause), gap^(Clause*(F^F))).
means(purpose(Action), X^atom(to, [X, embedded(applied(Action, X))])).
means(containing(Content), X^atom(that, [X, embedded(Content)])).
means(applied(by_someone(Action), _), by_someone(Action)).
means(applied(done_to(Action), X), filling(clause(unspoken, Action))*X).
means(by_someone(Action), unspoken*property(Action)).
means(omitted(Count), X^atom(omitted, [X, constant(Count)])).
means(among(Whole), X^member(X, Whole)).
% "Ann's only son" is the only one of her sons.
means(owned(unique(Noun), Y), unique(owned(Noun, Y))).
means(owned(extreme(Direction, Scale, Noun), Y), extreme(Direction, Scale, owned(Noun, Y))).
means(owned(Noun, Y), X^and(Noun*X, atom(of, [X, Y]))).

% Noun phrases

means(name(Name), P^named(Name, P*constant(Name))).
means(trace, P^(P*gap)).
means(patient, P^(P*passive_subject)).
means(unspoken, quantified(unspoken, sg, anything)).
means(proposition(Formula), P^(P*embedded(Formula))).
means(determined(simply(Quantifier), Number, Noun), quantified(Quantifier, Number, Noun)).
means(determined(with(Adjective, Determiner), Number, Noun),
      determined(Determiner, Number, described(simple(Adjective), Noun))).
means(determined(both(First, Second), Number, Noun),
      and(quantified(First, Number, Noun), quantified(Second, Number, Noun))).
means(determined(but_not(First, Second), Number, Noun),
      and(quantified(First, Number, Noun), not(quantified(Second, Number, Noun)))).
means(determined(owned_by(Owner, Quantifier), Number, Noun),
      P^(Owner*(Y^(quantified(Quantifier, Number, owned(Noun, Y))*P)))).
means(whole(Phrase), Meaning) :-
    (   Phrase = determined(Definite, pl, Noun), whole_of(Definite, Whole)
    ->  Meaning = determined(Whole, pl, Noun)
    ;   Phrase = pronoun(_)
    ->  Meaning = P^island(Phrase*P)
    ;   Meaning = Phrase
    ).
means(possessed(Owner, Number, Noun), determined(owned_by(Owner, the), Number, Noun)).
means(aside(Phrase, Relative), P^(Phrase*(X^and(Relative*X, P*X)))).
means(asked(Sort), P^asking(which, Sort, P)).
means(roughly(Phrase), P^modal(roughly, Phrase*P)).
means(only(Phrase), P^(quantified(all, sg, P)*among(Phrase))).
means(outnumbering(Relation, First, Second),
      P^counts(Relation, X^and(First*X, P*X), Y^and(Second*Y, P*Y))).

% Predicates

means(simple(Word), K^X^(K*atom(Word, [X]))).
means(related(Word, Object), K^X^(Object*(Y^(K*atom(Word, [X, Y]))))).
means(related(Word, Object, Count), K^X^(Object*(Y^(K*atom(Word, [X, Y, constant(Count)]))))).
means(between(First, Second), K^X^(First*(Y^(Second*(Z^(K*atom(between, [X, Y, Z]))))))).
means(transitive(Verb, Object), related(Verb, Object)).
means(sharing(Connective, First, Second, Object),
      K^X^(Object*(Y^joined(Connective, K*atom(First, [X, Y]), K*atom(Second, [X, Y]))))).
means(ditransitive(Verb, Receiver, Thing),
      K^X^(Receiver*(Z^(Thing*(Y^(K*atom(Verb, [X, Y, Z]))))))).
means(dative(Verb, Thing, Receiver), K^X^(Thing*(Y^(Receiver*(Z^(K*atom(Verb, [X, Y, Z]))))))).
means(attitude(Verb, Content), K^X^(K*atom(Verb, [X, embedded(Content)]))).
means(addressing(Verb, Hearer, Content),
      K^X^(Hearer*(Y^(K*atom(Verb, [X, Y, embedded(Content)]))))).
means(quoting(Verb, Said), K^speaker^(K*atom(Verb, [speaker, embedded(Said)]))).
means(quoting(Verb, Hearer, Said),
      K^X^(Hearer*(Y^((speaker^(K*atom(Verb, [X, Y, embedded(Said)])))*X)))).
means(controlling(Verb, Action), K^X^(K*atom(Verb, [X, embedded(property(Action)*X)]))).
means(pledging(Verb, Hearer, Action),
      K^X^(addressing(Verb, Hearer, property(Action)*X)*K*X)).
means(undergoing(Adjective, Action),
      K^X^(K*atom(Adjective, [embedded(applied(done_to(Action), X))]))).
means(embedding(Verb, Action), K^X^(K*atom(Verb, [embedded(property(Action)*X)]))).
means(directing(Verb, Object, Action),
      K^X^(Object*(Y^(K*atom(Verb, [X, Y, embedded(property(Action)*Y)]))))).
means(passive(Predicate, Agent), K^passive_subject^(Agent*(Undergone*K))) :-
    undergone(Predicate, Undergone).
means(being(Phrase), K^X^identified(X, Phrase, K)).
means(present, K^X^(K*there(X))).
means(compared(Direction, Scale, Rival),
      K^X^(Rival*(Y^(K*atom(Direction, [constant(Scale), X, Y]))))).
means(measuring(Scale, Amount), K^X^(Amount*(Y^(K*atom(degree, [constant(Scale), X, Y]))))).
means(extreme_predicate(Direction, Scale), K^X^(K*extreme(Direction, Scale, X, true))).
means(intensified(Degree, Adverb), modified(simple(Adverb), simple(Degree))).
means(outcounting(Relation, Verb, Noun, Rival, Other),
      K^X^(Rival*(Z^counts(Relation, Y^and(Noun*Y, K*atom(Verb, [X, Y])),
                                     W^and(Noun*W, K*atom(Other, [Z, W])))))).

% A modifier is a predicate of the event, which the verb's atom names.

means(modifying(Modifier, K), F^(Modifier*(G^(K*attached(F, G)))*event(F))).
means(modified(Predicate, Modifier), K^(Predicate*modifying(Modifier, K))).
means(adjoined(Predicate, Adjuncts), Adjuncts*Predicate).
means(by(Modifier), P^modified(P, Modifier)).
means(unchanged, P^P).
means(then(First, Others), P^(Others*(First*P))).
means(acting(Relation, Action),
      P^K^X^(modified(P, related(Relation, proposition(property(Action)*X)))*K*X)).
means(acted_on(Relation, Action),
      P^K^X^(modified(P, related(Relation, proposition(applied(done_to(Action), X))))*K*X)).

% Tense, modals and negation

means(tensed(Tense, Predicate), K^(Predicate*(F^(K*tense(Tense, F))))).
means(untensed(Predicate), K^(Predicate*(F^(K*tenseless(F))))).
means(operated(Operator, Predicate), K^X^modal(Operator, Predicate*K*X)).
means(distributed(Predicate), K^X^each(Predicate*K*X)).
means(auxiliary(Auxiliary, Polarity, Predicate),
      K^X^(under(Auxiliary, Polarity, L^(Predicate*L*X))*K)).
means(under(tense(Tense), Polarity, Clause), signed(Polarity, tensed(Tense, Clause))).
means(under(perfect(Tense), Polarity, Clause),
      signed(Polarity, tensed(Tense, tensed(perfect, Clause)))).
means(under(modal(Modal), Polarity, Clause), Meaning) :-
    modal_meaning(Modal, Polarity, Clause, Meaning).
means(signed(positive, Meaning), Meaning).
means(signed(negative, Meaning), not(Meaning)).

% Clauses

means(opening(Opening, Sentence), Meaning) :-
    (   Opening == article, defining(Sentence, General)
    ->  Meaning = General
    ;   Meaning = Sentence
    ).
means(as_rule(opening(Opening, Sentence)), Meaning) :-
    (   Opening == article, lawlike(Sentence, General)
    ->  Meaning = General
    ;   Meaning = opening(Opening, Sentence)
    ).
means(clause(Subject, Predicate), Meaning) :- reciprocal(Subject, Predicate, Meaning).
means(clause(Subject, Predicate), K^subject(Subject*(Predicate*K))).
means(unshared(Subject, Predicate), topic(quantified(no, sg, Noun), clause(Subject, Gapped))) :-
    in_common(Predicate, Noun, Gapped).
means(existing(Thing, Predicate), K^(Thing*(Predicate*K))).
means(topic(Phrase, Clause), K^(Phrase*(gap^(Clause*K)))).
means(completed(Clause, Predicate), K^((gap^(Clause*K))*Predicate)).
means(modified_clause(Clause, Modifier), modified(Clause, Modifier)).
means(statement(Clause), Clause*(F^F)).
means(subordinated(if, Condition, Main), implies(Condition, Main)).
means(subordinated(unless, Condition, Main), implies(not(Condition), Main)).
means(subordinated(Relation, Condition, Main), linked(Relation, first, Condition, Main)).
means(followed_by(if, Main, Condition), provided(Main, Condition)).
means(followed_by(unless, Main, Condition), provided(Main, not(Condition))).
means(followed_by(Relation, Main, Condition), linked(Relation, last, Condition, Main)).
means(asking(Kind, Sort, Property), wh(Kind, X^and(Sort*X, Property*X))).
means(explained(Clause), X^atom(why, [embedded(statement(Clause)), X])).
means(exclusive(Choice), and(Choice, not_both(Choice))).
means(joined(and, First, Second), and(First, Second)).
means(joined(or, First, Second), or(First, Second)).
means(joined(nor, First, Second), and(not(First), not(Second))).

% Unlike "the dogs", "all the dogs" stays inside a negation.

whole_of(simply(Quantifier), simply(whole(Quantifier))) :- functor(Quantifier, the, _).
whole_of(owned_by(Owner, Quantifier), owned_by(Owner, whole(Quantifier))).

% In "Tom was hurt while skiing", it is Tom who skis, and not whoever hurt him.

undergone(adjoined(Core, Adjuncts), adjoined(Core1, Adjuncts1)) :-
    !,
    maplist(undergone, [Core, Adjuncts], [Core1, Adjuncts1]).
undergone(then(First, Others), then(First1, Others1)) :-
    !,
    maplist(undergone, [First, Others], [First1, Others1]).
undergone(acting(Relation, Action),
          by(related(Relation, proposition(property(Action)*passive_subject)))) :-
    (   memberchk(Relation, [in_order_to, by, without, before, instead_of])
    ->  once(sub_formula(passive(_, _), Action))
    ;   true
    ),
    !.
undergone(Phrase, Phrase).

% "Tom and Ann are friends", "are married", "met": each of, or to, the other.

reciprocal(joined(and, A, B), Predicate, and(clause(A, ToB), clause(B, ToA))) :-
    maplist(individual, [A, B]),
    toward(Predicate, B, ToB),
    toward(Predicate, A, ToA).

individual(name(_)).
individual(pronoun(Lemma)) :- memberchk(Lemma, [i, he, she]).
individual(determined(simply(the), sg, _)).
individual(determined(owned_by(_, the), sg, _)).

toward(auxiliary(Auxiliary, Polarity, Phrase), Other, auxiliary(Auxiliary, Polarity, Directed)) :-
    toward(Phrase, Other, Directed).
toward(tensed(Tense, Phrase), Other, tensed(Tense, Directed)) :-
    toward(Phrase, Other, Directed).
toward(controlling(get, State), Other, controlling(get, Directed)) :-
    toward(State, Other, Directed).
toward(adjoined(Phrase, Adjuncts), Other, adjoined(Directed, Adjuncts)) :-
    \+ ( sub_formula(related(Word, _), Adjuncts), memberchk(Word, [to, with]) ),
    toward(Phrase, Other, Directed).
toward(being(quantified(bare, pl, noun(Noun))), Other, being(quantified(exists, sg, Role))) :-
    is_a(Noun, mutual),
    Role = restricted(noun(Noun), property(related(of, Other))).
toward(simple(Word), Other, modified(simple(Word), related(to, Other))) :- is_a(Word, paired).
toward(simple(Verb), Other, transitive(Verb, Other)) :- is_a(Verb, meeting).

% in_common(+Phrase, -Noun, -Gapped): Gapped has a trace for "the same Noun", or for what is shared.

in_common(determined(simply(the), _, described(simple(same), Noun)), Noun, trace) :- !.
in_common(transitive(share, determined(simply(exists), sg, Noun)), Noun,
          transitive(share, trace)) :-
    !.
in_common(Phrase, Noun, Gapped) :-
    compound(Phrase),
    Phrase =.. [Name|Parts],
    select(Part, Parts, GappedPart, GappedParts),
    in_common(Part, Noun, GappedPart),
    !,
    Gapped =.. [Name|GappedParts].

% "A whale is a mammal" is about every whale.

defining(whether(Statement), whether(General)) :- defining(Statement, General).
defining(statement(clause(determined(simply(exists), sg, Noun), Predicate)),
         statement(clause(quantified(all, sg, Noun), Predicate))) :-
    Predicate = auxiliary(tense(present), _, being(determined(simply(exists), sg, _))).

% Among rules, so are "A member must pay", "A dog that barks is awake" and "A cow eats grass".

lawlike(whether(Statement), whether(General)) :- lawlike(Statement, General).
lawlike(statement(clause(determined(simply(exists), sg, Noun), Predicate)),
        statement(clause(quantified(all, sg, Noun), Predicate))) :-
    (   Predicate = auxiliary(modal(future), _, _)
    ->  Noun = restricted(_, island(_)), \+ ( sub_formula(Part, Noun), dated(Part) )
    ;   Predicate = auxiliary(modal(Modal), _, _)
    ->  memberchk(Modal, [can, must, may, should])
    ;   \+ ( sub_formula(Part, Noun-Predicate), dated(Part) ),
        (   Noun = restricted(_, island(_))
        ->  true
        ;   Noun = noun(Kind), \+ ( member(Class, [male, female]), is_a(Kind, Class) ),
            typical(Kind, Predicate)
        )
    ).

% What is said of a kind: its parts, or a habit that involves nothing in particular.

typical(Kind, Predicate) :-
    (   sub_formula(transitive(Verb, Parts), Predicate), memberchk(Verb, [have, own])
    ->  Verb == have, \+ is_a(Kind, person),
        ( Parts = quantified(bare, _, _) ; Parts = determined(simply(_), pl, _) )
    ;   Predicate \= auxiliary(_, _, related(_, _)),
        once(sub_formula(quantified(bare, _, _), Predicate)),
        \+ ( member(Part, [name(_), pronoun(_), determined(_, _, _)]),
             sub_formula(Part, Predicate)
           )
    ).

dated(tensed(Tense, _)) :- Tense \== present.
dated(tense(past)).
dated(perfect(_)).

% "cannot" denies the possibility, and "must not" forbids.

modal_meaning(future, Polarity, Clause, signed(Polarity, tensed(future, Clause))) :- !.
modal_meaning(Modal, Polarity, Clause, K^signed(Polarity, modal(Modal, Clause*K))) :-
    memberchk(Modal, [can, could]),
    !.
modal_meaning(Modal, Polarity, Clause, K^modal(Modal, signed(Polarity, Clause*K))).
