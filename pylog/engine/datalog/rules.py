"""Rules over sources of rows. An argument is a `Variable`, `ANY`, or else a constant value."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence

from pylog.engine.datalog.relations import Source, Value


class Variable:
    __slots__ = ()


class _Any:
    __slots__ = ()


ANY = _Any()  # in an atom of a body: a column that is not looked at


def variables(args: Iterable[Value]) -> list[Variable]:
    return [arg for arg in args if type(arg) is Variable]


def is_known(arg: Value, bound: Container[Variable]) -> bool:
    return arg in bound if type(arg) is Variable else arg is not ANY


class Literal:
    """A goal in a body. One that `may_raise` sees just the bindings that pass all before it."""

    args: tuple[Value, ...]
    may_raise = False

    def is_ready(self, bound: Container[Variable]) -> bool:
        """Whether it can run once these variables have values. It then binds its others."""
        raise NotImplementedError


class Atom(Literal):
    """A source has this row or, if `negated`, has none like it."""

    def __init__(
        self, source: Source, args: Iterable[Value], negated: bool = False, may_raise: bool = False
    ) -> None:
        self.source = source
        self.args = tuple(args)
        self.negated = negated
        self.may_raise = may_raise
        if len(self.args) != source.arity:
            raise ValueError(f"{len(self.args)} arguments for a source of {source.arity} columns")

    def is_ready(self, bound: Container[Variable]) -> bool:
        return not self.negated or all(each in bound for each in variables(self.args))


class Equal(Literal):
    def __init__(self, left: Value, right: Value) -> None:
        self.args = left, right

    def is_ready(self, bound: Container[Variable]) -> bool:
        return any(is_known(arg, bound) for arg in self.args)


class Test(Literal):
    """A function of the inputs is true or, given a `result`, has that value."""

    __test__ = False  # not for pytest to collect

    def __init__(
        self,
        function: Callable[..., Value],
        inputs: Iterable[Value],
        result: Variable | None = None,
        may_raise: bool = False,
    ) -> None:
        self.function = function
        self.inputs = tuple(inputs)
        self.result = result
        self.args = self.inputs if result is None else (*self.inputs, result)
        self.may_raise = may_raise

    def is_ready(self, bound: Container[Variable]) -> bool:
        return all(is_known(arg, bound) for arg in self.inputs)


class Rule:
    """If `guarded`, the first atom is a filter: plans take values from it as a last resort."""

    def __init__(self, head: Atom, body: Sequence[Literal], guarded: bool = False) -> None:
        self.head = head
        self.body = list(body)
        self.guarded = guarded

    def atoms(self) -> list[Atom]:
        return [literal for literal in self.body if isinstance(literal, Atom)]

    def occurrences(self, variable: Variable) -> int:
        return sum(variables(each.args).count(variable) for each in (self.head, *self.body))

    def is_safe(self, given: Iterable[Variable] = ()) -> bool:
        """Whether each literal is ready in its turn, and the head is then ground."""
        bound = set(given)
        for literal in self.body:
            if not literal.is_ready(bound):
                return False
            bound.update(variables(literal.args))
        return bound.issuperset(variables(self.head.args))
