% Adjective, prepositional and adverbial phrases. Each means a predicate.

% An adjective phrase is `plain`, or `extended` by words after its adjective.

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
simple_ap(Gap, extended, controlling(Adjective, Action)) -->
    entry(adjective(Adjective, positive)),
    [to],
    vp(Gap, base, Action).
simple_ap(none, extended, undergoing(Adjective, Action)) -->
    entry(adjective(Adjective, positive)),
    [to],
    vp(np, base, Action),
    { memberchk(Adjective, [easy, hard, difficult, impossible, fun, safe, tough, nice]) },
    cost(-1).
simple_ap(none, extended, attitude(Adjective, statement(Clause))) -->
    entry(adjective(Adjective, positive)),
    ( [that] | { memberchk(Adjective, [sure, glad, afraid, sorry, happy, certain]) } ),
    clause(none, _, Clause).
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
adjective(modified(simple(Adjective), simple(enough))) -->
    entry(adjective(Adjective, positive)),
    [enough].
adjective(modified(Phrase, simple(Degree))) -->
    degree_adverb(Degree),
    adjective(Phrase).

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
simple_pp(none, p(Preposition, thing), related(Preposition, proposition(by_someone(Action)))) -->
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
simple_pp(none, p(on, time), simple(on_time)) --> [on, time], cost(-2).

prepositional_word(Word) --> [Word], { preposition(Word, _, _) }.
prepositional_word(Preposition) --> compound_preposition(Preposition), cost(-2).

% After these, the subject does the action: "left without paying".
acting_preposition(Word) :- memberchk(Word, [without, before, after, by, while]).

% Adjuncts follow a verb and its objects. They mean a function from predicates to predicates,
% and their feature is that of the first: p(Preposition, Class), `clause` or `other`.

:- packed(adjuncts//3, inner).

adjuncts(Gap, Kind, Adjunct) -->
    adjunct(Gap, Kind, Adjunct).
adjuncts(Gap, Kind, then(First, Others)) -->
    { either_has(Gap, Gap1, Gap2) },
    adjunct(Gap1, Kind, First),
    adjuncts(Gap2, Next, Others),
    { Kind == clause -> Cost = 3 ; Next = p(_, extreme) -> Cost = 2 ; Cost = 0 },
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
    [Preposition],
    { acting_preposition(Preposition) },
    vp(none, ing, Action).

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
    \+ \+ ( [Word], { memberchk(Word, [every, each, this, that, all, most, some, one]) } ),
    simple_np(none, np(_, _, time), Time).
adverbial(time, related(during, quantified(the, sg, described(simple(Which), noun(Time))))) -->
    [Which],
    { memberchk(Which, [last, next]) },
    ( entry(noun(_, Time, sg)) -> [] ; entry(name(Time)) ),
    { is_a(Time, time) },
    cost(-1).
adverbial(time, related(ago, Time)) -->
    here(Words),
    { memberchk(ago, Words) },
    simple_np(none, np(_, _, time), Time),
    [ago].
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

adverb(simple(Adverb)) -->
    (   listed(adverbial, Adverb)
    ->  []
    ;   entry(adverb(Adverb, positive)),
        { \+ is_a(Adverb, doubting), \+ memberchk(Adverb, [very, quite, so, rather]) }
    ).
adverb(compared(Direction, Adverb, unspoken)) -->
    comparative(adverb, Direction, Adverb),
    cost(1).
adverb(intensified(Degree, Adverb)) -->
    listed(intensifier, Degree),
    adverb(simple(Adverb)),
    cost(-1).
