% Statements and clauses.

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
    link(Main, Next, Statement),
    statement(_, Next).
% "She was so tired that she slept"
complex_statement(subordinated(because, Cause, Effect)) -->
    here(Words),
    { memberchk(that, Words),
      once(( append(_, [Degree, Next|Later], Words), memberchk(Degree, [so, such]), Next \== that ))
    },
    plain_statement(Cause),
    [that],
    here(Rest),
    { once(append(_, [that|Rest], Later)) },
    statement(_, Effect),
    cost(-3).
complex_statement(exclusive(Statement)) -->
    here(Words),
    { memberchk(both, Words), memberchk(or, Words) },
    ( plain_statement(Statement) | coordinated(plain_statement, plain_statement, or, Statement) ),
    optional(','),
    [but, not, both],
    cost(-4).
complex_statement(Statement) -->
    optional(either),
    echoed(Main, Phrase),
    (   optional(','), conjunction(Connective), { Connective \== nor },
        { Statement = joined(Connective, Main, Echo) }
    ;   [','], \+ \+ [nor], { Statement = joined(and, Main, Echo) }
    ;   link(Main, Echo, Statement)
    ),
    echo(Phrase, Echo).
complex_statement(subordinated(Relation, Condition, Echo)) -->
    subordinating(Relation),
    echoed(Condition, Phrase),
    ( [','], optional(then) | [then] ),
    echo(Phrase, Echo).
complex_statement(subordinated(if, statement(Main), Condition)) -->
    [only], ( [if] | [when] ),
    statement(_, Condition),
    optional(','),
    inverted(none, Main).
complex_statement(modal(Adverb, Statement)) -->
    listed(doubting, Adverb),
    optional(','),
    statement(_, Statement).
complex_statement(not(Statement)) -->
    ( [it, is, not], ( [true] | [the, case] ) | [it, is, false] ),
    [that],
    statement(_, Statement),
    cost(-4).

% link(?First, ?Second, -Both): the words between two statements.

link(First, Second, followed_by(Relation, First, Second)) -->
    optional(','),
    subordinating(Relation).
link(First, Second, requiring(First, Second)) -->
    optional(','),
    [only], ( [if] | [when] ),
    cost(-3).
link(First, Second, joined(and, requiring(First, Second), followed_by(if, First, Second))) -->
    optional(','),
    ( [if, and, only, if] | [exactly, when] ),
    cost(-3).
link(First, Second, subordinated(because, First, Second)) -->
    ( [] | [','] | [;] ),
    (   [so]
    ;   optional(and), ( [therefore] | [thus] | [hence] ), optional(','), cost(-2)
    ).
link(First, Second, joined(and, First, Second)) -->
    (   [;], ( [] | listed(connective, _), optional(','), cost(-1) )
    ;   [:], cost(3)
    ;   [','], rarely, cost(4)
    ).

% "Tom can swim but Ann cannot", "Tom sings and so does Ann": the verb phrase is used again.

echoed(statement(clause(Subject, Said)), Phrase) -->
    subject(Agreement, Subject),
    echoed_vp(Agreement, Said, Phrase).

echoed_vp(Agreement, auxiliary(Auxiliary, Polarity, Phrase), Phrase) -->
    auxiliary(fin(Verb), Auxiliary, Wanted),
    { agrees(Agreement, Verb) },
    polarity(Polarity),
    after_auxiliary(Wanted, none, Phrase).
echoed_vp(Agreement, Phrase, untensed(Phrase)) -->
    \+ stranded_auxiliary,
    finite_vp(none, Agreement, Phrase).

echo(Phrase, statement(clause(Subject, auxiliary(Auxiliary, Polarity, Phrase)))) -->
    (   subject(Agreement, Subject),
        auxiliary(fin(Verb), Auxiliary, _),
        polarity(Polarity),
        \+ [well],
        ( [] | [too] | [either] )
    ;   ( [so], { Polarity = positive } | ( [neither] | [nor] ), { Polarity = negative } ),
        auxiliary(fin(Verb), Auxiliary, _),
        subject(Agreement, Subject)
    ),
    { agrees(Agreement, Verb) },
    cost(-2).

plain_statement(statement(Clause)) --> clause(none, _, Clause).

last_statement(Statement) --> statement(_, Statement).

subordinate_clause(Relation, Statement) -->
    subordinating(Relation),
    statement(_, Statement).

subordinating(Relation) --> [Word], { subordinator(Word, Relation) }.
subordinating(Relation) --> compound_subordinator(Relation), cost(-3).

% A clause means a formula that is still open to modifiers.

