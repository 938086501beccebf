"""Reads a lexicon: entries that say what words mean in a knowledge base, and rules they use."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from typing import Any

from pylog.api import Engine, Message, PrologError, Term, Variable
from pylog.nlp.english import LexiconError
from pylog.nlp.english.lexicon import read_clauses
from pylog.nlp.questions.domain import ORDERED, THING, Domain, Sense, viewed
from pylog.nlp.questions.moments import DATE, text_views
from pylog.nlp.questions.names import name_key
from pylog.nlp.questions.results import written
from pylog.nlp.questions.rules import Sources
from pylog.nlp.questions.terms import ANY, fresh, is_number, substituted, variables
from pylog.nlp.questions.units import unit_of

_ARITIES = {"noun": (1, 2), "verb": (1, 2, 3), "adjective": (1, 2), "preposition": (2,)}
_ENTRIES = ", ".join([*_ARITIES, "name", "scale", "synonym", "subtype", "unit"])


class _Fault(Exception):
    """What is wrong with one entry."""


def load_lexicon(engine: Engine, domain: Domain, path: str | os.PathLike[str]) -> None:
    """Rules go into the engine, and entries into the domain."""
    file = os.fspath(path)
    clauses = read_clauses(file)
    rules = [(clause, line) for clause, line in clauses if _is_rule(clause)]
    faults = []
    for clause, line in rules + [each for each in clauses if not _is_rule(each[0])]:
        try:
            _add_rule(engine, clause) if _is_rule(clause) else _add(engine, domain, clause)
        except (_Fault, PrologError) as fault:
            faults.append(Message("error", clause, str(fault), file, line, None))
    for clause, line in clauses if not faults else ():  # a word may come after its use
        if (word := _missing_word(domain, clause)) is not None:
            faults.append(Message("error", clause, str(domain.unknown(word)), file, line, None))
    for (type_, meant), (clause, line) in _misspelt_types(domain, clauses).items():
        text = f'the type "{type_}" occurs only here (did you mean "{meant}"?)'
        faults.append(Message("error", clause, text, file, line, None))
    if faults:
        raise LexiconError.of(faults)


def _missing_word(domain: Domain, entry: Any) -> str | None:
    """A word that the entry builds on, but that means nothing."""
    match entry:
        case Term("scale", (_, _, words)) | Term("synonym", (_, words)) | Term("unit", (words, _)):
            return next((word for word in _words(words) if not domain.knows(word)), None)
    return None


def _misspelt_types(
    domain: Domain, clauses: list[tuple[Any, int]]
) -> dict[tuple[str, str], tuple[Any, int]]:
    """Types that occur once, name no word, and look like another, with where they stand."""
    used = [(type_, each) for each in clauses for type_ in _types_in(each[0])]
    counts = Counter(type_ for type_, _ in used) + Counter(2 * [*ORDERED, THING])
    sure = [type_ for type_, count in counts.items() if count > 1 or domain.knows(type_)]
    return {
        (type_, meant): place
        for type_, place in used
        if type_ not in sure
        for meant in get_close_matches(type_, sure, n=1, cutoff=0.8)
    }


def _types_in(entry: Any) -> list[str]:
    match entry:
        case Term("subtype", types):
            found = list(types)
        case Term(kind, (_, str(), types)) if kind in (*_ARITIES, "name"):
            found = _listed(types)
        case Term(kind, (_, typed, *_)) if kind in (*_ARITIES, "name"):
            found = [each.args[-1] for each in _listed(typed) if isinstance(each, Term)]
        case _:
            found = []
    return [type_ for type_ in found if isinstance(type_, str)]


def _is_rule(clause: Any) -> bool:
    return isinstance(clause, Term) and clause.name == ":-" and len(clause.args) == 2


def _add_rule(engine: Engine, rule: Term) -> None:
    """Once, however often the lexicon is loaded."""
    known = "copy_term(Rule, (_H :- _B)), clause(_H, _B), (_H :- _B) =@= Rule"
    engine.holds(f"({known} -> true ; assertz(Rule))", Rule=rule)


def _add(engine: Engine, domain: Domain, entry: Any) -> None:
    match entry:
        case Term("subtype", (str(narrow), str(wide))):
            domain.parents[narrow].append(wide)
        case Term("synonym", (words, str(other))):
            for word in _words(words):
                domain.synonyms[word].append(_words(other)[0])
                if "_" in word:
                    domain.lexicon.add("noun", word)
        case Term("unit", (words, str(unit))):
            if (known := unit_of(unit)) is None:
                raise _Fault(f'"{unit}" is not one of the units that can be converted')
            domain.units |= dict.fromkeys(_words(words), known)
        case Term("scale", (more, less, str(noun))):
            for rising, adjectives in (True, more), (False, less):
                for word in _words(adjectives) if adjectives != [] else ():
                    nouns = domain.scales.setdefault(word, (rising, []))[1]
                    nouns += _words(noun)
                    domain.lexicon.add("adjective", word)
        case Term("name", (spelling, Term(":", (thing, str(type_))), *goal)) if len(goal) <= 1:
            _add_names(engine, domain, spelling, thing, type_, goal[0] if goal else "true")
        case Term("name", (str(spelling), str(thing), str(type_))):
            _add_names(engine, domain, spelling, thing, type_, "true")
        case Term(kind, (words, str(predicate), types)) if kind in _ARITIES:
            typed = [Term(":", fresh(), type_) for type_ in _listed(types)]
            goal = Term(predicate, tuple(each.args[0] for each in typed))
            _add_sense(engine, domain, kind, _words(words), typed, goal)
        case Term(kind, (words, arguments, goal)) if kind in _ARITIES:
            _add_sense(engine, domain, kind, _words(words), _listed(arguments), goal)
        case Term(name, (_, _)) if name not in _ARITIES and domain.lexicon.add_clause(entry):
            pass  # an irregular form
        case _:
            raise _Fault(f"{entry} is not an entry: expected a rule, or one of {_ENTRIES}")


def _add_sense(
    engine: Engine, domain: Domain, kind: str, words: list[str], typed: list[Any], goal: Any
) -> None:
    if len(typed) not in _ARITIES[kind]:
        counts = " or ".join(map(str, _ARITIES[kind]))
        raise _Fault(f"a {kind} has {counts} arguments, not {len(typed)}")
    arguments, types = zip(*map(_typed, typed), strict=True)
    _check_goal(engine, domain.sources, goal, arguments)
    guessed = (domain.sources.things(x, goal) if t == THING else t for x, t in map(_typed, typed))
    sense = Sense(kind, arguments, tuple(type_ or THING for type_ in guessed), goal)
    domain.compounds.update(each.name for each in arguments if isinstance(each, Term))
    senses = [sense]
    if DATE in types:
        senses = list(viewed(sense, types.index(DATE), text_views(DATE)))
        domain.has_moments = True
    if kind == "noun" and types[0] == DATE and len(types) == 2:
        domain.add_time(words[0].split("_"), partial(list, senses))
    elif len(types) == 2 and kind != "preposition" and not {*types} & {THING, *ORDERED}:
        link = replace(sense, kind="link", cost=1, source=_outline(sense))
        domain.linkers.append(partial(list, [link] if types[0] != types[1] else []))
    for word in words:
        domain.declared[word] += senses
        if kind != "preposition" and (kind == "noun" or "_" not in word):
            domain.lexicon.add(kind, word)
    if kind == "noun" and len(types) == 1 and types[0] not in (THING, *ORDERED):
        domain.ranges.append(sense)
        _add_names(engine, domain, None, arguments[0], types[0], goal)


def _outline(sense: Sense) -> str:
    """Its goal, with the types for its arguments: the same for two words that mean the same."""
    names: dict[Variable, Any] = dict.fromkeys(variables(sense.goal), ANY)
    for argument, type_ in zip(sense.arguments, sense.types, strict=True):
        names |= dict.fromkeys(variables(argument), type_)
    return written(substituted(sense.goal, names))


def _typed(argument: Any) -> tuple[Any, str]:
    match argument:
        case Term(":", (thing, str(type_))):
            return thing, type_
        case Variable():
            return argument, THING
    raise _Fault(f"expected an argument such as X:city, not {argument}")


def _calls(goal: Any) -> list[Any]:
    if isinstance(goal, Term) and goal.name in (",", ";", "->", "\\+"):
        return [call for part in goal.args for call in _calls(part)]
    return [goal]


def _check_goal(engine: Engine, sources: Sources, goal: Any, arguments: Any) -> None:
    for part in _calls(goal):
        if isinstance(part, Variable) or not engine.holds("predicate_property(G, visible)", G=part):
            what = f"{part.name}/{len(part.args)}" if isinstance(part, Term) else part
            others = (
                key
                for key in (*sources.facts, *sources.rules)
                if key[0] == getattr(part, "name", part)
            )
            hint = "".join(f" (it has {name}/{arity})" for name, arity in others)
            raise _Fault(f"the knowledge base has no predicate {what}{hint}")
    if variables(arguments) - variables(goal):
        raise _Fault("an argument does not occur in the goal")


def _add_names(
    engine: Engine, domain: Domain, spelling: Any, thing: Any, type_: str, goal: Any
) -> None:
    _check_goal(engine, domain.sources, goal, [spelling, thing])
    found = engine.once("findall(T, G, Found)", T=[spelling, thing], G=goal)
    named = found.Found if found else []
    for words, bearer in named:
        if isinstance(bearer, list):
            raise _Fault(f"a thing is an atom, a number or a compound, not the list {bearer}")
        phrase = name_key(" ".join(map(str, _listed(label(bearer) if words is None else words))))
        if not is_number(label(bearer)) or words is not None:
            domain.entities[phrase].setdefault(type_, {})[bearer] = None
    domain.members[type_].append(frozenset(bearer for _, bearer in named))
    if isinstance(spelling, str):  # such as "us", which is otherwise only a pronoun
        domain.lexicon.add("name", spelling, name_key(spelling))


def label(thing: Any) -> Any:
    """A lexicon's compound, such as `city(portland, maine)`, is named by its first argument."""
    return thing.args[0] if isinstance(thing, Term) else thing


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _words(words: Any) -> list[str]:
    for word in _listed(words):
        if not (isinstance(word, str) and name_key(word)):
            raise _Fault(f"expected a word or a list of words, not {word}")
    if words == []:
        raise _Fault("an entry needs a word")
    return [name_key(word).replace(" ", "_") for word in _listed(words)]
