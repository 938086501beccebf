"""A goal that is one call of a table of facts is answered from the rows, without the machine.

Each shape of call gets a small generated function. Names and constants reach it through a
closure, so the source depends on the shape alone, and all engines share the compiled code.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from pylog import terms
from pylog.api.answers import ANSWER, ROW, Answer
from pylog.api.conversion import to_python
from pylog.engine.clauses import Clause
from pylog.terms import Var, atom, new_var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pylog.engine.store import ClauseStore

    Bindings = Mapping[str, object]

# What an argument of the call is.
CONSTANT, GIVEN, WANTED, IGNORED = "constant", "given", "wanted", "ignored"


class Lookup:
    """One call, with certain of its variables given, and one form of result.

    `first(store, bindings)` gives a result or None. `probe(bindings)` gives what to select
    clauses by, and `results(clauses, probe)` is a generator. `first` and `probe` return
    NotImplemented unless every given value is an atom or an integer.
    """

    __slots__ = ("first", "probe", "results")
    first: Callable[[ClauseStore, Bindings], Any]
    probe: Callable[[Bindings], Any]
    results: Callable[[Iterator[Clause], Sequence[terms.Term]], Iterator[Any]]

    def __init__(
        self, args: Sequence[terms.Term], names: Mapping[Var, str], given: Sequence[str], form: str
    ) -> None:
        labels = [names.get(arg, "_") if type(arg) is Var else arg for arg in args]
        shape = []
        for arg, label in zip(args, labels, strict=True):
            shown = type(arg) is Var and label[0] != "_"
            if type(arg) is not Var:
                shape.append((CONSTANT, shown))
            else:
                shape.append((GIVEN if label in given else WANTED if shown else IGNORED, shown))
        self.first, self.probe, self.results = _factory(tuple(shape), form)(*labels)


def is_simple_call(goal: terms.Term) -> bool:
    """Whether a goal, as it was read, has only atoms, integers and distinct variables."""
    if type(goal) is not list or len(goal) < 2:
        return False
    variables = [arg for arg in goal[1:] if type(arg) is not str and type(arg) is not int]
    return all(type(arg) is Var for arg in variables) and len(set(variables)) == len(variables)


def _instance(clause: Clause, probe: Sequence[terms.Term]) -> Sequence[terms.Term] | None:
    """The arguments after calling a fact that has compounds or variables; None if that fails."""
    args = [new_var() if key is None else atom(key) if type(key) is str else key for key in probe]
    return None if clause.match(tuple(args), []) is None else args


Shape = tuple[tuple[str, bool], ...]  # for each argument: what it is, and whether it is shown

_SOURCE = """
def factory({labels}):
    def probe(bindings):
        {read}
        return ({probe})

    def first(store, bindings):
        {read}
        for clause in {candidates}:
            {match}
            return result
        return None

    def results(clauses, probe):
        {unpack} = probe
        for clause in clauses:
            {match}
            yield result

    return first, probe, results
"""


@lru_cache(maxsize=512)
def _factory(shape: Shape, form: str) -> Any:
    keys = [i for i, (kind, _) in enumerate(shape) if kind in (CONSTANT, GIVEN)]
    probe = "".join(f"key{i}, " if i in keys else "None, " for i in range(len(shape)))
    source = _SOURCE.format(
        labels=", ".join(f"label{i}" for i in range(len(shape))),
        read=_indented(2, _reading(shape)),
        probe=probe,
        unpack=probe.replace("None", "_"),
        candidates=f"store.select(({probe}))",
        match=_indented(3, [*_matching(keys, probe), *_building(shape, form)]),
    )
    namespace = {
        "Answer": Answer, "new": object.__new__, "instance": _instance, "to_python": to_python,
    }  # fmt: skip
    exec(compile(source, "<lookup>", "exec"), namespace)
    return namespace["factory"]


def _indented(depth: int, lines: list[str]) -> str:
    return ("\n" + "    " * depth).join(lines)


def _reading(shape: Shape) -> list[str]:
    lines = []
    for i, (kind, _) in enumerate(shape):
        if kind is CONSTANT:
            lines.append(f"key{i} = label{i}")
        elif kind is GIVEN:
            lines.append(f"key{i} = bindings[label{i}]")
            lines.append(f"if not ({_is_plain(f'key{i}')}): return NotImplemented")
    return lines


def _is_plain(name: str) -> str:
    return f"type({name}) is str or type({name}) is int"


def _matching(keys: list[int], probe: str) -> list[str]:
    lines = [
        "row = clause.row",
        "if row is None:",
        f"    row = instance(clause, ({probe}))",
        "    if row is None: continue",
    ]
    # An index only narrows the search, and to Python 1.0 is equal to 1.
    return lines + [f"elif row[{i}] != key{i} or type(row[{i}]) is float: continue" for i in keys]


def _building(shape: Shape, form: str) -> list[str]:
    if form is not ANSWER and form is not ROW:
        return ["result = True"]
    lines = []
    values = {}
    for i, (kind, shown) in enumerate(shape):
        if kind is WANTED:
            lines.append(f"value{i} = row[{i}]")
            lines.append(f"if not ({_is_plain(f'value{i}')}): value{i} = to_python(value{i})")
        if shown:
            values[i] = f"value{i}" if kind is WANTED else f"key{i}"
    if form is ROW:
        return [*lines, f"result = ({''.join(f'{value}, ' for value in values.values())})"]
    lines += "result = new(Answer)", "values = result.__dict__"
    return lines + [f"values[label{i}] = {value}" for i, value in values.items()]
