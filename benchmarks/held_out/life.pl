% Conway's Life on an unbounded board, by sorting neighbours and by asking about each cell.
% Stresses findall/3, setof/3, aggregate_all/3, forall/2, msort/2 and lambdas.

:- use_module(library(aggregate)).
:- use_module(library(ordsets)).
:- use_module(library(yall)).

neighbour(X-Y, NX-NY) :-
    between(-1, 1, DX),
    between(-1, 1, DY),
    DX-DY \== 0-0,
    NX is X+DX,
    NY is Y+DY.

lives(3, _, _).
lives(2, Cell, Board) :- ord_memberchk(Cell, Board).

step(Board, Next) :-
    findall(Near, (member(Cell, Board), neighbour(Cell, Near)), Touched),
    msort(Touched, Sorted),
    clumped(Sorted, Counts),
    convlist({Board}/[C-N, C]>>lives(N, C, Board), Counts, Next).

slow_step(Board, Next) :-
    setof(Near, Cell^(member(Cell, Board), neighbour(Cell, Near)), Candidates),
    include(survives(Board), Candidates, Next).

survives(Board, Cell) :-
    aggregate_all(count, (neighbour(Cell, Near), memberchk(Near, Board)), Count),
    lives(Count, Cell, Board).

evolve(Step, Generations, Board0, Board) :-
    numlist(1, Generations, Ticks),
    foldl({Step}/[_, B0, B]>>call(Step, B0, B), Ticks, Board0, Board).

run(results(Population, Shift)) :-
    evolve(step, 60, [0-1, 1-0, 1-1, 1-2, 2-0], Pentomino),
    length(Pentomino, Population),
    Glider = [0-2, 1-0, 1-2, 2-1, 2-2],
    evolve(slow_step, 24, Glider, Moved),
    aggregate_all(min(Left), member(Left-_, Moved), Shift),
    forall(member(X-Y, Glider), (MX is X+Shift, MY is Y+Shift, memberchk(MX-MY, Moved))).

expected(results(79, 6)).
