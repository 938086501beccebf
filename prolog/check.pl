:- module(check, [check/0, list_undefined/0]).

% Finding faults in a program without running it.

:- multifile prolog:message//1.

%!  check is det.
%!  list_undefined is det.
%   Warn of each predicate that the program's clauses call, and that nothing defines.
check :- list_undefined.

list_undefined :-
    findall(Missing-Caller, undefined_call(Missing, Caller), Calls),
    sort(Calls, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Missing-Callers, Groups), print_message(warning, undefined(Missing, Callers))).

undefined_call(Missing, caller(Caller, File, Line)) :-
    module_property(Module, class(user)),
    current_predicate(_, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)),
    predicate_property(Module:Head, number_of_rules(Rules)),
    Rules > 0,
    clause(Module:Head, Body, Clause),
    calls(Body, Module, Goal),
    \+ predicate_property(Goal, defined),
    indicator(Goal, Missing),
    indicator(Module:Head, Caller),
    ignore(( clause_property(Clause, file(File)), clause_property(Clause, line_count(Line)) )).

indicator(Module:Goal, Indicator) :-
    functor(Goal, Name, Arity),
    ( Module == user -> Indicator = Name/Arity ; Indicator = Module:Name/Arity ).

calls(Body, Context, Called) :-
    strip_module(Context:Body, Module, Goal),
    callable(Goal),
    Goal \= _:_,
    (   Called = Module:Goal
    ;   predicate_property(Module:Goal, meta_predicate(Modes)),
        arg(Position, Modes, Mode),
        arg(Position, Goal, Argument),
        argument_goal(Mode, Argument, Inner),
        calls(Inner, Module, Called)
    ).

argument_goal(Mode, Argument, Goal) :-
    callable(Argument),
    (   Mode == ^
    ->  ( Argument = _^Inner -> argument_goal(^, Inner, Goal) ; Goal = Argument )
    ;   Mode == //
    ->  catch(dcg_translate_rule((rule --> Argument), (_ :- Goal)), error(_, _), fail)
    ;   Argument = _>>Body
    ->  Goal = Body
    ;   integer(Mode),
        length(Extra, Mode),
        extend_goal(Argument, Extra, Goal)
    ).

prolog:message(undefined(Missing, Callers)) -->
    [ 'Nothing defines ~q, which is called by'-[Missing] ],
    foldl(caller, Callers).

caller(caller(Caller, File, Line)) -->
    [ nl, '    ~q'-[Caller] ],
    ( { var(File) } -> [] ; [ ' at ~w:~w'-[File, Line] ] ).
