"""A user's grammar, and the parses of a sentence."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Any, TypeVar

from pylog.api import Engine, Limits, PrologError, values
from pylog.api.conversion import to_prolog, to_python, to_text
from pylog.api.inputs import read_text
from pylog.api.jobs import run_job
from pylog.api.values import Variable
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.nlp.chart import Chart
from pylog.nlp.dialects import (
    Dcg,
    Dialect,
    general_call,
    program_procedures,
    program_vocabulary,
    reads_codes,
)
from pylog.nlp.errors import GrammarError, ParseError
from pylog.nlp.failure import explain
from pylog.nlp.forest import Derivation, Forest
from pylog.nlp.generation import Generator
from pylog.nlp.rules import Symbol
from pylog.nlp.spelling import Token, Vocabulary, characters
from pylog.nlp.trees import Tree
from pylog.syntax import read_term_from_text, variable_name
from pylog.terms import COLON, SLASH, Term, functor, is_compound
from pylog.terms.fold import fold
from pylog.terms.variant import variant_key

MAX_WORDS = 200
MAX_LISTED = 1000

_NONTERMINAL = functor("//", 2)
Value = TypeVar("Value")


class Grammar:
    """The grammar in a file: NLTK's if its name ends in `.cfg`, `.pcfg` or `.fcfg`, or a DCG.

    Without a file, it is the DCG that `engine` has loaded. The rules are read now; `{}` goals run
    in the engine, under its limits. `start` is a nonterminal: a name, `name//arity` or a call
    such as `s(past, _)`. By default it is the head of the first rule.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        engine: Engine | None = None,
        *,
        start: str | None = None,
        max_words: int = MAX_WORDS,
    ) -> None:
        self.engine = Engine() if engine is None else engine
        self.max_words = max_words
        file = None if path is None else os.fspath(path)
        if file is not None and is_nltk_file(file):
            self._dialect, self._vocabulary = _read_nltk(file, start)
            return
        earlier = set(program_procedures(self.engine.world) if file else ())
        if file is not None:
            _consult(self.engine, file)
        self._dialect, self._vocabulary = self._run(partial(_read_dcg, file, start, earlier))

    def parse(self, sentence: str | Sequence[Any], *, limits: Limits | None = None) -> Parses:
        """Parse a text or a list of words, or raise `ParseError`."""
        sentence = sentence if isinstance(sentence, str) else list(sentence)
        text = sentence if isinstance(sentence, str) else " ".join(map(str, sentence))

        def job(m: Machine) -> Parses:
            if forest := self._forest(m, splittings := self._splittings(sentence)):
                return Parses(self, text, forest)
            tried = splittings[:1] if self._dialect.reads_codes else splittings
            faults = [explain(m, self._dialect, text, each, self._vocabulary) for each in tried]
            raise max(faults, key=lambda fault: (fault.word is None, fault.column or 0))

        return self._run(job, limits)

    def count(self, sentence: str | Sequence[Any], *, limits: Limits | None = None) -> int:
        """The number of parses, which may be 0. None of them is built."""
        splittings = self._splittings(sentence)
        forest = self._run(lambda m: self._forest(m, splittings), limits)
        return forest.count if forest else 0

    def generate(self) -> Iterator[str]:
        """The grammar's sentences, shortest first. `_` stands where any word will do."""
        generator = Generator(self._dialect, self.max_words)
        while (words := self._run(generator.next_sentence)) is not None:
            yield self._dialect.sentence(words)

    def _run(self, job: Callable[[Machine], Value], limits: Limits | None = None) -> Value:
        return run_job(self.engine, job, limits)

    def _splittings(self, sentence: str | Sequence[Any]) -> list[list[Token]]:
        """The ways to cut a sentence into words, the likeliest first."""
        if isinstance(sentence, bytes):
            raise TypeError("a sentence is a str or a list of words, not bytes")
        if not isinstance(sentence, str):
            return [self._bounded(map(self._token, sentence), sentence)]
        words = self._bounded(self._vocabulary.tokens(sentence), sentence)
        if not self._dialect.reads_codes:
            return list(self._vocabulary.groupings(words))
        codes = self._bounded(characters(sentence), sentence)
        # The terminal [50] looks like the terminal "2".
        return [codes, words] if all(word.written.isdigit() for word in words) else [codes]

    def _bounded(self, found: Iterable[Token], sentence: object) -> list[Token]:
        tokens = list(islice(found, self.max_words + 1))
        if len(tokens) > self.max_words:
            unit = "characters" if self._dialect.reads_codes else "words"
            why = f"the sentence is too long: the limit is {self.max_words} {unit}"
            raise ParseError(why, str(sentence))
        return tokens

    def _token(self, word: Any) -> Token:
        term = self._vocabulary.spelled(word) if type(word) is str else to_prolog(word, {})
        return Token(term, str(word), None)

    def _forest(self, m: Machine, splittings: list[list[Token]]) -> Forest | None:
        for tokens in splittings:
            words, dialect = [token.word for token in tokens], self._dialect
            if (forest := Chart(m, dialect.network, words, dialect.top_down).forest()).count:
                return forest
        return None


