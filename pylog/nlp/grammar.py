"""A user's grammar, and the parses of a sentence."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Any, TypeVar

from pylog.api import Engine, values
from pylog.api.conversion import to_prolog, to_python
from pylog.api.jobs import run_job
from pylog.api.values import Variable
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.nlp.chart import Chart
from pylog.nlp.dialects import (
    Dcg,
    Dialect,
    general_call,
    program_atoms,
    program_procedures,
    term_text,
)
from pylog.nlp.errors import GrammarError, ParseError
from pylog.nlp.failure import explain
from pylog.nlp.forest import Forest
from pylog.nlp.generation import Generator
from pylog.nlp.rules import Symbol
from pylog.nlp.spelling import Token, Vocabulary
from pylog.nlp.trees import Tree
from pylog.syntax import read_term_from_text, variable_name
from pylog.terms import COLON, SLASH, Term, Var, functor, is_compound
from pylog.terms.fold import fold
from pylog.terms.variant import variant_key

MAX_WORDS = 200
MAX_LISTED = 1000

_NONTERMINAL = functor("//", 2)
Value = TypeVar("Value")


class Grammar:
    """The grammar in a file: NLTK's if its name ends in `.cfg` or `.fcfg`, and otherwise a DCG.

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
            self.engine.consult(file)
        self._dialect, self._vocabulary = self._run(partial(_read_dcg, file, start, earlier))

    def parse(self, sentence: str | Sequence[Any]) -> Parses:
        """Parse a text or a list of words, or raise `ParseError`."""
        text = sentence if isinstance(sentence, str) else " ".join(map(str, sentence))
        tokens = self._tokens(sentence)
        forest = self._forest(tokens)
        if not forest.count:
            raise self._run(lambda m: explain(m, self._dialect, text, tokens, self._vocabulary))
        return Parses(self, text, tokens, forest)

    def count(self, sentence: str | Sequence[Any]) -> int:
        """The number of parses, which may be 0. None of them is built."""
        return self._forest(self._tokens(sentence)).count

    def generate(self) -> Iterator[str]:
        """The grammar's sentences, shortest first. `_` stands where any word will do."""
        generator = Generator(self._dialect, self.max_words)
        while (words := self._run(generator.next_sentence)) is not None:
            yield " ".join(["_" if type(word) is Var else _word_text(word) for word in words])

    def _run(self, job: Callable[[Machine], Value]) -> Value:
        return run_job(self.engine, job)

    def _tokens(self, sentence: str | Sequence[Any]) -> list[Token]:
        if isinstance(sentence, str):
            found = self._vocabulary.tokens(sentence)
        else:
            found = map(self._token, sentence)
        tokens = list(islice(found, self.max_words + 1))
        if len(tokens) > self.max_words:
            why = f"the sentence is too long: the limit is {self.max_words} words"
            raise ParseError(why, str(sentence))
        return tokens

    def _token(self, word: Any) -> Token:
        term = self._vocabulary.spelled(word) if type(word) is str else to_prolog(word, {})
        return Token(term, str(word), None)

    def _forest(self, tokens: list[Token]) -> Forest:
        words, dialect = [token.word for token in tokens], self._dialect
        return self._run(lambda m: Chart(m, dialect.network, words, dialect.top_down).forest())


class Parses:
    """Every parse of a sentence, packed. Each is built only when it is asked for.

    `count` is their number. If `is_cyclic`, some phrase can contain itself, and the parses in
    which one does are left out.
    """

    def __init__(self, grammar: Grammar, sentence: str, tokens: list[Token], forest: Forest):
        self.sentence = sentence
        self.count = forest.count
        self.is_cyclic = forest.is_cyclic
        self.has_formulas = grammar._dialect.has_features
        self._run, self._dialect = grammar._run, grammar._dialect
        self._tokens, self._forest = tokens, forest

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
        return map(self.tree, range(self.count))

    def tree(self, number: int = 0) -> Tree:
        """One parse tree, by its number from 0. Those before it are not built."""
        if not 0 <= number < self.count:
            raise IndexError(f"there is no parse {number} among {self.count}")
        derivation = self._forest.derivation(number)
        tree: Tree = self._run(lambda _: derivation.phrases(self._phrase, _word_text))[0]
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


def _word_text(word: Term) -> str:
    return word if type(word) is str else term_text(word)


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
    return file.lower().endswith((".cfg", ".fcfg"))


def _read_nltk(file: str, start: str | None) -> tuple[Dialect, Vocabulary]:
    from pylog.nlp.nltk.grammars import NltkGrammar

    try:
        with open(file, encoding="utf-8-sig") as source:
            text = source.read()
    except UnicodeDecodeError as fault:
        raise GrammarError(f"it is not UTF-8: {fault}", file) from None
    dialect = NltkGrammar(text, file, file.lower().endswith(".fcfg"), start)
    return dialect, Vocabulary(dialect.words)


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
    return Dcg(m.world, call, ignore_case=True), Vocabulary(program_atoms(procedures))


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
