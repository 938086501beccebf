"""Operator tables. Each module has one, which inherits from its parent's."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.terms import Term, atom, functor
from pylog.terms.errors import domain_error, permission_error

MAX_PRIORITY = 1200
ARGUMENT_PRIORITY = 999

PREFIX, INFIX, POSTFIX = range(3)
_FIXITY = {
    "fy": PREFIX, "fx": PREFIX,
    "xfx": INFIX, "xfy": INFIX, "yfx": INFIX,
    "xf": POSTFIX, "yf": POSTFIX,
}  # fmt: skip


class Operator:
    """One definition; `left` and `right` are the highest priorities its operands may have."""

    __slots__ = ("fixity", "functor", "left", "name", "priority", "right", "type")

    def __init__(self, priority: int, type: str, name: Term) -> None:
        self.priority = priority
        self.type = atom(type)
        self.fixity = _FIXITY[type]
        self.name = name
        self.functor = functor(name, 1 + (self.fixity == INFIX))
        self.left = priority if type[0] == "y" else priority - 1
        self.right = priority if type[-1] == "y" else priority - 1


# For each name that is an operator: its prefix, infix and postfix definition.
Definitions = dict[Term, list[Operator | None]]
UNDEFINED: list[Operator | None] = [None, None, None]


class OperatorTable:
    """The operators of a module. Later changes to the parent show through."""

    __slots__ = ("_inherited", "_own", "_visible", "parent")

    def __init__(self, parent: OperatorTable | None = None) -> None:
        self.parent = parent
        self._own: dict[tuple[Term, int], Operator] = {}
        self._visible: Definitions = {}
        self._inherited: Definitions | None = None  # what `_visible` was built upon

    def define(self, priority: int, type: str, name: Term) -> None:
        """Define an operator, as `op/3` does. Priority 0 hides an inherited one."""
        if not 0 <= priority <= MAX_PRIORITY:
            raise domain_error("operator_priority", priority)
        if type not in _FIXITY:
            raise domain_error("operator_specifier", type)
        if name == ",":
            raise permission_error("modify", "operator", name)
        if name == "|" and (_FIXITY[type] != INFIX or 0 < priority <= 1000):
            raise permission_error("create", "operator", name)
        self._add(priority, type, name)

    def _add(self, priority: int, kind: str, name: Term) -> None:
        name = atom(name) if isinstance(name, str) else name
        self._own[name, _FIXITY[kind]] = Operator(priority, kind, name)
        self._inherited = None

    def definitions(self) -> Definitions:
        """Every visible operator, by name. The result is a snapshot, not to be changed."""
        inherited = _NO_DEFINITIONS if self.parent is None else self.parent.definitions()
        if not self._own:
            return inherited
        if inherited is not self._inherited:
            visible = inherited.copy()
            for (name, fixity), operator in self._own.items():
                entry = visible.pop(name, UNDEFINED).copy()
                entry[fixity] = operator if operator.priority else None
                if any(entry):
                    visible[name] = entry
            self._visible, self._inherited = visible, inherited
        return self._visible

    def prefix(self, name: Term) -> Operator | None:
        return self.definitions().get(name, UNDEFINED)[PREFIX]

    def infix(self, name: Term) -> Operator | None:
        return self.definitions().get(name, UNDEFINED)[INFIX]

    def postfix(self, name: Term) -> Operator | None:
        return self.definitions().get(name, UNDEFINED)[POSTFIX]

    def __iter__(self) -> Iterator[tuple[int, str, Term]]:
        for entry in self.definitions().values():
            for operator in filter(None, entry):
                yield operator.priority, operator.type, operator.name

    def copy(self, parent: OperatorTable | None) -> OperatorTable:
        """A table with the same definitions of its own, under another parent."""
        table = OperatorTable(parent)
        table._own = self._own.copy()
        return table


_NO_DEFINITIONS: Definitions = {}


def _standard_operators() -> OperatorTable:
    table = OperatorTable()
    for priority, kind, names in (
        (1200, "xfx", ":- --> =>"),
        (1200, "fx", ":- ?-"),
        (1150, "fx", "discontiguous dynamic initialization meta_predicate module_transparent"),
        (1150, "fx", "multifile public table thread_initialization thread_local volatile"),
        (1105, "xfy", "|"),
        (1100, "xfy", ";"),
        (1050, "xfy", "-> *->"),
        (1000, "xfy", ","),
        (900, "fy", "\\+"),
        (800, "xfx", ":="),
        (700, "xfx", r"< = =.. =@= \=@= =:= =< == =\= > >= @< @=< @> @>= \= \== as is >:< :<"),
        (600, "xfy", ":"),
        (500, "yfx", "+ - /\\ \\/"),
        (400, "yfx", "* / // << >> div mod rdiv rem xor"),
        (200, "xfx", "**"),
        (200, "xfy", "^"),
        (200, "fy", "- + \\"),
        (100, "yfx", "."),
        (1, "fx", "$"),
    ):
        for name in names.split():
            table._add(priority, kind, name)
    return table


STANDARD_OPERATORS = _standard_operators()
