"""Answers one question about a text, by proof."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain
from time import monotonic
from typing import NamedTuple

from pylog.api import Limits, Term, Variable
from pylog.nlp.entailment.forms import (
    Form,
    Sentence,
    both,
    denied,
    either,
    implies,
    parts,
    predicates,
)
from pylog.nlp.entailment.individuals import Gender
from pylog.nlp.entailment.knowledge import knowledge
from pylog.nlp.entailment.quantities import SPELLED_OUT
from pylog.nlp.entailment.translation import UNIQUE_NAMES, Translation
from pylog.nlp.errors import Contradiction, TextError, Undecided
from pylog.prover import Answer, Result, Theory, Verdict
from pylog.prover.proving import DEFAULT_SECONDS

Sources = list[Hashable]


class Finding(NamedTuple):
    """`answer` is "yes", "no" or "unknown", or a list of names or numbers.

    `sentences` are those that the proof used, and `assumptions` what it took for granted.
    """

    answer: str | list[str | float]
    sentences: list[str]
    assumptions: list[str]

    def __bool__(self) -> bool:
        """False only if it is proved that nothing answers the question."""
        return self.answer != []

    def __str__(self) -> str:
        if isinstance(self.answer, str):
            return self.answer
        return ", ".join(map(str, self.answer)) or "none"

    def why(self) -> str:
        """The sentences, and in brackets the assumptions, each on an indented line."""
        reasons = [*self.sentences, *(f"({assumption})" for assumption in self.assumptions)]
        none = "(The text leaves it open.)" if self.answer == "unknown" else "(By logic alone.)"
        return "\n".join(f"  {reason}" for reason in reasons or [none])


class Inquiry:
    """All of its proofs share one allowance of time, which runs from `started`."""

    def __init__(
        self,
        told: Sequence[Sentence],
        question: Sentence,
        gender: Gender,
        limits: Limits,
        started: float,
    ) -> None:
        self._told, self._question = told, question
        self._translation = Translation([*told, question], len(told), gender)
        self._limits = limits
        self._deadline = started + (limits.seconds or DEFAULT_SECONDS)

    def reply(self) -> Finding:
        match form := self._question.form:
            case Term("which" | "how_much", (Variable() as x, body)):
                return self._which(x, body)
            case Term("how_many", (Variable() as x, body)):
                return self._how_many(x, body)
            case Term("command", (Term(),)):
                raise TextError("a command is neither true nor false")
            case Term("whether", (statement,)):
                return self._whether(statement)
        return self._whether(form)

    def check(self) -> None:
        """Raise `Contradiction` if the premises clash."""
        if (result := self._prove(self._theory(), "false")).proof:
            raise self._contradiction(result.premises)

    def _whether(self, statement: Form) -> Finding:
        goal = self._translation.goal(statement)
        theory = self._theory()
        verdict = self._verdict(theory, goal)
        match verdict.answer, goal:
            case Answer.UNKNOWN, Term("all", (x, Term("implies", (condition, _)))):
                # To ask whether penguins fly is to grant that there are some.
                theory.add("What the question speaks of exists.", Term("exists", x, condition))
                verdict = self._verdict(theory, goal)
        return self._reply(verdict.answer.value, verdict.premises)

    def _which(self, x: Variable, body: Form) -> Finding:
        for part in parts(body):
            if part.name in ("why", "when", "how") and part.args[-1] == x:
                raise TextError(f'a text cannot answer "{part.name}"')
        if _asks_again(body):
            raise TextError("a question to a text asks for one thing at a time")
        found = self._instances(x, body)
        of_people = self._question.text.lower().startswith("who")
        kinds = {} if of_people else self._kinds(x, body, list(found))
        if not (found or kinds):
            return self._unless_none(x, both(Term("person", x), body) if of_people else body, [])
        labels = self._translation.individuals.labels
        answers = [*(labels[one] for one in self._without_aliases(list(found))), *kinds]
        return self._reply(answers, chain(*found.values(), *kinds.values()))

    def _instances(self, x: Variable, body: Form) -> dict[Form, Sources]:
        """Those of whom the body can be proved. "Ann's father" is no answer to who that is."""
        individuals = self._translation.individuals
        goals = [(one, self._translation.goal(body, {x: one})) for one in [*individuals.labels]]
        self.check()
        informative = [
            (one, goal)
            for one, goal in goals
            if goal != Term("=", one, one) and not individuals.defines(goal, one)
        ]
        return dict(self._proved(self._theory(), informative))

    def _kinds(self, x: Variable, body: Form, found: list[Form]) -> dict[Form, Sources]:
        """The words that answer "What is Tweety?" or "What colour is the sky?"."""
        uses = [part for part in parts(body) if x in part.args and len(part.args) > 1]
        asked = {part.name for part in parts(body) if part.args == (x,)}
        words = {noun for sentence in self._told for noun in sentence.nouns}
        if [part.name for part in uses] != ["="]:
            return {} if asked else self._objects(x, body, words, found)
        if found:
            return {}
        for quality in asked:
            said = set().union(*(predicates(sentence.form) for sentence in self._told))
            words = said.intersection(knowledge().qualities.get(quality, ()))
        return self._established([(word, _ascribed(word, x, body)) for word in sorted(words)])

    def _objects(
        self, x: Variable, body: Form, nouns: set[str], found: list[Form]
    ) -> dict[Form, Sources]:
        """The nouns that answer "What does Daisy eat?", apart from those of the answers `found`."""
        if found:
            fits = [(noun, either(*(Term(noun, one) for one in found))) for noun in sorted(nouns)]
            nouns = nouns - dict(self._proved(self._theory(), fits)).keys()
        some = self._established(
            [(noun, Term("exists", x, both(Term(noun, x), body))) for noun in sorted(nouns)]
        )
        others = sorted(nouns - some.keys())
        every = self._established(
            [(noun, Term("all", x, implies(Term(noun, x), body))) for noun in others]
        )
        empty = self._established(
            [(noun, denied(Term("exists", x, Term(noun, x)))) for noun in every]
        )
        return some | {f"every {noun}": every[noun] for noun in every if noun not in empty}

    def _established(self, claims: list[tuple[str, Form]]) -> dict[Form, Sources]:
        goals = [(word, self._translation.goal(claim)) for word, claim in claims]
        return dict(self._proved(self._theory(), goals))

    def _proved(
        self, theory: Theory, goals: list[tuple[Form, Form]]
    ) -> Iterator[tuple[Form, Sources]]:
        """By halves, since one failure to prove a disjunction rules out all of its members."""
        if goals and (result := self._prove(theory, either(*(goal for _, goal in goals)))).proof:
            if len(goals) == 1:
                yield goals[0][0], result.premises
            else:
                yield from self._proved(theory, goals[: len(goals) // 2])
                yield from self._proved(theory, goals[len(goals) // 2 :])

    def _without_aliases(self, found: list[Form]) -> Iterator[Form]:
        """A description is left out if it is of someone who is there by name."""
        names = list(filter(self._translation.individuals.is_name, found))
        theory = self._theory()
        for one in found:
            equations = [Term("=", one, name) for name in names]
            if one in names or not (names and self._prove(theory, either(*equations)).proof):
                yield one

    def _how_many(self, x: Variable, body: Form) -> Finding:
        """The greatest number that the text guarantees."""
        forms = [part for sentence in self._told for part in parts(sentence.form)]
        numerals = {part.args[0] for part in forms if len(part.args) > 3}
        found = self._instances(x, body)
        named = list(filter(self._translation.individuals.is_distinct, found))
        sources = [source for one in named for source in found[one]]
        sources += [UNIQUE_NAMES] if len(named) > 1 else []
        best = self._reply([len(named)], sources) if named else None
        sizes = {*numerals, *range(min(len(found), SPELLED_OUT) + 1), 1}
        for size in sorted(size for size in sizes if isinstance(size, int) and size > len(named)):
            goal = self._translation.goal(Term("at_least", size, x, body, "true"))
            if not (result := self._prove(self._theory(), goal)).proof:
                break
            best = self._reply([size], result.premises)
        return best or self._unless_none(x, body, [0])

    def _unless_none(self, x: Variable, body: Form, nothing: list[str | float]) -> Finding:
        goal = self._translation.goal(denied(Term("exists", x, body)))
        result = self._prove(self._theory(), goal)
        return self._reply(nothing if result.proof else "unknown", result.premises)

    def _theory(self) -> Theory:
        theory = Theory()
        for source, premise in self._translation.premises():
            self._remaining()
            theory.add(source, _as_term(premise))
        return theory

    def _remaining(self) -> Limits:
        if (seconds := self._deadline - monotonic()) <= 0:
            raise self._undecided()
        return Limits(seconds=seconds, memory=self._limits.memory)

    def _prove(self, theory: Theory, goal: Form) -> Result:
        theory.limits = self._remaining()
        result = theory.prove(_as_term(goal))
        if not result.status.settled:
            raise self._undecided()
        return result

    def _verdict(self, theory: Theory, goal: Form) -> Verdict:
        theory.limits = self._remaining()
        verdict = theory.ask(_as_term(goal))
        if verdict.answer is Answer.TIMEOUT:
            raise self._undecided()
        if verdict.answer is Answer.CONTRADICTORY:
            raise self._contradiction(verdict.premises)
        return verdict

    def _reply(self, answer: str | list[str | float], sources: Iterable[Hashable]) -> Finding:
        used = dict.fromkeys(sources)
        told = [sentence.text for place, sentence in enumerate(self._told) if place in used]
        return Finding(answer, told, [source for source in used if isinstance(source, str)])

    def _contradiction(self, sources: Sources) -> Contradiction:
        clash = self._reply("no", sources)
        fault = "the text is contradictory:"
        if len(self._told) in sources:
            fault = "the question presupposes what the text denies:"
        return Contradiction(f"{fault}\n{clash.why()}", clash.sentences)

    def _undecided(self) -> Undecided:
        limit = "time" if self._limits.seconds else f"time ({DEFAULT_SECONDS:g} s by default)"
        limit += " or memory" if self._limits.memory else ""
        return Undecided(f"the search ran out of {limit} before it had an answer")


def _asks_again(form: Form) -> bool:
    """As in "Who bought what?", but not in "Who knows what Ann bought?"."""
    match form:
        case Term("which", (Variable(), _)):
            return True
        case Term("and" | "or" | "not" | "implies" | "the" | "those" | "exists" | "all", arguments):
            return any(map(_asks_again, arguments))
    return False


def _ascribed(word: str, x: Variable, form: Form) -> Form:
    """The form, with the word said of whatever it equates with `x`."""
    match form:
        case Term("=", (one, other)) if x in (one, other):
            return Term(word, other if one == x else one)
        case Term(name, arguments):
            inner = tuple(_ascribed(word, x, each) for each in arguments)
            return "true" if arguments == (x,) else Term(name, inner)
    return form


def _as_term(formula: Form) -> Form:
    """The prover would read a bare atom as Prolog text."""
    return formula if isinstance(formula, Term) else Term("and", formula, "true")
