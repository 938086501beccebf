% Times the run/1 of whichever benchmark program is loaded, the same way on every engine.

%!  harness_report(+Seconds) is det.
%   Measures for about Seconds of CPU time, and prints one line: `timed COLD WARM` with the
%   seconds of the first run and of one warm run, or `fault` and what went wrong.
harness_report(Seconds) :-
    catch(harness_measure(Seconds, Cold, Warm), Fault, true),
    (   var(Fault)
    ->  format("timed ~e ~e~n", [Cold, Warm])
    ;   format("fault ~q~n", [Fault])
    ),
    flush_output.

% One sixth of the time warms up and sizes the batches; the best of five batches counts.
% With no time at all, the first run is the only one.
harness_measure(Seconds, Cold, Cold) :-
    Seconds =:= 0,
    !,
    harness_batch(1, Cold).
harness_measure(Seconds, Cold, Warm) :-
    harness_batch(1, Cold),
    Share is Seconds / 6,
    statistics(cputime, Now),
    Deadline is Now + Share,
    harness_warm_up(Deadline, 1, Runs),
    harness_best(5, Runs, Warm).

harness_warm_up(Deadline, Runs0, Runs) :-
    harness_check,
    statistics(cputime, Now),
    (   Now >= Deadline
    ->  Runs = Runs0
    ;   Runs1 is Runs0 + 1,
        harness_warm_up(Deadline, Runs1, Runs)
    ).

harness_best(1, Runs, Best) :-
    !,
    harness_batch(Runs, Best).
harness_best(Batches, Runs, Best) :-
    harness_batch(Runs, Time),
    Left is Batches - 1,
    harness_best(Left, Runs, Others),
    Best is min(Time, Others).

harness_batch(Runs, SecondsPerRun) :-
    statistics(cputime, Start),
    (   between(1, Runs, _),
        harness_check,
        fail
    ;   statistics(cputime, End)
    ),
    SecondsPerRun is (End - Start) / Runs.

%!  harness_check is det.
%   Runs the program once, leaving nothing behind, and throws unless the answer is right.
harness_check :-
    \+ \+ harness_compare.

harness_compare :-
    expected(Expected),
    (   run(Answer)
    ->  (   Answer == Expected
        ->  true
        ;   throw(wrong_answer(Answer, expected(Expected)))
        )
    ;   throw(no_answer)
    ).
