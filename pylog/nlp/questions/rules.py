"""Which things the arguments of a rule may be, from the facts that its body reads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.terms import is_wildcard

Key = tuple[str, int]
Place = tuple[Key, int]  # an argument of a predicate
Things = frozenset[Any]


class Sources:
    """Follows variables through the clauses, without running them."""

    def __init__(self) -> None:
        self.facts: dict[Key, Sequence[object]] = {}  # the type of each column
        self.rules: dict[Key, Sequence[tuple[Sequence[Any], Any]]] = {}  # arguments and body
        self._unions: dict[frozenset[Things], Things] = {}

    def things(self, x: Any, goal: Any) -> Things | None:
        """What `goal` may bind `x` to, or None if that is not a matter of names in the facts."""
        columns: set[Things] = set()
        atoms: set[str] = set()
        seen: set[Place] = set()
        waiting = [(x, goal)]
        while waiting:
            x, goal = waiting.pop()
            if isinstance(x, str):
                atoms.add(x)
                continue
            places = list(self._places(x, goal))
            if not places or None in places:
                return None
            for key, at in set(filter(None, places)) - seen:
                seen.add((key, at))
                if key in self.rules:
                    waiting += [(head[at], body) for head, body in self.rules[key]]
                elif isinstance(column := self.facts[key][at], frozenset):
                    columns.add(column)
                else:
                    return None
        return self._union(frozenset([*columns, frozenset(atoms)])) or None

    def _places(self, x: Any, goal: Any) -> Iterator[Place | None]:
        """Where each branch first reads `x`, with None for a branch that does not."""
        if not isinstance(goal, Term) or not isinstance(x, Variable) or is_wildcard(x):
            return
        key = goal.name, len(goal.args)
        if key == (";", 2):
            for branch in goal.args:
                yield from list(self._places(x, branch)) or [None]
        elif key in ((",", 2), ("->", 2)):
            yield from list(self._places(x, goal.args[0])) or self._places(x, goal.args[1])
        elif x in goal.args and (key in self.facts or key in self.rules):
            yield key, goal.args.index(x)

    def _union(self, columns: frozenset[Things]) -> Things:
        if columns not in self._unions:
            widest = max(columns, key=len)  # is not copied if it has them all
            rest = [each for each in columns if not each <= widest]
            self._unions[columns] = widest.union(*rest) if rest else widest
        return self._unions[columns]
