% Constraints: fit talks into two rooms so that the day ends as early as it can.
%
%   pylog -g show_timetable -t halt examples/timetable.pl

:- use_module(library(clpfd)).

% talk(Name, Hours, Speaker)
talk(opening, 1, ada).
talk(parsing, 2, ben).
talk(planning, 3, ada).
talk(proving, 2, cho).
talk(learning, 2, ben).
talk(closing, 1, cho).

timetable(Slots, Finish) :-
    findall(slot(_Start, Name), talk(Name, _, _), Slots),
    maplist(task, Slots, Starts, Tasks),
    Starts ins 9..17,
    cumulative(Tasks, [limit(2)]),
    setof(Speaker, Name^Hours^talk(Name, Hours, Speaker), Speakers),
    maplist(one_at_a_time(Tasks), Speakers),
    Tasks = [Opening|Later],
    maplist(before(Opening), Later),
    append(Earlier, [Closing], Tasks),
    maplist(after(Closing), Earlier),
    Closing = task(_, _, Finish, _, _),
    labeling([min(Finish)], Starts).

task(slot(Start, Name), Start, task(Start, Hours, _End, 1, Speaker)) :- talk(Name, Hours, Speaker).

one_at_a_time(Tasks, Speaker) :- include(given_by(Speaker), Tasks, Own), cumulative(Own).

given_by(Speaker, task(_, _, _, _, Speaker)).

before(task(_, _, End, _, _), task(Start, _, _, _, _)) :- End #=< Start.

after(Second, First) :- before(First, Second).

show_timetable :-
    once(timetable(Slots, Finish)),
    msort(Slots, ByTime),
    forall(member(slot(Start, Name), ByTime), format("~w:00 ~w~n", [Start, Name])),
    format("~w:00 end~n", [Finish]).
