"""A goal that is one call of a table of facts is answered from the rows, without the machine."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import lru_cache

from pylog import terms
from pylog.api.templates import building, compiled, is_plain, listed, result_type
from pylog.engine.buckets import Bucket, Cursor
from pylog.engine.clauses import Clause
from pylog.engine.links import Link
from pylog.engine.modules import Procedure
from pylog.terms import Var, atom, new_var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Bindings = Mapping[str, object]

# What an argument of the call is.
CONSTANT, GIVEN, FREE = "constant", "given", "free"

Shape = tuple[tuple[str, bool], ...]  # for each argument: what it is, and whether it is shown


class Lookup:
    """One call, with certain of its variables given, and one form of result.

    `first(bindings, form, fuel)` gives a result or None. It gives NotImplemented for other
    variables or another form, for values other than atoms and integers, and once the call is not
    of a table. It needs no fuel: a lookup is one inference, and so within any limits.

    `results(bindings, lock, otherwise)` gives NotImplemented likewise, or a generator. That takes
    the lock to choose its rows; if the table has gained a rule by then, `otherwise()` answers.
    """

    __slots__ = ("first", "results")
    first: Callable[[Bindings, str, int], Any]
    results: Callable[[Bindings, Any, Callable[[], Iterator[Any]]], Generator[Any, None, None]]

    def __init__(
        self, link: Link, call: terms.Term, names: Mapping[Var, str], given: Bindings, form: str
    ) -> None:
        labels = [names.get(arg, "_") if type(arg) is Var else arg for arg in call[1:]]
        shape = tuple(
            (GIVEN if label in given else FREE, label[0] != "_")
            if type(arg) is Var
            else (CONSTANT, False)
            for arg, label in zip(call[1:], labels, strict=True)
        )
        shown = [label for label, (_, is_shown) in zip(labels, shape, strict=True) if is_shown]
        factory = _factory(shape, form)
        self.first, self.results = factory(link, form, result_type(shown, form), *labels)


def is_simple_call(goal: terms.Term) -> bool:
    """Whether a goal, as it was read, has only atoms, integers and distinct variables."""
    if type(goal) is not list or len(goal) < 2:
        return False
    variables = [arg for arg in goal[1:] if type(arg) is not str and type(arg) is not int]
    return all(type(arg) is Var for arg in variables) and len(set(variables)) == len(variables)


def calls_table(link: Link) -> bool:
    """Whether a name stands for facts alone, which nobody traces. Finding out loads no library."""
    if link.linker.debugger is not None:
        return False
    found = link.definition
    if found is None and link.linker.lookup(link.module, link.functor) is not None:
        found = link.resolve()
    return type(found) is Procedure and not found.store.rules and not found.meta


def _instance(clause: Clause, probe: Sequence[terms.Term]) -> Sequence[terms.Term] | None:
    """The arguments after calling a fact that has compounds or variables; None if that fails."""
    args = [new_var() if key is None else atom(key) if type(key) is str else key for key in probe]
    return None if clause.match(tuple(args), []) is None else args


def hurried(clauses: Iterator[Clause]) -> Iterator[Clause]:
    """The same clauses. A cursor with nothing to skip is a stretch of a list that only grows."""
    if type(clauses) is not Cursor or clauses.front or clauses.now:
        return clauses
    return map(clauses.items.__getitem__, range(clauses.position, clauses.position + clauses.left))


_SOURCE = """
def factory(link, own_form, Result, {labels}):
    linker = link.linker

    def first(bindings, form, fuel):
        table = link.definition
        if type(table) is not Procedure or table.store.rules or table.meta or linker.debugger:
            return NotImplemented
        if form is not own_form or len(bindings) != {given}:
            return NotImplemented
        {read}
        {choose}
        for clause in clauses:
            {match}
            return result
        return None

    def results(bindings, lock, otherwise):
        {read}
        return scan(lock, otherwise, {keys})

    def scan(lock, otherwise, {keys}):
        with lock:
            clauses = link.definition.store.select(({probe})) if calls_table(link) else None
        if clauses is None:
            yield from otherwise()
            return
        for clause in hurried(clauses):
            {match}
            yield result

    return first, results
"""


@lru_cache(maxsize=512)
def _factory(shape: Shape, form: str) -> Any:
    positions = range(len(shape))
    keys = [i for i in positions if shape[i][0] is not FREE]
    probe = listed(f"key{i}" if i in keys else "None" for i in positions)
    shown = [f"key{i}" if i in keys else f"row[{i}]" for i in positions if shape[i][1]]
    return compiled(
        _SOURCE,
        {
            "Bucket": Bucket, "Clause": Clause, "Procedure": Procedure,
            "calls_table": calls_table, "hurried": hurried, "instance": _instance,
        },
        labels=listed(f"label{i}" for i in positions),
        given=str(sum(kind is GIVEN for kind, _ in shape)),
        keys=listed(f"key{i}" for i in keys),
        probe=probe,
        read=_reading(shape),
        choose=_choosing(keys, probe),
        match=[*_matching(keys, probe), *building(shown, form, bound=False)],
    )  # fmt: skip


def _reading(shape: Shape) -> list[str]:
    lines = []
    for i, (kind, _) in enumerate(shape):
        if kind is CONSTANT:
            lines.append(f"key{i} = label{i}")
        elif kind is GIVEN:
            lines.append(f"key{i} = bindings.get(label{i})")
            lines.append(f"if not ({is_plain(f'key{i}')}): return NotImplemented")
    return lines


def _choosing(keys: list[int], probe: str) -> list[str]:
    """Select the clauses. Most often the first key's index has just one, so look there first."""
    selection = f"table.store.select(({probe}))"
    if not keys:
        return [f"clauses = {selection}"]
    return [
        "bucket = table.store.all",
        f"index = type(bucket) is Bucket and bucket.indexes.get({keys[0]})",
        f"clause = index and index.table and index.table.get(key{keys[0]})",
        f"clauses = (clause,) if type(clause) is Clause else {selection}",
    ]


def _matching(keys: list[int], probe: str) -> list[str]:
    lines = [
        "row = clause.row",
        "if row is None:",
        f"    row = instance(clause, ({probe}))",
        "    if row is None: continue",
    ]
    # An index only narrows the search, and to Python 1.0 is equal to 1.
    return lines + [f"elif row[{i}] != key{i} or type(row[{i}]) is float: continue" for i in keys]
