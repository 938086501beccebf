"""The atoms of a logical form as conditions: words, prepositions, names and comparatives."""

from __future__ import annotations

from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.common_words import (
    HAVING,
    LIGHT_VERBS,
    LOOSE,
    NAMING,
    THRESHOLDS,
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
from pylog.nlp.questions.domain import NUMBER, Domain, name_key
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.terms import fresh, is_number, occurrences, operands

_PREPOSITIONS = frozenset((*LOOSE, "where", "when", "by"))
_PRONOUNS = ("i", "you", "we", "he", "she", "it", "they", "this", "that", "these", "those")
_ORDERS = {("more", True): ">", ("more", False): "<", ("less", True): "<", ("less", False): ">",
           ("as", True): ">=", ("as", False): "=<"}  # fmt: skip


class Atoms:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.nouns: dict[Any, str] = {}
        self.singular: set[Variable] = set()  # introduced by "the", without a superlative

    # Rewriting

    def without_agent(self, x: Variable, form: Any) -> Any:
        """A passive without "by" loses its subject: "is located in" becomes "locates in"."""

        def dropped(part: Any) -> Any:
            match part:
                case Term(verb, (agent, thing, name)) if agent == x and verb in NAMING:
                    return Term("=", thing, name)
                case Term(verb, (agent, thing)) if agent == x and self._is_state(verb, form):
                    return Term(verb, thing)
                case Term(name, parts):
                    return Term(name, tuple(map(dropped, parts)))
            return part

        rewritten = dropped(form)
        return form if x in occurrences(rewritten) else rewritten

    def _is_state(self, verb: str, form: Any) -> bool:
        """Whether the verb's object is its first argument, as in `born(tom, 1940)`."""
        while form.name in ("past", "perfect", "future"):
            form = form.args[0]
        return len(operands("and", form)) > 1 or not self.domain.relates(verb)

    def regrouped(self, parts: list[Any]) -> list[Any]:
        """Join each verb to its prepositions, and each comparative to what it compares."""
        events = [part.args[0] for part in parts if _modifies_event(part)]
        result = []
        for part in parts:
            if _modifies_event(part):
                result += self._modified(part, sum(part.args[0] == event for event in events))
            elif part not in events:
                result.append(part)
        return _with_subjects(self._with_rivals(result))

    def _modified(self, part: Term, modifiers: int) -> list[Any]:
        preposition, (event, *rest) = part.name, part.args
        verb, subject = event.name, event.args[0]
        relates = self.domain.relates
        if not rest:
            raise self.domain.unknown(f"{verb} {preposition}", "phrase")
        if preposition == "of" and event.args[-1] in ("that", "those"):  # "than that of Peru"
            return [event, Term("of", event.args[1], *rest)]
        arguments = (*event.args, *rest)
        alike = ("in", "at", "on", "for") if preposition in ("where", "when") else ()
        for phrase in (f"{verb}_{each}" for each in (preposition, *alike)):
            if relates(phrase, len(arguments)):
                return [Term(phrase, arguments)]
        for phrase in (f"{verb}_in", verb) if preposition in THRESHOLDS else ():
            if len(arguments) == 2 and relates(phrase):  # "earns over 500"
                value = fresh()
                return [Term(phrase, subject, value), Term(preposition, value, *rest)]
        is_noun = any(sense.kind != "verb" for sense in self.domain.senses(verb))
        if len(event.args) == 1:
            if verb in LIGHT_VERBS and not relates(verb):
                return [Term(preposition, subject, *rest)]
            if preposition == "of" or (is_noun and not self._is_verb(verb)):
                return [event, Term(preposition, subject, *rest)]
        if preposition in (*LOOSE, "where", "when") and relates(verb, len(arguments)):
            return [Term(verb, arguments)]
        if preposition == "in" and (len(event.args) == 2 or modifiers > 1):
            placed = Term("in", event.args[-1], *rest)  # "has a house in Rome"
            return [event, placed] if len(event.args) == 2 else [placed]
        if self.domain.senses(verb):
            raise self.domain.unknown(f"{verb} {preposition}", "phrase")
        raise self.domain.unknown(verb)

    def _is_verb(self, word: str) -> bool:
        return any(sense.kind == "verb" for sense in self.domain.senses(word))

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

    def is_quantity(self, noun: str) -> bool:
        return any(sense.types[0] == NUMBER for sense in self.domain.senses(noun))

    # Conditions

    def read(self, form: Any) -> Block:
        match form:
            case Term("more" | "less" | "as" as order, (str(scale), left, right)):
                return self._comparative(order, scale, left, right)
            case Term("degree", (str(scale), thing, value)):
                (x, y), names = self._individuals(thing, value)
                return [*names, Measure((x, y), scale, self.domain.scale(scale)[1])]
            case Term("between", (thing, low, high)) if not self.domain.relates("between", 3):
                (x, a, b), names = self._individuals(thing, low, high)
                return [*names, Comparison((x, a), ">="), Comparison((x, b), "=<")]
            case Term("compound", (thing, str(noun))) if not self.domain.is_name(name_key(noun)):
                (x,), names = self._individuals(thing)
                return [*names, Word((x,), f"compound {noun}")]
            case Term(word, parts):
                arguments, names = self._individuals(*parts)
                return [*names, self._relation(word, arguments, parts)]
        raise QuestionError(f"{form} is not supported in a question")

    def _relation(self, word: str, arguments: tuple[Variable, ...], parts: Any) -> Any:
        if word == "=":
            return Same(arguments)
        if len(arguments) == 2:
            if word in THRESHOLDS and not self.domain.relates(word):
                return Comparison(arguments, THRESHOLDS[word])
            if word in HAVING and (word in ("have", "with") or not self.domain.relates(word)):
                return Link(arguments[::-1], word)
            if word in _PREPOSITIONS:
                of_name = word == "of" and parts[0] in self.singular and isinstance(parts[1], str)
                return Link(arguments, word, of_name or word == "compound")
        if len(arguments) == 1:
            first = self.nouns.setdefault(arguments[0], word)
            if first != word and self.is_quantity(first) and self.is_quantity(word):
                raise QuestionError(f'ask for "{first}" and "{word}" one at a time', word)
        return Word(arguments, word)

    def _comparative(self, order: str, scale: str, left: Any, right: Any) -> Block:
        (x, y), names = self._individuals(left, right)
        if order != "as" and self.domain.relates(f"more_{scale}"):
            return [*names, Word((x, y) if order == "more" else (y, x), f"more_{scale}")]
        rising, nouns = self.domain.scale(scale)
        a, b = fresh(), fresh()
        measures = [Measure((x, a), scale, nouns), Measure((y, b), scale, nouns)]
        return [*names, *measures, Comparison((a, b), _ORDERS[order, rising])]

    def _individuals(self, *parts: Any) -> tuple[tuple[Variable, ...], Block]:
        """A variable for each argument, and conditions for those that were constants."""
        arguments = tuple(part if isinstance(part, Variable) else fresh() for part in parts)
        pairs = zip(arguments, parts, strict=True)
        return arguments, [c for x, part in pairs if x is not part for c in self._named(x, part)]

    def _named(self, x: Variable, constant: Any) -> Block:
        match constant:
            case Term("amount", (number, _)) | number if is_number(number):
                return [Name((x,), number)]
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
        raise self.domain.unknown(" ".join(words), "name")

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


def _modifies_event(part: Any) -> bool:
    """Whether it is an adverb or a preposition whose first argument is a verb's atom."""
    if not isinstance(part, Term) or part.name in _CONNECTIVES or len(part.args) > 2:
        return False
    first = part.args[0]
    return isinstance(first, Term) and first.name not in ("amount", "count")


_CONNECTIVES = ("not", "or", "implies", "=")
