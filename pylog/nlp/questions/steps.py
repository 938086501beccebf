"""From conditions and their senses to steps: the parts of a goal, in no order yet.

A step is a term, so that a whole block can be renamed at once:

    goal(Goal, Arguments)       row(Goal, Row)       same(A, B)       test(Goal)
    not(Steps)                  or(Steps, Steps)
    aggregate(Function, Value, Witnesses, Steps, Result)
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.choosing import Choice, Use
from pylog.nlp.questions.conditions import (
    Aggregate,
    Block,
    Comparison,
    Condition,
    Either,
    Extreme,
    Name,
    Not,
    Word,
    walk,
)
from pylog.nlp.questions.domain import NUMBER
from pylog.nlp.questions.terms import (
    ANY,
    fresh,
    is_wildcard,
    joined,
    occurrences,
    operands,
    substituted,
    variables,
)

Steps = list[Term]


def steps_of(block: Block, choice: Choice, answer: Variable | None) -> Steps:
    """The steps for a question, without those that add nothing."""
    wanted = {answer} if answer else set()
    steps = _without_aliases(_Lowering(choice).block(block), wanted)
    for _ in range(2):  # merging two rows may leave a variable that is used only once
        counts = Counter([*occurrences(steps), *wanted])
        steps = _merged(substituted(steps, {x: ANY for x, n in counts.items() if n == 1}))
    return steps


class _Lowering:
    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self.made: dict[Condition, Steps] = {}

    def block(self, block: Block) -> Steps:
        for condition in block:
            self.made[condition] = list(self._condition(condition))
        return [step for condition in block for step in self.made[condition]]

    def _condition(self, condition: Condition) -> Iterator[Term]:
        match condition:
            case Not(block=block):
                yield Term("not", self.block(block))
            case Either(block=left, other=right):
                yield Term("or", self.block(left), self.block(right))
            case Comparison(arguments=arguments, operator=operator):
                yield Term("test", Term(operator, arguments))
            case Aggregate():
                yield from self._aggregate(condition)
            case Extreme():
                yield from self._extreme(condition)
            case _:
                for use in self.choice.options[condition].uses:
                    yield from _instance(use)

    def _aggregate(self, aggregate: Aggregate) -> Iterator[Term]:
        (result,), each, function = aggregate.arguments, aggregate.each, aggregate.function
        steps = self.block(aggregate.block)
        sources = [
            c for c, _ in walk(aggregate.block) if isinstance(c, Word) and each in c.arguments
        ]
        witnesses = list(dict.fromkeys([each, *occurrences([self.made[c] for c in sources[:1]])]))
        if function not in ("count", "how_many"):
            yield Term("aggregate", function, each, witnesses, steps, result)
        elif self.choice.type_of(each) != NUMBER or not sources:
            yield Term("aggregate", "count", each, [each], steps, result)
        elif function == "count" and self.choice.options[sources[0]].cost == 0:
            yield from (*steps, Term("same", result, each))  # "has more than 3 rooms"
        else:  # "how many rooms": one total for each bearer of a name
            names = [s for c in aggregate.block if isinstance(c, Name) for s in self.made[c]]
            rest = [step for step in steps if step not in names]
            yield from (*names, Term("aggregate", "total", each, witnesses, rest, result))

    def _extreme(self, extreme: Extreme) -> Iterator[Term]:
        """Find the best value on a copy of the steps, and then whatever has it."""
        (thing, value), steps = extreme.arguments, self.block(extreme.block)
        copies = {x: fresh() for x in variables(steps) - extreme.given}
        function: Any = "max" if extreme.highest else "min"
        bound, witness = value, value
        if extreme.rank > 1:
            function = Term("nth", function, extreme.rank)
        elif extreme.top > 1:
            function, bound, witness = Term("top", function, extreme.top), fresh(), thing
            yield Term("test", Term(">=" if extreme.highest else "=<", value, bound))
        yield Term("aggregate", function, *substituted([value, [witness], steps], copies), bound)
        yield from steps


def _instance(use: Use) -> Iterator[Term]:
    """The steps of a sense, for these arguments."""
    sense, arguments = use
    values: dict[Variable, Any] = {}
    patterns = []
    for formal, actual in zip(sense.arguments, arguments, strict=True):
        if isinstance(formal, Variable) and formal not in values:
            values[formal] = actual
        else:
            patterns.append((actual, formal))
    values |= {x: fresh() for x in variables([sense.goal, sense.row]) - values.keys()}
    goals = operands(",", substituted(sense.goal, values))
    equations = []
    for actual, formal in patterns:
        if isinstance(formal, Term) and variables(formal):
            equations.append(Term("=", actual, substituted(formal, values)))
        else:
            yield Term("same", actual, substituted(formal, values))
    if sense.row is not None:
        yield Term("row", goals[0], values[sense.row])
        yield from (Term("goal", goal, list(goal.args)) for goal in goals[1:])
        yield from (Term("test", Term("\\==", values[x], None)) for x in sense.filled)
    elif goals:
        yield Term("goal", joined(",", equations + goals), list(arguments))


def inner_blocks(step: Term) -> list[int]:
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
            inner = {at: _without_aliases(step.args[at], shared) for at in inner_blocks(step)}
            step = _with_inner(step, inner)
        result.append(step)
    return result


def _merged(steps: Steps) -> Steps:
    """Read each row once, and drop a goal that says less than another."""
    result: Steps = []
    for step in steps:
        step = _with_inner(step, {at: _merged(step.args[at]) for at in inner_blocks(step)})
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
    if not is_wildcard(row) and row == other:
        if all(is_wildcard(x) or is_wildcard(y) or x == y for x, y in pairs):
            cells = tuple(y if is_wildcard(x) else x for x, y in pairs)
            return Term("row", Term(a.name, cells), row)
    if is_wildcard(row) and all(is_wildcard(x) or x == y for x, y in pairs):
        return second
    if is_wildcard(other) and all(is_wildcard(y) or x == y for x, y in pairs):
        return first
    return None
