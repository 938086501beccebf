"""Recording why a goal fails.

A clause is stopped by the goals that it reached and that never succeeded: if one succeeded
even once, a later one is to blame. So each box keeps a few failures for each of its call sites,
and forgets them when that site succeeds.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from pylog.api.explanations.mismatches import failed_unification, matches, near_facts
from pylog.api.explanations.proofs import (
    MAX_RERUN,
    Notes,
    ProofRecorder,
    Step,
    Steps,
    clause_note,
    in_order,
    latest_first,
)
from pylog.api.explanations.tabled import Key, TabledCall, TabledStep, TooMuchWork
from pylog.api.explanations.tree import Explanation, omitted
from pylog.engine.body import CLAUSE_LEVEL, Cut, Node, reachable
from pylog.engine.clauses import Clause, Rule
from pylog.engine.machine import Frame
from pylog.engine.modules import Procedure
from pylog.engine.observing.observer import CLAUSES, CONDITION, GOALS, NEGATION, Box
from pylog.engine.observing.wording import abbreviated, clipped
from pylog.engine.world import World
from pylog.terms import NECK, Term, copy_term
from pylog.terms.errors import Thrown, Uncatchable

MAX_TRIES = 3  # failures that are kept for one call site
MAX_CLAUSES = 20  # that are explained one by one
MAX_PROGRESS = 8  # goals that are shown before the one that failed
MAX_CLAUSE_TEXT = 100
MAX_SEARCHES = 50  # for near facts, in one explanation
MAX_TABLES = 20  # failed tabled calls that are explained in turn

Try = list[Explanation]  # the goals that succeeded, and then the one that failed


class Attempt:
    """What stopped one clause, or one body."""

    __slots__ = ("cut", "failures", "passed", "tries")

    def __init__(self) -> None:
        self.tries: dict[Node | None, list[Try]] = {}
        self.failures: dict[Node | None, int] = {}
        self.passed: set[Node] = set()
        self.cut = False

    def wants(self, site: Node | None) -> bool:
        """Count a failure, and say whether to keep it. Of library code's, the last is kept."""
        if site in self.passed:
            return False
        if site is None:
            self.forget(site)
        self.failures[site] = self.failures.get(site, 0) + 1
        return self.failures[site] <= MAX_TRIES

    def forget(self, site: Node | None) -> None:
        self.tries.pop(site, None)
        self.failures.pop(site, None)

    def succeed(self, site: Node | None) -> None:
        self.forget(site)
        if site is not None:
            self.passed.add(site)

    def stops(self) -> list[Try]:
        return [each for tries in self.tries.values() for each in tries]

    def untold(self) -> int:
        return sum(max(0, count - MAX_TRIES) for count in self.failures.values())


class FailureNotes(Notes):
    __slots__ = ("attempts", "clauses", "succeeded")

    def __init__(self, before: Steps) -> None:
        super().__init__(before)
        self.attempts: dict[Clause | None, Attempt] = {}
        self.clauses: list[Clause] | None = None  # as they were at the call, if they are few
        self.succeeded = False


