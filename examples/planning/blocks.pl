% The domain of blocks.pddl, and the Sussman anomaly: pylog plan blocks.pl

% action(Name, Conditions, AddList, DeleteList)
action(pickup(X), [clear(X), ontable(X), handempty],
       [holding(X)], [clear(X), ontable(X), handempty]).
action(putdown(X), [holding(X)],
       [clear(X), ontable(X), handempty], [holding(X)]).
action(stack(X, Y), [holding(X), clear(Y)],
       [on(X, Y), clear(X), handempty], [holding(X), clear(Y)]).
action(unstack(X, Y), [on(X, Y), clear(X), handempty],
       [holding(X), clear(Y)], [on(X, Y), clear(X), handempty]).

initial_state([on(c, a), ontable(a), ontable(b), clear(b), clear(c), handempty]).
goal_state([on(a, b), on(b, c)]).
