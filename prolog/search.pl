:- module(search,
          [ a_star/6, best_first/5, breadth_first/4, depth_first/4, hill_climbing/4,
            iterative_deepening/4, simulated_annealing/5
          ]).

% Searching a space of states, which are terms. Variants count as the same state.
%
% call(Move, State, Next) gives each successor; for a_star/6 it is call(Move, State, Next, Cost).
% call(IsGoal, State) tests a state, and call(Estimate, State, Number) judges one: lower is better.
% A path is a list of states that begins with Start. The algorithms are in pylog/search.

:- meta_predicate
    breadth_first(2, +, 1, -),
    depth_first(2, +, 1, -),
    iterative_deepening(2, +, 1, -),
    best_first(2, 2, +, 1, -),
    a_star(3, 2, +, 1, -, -),
    hill_climbing(2, 2, +, -),
    simulated_annealing(2, 2, +, -, +).

%!  breadth_first(:Move, +Start, :IsGoal, -Path) is semidet.
%   Path leads to a goal in the fewest moves.
%
%       ?- breadth_first([X,Y]>>(Y is X+1 ; Y is 2*X), 1, ==(6), Path).
%       Path = [1,2,3,6].
breadth_first(Move, Start, IsGoal, Path) :-
    find_path(breadth_first, unit_cost(Move), none, Start, IsGoal, Path, _).

%!  depth_first(:Move, +Start, :IsGoal, -Path) is semidet.
%   Path is the first way to a goal in the order of the moves. No state is visited twice.
depth_first(Move, Start, IsGoal, Path) :-
    find_path(depth_first, unit_cost(Move), none, Start, IsGoal, Path, _).

%!  iterative_deepening(:Move, +Start, :IsGoal, -Path) is semidet.
%   Path leads to a goal in the fewest moves. Only the present branch is kept in memory.
iterative_deepening(Move, Start, IsGoal, Path) :-
    find_path(iterative_deepening, unit_cost(Move), none, Start, IsGoal, Path, _).

%!  best_first(:Move, :Estimate, +Start, :IsGoal, -Path) is semidet.
%   Path leads to a goal, and is found by always expanding the state with the lowest estimate.
best_first(Move, Estimate, Start, IsGoal, Path) :-
    find_path(best_first, unit_cost(Move), Estimate, Start, IsGoal, Path, _).

%!  a_star(:Move, :Estimate, +Start, :IsGoal, -Path, -Cost) is semidet.
%   Path is a cheapest way to a goal, if Estimate never exceeds the cost that remains.
a_star(Move, Estimate, Start, IsGoal, Path, Cost) :-
    find_path(a_star, Move, Estimate, Start, IsGoal, Path, Cost).

%!  hill_climbing(:Move, :Estimate, +Start, -Best) is det.
%   Best is reached by taking the move that lowers the estimate most, until none lowers it.
hill_climbing(Move, Estimate, Start, Best) :-
    climb(unit_cost(Move), Estimate, Start, Best).

%!  simulated_annealing(:Move, :Estimate, +Start, -Best, +Options) is det.
%   Best has the lowest estimate on a random walk that takes fewer bad moves as it cools. Options:
%   steps(N), temperature(T), seed(N), and target(Number) to stop at an estimate that low.
simulated_annealing(Move, Estimate, Start, Best, Options) :-
    anneal(unit_cost(Move), Estimate, Start, Best, Options).

unit_cost(Move, State, Next, 1) :- call(Move, State, Next).
