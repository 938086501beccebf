"""Stored clauses. Their terms are private: a call works on copies, and never binds them."""

from __future__ import annotations

from pylog.engine.body import Node, checked_body, normalise
from pylog.terms import COLON, COMMA, EQUALS, Term, Trail, Var, copy_term, is_compound, unify
from pylog.terms.copy import copy_if_small
from pylog.terms.errors import representation_error
from pylog.terms.walk import is_cyclic

Origin = tuple[str, int]  # file and line


class Clause:
    """A fact.

    `row` is `args` if all of them are constants, and can then be used without copying.
    `erased` is 1 once some store has lost it: `Database.holder` tells whether an engine has it.
    """

    __slots__ = ("args", "erased", "origin", "row")
    body: Term = "true"
    pattern: tuple[Term, ...]  # the arguments that indexes go by

    def __init__(
        self, args: tuple[Term, ...], row: tuple[Term, ...] | None, origin: Origin | None = None
    ) -> None:
        self.args = args
        self.row = row
        self.origin = origin
        self.erased = 0

    def body_in(self, module: str) -> Term:
        """The body, as it would be written in a module."""
        return self.body

    def renamed_args(self) -> list[Term]:
        copy: list[Term] = copy_term([None, *self.args], {})
        del copy[0]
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


Clause.pattern = vars(Clause)["args"]  # the same slot, which is quicker than a property


class Rule(Clause):
    """A clause with a body, whose goals are looked up in `module`."""

    __slots__ = ("_start", "body", "module", "pattern")

    def __init__(
        self, args: tuple[Term, ...], body: Term, module: str, origin: Origin | None = None
    ) -> None:
        super().__init__(args, None, origin)
        self.body = body
        self.module = module
        self.pattern = args
        self._start: Node | None = None

    def index_first_goals(self) -> None:
        """Let indexes see the body's leading `Argument = Term` goals, as if in the head."""
        demanded: dict[Term, Term] = {}
        rest = self.body
        while type(rest) is list:
            goal, rest = rest[1:] if rest[0] is COMMA else (rest, None)
            if not is_compound(goal, EQUALS):
                break
            for variable, term in (goal[1:], goal[:0:-1]):
                if type(variable) is Var and type(term) is not Var:
                    demanded.setdefault(variable, term)
        if demanded:
            pattern = tuple(demanded.get(a, a) if type(a) is Var else a for a in self.args)
            self.pattern = pattern

    def body_in(self, module: str) -> Term:
        return self.body if module == self.module else [COLON, self.module, self.body]

    @property
    def start(self) -> Node:
        """The body in the form that all tiers read."""
        if self._start is None:
            self._start = normalise(self.body, self.module)
        return self._start


def fact_of(args: tuple[Term, ...], origin: Origin | None = None) -> Clause:
    """A fact with a private copy of these arguments."""
    for arg in args:
        if type(arg) is list or type(arg) is Var:
            break
    else:
        return Clause(args, args, origin)
    args = tuple(_private_copy(args))
    for arg in args:
        if type(arg) is list or type(arg) is Var:
            return Clause(args, None, origin)
    return Clause(args, args, origin)


def make_clause(head: Term, body: Term, module: str, origin: Origin | None = None) -> Clause:
    """A private copy of `head :- body`, both dereferenced."""
    args = tuple(head[1:]) if type(head) is list else ()
    if body == "true":
        return fact_of(args, origin)
    body, *copies = _private_copy((body, *args))
    return Rule(tuple(copies), checked_body(body), module, origin)


def _private_copy(terms: tuple[Term, ...]) -> list[Term]:
    whole = [None, *terms]
    copy: list[Term] | None = copy_if_small(whole, {})
    if copy is None and is_cyclic(whole):
        raise representation_error("cyclic_term")
    return (copy or copy_term(whole))[1:]
