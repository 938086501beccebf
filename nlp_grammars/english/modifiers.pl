% Adjective, prepositional and adverbial phrases. Each means a predicate.

% An adjective phrase is `plain`, `extended` by words after its adjective, or `clausal` if those
% have a verb.

:- packed(ap//3, 'an adjective').

ap(Gap, Weight, Phrase) -->
    simple_ap(Gap, Weight, Phrase).
ap(none, plain, Phrase) -->
    coordinated(conjunct_ap, last_ap, _, Phrase).

conjunct_ap(Phrase) --> simple_ap(none, _, Phrase).

last_ap(Phrase) --> ap(none, _, Phrase).
last_ap(not(Phrase)) --> [not], ap(none, _, Phrase).

simple_ap(none, plain, Phrase) -->
    adjective(Phrase).
simple_ap(Gap, extended, modified(Phrase, Complement)) -->
    adjective(Phrase),
    \+ \+ [of],
    pp(Gap, _, Complement),
    cost(3).
simple_ap(Gap, clausal, Phrase) -->
    entry(adjective(Adjective, positive)),
    infinitive(Gap, Action),
    (   { is_a(Adjective, raising) }
    ->  { Phrase = embedding(Adjective, Action) }, cost(-3)
    ;   { Phrase = controlling(Adjective, Action) }
    ).
simple_ap(none, clausal, undergoing(Adjective, Action)) -->
    entry(adjective(Adjective, positive)),
    { is_a(Adjective, tough) },
    infinitive(np, Action),
    cost(-1).
simple_ap(none, clausal, attitude(Adjective, Content)) -->
    entry(adjective(Adjective, positive)),
    (   ( [that] | { is_a(Adjective, aware) } ),
        clause(none, _, Clause),
        { Content = statement(Clause) }
    ;   { memberchk(Adjective, [sure, certain, unsure]) },
        embedded_question(Content)
    ).
simple_ap(none, clausal, Phrase) -->
    [used, to],
    (   vp(none, ing, Action), { Phrase = controlling(accustomed_to, Action) }
    ;   \+ entry(verb(_, _, base)), object(none, Thing), { Phrase = related(accustomed_to, Thing) }
    ),
    cost(-2).
% "too small to reach it", "light enough to carry"
simple_ap(none, clausal, adjoined(simple(Adjective), Result)) -->
    (   [too], entry(adjective(Adjective, positive)), { Degree = too }
    ;   entry(adjective(Adjective, positive)), [enough], { Degree = enough }
    ),
    (   infinitive(none, Action), { Result = acting(Degree, Action) }
    ;   infinitive(np, Action), { Result = acted_on(Degree, Action) },
        ( { is_a(Adjective, tough) ; is_a(Adjective, hindering) } -> cost(-1) ; cost(2) )
    ;   \+ \+ [for], extraposed(Event), { Result = by(related(Degree, proposition(Event))) }
    ),
    cost(-3).
simple_ap(none, extended, Phrase) -->
    limit(Adjective, Amount, Phrase),
    measure(Amount),
    entry(adjective(Adjective, positive)),
    cost(-3).
simple_ap(none, extended, measuring(Adjective, name(Amount))) -->
    measure(Amount),
    entry(adjective(Adjective, positive)),
    cost(-1).
simple_ap(none, extended, Phrase) -->
    comparison(adjective, Phrase).
simple_ap(none, extended, compared(Direction, great, Rival)) -->
    degree_word(comparative, Direction),
    standard(than, Rival),
    rarely.
simple_ap(none, plain, extreme_predicate(Direction, Scale)) -->
    superlative(Direction, Scale),
    cost(3).

adjective(simple(Adjective)) -->
    entry(adjective(Adjective, positive)),
    { \+ memberchk(Adjective, [very, so, much]) }.
adjective(compared(Direction, Adjective, unspoken)) -->
    graded(comparative, Direction, Adjective),
    cost(1).
adjective(Phrase) -->
    repetition,
    adjective(Phrase).
adjective(modified(simple(Adjective), simple(enough))) -->
    entry(adjective(Adjective, positive)),
    [enough].
adjective(modified(Phrase, simple(Degree))) -->
    degree_adverb(Degree),
    adjective(Phrase).

% "harder and harder", "more and more tired", "again and again"
repetition --> [Word, and], here([Word|_]), cost(-2).

degree_adverb(Word) --> listed(intensifier, Word), cost(-1).
degree_adverb(Adverb) -->
    entry(adverb(Adverb, positive)),
    { sub_atom(Adverb, _, _, 0, ly), \+ is_a(Adverb, intensifier), \+ is_a(Adverb, doubting) },
    cost(2).

:- packed(attributive//2, inner).

attributive(plain, Phrase) -->
    \+ [only],
    \+ ( entry(adjective(Adjective, _)), { is_a(Adjective, privative) } ),
    adjective(Phrase).
attributive(plain, joined(Connective, First, Second)) -->
    adjective(First),
    conjunction(Connective),
    attributive(_, Second).
attributive(plain, simple(Verb)) -->
    entry(verb(_, Verb, ing)),
    cost(4).
attributive(plain, passive(transitive(Verb, patient), unspoken)) -->
    entry(verb(Lemma, Verb, en)),
    { \+ is_a(Lemma, intransitive) },
    cost(4).

% "taller than Bill", "much less often than Bill does", "as fast as Bill", "two years older than"

comparison(Kind, Phrase) -->
    (   { Phrase = Compared }
    ;   listed(intensifier, Degree), { Phrase = modified(Compared, simple(Degree)) }
    ;   measure(Amount), { Phrase = modified(Compared, related(by, name(Amount))) }
    ),
    comparative(Kind, Direction, Sense),
    standard(than, Rival),
    { Compared = compared(Direction, Sense, Rival) }.
comparison(Kind, compared(as, Sense, Rival)) -->
    ( [] | [at, least] ),
    [as],
    { Entry =.. [Kind, Sense, positive] },
    entry(Entry),
    standard(as, Rival).

comparative(adjective, Direction, Sense) --> graded(comparative, Direction, Sense).
comparative(adverb, more, Sense) --> entry(adverb(Sense, comparative)).
comparative(adverb, Direction, Sense) -->
    degree_word(comparative, Direction),
    entry(adverb(Sense, positive)).

standard(Word, generic(Rival)) -->
    [Word],
    np(none, _, Rival),
    ( [] | stranded_auxiliary ).
standard(Word, quantified(the, sg, filling(Clause))) -->
    [Word],
    clause(np, plain, Clause),
    cost(4).
standard(Word, quantified(the, sg, property(Phrase))) -->
    [Word],
    passive(none, _, Phrase),
    cost(3).
standard(Word, name(Norm)) -->
    [Word, Norm],
    { memberchk(Norm, [usual, ever, before, normal, possible, necessary, yesterday]) }.

stranded_auxiliary --> [Word], { once(( be(Word, fin(_), _) ; do(Word, _, _) ; modal(Word, _) )) }.

% A prepositional phrase's features are p(Preposition, Class of its object).

:- packed(pp//3, 'a preposition').

pp(Gap, Features, Phrase) -->
    simple_pp(Gap, Features, Phrase).
pp(none, Features, Phrase) -->
    \+ \+ ( opener(_), prepositional_word(_) ),
    coordinated(conjunct_pp(Features), last_pp, _, Phrase).

conjunct_pp(Features, Phrase) --> simple_pp(none, Features, Phrase).

last_pp(Phrase) --> pp(none, _, Phrase).

simple_pp(Gap, p(Preposition, Class), related(Preposition, Object)) -->
    prepositional_word(Preposition),
    object(Gap, Noun, Object),
    { memberchk(Noun, [time, extreme]) -> Class = Noun ; Class = thing }.
simple_pp(none, p(Preposition, action), related(Preposition, proposition(by_someone(Action)))) -->
    prepositional_word(Preposition),
    { \+ acting_preposition(Preposition) },
    vp(none, ing, Action),
    cost(3).
simple_pp(none, p(between, thing), between(First, Second)) -->
    [between],
    conjunct_np(First),
    [and],
    conjunct_np(Second),
    cost(-2).
simple_pp(none, p(Preposition, thing), related(Preposition, name(Place))) -->
    [Preposition, Place],
    { memberchk(Place, [here, there]), memberchk(Preposition, [around, from, near]) },
    cost(-1).
simple_pp(none, p(on, time), simple(on_time)) --> [on, time], cost(-2).

prepositional_word(Word) --> [Word], { preposition(Word, _, _) }.
prepositional_word(Preposition) --> compound_preposition(Preposition), cost(-2).
prepositional_word(Preposition) -->
    [from, Place],
    { memberchk(Place, [above, behind, below, inside, outside, under, within]),
      atom_concat(from_, Place, Preposition)
    }.

% After these, the subject does the action: "left without paying".
acting_preposition(Word) :- memberchk(Word, [without, before, after, by, while, when, instead_of]).

% Adjuncts follow a verb and its objects. They mean a function from predicates to predicates,
% and their feature is that of the first: p(Preposition, Class), `clause` or `other`.

:- packed(adjuncts//3, inner).

adjuncts(Gap, Kind, Adjunct) -->
    adjunct(Gap, Kind, Adjunct).
adjuncts(Gap, Kind, then(First, Others)) -->
    { either_has(Gap, Gap1, Gap2) },
    adjunct(Gap1, Kind, First),
    adjuncts(Gap2, Next, Others),
    {   ( Kind == clause ; Kind = p(_, action) )
    ->  Cost = 3
    ;   Next = p(_, extreme)
    ->  Cost = 2
    ;   Cost = 0
    },
    cost(Cost).

adjunct(Gap, p(Preposition, Class), by(Phrase)) -->
    pp(Gap, p(Preposition, Class), Phrase),
    { preposition(Preposition, _, Cost) -> true ; Cost = 1 },
    cost(Cost).
adjunct(none, other, by(Phrase)) -->
    adverbial(_, Phrase).
adjunct(none, clause, acting(in_order_to, Action)) -->
    ( [to], cost(3) | [in, order, to] ),
    vp(none, base, Action).
adjunct(none, clause, acting(Preposition, Action)) -->
    ( [Preposition] | compound_preposition(Preposition) ),
    { acting_preposition(Preposition) },
    vp(none, ing, Action).
% "bake until golden", "if necessary", "when finished"
adjunct(none, clause, acting(Relation, State)) -->
    [Relation],
    { memberchk(Relation, [until, when, while, once, if, unless]) },
    ( ap(none, _, State) | passive(none, _, State), cost(1) ),
    cost(4).
adjunct(none, clause, Adjunct) -->
    [','],
    (   participial(Adjunct)
    ;   adjunct(none, _, Adjunct), cost(5)
    ).
adjunct(none, other, by(simple(Direction))) -->
    listed(direction, Direction),
    cost(-1).
% "cost ten pounds each": plurals distribute anyway.
adjunct(none, other, unchanged) --> ( [each] | [apiece] ), \+ \+ final_mark(_), cost(3).
% "serve hot", "did it herself"
adjunct(none, other, Adjunct) -->
    rarely,
    (   ( adjective(State) | \+ be_word, vp(none, ing, State) ), { Adjunct = acting(while, State) }
    ;   [Word], { reflexive(Word, _), Adjunct = by(simple(personally)) }
    ).

participial(acting(while, Action)) -->
    ( vp(none, ing, Action) | passive(none, _, Action), cost(2) ),
    cost(3).

:- packed(adverbial//2, 'an adverb').

adverbial(plain, Phrase) -->
    adverb(Phrase).
adverbial(plain, joined(Connective, First, Second)) -->
    adverb(First),
    conjunction(Connective),
    adverbial(plain, Second).
adverbial(extended, Phrase) -->
    comparison(adverb, Phrase).
adverbial(time, related(during, Time)) -->
    \+ \+ ( [Word], { memberchk(Word, [every, each, this, that, all, most, some]) } ),
    simple_np(none, np(_, _, time), Time).
adverbial(time, related(during, quantified(Quantifier, sg, Time))) -->
    (   [one], { Quantifier = exists }
    ;   [the], \+ \+ ( [next] | [following] | [same] | [whole] ), { Quantifier = the }
    ),
    head_noun(n(sg, time), Time).
adverbial(time, related(during, quantified(the, sg, compound(Day, noun(Part))))) -->
    [Day],
    { memberchk(Day, [yesterday, tomorrow]) },
    noun(n(sg, time), Part),
    cost(-1).
adverbial(time, related(on, name(Day))) -->
    entry(name(Day)),
    { is_a(Day, time), sub_atom(Day, _, _, 0, day) },
    cost(1).
adverbial(time, related(during, quantified(the, sg, described(simple(Which), noun(Time))))) -->
    [Which],
    { memberchk(Which, [last, next]) },
    ( entry(noun(_, Time, sg)) -> [] ; entry(name(Time)) ),
    { is_a(Time, time) },
    cost(-1).
adverbial(time, related(Side, Time)) -->
    here(Words),
    { member(Side, [ago, later, earlier]), memberchk(Side, Words) },
    simple_np(none, np(_, _, time), Time),
    [Side].
adverbial(time, related(every, name(Period))) -->
    [every],
    measure(Period).
adverbial(time, related(times, name(Count))) -->
    numeral(Count),
    [times],
    cost(-2).
adverbial(time, related(per, name(Period), Often)) -->
    ( [once], { Often = 1 } | [twice], { Often = 2 } | numeral(Often), [times] ),
    [a],
    entry(noun(_, Period, sg)),
    { is_a(Period, time) },
    cost(-2).
adverbial(place, simple(there)) --> [there], cost(2).
adverbial(place, related(where, quantified(Quantifier, sg, Nominal))) -->
    indefinite_pronoun(Quantifier, place),
    indefinite_nominal(place, Nominal).
adverbial(plain, simple(a_lot)) --> [a, lot], cost(-1).
adverbial(plain, simple(alone)) --> optional(all), [by, Word], { reflexive(Word, _) }, cost(-2).
adverbial(plain, simple(Adverb)) -->
    [First],
    { set_phrase(First, Others), atomic_list_concat([First|Others], '_', Adverb) },
    exactly(Others),
    cost(-2).
% "waited ten minutes", "rose 3 percent", "came an hour late"
adverbial(extended, Phrase) -->
    measure(Amount),
    (   { Amount = amount(_, Unit), ( is_a(Unit, time) -> Extent = for ; Extent = by ) },
        { Phrase = related(Extent, name(Amount)) },
        cost(4)
    ;   [Word], { memberchk(Word, [late, early, away, apart]) },
        { Phrase = modified(simple(Word), related(by, name(Amount))) }
    ).

exactly(Expected, Words, Rest) :- append(Expected, Rest, Words).

adverb(simple(Adverb)) -->
    (   listed(adverbial, Adverb)
    ->  []
    ;   entry(adverb(Adverb, positive)),
        { \+ is_a(Adverb, doubting), \+ memberchk(Adverb, [very, quite, so, rather]) }
    ).
adverb(compared(Direction, Adverb, unspoken)) -->
    comparative(adverb, Direction, Adverb),
    cost(1).
adverb(Phrase) -->
    repetition,
    adverb(Phrase).
adverb(compared(Direction, much, unspoken)) -->
    degree_word(comparative, Direction),
    \+ entry(adjective(_, _)),
    \+ [than],
    cost(5).
adverb(intensified(Degree, Adverb)) -->
    listed(intensifier, Degree),
    adverb(simple(Adverb)),
    cost(-1).
