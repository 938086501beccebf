"""The Python that is being written, and the goals that are still to be written."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from pylog.engine.body import conjunction
from pylog.terms import COLON, Term, Trail, Var, copy_term, deref, is_ground, new_var, undo
from pylog.terms.walk import is_small

# How a function gives its solutions: it returns the first, appends each to `out`, or yields each.
# Only a lazy one is ever suspended between answers, so the others may give up by raising.
FIRST, COLLECTING, YIELDING, LAZY = "first", "collecting", "yielding", "lazy"

MAX_STEPS = 3000  # lines written, goals unfolded and terms matched
MAX_COMPOUNDS = 3000
MAX_INDENT = 90  # Python allows 100
MAX_LOOPS = 17  # and 20 of these


class Unsupported(Exception):
    """The goal cannot be written as loops."""


class Local(str):
    """A Python expression for a ground term. It stands in terms, where it counts as a constant."""

    __slots__ = ()


class Goals:
    """A goal, its module, the calls that it was unfolded from, and the goals after it."""

    __slots__ = ("callers", "goal", "module", "rest")

    def __init__(self, goal: Term, module: str, callers: Term, rest: Goals | None) -> None:
        self.goal, self.module, self.callers, self.rest = goal, module, callers, rest

    def instead(self, goal: Term) -> Goals:
        return Goals(goal, self.module, self.callers, self.rest)

    def alone(self, goal: Term) -> Goals:
        return Goals(goal, self.module, self.callers, None)


def as_term(goals: Goals | None) -> Term:
    parts = []
    while goals is not None:
        parts.append([COLON, goals.module, goals.goal])
        goals = goals.rest
    return conjunction(parts)


def replace_locals(term: Term, variables: dict[Local, Var]) -> Term:
    """The term with a variable for each local. `variables` gains those that it lacks."""

    def replaced(term: Term) -> Term:
        term = deref(term)
        if type(term) is Local:
            return variables.setdefault(term, new_var())
        return [replaced(part) for part in term] if type(term) is list else term

    if not is_small(term, MAX_COMPOUNDS):
        raise Unsupported
    return replaced(term)


def locals_in(term: Term) -> list[Local]:
    variables: dict[Local, Var] = {}
    replace_locals(term, variables)
    return list(variables)


class Remainder:
    """What is left of a branch at one point in the loops, for the machine to solve."""

    def __init__(self, wanted: Term, goals: Goals) -> None:
        variables: dict[Local, Var] = {}
        whole = replace_locals([None, wanted, as_term(goals)], variables)
        self.locals = list(variables)
        _, self._whole, *self._variables = copy_term([None, whole, *variables.values()])

    def instance(self, values: Iterable[Term]) -> tuple[tuple[Term, ...], Term]:
        """The query's arguments, and the goal that completes them."""
        renaming = dict(zip(self._variables, map(copy_term, values), strict=True))
        _, wanted, goal = copy_term(self._whole, renaming)
        return tuple(wanted[1:]), goal


class Function:
    """`finish()` writes what to do at a solution, and may use the variables of `wanted`.

    `last` has the conditions under which no alternative is left, or is None if one certainly is.
    """

    def __init__(self, name: str, style: str, wanted: Term, finish: Callable[[], None]) -> None:
        self.name, self.style, self.wanted, self.finish = name, style, wanted, finish
        self.lines: list[str] = []
        self.indent = self.loops = 0
        self.last: tuple[str, ...] | None = None
        self.is_checked = False  # whether nothing can have changed since `run.stale` was read


class Source:
    """Success goes deeper: `enter` opens a block that lasts to the end of the `branch`."""

    function: Function

    def __init__(self) -> None:
        self.names: dict[str, Term] = {}
        self.lines: list[str] = []
        self.trail: Trail = []
        self.memos: dict[Term, tuple[str, str]] = {}  # for each table and its known arguments
        self.bounded = True  # whether every step is short, so that fuel bounds the time
        self._serials = count()
        self._steps = count()

    def spend(self) -> None:
        if next(self._steps) > MAX_STEPS:
            raise Unsupported

    def fresh(self, prefix: str = "v") -> Local:
        return Local(f"{prefix}{next(self._serials)}")

    def constant(self, value: object) -> str:
        name = self.fresh("K")
        self.names[str(name)] = value
        return name

    def expression(self, term: Term) -> str:
        """Python that gives a term, which must be ground by now."""
        term = deref(term)
        if type(term) is Var:
            raise Unsupported
        if type(term) is list and (locals_in(term) or not is_ground(term)):
            return f"[{', '.join(map(self.expression, term))}]"
        return term if type(term) is Local else self.constant(copy_term(term))

    def kept(self, term: Term) -> str:
        """As `expression`, for a term that may pile up. Fuel bounds the memory that it takes."""
        text = self.expression(term)
        if cost := text.count("[") // 2:
            self.emit(f"run.fuel -= {cost}")
        return text

    def emit(self, *lines: str) -> None:
        function = self.function
        if function.indent > MAX_INDENT or function.loops > MAX_LOOPS:
            raise Unsupported
        for line in lines:
            self.spend()
            function.lines.append(" " * function.indent + line)

    def enter(self, header: str) -> None:
        self.emit(f"{header}:")
        self.function.indent += 1
        self.emit("pass")

    def enter_loop(self, header: str, last: str) -> None:
        self.enter(header)
        self.function.loops += 1
        self.function.is_checked = False
        if self.function.last is not None:
            self.function.last += (last,)

    @contextmanager
    def branch(self) -> Iterator[None]:
        function, mark = self.function, len(self.trail)
        state = function.indent, function.loops, function.last
        yield
        function.indent, function.loops, function.last = state
        function.is_checked = False
        undo(self.trail, mark)

    @contextmanager
    def writing(self, function: Function, parameters: Iterable[str]) -> Iterator[None]:
        outer, self.function = getattr(self, "function", function), function
        with self.branch():
            self.enter(f"def {function.name}({', '.join(parameters)})")
            yield
        self.lines += function.lines
        self.function = outer

    # Giving up

    def giving_up(self, goals: Goals) -> str:
        """The statement that leaves these goals to the machine."""
        if self.function.style is not LAZY:
            return "raise Unfit"
        remainder = Remainder(self.function.wanted, goals)
        return f"yield [{', '.join([self.constant(remainder), *remainder.locals])}]"

    def unless(self, condition: str, goals: Goals) -> None:
        """Go on unless the condition holds. Then the goals are the machine's."""
        self.emit(f"if {condition}: {self.giving_up(goals)}")
        if self.function.style is LAZY:
            self.enter("else")

    def check_freshness(self, goals: Goals) -> None:
        """Go on unless a definition has changed, as one may have while a result was handed out."""
        if self.function.style is LAZY and not self.function.is_checked:
            self.unless("run.stale", goals)
            self.function.is_checked = True

    def attempt(self, lines: list[str], goals: Goals) -> None:
        """Go on after some lines. If they raise, the goals are the machine's."""
        if self.function.style is not LAZY:
            self.emit(*lines)
            return
        self.emit("try:", *[f" {line}" for line in lines])
        self.emit(f"except UNFIT: {self.giving_up(goals)}")
        self.enter("else")
