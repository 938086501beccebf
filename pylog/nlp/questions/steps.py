"""From conditions and their senses to steps: the parts of a goal, in no order yet.

A step is a term, so that a whole block can be renamed at once:

    goal(Goal, Arguments)       row(Goal, Row)       same(A, B)       test(Goal)
    not(Steps)                  or(Steps, Steps)     compute(Goal, Input)
    aggregate(Function, Value, Witnesses, Steps, Result)
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.choosing import Choice, Use
from pylog.nlp.questions.common_words import HAVING
from pylog.nlp.questions.conditions import (
    Aggregate,
    Block,
    Comparison,
    Condition,
    Either,
    Extreme,
    Link,
    Name,
    Not,
    Share,
    Word,
    walk,
)
from pylog.nlp.questions.domain import NUMBER
from pylog.nlp.questions.moments import MOMENTS
from pylog.nlp.questions.simplifying import Steps, simplified
from pylog.nlp.questions.terms import (
    fresh,
    joined,
    occurrences,
    operands,
    substituted,
    variables,
)
from pylog.nlp.questions.units import converted, is_doubtful


def steps_of(block: Block, choice: Choice, wanted: set[Variable]) -> tuple[Steps, tuple[str, ...]]:
    """The steps for a question, without those that add nothing, and what they assume."""
    lowering = _Lowering(block, choice, wanted)
    return simplified(lowering.block(block), wanted), tuple(lowering.warnings)


class _Lowering:
    def __init__(self, block: Block, choice: Choice, wanted: set[Variable]) -> None:
        conditions = [each for each, _ in walk(block)]
        self.mentions = Counter([x for each in conditions for x in each.arguments] + [*wanted])
        self.mentions.update(each.each for each in conditions if isinstance(each, Aggregate))
        self.choice = choice
        self.reversed = {c.arguments[1] for c, option in choice.options.items() if option.reverses}
        self.warnings: list[str] = []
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
                step = 1 if self.reversed.isdisjoint(arguments) else -1
                yield self._test(operator, *arguments[::step])
            case Name(arguments=(x,), constant=number, unit=str(unit)):
                units = self._units_of(x)
                if not units and is_doubtful(unit):
                    self.warnings.append(f'the data gives no unit, so "{unit}" was assumed')
                yield Term("same", x, converted(number, unit, units))
            case Share(arguments=(share, part, size), whole=whole):
                ratio = Term("is", share, Term("/", Term("*", whole, part), size))
                yield Term("compute", Term(",", Term(">", size, 0), ratio), [part, size])
            case Aggregate():
                yield from self._aggregate(condition)
            case Extreme():
                yield from self._extreme(condition)
            case _:
                for use in self.choice.options[condition].uses:
                    yield from _instance(use)
                if self._is_some(condition):
                    yield self._test("=\\=", condition.arguments[0], 0)

    def _units_of(self, x: Variable) -> list[str]:
        """Of the columns that a number is compared with."""
        uses = [use for option in self.choice.options.values() for use in option.uses]
        pairs = [use.arguments for use in uses if use.sense.goal == "true"]
        for condition in self.choice.options:
            if isinstance(condition, Comparison):
                pairs.append(condition.arguments)
            elif isinstance(condition, Aggregate):
                pairs.append((*condition.arguments, condition.each))
        alike = [x]
        for known in alike:
            alike += {y for pair in pairs if known in pair for y in pair} - {*alike}
        return [u.sense.unit for u in uses if u.sense.unit and {*u.arguments} & {*alike}]

    def _test(self, operator: str, x: Variable, y: Any) -> Term:
        is_text = self.choice.type_of(x) in MOMENTS and operator in ("<", ">", "=<", ">=")
        return Term("test", Term("@" * is_text + operator, x, y))

    def _is_some(self, condition: Condition) -> bool:
        """To have stops is not to have 0 of them."""
        x = condition.arguments[0]
        is_had = isinstance(condition, Link) and condition.word in HAVING
        return is_had and self.choice.type_of(x) == NUMBER and self.mentions[x] == 2

    def _aggregate(self, aggregate: Aggregate) -> Iterator[Term]:
        (result,), each, function = aggregate.arguments, aggregate.each, aggregate.function
        steps = self.block(aggregate.block)
        sources = [
            c for c, _ in walk(aggregate.block) if isinstance(c, Word) and each in c.arguments
        ]
        witnesses = list(dict.fromkeys([each, *occurrences([self.made[c] for c in sources[:1]])]))
        if self.choice.type_of(result) in MOMENTS:
            yield Term("aggregate", Term("nth", function, 1), each, [each], steps, result)
        elif function not in ("count", "how_many"):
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
        highest = extreme.highest != (value in self.reversed)
        function: Any = "max" if highest else "min"
        is_text = self.choice.type_of(value) in MOMENTS
        if (
            extreme.rank == extreme.top == 1
            and not is_text
            and any(s.name == "aggregate" for s in steps)
        ):
            shared = (x for each in extreme.block for x in each.arguments if x in copies)
            found = list(dict.fromkeys([value, *shared]))  # too dear to compute twice
            copy = substituted([value, found, steps], copies)
            yield Term("aggregate", Term("best", function), *copy, found)
            return
        bound, witness = value, value
        if extreme.rank > 1 or (is_text and extreme.top == 1):
            function = Term("nth", function, extreme.rank)
        elif extreme.top > 1:
            function, bound, witness = Term("top", function, extreme.top), fresh(), thing
            yield self._test(">=" if highest else "=<", value, bound)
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
    values |= {
        x: fresh() for x in variables([sense.goal, sense.rows, sense.computed]) - values.keys()
    }
    goals = operands(",", substituted(sense.goal, values))
    equations = []
    for actual, formal in patterns:
        if isinstance(formal, Term) and variables(formal):
            equations.append(Term("=", actual, substituted(formal, values)))
        else:
            yield Term("same", actual, substituted(formal, values))
    yield from substituted(list(sense.computed), values)
    if sense.rows:
        yield from (
            Term("row", goal, values[row]) for goal, row in zip(goals, sense.rows, strict=True)
        )
    elif goals:
        given = list(variables(goals)) if sense.computed else list(arguments)
        yield Term("goal", joined(",", equations + goals), given)
    yield from (Term("test", Term("\\==", values[x], None)) for x in sense.filled)
