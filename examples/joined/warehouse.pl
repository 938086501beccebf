% A warehouse, and a robot that inspects its rooms. Nothing here defines safe/1:
% inspection.py learns it from the robot's past visits.

room(dock).  room(hall).  room(store).  room(office).
room(boiler).  room(cellar).  room(lab).  room(vault).

lit(dock).  lit(hall).  lit(store).  lit(office).  lit(boiler).  lit(lab).  lit(vault).

wet(boiler).  wet(lab).

door(dock, lab).   door(lab, vault).
door(dock, hall).  door(hall, store).  door(store, vault).
door(hall, office).  door(hall, boiler).  door(boiler, cellar).

adjacent(A, B) :- door(A, B) ; door(B, A).

action(go(From, To), [at(From), adjacent(From, To), safe(To)], [at(To)], [at(From)]).

initial_state([at(dock)]).
goal_state([at(vault)]).
