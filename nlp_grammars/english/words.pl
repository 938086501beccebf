/* Open-class words, and agreement. The entries are:

     noun(Lemma, Sense, Number)         sg, pl, or `proper` for a singular with a capital
     verb(Lemma, Sense, Inflection)     base, s, past, en or ing
     adjective(Sense, Degree)           positive, comparative or superlative
     adverb(Sense, Degree)
     name(Constant)
     number(Value)
     ordinal(Value)                     in digits, such as 3rd
*/

% noun(n(Number, Class), Sense). Class is time, mass, abstract, countable or thing.

noun(n(Number, Class), Sense) -->
    entry(noun(Lemma, Sense, Written)),
    (   { Written == proper }
    ->  { Number = sg, Class = countable }
    ;   { noun_number(Lemma, Written, Number), noun_class(Lemma, Class) }
    ).

noun_number(Lemma, sg, Number) :- is_a(Lemma, plural), !, Number = pl.
noun_number(Lemma, sg, pl) :- is_a(Lemma, unchanging).
noun_number(_, Number, Number).

noun_class(Lemma, time) :- is_a(Lemma, time), !.
noun_class(Lemma, mass) :- is_a(Lemma, mass), !.
noun_class(Lemma, abstract) :- is_a(Lemma, abstract), !.
noun_class(Lemma, countable) :-
    member(Class, [countable, person, male, female, animal]),
    is_a(Lemma, Class),
    !.
noun_class(_, thing).

verb(Lemma, Sense, Form, Tense) -->
    entry(verb(Lemma, Sense, Inflection)),
    { \+ modal(Lemma, _), inflection(Inflection, Form, Tense) }.
verb(please, please, Form, present) --> [please], rarely, { inflection(base, Form, present) }.

inflection(base, base, present).
inflection(base, fin(plain), present).
inflection(s, fin(sg), present).
inflection(past, fin(any), past).
inflection(en, en, present).
inflection(ing, ing, present).

graded(Degree, Direction, Sense) -->
    (   entry(adjective(Sense, Degree)),
        { Direction = more }
    ;   degree_word(Degree, Direction),
        entry(adjective(Sense, positive))
    ;   degree_word(Degree, Direction),
        entry(verb(_, Sense, en)),
        cost(3)
    ).

degree_word(comparative, more) --> [more].
degree_word(comparative, less) --> [less].
degree_word(superlative, more) --> [most].
degree_word(superlative, less) --> [least].

numeral(Value) --> entry(number(Value)).

listed(Class, Word) --> [Word], { is_a(Word, Class) }.

optional(Word) --> [Word] | [].

% Agreement. A subject is first (I), sg, pl, or `any` (who, what).

subject_agrees(Subject, Verb, At) -->
    (   { agrees(Subject, Verb) }
    ->  []
    ;   clash(subject(Subject), verb(Verb), At)
    ).

agrees(_, any).
agrees(any, _).
agrees(first, am).
agrees(first, was).
agrees(first, plain).
agrees(sg, sg).
agrees(sg, was).
agrees(pl, pl).
agrees(pl, plain).

determiner_agrees(Wanted, n(Number, Class), At) -->
    (   { counts(Wanted, Number, Class) }
    ->  []
    ;   { Wanted \== mass },
        clash(determiner(Wanted), noun(Number), At)
    ).

counts(any, _, _).
counts(sg, sg, _).
counts(pl, pl, _).
counts(mass, sg, mass).
counts(mass, sg, time).
counts(plural_or_mass, pl, _).
counts(plural_or_mass, sg, Class) :- Class \== countable.

case_agrees(Wanted, Case, At) -->
    (   { Case == any ; Case == Wanted }
    ->  []
    ;   clash(case(Wanted), case(Case), At)
    ).

% A phrase's gap is `none`, or the kind of phrase that is missing from it: np or predicate;
% or recipient, after "to whom".

either_has(none, none, none) :- !.
either_has(Gap, Gap, none).
either_has(Gap, none, Gap).
