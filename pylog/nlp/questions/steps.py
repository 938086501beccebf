"""From conditions and their senses to steps: the parts of a goal, in no order yet.

A step is a term, so that a whole block can be renamed at once:

    goal(Goal, Arguments)       row(Goal, Row)       same(A, B)       test(Goal)
    not(Steps)                  or(Steps, Steps)
    aggregate(Function, Value, Witnesses, Steps, Result)
"""

from __future__ import annotations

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
from pylog.nlp.questions.simplifying import Steps, simplified
from pylog.nlp.questions.terms import (
    fresh,
    joined,
    occurrences,
    operands,
    substituted,
    variables,
)


def steps_of(block: Block, choice: Choice, answer: Variable | None) -> Steps:
    """The steps for a question, without those that add nothing."""
    return simplified(_Lowering(choice).block(block), {answer} if answer else set())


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
        if extreme.rank == extreme.top == 1 and any(s.name == "aggregate" for s in steps):
            shared = (x for each in extreme.block for x in each.arguments if x in copies)
            found = list(dict.fromkeys([value, *shared]))  # too dear to compute twice
            copy = substituted([value, found, steps], copies)
            yield Term("aggregate", Term("best", function), *copy, found)
            return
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
    values |= {x: fresh() for x in variables([sense.goal, sense.rows]) - values.keys()}
    goals = operands(",", substituted(sense.goal, values))
    equations = []
    for actual, formal in patterns:
        if isinstance(formal, Term) and variables(formal):
            equations.append(Term("=", actual, substituted(formal, values)))
        else:
            yield Term("same", actual, substituted(formal, values))
    if sense.rows:
        yield from (
            Term("row", goal, values[row]) for goal, row in zip(goals, sense.rows, strict=True)
        )
        yield from (Term("test", Term("\\==", values[x], None)) for x in sense.filled)
    elif goals:
        yield Term("goal", joined(",", equations + goals), list(arguments))
