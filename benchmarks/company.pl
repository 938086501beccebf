% Rules over the tables that python_workloads.py makes: employee(Name, Id, Team),
% team(Team, Site), manager(Name, Boss), role(Name, Role) and grant(Role, Action, Folder).

:- dynamic employee/3, team/2, manager/2, role/2, grant/3, suspended/1, event/3.

may(User, Action, Folder) :-
    \+ suspended(User),
    role(User, Role),
    acts_as(Role, Granted),
    grant(Granted, Action, Folder).

acts_as(Role, Role).
acts_as(Role, Lower) :- outranks(Role, Next), acts_as(Next, Lower).

outranks(admin, editor).
outranks(editor, viewer).

above(Name, Boss) :- manager(Name, Boss).
above(Name, Top) :- manager(Name, Boss), above(Boss, Top).

level(Name, 0) :- \+ manager(Name, _), !.
level(Name, Level) :- manager(Name, Boss), level(Boss, Above), Level is Above + 1.

:- table reports_to/2.
reports_to(Name, Boss) :- manager(Name, Boss).
reports_to(Name, Top) :- reports_to(Name, Boss), manager(Boss, Top).

team_size(Team, Size) :- aggregate_all(count, employee(_, _, Team), Size).

% For the other routes that janus has: apply_once, and many rows in one call.
id(Name, Id) :- employee(Name, Id, _).

add_events([]).
add_events([-(A, B, C)|Rows]) :- assertz(event(A, B, C)), add_events(Rows).
