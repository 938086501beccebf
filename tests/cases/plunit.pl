% Whether units of tests pass, and what runs in which order. The reports go to standard error.

:- dynamic noted/1.

note(Step) :- assertz(user:noted(Step)).

outcome(Tests, Outcome, Steps) :-
    ( run_tests(Tests) -> Outcome = passed ; Outcome = failed ),
    findall(Step, retract(noted(Step)), Steps).

:- begin_tests(passes).
test(t) :- true.
:- end_tests(passes).

:- begin_tests(fails).
test(t) :- fail.
:- end_tests(fails).

:- begin_tests(raises).
test(t) :- throw(oops).
:- end_tests(raises).

:- begin_tests(choicepoint).
test(t) :- member(_, [1, 2]).
:- end_tests(choicepoint).

:- begin_tests(nondet).
test(t, nondet) :- member(_, [1, 2]).
:- end_tests(nondet).

:- begin_tests(right).
test(a, X == 1) :- X = 1.
test(b, X =:= 1) :- X = 1.0.
test(c, X =@= f(_)) :- X = f(_).
test(d, [true(X > 1), true(X < 3)]) :- X = 2.
test(e, X = 1) :- var(X).
test(f, true) :- true.
:- end_tests(right).

:- begin_tests(wrong).
test(t, X == 2) :- member(X, [1, 2]).
:- end_tests(wrong).

:- begin_tests(second_check).
test(t, [true(X == 1), true(X == 2)]) :- X = 1.
:- end_tests(second_check).

:- begin_tests(check_raises).
test(t, true(X > 1)) :- X = a.
:- end_tests(check_raises).

:- begin_tests(all_right).
test(a, all(X =:= [1, 2])) :- member(X, [1.0, 2]).
test(b, set(X == [2, 1, 1])) :- member(X, [1, 2, 2]).
:- end_tests(all_right).

:- begin_tests(all_order).
test(t, all(X == [1, 2])) :- member(X, [2, 1]).
:- end_tests(all_order).

:- begin_tests(set_wrong).
test(t, set(X == [1])) :- member(X, [2, 1]).
:- end_tests(set_wrong).

:- begin_tests(throws_right).
test(a, throws(a(_))) :- throw(a(1)).
test(b, exception(a)) :- throw(a).
test(c, error(type_error(_, _))) :- atom_length(f(x), _).
test(d, error(a, b)) :- throw(error(a, b)).
:- end_tests(throws_right).

:- begin_tests(throws_general).
test(t, throws(a(1))) :- throw(a(_)).
:- end_tests(throws_general).

:- begin_tests(throws_nothing).
test(t, throws(_)) :- true.
:- end_tests(throws_nothing).

:- begin_tests(fail_right).
test(t, fail) :- fail.
:- end_tests(fail_right).

:- begin_tests(fail_wrong).
test(t, fail) :- true.
:- end_tests(fail_wrong).

:- begin_tests(excused).
test(a, blocked(later)) :- fail.
test(b, fixme(later)) :- fail.
test(c, fixme(later)) :- true.
test(d, condition(fail)) :- fail.
test(e, condition(throw(oops))) :- fail.
test(f, forall(fail)) :- fail.
:- end_tests(excused).

:- begin_tests(steps).
test(t, [forall(member(X, [1, 2])), condition(note(if(X))), setup((note(up), Y = 0)),
         cleanup(note(down(Y)))]) :-
    note(X), X < 2.
:- end_tests(steps).

:- begin_tests(setup_fails).
test(t, [setup(fail), cleanup(note(down))]) :- note(body).
:- end_tests(setup_fails).

:- begin_tests(cleanup_fails).
test(a, cleanup(fail)) :- true.
test(b, cleanup(throw(oops))) :- true.
:- end_tests(cleanup_fails).

:- begin_tests(cyclic).
test(t, sto(rational_trees)) :- X = f(X).
:- end_tests(cyclic).

:- begin_tests(slow).
test(t, timeout(0.02)) :- repeat, fail.
:- end_tests(slow).

:- begin_tests(asserts).
test(t) :- catch(assertion(fail), _, true), note(after).
:- end_tests(asserts).

:- begin_tests(asserts_well).
test(t) :- assertion(true).
:- end_tests(asserts_well).

:- begin_tests(helpers).
helper(1).
test(t, X == 1) :- helper(X).
:- end_tests(helpers).

:- begin_tests(names).
test(a) :- note(a).
test(b) :- note(b).
test(c) :- note(c), fail.
:- end_tests(names).

:- begin_tests(around, [setup(note(up)), cleanup(note(down))]).
test(a) :- note(a).
test(b) :- note(b).
:- end_tests(around).

:- begin_tests(blocked, [blocked(later)]).
test(t) :- fail.
:- end_tests(blocked).

:- begin_tests(skipped, [condition(fail)]).
test(t) :- fail.
:- end_tests(skipped).

:- begin_tests(hurried, [timeout(0.02)]).
test(t) :- sleep(2).
:- end_tests(hurried).

?- outcome(passes, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(fails, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(raises, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(choicepoint, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(nondet, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(right, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(wrong, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(second_check, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(check_raises, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(all_right, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(all_order, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(set_wrong, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(throws_right, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(throws_general, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(throws_nothing, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(fail_right, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(fail_wrong, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(excused, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(steps, Outcome, Steps).
%= Outcome = failed, Steps = [if(_A),up,1,down(0),up,2,down(0)]

?- outcome(setup_fails, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(cleanup_fails, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(cyclic, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(slow, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(asserts, Outcome, Steps).
%= Outcome = failed, Steps = [after]

?- outcome(asserts_well, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(helpers, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(names, Outcome, Steps).
%= Outcome = failed, Steps = [a,b,c]

?- outcome(around, Outcome, Steps).
%= Outcome = passed, Steps = [up,a,b,down]

?- outcome(blocked, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(skipped, Outcome, Steps).
%= Outcome = passed, Steps = []

?- outcome(hurried, Outcome, Steps).
%= Outcome = failed, Steps = []

?- outcome(names:b, Outcome, Steps).
%= Outcome = passed, Steps = [b]

?- outcome(names:[a, b], Outcome, Steps).
%= Outcome = passed, Steps = [a,b]

?- outcome([names:a, around], Outcome, Steps).
%= Outcome = passed, Steps = [a,up,a,b,down]

?- outcome(names:missing, Outcome, Steps).
%= Outcome = passed, Steps = []

?- run_tests(missing).
%! existence_error(unit_test,missing)

?- run_tests(helpers, [timeout(5)]).
%= true

?- catch(helper(_), error(E, _), true).
%= E = existence_error(procedure,helper/1)

?- current_test_unit(blocked, Options).
%= Options = [blocked(later)]

?- current_test(names, Name, _, _, _).
%= Name = a
%= Name = b
%= Name = c

?- set_test_options([colour(red)]).
%! domain_error(option,colour(red))

?- set_test_options([run(often)]).
%! type_error(oneof([manual,make,make(all)]),often)

?- begin_tests(unit, [colour(red)]).
%! domain_error(plunit:test_set_option,colour(red))

?- end_tests(unopened).
%! context_error(plunit_close(unopened,-))

?- tell('code.pl'), write(':- module(code, []). code(1).'), told, use_module(code),
   tell('code.plt'), write(':- begin_tests(code). test(t) :- code:code(1). :- end_tests(code).'), told,
   load_test_files([]), run_tests(code).
%= true

?- set_test_options([timeout(0.02)]), run_tests(passes).
%= true
