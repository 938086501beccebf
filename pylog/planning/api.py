"""The entry points. Each runs as one query of an engine, so that its limits apply."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from pylog.api import Engine, Limits
from pylog.api.conversion import to_prolog
from pylog.api.jobs import run_job
from pylog.engine.machine import Machine
from pylog.planning.errors import PlanningError
from pylog.planning.grounding import encode
from pylog.planning.model import Task
from pylog.planning.solving import Progress, Result, Solver, chosen_planner
from pylog.terms import NIL, Term

if TYPE_CHECKING:
    from pylog.planning.validation import Verdict

Value = TypeVar("Value")


def from_prolog(
    engine: Engine,
    initial: list[Any] | None = None,
    goal: list[Any] | None = None,
    tasks: list[Any] | None = None,
    *,
    module: str = "user",
) -> Task:
    """The task whose actions and methods an engine defines.

    What is not given comes from its `initial_state/1`, `goal_state/1` and `tasks/1`.
    """
    from pylog.planning.prolog_tasks import PrologReader

    def read(m: Machine) -> Task:
        reader = PrologReader(m, to_prolog(module, {}))

        def part(given: list[Any] | None, name: str, ask: bool = True) -> Term | None:
            if given is not None:
                return to_prolog(given, {})
            return next((each[0] for each in reader.answers(name, 1)), None) if ask else None

        start = part(initial, "initial_state")
        asked = goal is None and tasks is None
        end, network = part(goal, "goal_state", asked), part(tasks, "tasks", asked)
        if start is None or (end is None and network is None):
            raise PlanningError("define initial_state/1, and goal_state/1 or tasks/1")
        return reader.read(start, NIL if end is None else end, network)

    task = _run(engine, None, read)
    task.engine = engine
    return task


def plan(
    task: Task,
    planner: str | None = None,
    *,
    optimal: bool = False,
    limits: Limits | None = None,
    progress: Progress | None = None,
) -> Result:
    """A plan, or the reason that there is none. Passing a limit raises `LimitExceeded`."""
    name = chosen_planner(task, planner, optimal)
    return _run(task.engine, limits, lambda m: Solver(m, task, progress).solve(name))


def validate(
    task: Task, steps: str | Iterable[str], *, file: str = "plan", limits: Limits | None = None
) -> Verdict:
    """Check a plan, given as text or as a list of steps such as `"(stack a b)"`."""
    text = steps if isinstance(steps, str) else "\n".join(steps)
    return _run(
        task.engine, limits, lambda m: Solver(m, task).validate(task.notation.steps(text, file))
    )


def planning_graph(task: Task, levels: int | None = None, *, limits: Limits | None = None) -> Any:
    """A `networkx.DiGraph` of so many levels; by default, until it allows the goal or levels off.

    A node is `(kind, level, label)`, where the kind is "fact", "action" or "no-op". The `kind` of
    an edge is "needs", "adds", "deletes" or "mutex", which goes both ways.
    """
    from pylog.planning.graphplan import PlanningGraph
    from pylog.planning.pictures import to_networkx

    def build(m: Machine) -> Any:
        strips = encode(Solver(m, task).instances(backward=True), backward=True, prune=False)
        graph = PlanningGraph(strips, m.poll)
        for _ in range(levels or 0):
            graph.expand()
        while levels is None and graph.levelled_at is None:
            if any(map(graph.levels[-1].allows, strips.goals)):
                break
            graph.expand()
        return to_networkx(graph)

    return _run(task.engine, limits, build)


def draw(
    task: Task, result: Result, path: str | os.PathLike[str], *, limits: Limits | None = None
) -> None:
    """Write the result's decomposition, or else the planning graph, as `.svg` or `.dot`."""
    from pylog.drawing import save
    from pylog.planning.pictures import save_graph

    if result.decomposition:
        save(result.decomposition.picture(task.notation), path)
    else:
        levels = None if result.levels is None else len(result.levels)
        save_graph(planning_graph(task, levels, limits=limits), path)


def _run(engine: Engine | None, limits: Limits | None, job: Callable[[Machine], Value]) -> Value:
    return run_job(engine or Engine(), job, limits)
