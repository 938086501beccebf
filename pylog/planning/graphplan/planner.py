"""Growing the graph and searching it backward, until there is a plan or a proof of none.

Each memo of a level follows from the memos and exclusions of the level below. So once the graph
has levelled off, if all the memos of some level also hold at the next, they hold for ever, and so
does the goal's. This is Blum and Furst's termination test, in the form that stays sound when
memos are subsets.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.planning.graphplan.extraction import Extraction
from pylog.planning.graphplan.graph import PlanningGraph
from pylog.planning.graphplan.memos import Memos
from pylog.planning.strips import Operator, Strips


class GraphPlan:
    def __init__(self, task: Strips, tick: Callable[[], None]) -> None:
        self.task = task
        self.graph = PlanningGraph(task, tick)
        self.memos = Memos()
        self.chosen: list[list[int]] = []  # the plan's nodes, by level
        self.conflict = 0  # the goals that defeated the latest attempt

    def solve(self) -> list[list[Operator]] | None:
        graph = self.graph
        while True:
            top = len(graph.levels) - 1
            goals = [goal for goal in self.task.goals if graph.levels[top].allows(goal)]
            if any(self._extract(goal, top) for goal in goals):
                return [self._operators(nodes) for nodes in self.chosen]
            if graph.levelled_at is not None and (not goals or self._is_stuck(graph.levelled_at)):
                return None
            graph.expand()

    def _operators(self, nodes: list[int]) -> list[Operator]:
        operators = dict.fromkeys(owner for node in nodes if (owner := self.graph.owners[node]))
        return sorted(operators, key=lambda operator: operator.name)

    def _extract(self, goals: int, top: int, floor: int = 0) -> bool:
        """Whether the goals regress from the top level to facts that the floor does not forbid."""
        if top == floor or not goals:
            return True
        levels = [Extraction(self.graph, self.memos, goals, top)]
        searches = [levels[0].search()]
        conflict = None
        while searches:
            try:
                wanted = searches[-1].send(conflict)  # type: ignore[arg-type]
            except StopIteration as failure:
                conflict = failure.value
                del levels[-1], searches[-1]
                continue
            if (level := top - len(levels)) == floor:
                self.chosen = [[choice.node for choice in each.choices] for each in levels[::-1]]
                return True
            levels.append(Extraction(self.graph, self.memos, wanted, level))
            searches.append(levels[-1].search())
            conflict = None
        assert conflict
        self.memos.add(conflict, top)
        if not floor:
            self.conflict = conflict
        return False

    def _is_stuck(self, levelled_at: int) -> bool:
        """Lift each memo that holds a level higher, and see whether some level is left bare."""
        for level in range(max(levelled_at, 1), len(self.graph.levels) - 1):
            kept = False
            for memo in self.memos.at(level):
                if self._extract(memo, level + 1, floor=level):
                    kept = True
                else:
                    self.memos.add(memo, level + 1)
            if not kept:
                return True
        return False
