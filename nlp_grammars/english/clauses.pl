% Sentences, statements and clauses.

:- packed(sentence//2, inner).

sentence(whole, opening(Opening, Meaning)) -->
    ( [] | ( [and] | [but] | [so] | [then] ), optional(',') | greeting ),
    ( [] | addressee(Kind) ),
    opening(Opening),
    utterance(Kind, Content),
    ( [] | optional(','), [please], { Kind \== statement } | farewell ),
    ending(Mark, _),
    \+ [_],
    speech_act(Kind, Mark, Content, Meaning).

opening(Opening) -->
    (   \+ ( optional(is), ( [a] | [an] ) )
    ->  { Opening = other }
    ;   { Opening = article }
    ).

% Interjections, and the name of the one who is spoken to, add nothing to the meaning.

greeting --> exclaimed(interjection), ( optional(',') | entry(name(_)), [','] ), cost(-2).
greeting --> ( exclaimed(response) | [thank, you] ), [','], cost(-2).

exclaimed(Class) --> [Word], { downcase_atom(Word, Lower), is_a(Lower, Class) }.

farewell --> optional(','), [lol] | [','], ( [thanks] | [thank, you] ).

addressee(Kind) --> entry(name(_)), [','], { member(Kind, [command, question]) }, cost(4).

utterance(statement, Statement) --> statement(_, Statement).
utterance(question, Question) --> question(_, Question).
utterance(command, Command) --> command(Command).
utterance(fragment, Question) --> rarely, fragment(Question).

speech_act(statement, Mark, Statement, Statement) --> { Mark \== (?) }.
speech_act(statement, ?, Statement, whether(Statement)) --> cost(8).
speech_act(question, Mark, Question, Question) --> ( { Mark == '.' } -> cost(4) ; [] ).
speech_act(command, Mark, Command, Command) --> ( { Mark == (!) } -> cost(1) ; cost(3) ).
speech_act(fragment, ?, Question, Question) --> [].

:- packed(ending//2, 'the end of the sentence').

ending(Mark, Mark) --> final_mark(Mark).

final_mark(Mark) --> [Mark], { memberchk(Mark, ['.', ?, !]) }.
final_mark(none) --> \+ [_].

command(command(statement(clause(name(you), Action)))) -->
    ( [] | [please], optional(',') ),
    (   \+ [do, not], vp(none, base, Action)
    ;   [do, not], vp(none, base, Forbidden), { Action = not(Forbidden) }
    ).
command(command(statement(clause(name(we), Action)))) -->
    [let, '\'s'],
    vp(none, base, Action).
command(subordinated(Relation, Condition, Command)) -->
    subordinate_clause(Relation, Condition),
    [','],
    command(Command).

% A statement means a formula.

:- packed(statement//2, inner).

statement(simple, statement(Clause)) -->
    clause(none, _, Clause).
statement(complex, Statement) -->
    complex_statement(Statement).

complex_statement(Statement) -->
    coordinated(plain_statement, last_statement, _, Statement).
complex_statement(subordinated(Relation, Condition, Main)) -->
    subordinate_clause(Relation, Condition),
    ( [','], optional(then) | [then] | cost(2) ),
    statement(_, Main).
complex_statement(Statement) -->
    plain_statement(Main),
    optional(','),
    (   subordinate_clause(Relation, Condition),
        { Statement = followed_by(Relation, Main, Condition) }
    ;   [only, if], statement(_, Needed),
        { Statement = subordinated(if, Main, Needed) }
    ;   [if, and, only, if], statement(_, Other),
        { Statement = joined(and, subordinated(if, Main, Other), followed_by(if, Main, Other)) }
    ;   [so], statement(_, Result),
        { Statement = subordinated(because, Main, Result) }
    ;   [;], statement(_, Next),
        { Statement = joined(and, Main, Next) }
    ).
complex_statement(joined(and, statement(clause(Subject, Said)), statement(clause(Other, Echo)))) -->
    subject(Agreement, Subject),
    echoed_vp(Agreement, Said, Phrase),
    optional(','),
    conjunction(and),
    echo(Other, Auxiliary, Polarity),
    { Echo = auxiliary(Auxiliary, Polarity, Phrase) }.
% "Prices fell, she said". In a quotation "I" is someone else, so that is not covered.
complex_statement(statement(clause(Speaker, tensed(Tense, attitude(Verb, Said))))) -->
    here(Words),
    plain_statement(Said),
    [','],
    { \+ ( member(Word, Words), memberchk(Word, [i, me, my, we, us, our, you, your]) ) },
    subject(Agreement, Speaker),
    verb(Lemma, Verb, fin(Form), Tense),
    { is_a(Lemma, saying), agrees(Agreement, Form) },
    \+ \+ final_mark(_).
complex_statement(modal(Adverb, Statement)) -->
    listed(doubting, Adverb),
    optional(','),
    statement(_, Statement).
complex_statement(not(Statement)) -->
    ( [it, is, not], ( [true] | [the, case] ) | [it, is, false] ),
    [that],
    statement(_, Statement),
    cost(-4).

% "Tom can swim but Ann cannot", "Tom sings and so does Ann": the verb phrase is used again.

echoed_vp(Agreement, auxiliary(Auxiliary, Polarity, Phrase), Phrase) -->
    auxiliary(fin(Verb), Auxiliary, Wanted),
    { agrees(Agreement, Verb) },
    polarity(Polarity),
    after_auxiliary(Wanted, none, Phrase).
echoed_vp(Agreement, Phrase, untensed(Phrase)) -->
    \+ stranded_auxiliary,
    finite_vp(none, Agreement, Phrase).

echo(Subject, Auxiliary, Polarity) -->
    (   subject(Agreement, Subject),
        auxiliary(fin(Verb), Auxiliary, _),
        polarity(Polarity),
        ( [] | [too] | [either] )
    ;   ( [so], { Polarity = positive } | [neither], { Polarity = negative } ),
        auxiliary(fin(Verb), Auxiliary, _),
        subject(Agreement, Subject)
    ),
    { agrees(Agreement, Verb) },
    cost(-2).

plain_statement(statement(Clause)) --> clause(none, _, Clause).

last_statement(Statement) --> statement(_, Statement).

subordinate_clause(Relation, Statement) -->
    ( [Word], { subordinator(Word, Relation) } | [even, though], { Relation = although } ),
    statement(_, Statement).

% A clause means a formula that is still open to modifiers.

:- packed(clause//3, inner).

clause(Gap, plain, clause(Subject, Phrase)) -->
    subject(Agreement, Subject),
    finite_vp(Gap, Agreement, Phrase).
clause(Gap, plain, Clause) -->
    [there],
    here(At),
    existential(Gap, fin(Verb), Agreement, Clause),
    subject_agrees(Agreement, Verb, At).
clause(none, plain, clause(proposition(Content), tensed(Tense, Phrase))) -->
    [it, Word],
    { be(Word, fin(Verb), Tense), agrees(sg, Verb) },
    ( adjective(Phrase) | [not], adjective(Denied), { Phrase = not(Denied) } ),
    extraposed(Content),
    cost(-2).
clause(none, plain, Clause) -->
    [it, Word],
    { be(Word, fin(Verb), _), agrees(sg, Verb) },
    \+ \+ ( entry(name(_)) | [me] | [you] | [him] | [her] ),
    np(none, _, Focus),
    relative_pronoun(subject),
    (   vp(none, fin(_), Phrase), { Clause = clause(Focus, Phrase) }
    ;   clause(np, plain, Rest), { Clause = topic(Focus, Rest) }
    ).
clause(none, fronted, modified_clause(Clause, Modifier)) -->
    ( pp(none, _, Modifier) | adverbial(_, Modifier) ),
    ( [','] | cost(2) ),
    clause(none, plain, Clause).

extraposed(statement(Clause)) --> [that], clause(none, _, Clause).
extraposed(by_someone(Action)) --> infinitive(none, Action).
extraposed(statement(clause(Subject, Action))) -->
    [for],
    object(none, Subject),
    infinitive(none, Action).

% What follows "there". The verb agrees with the noun phrase after it.

existential(Gap, Form, Agreement, Clause) -->
    auxiliary(Form, Auxiliary, Wanted),
    after_there(Wanted, Auxiliary, Gap, Agreement, Clause).

after_there(be, Auxiliary, Gap, Agreement, under(Auxiliary, Polarity, existing(Thing, Phrase))) -->
    polarity(Polarity),
    np(Gap, np(Agreement, _, _), Thing),
    with_adjuncts(none, be, present, Phrase).
after_there(Form, Auxiliary, Gap, Agreement, under(Auxiliary, Polarity, Clause)) -->
    { memberchk(Form, [base, en]) },
    polarity(Polarity),
    existential(Gap, Form, Agreement, Clause).
