% Noun phrases. Their features are np(Agreement, Case, Class), and they mean a quantifier.

subject(Agreement, Phrase) -->
    here(At),
    np(none, np(Agreement, Case, _), Phrase),
    case_agrees(subject, Case, At).
subject(sg, proposition(by_someone(Phrase))) -->
    vp(none, ing, Phrase),
    cost(5).
subject(sg, proposition(Content)) -->
    rarely,
    \+ \+ ( [that] | [to] | [whether] | [how] | [why] | [where] ),
    extraposed(Content).
subject(sg, quantified(all, sg, noun(person))) -->
    [one],
    \+ \+ modal_word.

object(Gap, Phrase) -->
    object(Gap, _, Phrase).

object(Gap, Class, Phrase) -->
    here(At),
    np(Gap, np(_, Case, Class), Phrase),
    case_agrees(object, Case, At).

:- packed(np//3, 'a noun phrase').

np(np, np(any, any, thing), trace) --> [].
np(Gap, Features, Phrase) -->
    { Gap \== predicate },
    simple_np(Gap, Features, Phrase).
np(none, np(Agreement, Case, thing), Phrase) -->
    here([First|_]),
    coordinated(conjunct_np, last_np(First, np(Last, Case, _)), Connective, Phrase),
    { coordination_agreement(Connective, First, Last, Agreement) }.
np(none, Features, aside(Phrase, Relative)) -->
    here(Words),
    { memberchk(',', Words) },
    simple_np(none, Features, Phrase),
    [','],
    aside(Relative),
    ( [','] -> [] ; \+ \+ final_mark(_) ).

conjunct_np(Phrase) --> simple_np(none, _, Phrase).

% In "works at a school and studies at night", the "and" is likelier to join the verbs.
last_np(First, Features, Phrase) -->
    (   \+ \+ ( entry(verb(Lemma, _, s)), \+ final_mark(_), { joins_verbs(First, Lemma) } )
    ->  cost(4)
    ;   []
    ),
    np(none, Features, Phrase).
last_np(_, Features, not(Phrase)) --> [not], simple_np(none, Features, Phrase).

joins_verbs(First, _) :- determiner(First, _, _) ; possessive(First, _) ; pronoun(First, _, _, _).
joins_verbs(First, _) :- member(Entry, [name(_), number(_)]), word(First, _, Entry, 0).
joins_verbs(_, Lemma) :- is_a(Lemma, intransitive) ; is_a(Lemma, occupying).

coordination_agreement(and, First, sg, any) :- memberchk(First, [every, each, no]), !.
coordination_agreement(and, _, _, pl).
coordination_agreement(or, _, Last, Last).
coordination_agreement(nor, _, Last, Last).

aside(Relative) --> \+ \+ ( [who] | [which] | [whose] | [whom] ), relative_clause(_, Relative).
aside(property(Phrase)) -->
    \+ \+ ( [a] | [an] | definite_start ),
    nominal_predicate(none, Phrase),
    cost(4).
aside(property(Phrase)) --> reduced_relative(Phrase).
aside(property(Phrase)) -->
    \+ \+ ( [including] | [such, as] | [like] | [worth] ),
    pp(none, _, Phrase).
aside(property(Phrase)) --> \+ definite_start, nominal_predicate(none, Phrase), rarely.
aside(property(measuring(old, name(amount(Age, year))))) --> numeral(Age), { Age < 120 }, cost(4).

:- packed(simple_np//3, inner).

simple_np(none, np(Agreement, Case, thing), pronoun(Lemma)) -->
    [Word],
    { pronoun(Word, Agreement, Case, Lemma) }.
simple_np(none, np(any, object, thing), pronoun(self(Lemma))) -->
    [Word],
    { reflexive(Word, Lemma) }.
simple_np(none, np(Number, any, thing), possessed(pronoun(Owner), Number, anything)) -->
    [Word],
    { owned(Word, Owner), \+ possessive(Word, _) },
    ( { Number = sg }, cost(1) | { Number = pl }, cost(2) ).
simple_np(none, np(pl, object, thing), pronoun(each_other)) -->
    [each, other] | [one, another].
simple_np(none, np(Number, any, thing), name(Word)) -->
    [Word],
    { memberchk(Word-Number, [this-sg, that-sg, these-pl, those-pl]) },
    cost(4).
simple_np(none, np(sg, any, Class), name(Name)) -->
    ( [] | [the], cost(2) ),
    entry(name(Name)),
    { is_a(Name, time) -> Class = time ; Class = thing }.
simple_np(none, np(sg, any, thing), Phrase) -->
    entry(adjective(Adjective, positive)),
    entry(name(Name)),
    (   { is_a(Adjective, regional) }
    ->  { atomic_list_concat([Adjective, Name], '_', Region), Phrase = name(Region) }
    ;   { Phrase = aside(name(Name), property(simple(Adjective))) },
        rarely
    ).
simple_np(none, np(sg, any, thing), name(Label)) -->
    entry(noun(_, Noun, sg)),
    numeral(Number),
    { atomic_list_concat([Noun, Number], '_', Label) },
    (   \+ \+ ( entry(verb(Verb, _, s)), { is_a(Verb, specifying) }, \+ final_mark(_) )
    ->  []
    ;   cost(6)
    ).
simple_np(none, np(sg, any, time), name(Date)) -->
    ( month(Month), day(Day) | optional(the), day(Day), optional(of), month(Month) ),
    (   { Date = date(Month, Day) }
    ;   optional(','), numeral(Year), { Year > 31, Date = date(Month, Day, Year) }
    ),
    cost(-1).
simple_np(none, np(sg, any, thing), quantified(Quantifier, sg, Nominal)) -->
    indefinite_pronoun(Quantifier, Sort),
    { Sort \== place },
    indefinite_nominal(Sort, Nominal).
simple_np(none, np(Number, any, Class), name(Amount)) -->
    amount(Number, Class, Amount).
simple_np(none, np(Number, any, Class), quantified(exists, sg, property(Bounded))) -->
    limit(great, Limit, Bounded),
    (   numeral(Limit), { Number = sg, Class = thing }, cost(1)
    ;   measure(Limit),
        { Limit = amount(_, Unit), member(Number, [sg, pl]), noun_class(Unit, Class) }
    ),
    cost(-2).
% "two litres of milk", "more than a kilo of apples"
simple_np(none, np(Number, any, thing),
          quantified(exists, sg, restricted(Stuff, property(Size)))) -->
    (   measure(Amount), { Size = measuring(much, name(Amount)) }
    ;   limit(much, Amount, Size), measure(Amount)
    ),
    [of],
    { Amount \= amount(_, percent) },
    nominal(none, _, Stuff),
    { member(Number, [sg, pl]) },
    cost(-2).
simple_np(Gap, np(Number, any, Class), determined(Determiner, Number, Nominal)) -->
    determiner_phrase(Wanted, Determiner),
    here(At),
    nominal(Gap, n(Number, Class), Nominal),
    determiner_agrees(Wanted, n(Number, Class), At).
simple_np(none, np(Agreement, any, thing), joined(and, First, Second)) -->
    determiner_phrase(Wanted, Determiner),
    head_noun(n(Number, Class), Noun),
    [and],
    nominal(none, n(Number, _), Nominal),
    { counts(Wanted, Number, Class),
      ( Wanted == sg -> Agreement = sg ; Agreement = pl ),
      First = determined(Determiner, Number, Noun),
      Second = determined(Determiner, Number, Nominal)
    },
    cost(1).
simple_np(Gap, np(Number, any, Class), quantified(Quantifier, Number, Nominal)) -->
    nominal(Gap, n(Number, Class), Nominal),
    bare(Number, Class, Quantifier).
% After "each of the boys", a pronoun may be "his" or "their".
simple_np(none, np(Agreement, any, thing), quantified(Quantifier, Number, among(Whole))) -->
    partitive(Agreement, Quantifier),
    { ( Agreement == sg ; Quantifier == no ) -> Number = any ; Number = pl },
    object(none, Whole).
% "all birds but penguins", "no guest but Tom"
simple_np(none, np(Number, any, thing),
          quantified(Quantifier, Number, restricted(Nominal, not(among(Spared))))) -->
    [Word],
    { memberchk(Word, [all, every, any, no]), determiner(Word, Wanted, Quantifier) },
    ( [] | { Word == all }, optional(of), [the] ),
    nominal(none, n(Number, Class), Nominal),
    [but],
    ( \+ \+ definite_start -> [] ; { Word \== no }, \+ ( quantity(_, _) | [not] | [only] ) ),
    object(none, Spared),
    { counts(Wanted, Number, Class) },
    cost(-2).
simple_np(none, np(Agreement, any, thing), roughly(quantified(Share, pl, among(Whole)))) -->
    ( [about] | [around] | [roughly] ),
    \+ \+ share(_),
    partitive(Agreement, Share),
    object(none, Whole).
simple_np(none, np(Number, any, thing), quantified(Quantifier, Number, anything)) -->
    quantity(Number, Quantifier),
    { Number == pl },
    rarely.
% "over the top", "the rich are lucky"
simple_np(none, np(Number, any, thing), quantified(the, Number, noun(Adjective))) -->
    [the],
    entry(adjective(Adjective, positive)),
    ( { Number = sg } | { Number = pl }, cost(1) ),
    rarely.
simple_np(none, np(sg, object, thing), quantified(Quantifier, pl, anything)) -->
    [the, Word],
    { memberchk(Word-Quantifier, [most-the_most, least-the_fewest, fewest-the_fewest]) },
    rarely.
simple_np(none, np(Agreement, Case, Class), whole(Phrase)) -->
    ( [all] | [both] ),
    ( { Own = Case } | [of], { Case = any } ),
    \+ \+ definite_start,
    simple_np(none, np(Agreement, Own, Class), Phrase).
simple_np(none, Features, Phrase) -->
    [only],
    \+ numeral(_),
    singled_out(Features, Phrase),
    cost(-2).
simple_np(none, Features, not(Phrase)) -->
    [not],
    \+ \+ ( [every] | [all] | [everyone] | [everybody] | [everything] | [many] ),
    simple_np(none, Features, Phrase).
simple_np(none, np(pl, any, thing), outnumbering(Relation, First, Second)) -->
    count_comparison(Relation, Word),
    nominal(none, n(pl, _), First),
    [Word],
    nominal(none, n(pl, _), Second).
simple_np(none, np(sg, any, thing), quantified(the, sg, filling(Clause))) -->
    [what],
    clause(np, _, Clause),
    cost(5).
simple_np(none, np(sg, any, thing), quantified(all, sg, property(Phrase))) -->
    ( [whoever] | [whatever] ),
    finite_vp(none, sg, Phrase).
simple_np(none, np(sg, any, thing), quantified(all, sg, filling(Clause))) -->
    ( [whoever] | [whatever] ),
    clause(np, _, Clause).
simple_np(none, np(sg, any, thing), quantified(the, sg, property(Phrase))) -->
    [what],
    finite_vp(none, sg, Phrase),
    rarely.
simple_np(none, np(Number, any, thing), quantified(all, Number, island(Relative))) -->
    (   [all], \+ \+ ( [that] | [who] ), { member(Number, [sg, pl]) }
    ;   optional(all), [those], \+ \+ relative_pronoun(_), { Number = pl }
    ),
    relative_clause(Verb, Relative),
    { agrees(Number, Verb) },
    cost(1).
% "Who gave what to Ann?"
simple_np(none, np(Number, object, thing), asked(Sort)) -->
    rarely,
    after_wh_word,
    wh_phrase(which, Number, Sort),
    cost(6).

% What follows "only". "Only Ann sings" says that she does; "only birds sing" does not.

singled_out(Features, Phrase) -->
    (   \+ \+ entry(name(_)), \+ entry(noun(_, _, pl)), \+ entry(adjective(_, _))
    ->  { Phrase = joined(and, Focus, only(Focus)) }
    ;   { Phrase = only(Focus) }
    ),
    (   simple_np(none, Features, Focus)
    ;   coordinated(conjunct_np, last_np(only, np(Last, Case, _)), Connective, Focus),
        { coordination_agreement(Connective, only, Last, Agreement),
          Features = np(Agreement, Case, thing)
        },
        cost(-1)
    ).

month(Month) --> entry(name(Month)), { is_a(Month, time) ; Month == may }.

day(Day) --> ( numeral(Day) | entry(ordinal(Day)) ), { Day =< 31 }.

definite_start --> [Word], { memberchk(Word, [the, these, those, this, them, us, you]) }.
definite_start --> [Word], { possessive(Word, _) }.
definite_start --> entry(name(_)).

indefinite_pronoun(Quantifier, Sort) --> [Word], { indefinite(Word, Quantifier, Sort) }.
indefinite_pronoun(no, person) --> [no, one].

indefinite_nominal(Sort, Nominal) -->
    { Sort == thing -> Noun = anything ; Noun = noun(Sort) },
    (   { Nominal = Noun }
    ;   noun_modifiers(none, sg, _, Modifiers), { Nominal = restricted(Noun, Modifiers) }
    ;   ap(none, plain, Adjective), { Nominal = described(Adjective, Noun) }, cost(1)
    ;   [but], ( simple_np(none, _, Spared) | coordinated(conjunct_np, conjunct_np, _, Spared) ),
        cost(-1),
        { Nominal = restricted(Noun, not(among(Spared))) }
    ;   [else], { Nominal = described(simple(other), Noun) }
    ).

% A nominal without a determiner.

bare(_, extreme, the) --> !, cost(5).
bare(pl, _, bare) --> cost(1).
bare(sg, mass, bare) --> cost(1).
bare(sg, time, bare) --> cost(3).
bare(sg, thing, bare) --> cost(6).

% Numbers and measures are constants: 42, amount(5, dollar).

amount(sg, Class, Value) -->
    numeral(Value),
    { integer(Value), between(1500, 2100, Value) -> Class = time ; Class = thing },
    cost(4).
amount(Number, Class, amount(Value, Unit)) -->
    measure(amount(Value, Unit)),
    { member(Number, [sg, pl]), noun_class(Unit, Class) },
    cost(-1).
amount(sg, time, amount(Value, Clock)) -->
    ( numeral(Value) | entry(name(Value)), { sub_atom(Value, _, _, _, :) } ),
    [Word],
    { memberchk(Word-Clock, ['o\'clock'-oclock, am-am, pm-pm, 'AM'-am, 'PM'-pm]) }.
amount(sg, thing, amount(Value, Unit)) -->
    numeral(Value),
    entry(name(Unit)),
    cost(5).

measure(amount(Value, Unit)) -->
    (   numeral(Value)
    ;   [half], ( [a] | [an] ), { Value = 0.5 }
    ),
    entry(noun(Lemma, Unit, _)),
    { is_a(Lemma, unit) }.

listed_unit --> entry(noun(Lemma, _, _)), { is_a(Lemma, unit) }.

% limit(+Scale, ?Limit, -Predicate). Unlike a count, a measure over 2 need not be as much as 3.

limit(Scale, Limit, compared(more, Scale, name(Limit))) --> [more, than] | [over], cost(2).
limit(Scale, Limit, compared(less, Scale, name(Limit))) --> [less, than] | [under], cost(2).
limit(Scale, Limit, compared(as, Scale, name(Limit))) --> at_least.
limit(Scale, Limit, not(compared(more, Scale, name(Limit)))) --> at_most.

at_least --> [at, least] | ( [no] | [not], cost(2) ), ( [fewer] | [less] ), [than].

at_most --> [at, most] | ( [no] | [not], cost(2) ), [more, than].

% Determiners, with the number that they ask of the noun. A possessor counts as one.

:- packed(determiner_phrase//2, inner).

determiner_phrase(Number, simply(Quantifier)) -->
    \+ [both],
    quantity(Number, Quantifier).
determiner_phrase(pl, simply(the(Count))) -->
    ( [the] | [these] | [those] ),
    numeral(Count).
determiner_phrase(pl, simply(whole(the(Count)))) -->
    [both], { Count = 2 } | [all], numeral(Count).
determiner_phrase(sg, with(such, simply(exists))) -->
    [such], ( [a] | [an] ),
    cost(-1).
determiner_phrase(pl, with(Word, Determiner)) -->
    (   [the], { Determiner = simply(the(Count)) }
    ;   [Whose], { possessive(Whose, Owner), Determiner = owned_by(pronoun(Owner), the(Count)) }
    ),
    [Word],
    { memberchk(Word, [other, first, last, next, previous, remaining, same]) },
    numeral(Count).
determiner_phrase(pl, both(at_least(Least), at_most(Most))) -->
    [between], numeral(Least), [and], numeral(Most),
    \+ listed_unit.
determiner_phrase(pl, Determiner) -->
    [only],
    (   [some], { Determiner = but_not(exists, all) }
    ;   [a, few], { Determiner = but_not(a_few, many) }
    ),
    cost(-5).
% "some but not all", "at least two and at most five"
determiner_phrase(pl, Determiner) -->
    here(Words),
    { Words = [at|_] -> true ; memberchk(but, Words) },
    quantity(_, First),
    ( [but] | [and] ),
    (   [not], quantity(_, Second), { Determiner = but_not(First, Second) }
    ;   \+ \+ [at], quantity(_, Second), { Determiner = both(First, Second) }
    ),
    \+ listed_unit,
    cost(-3).
determiner_phrase(any, Determiner) -->
    possessor(Owner),
    possessions(Owner, Determiner).

quantity(Number, Quantifier) --> [Word], { determiner(Word, Number, Quantifier) }.
quantity(sg, no) --> [not], ( [a, single] | [one] ), cost(-1).
quantity(pl, a_few) --> ( [] | [at, least] ), [a, few], cost(-2).
quantity(pl, at_least(2)) --> [a, couple, of], cost(-3).
quantity(pl, at_least(Count)) -->
    [Word, of],
    { memberchk(Word-Count, [dozens-24, hundreds-200, thousands-2000, millions-2000000]) },
    cost(-3).
quantity(mass, a_few) --> [a, little], cost(-2).
quantity(plural_or_mass, many) --> ( [a, lot] | [lots] | [plenty] ), [of], cost(-3).
quantity(Number, Quantifier) -->
    [Degree, Word],
    { memberchk(Degree, [too, very, so]), memberchk(Word, [many, much, few, little]),
      determiner(Word, Number, _),
      atomic_list_concat([Degree, Word], '_', Quantifier)
    }.
quantity(plural_or_mass, the_most) --> [the, most], ( [] | [number, of] ), cost(1).
quantity(plural_or_mass, the_fewest) --> [the], ( [fewest] | [least] ), ( [] | [number, of] ).
quantity(plural_or_mass, more) --> [more], cost(5).
quantity(plural_or_mass, fewer) --> ( [fewer] | [less] ), cost(5).
quantity(any, all_but(Count)) --> [all], ( [but] | [except] ), numeral(Count).
quantity(Number, Quantifier) -->
    bound(Count, Quantifier),
    { Count =:= 1 -> Number = sg ; Number = pl }.
quantity(pl, at_least(Count)) --> numeral(Count), [or, more].
quantity(pl, out_of(Count, Total)) --> numeral(Count), [out, of], numeral(Total), cost(-2).

bound(Count, at_least(Count)) --> ( [] | at_least ), numeral(Count), { Count > 0 }.
bound(0, no) --> numeral(0).
bound(Count, at_most(Count)) --> ( at_most | [up, to] ), numeral(Count).
bound(Count, exactly(Count)) --> ( [exactly] | [just] | [only] ), numeral(Count), cost(-1).
bound(Count, about(Count)) -->
    ( ( [about] | [around] ), cost(1) | [roughly] | [approximately] | [nearly] | [almost] ),
    numeral(Count).
bound(Count, at_least(Least)) -->
    ( [more, than] | [over], cost(2) ),
    numeral(Count),
    { Least is floor(Count) + 1 }.
bound(Count, at_most(Most)) -->
    ( [fewer] | [less] ), [than],
    numeral(Count),
    { Most is ceiling(Count) - 1 }.

partitive(Agreement, Quantifier) -->
    (   quantity(Number, Quantifier),
        { \+ memberchk(Quantifier, [the, the(_), no]) }
    ;   [none], { Quantifier = no, Number = any }
    ;   share(Quantifier), { Number = any }, cost(-1)
    ),
    ( [of] | { memberchk(Quantifier, [half, most]), Number == any }, \+ \+ definite_start ),
    { \+ ( Quantifier == all, Number \== sg ),
      ( memberchk(Number, [sg, pl]) -> Agreement = Number ; Agreement = any )
    },
    cost(-1).

share(half) --> ( [] | [at, least] ), [half].
share(most) --> ( [more, than] | [over] ), [half].
share(percent(Share)) --> numeral(Share), [percent].
share(fraction(Parts, Whole)) -->
    ( numeral(Parts) | [a], { Parts = 1 } ),
    [Word],
    { member(Part-Whole, [third-3, quarter-4, fifth-5, tenth-10]),
      ( Word == Part ; atom_concat(Part, s, Word) )
    }.

% "more ... than", "3 fewer ... than", "twice as many ... as"
count_comparison(more, than) --> [more].
count_comparison(fewer, than) --> [fewer] | [less].
count_comparison(plus(Count), than) --> numeral(Count), [more].
count_comparison(minus(Count), than) --> numeral(Count), [fewer].
count_comparison(as_many, as) --> [as, many].
count_comparison(times(Factor), Word) -->
    ( [twice], { Factor = 2 } | numeral(Factor), [times] ),
    [as, many],
    { member(Word, [as, than]) }.

possessor(pronoun(Lemma)) -->
    [Word],
    { possessive(Word, Lemma) },
    ( [own] -> [] ; [] ).
possessor(pronoun(he)) -->
    [his, or, her],
    optional(own).
possessor(Owner) -->
    here(Words),
    { memberchk('\'s', Words) },
    owner(Owner),
    ['\'s'].

owner(name(Name)) --> entry(name(Name)).
owner(name(Day)) --> [Day], { memberchk(Day, [today, tomorrow, tonight, yesterday]) }, cost(-2).
owner(quantified(Quantifier, sg, noun(person))) --> indefinite_pronoun(Quantifier, person).
owner(quantified(Quantifier, Number, Noun)) -->
    (   quantity(Wanted, Quantifier)
    ;   { Wanted = pl, Quantifier = bare }, cost(2)
    ),
    head_noun(n(Number, Class), Noun),
    { counts(Wanted, Number, Class) }.

% "John's", "John's mother's", "my two"
possessions(Owner, owned_by(Owner, the)) --> [].
possessions(Owner, owned_by(Owner, the(Count))) --> numeral(Count).
possessions(Owner, Determiner) -->
    head_noun(n(Number, _), Noun),
    ['\'s'],
    possessions(possessed(Owner, Number, Noun), Determiner).
