"""Stored clauses. Their terms are private: a call works on copies, and never binds them."""

from __future__ import annotations

from pylog.engine.body import Node, checked_body, normalise
from pylog.terms import Term, Trail, Var, copy_term, unify
from pylog.terms.errors import representation_error
from pylog.terms.walk import is_cyclic

Origin = tuple[str, int]  # file and line


class Clause:
    """A fact.

    `row` is `args` if all of them are constants, and can then be used without copying.
    `erased` is 0, or the number of the erasure in its store that removed it.
    """

    __slots__ = ("args", "erased", "origin", "row")
    body: Term = "true"

    def __init__(
        self, args: tuple[Term, ...], row: tuple[Term, ...] | None, origin: Origin | None = None
    ) -> None:
        self.args = args
        self.row = row
        self.origin = origin
        self.erased = 0

    def renamed_args(self) -> list[Term]:
        copy: list[Term] = copy_term([None, *self.args])[1:]
        return copy

    def match(self, args: tuple[Term, ...], trail: Trail) -> dict[Term, Term] | None:
        """Unify the head with a call's arguments; return the values of the clause's variables."""
        values: dict[Term, Term] = {}
        position = -1
        for pattern in self.args:
            position += 1
            arg = args[position]
            if type(pattern) is Var:
                if pattern not in values:
                    values[pattern] = arg
                    continue
                pattern = values[pattern]
            elif type(pattern) is list:
                pattern = copy_term(pattern, values)
            if pattern is not arg and not unify(pattern, arg, trail):
                return None
        return values


class Rule(Clause):
    """A clause with a body, whose goals are looked up in `module`."""

    __slots__ = ("_start", "body", "module")

    def __init__(
        self, args: tuple[Term, ...], body: Term, module: str, origin: Origin | None = None
    ) -> None:
        super().__init__(args, None, origin)
        self.body = body
        self.module = module
        self._start: Node | None = None

    @property
    def start(self) -> Node:
        """The body in the form that all tiers read."""
        if self._start is None:
            self._start = normalise(self.body, self.module)
        return self._start


def make_clause(head: Term, body: Term, module: str, origin: Origin | None = None) -> Clause:
    """A private copy of `head :- body`, both dereferenced."""
    args = tuple(head[1:]) if type(head) is list else ()
    if body == "true":
        for arg in args:
            if type(arg) is list or type(arg) is Var:
                break
        else:
            return Clause(args, args, origin)
    parts = copy_term([None, body, *args])
    body, args = parts[1], tuple(parts[2:])
    flat = not any(type(arg) is list or type(arg) is Var for arg in args)
    if (type(body) is list or not flat) and is_cyclic(parts):
        raise representation_error("cyclic_term")
    if body == "true":
        return Clause(args, args if flat else None, origin)
    return Rule(args, checked_body(body), module, origin)
