"""Removes the steps that a person would not have written. steps.py says what a step is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pylog.api import Term, Variable
from pylog.nlp.questions.terms import ANY, fresh, is_wildcard, occurrences, substituted, variables

Steps = list[Term]


def simplified(steps: Steps, wanted: set[Variable]) -> Steps:
    steps = _without_aliases(steps, wanted)
    for _ in range(2):  # merging two rows may leave a variable that is used only once
        counts = Counter([*_uses(steps), *wanted])
        steps = _merged(substituted(steps, {x: ANY for x, n in counts.items() if n == 1}))
    return _read_once(steps)


def _uses(steps: Steps) -> Iterator[Variable]:
    for step in steps:
        if step.name == "row" and step.args[1] in step.args[0].args:
            yield from occurrences(step.args[0])  # its key is not mentioned twice
            continue
        for at, part in enumerate(step.args):
            yield from _uses(part) if at in _inner_blocks(step) else occurrences(part)


def _inner_blocks(step: Term) -> list[int]:
    """The places of the arguments that are steps."""
    return {"not": [0], "or": [0, 1], "aggregate": [3]}.get(step.name, [])


def _with_inner(step: Term, blocks: dict[int, Steps]) -> Term:
    return Term(step.name, tuple(blocks.get(at, part) for at, part in enumerate(step.args)))


def _without_aliases(steps: Steps, outside: set[Variable]) -> Steps:
    """Replace each variable of this block that is only another name for something."""
    for place, step in enumerate(steps):
        if step.name == "same":
            for x, value in step.args, step.args[::-1]:
                if x == value or (isinstance(x, Variable) and x not in outside):
                    rest = steps[:place] + steps[place + 1 :]
                    return _without_aliases(substituted(rest, {x: value}), outside)
    result = []
    for place, step in enumerate(steps):
        shared = outside | variables(steps[:place] + steps[place + 1 :])
        if step.name == "aggregate":
            function, value, witnesses, block, total = step.args
            marked = _without_aliases([*block, Term("keep", value, witnesses)], shared)
            step = Term(step.name, function, *marked[-1].args, marked[:-1], total)
        else:
            inner = {at: _without_aliases(step.args[at], shared) for at in _inner_blocks(step)}
            step = _with_inner(step, inner)
        result.append(step)
    return result


def _merged(steps: Steps) -> Steps:
    """Read each row once, and drop a goal that says less than another."""
    result: Steps = []
    for step in steps:
        if step.name == "test" and step.args[0].args[1] is None and not variables(step):
            continue  # a constant is not an empty cell
        step = _with_inner(step, {at: _merged(step.args[at]) for at in _inner_blocks(step)})
        for place, earlier in enumerate(result):
            if both := _both(earlier, step):
                result[place] = both
                break
        else:
            result.append(step)
    return result


def _both(first: Term, second: Term) -> Term | None:
    """One step that does the work of two, if there is one."""
    if first.name != "row" or second.name != "row":
        return first if first == second else None
    (a, row), (b, other) = first.args, second.args
    if a.name != b.name or len(a.args) != len(b.args):
        return None
    pairs = list(zip(a.args, b.args, strict=True))
    agree = all(is_wildcard(x) or is_wildcard(y) or x == y for x, y in pairs)
    if agree and row == other and not is_wildcard(row):
        cells = tuple(y if is_wildcard(x) else x for x, y in pairs)
        return Term("row", Term(a.name, cells), row)
    if is_wildcard(row) and all(is_wildcard(x) or x == y for x, y in pairs):
        return second
    if is_wildcard(other) and all(is_wildcard(y) or x == y for x, y in pairs):
        return first
    return None


def _read_once(steps: Steps) -> Steps:
    """A negation or a disjunction about a row of this block tests its cells, with no lookup."""
    rows = {
        (step.args[0].name, step.args[1]): list(step.args[0].args)
        for step in steps
        if step.name == "row" and not is_wildcard(step.args[1])
    }

    def tests(step: Term) -> Steps:
        if step.name in ("not", "or"):
            return [Term(step.name, tuple([t for s in b for t in tests(s)] for b in step.args))]
        cells = rows.get((step.args[0].name, step.args[1])) if step.name == "row" else None
        if cells is None:
            return [step]
        asked = [(at, cell) for at, cell in enumerate(step.args[0].args) if not is_wildcard(cell)]
        for at, _ in asked:
            cells[at] = fresh() if is_wildcard(cells[at]) else cells[at]
        return [Term("same", cells[at], cell) for at, cell in asked if cells[at] != cell]

    def rebuilt(step: Term) -> Term:
        if step.name == "row" and (cells := rows.pop((step.args[0].name, step.args[1]), None)):
            return Term("row", Term(step.args[0].name, tuple(cells)), step.args[1])
        return _with_inner(step, {at: _read_once(step.args[at]) for at in _inner_blocks(step)})

    tested = [tests(step)[0] if step.name != "row" else step for step in steps]
    return [rebuilt(step) for step in tested[::-1]][::-1]
