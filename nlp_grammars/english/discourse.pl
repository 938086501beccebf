/* Resolves pronouns and definite descriptions, and writes the logical form.

   A scoped formula is read from left to right, gathering referent(Number, Words, Sense), where
   Words are what is known of it, its noun first. Sense is one of:

     entity(X)                            a name, or a variable that can be reached from here
     description(Quantifier, X, Form)     a definite or a plural, to be repeated for its pronoun
     group(Names)

   What a negation, a disjunction, a condition or a universal introduces is out of reach after it.
   A pronoun prefers its own sentence, then the latest, and within a sentence the first mention.

   A discourse is [] or discourse(Referents, Forms). Forms are the earlier statements that
   introduced something. One that a sentence refers to is conjoined with it, which closes its form.
*/

resolved(Scoped, [], Form, Discourse, Strangers) :-
    !,
    resolved(Scoped, discourse([], []), Form, Discourse, Strangers).
resolved(Scoped, discourse(Earlier, Forms0), Form, discourse(Referents, Forms), Strangers) :-
    form(Scoped, Open, context([], Earlier, 0), context(Latest, _, Strangers)),
    partition(introduces(Open), Forms0, Needed, Others),
    restated(Open, Needed, Form),
    reverse(Latest, Mentioned),
    append(Mentioned, Earlier, All),
    recent(All, Referents),
    (   speech_act_form(Open, _, _, _)
    ->  Kept = Forms0
    ;   Kept = [Form|Others]
    ),
    convlist(entity_of, Referents, Entities),
    include(introduces(Entities), Kept, Forms).

entity_of(referent(_, _, entity(X)), X).

%!  anchored(+Discourse0, +Tag, -Form, -Discourse) is semidet.
%
%   Form is the one statement that Discourse0 keeps, with a constant such as 'farmer#Tag.1' for each
%   thing that it introduced. Later sentences use the constants, and so have nothing to restate.

anchored(discourse(Referents, [Closed]), Tag, Form, discourse(Referents, [])) :-
    convlist(entity_of, Referents, Entities),
    opened(Closed, Entities, Variables, [], Form),
    foldl(anchor(Referents, Tag), Variables, 1, _).

