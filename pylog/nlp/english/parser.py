"""Runs the grammar on a sentence, and says why when that fails."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from pylog.api import Engine, LimitExceeded, Limits, Term
from pylog.api.jobs import run_job
from pylog.engine.loader.libraries import library_folder
from pylog.nlp.english.lexicon import Lexicon
from pylog.nlp.english.notations import lettered, notation
from pylog.nlp.english.segmentation import Token, sentences, tokens
from pylog.nlp.english.vocabulary import Words
from pylog.nlp.errors import ParseError, expecting
from pylog.nlp.trees import Tree

GRAMMAR = os.path.join(os.path.dirname(library_folder()), "nlp_grammars", "english.pl")
MAX_WORDS = 60
MAX_TREES = 50
MAX_READINGS = 120

_DERIVE = "english:derivations(Words, Entries, Mode, Limit, Result)"
_READ = "english:reading(Meaning, Before, Form, After)"
_ANCHOR = "english:anchored(Before, Tag, Form, After)"
_DESCRIPTIONS = {
    "subject(sg)": "a singular subject", "subject(pl)": "a plural subject",
    "subject(first)": 'the subject "I"', "verb(sg)": "singular", "verb(was)": "singular",
    "verb(pl)": "plural", "verb(plain)": "plural", "verb(am)": 'for "I"',
    "determiner(sg)": "a singular determiner", "determiner(pl)": "a plural determiner",
    "determiner(plural_or_mass)": "a plural determiner", "noun(sg)": "singular",
    "noun(pl)": "plural", "case(subject)": "a subject", "case(object)": "an object",
}  # fmt: skip


class English:
    """The English grammar, loaded into `engine` as the module `english`.

    `lexicon` is a `Lexicon` or the path of one. A `tolerant` parser passes over faults of
    agreement, when a sentence has no better parse.
    """

    def __init__(
        self,
        engine: Engine | None = None,
        lexicon: Lexicon | str | os.PathLike[str] | None = None,
        *,
        tolerant: bool = False,
    ) -> None:
        if not isinstance(engine, Engine | None):
            raise TypeError(f"English takes an Engine, not {engine!r}: give a sentence to parse()")
        self.engine = Engine() if engine is None else engine
        self.lexicon = lexicon if isinstance(lexicon, Lexicon) else Lexicon(lexicon)
        self.tolerant = tolerant
        if not self.engine.holds("current_predicate(english:derivations/5)"):
            self.engine.consult_text(
                f":- {Term('use_module', GRAMMAR, [])}.", root=os.path.dirname(GRAMMAR)
            )
        self._closed = frozenset(word for (word,) in self.engine.rows("english:function_word(W)"))

    def parse(self, sentence: str, *, limits: Limits | None = None) -> Parse:
        """Parse one sentence on its own, or raise `ParseError`."""
        return self.discourse().parse(sentence, limits=limits)

    def parse_text(self, text: str, *, limits: Limits | None = None) -> list[Parse]:
        """Parse each sentence of a text. Its pronouns may refer to the sentences before it."""
        parse = self.discourse().parse
        return run_job(self.engine, lambda _: list(map(parse, sentences(text))), limits)

    def discourse(self, *, rules: bool = False) -> Discourse:
        """Start a text that will come a sentence at a time.

        With `rules`, a sentence such as "A member must pay" is about every member.
        """
        return Discourse(self, rules)

    def words(self, sentence: str) -> Words:
        """What the grammar is given for a sentence."""
        return Words([token.text for token in _tokens(sentence)], self._closed, self.lexicon)


class Discourse:
    """Sentences that share their referents. Each is taken in its first reading."""

    def __init__(self, english: English, rules: bool) -> None:
        self._english, self._rules = english, rules
        self._state: Any = []

    def parse(self, sentence: str, *, limits: Limits | None = None) -> Parse:
        """Parse the next sentence. After a `ParseError` the discourse is as it was."""
        english, state = self._english, self._state
        try:
            parse = run_job(
                english.engine, lambda _: Parse(english, sentence, state, self._rules), limits
            )
        except LimitExceeded as fault:
            fault.backtrace = []  # the grammar's clauses mean nothing to whoever wrote the sentence
            raise
        self._state = parse._after
        return parse

    def anchor(self, tag: int) -> Term | None:
        """The last statement, with constants for what it introduced, if it introduced anything.

        Call it after every statement, each time with a new `tag`. None is then restated.
        """
        found = self._english.engine.once(_ANCHOR, Before=self._state, Tag=tag)
        if found is None:
            return None
        self._state = found.After
        return lettered(found.Form)  # type: ignore[no-any-return]


class Parse:
    """What a sentence means.

    `best` is its first reading, and `count` the number of its parse trees, however unlikely.
    `readings` and `trees` hold those that are nearly as good as the best, and are found on first
    use.
    """

    def __init__(self, english: English, sentence: str, before: Any, rules: bool) -> None:
        self.sentence = sentence
        self._english = english
        self._before, self._rules = before, rules
        self.words = english.words(sentence)
        self._mode, self.count, self._first = self._first_derivation()
        self._senseless: str | None = None
        found = next(self._readings(self._first), None)
        found = found or next(self._readings(self._derivations), None)
        if found is None:
            why = self._senseless or "a reflexive pronoun agrees with nothing in its clause"
            raise ParseError(f"no reading makes sense: {why}", sentence, clash=why)
        self.best, self._after = found

    def __str__(self) -> str:
        return notation(self.best)

    def __repr__(self) -> str:
        return f"<Parse of {self.sentence!r}: {self}>"

    @cached_property
    def readings(self) -> list[Term]:
        """Logical forms, best first and without duplicates: at most `MAX_READINGS`."""
        return list(islice(self.each_reading(), MAX_READINGS))

    @cached_property
    def trees(self) -> list[Tree]:
        """Parse trees, best first: at most `MAX_TREES`."""
        return [_tree(derivation.args[1]) for derivation in self._derivations]

    def each_tree(self) -> Iterator[Tree]:
        yield from self.trees

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Write the best tree to a `.svg` or `.dot` file."""
        _tree(self._first[0].args[1]).draw(path)

    @cached_property
    def nouns(self) -> frozenset[str]:
        """The predicates that are nouns in the best tree."""
        parts = [self._first[0].args[0]]
        for part in parts:
            parts += (each for each in part.args if isinstance(each, Term))
        return frozenset(part.args[0] for part in parts if part.name == "noun")

    def each_reading(self) -> Iterator[Term]:
        """Every reading of `trees`, each found when it is asked for."""
        seen = {self.best}
        yield self.best
        for reading, _ in self._readings(self._derivations):
            if reading not in seen:
                seen.add(reading)
                yield reading

    def unlikely_readings(self) -> Iterator[Term]:
        """The readings when rare rules and faults of agreement compete too, for a last resort."""
        if self._mode != "tolerant":
            derivations = self._derive("tolerant", MAX_TREES).args[1]
            yield from (reading for reading, _ in self._readings(derivations))

    def _derive(self, mode: str, limit: int) -> Term:
        entries = self.words.entries(rare=mode != "strict")
        [answer] = self._english.engine.query(
            _DERIVE, Words=self.words.words, Entries=entries, Mode=mode, Limit=limit
        )
        return answer.Result  # type: ignore[no-any-return]

    def _first_derivation(self) -> tuple[str, int, list[Term]]:
        """Rare rules and faults of agreement compete, if the usual rules are not enough."""
        mode = "strict"
        result = stopped = self._derive(mode, 1)
        if result.name == "stopped":
            mode = "tolerant"
            result = self._derive(mode, 1)
            if result.name == "stopped":
                raise _stop_error(self.sentence, *stopped.args)
            clashes = result.args[1][0].args[2]
            if not clashes:
                mode = "loose"
                result = self._derive(mode, 1)
            elif not self._english.tolerant:
                raise _clash_error(self.sentence, *clashes[-1].args)
        count, best = result.args
        return mode, count, best

    @cached_property
    def _derivations(self) -> list[Term]:
        if self.count == 1:
            return self._first
        return self._derive(self._mode, MAX_TREES).args[1]  # type: ignore[no-any-return]

    def _readings(self, derivations: Sequence[Term]) -> Iterator[tuple[Term, Any]]:
        for derivation in derivations:
            meaning = Term("as_rule", derivation.args[0]) if self._rules else derivation.args[0]
            for answer in self._english.engine.query(_READ, Meaning=meaning, Before=self._before):
                if clash := self._english.lexicon.clash(answer.Form):
                    self._senseless = self._senseless or clash
                else:
                    yield lettered(answer.Form), answer.After