class FailureRecorder(ProofRecorder):
    notes_type = FailureNotes

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.failure: Explanation | None = None
        self._texts: dict[Clause, str] = {}

    def on_call(self, box: Box) -> Frame:
        super().on_call(box)
        procedure = box.definition if box.kind is CLAUSES else None
        if type(procedure) is Procedure and len(procedure.store) <= MAX_CLAUSES:
            box.notes.clauses = procedure.store.clauses()

    def on_exit(self, box: Box) -> Frame:
        box.notes.succeeded = True
        if box.parent and box.kind is not NEGATION:
            _attempt(box.parent).succeed(box.site)
        elif box.parent and _attempt(box.parent).wants(box.site):
            proof = self.explained(in_order(self.steps))
            note = "fails: the negated goal succeeds"
            self._keep(box, [[Explanation("failure", self.text(box.goal), note, None, proof)]])
        super().on_exit(box)

    def on_else(self, box: Box) -> None:
        if box.kind is NEGATION and box.parent:
            _attempt(box.parent).succeed(box.site)
        super().on_else(box)

    def on_cut(self, node: Cut) -> None:
        box = self.current
        if box is None or node.level is not CLAUSE_LEVEL:
            return
        if type(box.clause) is Rule and node in reachable(box.clause.start):
            _attempt(box).cut = True
            self.set("steps", (Explanation("cut", "!", "commits to these choices"), self.steps))

    def on_fail(self, box: Box) -> Frame:
        if box.notes.succeeded or box.kind is NEGATION or box.kind is CONDITION:
            return
        if box.parent is None:
            self._conclude(box)
        elif _attempt(box.parent).wants(box.site):
            self._keep(box, [[self._failed(box)]] if box.kind in GOALS else _attempt(box).stops())

    def denial(self, box: Box) -> Explanation:
        denial = super().denial(box)
        if box.kind is CONDITION:  # it chose the branch, so the reason matters
            reason = next(iter(_attempt(box).stops()), [])
            denial.children = reason if len(reason) > 1 or (reason and reason[0].children) else []
        return denial

    def _keep(self, box: Box, tries: list[Try]) -> None:
        assert box.parent is not None
        self.m.poll()  # a long way back makes no call
        progress = self._progress(box.notes.before)
        kept = _attempt(box.parent).tries.setdefault(box.site, [])
        kept += [progress + each for each in tries]

    def _progress(self, steps: Steps) -> Try:
        """The last few goals that succeeded, without their proofs."""
        shown: Try = []
        pending = [latest_first(steps)]
        while pending and len(shown) <= MAX_PROGRESS:
            step = next(pending[-1], None)
            if step is None:
                pending.pop()
            elif not isinstance(step, Step):
                shown.append(step)
            elif step.box.kind in GOALS:
                shown.append(Explanation("proved", self.text(step.box.goal), "succeeds"))
            else:
                pending.append(latest_first(step.steps))
        shown[MAX_PROGRESS:] = [Explanation("omitted", "...") for _ in shown[MAX_PROGRESS:]]
        return shown[::-1]

    # Putting it into words

    def _conclude(self, root: Box) -> None:
        attempt, text = _attempt(root), self.text(root.goal)
        tries = attempt.stops()
        if len(tries) == 1 and len(tries[0]) == 1 and tries[0][0].goal == text:
            self.failure = tries[0][0]
        else:
            steps = tries[0] if len(tries) == 1 else _tries(attempt, text, "first try", None)
            self.failure = Explanation("failure", text, "fails", None, steps)
        self.justifier.complete(self.failure)
        self._open_tables(self.failure)
        missing = (step for step in self.failure.walk() if type(step) is _MissingFact)
        for step in list(islice(dict.fromkeys(missing), MAX_SEARCHES)):
            step.children = [
                Explanation("near", self._clause_text(step.procedure, fact), note, fact.origin)
                for fact, note in near_facts(self.m, step.procedure, step.args)
            ]

    def _open_tables(self, failure: Explanation) -> None:
        """Explain the tabled calls that have no answer, each once, and the nearest first."""
        opened: set[Key] = set()
        allowance = iter(range(MAX_RERUN))
        pending = deque(_empty_tables(failure))
        while pending and len(opened) < MAX_TABLES:
            step = pending.popleft()
            if step.call.key in opened:
                step.note = "fails, as explained elsewhere"
                continue
            opened.add(step.call.key)
            if reason := _TableRecorder(self.world, allowance).reason(step.call):
                self.justifier.complete(reason)
                step.take(reason)
                pending += _empty_tables(reason)

    def _failed(self, box: Box) -> Explanation:
        text, procedure = self.text(box.goal), box.definition
        if box.notes.call:
            return _EmptyTable("failure", text, "fails: its table is empty", box.notes.call, ())
        if box.kind is not CLAUSES or type(procedure) is not Procedure:
            inside = next(iter(_attempt(box).stops()), None) or box.notes.kept()
            return Explanation("failure", text, "fails", None, inside)
        if not len(procedure.store) and not box.notes.attempts:
            return Explanation("failure", text, "fails: the predicate has no clauses")
        if procedure.store.rules or (box.clause and matches(box.clause, box.args)):
            return Explanation("failure", text, "fails", None, self._clauses(box, procedure))
        return _MissingFact(text, procedure, box.goal)

    def _clauses(self, box: Box, procedure: Procedure) -> Iterator[Explanation]:
        attempts, clauses = box.notes.attempts, box.notes.clauses
        if clauses is None:
            untried = (c for c in islice(box.candidates, MAX_CLAUSES) if matches(c, box.args))
            clauses = [*islice(attempts, MAX_CLAUSES), *islice(untried, MAX_TRIES)]
        was_cut = False
        for clause in clauses:
            text = self._clause_text(procedure, clause)
            if clause in attempts:
                note = f"{clause_note(box, clause)} whose head matches"
                yield from _tries(attempts[clause], text, note, clause)
                was_cut = was_cut or attempts[clause].cut
            else:
                yield self._untried(box, clause, text, was_cut)
        if box.notes.clauses is None and len(procedure.store) > len(clauses):
            yield omitted(len(procedure.store) - len(clauses), "other clause")

    def _untried(self, box: Box, clause: Clause, text: str, was_cut: bool) -> Explanation:
        """A clause that called no goal."""
        what = clause_note(box, clause)
        if not matches(clause, box.args):
            return Explanation("mismatch", text, f"{what} whose head does not match", clause.origin)
        if was_cut:
            return Explanation("excluded", text, f"{what} excluded by the cut above", clause.origin)
        goal = failed_unification(clause, box.args)
        if goal is None:
            return Explanation("mismatch", text, f"{what} refused by a constraint", clause.origin)
        stop = Explanation("failure", self.text(goal), "fails")
        return Explanation("clause", text, f"{what} whose head matches", clause.origin, [stop])

    def _clause_text(self, procedure: Procedure, clause: Clause) -> str:
        if clause not in self._texts:
            name = procedure.functor
            head = [name, *clause.args] if clause.args else name.name
            whole = [NECK, head, clause.body] if type(clause) is Rule else head
            self._texts[clause] = clipped(self.text(whole), MAX_CLAUSE_TEXT)
        return self._texts[clause]


