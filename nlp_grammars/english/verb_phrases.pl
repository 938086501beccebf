% Verb phrases. Their feature is the verb's form: fin(Agreement), base, en or ing.

finite_vp(Gap, Subject, Phrase) -->
    here(At),
    vp(Gap, fin(Verb), Phrase),
    subject_agrees(Subject, Verb, At).

:- packed(vp//3, 'a verb').

vp(Gap, Form, Phrase) -->
    simple_vp(Gap, Form, Phrase).
vp(Gap, Form, Phrase) -->
    coordinated(conjunct_vp(Gap, First), last_vp(Gap, First, Last), _, Phrase),
    { shared_form(First, Last, Form) }.

conjunct_vp(Gap, Form, Phrase) --> simple_vp(Gap, Form, Phrase).

% In "wrote novels and plays", a noun is likelier than a change of tense.
last_vp(Gap, First, Form, Phrase) -->
    ( { First == fin(any) }, \+ \+ second_plural -> cost(8) ; [] ),
    vp(Gap, Form, Phrase).

second_plural -->
    here([Word|Words]),
    entry(verb(Lemma, _, s)),
    { word(Word, _, noun(_, _, pl), _),
      \+ is_a(Lemma, intransitive), \+ is_a(Lemma, occupying),
      sentence_words(Sentence),
      append(_, [Before, _, Word|Words], Sentence),
      word(Before, _, noun(_, _, pl), _)
    },
    ( prepositional_word(_) | relative_pronoun(_) | final_mark(_) ).

shared_form(Form, Form, Form) :- !.
shared_form(fin(First), fin(Last), fin(Shared)) :-
    member(Subject-Shared, [sg-sg, pl-pl, first-am]),
    agrees(Subject, First),
    agrees(Subject, Last).

:- packed(simple_vp//3, inner).

simple_vp(Gap, Form, tensed(Tense, Phrase)) -->
    verb(Lemma, Sense, Form, Tense),
    { either_has(Gap, Gap1, Gap2) },
    here(Start),
    complements(Lemma, Sense, active, Gap1, Frame, Core),
    here(Middle),
    with_adjuncts(Gap2, Lemma, Core, Phrase),
    late_modifiers(Frame, Start, Middle).
simple_vp(none, Form, tensed(Tense, Phrase)) -->
    verb(FirstLemma, First, Form, Tense),
    conjunction(Connective),
    verb(Lemma, Second, Form, Tense),
    { \+ is_a(FirstLemma, intransitive), \+ is_a(Lemma, intransitive) },
    object(none, Object),
    with_adjuncts(none, Lemma, sharing(Connective, First, Second, Object), Phrase),
    cost(-1).
simple_vp(Gap, Form, auxiliary(Auxiliary, Polarity, Phrase)) -->
    auxiliary(Form, Auxiliary, Wanted),
    polarity(Polarity),
    after_auxiliary(Wanted, Gap, Phrase).
% "only eats fish" is "eats only fish".
simple_vp(none, Form, tensed(Tense, transitive(Verb, Object))) -->
    [only],
    verb(Lemma, Verb, Form, Tense),
    { \+ is_a(Lemma, intransitive) },
    (   numeral(Count)
    ->  \+ listed_unit,
        nominal(none, n(Number, Class), Nominal),
        { Object = quantified(exactly(Count), Number, Nominal) }
    ;   ( \+ \+ definite_start -> [] ; \+ quantity(_, _) ),
        singled_out(np(_, Case, Class), Object)
    ),
    { Case \== subject, Class \== time },
    cost(-1).
% "were either loyal or hated him"
simple_vp(none, fin(Form), joined(or, auxiliary(Auxiliary, positive, State), Action)) -->
    here([_, either|_]),
    auxiliary(fin(First), Auxiliary, be),
    [either],
    predicate(none, _, State),
    [or],
    rarely,
    vp(none, fin(Last), Action),
    { shared_form(fin(First), fin(Last), fin(Form)) }.
simple_vp(np, Form, tensed(Tense, being(trace))) -->
    [Word],
    { be(Word, Form, Tense) },
    cost(3).
simple_vp(Gap, Form, Phrase) -->
    preverb(Inner, Phrase),
    simple_vp(Gap, Form, Inner).
simple_vp(Gap, Form, tensed(Tense, operated(Operator, Phrase))) -->
    semi_modal(Form, Tense, Operator),
    vp(Gap, base, Phrase),
    cost(-2).
simple_vp(Gap, fin(any), not(operated(have_to, Phrase))) -->
    [need, not],
    vp(Gap, base, Phrase),
    cost(-2).

% A modifier after these complements is likely to belong inside them, unless it is a time in the
% past and they have no tense: "stopped smoking two years ago".

late_modifiers(Frame, Start, Middle) -->
    (   here(End), { End \== Middle, Middle \== Start, holds_modifiers(Frame, Start, Middle) }
    ->  (   { memberchk(Frame, [takes_gerund, subject_control]), past_time(Middle) }
        ->  cost(-1)
        ;   cost(2)
        )
    ;   []
    ).

past_time([yesterday|_]).
past_time([last|_]).
past_time([_, _, ago|_]).

holds_modifiers(one_object, Start, End) :-
    append(Object, End, Start),
    member(Word, [that, who, which]),
    Object = [_|Words],
    memberchk(Word, Words),
    !.
holds_modifiers(one_object, [First|Words], _) :-
    !,
    (   memberchk(First, [every, each, all, most, any, everyone, everything])
    ->  true
    ;   Words = [Second|_],
        ( Second == most ; word(Second, _, adjective(_, superlative), _) )
    ).
holds_modifiers(Frame, _, _) :-
    \+ memberchk(Frame, [no_object, particle, giving, linking, naming, resulting, acquiring]).

with_adjuncts(none, _, Phrase, Phrase) --> [].
with_adjuncts(Gap, Lemma, Core, adjoined(Core, Adjuncts)) -->
    { Gap \== predicate },
    adjuncts(Gap, Kind, Adjuncts),
    { verb_attachment(Lemma, Kind, Cost) },
    cost(Cost).

verb_attachment(feel, p(as, _), _) :- !, fail.
verb_attachment(Lemma, p(_, thing), -1) :- is_a(Lemma, placing), !.
verb_attachment(Lemma, p(_, Class), 3) :- Class \== time, is_a(Lemma, stative), !.
verb_attachment(_, _, 0).

% What stands before a verb: "never", "probably", "quickly", and "all" in "they all left".

preverb(Phrase, not(Phrase)) --> [never] | [no, longer].
preverb(Phrase, operated(Adverb, Phrase)) --> listed(doubting, Adverb).
preverb(Phrase, modified(Phrase, simple(rather))) --> [rather], cost(3).
preverb(Phrase, distributed(Phrase)) --> ( [all] | [both] | [each] ), cost(2).
preverb(Phrase, modified(Phrase, Adverb)) -->
    \+ ( [Word], { memberchk(Word, [abroad, alone, away, back, here, home, upstairs]) } ),
    adverb(Adverb),
    cost(1).
preverb(Phrase, Phrase) -->
    ( listed(connective, _) | [','], listed(connective, _), [','] ),
    cost(-1).

% Auxiliaries

auxiliary(Form, tense(Tense), be) --> [Word], { be(Word, Form, Tense) }.
auxiliary(Form, perfect(Tense), en) --> [Word], { have(Word, Form, Tense) }.
auxiliary(Form, tense(Tense), do) --> [Word], { do(Word, Form, Tense) }.
auxiliary(fin(any), modal(Operator), base) --> [Word], { modal(Word, Operator) }.

polarity(positive) --> [].
polarity(negative) --> [not].

after_auxiliary(base, Gap, Phrase) --> vp(Gap, base, Phrase).
after_auxiliary(do, Gap, Phrase) --> \+ be_word, \+ [not], vp(Gap, base, Phrase).
after_auxiliary(en, Gap, Phrase) --> vp(Gap, en, Phrase).
after_auxiliary(be, Gap, Phrase) --> predicate(Gap, _, Phrase).

semi_modal(Form, Tense, have_to) --> verb(have, _, Form, Tense), [to].
semi_modal(fin(any), present, used_to) --> [used, to].
semi_modal(base, present, used_to) --> ( [use] | [used] ), [to], cost(4).
semi_modal(fin(any), present, should) --> [had, better] | ['\'d', better].
semi_modal(fin(any), present, should) --> [ought, to].

% What follows "be".

:- packed(predicate//3, inner).

predicate(predicate, be, gap) --> [].
predicate(Gap, be, Phrase) -->
    simple_predicate(Gap, _, Phrase).
predicate(none, be, Phrase) -->
    coordinated(conjunct_predicate(First), last_predicate(Last), _, Phrase),
    { First \== Last ; First == passive }.

conjunct_predicate(Kind, Phrase) --> simple_predicate(none, Kind, Phrase).

last_predicate(Kind, Phrase) --> simple_predicate(none, Kind, Phrase), cost(1).

:- packed(simple_predicate//3, inner).

simple_predicate(Gap, Kind, Phrase) -->
    { either_has(Gap, Gap1, Gap2) },
    state(Gap1, Kind, Core),
    { Kind == adjective -> Verb = feel ; Verb = be },
    with_adjuncts(Gap2, Verb, Core, Phrase).
simple_predicate(Gap, adjective, Phrase) -->
    ap(Gap, clausal, Core),
    (   { Phrase = Core }
    ;   adjuncts(none, _, Adjuncts), { Phrase = adjoined(Core, Adjuncts) }, cost(2)
    ).
simple_predicate(Gap, progressive, operated(about_to, Phrase)) -->
    [about, to],
    vp(Gap, base, Phrase).
simple_predicate(Gap, progressive, tensed(progressive, Phrase)) -->
    vp(Gap, ing, Phrase).
simple_predicate(Gap, progressive, tensed(future, Phrase)) -->
    [going, to],
    vp(Gap, base, Phrase),
    cost(-2).
simple_predicate(Gap, passive, Phrase) -->
    passive(Gap, _, Phrase),
    cost(1).
simple_predicate(Gap, Kind, Phrase) -->
    preverb(Inner, Phrase),
    simple_predicate(Gap, Kind, Inner),
    { Kind \== progressive }.

state(Gap, adjective, Phrase) --> ap(Gap, Weight, Phrase), { Weight \== clausal }.
state(Gap, place, Phrase) --> pp(Gap, _, Phrase).
state(Gap, noun, Phrase) --> nominal_predicate(Gap, Phrase).
state(none, place, simple(Word)) --> listed(locative, Word), cost(-1).
state(none, noun, being(proposition(Content))) -->
    \+ \+ ( [that] | [to] | [whether] | [how] | [why] | [where] ),
    extraposed(Content),
    rarely.
state(none, place, simple(Word)) --> [Word], { memberchk(Word, [in, on]) }, rarely.
state(none, place, simple(there)) --> [there], cost(3).
state(none, place, related(of, pronoun(Owner))) --> [Word], { owned(Word, Owner) }, cost(1).

% In "they are both dogs", "both" belongs to the subject.
nominal_predicate(Gap, being(Phrase)) -->
    ( \+ [both] -> [] ; cost(5) ),
    (   { Gap == none }
    ->  np(none, _, Phrase)
    ;   { Gap == np }, simple_np(np, _, Phrase)
    ),
    cost(1).

% A passive is `plain`, or `extended` by words after its participle.

:- packed(passive//3, inner).

passive(Gap, Weight, Phrase) -->
    verb(Lemma, Sense, en, _),
    here(Start),
    { either_has(Gap, Gap1, Gap2) },
    complements(Lemma, Sense, passive, Gap1, Frame, Core),
    here(Middle),
    passive_rest(Gap2, Lemma, Core, Phrase),
    late_modifiers(Frame, Start, Middle),
    here(End),
    { Start == End -> Weight = plain ; Weight = extended }.

passive_rest(Gap, Lemma, Core, passive(Phrase, unspoken)) -->
    with_adjuncts(Gap, Lemma, Core, Phrase).
passive_rest(Gap, Lemma, Core, passive(Phrase, Agent)) -->
    here(Words),
    { memberchk(by, Words), either_has(Gap, Gap1, Gap2) },
    with_adjuncts(none, Lemma, Core, Modified),
    [by],
    object(Gap1, Class, Agent),
    { Class \== time },
    with_adjuncts(Gap2, Lemma, Modified, Phrase),
    cost(-6).

%!  complements(+Lemma, +Sense, +Voice, +Gap, -Frame, -Meaning)// is nondet.
%
%   What a verb takes after it. In the passive, the first object is missing.

complements(Lemma, Verb, Voice, Gap, Frame, Meaning) -->
    { frame(Lemma, Frame) },
    frame(Frame, Verb, Voice, Gap, Meaning).

:- dynamic frames/2.

frame(Lemma, Frame) :-
    (   frames(Lemma, Frames)
    ->  true
    ;   findall(Found, takes(Lemma, Found), Frames),
        assertz(frames(Lemma, Frames))
    ),
    member(Frame, Frames).

takes(Lemma, no_object) :- \+ is_a(Lemma, transitive).
takes(Lemma, one_object) :- \+ is_a(Lemma, intransitive), Lemma \== let.
takes(_, particle).
takes(Lemma, counted) :- \+ is_a(Lemma, intransitive).
takes(Lemma, two_objects) :-
    once(( member(Class, [giving, providing, two_objects]), is_a(Lemma, Class) )).
takes(Lemma, Class) :-
    member(Class, [giving, saying, telling, asking, subject_control, raising, object_control,
                   expecting, causing, perceiving, takes_gerund, linking, naming, resulting,
                   acquiring]),
    is_a(Lemma, Class).
takes(Lemma, stating) :- \+ is_a(Lemma, saying), \+ is_a(Lemma, stative).
takes(Lemma, becoming) :- memberchk(Lemma, [become, remain]).

frame(no_object, Verb, active, none, simple(Verb)) --> [].
frame(one_object, Verb, Voice, Gap, transitive(Verb, Object)) -->
    first_object(Voice, Gap, Object).
frame(acquiring, Verb, active, none,
      transitive(Verb, quantified(at_least(Count), Number, omitted(Count)))) -->
    numeral(Count),
    { integer(Count), Count > 0, ( Count == 1 -> Number = sg ; Number = pl ) },
    cost(3).
frame(particle, Verb, active, none, simple(Phrasal)) -->
    \+ ( [Word], { memberchk(Word, [in, on]), \+ is_a(Verb, moving) } ),
    particle(Verb, Phrasal).
frame(particle, Verb, Voice, Gap, transitive(Phrasal, Object)) -->
    \+ ( [Word], { memberchk(Word, [in, on, over, around]), \+ takes_particle(Verb, Word) } ),
    particle(Verb, Phrasal),
    { \+ is_a(Verb, intransitive) ; Verb == look },
    first_object(Voice, Gap, Object).
frame(particle, Verb, active, none, transitive(Phrasal, Object)) -->
    { \+ is_a(Verb, intransitive) },
    object(none, Object),
    particle(Verb, Phrasal).
frame(particle, Verb, active, Gap, controlling(Phrasal, Action)) -->
    [Word],
    { memberchk(Verb-Word, [carry-on, end-up, give-up, go-on, keep-on, put-off, take-up]),
      atomic_list_concat([Verb, Word], '_', Phrasal)
    },
    vp(Gap, ing, Action),
    cost(-2).
frame(particle, Verb, Voice, Gap, Phrase) -->
    { idiom(Verb, Words) },
    exactly(Words),
    { atomic_list_concat([Verb|Words], '_', Idiom) },
    (   first_object(Voice, Gap, Object), { Phrase = transitive(Idiom, Object) }
    ;   { Voice == active }, vp(Gap, ing, Action), { Phrase = controlling(Idiom, Action) }
    ),
    cost(-2).
% "Book 2 covers France" is no order to book two covers.
frame(two_objects, Verb, Voice, Gap, ditransitive(Verb, Receiver, Thing)) -->
    ( { Voice == active }, \+ \+ ( numeral(_), entry(verb(_, _, s)) ) -> cost(10) ; [] ),
    first_object(Voice, none, Receiver),
    object(Gap, Thing),
    cost(1).
frame(giving, Verb, Voice, Gap, dative(Verb, Thing, Receiver)) -->
    { either_has(Gap, Gap1, Gap2) },
    first_object(Voice, Gap1, Thing),
    [to],
    object(Gap2, Receiver),
    cost(-1).
frame(giving, Verb, Voice, recipient, dative(Verb, Thing, trace)) -->
    first_object(Voice, none, Thing),
    cost(-1).
frame(saying, Verb, active, Gap, attitude(Verb, Content)) -->
    here(Words),
    that_clause(Gap, Content),
    ( { nonvar(Content), Content = joined(_, _, _), one_belief(Verb, Words) } -> cost(-2) ; [] ).
frame(saying, Verb, active, none, transitive(Verb, name(that))) -->
    [so],
    rarely.
frame(stating, Verb, active, none, attitude(Verb, Content)) -->
    \+ \+ [that],
    rarely,
    that_clause(none, Content).
frame(asking, Verb, active, none, attitude(Verb, Question)) -->
    embedded_question(Question).
frame(telling, Verb, Voice, Gap, addressing(Verb, Hearer, Content)) -->
    first_object(Voice, none, Hearer),
    (   that_clause(Gap, Content)
    ;   { Gap == none }, embedded_question(Content), cost(-1)
    ).
frame(telling, Verb, Voice, none, modified(transitive(Verb, Hearer), Topic)) -->
    first_object(Voice, none, Hearer),
    \+ \+ [of],
    pp(none, _, Topic).
frame(subject_control, Verb, active, Gap, controlling(Verb, Action)) -->
    infinitive(Gap, Action),
    cost(-2).
frame(subject_control, promise, active, Gap, pledging(promise, Hearer, Action)) -->
    object(none, Hearer),
    infinitive(Gap, Action).
frame(raising, Verb, active, Gap, embedding(Verb, Action)) -->
    infinitive(Gap, Action).
frame(object_control, Verb, Voice, Gap, directing(Verb, Object, Action)) -->
    { either_has(Gap, Gap1, Gap2) },
    first_object(Voice, Gap1, Object),
    infinitive(Gap2, Action).
frame(expecting, Verb, Voice, Gap, attitude(Verb, statement(clause(Object, Action)))) -->
    { either_has(Gap, Gap1, Gap2) },
    first_object(Voice, Gap1, Object),
    infinitive(Gap2, Action).
frame(causing, Verb, active, Gap, directing(Verb, Object, Action)) -->
    object(none, Object),
    vp(Gap, base, Action),
    cost(2).
frame(perceiving, Verb, active, Gap, directing(Verb, Object, Action)) -->
    object(none, Object),
    ( vp(Gap, base, Action) | vp(Gap, ing, Action) ),
    cost(1).
frame(takes_gerund, Verb, active, Gap, controlling(Verb, Action)) -->
    vp(Gap, ing, Action),
    cost(-1).
frame(linking, Verb, active, Gap, controlling(Verb, State)) -->
    ap(Gap, _, State).
frame(linking, get, active, Gap, Phrase) -->
    passive(Gap, _, Phrase),
    cost(2).
frame(becoming, Verb, active, Gap, controlling(Verb, being(Role))) -->
    object(Gap, Role),
    cost(-1).
frame(naming, Verb, Voice, Gap, dative(Verb, Object, Title)) -->
    first_object(Voice, none, Object),
    object(Gap, Title),
    ( { Gap == none } -> [] ; cost(8) ).
frame(resulting, Verb, Voice, none, directing(Verb, Object, State)) -->
    first_object(Voice, none, Object),
    ( ap(none, _, State), cost(1) | passive(none, _, State), cost(4) ).
frame(resulting, Verb, active, none,
      attitude(Verb, statement(clause(proposition(Fact), State)))) -->
    [it],
    adjective(State),
    extraposed(Fact),
    cost(-1).
frame(resulting, make, active, none, Phrase) -->
    [sure],
    (   that_clause(none, Content), { Phrase = attitude(make_sure, Content) }
    ;   infinitive(none, Action), { Phrase = controlling(make_sure, Action) }
    ),
    cost(-2).
frame(counted, Verb, active, none, outcounting(Relation, Verb, Nominal, Rival, Other)) -->
    count_comparison(Relation, Word),
    ( nominal(none, _, Nominal) | { Nominal = anything }, cost(2) ),
    [Word],
    np(none, _, Rival),
    (   ( [] | stranded_auxiliary ), { Other = Verb }, cost(1)
    ;   verb(_, Other, fin(_), _), cost(2)
    ).

% A belief runs on past "and", unless there is a break, or a second verb of saying.

one_belief(Verb, Words) :-
    is_a(Verb, believing),
    \+ ( member(Word, Words),
         (   memberchk(Word, [',', but, yet])
         ;   word(Word, _, verb(Other, _, _), 0), is_a(Other, saying)
         )
       ).

first_object(active, Gap, Object) -->
    object(Gap, Class, Object),
    ( { Class == time } -> cost(2) ; [] ).
first_object(passive, none, patient) --> [].

particle(Verb, Phrasal) -->
    [Word],
    { is_a(Word, particle), atomic_list_concat([Verb, Word], '_', Phrasal) },
    (   { memberchk(Word, [in, on, over, around]), \+ takes_particle(Verb, Word) }
    ->  cost(5)
    ;   cost(-1)
    ).

takes_particle(Verb, on) :- memberchk(Verb, [turn, switch, put, try]).
takes_particle(Verb, in) :- memberchk(Verb, [hand, fill, plug, let]).
takes_particle(Verb, over) :- memberchk(Verb, [knock, take, hand]).

infinitive(Gap, Action) --> [to], vp(Gap, base, Action).
infinitive(Gap, not(Action)) --> [not, to], vp(Gap, base, Action).

that_clause(Gap, statement(Clause)) -->
    ( [that] | cost(2) ),
    { Gap \== predicate },
    clause(Gap, _, Clause).
that_clause(none, Statement) -->
    ( [that], cost(1) | cost(3) ),
    complex_statement(Statement).
that_clause(none, joined(Connective, statement(Clause), Others)) -->
    [that],
    clause(none, _, Clause),
    optional(','),
    conjunction(Connective),
    \+ \+ [that],
    that_clause(none, Others).
that_clause(np, statement(clause(trace, Phrase))) -->
    vp(none, fin(_), Phrase),
    cost(4).
