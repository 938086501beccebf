:- module(time, [call_with_time_limit/2, call_with_time_limit/3]).

:- meta_predicate
    call_with_time_limit(+, 0),
    call_with_time_limit(+, 0, +).

%!  call_with_time_limit(+Seconds, :Goal) is semidet.
%
%   Like once/1, but throws `time_limit_exceeded` inside Goal if it runs for longer than Seconds.
%
%       ?- catch(call_with_time_limit(0.5, (repeat, fail)), time_limit_exceeded, true).

call_with_time_limit(Seconds, Goal) :-
    within(Seconds, Goal, time_limit_exceeded).

%!  call_with_time_limit(+Seconds, :Goal, +Context) is semidet.
%
%   Like call_with_time_limit/2, but throws `time_limit_exceeded(Context)`.

call_with_time_limit(Seconds, Goal, Context) :-
    within(Seconds, Goal, time_limit_exceeded(Context)).

within(Seconds, Goal, Ball) :-
    (   Seconds > 0
    ->  '$once_with_alarm'(Seconds, Ball, Goal)
    ;   throw(time_limit_exceeded)
    ).
