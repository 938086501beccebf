"""Local searches. They lower a state's value, and return the path to the best state they met."""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING

from pylog.search.paths import GoalTest, Heuristic, Move, Path, State, Successors, path_of

if TYPE_CHECKING:
    from random import Random

FINAL_HEAT = 0.001  # the last temperature, as a part of the first


def hill_climbing(
    start: State, successors: Successors, is_goal: GoalTest, value: Heuristic
) -> Path:
    """Take the best move until a goal is reached, or no move is an improvement."""
    moves: list[Move] = []
    state, height = start, value(start)
    while not is_goal(state):
        valued = [(value(move[1]), move) for move in successors(state)]
        best = min(valued, key=lambda pair: pair[0], default=None)
        if best is None or best[0] >= height:
            break
        height, move = best
        moves.append(move)
        state = move[1]
    return path_of(start, moves)


def simulated_annealing(
    start: State,
    successors: Successors,
    is_goal: GoalTest,
    value: Heuristic,
    random: Random,
    steps: int = 10_000,
    temperature: float = 1.0,
) -> Path:
    """Try random moves. One that is worse by `d` is taken with probability `exp(-d / t)`.

    The temperature `t` falls geometrically over the steps. A goal ends the walk.
    """
    moves: list[Move] = []
    state, height = start, value(start)
    lowest, best_length = height, 0
    options = None
    for step in range(steps):
        if options is None and (is_goal(state) or not (options := list(successors(state)))):
            break
        move = random.choice(options)
        rise = (new_height := value(move[1])) - height
        heat = temperature * FINAL_HEAT ** (step / steps)
        if rise <= 0 or random.random() < exp(-rise / heat):
            moves.append(move)
            state, height, options = move[1], new_height, None
            if height < lowest:
                lowest, best_length = height, len(moves)
    return path_of(start, moves if is_goal(state) else moves[:best_length])
