"""The FF heuristic: the length of a plan that ignores deletes (Hoffmann and Nebel).

Layers are built forward until the goal appears. Then, from the last layer back, each wanted fact
gets a rule of the layer before it, whose needs are wanted in turn. The operators that could start
that plan are the preferred ones.
"""

from __future__ import annotations

from pylog.planning.relaxation import AXIOM, Relaxation

CANDIDATES = 8  # how many of a fact's achievers are compared

Layers = list[tuple[int, int]]  # the rules that fire for the first time, and the facts that are new


def explore(relaxed: Relaxation, state: int) -> tuple[Layers, int] | None:
    """The layers up to the first goal to appear, and that goal. None at a dead end."""
    task, needing, adding = relaxed.task, relaxed.needing, relaxed.adding
    missing, waiting = task.everything ^ (state | relaxed.free), relaxed.rules
    layers: Layers = []
    while True:
        for goal in task.goals:
            if not goal & missing:
                return layers, goal
        blocked = needing(missing)
        fired, waiting = waiting ^ blocked, blocked
        if not (new := adding(fired) & missing):
            return None
        layers.append((fired, new))
        missing ^= new


def relaxed_plan(
    relaxed: Relaxation, layers: Layers, wanted: int, state: int
) -> tuple[int, int, int]:
    """A plan's length, those of its operators that apply now, and all the facts that it wants."""
    needs, add, achievers, owners = relaxed.needs, relaxed.add, relaxed.achievers, relaxed.owners
    length = preferred = 0
    for fired, new in reversed(layers):
        chosen = set()
        open_facts = wanted & new
        while open_facts:
            rules = achievers[open_facts.bit_length() - 1] & fired
            rule = rules.bit_length() - 1
            if rules != 1 << rule:
                rule = _easiest(rules, needs, ~(wanted | state))
            open_facts &= ~add[rule]
            wanted |= needs[rule]
            chosen.add(owners[rule])
        chosen.discard(AXIOM)
        length += len(chosen)
        for operator in chosen:
            if not needs[operator] & ~state:
                preferred |= 1 << operator
    return length, preferred, wanted


def _easiest(rules: int, needs: list[int], unwanted: int) -> int:
    """The rule that brings in the fewest new facts to achieve."""
    best, fewest = 0, None
    for _ in range(CANDIDATES):
        rule = rules.bit_length() - 1
        count = (needs[rule] & unwanted).bit_count()
        if fewest is None or count < fewest:
            best, fewest = rule, count
        rules ^= 1 << rule
        if not (rules and count):
            break
    return best
