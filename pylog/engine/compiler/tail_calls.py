"""Turning a procedure's last call of itself into a loop.

In the direct tier this also works when the outputs wrap the call's results, as in `[H|Rest]`.
The wrapper is built first with a hole in it, and the next turn of the loop fills the hole.
"""

from __future__ import annotations

import re

from pylog.engine.compiler.scope import MAX_LITERAL, Scope
from pylog.engine.compiler.source import Block
from pylog.terms import Term, Var, new_var
from pylog.terms.walk import is_small, variable_occurrences


def reassign(scope: Scope, targets: list[str], values: list[str]) -> None:
    """Assign all at once; one by one where that is the same, since it is quicker."""
    pairs = [(name, value) for name, value in zip(targets, values, strict=True) if name != value]
    while pairs:
        for pair in pairs:
            others = " ".join(value for name, value in pairs if name != pair[0])
            if not re.search(rf"\b{pair[0]}\b", others):
                scope.emit(f"{pair[0]} = {pair[1]}")
                pairs.remove(pair)
                break
        else:
            scope.emit(f"{', '.join(n for n, _ in pairs)} = {', '.join(v for _, v in pairs)}")
            return


def result_order(outputs: list[Term], results: list[Var]) -> list[int] | None:
    """For each output, which of the call's results it wraps; None unless they pair up."""
    order = []
    for output in outputs:
        inside = [results.index(v) for v in variable_occurrences(output) if v in results]
        if len(inside) != 1 or not is_small(output, MAX_LITERAL):
            return None
        order += inside
    return order if sorted(order) == list(range(len(results))) else None


class Holes:
    """Output `n` is `root<n>[first]`, and its next hole is `cell<n>[slot<n>]`."""

    def __init__(self) -> None:
        self.slots: set[int] = set()  # every position that a hole has in its cell
        self.turns: list[tuple[Scope, list[int], list[tuple[str, str, int] | None]]] = []
        self.used: set[int] = set()

    def wrap(self, scope: Scope, outputs: list[Term], results: list[Var], order: list[int]) -> None:
        """Build each output around its result, before the loop's next turn."""
        wrappers = []
        for number, (output, index) in enumerate(zip(outputs, order, strict=True)):
            wrappers.append(
                None if output is results[index] else _wrap(scope, output, results[index])
            )
            if wrappers[-1] is not None:
                self.slots.add(wrappers[-1][2])
            if wrappers[-1] is not None or index != number:
                self.used.add(number)
        self.turns.append((scope.copy(scope.block.nest()), order, wrappers))

    def _slot(self, number: int) -> str:
        return f"slot{number}" if len(self.slots) > 1 else str(self._first)

    @property
    def _first(self) -> int:
        return min(self.slots, default=0)

    def finish(self, start: Block) -> None:
        """Write what had to wait until all holes were known."""
        varying = len(self.slots) > 1
        for number in sorted(self.used):
            start.add(f"root{number} = cell{number} = [{', '.join(['None'] * (self._first + 1))}]")
            if varying:
                start.add(f"slot{number} = {self._first}")
        for scope, order, wrappers in self.turns:
            moves = {}
            for number in sorted(self.used):
                cell, slot = f"cell{number}", self._slot(number)
                if (wrapper := wrappers[number]) is not None:
                    scope.emit(f"{cell}[{slot}] = {wrapper[0]}")
                    cell, slot = wrapper[1], str(wrapper[2])
                moves[f"cell{order[number]}"] = cell
                if varying:
                    moves[f"slot{order[number]}"] = slot
            reassign(scope, list(moves), list(moves.values()))

    def fill(self, block: Block, values: list[str]) -> list[str]:
        """Put the last values in the holes, and return the whole outputs."""
        for number in sorted(self.used):
            block.add(f"cell{number}[{self._slot(number)}] = {values[number]}")
        return [f"root{n}[{self._first}]" if n in self.used else v for n, v in enumerate(values)]


def _wrap(scope: Scope, term: Term, result: Var) -> tuple[str, str, int]:
    """Build a compound with a hole; return it, the cell with the hole, and the hole's position."""
    position = next(i for i in range(1, len(term)) if result in variable_occurrences(term[i]))
    inner = None if term[position] is result else _wrap(scope, term[position], result)
    stand_in = new_var()
    scope.values[stand_in] = inner[0] if inner else "None"
    name = scope.local([*term[:position], stand_in, *term[position + 1 :]])
    return (name, inner[1], inner[2]) if inner else (name, name, position)
