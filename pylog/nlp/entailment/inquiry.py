"""Answers one question about a text, by proof."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from time import monotonic
from typing import NamedTuple

from pylog.api import Limits, Term, Variable
from pylog.nlp.entailment.errors import Contradiction, TextError, Undecided
from pylog.nlp.entailment.forms import Form, Sentence, denied, parts, predicates
from pylog.nlp.entailment.individuals import Gender
from pylog.nlp.entailment.translation import Translation
from pylog.prover import Answer, Result, Theory
from pylog.prover.proving import DEFAULT_SECONDS


class Reply(NamedTuple):
    """`answer` is "yes", "no" or "unknown", or a list of names or numbers.

    `sentences` are those that the proof used, and `assumptions` what it took for granted.
    """

    answer: str | list[str | float]
    sentences: list[str]
    assumptions: list[str]


class Inquiry:
    """All of its proofs share one allowance of time."""

    def __init__(
        self, told: Sequence[Sentence], question: Sentence, gender: Gender, limits: Limits
    ) -> None:
        self._sentences = [*told, question]
        self._translation = Translation(self._sentences, len(told), gender)
        self._limits = limits
        self._seconds = limits.seconds or DEFAULT_SECONDS
        self._deadline = monotonic() + self._seconds

    def reply(self) -> Reply:
        match form := self._sentences[-1].form:
            case Term("which", (_, body)) if not predicates(body).isdisjoint(
                ("why", "when", "how")
            ):
                raise TextError('a text cannot answer "why", "when" or "how"')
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
        self._refuse_clash(self._settled(self._theory().prove()))

    def _whether(self, statement: Form) -> Reply:
        goal = self._translation.goal(statement)
        verdict = self._theory().ask(Term("and", goal, "true"))
        if verdict.answer is Answer.TIMEOUT:
            raise self._undecided()
        if verdict.answer is Answer.CONTRADICTORY:
            raise self._contradiction(verdict.premises)
        return self._reply(verdict.answer.value, verdict.premises)

    def _which(self, x: Variable, body: Form) -> Reply:
        found, used = self._instances(x, body)
        if found:
            return self._reply(found, used)
        return self._unless_none(x, body, [])

    def _instances(self, x: Variable, body: Form) -> tuple[list[str | float], list[Hashable]]:
        """Those of whom the body can be proved. "Ann's father" is no answer to who that is."""
        labels = self._translation.individuals.labels
        goals = {one: self._translation.goal(body, {x: one}) for one in list(labels)}
        self.check()
        theory, found, used = self._theory(), [], []
        for one, goal in goals.items():
            if goal != Term("=", one, one) and (result := self._prove(theory, goal)).proof:
                found.append(labels[one])
                used += result.premises
        return found, used

    def _how_many(self, x: Variable, body: Form) -> Reply:
        """The greatest number that the text guarantees."""
        forms = [part for sentence in self._sentences for part in parts(sentence.form)]
        numerals = {part.args[0] for part in forms if len(part.args) > 3}
        found, _ = self._instances(x, body)
        sizes = {size for size in numerals if isinstance(size, int)} | {*range(len(found) + 1), 1}
        best = None
        for size in sorted(size for size in sizes if size > 0):
            goal = self._translation.goal(Term("at_least", size, x, body, "true"))
            if not (result := self._prove(self._theory(), goal)).proof:
                break
            best = self._reply([size], result.premises)
        return best or self._unless_none(x, body, [0])

    def _unless_none(self, x: Variable, body: Form, nothing: list[str | float]) -> Reply:
        goal = self._translation.goal(denied(Term("exists", x, body)))
        result = self._prove(self._theory(), goal)
        return self._reply(nothing if result.proof else "unknown", result.premises)

    def _theory(self) -> Theory:
        theory = Theory()
        for source, premise in self._translation.premises():
            theory.add(
                source, premise if isinstance(premise, Term) else Term("and", premise, "true")
            )
        theory.limits = self._remaining()
        return theory

    def _remaining(self) -> Limits:
        if (seconds := self._deadline - monotonic()) <= 0:
            raise self._undecided()
        return Limits(seconds=seconds, memory=self._limits.memory)

    def _prove(self, theory: Theory, goal: Form) -> Result:
        theory.limits = self._remaining()
        return self._settled(theory.prove(Term("and", goal, "true")))

    def _settled(self, result: Result) -> Result:
        if not result.status.settled:
            raise self._undecided()
        return result

    def _refuse_clash(self, result: Result) -> None:
        if result.proof:
            raise self._contradiction(result.premises)

    def _reply(self, answer: str | list[str | float], sources: Iterable[Hashable]) -> Reply:
        used = dict.fromkeys(sources)
        told = [each.text for place, each in enumerate(self._sentences[:-1]) if place in used]
        return Reply(answer, told, [source for source in used if isinstance(source, str)])

    def _contradiction(self, sources: list[Hashable]) -> Contradiction:
        _, sentences, assumptions = self._reply("no", sources)
        presupposed = len(self._sentences) - 1 in sources
        fault = "the question presupposes what the text denies" if presupposed else None
        lines = [f"{fault or 'the text is contradictory'}:", *sentences]
        lines += [f"({assumption})" for assumption in assumptions]
        return Contradiction("\n  ".join(lines), sentences)

    def _undecided(self) -> Undecided:
        memory = " or memory" if self._limits.memory else ""
        return Undecided(
            f"the search ran out of time ({self._seconds:g} s){memory}, with no answer"
        )
