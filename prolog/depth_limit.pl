/*  Depth-limited search, by an interpreter that counts levels as SWI-Prolog counts its frames.

    The state is limit(Limit, Deepest), where Deepest outlives backtracking. At a cut, body/5
    stops and hands back after_cut(Goals), so that whoever owns the cut can make it and go on.
*/

:- module(depth_limit, [call_with_depth_limit/3]).

:- meta_predicate call_with_depth_limit(0, +, -).

%!  call_with_depth_limit(:Goal, +Limit, -Result) is nondet.
%
%   Calls Goal, and makes each call that is more than Limit levels deep fail. Result is the
%   deepest level reached on the way to the solution. If Goal fails after reaching the limit,
%   Result is `depth_limit_exceeded`.
%
%       ?- call_with_depth_limit(append([a, b], [c], _), 10, Depth).
%       Depth = 3.

call_with_depth_limit(Goal, Limit, Result) :-
    '$depth_limit'(Limit),
    State = limit(Limit, 1),
    (   call_cleanup(called(Goal, user, 1, State), Finished = true),
        arg(2, State, Deepest),
        (   Finished == true
        ->  !
        ;   nb_setarg(2, State, 1)
        ),
        Result = Deepest
    ;   arg(2, State, Deepest),
        Deepest > Limit,
        Result = depth_limit_exceeded
    ).

reach(Depth, State) :-
    State = limit(Limit, Deepest),
    (   Depth > Deepest
    ->  nb_setarg(2, State, Depth)
    ;   true
    ),
    Depth =< Limit.

% A goal that is called, not written in a clause: a control construct takes a level of its own.
called(Qualified, Context, Depth, State) :-
    strip_module(Context:Qualified, Module, Goal),
    must_be(callable, Goal),
    reach(Depth, State),
    Below is Depth + 1,
    (   is_control(Goal)
    ->  framed(Goal, Body),
        opaque(Body, Module, Below, State)
    ;   Goal = call_with_depth_limit(_, _, _)       % its own limit replaces this one
    ->  reach(Below, State),
        Module:Goal
    ;   '$definition'(Module:Goal, Definition),
        enter(Definition, Goal, Module, Below, State)
    ).

is_control((_, _)).
is_control((_ ; _)).
is_control((_ -> _)).
is_control((_ *-> _)).
is_control(\+ _).
is_control(!).

% Inside a control construct that is called, unifications and type tests take a level too.
framed(Goal, Body) :-
    (   \+ compound(Goal)
    ->  Body = Goal
    ;   is_control(Goal)
    ->  mapargs(framed, Goal, Body)
    ;   is_inline(Goal)
    ->  Body = call(Goal)
    ;   Body = Goal
    ).

enter(clauses(Module, Head), _, _, Depth, State) :-
    '$clause_as_run'(Module:Head, Body),
    body(Body, Module, Depth, State, Rest),
    (   Rest = after_cut(Goals)
    ->  !,
        opaque(Goals, Module, Depth, State)
    ;   true
    ).
enter(built_in, Goal, Module, Depth, State) :-
    own_levels(Goal, Levels),
    Inner is Depth + Levels,
    (   closure_call(Goal, Module, Called)
    ->  called(Called, Module, Inner, State)
    ;   predicate_property(Module:Goal, meta_predicate(Spec))
    ->  Goal =.. [Name|Arguments0],
        Spec =.. [_|Modes],
        maplist(limited_argument(Module, Inner, State), Modes, Arguments0, Arguments),
        Limited =.. [Name|Arguments],
        Module:Limited
    ;   Module:Goal
    ).

% The levels that SWI-Prolog puts between a built-in and the goal that it calls.
own_levels(findall(_, _, _), 3) :- !.
own_levels(phrase(_, _), 2) :- !.
own_levels(phrase(_, _, _), 1) :- !.
own_levels(_, 0).

limited_argument(Module, Depth, State, Mode, Argument, Limited) :-
    (   Mode == (^), nonvar(Argument), Argument = Variables^Goal
    ->  Limited = Variables^Inner,
        limited_argument(Module, Depth, State, Mode, Goal, Inner)
    ;   ( Mode == 0 ; Mode == (^) )
    ->  Limited = depth_limit:called(Argument, Module, Depth, State)
    ;   Limited = Argument
    ).

closure_call(phrase(Grammar, List), Module, Goal) :-
    !,
    closure_call(phrase(Grammar, List, []), Module, Goal).
closure_call(phrase(Grammar, List, Rest), _, Goal) :-
    !,
    nonvar(Grammar),
    dcg_translate_rule((start --> Grammar), (start(List, Rest) :- Goal)).
closure_call(Call, Module, Goal) :-
    call_goal(Call, Module, Goal).

call_goal(Call, Module, Goal) :-
    compound(Call),
    compound_name_arguments(Call, call, [Closure|Extra]),
    extend_goal(Module:Closure, Extra, Goal).

% A body that keeps its cuts to itself.
opaque(Body, Module, Depth, State) :-
    body(Body, Module, Depth, State, Rest),
    (   Rest = after_cut(Goals)
    ->  !,
        opaque(Goals, Module, Depth, State)
    ;   true
    ).

body(Goal, _, _, _, _) :-
    var(Goal),
    !,
    instantiation_error(Goal).
body(!, _, _, _, after_cut(true)) :-
    !.
body((First, Second), Module, Depth, State, Rest) :-
    !,
    body(First, Module, Depth, State, Rest0),
    (   Rest0 = after_cut(Goals)
    ->  Rest = after_cut((Goals, Second))
    ;   body(Second, Module, Depth, State, Rest)
    ).
body((If -> Then ; Else), Module, Depth, State, Rest) :-
    !,
    (   opaque(If, Module, Depth, State)
    ->  body(Then, Module, Depth, State, Rest)
    ;   body(Else, Module, Depth, State, Rest)
    ).
body((If *-> Then ; Else), Module, Depth, State, Rest) :-
    !,
    (   opaque(If, Module, Depth, State)
    *-> body(Then, Module, Depth, State, Rest)
    ;   body(Else, Module, Depth, State, Rest)
    ).
body((Either ; Or), Module, Depth, State, Rest) :-
    !,
    (   body(Either, Module, Depth, State, Rest)
    ;   body(Or, Module, Depth, State, Rest)
    ).
body((If -> Then), Module, Depth, State, Rest) :-
    !,
    body((If -> Then ; fail), Module, Depth, State, Rest).
body((If *-> Then), Module, Depth, State, Rest) :-
    !,
    body((If *-> Then ; fail), Module, Depth, State, Rest).
body(\+ Goal, Module, Depth, State, done) :-
    !,
    \+ opaque(Goal, Module, Depth, State).
body(Goal, Module, Depth, State, done) :-
    (   is_inline(Goal)
    ->  call(Goal)
    ;   call_goal(Goal, Module, Called)
    ->  called(Called, Module, Depth, State)
    ;   called(Goal, Module, Depth, State)
    ).

% SWI-Prolog runs these without a frame, so they take no level.
is_inline(true).
is_inline(fail).
is_inline(false).
is_inline(_ = _).
is_inline(_ == _).
is_inline(_ \== _).
is_inline(var(_)).
is_inline(nonvar(_)).
is_inline(atom(_)).
is_inline(atomic(_)).
is_inline(number(_)).
is_inline(integer(_)).
is_inline(float(_)).
is_inline(rational(_)).
is_inline(string(_)).
is_inline(compound(_)).
is_inline(callable(_)).
