"""The Python half of `library(nlp)`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from pylog.api.conversion import to_prolog
from pylog.engine.checks import must_be_bound
from pylog.engine.declarations import STATE, builtin, nondeterministic
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.engine.world import Part
from pylog.nlp.chart import Chart
from pylog.nlp.dialects import Dcg
from pylog.nlp.english import English, ParseError
from pylog.nlp.failure import Failure
from pylog.nlp.forest import Derivation, Forest
from pylog.nlp.generation import Generator
from pylog.nlp.grammar import MAX_WORDS
from pylog.terms import Term, atom, compound, copy_term, make_list


def _grammar(m: Machine, body: Term) -> Dcg:
    must_be_bound(strip_module(body)[1])
    return Dcg(m.world, body, ignore_case=False)


def _forest(m: Machine, body: Term, words: list[Term]) -> Forest:
    for word in words:
        must_be_bound(word)
    return Chart(m, _grammar(m, body).network, words, top_down=True).forest()


def _tree(derivation: Derivation) -> Term:
    parts = derivation.phrases(lambda symbol, _, parts: compound(symbol.name, *parts), copy_term)
    return parts[0] if len(parts) == 1 else compound("phrase", *parts)


@nondeterministic("$chart_parse(+term, +list, -term)", STATE, module="nlp")
def chart_parse(m: Machine, body: Term, words: list[Term]) -> Iterator[Term]:
    """The body as each parse binds it."""
    return (derivation.arguments()[1] for derivation in _forest(m, body, words))


@nondeterministic("$chart_tree(+term, +list, -term, -term)", STATE, module="nlp")
def chart_tree(m: Machine, body: Term, words: list[Term]) -> Iterator[tuple[Term, Term]]:
    """The body as each parse binds it, and the tree."""
    return ((each.arguments()[1], _tree(each)) for each in _forest(m, body, words))


@builtin("chart_count(:term, +list, -integer)", STATE, module="nlp")
def chart_count(m: Machine, body: Term, words: list[Term]) -> int:
    """The number of parses of the words, found without building them."""
    return _forest(m, body, words).count


@builtin("chart_failure(:term, +list, -term)", STATE, module="nlp")
def chart_failure(m: Machine, body: Term, words: list[Term]) -> Term:
    """Why the words have no parse, as `stopped(Rest, Expected, Clash)`. Fails if they have one."""
    if _forest(m, body, words).count:
        return None
    failure = Failure(m, _grammar(m, body), words, top_down=True)
    expected = make_list([atom(name) for name in failure.expected()])
    return compound("stopped", make_list(words[failure.at :]), expected, failure.clash() or "none")


@nondeterministic("grammar_sentence(:term, -term)", STATE, module="nlp")
def grammar_sentence(m: Machine, body: Term) -> Iterator[Term]:
    """Each list of words that the body describes, shortest first. The body is left unbound."""
    generator = Generator(_grammar(m, body), MAX_WORDS)
    return map(make_list, iter(lambda: generator.next_sentence(m), None))


@nondeterministic("english_reading(+text, -term)", STATE, module="nlp")
def english_reading(m: Machine, sentence: str) -> list[Term]:
    """Each logical form of an English sentence, the natural one first. Fails if it has none."""
    try:
        readings = m.world.part(_EnglishParser).english.parse(sentence).readings
    except ParseError:
        return []
    return [to_prolog(reading, {}) for reading in readings]


class _EnglishParser(Part):
    """The grammar has an engine of its own, so that no program can disturb it."""

    @cached_property
    def english(self) -> English:
        return English()
