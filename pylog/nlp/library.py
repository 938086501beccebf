"""The Python half of `library(nlp)`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from time import monotonic

from pylog.api import Engine, Limits, PrologError
from pylog.api import Term as Compound
from pylog.api.conversion import to_prolog
from pylog.engine.checks import must_be_bound
from pylog.engine.declarations import STATE, builtin, nondeterministic
from pylog.engine.limits import NEVER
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
from pylog.nlp.questions import Questions
from pylog.nlp.questions.results import ANSWER
from pylog.terms import String, Term, Var, atom, compound, copy_term, make_list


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


@builtin("$english_answer(+text, +list, -term)", STATE, module="nlp")
def english_answer(m: Machine, question: str, lexicons: list[Term]) -> Term:
    """The answer to a question, with the one lexicon in the list, if there is one."""
    with _questions(m, lexicons) as questions:
        return to_prolog(questions.ask(question).answer, {})


@builtin("$english_goal(+text, -term)", STATE, module="nlp")
def english_goal(m: Machine, question: str) -> Term:
    """`Answer-Goal` for a question."""
    with _questions(m, []) as questions:
        query = questions.translate(question)
        return to_prolog(Compound("-", "yes" if query.is_yes_no else ANSWER, query.goal), {})


@contextmanager
def _questions(m: Machine, lexicons: list[Term]) -> Iterator[Questions]:
    """Questions about a snapshot of the program, which a lexicon's rules leave as it was."""
    world = m.world
    if lexicons and not world.trusted:
        m.once(compound("open", lexicons[0], "read", Var()))  # raises the permission error
    left = m.budget.deadline - monotonic()
    limits = Limits(seconds=max(left, 0.001)) if m.budget.deadline < NEVER else None
    engine = Engine(limits=limits, stdout=world.stdout, stderr=world.stderr, trusted=world.trusted)
    engine.world.inherit(world)
    try:
        grammar = world.part(_EnglishParser).english.engine
        yield Questions(engine, str(lexicons[0]) if lexicons else None, grammar=grammar)
    except PrologError as error:
        raise error.thrown() from None


@builtin("text_answer(+text, +text, -term, -term)", STATE, module="nlp")
def text_answer(m: Machine, text: str, question: str) -> tuple[Term, Term]:
    """As text_answer/3, with the list of the sentences that the proof used."""
    from pylog.nlp.entailment import Contradiction, Text, Undecided
    from pylog.prover.proving import DEFAULT_SECONDS

    try:
        told = Text(text, m.world.part(_EnglishParser).english)
        left = min(DEFAULT_SECONDS, m.budget.deadline - monotonic())
        told.limits = Limits(seconds=max(left, 0.001), memory=m.budget.memory)
        answer, used, _ = told.ask(question)
    except Contradiction as clash:
        answer, used = "contradictory", clash.sentences
    except Undecided:
        m.poll()
        answer, used = "timeout", []
    except PrologError as fault:
        raise fault.thrown() from None
    return to_prolog(answer, {}), make_list([String(sentence) for sentence in used])


class _EnglishParser(Part):
    """The grammar has an engine of its own, so that no program can disturb it."""

    @cached_property
    def english(self) -> English:
        return English()