def _tokens(sentence: str) -> list[Token]:
    if not isinstance(sentence, str):
        raise TypeError(f"a sentence is a str, not {type(sentence).__name__}")
    found = list(islice(tokens(sentence), 2 * MAX_WORDS + 1))
    if len(found) > 2 * MAX_WORDS or sum(token.text not in ",.?!" for token in found) > MAX_WORDS:
        raise ParseError(f"the sentence is too long: the limit is {MAX_WORDS} words", sentence)
    if not found:
        raise ParseError("there are no words to parse", sentence)
    return found


def _token_at(sentence: str, remaining: int) -> Token | None:
    return _tokens(sentence)[-remaining] if remaining else None


def _stop_error(sentence: str, remaining: int, expected: list[str]) -> ParseError:
    token = _token_at(sentence, remaining)
    advice = expecting(expected)
    if token is None:
        return ParseError(f"the sentence ends too soon{advice}", sentence, expected=expected)
    text = f'the parse stopped at "{token.written}" (column {token.column}){advice}'
    return ParseError(text, sentence, token.written, token.column, expected)


def _clash_error(sentence: str, remaining: int, wanted: Term, found: Term) -> ParseError:
    token = _token_at(sentence, remaining) or _tokens(sentence)[-1]
    needs, has = _DESCRIPTIONS[str(wanted)], _DESCRIPTIONS[str(found)]
    if wanted.name == "case":
        clash, expected = f"it is the form for {has}, but stands as {needs}", f"{needs} pronoun"
    else:
        clash = f"the {found.name} is {has}, but it has {needs}"
        expected = f"a {found.name} that agrees with {needs}"
    text = f'no agreement at "{token.written}" (column {token.column}): {clash}'
    return ParseError(text, sentence, token.written, token.column, [expected], clash)


_INNER = frozenset(
    ("simple_np", "simple_vp", "head_noun", "compound_noun", "noun_modifiers", "adjuncts",
     "simple_predicate", "attributive", "statement", "ending")
)  # fmt: skip


def _tree(phrase: Term) -> Tree:
    """Without the levels that only share work between rules."""
    children: list[Tree | str] = []
    for part in phrase.args:
        if isinstance(part, Term):
            child = _tree(part)
            children += child.children if child.label in _INNER else [child]
        else:
            children.append(part)
    return Tree(phrase.name, children)