:- packed(clause//3, inner).

clause(Gap, plain, clause(Subject, Phrase)) -->
    subject(Agreement, Subject),
    finite_vp(Gap, Agreement, Phrase).
% "Ann and Bob are not both guilty", "the guests did not all leave"
clause(none, plain, not(island(clause(Subject, auxiliary(Auxiliary, positive, Phrase))))) -->
    here(Words),
    { memberchk(not, Words),
      once(( append(_, [not, Word|_], Words), memberchk(Word, [both, all]) ))
    },
    subject(pl, Subject),
    auxiliary(fin(Verb), Auxiliary, Wanted),
    { agrees(pl, Verb),
      ( Auxiliary = modal(Modal) -> memberchk(Modal, [can, could, future]) ; true )
    },
    [not, Word],
    after_auxiliary(Wanted, none, Phrase),
    cost(-2).
clause(Gap, plain, Clause) -->
    [there],
    here(At),
    existential(Gap, fin(Verb), Agreement, Clause),
    subject_agrees(Agreement, Verb, At).
clause(none, plain, clause(proposition(Content), Phrase)) -->
    [it],
    impersonal_vp(fin(Verb), Phrase),
    { agrees(sg, Verb) },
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
    (   ( [','] | cost(2) ), clause(none, plain, Clause)
    ;   ( [','], cost(2) | rarely ), clause(none, fronted, Clause)
    ).
clause(none, fronted, clause(Subject, adjoined(Phrase, Adjunct))) -->
    here(Words),
    { memberchk(',', Words) },
    \+ [','],
    ( adjunct(none, clause, Adjunct), cost(-1) | participial(Adjunct) ),
    [','],
    subject(Agreement, Subject),
    finite_vp(none, Agreement, Phrase).
% "In the forest lived a bear", "On the table is a book", "Here comes the bus"
clause(none, fronted, clause(Subject, tensed(Tense, Phrase))) -->
    ( pp(none, _, Place) | [here], { Place = simple(here) } ),
    (   [Word], { be(Word, fin(Verb), Tense), Phrase = Place }
    ;   verb(Lemma, Sense, fin(Verb), Tense),
        { \+ is_a(Lemma, transitive), Phrase = modified(simple(Sense), Place) }
    ),
    np(none, np(Agreement, any, _), Subject),
    { agrees(Agreement, Verb) },
    cost(5).
% "The only people who swim are sailors", "Tom and Ann are the only people who swim"
clause(none, plain, clause(Focus, being(quantified(bare, pl, Nominal)))) -->
    here(Words),
    { memberchk(only, Words) },
    (   the_only(Nominal), plural_copula, singled_out(_, Focus)
    ;   singled_out(np(pl, _, _), Focus), plural_copula, the_only(Nominal)
    ).
% "No two students have the same name", "No two guests share a room"
clause(none, plain, unshared(quantified(at_least(Count), pl, Nominal), Phrase)) -->
    [no],
    numeral(Count),
    nominal(none, n(pl, _), Nominal),
    here(Words),
    { once(( member(Word, [same, share, shared]), memberchk(Word, Words) )) },
    finite_vp(none, pl, Phrase).
% "Nobody is despised who can swim"
clause(none, plain, clause(quantified(Quantifier, Number, restricted(Noun, Relative)), Phrase)) -->
    rarely,
    (   indefinite_pronoun(Quantifier, person), { Number = sg, Noun = noun(person) }
    ;   quantity(_, Quantifier), head_noun(n(Number, _), Noun)
    ),
    finite_vp(none, Number, Phrase),
    \+ \+ [who],
    relative_clause(_, Clause),
    { Relative = island(Clause) }.

the_only(Nominal) --> [the, only], nominal(none, n(pl, _), Nominal).

plural_copula --> [are] | [were].

% What is said of a clause for which "it" stands: "it would be nice to go", "it seems that".

impersonal_vp(Form, auxiliary(Auxiliary, Polarity, Phrase)) -->
    auxiliary(Form, Auxiliary, Wanted),
    polarity(Polarity),
    impersonal_rest(Wanted, Phrase).
impersonal_vp(Form, tensed(Tense, Phrase)) -->
    verb(Lemma, Sense, Form, Tense),
    { is_a(Lemma, impersonal) },
    complements(Lemma, Sense, active, none, Frame, Phrase),
    ( { Frame == no_object } -> \+ [to] ; [] ).

impersonal_rest(be, Phrase) -->
    (   \+ [too], adjective(Phrase)
    ;   passive(none, plain, Phrase), \+ [to], cost(1)
    ;   \+ \+ ( [a] | [an] ), nominal_predicate(none, Phrase), cost(2)
    ).
impersonal_rest(do, Phrase) --> impersonal_vp(base, Phrase).
impersonal_rest(base, Phrase) --> impersonal_vp(base, Phrase).
impersonal_rest(en, Phrase) --> impersonal_vp(en, Phrase).

extraposed(statement(Clause)) --> [that], clause(none, _, Clause).
extraposed(Question) --> \+ [if], \+ [when], embedded_question(Question), cost(2).
extraposed(by_someone(Action)) --> infinitive(none, Action).
extraposed(statement(clause(Subject, Action))) -->
    [for],
    object(none, Subject),
    infinitive(none, Action).

% What follows "there". The verb agrees with the noun phrase after it.

existential(Gap, Form, Agreement, Clause) -->
    auxiliary(Form, Auxiliary, Wanted),
    after_there(Wanted, Auxiliary, Gap, Agreement, Clause).
existential(Gap, Form, Agreement, modified_clause(Clause, Adverb)) -->
    (   adverb(Adverb), auxiliary(Form, Auxiliary, Wanted)
    ;   auxiliary(Form, Auxiliary, Wanted), listed(adverbial, Word), { Adverb = simple(Word) }
    ),
    after_there(Wanted, Auxiliary, Gap, Agreement, Clause).

after_there(be, Auxiliary, Gap, Agreement, under(Auxiliary, Polarity, existing(Thing, Phrase))) -->
    polarity(Polarity),
    np(Gap, np(Agreement, _, _), Thing),
    with_adjuncts(none, be, present, Phrase).
after_there(Form, Auxiliary, Gap, Agreement, under(Auxiliary, Polarity, Clause)) -->
    { memberchk(Form, [base, en]) },
    polarity(Polarity),
    existential(Gap, Form, Agreement, Clause).