anchor(Referents, Tag, X, N, Next) :-
    once(( member(referent(_, [Noun|_], Sense), Referents), Sense == entity(X) ; Noun = thing )),
    atomic_list_concat([Noun, #, Tag, '.', N], X),
    Next is N + 1.

nameless(X) :- var(X), !.
nameless(X) :- sub_atom(X, _, _, _, #), !.

introduces(Later, Form) :-
    opened(Form, Later, [_|_], [], _).

restated(Form, [], Form) :- !.
restated(Open, Needed, Form) :-
    speech_act_form(Open, Content, Form, Closed),
    !,
    restated(Content, Needed, Closed).
restated(Open, [Earlier|Needed], Form) :-
    conjoined(Earlier, Open, Both),
    restated(Both, Needed, Form).

speech_act_form(whether(F), F, whether(G), G).
speech_act_form(command(F), F, command(G), G).
speech_act_form(which(X, F), F, which(X, G), G).
speech_act_form(how_many(X, F), F, how_many(X, G), G).
speech_act_form(how_much(X, F), F, how_much(X, G), G).

recent(All, Recent) :-
    length(Recent, 24),
    append(Recent, _, All),
    !.
recent(All, All).

%!  form(+Scoped, -Form)// is nondet.
%
%   The state is context(This sentence's referents, last first; earlier ones; unresolved pronouns).

form(true, true) --> [].
form(there(_), true) --> [].
form(atom(Word, Arguments, Event), Form) -->
    arguments(Arguments, Forms),
    { Form =.. [Word|Forms], ignore(Event = Form) }.
% The halves of "if and only if" are one mention of their subject.
form(and(requiring(Main, Condition), G), Form) -->
    { G = provided(_, _) },
    !,
    unmentioned(form(requiring(Main, Condition), F1)),
    form(G, G1),
    { conjoined(F1, G1, Form) }.
form(and(F, G), Form) -->
    grouped(and(F, G)),
    both(F, F1, G, G1),
    { conjoined(F1, G1, Form) }.
form(or(F, G), or(F1, G1)) --> enclosed(form(F, F1)), enclosed(form(G, G1)).
form(not(F), not(F1)) --> enclosed(form(F, F1)).
form(implies(F, G), Form) -->
    enclosed(both(F, F1, G, G1)),
    { implication(F1, G1, Form) }.
form(provided(Main, Condition), Form) -->
    { governed(Main, Condition, Rule) },
    form(Rule, Form).
form(requiring(Main, Condition), Form) -->
    { required(Main, Condition, Rule) },
    form(Rule, Form).
form(linked(Relation, Order, F, G), Form) -->
    (   { Order == first }
    ->  both(F, F1, G, G1), { opened(F1, G1, Variables, [], F2), G2 = G1 }
    ;   both(G, G1, F, F1), { opened(G1, F1, Variables, [], G2), F2 = F1 }
    ),
    { Linked =.. [Relation, G2, F2], bound_by(Variables, exists, Linked, Form) }.
form(tense(Tense, F), Form) -->
    (   { F = there(X) }
    ->  { Inner = be(X) }
    ;   form(F, Inner)
    ),
    { Form =.. [Tense, Inner] }.
form(modal(Modal, F), Form) --> enclosed(form(F, F1)), { Form =.. [Modal, F1] }.
form(whether(F), whether(F1)) --> enclosed(form(F, F1)).
form(command(F), command(F1)) --> enclosed(form(F, F1)).
form(wh(Kind, X, F), Form) -->
    { known_of(F, X, Words) },
    enclosed(about(referent(any, Words, entity(X)), F, F1)),
    { Form =.. [Kind, X, F1] }.
form(extreme(Direction, Scale, X, F), Form) -->
    form(F, F1),
    { Direction == more -> Form = maximal(Scale, X, F1) ; Form = minimal(Scale, X, F1) }.
form(counts(Relation, X, F, Y, G), Form) -->
    enclosed(both(F, F1, G, G1)),
    { comparison_of_counts(Relation, count(X, F1), count(Y, G1), Form) }.
form(named(Name, F), Form) -->
    (   { atom(Name) }
    ->  about(referent(sg, name(Name), entity(Name)), F, Form)
    ;   form(F, Form)
    ).
form(pronoun(Lemma, X, F), Form) -->
    antecedent(Lemma, X, F, Sense),
    standing_for(Sense, X, F, Form).
form(q(Quantifier, Number, X, R, B), Form) -->
    { known_of(R, X, Words) },
    (   { Quantifier == the },
        familiar(Number, Words, X, R, B, Sense)
    ->  standing_for(Sense, X, B, Form)
    ;   { R = atom(omitted, [_, Count], _) }
    ->  (   counted_noun(Count, X, B, Noun)
        ->  form(q(Quantifier, Number, X, atom(Noun, [X], _), B), Form)
        ;   standing_for(entity(Count), X, B, Form)
        )
    ;   { Quantifier == another }
    ->  differing(Words, X, Different),
        form(q(exists, Number, X, and(R, Different), B), Form)
    ;   introduced(Quantifier, referent(Number, Words, entity(X)), R, B, Form)
    ).

both(F, F1, G, G1) --> form(F, F1), form(G, G1).

about(Referent, F, Form) --> mention(Referent), form(F, Form).

arguments([], []) --> [].
arguments([Argument|Arguments], [Form|Forms]) -->
    (   { nonvar(Argument), Argument = embedded(F) }
    ->  enclosed(form(F, Form))
    ;   { Form = Argument }
    ),
    arguments(Arguments, Forms).

% In "a dog barks if it is hungry", the subject governs the condition too.

governed(named(Name, F), Condition, named(Name, Rule)) :- !, governed(F, Condition, Rule).
governed(Main, Condition, q(General, Number, X, R, implies(Condition, Result))) :-
    Main = q(Quantifier, Number, X, R, F),
    memberchk(Quantifier-General-Result, [the-the-F, all-all-F, exists-all-F, no-all-not(F)]),
    is_taken_up(Main, Condition),
    !.
governed(Main, Condition, implies(Condition, Main)).

% So too in "dogs bark only if they are hungry".

required(Main, Condition, q(all, Number, X, R, implies(F, Condition))) :-
    Main = q(all, Number, X, R, F),
    is_taken_up(Main, Condition),
    !.
required(Main, Condition, implies(Main, Condition)).

is_taken_up(q(Quantifier, Number, X, R, F), Condition) :-
    sub_formula(pronoun(Lemma, _, _), Condition),
    known_of(R, X, Words),
    (   fits(Lemma, Number, Words)
    ;   singular_they(Lemma, Words), Quantifier \== the, \+ sub_formula(q(_, pl, _, _, _), F)
    ).

% Introducing referents

mention(Referent, context(Latest, Earlier, N), context([Referent|Latest], Earlier, N)).

introduced(unspoken, referent(_, _, entity(X)), _, B, exists(X, Form)) -->
    !,
    form(B, Form).
introduced(Quantifier, Referent, R, B, Form) -->
    { Referent = referent(Number, Words, entity(X)) },
    (   { Quantifier == exists ; Quantifier-Number == the-sg }
    ->  about(Referent, R, R1), form(B, B1)
    ;   enclosed(restricted_body(Referent, R, R1, B, B1))
    ),
    { quantification(Quantifier, Number, X, R1, B1, Form) },
    afterwards(Quantifier, Number, Words, X, R1, B1).

restricted_body(Referent, R, R1, B, B1) --> about(Referent, R, R1), form(B, B1).

afterwards(exists, _, _, _, _, _) --> !.
afterwards(the, sg, _, X, R, _) --> !, described(X, description(the, X, R)).
afterwards(Quantifier, _, Words, X, R, B) -->
    {   memberchk(Quantifier, [all, the, the(_), no, neither])
    ->  Which = R
    ;   conjoined(R, B, Which)
    },
    mention(referent(pl, Words, description(the, X, Which))).

% Once its scope ends, a definite is known by its description.
described(X, Description, context(Latest0, Earlier, N), context(Latest, Earlier, N)) :-
    maplist(redescribed(X, Description), Latest0, Latest).

redescribed(X, Description, referent(Number, Words, Sense0), referent(Number, Words, Sense)) :-
    (   Sense0 == entity(X)
    ->  Sense = Description
    ;   Sense = Sense0
    ).

grouped(Conjunction) -->
    (   { conjoined_names(Conjunction, Listed), list_to_set(Listed, Names), Names = [_, _|_] }
    ->  mention(referent(pl, [], group(Names)))
    ;   []
    ).

conjoined_names(named(Name, _), [Name]).
conjoined_names(and(named(Name, _), F), [Name|Names]) :- conjoined_names(F, Names).

% Only names, and descriptions that depend on nothing, outlive an enclosure.

enclosed(Goal, context(Before, Earlier, N0), context(After, Earlier, N)) :-
    call(Goal, context(Before, Earlier, N0), context(Inside, _, N)),
    same_length(Before, Old),
    once(append(New, Old, Inside)),
    include(independent, New, Lasting),
    append(Lasting, Before, After).

unmentioned(Goal, context(Before, Earlier, N0), context(Before, Earlier, N)) :-
    call(Goal, context(Before, Earlier, N0), context(_, _, N)).

independent(referent(_, _, Sense)) :-
    (   Sense = description(_, X, Form)
    ->  free_variables(Form, Free),
        exclude(==(X), Free, [])
    ;   ground(Sense)
    ).

known_of(F, X, Words) :-
    phrase(words_about(F, X), Words).

words_about(atom(Word, [Y], _), X) --> { Y == X }, !, [Word].
words_about(and(F, G), X) --> !, words_about(F, X), words_about(G, X).
words_about(extreme(_, _, _, F), X) --> !, words_about(F, X).
words_about(_, _) --> [].

% Finding antecedents

candidates(Referents, Context, Context) :-
    Context = context(Latest, Earlier, _),
    reverse(Latest, Mentioned),
    append(Mentioned, Earlier, Referents).

% A pronoun without an antecedent becomes one: "she fed her cat".

stranger(Lemma, context(Latest0, Earlier, N0), context(Latest, Earlier, N)) :-
    N is N0 + 1,
    (   memberchk(Lemma-Noun, [he-man, she-woman])
    ->  Latest = [referent(sg, [Noun], entity(Lemma))|Latest0]
    ;   Latest = Latest0
    ).

antecedent(_, X, _, entity(X)) --> { nonvar(X) }, !.
antecedent(Lemma, _, _, entity(Person)) -->
    { memberchk(Lemma-Person, [i-i, you-you, we-we, self(i)-i, self(you)-you, self(we)-we]) },
    !.
antecedent(it, X, F, entity(it)) -->
    { sub_formula(atom(Word, [Y], _), F), Y == X, is_a(Word, weather) },
    !.
antecedent(each_other, X, F, Sense) -->
    !,
    candidates(Referents),
    {   fellow(X, F, Y), the_others(Y, Referents, Others)
    ->  Sense = Others
    ;   Sense = entity(each_other)
    }.
antecedent(self(Lemma), X, F, entity(Y)) -->
    !,
    candidates(Referents),
    {   \+ fellow(X, F, _)
    ->  once(( fitting(Lemma, Referents, Y) ; Y = Lemma ))
    ;   once(( fellow(X, F, Y), ( Y == Lemma ; fitting(Lemma, Referents, Z), Z == Y ) ))
    }.
antecedent(Lemma, X, F, Sense) -->
    candidates(Referents),
    { include(suits(Lemma, X, F), Referents, Suitable),
      partition(surely(Lemma), Suitable, Likely, Possible),
      append(Likely, Possible, Ranked)
    },
    (   { Ranked == [] }
    ->  stranger(Lemma), { Sense = entity(Lemma) }
    ;   { member(referent(Number, _, Found), Ranked), numbered(Found, Number, Sense) }
    ).

fitting(Lemma, Referents, X) :-
    member(referent(Number, Words, entity(X)), Referents),
    (   Lemma == they
    ->  true
    ;   fits(Lemma, Number, Words)
    ).

the_others(Name, Referents, group(Others)) :-
    atom(Name),
    member(referent(_, _, group(Names)), Referents),
    selectchk(Name, Names, Others).
the_others(X, Referents, description(others, Y, Form)) :-
    member(referent(pl, [Noun|Words], entity(Z)), Referents),
    Z == X,
    foldl(also(Y), [Noun|Words], not(Y = X), Form).

also(X, Word, Form, and(Atom, Form)) :-
    Atom =.. [Word, X].

numbered(description(the, X, Form), pl, description(those, X, Form)) :- !.
numbered(Sense, _, Sense).

suits(Lemma, X, F, referent(Number, Words, Sense)) :-
    (   fits(Lemma, Number, Words)
    ->  true
    ;   singular_they(Lemma, Words), Sense = entity(Y), nameless(Y)
    ),
    \+ same_clause(Sense, X, F).

singular_they(they, [Noun|_]) :- is_a(Noun, person).

% "John likes him" is not about John twice.
same_clause(entity(Y), X, F) :-
    fellow(X, F, Z),
    Z == Y.
% Nor is "she" the one asked about in "who did she talk to?"
same_clause(entity(Y), X, F) :-
    var(Y),
    occurs(Y, F),
    sub_formula(atom(_, [Subject|_], _), F),
    Subject == X.

fellow(X, F, Y) :-
    sub_formula(atom(Word, Arguments, _), F),
    Word \== (=),
    among(X, Arguments),
    member(Y, Arguments),
    Y \== X.
% So too in "John talks to him".
fellow(X, F, Y) :-
    sub_formula(atom(Preposition, [Event, Z], _), F),
    Z == X,
    memberchk(Preposition, [about, at, for, to, with]),
    sub_formula(atom(_, [Y], Own), F),
    Own == Event,
    Y \== X.

fits(they, Number, Words) :-
    (   Words = name(_)
    ->  fail
    ;   Number \== sg
    ).
fits(Lemma, Number, Words) :-
    Lemma \== they,
    Number \== pl,
    gender(Words, Gender),
    once(stands_for(Lemma, Gender, _)).

surely(they, referent(Number, Words, _)) :- once(( Number \== sg ; Words = [person|_] )).
surely(Lemma, referent(_, Words, _)) :-
    gender(Words, Gender),
    stands_for(Lemma, Gender, likely).

stands_for(he, male, likely).
stands_for(she, female, likely).
stands_for(it, thing, likely).
stands_for(it, animal, likely).
stands_for(it, unknown, likely).
stands_for(it, named, possible).
stands_for(Lemma, Gender, Likelihood) :-
    memberchk(Lemma, [he, she]),
    memberchk(Gender-Likelihood, [person-likely, named-likely, animal-possible, unknown-possible]).

gender(name(Name), Gender) :-
    !,
    atomic_list_concat([First|_], '_', Name),
    (   member(Gender0, [male, female]), is_a(First, Gender0)
    ->  Gender = Gender0
    ;   ( is_a(Name, time) ; pronoun(Name, _, _, _) )
    ->  Gender = none
    ;   Gender = named
    ).
gender([], unknown).
gender([Noun|_], Gender) :-
    (   member(Gender0, [male, female, person, animal]), is_a(Noun, Gender0)
    ->  Gender = Gender0
    ;   ( is_a(Noun, countable) ; is_a(Noun, mass) )
    ->  Gender = thing
    ;   member(Ending, [er, or, ist, ian, ant, ent, ee, man]), sub_atom(Noun, _, _, 0, Ending)
    ->  Gender = unknown
    ;   Gender = thing
    ).

% "the dog" after "a dog": the description says nothing that is not already known.

familiar(Number, [Noun|Words], X, R, B, Sense) -->
    candidates(Referents),
    { only_words(R),
      member(referent(Number, [Noun|Known], Found), Referents),
      ( Found = entity(Y), nameless(Y) ; Number == pl ),
      subset(Words, Known),
      \+ same_clause(Found, X, B),
      numbered(Found, Number, Sense)
    }.

only_words(atom(_, [_], _)).
only_words(and(F, G)) :- only_words(F), only_words(G).

% "Ann has three cats, and Bob has two"

counted_noun(Count, X, F, Noun) -->
    candidates(Referents),
    { member(Genders, [[thing, animal], [male, female, person, unknown]]),
      member(referent(Number, [Noun|_], Sense), Referents),
      ( Count == 1 ; Number == pl ),
      gender([Noun], Gender),
      memberchk(Gender, Genders),
      \+ same_clause(Sense, X, F)
    }.

differing(Words, X, Different) -->
    candidates(Referents),
    { Words = [Noun|_], member(referent(_, [Noun|_], entity(Y)), Referents)
    ->  Different = not(atom(=, [X, Y], _))
    ;   Different = atom(other, [X], _)
    }.

standing_for(entity(X), X, F, Form) -->
    form(F, Form).
standing_for(description(the, Y, Known), X, F, the(X, Restriction, Body)) -->
    { substituted(Y, Known, X, Restriction) },
    about(referent(sg, [], entity(X)), F, Body),
    described(X, description(the, X, Restriction)).
standing_for(description(those, Y, Known), X, F, those(X, Restriction, Body)) -->
    { substituted(Y, Known, X, Restriction) },
    enclosed(about(referent(pl, [], entity(X)), F, Body)).
standing_for(description(others, X, Restriction), X, F, all(X, implies(Restriction, Body))) -->
    enclosed(form(F, Body)).
standing_for(group(Names), X, F, Form) -->
    enclosed(about(referent(pl, [], entity(X)), F, Body)),
    { for_each(Names, X, Body, Form) }.

for_each([], _, _, true).
for_each([Name|Names], X, Body, Form) :-
    substituted(X, Body, Name, First),
    for_each(Names, X, Body, Others),
    conjoined(First, Others, Form).