class Parses:
    """Every parse of a sentence, packed. Each is built only when it is asked for.

    `count` is their number. If `is_cyclic`, some phrase can contain itself, and the parses in
    which one does are left out. If the grammar has probabilities, the likeliest come first.
    """

    def __init__(self, grammar: Grammar, sentence: str, forest: Forest) -> None:
        self.sentence = sentence
        self.count = forest.count
        self.is_cyclic = forest.is_cyclic
        self.has_formulas = grammar._dialect.has_features
        self._run, self._dialect = grammar._run, grammar._dialect
        self._forest = forest

    def __str__(self) -> str:
        """The first reading or, if the grammar gives none, the first tree."""
        return next(map(to_text, self.each_reading()), None) or self.tree().pretty()

    def __repr__(self) -> str:
        return f"<Parses of {self.sentence!r}: {self.count}>"

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Write the first tree to a `.svg` or `.dot` file."""
        self.tree().draw(path)

    @property
    def best(self) -> Any:
        """The first reading, or None if the grammar gives none."""
        return next(self.each_reading(), None)

    @cached_property
    def readings(self) -> list[Any]:
        """The distinct readings: at most `MAX_LISTED`."""
        return list(islice(self.each_reading(), MAX_LISTED))

    @cached_property
    def trees(self) -> list[Tree]:
        """The parse trees: at most `MAX_LISTED`."""
        return list(islice(self.each_tree(), MAX_LISTED))

    def each_reading(self) -> Iterator[Any]:
        """Every distinct reading, with its variables named A, B and so on."""
        return self._distinct(lambda _, reading: _lettered(reading))

    def each_formula(self) -> Iterator[str]:
        """Each reading as text: in NLTK's notation if `has_formulas`, and otherwise as Prolog."""
        return self._distinct(lambda arguments, _: self._dialect.logic(arguments))

    def each_tree(self) -> Iterator[Tree]:
        derivations = self._derivations()
        while found := self._run(lambda _: next(derivations, None)):
            yield self._tree(found)

    def tree(self, number: int = 0) -> Tree:
        """One parse tree, by its number from 0. Only probabilities need those before it built."""
        if not 0 <= number < self.count:
            raise IndexError(f"there is no parse {number} among {self.count}")
        if self._dialect.has_probabilities:
            return next(islice(self.each_tree(), number, None))
        return self._tree(self._forest.derivation(number))

    def _derivations(self) -> Iterator[Derivation]:
        forest = self._forest
        return forest.likeliest_first() if self._dialect.has_probabilities else iter(forest)

    def _tree(self, derivation: Derivation) -> Tree:
        tree: Tree = self._run(lambda _: derivation.phrases(self._phrase, self._dialect.word))[0]
        if self._dialect.has_probabilities:
            return Tree(tree.label, tree.children, derivation.probability())
        return tree

    def _phrase(self, symbol: Symbol, arguments: Term, children: list[Tree | str]) -> Tree:
        return Tree(self._dialect.label(symbol, arguments), children)

    def _distinct(self, shown: Callable[[Term, Term], Value]) -> Iterator[Value]:
        derivations = iter(self._forest)
        seen: set[Hashable] = set()

        def next_new(m: Machine) -> list[Value]:
            for derivation in derivations:
                m.poll()
                arguments = derivation.arguments()
                if (reading := self._dialect.reading(arguments)) is None:
                    break
                if (key := variant_key(reading)) not in seen:
                    seen.add(key)
                    return [shown(arguments, reading)]
            return []

        while found := self._run(next_new):
            yield from found


