% A lexicon for the schema of GeoQuery's geobase.pl, which is not included.
%
%   pylog ask --kb geobase.pl --lexicon examples/geography/lexicon.pl "Which states border Utah?"

% Things. Each noun's members are names too, and a name with several bearers prefers the first.
% Many cities share a name, so a city is city(Name, State), and a point is point(Name, Elevation).

noun(state, S:state, us_state(S)).
noun([country, nation], C:country, country(C, _, _)).
noun([city, town], C:city, city_in(C, _)).
noun(river, R:river, river(R, _, _)).
name([R, river], R:river, river(R, _, _)).
name([lake, L], L:lake, lake(L, _, _)).
noun([point, spot, place], P:point, point_in(P, _)).
noun([mountain, peak], M:mountain, mountain(_, _, M, _)).
noun(lake, L:lake, lake(L, _, _)).
noun([road, highway], R:road, road(R, _)).

us_state(S) :- state(S, _, _, _, _, _, _, _, _, _).

city_in(city(C, S), S) :- city(S, _, C, _).
city_in(city(C, S), S) :- capital(city(C, S), S), \+ city(S, _, C, _).

capital(city(C, S), S) :- state(S, _, C, _, _, _, _, _, _, _).

point_in(point(P, E), S) :- highlow(S, _, P, E, _, _).
point_in(point(P, E), S) :- highlow(S, _, _, _, P, E).

name(us, usa:country).
name('united states', usa:country).
name('united states of america', usa:country).
name(america, usa:country).
name(Abbreviation, S:state, state(S, Abbreviation, _, _, _, _, _, _, _, _)).
name([mount, M], M:mountain, mountain(_, _, M, _)).

% What things have.

noun([capital, 'capital city', 'state capital'], [C:city, S:state], capital(C, S)).
noun('high point', [point(P, E):point, S:state], highlow(S, _, P, E, _, _)).
noun('low point', [point(P, E):point, S:state], highlow(S, _, _, _, P, E)).
noun(neighbor, [A:state, B:state], borders(A, B)).

noun(population, [P:number, S:state], state(S, _, _, P, _, _, _, _, _, _)).
noun(population, [P:number, city(C, S):city], city(S, _, C, P)).
noun(population, [P:number, C:country], country(C, P, _)).
noun('urban population', [P:number, S:state], aggregate(sum(N), A^C^city(S, A, C, N), P)).

noun(area, [A:number, S:state], state(S, _, _, _, A, _, _, _, _, _)).
noun(area, [A:number, L:lake], lake(L, A, _)).
noun([area, 'square kilometer'], [A:number, C:country], country(C, _, A)).

noun(density, [D:number, S:state], (state(S, _, _, P, A, _, _, _, _, _), D is P / A)).
noun(density, [D:number, C:country], (country(C, P, A), D is P / A)).
synonym(['population density', 'average population per square km'], density).

noun(length, [L:number, R:river], river(R, L, _)).

noun([elevation, height, altitude], [E:number, point(P, E):point], point_in(point(P, E), _)).
noun([elevation, height, altitude], [E:number, M:mountain], mountain(_, _, M, E)).
noun(elevation, P:point, point_in(P, _)).       % "the state with the highest elevation"

synonym(size, area).
synonym(size, length).
noun(size, [P:number, city(C, S):city], city(S, _, C, P)).
synonym(size, height).

scale([big, large, great], [small], size).

adjective([major, big, large], city(C, S):city, (city(S, _, C, P), P > 150000)).
adjective([major, big, large], R:river, (river(R, L, _), L > 750)).
adjective([major, big, large], L:lake, (lake(L, A, _), A > 750)).

% How things lie.

preposition(in, [C:city, S:state], city_in(C, S)).
preposition(in, [R:river, S:state], crosses(R, S)).
preposition(in, [P:point, S:state], point_in(P, S)).
preposition(in, [M:mountain, S:state], mountain(S, _, M, _)).
preposition(in, [L:lake, S:state], (lake(L, _, States), member(S, States))).
preposition(in, [R:road, S:state], (road(R, States), member(S, States))).
preposition(in, [X:feature, C:country], (country(C, _, _), feature(X))).

preposition(where, [S:state, C:country], (us_state(S), country(C, _, _))).
preposition(where, [C:city, P], (city_in(C, S), region(S, P))).
preposition(where, [R:river, P], (crosses(R, S), region(S, P))).
preposition(where, [X:point, P], (point_in(X, S), region(S, P))).
preposition(where, [M:mountain, P], (mountain(S, _, M, _), region(S, P))).
preposition(where, [L:lake, P], (lake(L, _, States), member(S, States), region(S, P))).

region(State, Region) :- Region = State ; country(Region, _, _).

feature(X) :- nonvar(X), !.
feature(X) :- us_state(X) ; city_in(X, _) ; river(X, _, _) ; point_in(X, _).
feature(X) :- mountain(_, _, X, _) ; lake(X, _, _) ; road(X, _).

subtype(state, feature).
subtype(city, feature).
subtype(river, feature).
subtype(point, feature).
subtype(mountain, feature).
subtype(lake, feature).
subtype(road, feature).

verb([border, surround, neighbor, adjoin, touch], [A:state, B:state], borders(A, B)).
preposition('next to', [A:state, B:state], borders(A, B)).
adjective([adjacent, neighboring], [A:state, B:state], borders(A, B)).

verb(border, [S:state, R:river], crosses(R, S)).
preposition(on, [S:state, R:river], crosses(R, S)).

verb(traverse, [R:river, S:state], crosses(R, S)).
verb(traverse, [R:river, C:country], (river(R, _, _), country(C, _, _))).
verb(traverse, [R:road, S:state], (road(R, States), member(S, States))).
synonym([cross, pass, wash, 'cross over', 'run through', 'flow through', 'pass through',
         'go through', 'run in', 'flow in', 'run across', 'flow across'], traverse).

borders(A, B) :- border(A, _, States), member(B, States).

crosses(River, State) :- river(River, _, States), member(State, States).
