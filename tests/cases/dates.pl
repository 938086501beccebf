% Time stamps, format_time/3 and library(date). No case depends on the local zone.

?- stamp_date_time(0, D, 'UTC').
%= D = date(1970,1,1,0,0,0.0,0,'UTC',-)

?- stamp_date_time(1500000000.25, D, -3600).
%= D = date(2017,7,14,3,40,0.25,-3600,-,-)

?- stamp_date_time(-0.5, D, 0).
%= D = date(1969,12,31,23,59,59.5,0,-,-)

?- stamp_date_time(-1.0e11, D, 0).
%= D = date(-1199,2,15,14,13,20.0,0,-,-)

?- stamp_date_time(1.0e12, D, 'UTC').
%= D = date(33658,9,27,1,46,40.0,0,'UTC',-)

?- stamp_date_time(1.5e9, _D, local), date_time_stamp(_D, S).
%= S = 1500000000.0

?- stamp_date_time(0, D, _).
%! instantiation_error

?- stamp_date_time(0, D, mars).
%! domain_error(timezone,mars)

?- stamp_date_time(0, D, 1.0).
%! type_error(integer,1.0)

?- stamp_date_time(a, D, 0).
%! type_error(float,a)

?- date_time_stamp(date(2000, 14, 35, 25, 61, 61.5, 3600, -, -), S).
%= S = 984020521.5

?- date_time_stamp(date(2000, 0, 0, 0, 0, 0, 0, -, -), S).
%= S = 943920000.0

?- date_time_stamp(date(2000, _, _, _, _, _, 0, _, _), S).
%= S = 946684800.0

?- date_time_stamp(date(2000, 1, 1, 0, 0, 0, Offset, 'UTC', Summer), S).
%= Offset = 0, Summer = false, S = 946684800.0

?- date_time_stamp(date(2000, 1, 2), _S), format_time(atom(A), '%F %T', _S).
%= A = '2000-01-02 00:00:00'

?- date_time_stamp(date(_, 1, 1), S).
%! instantiation_error

?- date_time_stamp(date(a, 1, 1), S).
%! type_error(integer,a)

?- date_time_stamp(date(2000, 1, 1, 0, 0, a, 0, -, -), S).
%! type_error(float,a)

?- date_time_stamp(today, S).
%! type_error(time,today)

?- format_time(atom(A), '%a %A %b %B %h|%c|%+|%x %X', date(2017, 7, 2, 12, 53, 20, 0, 'UTC', -)).
%= A = 'Sun Sunday Jul July Jul|Sun Jul  2 12:53:20 2017|Sun Jul  2 12:53:20 2017|07/02/17 12:53:20'

?- format_time(atom(A), '%C %y %Y %m %d %e %j|%D|%F', date(2017, 7, 2)).
%= A = '20 17 2017 07 02  2 183|07/02/17|2017-07-02'

?- format_time(atom(A), '%H %I %k %l %M %S %p %P|%r|%R|%T', date(2017, 7, 2, 0, 3, 4.9, 0, -, -)).
%= A = '00 12  0 12 03 04 AM am|12:03:04 AM|00:03|00:03:04'

?- format_time(atom(A), '%f %3f %s%n%t%%', date(2017, 7, 2, 15, 3, 4.256, 0, -, -)).
%= A = '256000 256 1499007784\n\t%'

?- member(Y, [2016, 2017, 2018, 2021]), member(M-D, [1-1, 12-31]), format_time(atom(A), '%g %G %V %U %W %u %w', date(Y, M, D)).
%= Y = 2016, M = 1, D = 1, A = '15 2015 53 00 00 5 5'
%= Y = 2016, M = 12, D = 31, A = '16 2016 52 52 52 6 6'
%= Y = 2017, M = 1, D = 1, A = '16 2016 52 01 00 7 0'
%= Y = 2017, M = 12, D = 31, A = '17 2017 52 53 52 7 0'
%= Y = 2018, M = 1, D = 1, A = '18 2018 01 00 01 1 1'
%= Y = 2018, M = 12, D = 31, A = '19 2019 01 52 53 1 1'
%= Y = 2021, M = 1, D = 1, A = '20 2020 53 00 00 5 5'
%= Y = 2021, M = 12, D = 31, A = '21 2021 52 52 52 5 5'