def _lettered(term: Term) -> Any:
    def renamed(part: Any) -> Any:
        if type(part) is Variable:
            return letters.setdefault(part, Variable(variable_name(len(letters))))
        return part

    def rebuilt(part: Any, parts: list[Any]) -> Any:
        return parts if type(part) is list else values.Term(part.name, tuple(parts))

    letters: dict[Variable, Variable] = {}
    return fold(to_python(term), (list, values.Term), values.parts_of, renamed, rebuilt)


def is_nltk_file(file: str) -> bool:
    return file.lower().endswith((".cfg", ".pcfg", ".fcfg"))


def _read_nltk(file: str, start: str | None) -> tuple[Dialect, Vocabulary]:
    from pylog.nlp.nltk.grammars import NltkGrammar

    text = read_text(file, GrammarError)
    try:
        dialect = NltkGrammar(text, file, file.lower().endswith(".fcfg"), start)
    except RecursionError:
        raise GrammarError("a feature's value is nested too deeply", file) from None
    return dialect, Vocabulary(dialect.words)


def _consult(engine: Engine, file: str) -> None:
    try:
        engine.consult(file)
    except PrologError as error:
        if error.line is None:
            raise
        hint = "this was read as a DCG: the name of an NLTK grammar ends in .cfg, .pcfg or .fcfg"
        hints = [] if file.endswith(".pl") else GrammarError(hint, file).faults
        raise GrammarError.of([*error.faults, *hints]) from None


def _read_dcg(
    file: str | None, start: str | None, earlier: set[Procedure], m: Machine
) -> tuple[Dialect, Vocabulary]:
    procedures = program_procedures(m.world)
    rules = [found for found in procedures if "non_terminal" in found.properties]
    rules.sort(key=lambda found: (found in earlier, not _comes_from(found, file)))
    call = _start_call(rules, start)
    if call is None:
        why = f"there is no rule for the start, {start}" if start else "there is no grammar rule"
        raise GrammarError(why, file)
    dialect = Dcg(m.world, call, ignore_case=True)
    dialect.reads_codes = reads_codes(m.world, dialect.network.start)
    return dialect, program_vocabulary(procedures)


def _comes_from(procedure: Procedure, file: str | None) -> bool:
    origin = next((clause.origin for clause in procedure.store.clauses()), None)
    return bool(file and origin and origin[0] == os.path.abspath(file))


def _start_call(rules: list[Procedure], start: str | None) -> Term:
    """`Module:Nonterminal`, or None if it has no rules."""
    if start is None:
        return general_call(rules[0]) if rules else None
    wanted = read_term_from_text(start).term
    for procedure in rules:
        name, arity = procedure.functor.name, procedure.functor.arity - 2
        if wanted in (name, [_NONTERMINAL, name, arity], [SLASH, name, arity]):
            return general_call(procedure)
        if is_compound(wanted, functor(name, arity)):
            return [COLON, procedure.module, wanted]
    return None
