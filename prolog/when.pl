:- module(when, [when/2]).

/*  Goals that wait for a condition.

    A variable's attribute is `waiting(Test, Next)`, or `both(Earlier, Later)` of those. Test is
    tried again when the variable is bound, and Next says what follows once it holds:

        goal(Goal)                     call the goal
        then(Condition, Next)          wait for the rest of a conjunction
        first(Done, Condition, Next)   go on, unless another way to Condition has bound Done

    The commonest cases are in constraints/when.py.
*/

:- '$watch_bindings'.

:- meta_predicate when(+, 0).

%!  when(+Condition, :Goal) is nondet.
%
%   Call Goal as soon as Condition holds. That is `nonvar(X)`, `ground(X)`, `?=(X, Y)`, or a
%   conjunction or disjunction of conditions.
%
%       ?- when(ground(X+Y), Z is X+Y), X = 1, Y = 2.

when(Condition, Goal) :-
    (   nonvar(Condition), ( Condition = nonvar(_) ; Condition = ground(_) )
    ->  wait(Condition, goal(Goal))
    ;   endless(Condition, [])
    ->  throw(error(type_error(expression, Condition), _))
    ;   open_part(Condition, Open)
    ->  wait(Open, goal(Goal))
    ;   throw(error(domain_error(when_condition, Condition), _))
    ).

% A conjunction or disjunction that contains itself.
endless(Condition, Outer) :-
    nonvar(Condition),
    ( Condition = (A, B) ; Condition = (A ; B) ),
    (   among(Outer, Condition)
    ;   endless(A, [Condition|Outer])
    ;   endless(B, [Condition|Outer])
    ).

among([Term|Terms], Wanted) :-
    ( same_term(Term, Wanted) -> true ; among(Terms, Wanted) ).

% Open is the condition without the parts that hold already. Fails if it is not a condition.
open_part(Condition, _) :-
    var(Condition),
    throw(error(instantiation_error, _)).
open_part(nonvar(X), Open) :-
    ( nonvar(X) -> Open = true ; Open = nonvar(X) ).
open_part(ground(X), Open) :-
    ( ground(X) -> Open = true ; Open = ground(X) ).
open_part(?=(X, Y), Open) :-
    ( ?=(X, Y) -> Open = true ; Open = ?=(X, Y) ).
open_part((A, B), Open) :-
    open_part(A, OpenA),
    open_part(B, OpenB),
    (   OpenA == true
    ->  Open = OpenB
    ;   OpenB == true
    ->  Open = OpenA
    ;   Open = (OpenA, OpenB)
    ).
open_part((A ; B), Open) :-
    open_part(A, OpenA),
    (   OpenA == true
    ->  Open = true
    ;   open_part(B, OpenB),
        ( OpenB == true -> Open = true ; Open = (OpenA ; OpenB) )
    ).

wait(true, Next) :-
    proceed(Next).
wait(nonvar(X), Next) :-
    (   nonvar(X)
    ->  proceed(Next)
    ;   suspend(X, waiting(nonvar(X), Next))
    ).
wait(ground(Term), Next) :-
    wait(ground(Term, [Term]), Next).
wait(ground(Term, Parts), Next) :-
    ( until_ground(Term, Parts, Next) -> true ; proceed(Next) ).
wait(?=(X, Y), Next) :-
    (   unifiable(X, Y, Bindings),
        Bindings \== []
    ->  watch(Bindings, waiting(true, first(_, true, then(?=(X, Y), Next))))
    ;   proceed(Next)
    ).
wait((A, B), Next) :-
    wait(A, then(B, Next)).
wait((A ; B), Next) :-
    First = first(Done, (A ; B), Next),
    wait(A, First),
    ( var(Done) -> wait(B, First) ; true ).

watch([], _).
watch([Var=Value|Bindings], Waiting) :-
    suspend(Var, Waiting),
    ( var(Value) -> suspend(Value, Waiting) ; true ),
    watch(Bindings, Waiting).

proceed(goal(Goal)) :-
    call(Goal).
proceed(then(Condition, Next)) :-
    wait(Condition, Next).
proceed(first(Done, _, Next)) :-
    (   var(Done)
    ->  Done = true,
        proceed(Next)
    ;   true
    ).

attr_unify_hook(Waiting, Value) :-
    (   get_attr(Value, when, Others)
    ->  del_attr(Value, when),
        retry(Waiting),
        retry(Others)
    ;   retry(Waiting)
    ).

retry(waiting(Test, Next)) :-
    wait(Test, Next).
retry(both(Earlier, Later)) :-
    retry(Earlier),
    retry(Later).

attribute_goals(Var) -->
    { get_attr(Var, when, Waiting) },
    waiting_goals(Waiting).

waiting_goals(both(Earlier, Later)) -->
    waiting_goals(Earlier),
    waiting_goals(Later).
waiting_goals(waiting(Test, Next)) -->
    (   { written(Test, Condition), restated(Next, Condition, Goal) }
    ->  [Goal]
    ;   []
    ).

written(Test, Condition) :-
    ( Test = ground(Term, _) -> Condition = ground(Term) ; Condition = Test ).

% Binding Done keeps the goal from being listed again for another variable.
restated(goal(Goal), Condition, when(Condition, Goal)).
restated(then(Later, Next), Condition, Goal) :-
    (   Condition == true
    ->  restated(Next, Later, Goal)
    ;   restated(Next, (Condition, Later), Goal)
    ).
restated(first(Done, Condition, Next), _, Goal) :-
    var(Done),
    Done = true,
    restated(Next, Condition, Goal).
