"""Which goals a task could make true, however it is decomposed.

The atoms that a task may add are found as patterns over its own arguments, by a fixpoint over the
methods. In a pattern, a number is a place in the task, and None is any object.
"""

from __future__ import annotations

from collections import defaultdict

from pylog.planning.bits import bit_set
from pylog.planning.model import Atom, Literal, Parameter, Task, conjuncts, match


class Prospects:
    """Sets of goals are bit sets. Only the goal's plain, positive conjuncts are followed."""

    def __init__(self, task: Task) -> None:
        parts = [part for part in conjuncts(task.goal) if isinstance(part, Literal)]
        settable = task.changing_predicates() - task.derived_predicates()
        self.goals = [part.atom for part in parts if part.positive and part.atom[0] in settable]
        self.patterns: dict[tuple[str, int], set[Atom]] = defaultdict(set)
        self.known: dict[Atom, int] = {}
        for action in task.actions:
            self._note(action.head, [atom for effect in action.effects for atom in effect.add])
        grown = True
        while grown:
            grown = False
            for method in task.methods:
                added = [atom for subtask in method.subtasks for atom in self._added(subtask)]
                grown |= self._note(method.head, added)

    def _note(self, head: Atom, atoms: list[Atom]) -> bool:
        places = {part: place for place, part in enumerate(head) if type(part) is Parameter}
        patterns = self.patterns[head[0], len(head)]
        before = len(patterns)
        patterns.update(tuple(p if type(p) is str else places.get(p) for p in a) for a in atoms)
        return len(patterns) > before

    def _added(self, task: Atom) -> list[Atom]:
        patterns = self.patterns[task[0], len(task)]
        return [tuple(task[p] if type(p) is int else p for p in each) for each in patterns]

    def of(self, task: Atom) -> int:
        """The goals that a task may add. Its arguments may be None."""
        if task not in self.known:
            added = self._added(task)
            self.known[task] = bit_set(
                number
                for number, goal in enumerate(self.goals)
                if any(match(goal, atom) is not None for atom in added)
            )
        return self.known[task]

    def unmet(self, state: frozenset[Atom]) -> int:
        return bit_set(number for number, goal in enumerate(self.goals) if goal not in state)
