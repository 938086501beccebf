:- module(freeze, [freeze/2]).

% Goals that wait for a variable. Waking them is in constraints/freeze.py.

:- '$watch_bindings'.

:- meta_predicate freeze(?, 0).

%!  freeze(?Var, :Goal) is nondet.
%
%   Call Goal as soon as Var is bound to something other than a variable.
%
%       ?- freeze(X, Y is X + 1), X = 2.

freeze(Var, Goal) :-
    (   var(Var)
    ->  suspend(Var, Goal)
    ;   call(Goal)
    ).

thaw(Goals) :-
    (   nonvar(Goals),
        Goals = '$and'(Earlier, Later)
    ->  thaw(Earlier),
        thaw(Later)
    ;   call(Goals)
    ).

attribute_goals(Var) -->
    { get_attr(Var, freeze, Goals) },
    frozen_goals(Goals, Var).

frozen_goals(Goals, Var) -->
    (   { nonvar(Goals), Goals = '$and'(Earlier, Later) }
    ->  frozen_goals(Earlier, Var),
        frozen_goals(Later, Var)
    ;   [freeze(Var, Goals)]
    ).

attr_portray_hook(Goals, Var) :-
    format('freeze(~w, ~W)', [Var, Goals, [portray(true), quoted(true), attributes(ignore)]]).
