"""What a clause demands of a call, as far as its head and first goals show."""

from __future__ import annotations

from pylog.engine.body import CLAUSE_LEVEL, Call, Cut, Node
from pylog.engine.clauses import Clause, Rule
from pylog.engine.store import key_of
from pylog.terms import EQUALS, Term, Var

Path = tuple[int, ...]  # an argument's position, and the steps down from it

MAX_PATH = 4


class Head:
    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.start: Node | None = clause.start if type(clause) is Rule else None
        self.keys: dict[Path, Term] = {}  # the functor or constant at each path
        self.admitted: dict[Path, frozenset[Term]] = {}  # or the several that it may be
        self.places: dict[Var, Path] = {}  # where each variable first stands
        self.repeats: list[tuple[Path, Path]] = []  # places that must unify
        for position, arg in enumerate(clause.args):
            self._note(arg, (position,))
        node = self.start
        while type(node) is Call and node.functor is EQUALS:
            for variable, term in (node.args, node.args[::-1]):
                if type(variable) is Var and variable in self.places:
                    self._note(term, self.places[variable])
                    break
            node = node.next
        self.guards = node  # the first goal that is not a unification

    def _note(self, term: Term, path: Path) -> None:
        if type(term) is Var:
            if self.places.setdefault(term, path) != path:
                self.repeats.append((self.places[term], path))
        elif path not in self.keys:
            self.keys[path] = key_of(term)
            if type(term) is list and len(path) < MAX_PATH:
                for position in range(1, len(term)):
                    self._note(term[position], (*path, position))

    def places_of(self, variable: Term) -> list[Path]:
        """Everywhere that a variable stands, the deepest last."""
        first = self.places.get(variable)
        others = [other for one, other in self.repeats if one == first]
        return [] if first is None else sorted([first, *others], key=len)

    @property
    def commits(self) -> bool:
        """Whether it always cuts before it succeeds."""
        node = self.start
        while node is not None and not (type(node) is Cut and node.level is CLAUSE_LEVEL):
            node = node.next
        return node is not None
