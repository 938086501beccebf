"""Recording a proof while a goal runs.

The goals that have succeeded in the running box form a linked list, which backtracking
shortens. They are put into words as late as possible, so that they show their last bindings.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from functools import cached_property

from pylog.api.explanations.tabled import (
    TABLED,
    Derivations,
    Justifier,
    TabledCall,
    TabledStep,
    TooMuchWork,
)
from pylog.api.explanations.tree import Explanation, omitted
from pylog.engine.clauses import Clause, Rule
from pylog.engine.machine import Frame
from pylog.engine.modules import Procedure
from pylog.engine.observing.observer import CLAUSES, GOALS, LEAF, NEGATION, OPAQUE, Box, Observer
from pylog.engine.observing.wording import goal_text
from pylog.engine.world import World
from pylog.terms import Term, copy_term, is_cyclic
from pylog.terms.errors import Thrown, Uncatchable

MAX_COLLECTED = 1000  # solutions that are kept under one `findall/3` or the like
MAX_RERUN = 100_000  # calls and exits, in looking behind the tables of one query

Steps = tuple["Step | Explanation", "Steps"] | None  # the latest first


class Step:
    """One success of a box."""

    __slots__ = ("answer", "box", "clause", "collected", "steps")

    def __init__(self, box: Box, steps: Steps) -> None:
        self.box, self.clause, self.steps = box, box.clause, steps
        self.collected = False
        self.answer = box.notes.call.answer_key(box.goal) if box.notes.call else ()


class Notes:
    """The steps before a box, and what it found that backtracking must not take away."""

    __slots__ = ("before", "call", "dropped", "found")

    def __init__(self, before: Steps) -> None:
        self.before = before
        self.call: TabledCall | None = None
        self.found: tuple[Explanation, ...] = ()
        self.dropped = 0

    def kept(self) -> list[Explanation]:
        return [*self.found, *([omitted(self.dropped, "more solution")] if self.dropped else [])]


class ProofRecorder(Observer):
    notes_type = Notes
    proof: Explanation  # of the latest answer

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.steps: Steps = None
        self.allowance: Iterator[int] | None = None  # only when it is rerunning tabled clauses

    def on_call(self, box: Box) -> Frame:
        self.spend()
        box.notes = self.notes_type(self.steps)
        if box.kind is OPAQUE and not is_cyclic(box.goal):
            box.notes.call = TabledCall(box.link, box.goal)
        if self.steps is not None:
            self.set("steps", None)

    def on_exit(self, box: Box) -> Frame:
        self.spend()
        if box.parent is None:
            self.conclude(box)
        elif box.goal != "true":
            self.set("steps", (Step(box, self.steps), box.notes.before))
        else:
            self.set("steps", box.notes.before)

    def on_else(self, box: Box) -> None:
        self.set("steps", (self.denial(box), self.steps))

    def on_exception(self, box: Box, ball: Term) -> None:
        if box.parent and box.parent.kind is LEAF:  # which may catch it
            raised = Explanation("exception", self.text(box.goal), f"raises {self.text(ball)}")
            box.parent.notes.found += (raised,)

    def on_collect(self, box: Box) -> None:
        fresh: list[Step | Explanation] = []
        for step in latest_first(self.steps):
            if type(step) is Step and step.collected:
                break
            fresh.append(step)
        if len(box.notes.found) < MAX_COLLECTED:
            box.notes.found += tuple(self.explained(fresh[::-1]))
        elif fresh:
            box.notes.dropped += 1
        for step in fresh:
            if type(step) is Step:
                step.collected = True

    # Looking behind tables

    def spend(self) -> None:
        if self.allowance is not None and next(self.allowance, None) is None:
            raise TooMuchWork

    @cached_property
    def justifier(self) -> Justifier:
        world, allowance = self.world, iter(range(MAX_RERUN))
        return Justifier(lambda call: _Deriver(world, allowance).derive(call))

    # Putting it into words

    def conclude(self, root: Box) -> None:
        steps = self.explained(in_order(self.steps))
        whole = Explanation("query", self.text(root.goal), children=steps)
        self.proof = steps[0] if len(steps) == 1 and steps[0].goal == whole.goal else whole
        self.justifier.complete(self.proof)

    def text(self, goal: Term) -> str:
        return goal_text(self.world, goal)

    def denial(self, box: Box) -> Explanation:
        note = "there is no proof" if box.kind is NEGATION else "the condition fails"
        return Explanation("negation", self.text(box.goal), note)

    def explained(self, steps: list[Step | Explanation]) -> list[Explanation]:
        """Steps and all below them. A box that is not a goal gives way to its contents."""
        top: list[Explanation] = []
        pending = [(step, top) for step in reversed(steps)]
        while pending:
            step, siblings = pending.pop()
            if isinstance(step, Explanation):
                siblings.append(step)
            elif not step.collected:
                self.m.poll()
                if step.box.kind in GOALS:
                    siblings.append(self.described(step))
                    siblings = siblings[-1].children
                    siblings += step.box.notes.kept()
                pending += [(inner, siblings) for inner in latest_first(step.steps)]
        return top

    def described(self, step: Step) -> Explanation:
        """One step, without those below it."""
        box, clause = step.box, step.clause
        if box.notes.call:
            return TabledStep("leaf", self.text(box.goal), TABLED, box.notes.call, step.answer)
        if box.kind is not CLAUSES or clause is None:
            return Explanation("leaf", self.text(box.goal), leaf_note(box))
        kind = "rule" if type(clause) is Rule else "fact"
        return Explanation(kind, self.text(box.goal), clause_note(box, clause), clause.origin)


class _Deriver(ProofRecorder):
    """Runs the clauses of one tabled call."""

    def __init__(self, world: World, allowance: Iterator[int]) -> None:
        super().__init__(world)
        self.allowance = allowance

    def derive(self, call: TabledCall) -> Derivations:
        goal, delays = copy_term(call.goal), self.m.delays[0]
        try:
            with closing(self.run_clauses(call.link, goal)) as successes:
                for _ in successes:
                    if self.m.delays[0] is delays:  # or else it rests on something undefined
                        yield call.answer_key(goal), lambda: self.explained([self.success])[0]
        except Uncatchable:
            raise
        except Thrown:  # in a clause that the query itself had no need of
            return

    def conclude(self, root: Box) -> None:
        self.success = Step(root, self.steps)


def latest_first(steps: Steps) -> Iterator[Step | Explanation]:
    while steps is not None:
        step, steps = steps
        yield step


def in_order(steps: Steps) -> list[Step | Explanation]:
    return list(latest_first(steps))[::-1]


def clause_note(box: Box, clause: Clause) -> str:
    kind = "rule" if type(clause) is Rule else "fact"
    if clause.origin:
        return kind
    if kind == "fact" and type(box.definition) is Procedure:
        is_data = "columns" in box.definition.properties
        return "fact in loaded data" if is_data else "fact added from Python or by assert"
    return f"{kind} added by assert"


def leaf_note(box: Box) -> str:
    module = "system" if box.definition is None else box.definition.module
    if module == "user" and _is_attached(box):
        return "row of an SQL table"
    return {"system": "built in", "user": "defined in Python"}.get(module, f"library {module}")


def _is_attached(box: Box) -> bool:
    procedure = box.link.linker.world.database.modules["user"].procedures.get(box.link.functor)
    return procedure is not None and "columns" in procedure.properties
