"""The rules, frames and beliefs of an engine, from Python."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pylog import terms
from pylog.api import Engine, Limits, Term
from pylog.api.conversion import to_python
from pylog.api.explanations import Explanation
from pylog.api.inputs import checked_engine, expect, term_from
from pylog.api.jobs import run_job
from pylog.engine.machine import Machine
from pylog.knowledge.consulting.conclusions import Conclusion, Conclusions
from pylog.knowledge.consulting.dialogue import Answers
from pylog.knowledge.consulting.findings import Findings
from pylog.knowledge.consulting.questions import Asker, Respondent
from pylog.knowledge.productions import firing
from pylog.knowledge.productions.firing import DEFAULT_LIMIT, Firing
from pylog.knowledge.reasoner import settled
from pylog.knowledge.truth import questions
from pylog.terms import COLON, compound, deref, list_items, make_list, new_var

if TYPE_CHECKING:
    from pylog.knowledge.graphs import Graph

Fact = str | Term  # Prolog text, or a term
Replies = Asker | Mapping[str, object] | str | os.PathLike[str]


class Knowledge:
    """A view of an engine, into which it loads `library(knowledge)`. It holds no state itself."""

    def __init__(self, engine: Engine) -> None:
        self.engine = checked_engine(engine)
        engine.holds("use_module(library(knowledge))")

    def _read(self, fact: Fact) -> Any:
        return to_python(term_from(self.engine.world, fact))

    def _column(self, goal: str, **bindings: Any) -> list[Any]:
        return [answer["X"] for answer in self.engine.query(f"knowledge:({goal})", **bindings)]

    # Production rules

    def add_rule(self, text: str) -> None:
        """Add a rule, in place of any of the same name."""
        self.engine.holds("knowledge:add_rule(user:Rule)", Rule=self._read(text))

    def remove_rule(self, name: object) -> bool:
        """Remove a rule, and the beliefs that it justified. False if there is none."""
        return self.engine.holds("knowledge:remove_rule(Name)", Name=name)

    def run(
        self,
        strategy: str = "order",
        *,
        limit: int = DEFAULT_LIMIT,
        trace: Callable[[Firing], object] | None = None,
        limits: Limits | None = None,
    ) -> Sequence[Firing]:
        """Fire rules until none is left. `trace` is called before each firing."""
        expect(limit, int, "a whole number of firings")
        return run_job(self.engine, lambda m: firing.run(m, strategy, limit, trace), limits)

    def conflict_set(self, strategy: str = "order") -> list[Firing]:
        """The matches that have yet to fire, the next one first."""
        return run_job(self.engine, lambda m: firing.waiting(m, strategy))

    # Truth maintenance

    def assume(self, fact: Fact) -> None:
        self.engine.holds("knowledge:assume(Fact)", Fact=self._read(fact))

    def withdraw(self, pattern: Fact) -> None:
        self.engine.holds("knowledge:withdraw(Fact)", Fact=self._read(pattern))

    def believes(self, pattern: Fact) -> bool:
        return self.engine.holds("knowledge:believed(Fact)", Fact=self._read(pattern))

    def rests_on(self, fact: Fact) -> list[Any] | None:
        """The premises of a belief's present support; None if it is out."""
        return next(iter(self._column("rests_on(Fact, X)", Fact=self._read(fact))), None)

    def explain(self, fact: Fact) -> Explanation:
        """Why a fact is believed, or why it is not."""
        term = term_from(self.engine.world, fact)
        return run_job(self.engine, lambda m: questions.explain(m, term))

    def resolve_contradictions(self) -> bool:
        """Give up defaults until there is no contradiction. False if that is not enough."""
        return run_job(self.engine, questions.resolve)

    def nogoods(self) -> list[list[Any]]:
        return self._column("nogood(X)")

    def repairs(self) -> list[list[Term]]:
        """Each minimal list of `assume(Fact)` and `withdraw(Fact)` that leaves no contradiction."""
        return self._column("repair(X)")

    def belief_sets(self) -> list[list[Any]]:
        """The beliefs that are in, for every labelling."""
        return self._column("belief_set(X)")

    def belief_graph(self) -> Graph:
        """The justifications, as edges labelled `if` and `unless`."""
        from pylog.knowledge.graphs import belief_graph

        return run_job(self.engine, lambda m: belief_graph(settled(m).beliefs.network))

    # Frames

    def slots(self, frame: Fact) -> dict[Any, list[Any]]:
        """The values of each slot that a frame has or inherits."""
        found: dict[Any, list[Any]] = {}
        pairs = self._column("slot_value(F, _S, _V), X = [_S, _V]", F=self._read(frame))
        for slot, value in pairs:
            found.setdefault(slot, []).append(value)
        return found

    def semantic_graph(self) -> Graph:
        """The `is_a` and `part_of` links. A node's `detail` lists its own slots."""
        from pylog.knowledge.graphs import semantic_graph

        return semantic_graph(self.engine)

    # Consultations

    def consult(
        self,
        goal: Fact | None = None,
        answers: Replies | None = None,
        *,
        limits: Limits | None = None,
    ) -> Conclusions:
        """The instances of a goal that have any evidence, the most certain first.

        With no goal, those of `expert_goal/1` are pursued. `answers` is a function of a
        `Question`, a mapping from subjects to replies, or a file. Without it, the engine's own
        streams are used.
        """
        asker = "terminal" if answers is None else Respondent(_asker(answers))
        goals = "declared" if goal is None else make_list([term_from(self.engine.world, goal)])

        def job(m: Machine) -> Conclusions:
            m.once([COLON, "knowledge", compound("consultation", goals, asker, found := new_var())])
            findings = Findings(m)
            pairs = [terms.copy_term(pair) for pair in list_items(deref(found))]
            return Conclusions(Conclusion(findings, fact, to_python(cf)) for _, fact, cf in pairs)

        return run_job(self.engine, job, limits)

    def forget_answers(self) -> None:
        self.engine.holds("knowledge:forget_answers")


def _asker(answers: Replies) -> Asker:
    if isinstance(answers, Mapping):
        return Answers(answers)
    if isinstance(answers, str | os.PathLike):
        return Answers({}).read(answers)
    if not callable(answers):
        raise TypeError(f"answers are a dict, a file or a function, not {answers!r}")
    return answers
