% Nominals: a noun with what comes before and after it, short of the determiner.
% Their features are n(Number, Class), and they mean a property.

:- packed(nominal//3, 'a noun').

nominal(none, Features, Nominal) -->
    head_noun(Features, Nominal).
nominal(Gap, Features, restricted(Nominal, Modifiers)) -->
    head_noun(Features, Nominal),
    { Features = n(Number, _) },
    noun_modifiers(Gap, Number, _, Modifiers).
nominal(Gap, n(Number, thing), restricted(Noun, island(purpose(by_someone(Action))))) -->
    head_noun(n(Number, abstract), Noun),
    infinitive(Gap, Action).
nominal(none, n(Number, thing), restricted(Noun, containing(Content))) -->
    head_noun(n(Number, abstract), Noun),
    (   \+ \+ [that], that_clause(none, Content)
    ;   \+ ( [if] | [who] | [which] | [when] ), embedded_question(Content)
    ),
    cost(2).
% "the first woman to win" is one who wins.
nominal(none, n(Number, thing), restricted(Noun, island(property(Action)))) -->
    \+ \+ ( [Word], { ordinal(Word, _) ; memberchk(Word, [last, next]) } ),
    head_noun(n(Number, _), Noun),
    infinitive(none, Action).
nominal(Gap, n(Number, extreme), extreme(Direction, Scale, Nominal)) -->
    superlative(Direction, Scale),
    nominal(Gap, n(Number, _), Nominal).
nominal(none, n(Number, extreme), extreme(Direction, Scale, Among)) -->
    superlative(Direction, Scale),
    comparison_class(Among),
    ( { Number = sg } | { Number = pl }, cost(1) ).
nominal(Gap, n(sg, extreme), unique(Nominal)) -->
    [only],
    nominal(Gap, n(sg, _), Nominal).
nominal(none, Features, outdoing(Direction, Adjective, Nominal, Rival)) -->
    graded(comparative, Direction, Adjective),
    head_noun(Features, Nominal),
    standard(than, Rival).
nominal(none, n(Number, Class), joined(or, First, Second)) -->
    head_noun(n(Number, _), First),
    [or],
    nominal(none, n(Number, Class), Second).
% In "every man or woman who sings", the man sings too.
nominal(none, n(Number, Class), restricted(joined(or, First, Second), island(Relative))) -->
    head_noun(n(Number, _), First),
    [or],
    head_noun(n(Number, Class), Second),
    \+ \+ relative_pronoun(_),
    relative_clause(Verb, Relative),
    { agrees(Number, Verb) },
    cost(-1).

superlative(Direction, Adjective) -->
    graded(superlative, Direction, Adjective).
superlative(Direction, nth(Rank, Adjective)) -->
    [Word],
    { ordinal(Word, Rank) },
    graded(superlative, Direction, Adjective),
    cost(-1).

% "the largest", "the largest in Texas", "the largest of the states"
comparison_class(anything) --> cost(4).
comparison_class(restricted(anything, Modifiers)) -->
    \+ [of],
    noun_modifiers(none, sg, _, Modifiers),
    cost(3).
comparison_class(among(Whole)) --> [of], object(none, Whole).

:- packed(head_noun//2, inner).

head_noun(Features, Noun) -->
    compound_noun(Features, Noun).
head_noun(n(sg, countable), anything) --> [one], cost(3).
head_noun(n(pl, countable), anything) --> [ones], cost(-1).
head_noun(Features, described(Adjective, Noun)) -->
    attributive(_, Adjective),
    optional(','),
    head_noun(Features, Noun).
head_noun(Features, purported(Adjective, Noun)) -->
    entry(adjective(Adjective, positive)),
    { is_a(Adjective, privative) },
    head_noun(Features, Noun).

:- packed(compound_noun//2, inner).

compound_noun(Features, noun(Sense)) -->
    noun(Features, Sense).
% After "kind of", even a countable noun needs no determiner.
compound_noun(Features, restricted(noun(Sort), property(related(of, Kind)))) -->
    noun(Features, Sort),
    { is_a(Sort, sortal) },
    [of],
    head_noun(n(sg, countable), Noun),
    { Kind = quantified(bare, sg, Noun) }.
compound_noun(Features, restricted(noun(Noun), property(Complement))) -->
    noun(Features, Noun),
    here([Preposition|_]),
    { is_a(Noun, before(Preposition)) },
    pp(none, p(_, Class), Complement),
    { Class \== time },
    cost(-1).
compound_noun(Features, compound(Modifier, Noun)) -->
    \+ ( entry(name(_)), modal_word ),
    compound_modifier(Modifier),
    compound_noun(Features, Noun).

compound_modifier(Sense) --> entry(noun(_, Sense, sg)), cost(3).
compound_modifier(Sense) --> entry(noun(_, Sense, pl)), cost(8).
compound_modifier(Name) --> entry(name(Name)), cost(4).

modal_word --> [Word], { modal(Word, _) }.

% What follows a noun. Of two nouns that could take a modifier, the nearer is preferred.

:- packed(noun_modifiers//4, inner).

noun_modifiers(Gap, Number, some, Modifier) -->
    noun_modifier(Gap, Number, Modifier).
noun_modifiers(none, Number, some, joined(and, First, Others)) -->
    noun_modifier(none, Number, First),
    noun_modifiers(none, Number, _, Others),
    cost(1).

noun_modifier(Gap, _, property(Phrase)) -->
    pp(Gap, p(Preposition, Class), Phrase),
    { noun_attachment(Preposition, Class, Gap, Cost) },
    cost(Cost).
noun_modifier(none, _, island(not(property(Phrase)))) -->
    [not],
    pp(none, _, Phrase),
    rarely.
noun_modifier(none, Number, island(Relative)) -->
    here(At),
    relative_clause(Verb, Relative),
    subject_agrees(Number, Verb, At).
noun_modifier(none, _, island(property(Phrase))) -->
    reduced_relative(Phrase).
noun_modifier(none, _, not(among(Excluded))) -->
    [except], optional(for),
    object(none, Excluded).
noun_modifier(none, _, property(simple(Place))) -->
    ( listed(locative, Place) | [next, door], { Place = next_door } ),
    rarely.
noun_modifier(none, sg, identical(Name)) -->
    entry(name(Name)),
    cost(5).
noun_modifier(none, _, island(purpose(Action))) -->
    [to],
    (   vp(none, base, Phrase), { Action = by_someone(Phrase) }, cost(4)
    ;   vp(np, base, Phrase), { Action = done_to(Phrase) }, cost(3)
    ).

noun_attachment(of, _, none, 0) :- !.
noun_attachment(of, _, _, 1) :- !.
noun_attachment(with, extreme, none, 0) :- !.
noun_attachment(_, time, none, 5) :- !.
noun_attachment(Preposition, _, Gap, Cost) :-
    (   preposition(Preposition, Usual, _)
    ->  true
    ;   Usual = 2
    ),
    (   Gap == none
    ->  Cost = Usual
    ;   Cost is Usual + 4
    ).

reduced_relative(Phrase) --> \+ be_word, vp(none, ing, Phrase), cost(4).
reduced_relative(Phrase) --> passive(none, extended, Phrase), cost(4).
reduced_relative(Phrase) --> ap(none, Weight, Phrase), { Weight \== plain }, cost(3).
reduced_relative(modified(Phrase, Adjunct)) -->
    entry(adjective(Adjective, positive)),
    pp(none, _, Adjunct),
    { Phrase = simple(Adjective) },
    cost(7).

be_word --> [Word], { be(Word, _, _) }.

% A relative clause's feature is the agreement that it asks of its noun.

:- packed(relative_clause//2, inner).

relative_clause(Verb, Relative) -->
    simple_relative(Verb, Relative).
relative_clause(Verb, joined(Connective, First, Second)) -->
    \+ \+ relative_pronoun(_),
    simple_relative(Verb, First),
    conjunction(Connective),
    \+ \+ relative_pronoun(_),
    relative_clause(_, Second).

simple_relative(Verb, property(Phrase)) -->
    relative_pronoun(subject),
    vp(none, fin(Verb), Phrase).
simple_relative(any, filling(Clause)) -->
    (   relative_pronoun(object)
    ;   cost(4)
    ),
    clause(np, _, Clause).
simple_relative(any, filling(joined(Connective, First, Second))) -->
    relative_pronoun(object),
    clause(np, _, First),
    conjunction(Connective),
    rarely,
    clause(np, _, Second).
simple_relative(any, filling(Clause)) -->
    [to], ( [which] | [whom] ),
    clause(recipient, _, Clause).
simple_relative(any, filling(modified_clause(Clause, related(Relation, trace)))) -->
    (   [Relation], { preposition(Relation, _, _) }, ( [which] | [whom] )
    ;   [where], { Relation = where }
    ;   [when], { Relation = when }, cost(5)
    ),
    clause(none, _, Clause).
simple_relative(any, filling(clause(possessed(trace, Number, Nominal), Phrase))) -->
    [whose],
    nominal(none, n(Number, _), Nominal),
    finite_vp(none, Number, Phrase).
simple_relative(any, filling(topic(possessed(trace, Number, Nominal), Clause))) -->
    [whose],
    head_noun(n(Number, _), Nominal),
    clause(np, _, Clause).

relative_pronoun(_) --> [who] | [that] | [which].
relative_pronoun(object) --> [whom].
