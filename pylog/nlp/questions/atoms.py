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
_PRONOUNS = ("i", "you", "we", "he", "she", "it", "they")
_ORDERS = {("more", True): ">", ("more", False): "<", ("less", True): "<", ("less", False): ">",
           ("as", True): ">=", ("as", False): "=<"}  # fmt: skip


class Atoms:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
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
        return self._with_rivals(result)

    def _modified(self, part: Term, modifiers: int) -> list[Any]:
        preposition, (event, *rest) = part.name, part.args
        verb, subject = event.name, event.args[0]
        relates = self.domain.relates
        if not rest:
            raise self.domain.unknown(f"{verb} {preposition}", "phrase")
        arguments = (*event.args, *rest)
        alike = ("in", "at", "on", "for") if preposition in ("where", "when") else ()
        for phrase in (f"{verb}_{each}" for each in (preposition, *alike)):
            if relates(phrase, len(arguments)):
                return [Term(phrase, arguments)]
        is_noun = any(sense.kind != "verb" for sense in self.domain.senses(verb))
        if len(event.args) == 1:
            if verb in LIGHT_VERBS and not relates(verb):
                return [Term(preposition, subject, *rest)]
            if preposition == "of" or (is_noun and not self._is_verb(verb)):
                return [event, Term(preposition, subject, *rest)]
        if preposition in (*LOOSE, "where", "when") and relates(verb, len(arguments)):
            return [Term(verb, arguments)]
        if preposition in THRESHOLDS and len(event.args) == 1:
            value = fresh()
            for phrase in f"{verb}_in", verb:
                if relates(phrase):
                    return [Term(phrase, subject, value), Term(preposition, value, *rest)]
        if preposition == "in" and (len(event.args) == 2 or modifiers > 1):
            placed = Term("in", event.args[-1], *rest)  # "has a house in Rome"
            return [event, placed] if len(event.args) == 2 else [placed]
        if self.domain.senses(verb):
            raise self.domain.unknown(f"{verb} {preposition}", "phrase")
        raise self.domain.unknown(verb)

    def _is_verb(self, word: str) -> bool:
        return any(sense.kind == "verb" for sense in self.domain.senses(word))

    def _with_rivals(self, parts: list[Any]) -> list[Any]:
        """ "A larger area than Peru" is one larger than Peru's."""
        for part in parts:
            match part:
                case Term("more" | "less" | "as" as order, (scale, Variable() as x, rival)):
                    for noun in parts:
                        if noun.args == (x,) and self._is_quantity(noun.name, rival):
                            y = fresh()
                            rest = [p for p in parts if p not in (part, Term(noun.name, rival))]
                            theirs = [Term(noun.name, y), Term("of", y, rival)]
                            return [*rest, *theirs, Term(order, scale, x, y)]
        return parts

    def _is_quantity(self, noun: str, rival: Any) -> bool:
        if is_number(rival) or isinstance(rival, Term) or rival in self.singular:
            return False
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
                    case [Word(word=noun) as word] if self._is_quantity(noun, None):
                        for measure in rivals:
                            if isinstance(measure, Measure) and measure.arguments[0] == x:
                                measure.nouns = [noun]
                        block[:] = [c for c in block if c not in (link, word)]
                        return [c for c in rivals if c not in (link, word)]
        return rivals


def _modifies_event(part: Any) -> bool:
    """Whether it is an adverb or a preposition whose first argument is a verb's atom."""
    if not isinstance(part, Term) or part.name in _CONNECTIVES or len(part.args) > 2:
        return False
    first = part.args[0]
    return isinstance(first, Term) and first.name not in ("amount", "count")


_CONNECTIVES = ("not", "or", "implies", "=")
