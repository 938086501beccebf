"""Running the chosen planner on a task, inside a query whose limits bind it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain, islice
from typing import TYPE_CHECKING

from pylog.engine import datalog
from pylog.engine.machine import Machine
from pylog.planning import diagnosis
from pylog.planning.errors import PlanningError
from pylog.planning.grounding import encode
from pylog.planning.instantiation import instantiate
from pylog.planning.model import Atom, Task, step_text
from pylog.planning.pairs import Pairs
from pylog.planning.reachability import Unbounded
from pylog.planning.results import Result, Verdict
from pylog.planning.strips import Operator, Strips

if TYPE_CHECKING:
    from pylog.planning.htn import Decomposition
    from pylog.planning.semantics import Semantics

PLANNERS = ("greedy", "astar", "forward", "regression", "graphplan", "htn")
OPTIMAL = ("astar", "regression")  # these find a cheapest plan
BACKWARD = ("regression", "graphplan")
MOST_DOUBTS = 3  # in the reason that there is no plan
REPORT_EVERY = 256  # units of work

Progress = Callable[[str, int], None]  # is given the stage, and the work done in it


def chosen_planner(task: Task, planner: str | None, optimal: bool) -> str:
    if planner is None:
        planner = "htn" if task.network else "astar" if optimal else "greedy"
    if planner not in PLANNERS:
        raise PlanningError(f"unknown planner {planner}: choose one of {', '.join(PLANNERS)}")
    if optimal and planner not in OPTIMAL:
        raise PlanningError(f"the planner {planner} does not promise a cheapest plan")
    if task.network and planner != "htn":
        raise PlanningError(f"the planner {planner} cannot follow a task network; htn can")
    if planner == "htn" and not task.network:
        raise PlanningError("the planner htn needs tasks to carry out, and the problem has none")
    return planner


class Solver:
    def __init__(self, m: Machine, task: Task, progress: Progress | None = None) -> None:
        self.m, self.task, self.progress = m, task, progress
        self.stage, self.work = "grounding", 0
        self.doubts: Iterable[str] = task.doubts

    def tick(self) -> None:
        self.work += 1
        self.m.poll()
        if self.progress and not self.work % REPORT_EVERY:
            self.progress(self.stage, self.work)

    def solve(self, planner: str) -> Result:
        if planner == "htn":
            return self._hierarchical()
        try:
            instances = instantiate(self.task, self.m, planner in BACKWARD, self.tick)
        except Unbounded:
            if planner in BACKWARD:
                raise
            return self._lifted(planner)
        self.doubts = chain(self.doubts, diagnosis.doubts(instances))
        if not instances.goal:
            return self._none(diagnosis.unreachable_goals(instances))
        # A fact that the goal does not need can still keep two actions out of one level.
        strips = encode(instances, planner in BACKWARD, prune=planner != "graphplan")
        self.stage, self.work = "searching", 0
        if planner != "greedy" and (reason := self._impossible(strips)):
            return self._none(reason)
        if planner == "graphplan":
            return self._parallel(strips)
        if (operators := _search(planner)(strips, self.tick)) is not None:
            return self._found(operators)
        return self._none(self._impossible(strips) or self._exhausted(strips, strips.goals[0]))

    def _found(self, operators: list[Operator], levels: list[list[str]] | None = None) -> Result:
        names, cost = tuple(o.name for o in operators), sum(o.cost for o in operators)
        return Result(self.task, names, cost, levels=levels)

    def _none(self, reason: str) -> Result:
        return Result(self.task, reason="; ".join([reason, *islice(self.doubts, MOST_DOUBTS)]))

    def _impossible(self, strips: Strips) -> str | None:
        return diagnosis.impossible_goals(Pairs(strips, self.m.poll))

    def _exhausted(self, strips: Strips, goals: int) -> str:
        if len(strips.goals) > 1 or goals & strips.derived:
            return (
                f"no reachable state satisfies {self.task.notation.condition(self.task.goal, {})}"
            )
        return diagnosis.exhausted(strips, goals)

    def _parallel(self, strips: Strips) -> Result:
        from pylog.planning.graphplan import GraphPlan

        planner = GraphPlan(strips, self.tick)
        if (levels := planner.solve()) is None:
            return self._none(self._exhausted(strips, planner.conflict or strips.goals[0]))
        steps = [[step_text(operator.name) for operator in level] for level in levels]
        return self._found([operator for level in levels for operator in level], steps)

    def _semantics(self) -> Semantics:
        from pylog.planning.semantics import Semantics

        return Semantics(self.task, datalog.Meter(self.m), self.m.poll)

    def _lifted(self, planner: str) -> Result:
        from pylog.planning.lifted import search

        self.stage = "searching"
        if (path := search(self._semantics(), planner, self.tick)) is None:
            return self._none("no reachable state satisfies the goal")
        names = tuple(name for name, _ in path.steps)
        return Result(self.task, names, sum(cost for _, cost in path.steps))

    def _hierarchical(self) -> Result:
        from pylog.planning.validation import check

        self.stage = "decomposing"
        world = self._semantics()
        if (tree := self._decomposition(world)) is None:
            return self._none("no decomposition of the tasks can be carried out and reach the goal")
        steps = tuple(tree.steps())
        return Result(self.task, steps, check(world, steps).cost, decomposition=tree)

    def validate(self, steps: list[Atom]) -> Verdict:
        from pylog.planning.validation import check

        world = self._semantics()
        verdict = check(world, steps)
        if verdict and self.task.network and not self._decomposition(world, steps):
            return Verdict(False, reason="no decomposition of the tasks gives these steps")
        return verdict

    def _decomposition(
        self, world: Semantics, script: list[Atom] | None = None
    ) -> Decomposition | None:
        from pylog.planning.htn import Decomposer

        tree = Decomposer(world, self.tick, script).solve()
        if tree is None and self.task.is_partly_ordered():  # so that there may yet be one
            raise PlanningError(
                "no decomposition fits in which each task ends before the next begins, "
                "and interleaving unordered tasks is not supported"
            )
        return tree


def _search(planner: str) -> Callable[[Strips, Callable[[], None]], list[Operator] | None]:
    """Only the chosen planner is imported, since start-up is most of a small task's time."""
    if planner == "greedy":
        from pylog.planning.greedy import greedy

        return greedy
    from pylog.planning.forward import cheapest, shortest
    from pylog.planning.regression import regression

    return {"astar": cheapest, "forward": shortest, "regression": regression}[planner]
