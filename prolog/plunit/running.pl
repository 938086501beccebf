/*  Part of library(plunit): running tests, and judging what they did.

    result/3 gives result(Unit, Name, File:Line, Verdict, Notes) for each test. A verdict is
    passed, failed(Expected, Got), fixme(Reason), blocked(Reason) or skipped.
*/

result(Tests, Settings, Result) :-
    selection(Tests, Unit, Names),
    (   unit(Unit, Module, Place, Options)
    ->  append(Options, Settings, Inherited),
        unit_result(Unit, Names, Module, Place, Options, Inherited, Result)
    ;   existence_error(unit_test, Unit)
    ).

selection(Tests, Unit, Names) :-
    must_be(nonvar, Tests),
    (   Tests == all
    ->  unit(Unit, _, _, _)
    ;   is_list(Tests)
    ->  member(Each, Tests),
        selection(Each, Unit, Names)
    ;   Tests = Unit:Wanted
    ->  (   is_list(Wanted)
        ->  Names = Wanted
        ;   Names = [Wanted]
        )
    ;   Unit = Tests
    ).

% A unit that cannot be set up is reported as one failed test, named `setup`.
unit_result(Unit, Names, Module, Place, Options, Inherited, Result) :-
    admit(Module, Options, Admission),
    (   Admission == ready
    ->  set_up(Module, Options, State)
    ;   State = Admission
    ),
    (   State == ready
    ->  call_cleanup(test_result(Unit, Names, Module, Inherited, Result),
                     clean_up(Module, Options))
    ;   State = failed(_, _)
    ->  Result = result(Unit, setup, Place, State, [])
    ;   selected_test(Module, Names, Name, TestPlace, _, _),
        Result = result(Unit, Name, TestPlace, State, [])
    ).

selected_test(Module, Names, Name, Place, Options, Body) :-
    clause(Module:'unit test'(Name, Place, Options, Body), true),
    \+ \+ memberchk(Name, Names).

test_result(Unit, Names, Module, Inherited, result(Unit, Name, Place, Verdict, Notes)) :-
    selected_test(Module, Names, Name, Place, Options, Body),
    append(Options, Inherited, Settings),
    admit(Module, Options, Admission),
    (   Admission \== ready
    ->  Verdict = Admission,
        Notes = []
    ;   test_case(Module, Options, Case),
        (   Case = failed(_, _)
        ->  Verdict = Case,
            Notes = []
        ;   findall(Verdict-Notes0, run_case(Module:Body, Options, Settings, Verdict, Notes0),
                    [Verdict-Notes0]),
            append(Case, Notes0, Notes)
        )
    ).

% Case is the notes for one solution of forall(Generator), or the verdict if that raises.
test_case(Module, Options, Case) :-
    (   memberchk(forall(Generator), Options)
    ->  term_variables(Generator, Variables),
        catch(Module:Generator, Ball, true),
        (   var(Ball)
        ->  copy_term_nat([case(Variables)], Case)
        ;   Case = failed(success, in(forall, raised(Ball)))
        )
    ;   Case = []
    ).

run_case(Module:Body, Options, Settings, Verdict, Notes) :-
    Run = guarded_case(Module:Body, Options, Settings, Verdict0, Notes0),
    option(output(Shown), Settings, on_failure),
    (   Shown == always
    ->  Output = "",
        call(Run)
    ;   with_output_to(string(Output), Run)
    ),
    (   Verdict0 = failed(_, _), memberchk(fixme(Reason), Options)
    ->  Verdict = fixme(Reason)
    ;   Verdict = Verdict0
    ),
    (   Verdict = failed(_, _), Shown == on_failure, Output \== ""
    ->  Notes = [output(Output)|Notes0]
    ;   Notes = Notes0
    ).

guarded_case(Module:Body, Options, Settings, Verdict, Notes) :-
    set_up(Module, Options, State),
    (   State == ready
    ->  setup_call_cleanup(enter_test(Saved),
                           once(judge(Module:Body, Options, Settings, Verdict0, Notes)),
                           leave_test(Saved)),
        findall(Goal, retract(failed_assertion(Goal)), Assertions),
        (   Assertions = [First|_]
        ->  Verdict = failed(success, assertion(First))
        ;   Verdict = Verdict0
        ),
        clean_up(Module, Options)
    ;   Verdict = State,
        Notes = []
    ).

% Before a test or a unit. State is `ready`, or else the verdict that stops it.
admit(_, Options, blocked(Reason)) :-
    memberchk(blocked(Reason), Options),
    !.
