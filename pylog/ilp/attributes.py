"""Examples as rows of attributes, for ID3 and candidate elimination; and theories of tables.

The attributes are an example's arguments. Its class is its label, or in a table its last argument.
A table's theory has clauses for all classes but the commonest, which holds when no other does.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from numbers import Real

from pylog.drawing import Tree
from pylog.engine.datalog.relations import Row, Value
from pylog.ilp import id3
from pylog.ilp.background import Background
from pylog.ilp.clauses import clause_text
from pylog.ilp.errors import LearningError, OutOfTime
from pylog.ilp.language import (
    ABOVE,
    AT_LEAST,
    AT_MOST,
    EQUAL,
    IS_NUMBER,
    Body,
    Constant,
    Literal,
    clause_term,
    flat_schema,
)
from pylog.ilp.tasks import Task
from pylog.ilp.version_space import Conjunction, candidate_elimination, most_specific
from pylog.terms import Term, Var, deref

_POSITIVE, _NEGATIVE = "pos", "neg"


class Attributes:
    def __init__(
        self, task: Task, background: Background, examples: Iterable[tuple[Term, bool]]
    ) -> None:
        self.task, self.background = task, background
        self.head = flat_schema(task.target.name, task.target.arity)
        self.rows: list[Row] = [
            (*map(background.values.of, atom[1:]), *self._class_column(is_positive))
            for atom, is_positive in examples
        ]
        self.classes = [label for label, _ in Counter(r[-1] for r in self.rows).most_common()]
        self.default = self.classes[0] if task.columns else _NEGATIVE

    def _class_column(self, is_positive: bool) -> tuple[str, ...]:
        return () if self.task.columns else (_POSITIVE if is_positive else _NEGATIVE,)

    def decision_tree(self) -> tuple[list[Body], Tree]:
        root = id3.grow_tree(self.rows, self.task.settings.prune, self.background.is_late)
        leaves = [leaf for leaf in id3.leaves(root) if leaf[1] != self.default]
        names = self.task.columns or [f"argument {n + 1}" for n in range(self.head.width)]
        return [self._concluding(*leaf) for leaf in leaves], id3.picture(root, names)

    def version_space(self) -> tuple[list[Body], list[str]]:
        """The most specific conjunction, and notes that give the most general ones."""
        if len(self.classes) > 2:
            raise LearningError(f"candidate elimination needs 2 classes, not {len(self.classes)}")
        if not self.task.columns:
            return self._boundaries(_POSITIVE)
        for label in self.classes:  # either may be the conjunction
            self.default = next((other for other in self.classes if other != label), label)
            bodies, notes = self._boundaries(label)
            if bodies:
                break
        return bodies, notes

    def _boundaries(self, label: Value) -> tuple[list[Body], list[str]]:
        positives = [row[:-1] for row in self.rows if row[-1] == label]
        negatives = [row[:-1] for row in self.rows if row[-1] != label]
        try:
            space = candidate_elimination(positives, negatives, self.background.check_time)
        except OutOfTime:
            return [self._body(most_specific(positives), label)], []
        if not space.specific:
            return [], ["no conjunction of values fits the examples"]
        general = [self.text(self._body(conjunction, label)) for conjunction in space.general]
        return [self._body(space.specific[0], label)], [f"most general: {g}" for g in general]

    def _body(self, conjunction: Conjunction, label: Value) -> Body:
        tests = [_equals(at, value) for at, value in enumerate(conjunction, 1) if value is not ...]
        return self._concluding(tuple(tests), label)

    def _concluding(self, tests: Body, label: Value) -> Body:
        return (_equals(self.head.width, label), *tests) if self.task.columns else tests

    # Text

    def texts(self, bodies: Sequence[Body]) -> list[str]:
        gaps = {
            variable
            for example in self.task.examples  # also those held out, which the text must run on
            for variable, value in enumerate(example.atom.args, 1)
            if not isinstance(value, Real)
        }
        guarded = [_guarded(body, gaps) for body in bodies]
        if self.task.columns and bodies and len(self.classes) > 1:
            attributes, last = tuple(range(1, self.head.width)), self.head.width
            labels = dict.fromkeys(body[0].arguments[1] for body in bodies)
            others = [Literal(self.head, (*attributes, label), True) for label in labels]
            guarded.append((_equals(last, self.default), *others))
        elif self.task.columns and not bodies:
            guarded.append((_equals(self.head.width, self.default),))
        return list(map(self.text, guarded))

    def text(self, body: Body) -> str:
        clause, slots = clause_term(self.head, body)
        names = dict(zip(map(_identity, slots), _variable_names(self.task.columns), strict=False))
        return clause_text(clause, {slot: n for slot, n in names.items() if type(slot) is Var})


def _identity(slot: Term) -> Term:
    return slot if type(deref(slot)) is Var else None


def _equals(variable: int, value: Value) -> Literal:
    return Literal(EQUAL, (variable, Constant(value)))


def _guarded(body: Body, gaps: set[int]) -> Body:
    """Comparing a missing number would be an error."""
    literals: list[Literal] = []
    for literal in body:
        if literal.schema in (AT_MOST, ABOVE, AT_LEAST) and literal.arguments[0] in gaps:
            literals.append(Literal(IS_NUMBER, literal.arguments[:1]))
        literals.append(literal)
    return tuple(dict.fromkeys(literals))


def _variable_names(columns: Sequence[str]) -> list[str]:
    words = [re.findall("[A-Za-z0-9]+", column) for column in columns]
    names = ["".join(word[0].upper() + word[1:] for word in parts) for parts in words]
    if len(set(names)) == len(names) and all(name[:1].isalpha() for name in names):
        return names
    return [f"C{number}{name and '_'}{name}" for number, name in enumerate(names, 1)]
