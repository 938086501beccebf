"""A value agent learns tic-tac-toe from the results of games against random play."""

from collections import Counter
from functools import cache
from random import Random

from pylog.neural import AgentNetwork, ValueAgent

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
KINDS = ["  x", " xx", "xxx", "  o", " oo"]
REWARDS = {"won": 1, "drew": 0, "lost": -1}


@cache
def lines_of(board):
    return Counter("".join(sorted(board[square] for square in line)) for line in LINES)


def state(board):
    """How many lines each side has to itself, with one, two and three marks."""
    lines = Counter(xxx=1) if lines_of(board)["xxx"] else lines_of(board)  # only a win counts
    return {"lines": [lines[kind] for kind in KINDS]}


def moves(board, mark):
    return [board[:at] + mark + board[at + 1 :] for at in range(9) if board[at] == " "]


def play(value, random, mark):
    """The boards that x chose, and the result for x. `mark` moves first."""
    board, chosen = " " * 9, []
    while options := moves(board, mark):
        if mark == "x":
            chosen.append(board := max(options, key=value))
        else:
            board = random.choice(options)
        if lines_of(board)[mark * 3]:
            return chosen, "won" if mark == "x" else "lost"
        mark = "o" if mark == "x" else "x"
    return chosen, "drew"


def results(seed=0, training=1500, testing=2000):
    """How often the trained agent gets each result. It moves first in half of the games."""
    random = Random(seed)
    network = AgentNetwork([ValueAgent("lines", "value", rate=0.01, seed=seed)])

    def value(board):
        return network.run(state(board))["value"]

    for game in range(training):
        boards, result = play(value, random, "xo"[game % 2])
        network.learn_episode([state(board) for board in boards], {"value": REWARDS[result]})
    learned = cache(value)
    return Counter(play(learned, random, "xo"[game % 2])[1] for game in range(testing))


if __name__ == "__main__":
    count = results()
    print(", ".join(f"{result} {count[result]}" for result in REWARDS))
