% Backward chaining with MYCIN's certainty factors.
%
% A goal is pursued once in a consultation: all its evidence is gathered and combined, and only
% then does it become a finding that conditions can use. So nothing is evidence for itself. A goal
% that comes up within its own pursuit gets the findings so far, and is pursued again while that
% adds any. A context is Asker-Purposes, where the purposes are the rules above, innermost first.

:- dynamic((answered/2, finding/3, pursued/1, unfinished/1, reentered/1, concludes/7)).

consultation(Wanted, Asker, Pairs) :-
    goals_of(Wanted, Goals),
    update_beliefs,
    forall(member(Old, [finding(_, _, _), pursued(_), unfinished(_), reentered(_)]), retractall(Old)),
    index_rules,
    maplist(check_goal, Goals),
    forall(member(Goal, Goals), pursue(Goal, Asker-[])),
    findall(Goal-Factor, ( member(Goal, Goals), finding(Goal, Factor, _) ), Found),
    sort(Found, Distinct),
    sort(2, @>=, Distinct, Pairs).

goals_of(Wanted, Goals) :-
    (   Wanted \== declared
    ->  Goals = Wanted
    ;   findall(Goal, user:expert_goal(Goal), Goals), Goals \== []
    ->  true
    ;   refuse(no_goal, "no goal was given, and the program has no expert_goal/1", [])
    ).

check_goal(Goal) :-
    must_be(callable, Goal),
    functor(Goal, Name, Arity),
    functor(Any, Name, Arity),
    (   ( current_predicate(_, user:Any) ; question_for(Any, _, _, _) ; answered(Any, _) )
    ->  true
    ;   refuse(unknown_goal, "no rule, fact or question mentions ~q", [Name/Arity])
    ).

% A rule that removes facts describes a step, not an inference.
index_rules :-
    retractall(concludes(_, _, _, _, _, _, _)),
    findall(Priority-concludes(Fact, Factor, Name, Place, Module, If, Action),
            ( production(Name, Priority, If, Then, Module, Place),
              \+ conjunct(remove(_), Then),
              conjunct(Action, Then),
              conclusion(Action, Fact, Factor)
            ),
            Pairs),
    sort(1, @>=, Pairs, Sorted),
    forall(member(_-Clause, Sorted), assertz(Clause)).

conjunct(Part, Term) :-
    (   ( Term = (A and B) ; Term = (A, B) )
    ->  ( conjunct(Part, A) ; conjunct(Part, B) )
    ;   Part = Term
    ).

conclusion(Fact cf Factor, Fact, Factor) :- !.
conclusion(believe(Fact), Fact, 1) :- !.
conclusion(Fact, Fact, 1) :- Fact \= {_}.

% Pursuing a goal

pursue(Goal, Context) :-
    copy_term(Goal, Key),
    numbervars(Key, 0, _),
    (   \+ pursued(Key)
    ->  asserta(pursued(Key)),
        asserta(unfinished(Key)),
        rounds(Goal, Key, Context),
        once(retract(unfinished(Key)))
    ;   unfinished(Key), \+ reentered(Key)
    ->  assertz(reentered(Key))
    ;   true
    ).

