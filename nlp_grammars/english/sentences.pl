% Whole sentences: what they do, and what stands around them.

:- packed(sentence//2, inner).

sentence(whole, opening(Opening, Meaning)) -->
    ( [] | connective, optional(',') | greeting ),
    ( [] | addressee(Kind) ),
    opening(Opening),
    ( inverted_question -> { Kind = question } ; [] ),
    utterance(Kind, Content),
    ( [] | optional(','), [please], { Kind \== statement } | farewell ),
    ending(Mark, _),
    \+ [_],
    speech_act(Kind, Mark, Content, Meaning).

opening(Opening) -->
    (   \+ ( ( [] | stranded_auxiliary ), ( [a] | [an] ) )
    ->  { Opening = other }
    ;   { Opening = article }
    ).

% "Does Peter likes tea?" is not about deer, nor "Do dogs barks?" a command.
inverted_question --> here([Word|Words]), { once(do(Word, _, _)), last(Words, ?) }.

% Connectives, interjections, and the name of the one who is spoken to, add nothing to the meaning.

connective --> [and] | [but] | [so] | [then] | [yet].
connective --> listed(connective, _), cost(-3).

greeting --> exclaimed(interjection), ( optional(',') | entry(name(_)), [','] ), cost(-2).
greeting --> ( exclaimed(response) | [thank, you] ), [','], cost(-2).

exclaimed(Class) --> [Word], { downcase_atom(Word, Lower), is_a(Lower, Class) }.

farewell --> optional(','), [lol] | [','], ( [thanks] | [thank, you] ).

addressee(Kind) --> entry(name(_)), [','], { member(Kind, [command, question]) }, cost(4).

utterance(statement, Statement) --> statement(_, Statement).
utterance(question, Question) --> question(_, Question).
utterance(command, Command) --> command(_, Command).
utterance(report, Report) --> report(Report).
utterance(exclamation, Statement) --> here(Words), { last(Words, !) }, exclamation(Statement).
utterance(statement, statement(clause(name(i), Thanking))) -->
    \+ \+ [thank, you],
    vp(none, base, Thanking).
utterance(fragment, Question) --> rarely, fragment(Question).

speech_act(statement, Mark, Statement, Statement) --> { Mark \== (?) }.
speech_act(statement, ?, Statement, whether(Statement)) --> cost(8).
speech_act(question, Mark, Question, Question) --> ( { Mark == '.' } -> cost(4) ; [] ).
speech_act(command, Mark, Command, Command) --> ( { Mark == (!) } -> cost(1) ; cost(3) ).
speech_act(report, _, Report, Report) --> [].
speech_act(exclamation, !, Statement, Statement) --> [].
speech_act(fragment, ?, Question, Question) --> [].

:- packed(ending//2, 'the end of the sentence').

ending(Mark, Mark) --> final_mark(Mark).

final_mark(Mark) --> [Mark], { memberchk(Mark, ['.', ?, !]) }.
final_mark(none) --> \+ [_].

% "What a big dog (he has)!", "How tall it is!"

exclamation(statement(Clause)) -->
    [what],
    np(none, _, Thing),
    (   { Clause = existing(Thing, present) }
    ;   clause(np, plain, Rest), { Clause = topic(Thing, Rest) }
    ).
exclamation(statement(Clause)) -->
    [how],
    (   entry(adjective(Word, positive)),
        clause(predicate, plain, Rest),
        { Clause = completed(Rest, intensified(very, Word)) }
    ;   entry(adverb(Word, positive)),
        clause(none, plain, Rest),
        { Clause = modified_clause(Rest, intensified(very, Word)) },
        cost(1)
    ).

% Commands

:- packed(command//2, inner).

command(simple, command(Order)) --> order(Order).
command(complex, command(followed_by(Relation, Order, Condition))) -->
    order(Order),
    optional(','),
    subordinate_clause(Relation, Condition).
command(complex, subordinated(Relation, Condition, Command)) -->
    subordinate_clause(Relation, Condition),
    ( [','], optional(then) | [then] | cost(3) ),
    command(_, Command).
command(complex, joined(Connective, command(Order), Next)) -->
    order(Order),
    ( optional(','), conjunction(Connective) | [;], { Connective = and } ),
    ( command(_, Next) | statement(_, Next) ),
    cost(4).
command(complex, joined(and, Reason, command(Order))) -->
    rarely,
    plain_statement(Reason),
    ( optional(','), ( [so] | [but] ) | [;] ),
    order(Order).

order(statement(clause(name(you), Action))) -->
    imperative(Action).
order(statement(clause(name(you), adjoined(Action, Adjunct)))) -->
    \+ [','],
    adjunct(none, _, Adjunct),
    ( [','] | rarely ),
    imperative(Action).
order(statement(clause(name(we), Action))) -->
    [let, '\'s'],
    ( vp(none, base, Action) | [not], vp(none, base, Shunned), { Action = not(Shunned) } ).
% A label or a recipe leaves its object out: "Keep in a cool place."
order(statement(topic(pronoun(it), clause(name(you), Action)))) -->
    rarely,
    vp(np, base, Action),
    cost(4).

imperative(Action) -->
    ( [] | [please], optional(',') ),
    (   \+ [do, not], vp(none, base, Action)
    ;   [do, not], vp(none, base, Forbidden), { Action = not(Forbidden) }
    ).

% Direct speech. It has no quotation marks here, but a colon stands for a comma that opens it.

report(statement(clause(Speaker, tensed(Tense, Phrase)))) -->
    here(Words),
    { member(Mark, [',', ?, !]), once(append(_, [Mark, _, _|_], Words)) },
    quotation(Mark, Said),
    [Mark],
    (   subject(Agreement, Speaker), speaking(Form, Tense, Said, Phrase)
    ;   speaking(Form, Tense, Said, Core), { Form \== plain }, subject(Agreement, Speaker),
        with_adjuncts(none, say, Core, Phrase), cost(1)
    ),
    { agrees(Agreement, Form) }.
report(statement(clause(Speaker, tensed(Tense, Phrase)))) -->
    here(Words),
    { memberchk(:, Words), last(Words, Mark) },
    subject(Agreement, Speaker),
    speaking(Form, Tense, Said, Phrase),
    { agrees(Agreement, Form) },
    [:],
    quotation(Mark, Said).

quotation(Mark, Said) -->
    ( [] | greeting ),
    (   { Mark \== (?) }, statement(_, Said)
    ;   { Mark \== (?) }, command(_, Said), cost(3)
    ;   question(_, Said), ( { Mark == (?) } -> [] ; cost(4) )
    ).

speaking(Form, Tense, Said, Phrase) -->
    verb(Lemma, Verb, fin(Form), Tense),
    { once(( member(Class, [saying, asking, telling, speaking]), is_a(Lemma, Class) )) },
    (   { Core = quoting(Verb, Said) }
    ;   { is_a(Lemma, telling) }, object(none, Hearer), { Core = quoting(Verb, Hearer, Said) }
    ),
    with_adjuncts(none, Lemma, Core, Phrase).
