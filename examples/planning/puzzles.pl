% Two classic puzzles, for library(search).

:- use_module(library(search)).

% Missionaries and cannibals. A state is bank(Missionaries, Cannibals, Boat), for the near bank.

crossings(Path) :- breadth_first(cross, bank(3, 3, 1), ==(bank(0, 0, -1)), Path).

cross(bank(M0, C0, Boat0), bank(M, C, Boat)) :-
    member(Ms-Cs, [1-0, 2-0, 1-1, 0-1, 0-2]),
    M is M0 - Boat0 * Ms, between(0, 3, M),
    C is C0 - Boat0 * Cs, between(0, 3, C),
    memberchk(M, [0, 3, C]),    % otherwise they are outnumbered on one bank
    Boat is -Boat0.

% The eight-puzzle. A state lists the Row/Column of the gap, and then of tiles 1 to 8.

solved([3/3, 1/1, 1/2, 1/3, 2/1, 2/2, 2/3, 3/1, 3/2]).

% Rows is a list such as [[1,2,3], [4,5,6], [7,0,8]], where 0 is the gap.
slides(Rows, Count) :-
    findall(R/C, ( between(0, 8, Tile), nth1(R, Rows, Row), nth1(C, Row, Tile) ), Start),
    a_star(slide, misplacement, Start, solved, _, Count).

slide([Gap|Tiles0], [Tile|Tiles], 1) :-
    select(Tile, Tiles0, Gap, Tiles),
    apart(Gap, Tile, 1).

misplacement([_|Tiles], Sum) :-
    solved([_|Homes]),
    maplist(apart, Tiles, Homes, Distances),
    sum_list(Distances, Sum).

apart(R1/C1, R2/C2, Distance) :- Distance is abs(R1 - R2) + abs(C1 - C2).
