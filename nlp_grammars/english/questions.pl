% Questions.

:- packed(question//2, inner).

question(yes_no, whether(statement(Clause))) -->
    inverted(none, Clause).
question(wh, Question) -->
    wh_question(inverted, Question).
question(wh, asking(Kind, Sort, filling(Clause))) -->
    rarely,
    clause(np, plain, Clause),
    wh_phrase(Kind, _, Sort).
question(wh, asking(which, among(Whole), property(Phrase))) -->
    [of],
    object(none, Whole),
    optional(','),
    ( [which] | [who] ),
    finite_vp(none, _, Phrase).
question(tag, whether(statement(Clause))) -->
    clause(none, _, Clause),
    [','],
    stranded_auxiliary,
    polarity(_),
    [Word],
    { pronoun(Word, _, _, _) ; Word == there }.
question(conditional, whether(subordinated(if, Condition, statement(Clause)))) -->
    subordinate_clause(if, Condition),
    optional(','),
    inverted(none, Clause).
question(conditional, whether(followed_by(Relation, statement(Clause), Condition))) -->
    inverted(none, Clause),
    optional(','),
    subordinate_clause(Relation, Condition),
    cost(2).

embedded_question(whether(Statement)) -->
    ( [whether] | [whether, or, not] | [if] ),
    statement(_, Statement).
embedded_question(Question) --> wh_question(upright, Question).
embedded_question(asking(which, anything, filling(clause(unspoken, modified(Action, Manner))))) -->
    wh_adverb(Manner),
    infinitive(none, Action).
embedded_question(asking(Kind, Sort, filling(clause(unspoken, Action)))) -->
    wh_phrase(Kind, _, Sort),
    infinitive(np, Action).
embedded_question(whether(by_someone(Action))) --> [whether], infinitive(none, Action).

upright(Gap, Clause) --> clause(Gap, plain, Clause).

% "does John walk", "is Mary not happy", "isn't Mary happy", "are there dogs"

inverted(Gap, clause(Subject, auxiliary(Auxiliary, Polarity, Phrase))) -->
    here(At),
    auxiliary(fin(Verb), Auxiliary, Wanted),
    (   subject(Agreement, Subject), polarity(Polarity)
    ;   [not], subject(Agreement, Subject), { Polarity = negative }
    ),
    subject_agrees(Agreement, Verb, At),
    after_auxiliary(Wanted, Gap, Phrase).
inverted(Gap, Clause) -->
    here(At),
    auxiliary(fin(Verb), Auxiliary, Wanted),
    [there],
    after_there(Wanted, Auxiliary, Gap, Agreement, Clause),
    subject_agrees(Agreement, Verb, At).

%!  wh_question(:Order, -Meaning)// is nondet.
%
%   Order reads the clause after the wh-phrase: `inverted`, or `upright` inside another clause.

wh_question(_, asking(Kind, Sort, property(Phrase))) -->
    wh_phrase(Kind, Agreement, Sort),
    finite_vp(none, Agreement, Phrase).
wh_question(Order, asking(Kind, Sort, filling(Clause))) -->
    \+ [who, _, there],
    wh_phrase(Kind, _, Sort),
    call(Order, np, Clause).
wh_question(Order, asking(Kind, Sort, filling(Clause))) -->
    [to],
    wh_phrase(Kind, _, Sort),
    call(Order, recipient, Clause).
wh_question(Order, asking(which, Sort, filling(topic(Owned, Clause)))) -->
    whose(Sort, _, Owned),
    call(Order, np, Clause).
wh_question(_, asking(which, Sort, filling(clause(Owned, Phrase)))) -->
    whose(Sort, Number, Owned),
    finite_vp(none, Number, Phrase).
wh_question(Order, asking(which, anything, explained(Clause))) -->
    [why],
    call(Order, none, Clause).
wh_question(Order, asking(Kind, Sort, filling(Clause))) -->
    wh_modifier(Kind, Sort, Modifier),
    (   call(Order, none, Plain),
        { Clause = modified_clause(Plain, Modifier) },
        cost(1)
    ;   call(Order, predicate, Incomplete),
        { Clause = completed(Incomplete, Modifier) },
        cost(-2)
    ).

wh_phrase(which, any, anything) --> [who] | [what] | [whom] | [which], cost(3).
wh_phrase(which, any, property(Phrase)) --> [who], pp(none, _, Phrase), rarely.
wh_phrase(Kind, Number, Nominal) -->
    wh_determiner(Kind, Wanted),
    here(At),
    nominal(none, n(Number, Class), Nominal),
    determiner_agrees(Wanted, n(Number, Class), At).
wh_phrase(Kind, any, among(Whole)) -->
    wh_determiner(Kind, _),
    [of],
    object(none, Whole).
wh_phrase(how_much, any, noun(time)) --> [how, long], rarely.
wh_phrase(how_much, any, anything) --> [how, much], cost(1).

after_wh_word -->
    here(Words),
    { sentence_words([First|Others]), memberchk(First, [who, what, which]),
      Words \== [First|Others], last(Words, ?)
    }.

wh_determiner(which, any) --> [which] | [what].
wh_determiner(how_many, pl) --> [how, many].
wh_determiner(how_much, plural_or_mass) --> [how, much].

% "whose dog", "which boy's dog"
whose(Sort, Number, possessed(trace, Number, Noun)) -->
    (   [whose], { Sort = anything }
    ;   wh_determiner(which, _), head_noun(_, Sort), ['\'s']
    ),
    head_noun(n(Number, _), Noun).

% "where", "in which state", "how tall", "how often", "what time"
wh_modifier(which, anything, Modifier) --> wh_adverb(Modifier).
wh_modifier(Kind, Sort, related(Preposition, trace)) -->
    prepositional_word(Preposition),
    wh_phrase(Kind, _, Sort).
wh_modifier(which, anything, measuring(Scale, trace)) -->
    [how],
    \+ [much],
    ( entry(adjective(Scale, positive)) -> [] ; entry(adverb(Scale, positive)) ).

wh_adverb(related(Word, trace)) --> [Word], { memberchk(Word, [where, when, how]) }.
wh_adverb(related(when, trace)) --> [what, time], cost(-2).

% A question without a verb: "rivers in Texas?", "how many rivers in Texas?"

fragment(asking(Kind, Sort, anything)) --> wh_phrase(Kind, _, Sort).
fragment(asking(which, anything, property(being(Things)))) --> np(none, _, Things), cost(3).
