"""A question as conditions on variables, whose words have not yet been given senses."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pylog.api import Variable
from pylog.nlp.questions.terms import fresh


@dataclass(eq=False)
class Condition:
    arguments: tuple[Variable, ...]

    @property
    def blocks(self) -> tuple[Block, ...]:
        return ()


Block = list[Condition]


@dataclass(eq=False)
class Word(Condition):
    """A noun, verb or adjective. A noun such as "capital" has an `owner`, said or not."""

    word: str
    owner: Variable = field(default_factory=fresh)


@dataclass(eq=False)
class Name(Condition):
    """A phrase that names something, or a number."""

    constant: Any
    unit: str | None = None


@dataclass(eq=False)
class Link(Condition):
    """A preposition. The first argument of "have" is the thing had, as with "of"."""

    word: str
    apposes: bool = False  # it is likely to be the "of" in "the city of Paris"
    role: str = ""  # of the second argument, in the row that the verb `word` stands for


@dataclass(eq=False)
class Measure(Condition):
    """The second argument is the number that the first has on the scale of an adjective."""

    word: str
    nouns: list[str]
    or_date: bool = False  # an earlier date may stand for a greater age


@dataclass(eq=False)
class Same(Condition):
    """The two arguments are one thing. Unless it is strict, the second may describe the first."""

    is_strict: bool = False


class Person(Condition):
    """The argument answers "who", and so is more likely a buyer than a product."""


class Range(Condition):
    """The argument is anything of its type."""


@dataclass(eq=False)
class Comparison(Condition):
    operator: str


@dataclass(eq=False)
class Share(Condition):
    """The first argument is the second divided by the third, times `whole`."""

    whole: int


@dataclass(eq=False)
class Nested(Condition):
    block: Block

    @property
    def blocks(self) -> tuple[Block, ...]:
        return (self.block,)


class Not(Nested):
    """The block has no solution."""


@dataclass(eq=False)
class Either(Nested):
    other: Block

    @property
    def blocks(self) -> tuple[Block, ...]:
        return self.block, self.other


@dataclass(eq=False)
class Aggregate(Nested):
    """The only argument is the count, sum, total, average, max or min of `each` over the block."""

    function: str
    each: Variable


@dataclass(eq=False)
class Extreme(Nested):
    """The solutions of the block whose second argument is highest, for each of the `given`.

    The first argument is the thing that is ranked. `rank` is 2 for "second highest", and `top` is
    3 for "the three highest".
    """

    highest: bool
    rank: int = 1
    top: int = 1
    given: frozenset[Variable] = frozenset()


@dataclass(eq=False)
class Contest(Condition):
    """A superlative whose rivals are not known until the description of `among` is complete."""

    among: Variable
    own: Block  # what the superlative itself covers
    highest: bool
    rank: int = 1
    top: int = 1


def walk(block: Block) -> Iterator[tuple[Condition, Block]]:
    """Each condition at any depth, with the block that it is in."""
    for condition in block:
        yield condition, block
        for inner in condition.blocks:
            yield from walk(inner)


def mentioned(block: Block) -> set[Variable]:
    return {argument for condition, _ in walk(block) for argument in condition.arguments}


def binds(block: Block, variable: Variable) -> bool:
    """Whether running the block gives the variable a value."""
    for condition in block:
        if isinstance(condition, (Either, Extreme)):
            if all(binds(inner, variable) for inner in condition.blocks):
                return True
        elif variable in condition.arguments and not isinstance(
            condition, (Comparison, Contest, Person)
        ):
            return True
    return False
