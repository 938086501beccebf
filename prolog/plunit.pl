/*  Unit tests.

    Each unit is a module that inherits from the one around it, and from plunit_expansion, whose
    hook turns a test into a fact for 'unit test'/4 and a clause for 'unit body'/2.
*/

:- module(plunit,
          [ begin_tests/1, begin_tests/2, current_test/5, current_test_unit/2, end_tests/1,
            load_test_files/1, run_tests/0, run_tests/1, run_tests/2, set_test_options/1
          ]).

:- dynamic
    unit/4,                     % Name, Module, File:Line, Options
    open_unit/2,                % Name, the module around it; innermost first
    global_option/1,
    in_test/0,
    failed_assertion/1,
    runs_are_deferred/0.

:- multifile prolog:assertion_failed/2.

:- include(plunit/running).
:- include(plunit/reporting).


%!  begin_tests(+Unit) is det.
%!  begin_tests(+Unit, +Options) is det.
%
%   Starts a unit of tests. Options are `setup(Goal)`, `cleanup(Goal)`, `condition(Goal)` and
%   `blocked(Reason)` for the whole unit, and defaults for `timeout`, `sto` and `occurs_check`.

begin_tests(Unit) :-
    begin_tests(Unit, []).

begin_tests(Unit, Options) :-
    must_be(atom, Unit),
    must_be_options(unit_option, plunit:test_set_option, Options),
    atom_concat(plunit_, Unit, Module),
    '$current_source_module'(Outer),
    set_module(Module:base(Outer)),
    add_import_module(Module, plunit_expansion, end),
    multifile([Module:'unit test'/4, Module:'unit body'/2]),
    discontiguous([Module:'unit test'/4, Module:'unit body'/2]),
    place(Place),
    retractall(unit(Unit, _, _, _)),
    assertz(unit(Unit, Module, Place, Options)),
    asserta(open_unit(Unit, Outer)),
    '$set_source_module'(Module).

%!  end_tests(+Unit) is semidet.
%
%   Ends the unit that was started last.

end_tests(Unit) :-
    (   \+ open_unit(_, _)
    ->  throw(error(context_error(plunit_close(Unit, -)), context(_, 'no unit is open')))
    ;   once(open_unit(Innermost, Outer)),
        Innermost == Unit
    ->  once(retract(open_unit(Unit, Outer))),
        '$set_source_module'(Outer)
    ;   print_message(error, format("end_tests(~q) does not match the last begin_tests", [Unit])),
        fail
    ).

place(File:Line) :-
    (   source_location(File, Line)
    ->  true
    ;   File:Line = user:0
    ).

plunit_expansion:term_expansion(Term, Clauses) :-
    test_clause(Term, Name, Options, Body),
    (   is_loading_tests
    ->  test_clauses(Name, Options, Body, Clauses)
    ;   Clauses = []
    ).

test_clause((test(Name) :- Body), Name, [], Body).
test_clause((test(Name, Options) :- Body), Name, Options, Body).
test_clause(test(Name), _, _, _) :-
    existence_error(body, test(Name)).
test_clause(test(Name, Options), _, _, _) :-
    existence_error(body, test(Name, Options)).

is_loading_tests :-
    \+ global_option(load(never)),
    \+ ( global_option(load(normal)), current_prolog_flag(optimise, true) ).

test_clauses(Name, Written, Body, ['unit test'(Name, Place, Options, Head), (Head :- Body)]) :-
    must_be(atomic, Name),
    test_options(Written, Options),
    place(Place),
    flag(plunit_tests, Number, Number + 1),
    term_variables(Options, Shared),
    Head = 'unit body'(Number, Shared).

test_options(Written, Options) :-
    (   is_list(Written)
    ->  maplist(plain_option, Written, Options)
    ;   test_options([Written], Options)
    ),
    must_be_options(test_option, plunit:test_option, Options),
    findall(Kind, ( member(Option, Options), expectation(Option, Kind) ), Kinds),
    (   sort(Kinds, [_, _|_])
    ->  domain_error(compatible_test_options, Options)
    ;   true
    ).

plain_option(Written, Option) :-
    must_be(nonvar, Written),
    (   shorthand(Written, Plain)
    ->  Option = Plain
    ;   Option = Written
    ).

shorthand(true, true(true)).
shorthand(A = B, true(A = B)).
shorthand(A == B, true(A == B)).
shorthand(A =:= B, true(A =:= B)).
shorthand(A =@= B, true(A =@= B)).
shorthand(exception(Ball), throws(Ball)).
shorthand(error(Formal), throws(error(Formal, _))).
shorthand(error(Formal, Context), throws(error(Formal, Context))).

must_be_options(IsValid, Domain, Options) :-
    must_be(list, Options),
    forall(member(Option, Options),
           (   must_be(nonvar, Option),
               call(IsValid, Option)
           ->  true
           ;   domain_error(Domain, Option)
           )).