admit(Module, Options, State) :-
    option_outcome(condition, Module, Options, Outcome),
    (   Outcome == success
    ->  State = ready
    ;   State = skipped,
        complain(error, condition, Outcome)
    ).

set_up(Module, Options, State) :-
    option_outcome(setup, Module, Options, Outcome),
    (   Outcome == success
    ->  State = ready
    ;   State = failed(success, in(setup, Outcome))
    ).

clean_up(Module, Options) :-
    option_outcome(cleanup, Module, Options, Outcome),
    complain(warning, cleanup, Outcome).

complain(Kind, Option, Outcome) :-
    (   Outcome = raised(_)
    ->  words(in(Option, Outcome), Words),
        print_message(Kind, format("A test gave ~s", [Words]))
    ;   true
    ).

option_outcome(Name, Module, Options, Outcome) :-
    Option =.. [Name, Goal],
    (   memberchk(Option, Options)
    ->  outcome(Module:Goal, Outcome)
    ;   Outcome = success
    ).

outcome(Goal, Outcome) :-
    (   catch(Goal, Ball, Outcome0 = raised(Ball))
    ->  ignore(Outcome0 = success),
        Outcome = Outcome0
    ;   Outcome = failure
    ).

enter_test(Before) :-
    current_prolog_flag(occurs_check, Before),
    assertz(in_test).

leave_test(Before) :-
    once(retract(in_test)),
    set_prolog_flag(occurs_check, Before).

% A failed assertion fails the test, which goes on all the same.
prolog:assertion_failed(_, Goal) :-
    in_test,
    !,
    strip_module(Goal, _, Plain),
    assertz(failed_assertion(Plain)).

judge(_, _, Settings, _, _) :-
    (   memberchk(sto(finite_trees), Settings)
    ->  Mode = true
    ;   memberchk(occurs_check(Mode), Settings)
    ),
    set_prolog_flag(occurs_check, Mode),    % until leave_test/1
    fail.
judge(Test, Options, Settings, Verdict, []) :-
    (   memberchk(all(Comparison), Options), Order = (=)
    ;   memberchk(set(Comparison), Options), Order = sort
    ),
    !,
    comparison(Comparison, Operator, Template, Expected0),
    Test = Module:_,
    timed_outcome(findall(Template, Test, Got0), Settings, Outcome),
    (   Outcome \== success
    ->  Verdict = failed(value(Expected0), Outcome)
    ;   outcome(same_answers(Order, Module:Operator, Got0, Expected0), success)
    ->  Verdict = passed
    ;   Verdict = failed(value(Expected0), value(Got0))
    ).
judge(Module:Body, Options, Settings, Verdict, Notes) :-
    timed_outcome(first_answer(Module:Body, Notes0), Settings, Outcome),
    verdict(Outcome, Module, Options, Verdict),
    (   Verdict == passed, Outcome == success, \+ memberchk(nondet, Options)
    ->  Notes = Notes0
    ;   Notes = []
    ).

timed_outcome(Goal, Settings, Outcome) :-
    (   memberchk(timeout(Seconds), Settings),
        Seconds > 0
    ->  outcome(call_with_time_limit(Seconds, Goal, Seconds), Outcome)
    ;   outcome(Goal, Outcome)
    ).

first_answer(Goal, Notes) :-
    call_cleanup(Goal, Finished = true),
    (   Finished == true
    ->  Notes = []
    ;   Notes = [choicepoint]
    ).

same_answers(Order, Compare, Got0, Expected0) :-
    call(Order, Got0, Got),
    call(Order, Expected0, Expected),
    maplist(Compare, Got, Expected).

verdict(Outcome, Module, Options, Verdict) :-
    (   memberchk(throws(Ball), Options)
    ->  expect(raised(Ball), Outcome, Verdict)
    ;   memberchk(fail, Options)
    ->  expect(failure, Outcome, Verdict)
    ;   Outcome == success
    ->  checks(Options, Module, Verdict)
    ;   Verdict = failed(success, Outcome)
    ).

expect(Expected, Outcome, Verdict) :-
    (   subsumes_term(Expected, Outcome)
    ->  Verdict = passed
    ;   Verdict = failed(Expected, Outcome)
    ).

checks([], _, passed).
checks([Option|Options], Module, Verdict) :-
    (   Option = true(Check)
    ->  outcome(Module:Check, Outcome)
    ;   Outcome = success
    ),
    (   Outcome == success
    ->  checks(Options, Module, Verdict)
    ;   Outcome == failure,
        comparison(Check, Operator, Got, Expected),
        memberchk(Operator, [=, ==, =:=, =@=])
    ->  Verdict = failed(value(Expected), value(Got))
    ;   Verdict = failed(value(Check), Outcome)
    ).
