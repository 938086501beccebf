:- module(prolog_statistics, [call_time/2, call_time/3, statistics/0, time/1]).

% Measuring goals. statistics/0 and time/1 are built in.

:- meta_predicate call_time(0, -), call_time(0, -, -).

%!  call_time(:Goal, -Time) is nondet.
%   Time is [cpu(Seconds), inferences(Count), wall(Seconds)], spent on this solution of Goal.
%   SWI-Prolog gives a dict with these keys.
call_time(Goal, Time) :- call_time(Goal, Time, Result), call(Result).

%!  call_time(:Goal, -Time, -Result) is multi.
%   As call_time/2, but it times failure and errors too: Result is true, false or throw(Ball).
call_time(Goal, Time, Result) :-
    readings(Start),
    State = since(Start),
    (   catch(call_cleanup(Goal, Last = true), Ball, true),
        (   var(Ball) -> Outcome = true ; Outcome = throw(Ball), Last = true ),
        spent(State, Spent),
        (   Last == true -> ! ; restart_on_redo(State) )
    ;   Outcome = false,
        spent(State, Spent)
    ),
    Time-Result = Spent-Outcome.

restart_on_redo(_).
restart_on_redo(State) :- readings(Now), nb_setarg(1, State, Now), fail.

readings(readings(Cpu, Inferences, Wall)) :-
    statistics(cputime, Cpu),
    statistics(inferences, Inferences),
    get_time(Wall).

spent(since(readings(Cpu0, Inferences0, Wall0)), [cpu(Cpu), inferences(Inferences), wall(Wall)]) :-
    readings(readings(Cpu1, Inferences1, Wall1)),
    Cpu is Cpu1 - Cpu0,
    Inferences is Inferences1 - Inferences0,
    Wall is Wall1 - Wall0.
