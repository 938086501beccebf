"""Joins each verb to its prepositions, so that every part of a form is a word with arguments.

A verb that names a table stands for one of its rows: "Ann ordered tea in May" is an order, of
Ann's, of tea, in May.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.common_words import (
    HAVING_VERBS,
    LIGHT_VERBS,
    LOOSE,
    MOTION,
    NAMING,
    ORIGINS,
    SCORING_VERBS,
    THRESHOLDS,
    TIME_ORDERS,
    TIMES,
)
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.moments import type_of_moment
from pylog.nlp.questions.terms import ANY, fresh, is_number, occurrences, operands, substituted

ROLE = "takes part"  # with a row, a thing, the verb, and "subject" or "object"
FOREMOST = "is foremost"  # with a thing, its time, what relates them, and "first" or "last"
OCCASION = "is recorded"  # with a verb's atom, and the row that it stands for
_CONNECTIVES = ("not", "or", "implies", "=")
_AT = ("in", "at", "on", "during")


class Events:
    def __init__(self, domain: Domain, nouns: dict[Any, str]) -> None:
        self.domain = domain
        self.nouns = nouns  # of the variables that have been read

    def without_agent(self, x: Variable, form: Any) -> Any:
        """A passive without "by" loses its subject: "is located in" becomes "locates in"."""

        def dropped(part: Any) -> Any:
            match part:
                case Term(verb, (agent, thing, name)) if agent == x and verb in NAMING:
                    return Term("=", thing, name)
                case Term(verb, (agent, thing)) if agent == x and self._table_of(verb):
                    return Term(verb, ANY, thing)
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
        if len(operands("and", form)) > 1:
            return True
        return not self.domain.relates(verb) or self.domain.is_quantity(verb)

    def regrouped(self, parts: list[Any]) -> list[Any]:
        parts = list(map(_on_the_verb, parts))
        events: dict[Term, list[Term]] = {}
        for part in filter(_modifies_event, parts):
            events.setdefault(part.args[0], []).append(part)
        nouns = {p.args[0]: p.name for p in parts[::-1] if len(p.args) == 1 and p not in events}
        nouns |= self.nouns
        return [
            each
            for part in dict.fromkeys([*parts, *events])
            if not _modifies_event(part)
            for each in self._clause(part, events.get(part, []), nouns)
        ]

    def _clause(self, event: Term, modifiers: list[Term], nouns: dict[Any, str]) -> list[Any]:
        verb, arity = event.name, len(event.args)
        if any(modifier.name == OCCASION for modifier in modifiers):
            return self._as_row(event, modifiers, None, nouns)
        phrases = any(self.domain.relates(f"{verb}_{m.name}", arity + 1) for m in modifiers)
        is_predicate = phrases or (bool(modifiers) and arity == 2 and self.domain.relates(verb, 3))
        table = None if is_predicate else self._table_of(verb)
        if arity == 2 and not (is_predicate or table or self._is_verb(verb)):
            table = self.domain.dated.get(verb)  # who did it is not that column's date
        if table and (arity == 2 or (arity == 1 and (modifiers or verb != table))):
            return self._as_row(event, modifiers, table, nouns)
        is_idle = not (phrases or self.domain.senses(verb) or self.domain.senses(f"when_{verb}"))
        if verb in MOTION and not self.domain.relates(verb) and not phrases:
            if arity == 2 and verb not in HAVING_VERBS:  # "leaves Paris"
                modifiers = [Term(MOTION[verb], event, event.args[1]), *modifiers]
                event = Term(verb, event.args[0])
            if len(event.args) == 1 and modifiers:
                return self._as_row(event, modifiers, None, nouns)
        if is_idle and arity == 1 and verb in LIGHT_VERBS and len(modifiers) > 1:
            return self._as_row(event, modifiers, None, nouns)
        found = [each for m in modifiers for each in self._modified(m, len(modifiers), nouns)]
        return [self._plain(each, nouns) for each in dict.fromkeys(found or [event])]

    def _table_of(self, verb: str) -> str | None:
        return None if self.domain.relates(verb) else self.domain.events.get(verb)

    def _as_row(
        self, event: Term, modifiers: list[Term], table: str | None, nouns: dict[Any, str]
    ) -> list[Any]:
        row = next((each.args[1] for each in modifiers if each.name == OCCASION), fresh())
        verb = event.name
        parts = [Term(table, row)] if table else []
        for role, thing in zip(("subject", "object"), event.args, strict=False):
            if role == "object" and self.domain.is_quantity(nouns.get(thing, "")):
                parts.append(Term("of", thing, row))  # "sold 5 units"
            elif thing != ANY:
                parts.append(Term(ROLE, row, thing, verb, role))
        for modifier in (each for each in modifiers if each.name != OCCASION):
            preposition, (_, *rest) = modifier.name, modifier.args
            if self._is_temporal(modifier, nouns):
                parts += self._timed(verb, row, modifier) or [Term(preposition, (row, *rest))]
            elif not rest:
                raise self.domain.unknown(f"{verb} {preposition}", "phrase")
            elif verb in MOTION and preposition in (*_AT, "where", "for"):
                parts.append(Term("to" if preposition == "for" else MOTION[verb], row, *rest))
            else:
                parts.append(Term(preposition, (row, *rest)))
        return parts

    def _plain(self, atom: Any, nouns: dict[Any, str]) -> Any:
        """To take a course, or to score goals, is to have them."""
        match atom:
            case Term(verb, (subject, thing)) if not self.domain.relates(verb):
                is_counted = self.domain.is_quantity(nouns.get(thing, ""))
                is_said = [each in nouns or not isinstance(each, Variable) for each in atom.args]
                if verb in ORIGINS and nouns.get(thing) in self.domain.events.values():
                    return Term(ROLE, thing, subject, verb, "subject")  # "wrote a review"
                if (
                    (verb in SCORING_VERBS and is_counted)
                    or (verb in HAVING_VERBS and any(is_said))
                    or (verb in ORIGINS and all(is_said))
                ):
                    return Term("have", subject, thing)
        return atom

    def _is_temporal(self, modifier: Term, nouns: dict[Any, str]) -> bool:
        if modifier.name in ("when", "between", *TIME_ORDERS):
            return True
        last = modifier.args[-1]
        is_time = type_of_moment(last) or is_number(last) or nouns.get(last) in (*TIMES, "month")
        return modifier.name in _AT and bool(is_time)

    def _timed(self, verb: str, subject: Any, modifier: Term) -> list[Any]:
        """With the column that says when, such as `hire_date` for "hired"."""
        when = f"when_{verb}"
        if not self.domain.relates(when):
            when = "when_"  # a column that is called only `date` or `year`
            if not (verb in ORIGINS or verb in MOTION) or not self.domain.relates(when):
                return []
        return _compared(when, [subject], modifier)

    def _dated(self, event: Term, modifier: Term) -> list[Any]:
        """A verb with an object takes its date from the row that relates the two."""
        verb, relates = event.name, self.domain.relates
        if len(event.args) == 1:
            return self._timed(verb, event.args[0], modifier)
        has_own = relates(f"{verb}_{modifier.name}", 3) or relates(verb, 3)
        if len(event.args) == 2 and relates(f"timed_{verb}", 3) and not has_own:
            return _compared(f"timed_{verb}", event.args, modifier)
        return []

    def _modified(self, part: Term, modifiers: int, nouns: dict[Any, str]) -> list[Any]:
        preposition, (event, *rest) = part.name, part.args
        verb, subject = event.name, event.args[0]
        relates = self.domain.relates
        if preposition in ("first", "last") and not rest:
            time = fresh()
            for timed in self._dated(event, Term("when", event, time)):
                return [Term(FOREMOST, subject, time, timed, preposition)]
        if not rest:
            raise self.domain.unknown(f"{verb} {preposition}", "phrase")
        if preposition == "of" and event.args[-1] in ("that", "those"):  # "than that of Peru"
            return [event, Term("of", event.args[1], *rest)]
        if preposition == "as":  # "lives in the same city as Bob"
            return [Term("as", subject, *rest)]
        arguments = (*event.args, *rest)
        alike: tuple[str, ...] = ("in", "at", "on", "for") if preposition == "where" else ()
        is_temporal = self._is_temporal(part, nouns)
        if is_temporal and (timed := self._dated(event, part)):
            return timed
        alike += _AT * (preposition == "when")
        for phrase in (f"{verb}_{each}" for each in (preposition, *alike)):
            if relates(phrase, len(arguments)):
                return [Term(phrase, arguments)]
        for phrase in (verb, f"{verb}_in") if preposition in (*THRESHOLDS, "between") else ():
            if len(event.args) == 1 and relates(phrase):  # "earns over 500"
                return _compared(phrase, [subject], part)
        is_noun = any(sense.kind != "verb" for sense in self.domain.senses(verb))
        if len(event.args) == 1:
            is_weak = subject in nouns and all(each.rows for each in self.domain.senses(verb))
            if verb in LIGHT_VERBS and (is_weak or not relates(verb)):
                return [Term(preposition, subject, *rest)]
            is_verb = self._is_verb(verb) or (relates(verb) and preposition in LOOSE)
            if preposition == "of" or (is_noun and not is_verb):
                return [event, Term(preposition, subject, *rest)]
        if preposition in (*LOOSE, "where", "when") and relates(verb, len(arguments)):
            return [Term(verb, arguments)]
        if len(event.args) == 2 and is_temporal and verb != "have":  # "wrote a book in 1950"
            return [event, Term(preposition, event.args[1], *rest)]
        if preposition == "in" and (len(event.args) == 2 or modifiers > 1):
            placed = Term("in", event.args[-1], *rest)  # "has a house in Rome"
            return [event, placed] if len(event.args) == 2 else [placed]
        if self.domain.senses(verb) or verb == "have":
            raise self.domain.unknown(f"{verb} {preposition}", "phrase")
        raise self.domain.unknown(verb)

    def _is_verb(self, word: str) -> bool:
        return any(sense.kind == "verb" for sense in self.domain.senses(word))


def _compared(verb: str, parties: Sequence[Any], modifier: Term) -> list[Any]:
    """The value that a verb gives its subject is, or is beyond, that of the preposition."""
    preposition, (_, *rest) = modifier.name, modifier.args
    if preposition not in (*THRESHOLDS, "between"):
        return [Term(verb, (*parties, *rest))]
    value, theirs = fresh(), fresh()
    if isinstance(rest[0], str) and not type_of_moment(rest[0]):  # "was born before Tom"
        rival = Term(verb, (rest[0], *parties[1:], theirs))
        beyond = Term(preposition, value, theirs)
        exception = Term("exists", theirs, Term("and", rival, Term("not", beyond)))
        always = Term("not", substituted(exception, {theirs: fresh()}))  # a reign has many years
        return [Term(verb, (*parties, value)), rival, beyond, always]
    return [Term(verb, (*parties, value)), Term(preposition, (value, *rest))]


def _on_the_verb(part: Any) -> Any:
    match part:
        case Term(word, (Term(inner, (event, _)), *rest)) if inner == OCCASION:
            return Term(word, (event, *rest)) if _modifies_event(part) else part
    return part


def _modifies_event(part: Any) -> bool:
    """Whether it is an adverb or a preposition whose first argument is a verb's atom."""
    if not isinstance(part, Term) or part.name in _CONNECTIVES:
        return False
    first = part.args[0]
    is_short = len(part.args) <= 2 or part.name == "between"
    return is_short and isinstance(first, Term) and first.name not in ("amount", "count", "date")
