"""A user's own words, with their senses and types.

The types of a sense say what its arguments may be. A reading makes sense if the types that it asks
of each individual lie on one line of the hierarchy.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from pylog.api import Engine, Message, PrologError, Term, Variable
from pylog.nlp.english.morphology import regular_forms
from pylog.nlp.english.segmentation import tokens
from pylog.nlp.errors import LexiconError

KINDS = ("noun", "verb", "adjective", "adverb", "name")
_INFLECTIONS = {
    "plural": ("noun", "pl"), "present": ("verb", "s"), "past": ("verb", "past"),
    "participle": ("verb", "en"), "gerund": ("verb", "ing"),
    "comparative": ("adjective", "comparative"), "superlative": ("adjective", "superlative"),
}  # fmt: skip
_READ = """open(Path, read, _In, [encoding(utf8), bom(true)]),
    call_cleanup(( repeat, read_term(_In, Clause, [term_position(_Place)]),
                   (Clause == end_of_file -> !, fail ; true),
                   stream_position_data(line_count, _Place, Line) ), close(_In))"""


class Lexicon:
    """Words that take precedence over the dictionary's."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        # By first word: all the words, and the kind, lemma and inflection that they spell.
        self._spellings: dict[str, dict[tuple[tuple[str, ...], str, str, str], None]] = {}
        self._senses: dict[tuple[str, str], dict[Any, None]] = defaultdict(dict)
        self._signatures: dict[tuple[str, int], list[tuple[str, ...]]] = defaultdict(list)
        self._name_types: dict[Any, list[str]] = defaultdict(list)
        self._parents: dict[str, list[str]] = defaultdict(list)
        if path is not None:
            self.load(path)

    def load(self, path: str | os.PathLike[str]) -> None:
        """Add the entries of a file, which is read and never run."""
        file = os.fspath(path)
        faults = [each for each in read_clauses(file) if not self._add_entry(each[0])]
        if faults:
            expected = f"expected {', '.join(KINDS)}, subtype or an inflection, with atoms in it"
            raise LexiconError.of([
                Message("error", clause, f"{clause} is not an entry: {expected}", file, line, None)
                for clause, line in faults
            ])  # fmt: skip

    def _add_entry(self, clause: object) -> bool:
        """Of an entry for a knowledge base, the grammar needs only the words."""
        match clause:
            case _ if self.add_clause(clause):
                words = []
            case Term("name", (spelling, Term(":"), *_)):
                kind, words = "name", [spelling] * isinstance(spelling, str)
            case Term(kind, (phrases, Term(":") | Variable() | list(), Term())) if kind in KINDS:
                words = [phrases]
            case Term(kind, (list(phrases), str(), _)) if kind in KINDS:
                words = [phrases]
            case Term("scale", (more, less, str())):
                kind, words = "adjective", [more, less]
            case Term(":-" | "synonym" | "unit", (_, _)) | Term("preposition", (_, _, _)):
                words = []
            case _:
                return False
        listed = (word for each in words for word in (each if isinstance(each, list) else [each]))
        return all(self.add_clause(Term(kind, word)) for word in listed)

    def add_clause(self, clause: object) -> bool:
        """Add one entry of a file, or return False if it is not one."""
        match clause:
            case Term("subtype", (str(narrow), str(wide))):
                self.add_subtype(narrow, wide)
            case Term(name, (str(lemma), str(spelling))) if name in _INFLECTIONS and _words(
                spelling
            ):
                kind, form = _INFLECTIONS[name]
                self._spell(_words(spelling), kind, lemma, form)
            case Term(kind, (str(word), *rest)) if kind in KINDS and len(rest) <= 2:
                sense, types = [*rest, None, None][:2]
                types = [] if types is None else types if isinstance(types, list) else [types]
                if not (_words(word) and all(isinstance(x, str) for x in [sense or "", *types])):
                    return False
                self.add(kind, word, sense, types)
            case _:
                return False
        return True

    def add(self, kind: str, word: str, sense: Any = None, types: Sequence[str] = ()) -> None:
        """Add a sense of a word or a phrase. A name's sense may be any constant."""
        if kind not in KINDS:
            raise ValueError(f"the kind of a word is one of {', '.join(KINDS)}, not {kind!r}")
        words = _words(word)
        if not words:
            raise ValueError(f"{word!r} has no words in it")
        sense = "_".join(words) if sense is None else sense
        self._senses[kind, word][sense] = None
        if kind == "name":
            self._spell(words, kind, word, "")
            self._name_types[sense] += types
            return
        head = 0 if kind == "verb" else len(words) - 1
        for spelling, form in sorted(regular_forms(kind, words[head])):
            self._spell((*words[:head], spelling, *words[head + 1 :]), kind, word, form)
        if types:
            self._signatures[sense, len(types)].append(tuple(types))

    def add_subtype(self, narrow: str, wide: str) -> None:
        self._parents[narrow].append(wide)

    def _spell(self, words: tuple[str, ...], kind: str, lemma: str, form: str) -> None:
        self._spellings.setdefault(words[0], {})[words, kind, lemma, form] = None

    def entries(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Term]]:
        """The entries that begin at a place among words in lower case, each with its end."""
        for spelling, kind, lemma, form in self._spellings.get(words[start], ()):
            end = start + len(spelling)
            if tuple(words[start:end]) == spelling:
                for sense in self._senses[kind, lemma] or [lemma]:
                    before = [lemma] if kind in ("noun", "verb") else []
                    yield end, Term(kind, (*before, sense, *([form] if form else [])))

    def clash(self, reading: object) -> str | None:
        """Why a reading makes no sense, or None if it does."""
        if not self._signatures:
            return None
        demands: dict[Any, list[tuple[str, list[str]]]] = defaultdict(list)
        for atom in _subterms(reading):
            signatures = self._signatures.get((atom.name, len(atom.args)))
            for place, argument in enumerate(atom.args if signatures else ()):
                if isinstance(argument, (str, Variable)):
                    demands[argument].append((atom.name, [s[place] for s in signatures or ()]))
        for individual, asked in demands.items():
            if own := self._name_types.get(individual):
                asked.insert(0, (individual, own))
            for (first, these), (second, those) in combinations(asked, 2):
                if not any(self._compatible(a, b) for a in these for b in those):
                    return f"{first} is of type {these[0]}, but {second} needs {those[0]}"
        return None

    def _compatible(self, first: str, second: str) -> bool:
        return first in self._ancestors(second) or second in self._ancestors(first)

    def _ancestors(self, name: str) -> list[str]:
        found = [name, "thing"]
        for known in found:
            found += [parent for parent in self._parents.get(known, ()) if parent not in found]
        return found


def read_clauses(file: str) -> list[tuple[Any, int]]:
    """The terms of a file, each with its line. Nothing in it is run."""
    try:
        return [(row.Clause, row.Line) for row in Engine(trusted=True).query(_READ, Path=file)]
    except PrologError as error:
        raise LexiconError.of(error.faults) from None


def _words(phrase: str) -> tuple[str, ...]:
    return tuple(token.text.lower() for token in tokens(phrase.replace("_", " ")))


def _subterms(term: object) -> Iterator[Term]:
    if isinstance(term, Term):
        yield term
        for argument in term.args:
            yield from _subterms(argument)
