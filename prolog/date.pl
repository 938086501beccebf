:- module(date,
          [date_time_value/3, day_of_the_week/2, day_of_the_year/2, parse_time/2, parse_time/3]).

%!  date_time_value(?Field, +DateTime, -Value) is nondet.
%
%   Value is a field of a `date/9` term, or its `date/3` or `time/3` part.

date_time_value(year, date(Year, _, _, _, _, _, _, _, _), Year).
date_time_value(month, date(_, Month, _, _, _, _, _, _, _), Month).
date_time_value(day, date(_, _, Day, _, _, _, _, _, _), Day).
date_time_value(hour, date(_, _, _, Hour, _, _, _, _, _), Hour).
date_time_value(minute, date(_, _, _, _, Minute, _, _, _, _), Minute).
date_time_value(second, date(_, _, _, _, _, Second, _, _, _), Second).
date_time_value(utc_offset, date(_, _, _, _, _, _, Offset, _, _), Offset).
date_time_value(time_zone, date(_, _, _, _, _, _, _, Zone, _), Zone) :-
    Zone \== (-).
date_time_value(daylight_saving, date(_, _, _, _, _, _, _, _, IsSummer), IsSummer) :-
    IsSummer \== (-).
date_time_value(date, date(Year, Month, Day, _, _, _, _, _, _), date(Year, Month, Day)).
date_time_value(time, date(_, _, _, Hour, Minute, Second, _, _, _), time(Hour, Minute, Second)).

%!  day_of_the_week(+Date, -Day) is det.
%
%   Day counts from 1 for Monday to 7 for Sunday.
%
%       ?- day_of_the_week(date(2024, 2, 29), Day).
%       Day = 4.

day_of_the_week(Date, Day) :-
    date_number('%u', Date, Day).

%!  day_of_the_year(+Date, -Day) is det.
%
%   Day counts from 1 for the first of January.

day_of_the_year(Date, Day) :-
    date_number('%j', Date, Day).

date_number(Directive, date(Year, Month, Day), Number) :-
    format_time(atom(Digits), Directive, date(Year, Month, Day)),
    atom_number(Digits, Number).

%!  parse_time(+Text, -Stamp) is semidet.
%
%   Stamp is the time of a date in the format of ISO 8601 or RFC 1123.

parse_time(Text, Stamp) :-
    parse_time(Text, _, Stamp).