rounds(Goal, Key, Context) :-
    latest_finding(Before),
    evidence(Goal, Context, Evidence),
    keysort(Evidence, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(record_finding, Groups),
    (   retract(reentered(Key)), \+ latest_finding(Before)
    ->  forget_pursuits_since(Key),
        rounds(Goal, Key, Context)
    ;   true
    ).

latest_finding(Latest) :-
    ( finding(Fact, _, _) -> Latest = found(Fact) ; Latest = none ).

forget_pursuits_since(Key) :-
    once(pursued(Latest)),
    (   Latest == Key
    ->  true
    ;   once(retract(pursued(Latest))),
        forget_pursuits_since(Key)
    ).

record_finding(Fact-Evidence) :-
    (   \+ ground(Fact)
    ->  refuse(not_ground, "a finding cannot have variables, as ~p has", [Fact])
    ;   finding(Fact, _, _)
    ->  true
    ;   pairs_keys(Evidence, Factors),
        partition(<(0), Factors, For, Against),
        foldl(combined, For, 0, Belief),
        foldl(combined, Against, 0, Disbelief),
        combined(Belief, Disbelief, Exact),
        rounded(Exact, Factor),
        asserta(finding(Fact, Factor, Evidence))
    ).

combined(A, B, Factor) :-
    (   A * B >= 0
    ->  Factor is A + B - sign(A) * A * B
    ;   A =:= -B
    ->  Factor = 0
    ;   Factor is (A + B) / (1 - min(abs(A), abs(B)))
    ).

% Otherwise a rounding error could decide which side of the threshold a factor falls on.
rounded(Exact, Factor) :-
    Factor is round(Exact * 1.0e12) / 1.0e12.

% Each item is Fact-(Factor-Source). The user is asked only if nothing else is known.
evidence(Goal, Context, Evidence) :-
    findall(Goal-Item, given(Goal, Item), Found),
    sort(Found, Given),
    findall(Goal-Rule, ( Rule = concludes(Goal, _, _, _, _, _, _), Rule ), Rules),
    foldl(rule_evidence(Goal, Context), Rules, Given, Derived),
    (   Derived == [], ask(Goal, Context)
    ->  findall(Goal-Item, given(Goal, Item), Evidence)
    ;   Evidence = Derived
    ).

given(Fact, 1-fact) :- current_predicate(_, user:Fact), user:Fact.
given(Fact, Factor-answer) :- answered(Fact, Factor), Factor =\= 0.

% A rule counts once for each fact, at its best. It is not tried for a goal that is certain.
rule_evidence(Goal, Asker-Purposes, Fact-Rule, Evidence0, Evidence) :-
    Rule = concludes(_, Weight, Name, Place, Module, If, Action),
    (   ground(Goal), Weight > 0, member(_-(Certain-_), Evidence0), Certain =:= 1
    ->  Evidence = Evidence0
    ;   Context = Asker-[purpose(Name, Place, If, Action)|Purposes],
        findall(Fact-(Factor-rule(Name, Place, Reasons)),
                ( holds(If, Module, Context, Least, Reasons, []), Factor is Least * Weight ),
                Proofs),
        keysort(Proofs, Sorted),
        group_pairs_by_key(Sorted, Groups),
        maplist(strongest, Groups, Best),
        append(Evidence0, Best, Evidence)
    ).

strongest(Fact-[First|Others], Fact-Best) :-
    foldl(stronger, Others, First, Best).

stronger(A-Source, B-Other, Best) :-
    ( abs(A) > abs(B) -> Best = A-Source ; Best = B-Other ).

% holds(+Conditions, +Module, +Context, -Factor)// lists the reasons. Factor is above the threshold.
holds(A and B, M, Context, Factor) --> !,
    holds(A, M, Context, First),
    holds(B, M, Context, Second),
    { Factor is min(First, Second) }.
holds(A or B, M, Context, Factor) --> !,
    (   { ground(A or B) }, holds(A, M, Context, Factor), { Factor =:= 1 }
    ->  []
    ;   ( holds(A, M, Context, Factor) ; holds(B, M, Context, Factor) )
    ).
holds(not A, M, Context, 1) --> !, { \+ holds(A, M, Context, _, _, []) }, [not(A)].
holds((A, B), M, Context, Factor) --> !, holds(A and B, M, Context, Factor).
holds((A ; B), M, Context, Factor) --> !, holds(A or B, M, Context, Factor).
holds(\+ A, M, Context, Factor) --> !, holds(not A, M, Context, Factor).
holds({Goal}, M, _, 1) --> !, { M:Goal }, [goal(Goal)].
holds(Goal, M, _, 1) --> { is_goal(M, Goal) }, !, { M:Goal }, [goal(Goal)].
holds(Fact, _, Context, Factor) -->
    { pursue(Fact, Context), finding(Fact, Factor, _), threshold(Least), Factor > Least },
    [holds(Fact)].

% Asking

% Subject is the fact that a reply settles: for a value, with a variable as its last argument.
question_for(Fact, Fact, Wording, yes_no) :-
    user:askable(Fact, Wording).
question_for(Fact, Subject, Wording, Choices) :-
    compound(Fact),
    compound_name_arguments(Fact, Name, Arguments),
    once(append(Given, [_], Arguments)),
    append(Given, [_], Open),
    compound_name_arguments(Subject, Name, Open),
    user:askable(Subject, Wording, Choices).

ask(Goal, Context) :-
    forall(( question_for(Goal, Subject, Wording, Choices), \+ is_known(Subject) ),
           ask(Subject, Wording, Choices, Context)).

is_known(Subject) :- answered(Subject, _).
is_known(Subject) :- given(Subject, _).

ask(Subject, Wording, Choices, Asker-Purposes) :-
    check_question(Subject, Choices, Unknowns),
    ( Wording = Format-Arguments -> format(string(Text), Format, Arguments) ; Text = Wording ),
    put_question(Asker, Subject, Text, Choices, Purposes, Reply),
    (   Reply = Typed-Factor
    ->  ( Choices == any, spelling(Typed, Value) -> true ; Value = Typed ),
        maplist(=(Value), Unknowns)
    ;   Factor = 0
    ),
    assertz(answered(Subject, Factor)).

% A word as the rules, or the facts that they match, spell it.
spelling(Typed, Word) :-
    atom(Typed),
    \+ spelt(Typed),
    downcase_atom(Typed, Lower),
    spelt(Word),
    downcase_atom(Word, Lower).

spelt(Word) :-
    production(_, _, If, Then, _, _),
    sub_term(Part, If-Then),
    atom(Part),
    Word = Part.
spelt(Word) :-
    distinct(Name/Arity,
             ( production(_, _, If, _, _, _), sub_term(Part, If), compound(Part),
               functor(Part, Name, Arity)
             )),
    current_predicate(user:Name/Arity),
    functor(Fact, Name, Arity),
    predicate_property(user:Fact, dynamic),
    clause(user:Fact, true),
    arg(_, Fact, Word),
    atom(Word).

reply(Fact, Factor, Kind) :-
    answered(Fact, Factor),
    ( question_for(Fact, _, _, Choices), Choices \== yes_no -> Kind = value ; Kind = truth ).

check_question(Subject, Choices, Unknowns) :-
    term_variables(Subject, Unknowns),
    (   \+ ( nonvar(Choices), memberchk(Choices, [yes_no, number, any]) ), \+ is_list(Choices)
    ->  refuse(bad_question, "choices are a list, number or any, not ~p", [Choices])
    ;   ( Choices == yes_no -> Unknowns == [] ; Unknowns = [_] )
    ->  true
    ;   \+ \+ ( maplist(=('$VAR'('_')), Unknowns),
                refuse(bad_question, "cannot ask about ~p: too few of its arguments are known",
                       [Subject])
              )
    ).

read_reply(Prompt, Line) :-
    write(Prompt),
    flush_output,
    setup_call_cleanup(prompt(Old, ''), read_line_to_string(user_input, Line), prompt(_, Old)).
