"""The atoms of a logical form as conditions: words, prepositions, names and comparatives."""

from __future__ import annotations

from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.common_words import (
    AGGREGATES,
    DISTINCT,
    HAVING,
    LOOSE,
    SCALES,
    THRESHOLDS,
    TIME_ORDERS,
)
from pylog.nlp.questions.conditions import (
    Block,
    Comparison,
    Link,
    Measure,
    Name,
    Same,
    Word,
    walk,
)
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.events import ROLE, Events
from pylog.nlp.questions.moments import FIRST_YEAR, type_of_moment
from pylog.nlp.questions.names import name_key
from pylog.nlp.questions.terms import fresh, is_number
from pylog.nlp.questions.units import is_money, noun_for

_PREPOSITIONS = frozenset((*LOOSE, "where", "when", "by", "during"))
_PRONOUNS = ("i", "you", "we", "he", "she", "it", "they", "this", "that", "these", "those")
_ORDERS = {("more", True): ">", ("more", False): "<", ("less", True): "<", ("less", False): ">",
           ("as", True): ">=", ("as", False): "=<"}  # fmt: skip


class Atoms:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.nouns: dict[Any, str] = {}
        self.singular: set[Variable] = set()  # introduced by "the", without a superlative
        self._bounds: dict[tuple[str, Any], bool] = {}
        self.events = Events(domain, self.nouns)
        self.is_quantity = domain.is_quantity

    # Rewriting

    def regrouped(self, parts: list[Any]) -> list[Any]:
        """Join each verb to its prepositions, and each comparative to what it compares."""
        return _with_subjects(self._with_rivals(self.events.regrouped(parts)))

    def _with_rivals(self, parts: list[Any]) -> list[Any]:
        """An area "larger than Peru", or "than that of Peru", is larger than Peru's area."""
        for part in parts:
            match part:
                case Term("more" | "less" | "as", (scale, x, str() | Variable() as rival)):
                    nouns = [each.name for each in parts if each.args == (x,)]
                    nouns = nouns or ([self.nouns[x]] if x in self.nouns else [])
                    owners = [each for each in parts if (each.name, each.args[0]) == ("of", x)]
                    if rival in ("that", "those") and owners:
                        said, rival = owners[-1:], owners[-1].args[1]
                    elif any(map(self.is_quantity, nouns)) and not self.is_value(rival):
                        said = [Term(noun, rival) for noun in nouns]
                    else:
                        continue
                    y, rest = fresh(), [each for each in parts if each not in (part, *said)]
                    theirs = [*(Term(noun, y) for noun in nouns), Term("of", y, rival)]
                    return [*rest, *theirs, Term(part.name, scale, x, y)]
        return parts

    def is_value(self, x: Any) -> bool:
        """Whether a variable was introduced by a noun such as "price"."""
        return x in self.nouns and self.is_quantity(self.nouns[x])

    # Conditions

    def read(self, form: Any) -> Block:
        match form:
            case Term("more" | "less" | "as" as order, (str(scale), left, right)):
                return self._comparative(order, scale, left, right)
            case Term("degree", (str(scale), thing, value)):
                (x, y), names = self._individuals(thing, value)
                return [*names, Measure((x, y), scale, self.domain.scale(scale)[1])]
            case Term(word, (row, thing, verb, role)) if word == ROLE:
                arguments, names = self._individuals(row, thing)
                return [*names, Link(arguments, verb, role=role)]
            case Term(word, (Variable(),)) if word in DISTINCT and not self.domain.senses(word):
                return []
            case Term(word, (thing, bound)) if word in THRESHOLDS and not self.domain.relates(word):
                return self._beyond(thing, (THRESHOLDS[word], bound), word=word)
            case Term("between", (thing, low, high)) if not self.domain.relates("between", 3):
                return self._beyond(thing, (">=", low), ("=<", high), word="between")
            case Term("compound", (thing, str(noun))) if not self.domain.is_name(name_key(noun)):
                (x,), names = self._individuals(thing)
                return [*names, Word((x,), f"compound {noun}")]
            case Term(word, parts):
                arguments, names = self._individuals(*parts)
                return [*names, self._relation(word, arguments, parts)]
        raise QuestionError(f"{form} is not supported in a question")

    def _relation(self, word: str, arguments: tuple[Variable, ...], parts: Any) -> Any:
        if word in ("=", "=="):
            return Same(arguments, is_strict=word == "==")
        if len(arguments) == 2:
            if word in HAVING and (word in ("have", "with") or not self.domain.relates(word)):
                return Link(arguments[::-1], word)
            if word in _PREPOSITIONS:
                of_name = word == "of" and parts[0] in self.singular and isinstance(parts[1], str)
                return Link(arguments, word, of_name or word == "compound")
        if len(arguments) == 1:
            first = self.nouns.setdefault(arguments[0], word)
            is_plain = not {first, word} & AGGREGATES.keys() and first != word
            if is_plain and self.is_quantity(first) and self.is_quantity(word):
                raise QuestionError(f'ask for "{first}" and "{word}" one at a time', word)
        return Word(arguments, word)

    def _beyond(self, thing: Any, *bounds: tuple[str, Any], word: str) -> Block:
        """What is "before 2020" has a date that is, and what is "under $5" a price."""
        (x,), block = self._individuals(thing)
        value = fresh()
        is_priced = any(_is_price(bound) for _, bound in bounds)
        is_dated = word in TIME_ORDERS or any(type_of_moment(bound) for _, bound in bounds)
        noun = self.nouns.get(thing, "")
        if is_dated and self.domain.is_amount(noun) and any(_is_year(at) for _, at in bounds):
            raise QuestionError(f'"{noun}" is not a date, so it cannot be "{word}" one', word)
        nouns = ["when"] if is_dated else SCALES["cheap"][1] if is_priced else []
        nouns = nouns or _nouns_of_unit(bounds[-1][1])
        scale = "early" if is_dated else "cheap" if is_priced else "high"
        block.append(Measure((x, value), scale, nouns))
        for operator, bound in bounds:
            self._check_bound(word, thing, bound)
            (y,), names = self._individuals(bound)
            limit = fresh()
            block += [
                *names,
                Measure((y, limit), scale, nouns),
                Comparison((value, limit), operator),
            ]
        return block

    def _check_bound(self, word: str, thing: Any, bound: Any) -> None:
        """ "A price above 5 and a weight below 2" has a parse in which a price is above both."""
        is_said = not isinstance(bound, Variable)
        if self._bounds.setdefault((word, thing), is_said) != is_said:
            raise QuestionError("it is not clear what is compared with what")

    def _comparative(self, order: str, scale: str, left: Any, right: Any) -> Block:
        self._check_bound(order, left, right)
        (x, y), names = self._individuals(left, right)
        if order != "as" and self.domain.relates(f"more_{scale}"):
            return [*names, Word((x, y) if order == "more" else (y, x), f"more_{scale}")]
        rising, nouns = self.domain.scale(scale)
        numbers = [c.constant for c in names if isinstance(c, Name) and is_number(c.constant)]
        if scale == "great" and (numbers or _is_price(right)):  # "is under 23"
            others = [*_nouns_of_unit(right), *nouns, "age"]
            nouns = SCALES["cheap"][1] if _is_price(right) else others
        or_date = nouns == ["age"] and all(number >= FIRST_YEAR for number in numbers)
        a, b = fresh(), fresh()
        measures = [Measure((x, a), scale, nouns, or_date), Measure((y, b), scale, nouns, or_date)]
        return [*names, *measures, Comparison((a, b), _ORDERS[order, rising])]

    def _individuals(self, *parts: Any) -> tuple[tuple[Variable, ...], Block]:
        """A variable for each argument, and conditions for those that were constants."""
        arguments = tuple(part if isinstance(part, Variable) else fresh() for part in parts)
        pairs = zip(arguments, parts, strict=True)
        return arguments, [c for x, part in pairs if x is not part for c in self.named(x, part)]

    def named(self, x: Variable, constant: Any) -> Block:
        match constant:
            case Term("amount", (number, unit)) if is_number(number):
                return [Name((x,), number, str(unit))]
            case _ if is_number(constant) or type_of_moment(constant):
                return [Name((x,), constant)]
            case Term("date"):
                raise QuestionError("the knowledge base has no such date: it reads 2024-05-31")
            case Term(word):
                raise QuestionError(f'a clause about "{word}" cannot be looked up', word)
        phrase = name_key(constant)
        if self.domain.is_name(phrase):
            return [Name((x,), phrase)]
        if phrase in _PRONOUNS:
            raise QuestionError(f'it is not clear who or what "{phrase}" is', phrase)
        return self._two_names(x, phrase.split())

    def _two_names(self, x: Variable, words: list[str]) -> Block:
        """ "Paris, France", "order 7" or "Lake Erie"."""
        y, is_name = fresh(), self.domain.is_name
        for cut in range(len(words) - 1, 0, -1):
            first, second = " ".join(words[:cut]), " ".join(words[cut:])
            if is_name(first) and is_name(second):
                return [Name((x,), first), Name((y,), second), Link((x, y), "in")]
            for noun, name in (first, second), (second, first):
                if self.domain.senses(noun.replace(" ", "_")) and (
                    is_name(name) or name.isdecimal()
                ):
                    named = Name((y,), name if is_name(name) else int(name))
                    return [
                        Word((x,), noun.replace(" ", "_")),
                        named,
                        Link((x, y), "compound", True),
                    ]
        return [Name((x,), self._in_full(" ".join(words)))]

    def _in_full(self, part: str) -> str:
        match self.domain.constants.in_full(part):
            case []:
                raise self.domain.unknown(part, "name")
            case [name]:
                return name
            case [first, second, *others]:
                more = f", or {len(others)} more" * bool(others)
        raise QuestionError(f'"{part}" could be "{first}" or "{second}"{more}', part)

    # Whole descriptions

    def distinguished(self, x: Variable, block: Block) -> Block:
        """In "borders another state", the state is not the one that borders it."""
        others = [
            c for c in block if isinstance(c, Word) and (c.word, c.arguments) == ("other", (x,))
        ]
        if not others:
            return block
        pairs = [c.arguments for c in block if isinstance(c, Word) and len(c.arguments) == 2]
        differences = [Comparison(pair, "\\==") for pair in pairs if x in pair]
        return [c for c in block if c not in others] + differences

    def rescaled(self, x: Variable, rivals: Block, block: Block) -> Block:
        """In "the largest city by area", the area is the scale. It leaves both blocks."""
        for link in rivals:
            if isinstance(link, Link) and link.word in ("by", "in") and link.arguments[0] == x:
                about = [c for c, _ in walk(rivals) if link.arguments[1] in c.arguments]
                match [c for c in about if c is not link]:
                    case [Word(word=noun) as word] if self.is_quantity(noun):
                        for measure in rivals:
                            if isinstance(measure, Measure) and measure.arguments[0] == x:
                                measure.nouns = [noun]
                        block[:] = [c for c in block if c not in (link, word)]
                        return [c for c in rivals if c not in (link, word)]
        return rivals


def _with_subjects(parts: list[Any]) -> list[Any]:
    """In "Tom is a friend of Ann", the noun and its preposition are about one individual."""
    for part in parts:
        match part:
            case Term("of", (str(name), owner)):
                x = fresh()
                nouns = [each for each in parts if each.args == (name,)]
                rest = [each for each in parts if each not in (part, *nouns)]
                own = [*(Term(noun.name, x) for noun in nouns), Term("of", x, owner)]
                return [*_with_subjects(rest), *own, Term("=", x, name)]
    return parts


def _nouns_of_unit(bound: Any) -> list[str]:
    """What is "over 5 km" has a column of lengths."""
    is_amount = isinstance(bound, Term) and bound.name == "amount"
    return [noun] if is_amount and (noun := noun_for(str(bound.args[1]))) else []


def _is_year(bound: Any) -> bool:
    return isinstance(bound, int) and bound >= FIRST_YEAR


def _is_price(bound: Any) -> bool:
    return isinstance(bound, Term) and bound.name == "amount" and is_money(bound.args[1])
