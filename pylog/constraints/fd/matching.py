"""Which choices belong to some way of giving everyone a different value (Régin's method).

A set of values is an integer with a bit for each. Given one matching, a value is loose if it is
unused, or if its holder can move to a loose value. Anyone who can take a loose value may take
any of them. The rest hold their values between them, and can only trade within a cycle.
"""

from __future__ import annotations

from pylog.constraints.fd.solver import Inconsistent


def viable_choices(choices: list[int]) -> tuple[list[int], int]:
    """What is left of each set, and the loose values: every bit that some matching leaves free."""
    holders = _match(choices)
    loose = ~sum(holders)
    tight = [(value, choices[holder]) for value, holder in holders.items()]
    loose, tight = _spread(loose, tight)
    viable = [options & loose for options in choices]
    while tight:
        cycle = _cycle_through_first(tight)
        for value, options in tight:
            if value & cycle:
                viable[holders[value]] = options & cycle
        tight = [pair for pair in tight if not pair[0] & cycle]
    return viable, loose


def _match(choices: list[int]) -> dict[int, int]:
    """The holder of each value that is used."""
    holders: dict[int, int] = {}
    taken = 0
    for newcomer, options in enumerate(choices):
        if free := options & ~taken:
            value = free & -free
            holders[value] = newcomer
        else:
            value = _make_room(choices, holders, taken, newcomer)
        taken |= value
    return holders


def _make_room(choices: list[int], holders: dict[int, int], taken: int, newcomer: int) -> int:
    """Move holders along a shortest path to a free value, and return that value."""
    wanted_by: dict[int, tuple[int, int]] = {}  # who wants what each holder has, and that value
    visited = 0
    queue = [newcomer]
    for seeker in queue:
        options = choices[seeker] & ~visited
        if free := options & ~taken:
            gained = free & -free
            holders[gained] = seeker
            while seeker != newcomer:
                seeker, value = wanted_by[seeker]
                holders[value] = seeker
            return gained
        visited |= options
        while options:
            value = options & -options
            options ^= value
            wanted_by[holders[value]] = seeker, value
            queue.append(holders[value])
    raise Inconsistent


def _spread(reached: int, pairs: list[tuple[int, int]]) -> tuple[int, list[tuple[int, int]]]:
    """Add each value whose holder can move into the set; return the set and the other pairs."""
    while True:
        others = []
        for pair in pairs:
            if pair[1] & reached:
                reached |= pair[0]
            else:
                others.append(pair)
        if not others or len(others) == len(pairs):
            return reached, others
        pairs = others


def _cycle_through_first(pairs: list[tuple[int, int]]) -> int:
    """The strongly connected component of the first value."""
    forward, before = pairs[0][1], 0
    while forward != before:
        before = forward
        for value, options in pairs:
            if value & forward:
                forward |= options
    return forward & _spread(pairs[0][0], pairs)[0]


def is_strongly_connected(successors: list[int]) -> bool:
    """Whether each node reaches all the others. Node `n` is bit `n`."""
    pairs = [(1 << node, options) for node, options in enumerate(successors)]
    return _cycle_through_first(pairs) == (1 << len(pairs)) - 1