class _TableRecorder(FailureRecorder):
    """Runs the clauses of one tabled call that has no answer."""

    def __init__(self, world: World, allowance: Iterator[int]) -> None:
        super().__init__(world)
        self.allowance = allowance

    def reason(self, call: TabledCall) -> Explanation | None:
        try:
            with closing(self.run_clauses(call.link, copy_term(call.goal))) as successes:
                next(successes, None)
        except Uncatchable:
            raise
        except (Thrown, TooMuchWork):
            return None
        return self.failure

    def conclude(self, root: Box) -> None:
        """The program has changed since the call failed."""

    def _conclude(self, root: Box) -> None:
        self.failure = self._failed(root)


class _EmptyTable(TabledStep):
    __slots__ = ()


def _empty_tables(root: Explanation) -> list[_EmptyTable]:
    return list(dict.fromkeys(step for step in root.walk() if type(step) is _EmptyTable))


class _MissingFact(Explanation):
    """Near facts are only looked for at the end, as most failures are forgotten by then."""

    __slots__ = ("args", "procedure")

    def __init__(self, text: str, procedure: Procedure, goal: Term) -> None:
        super().__init__("failure", text, "fails: there is no such fact")
        self.procedure = procedure
        self.args = tuple(copy_term(abbreviated(goal))[1:])


def _attempt(box: Box) -> Attempt:
    attempts: dict[Clause | None, Attempt] = box.notes.attempts
    return attempts.get(box.clause) or attempts.setdefault(box.clause, Attempt())


def _tries(attempt: Attempt, text: str, note: str, clause: Clause | None) -> list[Explanation]:
    origin = clause.origin if clause else None
    first, *others = attempt.stops() or [[]]
    tries = [Explanation("clause", text, note, origin, first)]
    tries += [Explanation("retry", "another try", "", origin, steps) for steps in others]
    untold = attempt.untold()
    return [*tries, omitted(untold, "more try", "more tries")] if untold else tries
