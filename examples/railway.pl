% Tabling: the quickest journeys on a network that has cycles, from left-recursive rules.
%
%   pylog -g "timetable(bern)" -t halt examples/railway.pl

line(bern, zurich, 56).
line(bern, basel, 58).
line(bern, luzern, 60).
line(basel, zurich, 53).
line(luzern, zurich, 41).
line(zurich, chur, 74).

train(From, To, Minutes) :- line(From, To, Minutes) ; line(To, From, Minutes).

:- table connected/2.

connected(From, To) :- connected(From, Via), train(Via, To, _).
connected(From, To) :- train(From, To, _).

% For each pair of stations, the table keeps only the least time.
:- table journey(_, _, min).

journey(From, To, Minutes) :- train(From, To, Minutes).
journey(From, To, Minutes) :-
    journey(From, Via, Before),
    train(Via, To, Last),
    Minutes is Before + Last.

timetable(From) :-
    setof(To-Minutes, journey(From, To, Minutes), Journeys),
    forall(member(To-Minutes, Journeys), format("~w ~w~n", [To, Minutes])).