?- format_time(atom(A), '%z %:z %Z', date(2020, 1, 3, 1, 2, 3, -19800, 'IST', false)).
%= A = '+0530 +05:30 IST'

?- format_time(string(S), "%z", date(2020, 1, 3, 1, 2, 3, 3600, -, -)).
%= S = "-0100"

?- current_output(_Out), format_time(_Out, '%s', 1499000000).
%> "1499000000"
%= true

?- format_time(codes(Cs), '%b', date(2020, 1, 3), posix).
%= Cs = [74,97,110]

?- format_time(atom(A), '%b', 0, french).
%! domain_error(locale,french)

?- format_time(atom(A), '%q', 0).
%! existence_error(format,'%q')

?- format_time(atom(A), '%F', today).
%! type_error(time,today)

?- format_time(atom(A), '%F', _).
%! instantiation_error

?- date_time_value(Field, date(1, 2, 3, 4, 5, 6, 7, zone, true), Value).
%= Field = year, Value = 1
%= Field = month, Value = 2
%= Field = day, Value = 3
%= Field = hour, Value = 4
%= Field = minute, Value = 5
%= Field = second, Value = 6
%= Field = utc_offset, Value = 7
%= Field = time_zone, Value = zone
%= Field = daylight_saving, Value = true
%= Field = date, Value = date(1,2,3)
%= Field = time, Value = time(4,5,6)

?- findall(Field, date_time_value(Field, date(1, 2, 3, 4, 5, 6, 7, -, -), _), Fields).
%= Fields = [year,month,day,hour,minute,second,utc_offset,date,time]

?- date_time_value(year, today, Value).
%= false

?- day_of_the_week(date(2024, 2, 29), D).
%= D = 4

?- day_of_the_week(date(1900, 1, 7), D).
%= D = 7

?- day_of_the_week(date(a, 1, 1), D).
%! type_error(integer,a)

?- day_of_the_year(date(2024, 3, 1), D).
%= D = 61

?- member(T, ['2020-03-04', '20200304', '2020-W10-3', '2020W103', '2020-064', "-0001-01-01"]), parse_time(T, S).
%= T = '2020-03-04', S = 1583280000.0
%= T = '20200304', S = 1583280000.0
%= T = '2020-W10-3', S = 1583280000.0
%= T = '2020W103', S = 1583280000.0
%= T = '2020-064', S = 1583280000.0
%= T = "-0001-01-01", S = -62198755200.0

?- member(T, ['2020-03-04T05', '2020-03-04T05:06', '2020-03-04 05:06:07', '2020-03-04T05:06:07.25Z']), parse_time(T, S).
%= T = '2020-03-04T05', S = 1583298000.0
%= T = '2020-03-04T05:06', S = 1583298360.0
%= T = '2020-03-04 05:06:07', S = 1583298367.0
%= T = '2020-03-04T05:06:07.25Z', S = 1583298367.25

?- member(T, ['2020-03-04T05:06:07,25+01:30', '20200304T050607-0130', '2020-03-04T05:06:07+01']), parse_time(T, F, S).
%= T = '2020-03-04T05:06:07,25+01:30', F = iso_8601, S = 1583292967.25
%= T = '20200304T050607-0130', F = iso_8601, S = 1583303767.0
%= T = '2020-03-04T05:06:07+01', F = iso_8601, S = 1583294767.0

?- parse_time('Wed, 04 Mar 2020 05:06:07 GMT', F, S).
%= F = rfc_1123, S = 1583298367.0

?- member(T, ['2020', '2020-13-01', '2020-3-4', '2020-03-04T24:00:00', '2020-03-04Z', soon]), parse_time(T, S).
%= false

?- parse_time(_, S).
%! instantiation_error
