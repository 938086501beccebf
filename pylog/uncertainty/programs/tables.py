"""Tables of calls and their answers, and the order of the work on them.

Every consumer of a table sees each answer once. A goal that needs all the answers of a table, as a
negation does, waits until nothing else can be done, and then for the waiting goals that it needs.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from pylog.terms import Term


class Table:
    """`family` and an answer's variant key name that answer's atom."""

    def __init__(self, family: Hashable) -> None:
        self.family = family
        self.answers: dict[int, Term] = {}  # by atom
        self.consumers: list[Paused] = []
        self.needs: set[Table] = set()
        self.waiting: dict[Paused, None] = {}  # its own proofs, which wait for other tables
        self.is_complete = False
        self.witness = 0  # if not 0, the atom that holds when any answer does
        self.power: float = 1  # a hedge on each answer


@dataclass(eq=False, slots=True)
class Paused:
    """A proof for `owner` that has reached a goal, which `table` answers. Its terms are its own."""

    owner: Table
    head: Term
    goal: Term
    rest: Term
    literals: tuple[int, ...]
    table: Table


def released(stack: list[Paused]) -> Iterator[Paused]:
    """Take the waiting proofs off a stack that may grow meanwhile, each after those that it needs.

    A proof's table is complete by then, unless it needs that very proof.
    """
    blocked: set[Paused] = set()
    while stack:
        proof = stack[-1]
        if proof not in proof.owner.waiting:
            stack.pop()  # it was pushed again as a blocker, and has had its turn
            continue
        blocked.add(proof)
        if blocker := _blocker(proof.table, blocked):
            stack.append(blocker)
            continue
        blocked.remove(stack.pop())
        del proof.owner.waiting[proof]
        yield proof


def _blocker(table: Table, blocked: set[Paused]) -> Paused | None:
    """A waiting proof that could add to a table. If there is none at all, the table is complete."""
    reached, pending, is_open = {table}, [table], False
    for each in pending:
        for proof in reversed(each.waiting):
            if proof not in blocked:
                return proof
            is_open = True
        pending += [other for other in each.needs - reached if not other.is_complete]
        reached |= each.needs
    if not is_open:
        for each in pending:
            each.is_complete = True
    return None
