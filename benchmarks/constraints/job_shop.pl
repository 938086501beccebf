% Finds the shortest schedule for five jobs on four machines.
% Stresses reified disjunctions, bounds propagation, and branch and bound.

:- use_module(library(clpfd)).

% Each job is a list of Machine-Duration.
jobs([ [3-1, 1-3, 2-6, 4-7],
       [2-8, 3-5, 1-10, 4-4],
       [3-5, 4-4, 1-9, 2-1],
       [2-5, 1-5, 3-5, 4-3],
       [3-9, 2-3, 1-3, 4-1]
     ]).

job(End, Steps, Tasks) :- foldl(step, Steps, Tasks, 0, Finish), Finish #=< End.

step(Machine-Duration, task(Machine, Start, Duration), Ready, Start + Duration) :-
    Start in 0..100,
    Start #>= Ready.

% One Boolean for each pair of tasks on a machine says which goes first.
orders([]) --> [].
orders([Task|Tasks]) --> foldl(order(Task), Tasks), orders(Tasks).

order(task(M1, S1, D1), task(M2, S2, D2)) -->
    (   { M1 == M2 }
    ->  { First #<==> S1 + D1 #=< S2, #\ First #<==> S2 + D2 #=< S1 },
        [First]
    ;   []
    ).

run(End-Starts) :-
    jobs(Jobs),
    End in 0..100,
    maplist(job(End), Jobs, ByJob),
    append(ByJob, Tasks),
    phrase(orders(Tasks), Orders),
    maplist(arg(2), Tasks, Starts),
    append([Orders, [End], Starts], Vars),
    once(labeling([min(End)], Vars)).

expected(35-[0, 1, 13, 19, 5, 15, 20, 30, 1, 6, 10, 22, 0, 5, 20, 26, 6, 19, 30, 34]).