expectation(true(_), true).
expectation(all(_), all).
expectation(set(_), set).
expectation(throws(_), throws).
expectation(fail, fail).

test_option(true(Goal)) :- must_be(callable, Goal).
test_option(all(Comparison)) :- comparison(Comparison, _, _, _).
test_option(set(Comparison)) :- comparison(Comparison, _, _, _).
test_option(throws(_)).
test_option(fail).
test_option(nondet).
test_option(fixme(_)).
test_option(forall(Goal)) :- must_be(callable, Goal).
test_option(Option) :- unit_option(Option).

unit_option(blocked(_)).
unit_option(condition(Goal)) :- must_be(callable, Goal).
unit_option(setup(Goal)) :- must_be(callable, Goal).
unit_option(cleanup(Goal)) :- must_be(callable, Goal).
unit_option(sto(Trees)) :- must_be(oneof([finite_trees, rational_trees]), Trees).
unit_option(concurrent(Bool)) :- must_be(boolean, Bool).
unit_option(Option) :- inherited_option(Option).

inherited_option(timeout(Seconds)) :- must_be(number, Seconds).
inherited_option(occurs_check(Mode)) :- must_be(oneof([false, true, error]), Mode).

run_option(load(When)) :- must_be(oneof([never, always, normal]), When).
run_option(run(When)) :- must_be(oneof([manual, make, make(all)]), When).
run_option(output(When)) :- must_be(oneof([always, on_failure, silent]), When).
run_option(format(Format)) :- must_be(oneof([tty, log, default]), Format).
run_option(jobs(Count)) :- must_be(nonneg, Count).
run_option(Option) :- inherited_option(Option).
run_option(Option) :-
    Option =.. [Name, Bool],
    memberchk(Name, [silent, show_blocked, sto, cleanup, concurrent]),
    must_be(boolean, Bool).

comparison(Comparison, Operator, Got, Expected) :-
    compound(Comparison),
    compound_name_arguments(Comparison, Operator, [Got, Expected]).

%!  set_test_options(+Options) is det.
%
%   Sets defaults for every run: `timeout(Seconds)`, `output(always|on_failure|silent)`,
%   `silent(Bool)`, `show_blocked(Bool)` and `load(always|normal|never)`.

set_test_options(Options) :-
    must_be_options(run_option, option, Options),
    forall(member(Option, Options),
           (   functor(Option, Name, 1),
               functor(Earlier, Name, 1),
               retractall(global_option(Earlier)),
               assertz(global_option(Option))
           )).

%!  load_test_files(+Options) is det.
%
%   Loads `name.plt` for each loaded file `name.pl` that has one beside it.

load_test_files(_) :-
    forall(( source_file(Source),
             file_name_extension(Base, Extension, Source),
             Extension \== plt,
             file_name_extension(Base, plt, Tests),
             exists_file(Tests)
           ),
           (   source_file_module(Source, Module),
               load_files(Module:Tests, [if(changed)])
           )).

source_file_module(Source, Module) :-
    (   module_property(Module, file(Source))
    ->  true
    ;   Module = user
    ).

%!  current_test_unit(?Unit, ?Options) is nondet.
%!  current_test(?Unit, ?Name, ?Line, ?Body, ?Options) is nondet.
%
%   The units and the tests that are loaded.

current_test_unit(Unit, Options) :-
    unit(Unit, _, _, Options).

current_test(Unit, Name, Line, Module:Body, Options) :-
    unit(Unit, Module, _, _),
    selected_test(Module, _, Name, _:Line, Options, Body).

%!  run_tests is semidet.
%!  run_tests(+Tests) is semidet.
%!  run_tests(+Tests, +Options) is semidet.
%
%   Runs tests, and fails if one does. Tests is `all`, a unit, `Unit:Name`, `Unit:Names` or a
%   list of these. Options are those of set_test_options/1.

run_tests :-
    run_tests(all).

run_tests(Tests) :-
    run_tests(Tests, []).

run_tests(_, _) :-
    runs_are_deferred,
    !.
run_tests(Tests, Options) :-
    must_be(list, Options),
    with_defaults(Options, Settings),
    findall(Status,
            (   result(Tests, Settings, Result),
                announce(Result, Settings),
                status(Result, Status)
            ),
            Statuses),
    summary(Statuses, Summary),
    (   memberchk(failed, Statuses)
    ->  print_message(error, format("~s", [Summary])),
        fail
    ;   option(silent(true), Settings, false)
    ->  true
    ;   print_message(informational, format("~s", [Summary]))
    ).

with_defaults(Options, Settings) :-
    findall(Option, global_option(Option), Defaults),
    append(Options, Defaults, Settings).
