"""The entry points. Each runs as one query of an engine, so that its limits apply."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any

from pylog.api import Engine, Limits
from pylog.api import Term as Value
from pylog.api.conversion import to_prolog, to_text
from pylog.api.inputs import FilePath, checked_engine, expect, term_from
from pylog.api.jobs import run_job
from pylog.engine.machine import Machine
from pylog.engine.single_sided import conjuncts
from pylog.planning.errors import PlanningError
from pylog.planning.model import Task
from pylog.planning.pddl import Source, read_text, task_of
from pylog.planning.results import Result, Verdict
from pylog.planning.solving import Progress, Solver, chosen_planner
from pylog.terms import CONS, NIL, Term, is_compound, make_list

Terms = str | Value | Iterable[str | Value]


def read_pddl(domain: FilePath, problem: FilePath, *, limits: Limits | None = None) -> Task:
    """The task in two PDDL or HDDL files."""
    files = os.fspath(domain), os.fspath(problem)
    return parse_pddl(read_text(domain), read_text(problem), files=files, limits=limits)


def parse_pddl(
    domain: str,
    problem: str,
    *,
    files: tuple[str, str] = ("domain", "problem"),
    limits: Limits | None = None,
) -> Task:
    """The task in two texts. Messages call them by the names in `files`."""
    expect(domain, str, "the text of a domain")
    expect(problem, str, "the text of a problem")
    return run_job(
        Engine(),
        lambda m: task_of(Source(domain, files[0], m.poll), Source(problem, files[1], m.poll)),
        limits,
    )


def from_prolog(
    engine: Engine,
    initial: Terms | None = None,
    goal: Terms | None = None,
    tasks: Terms | None = None,
    *,
    module: str = "user",
    limits: Limits | None = None,
) -> Task:
    """The task whose actions and methods an engine defines.

    What is not given comes from its `initial_state/1`, `goal_state/1` and `tasks/1`. Each is a
    list of `Term`s, or of Prolog texts, or one text.
    """
    from pylog.planning.prolog_tasks import PrologReader

    def read(m: Machine) -> Task:
        reader = PrologReader(m, to_prolog(module, {}))

        def part(given: Terms | None, name: str, ask: bool = True) -> Term | None:
            if given is not None:
                return _list_of(m, given)
            return reader.stated(name) if ask else None

        start = part(initial, "initial_state")
        asked = goal is None and tasks is None
        end, network = part(goal, "goal_state", asked), part(tasks, "tasks", asked)
        if start is None or (end is None and network is None):
            raise PlanningError("define initial_state/1, and goal_state/1 or tasks/1")
        return reader.read(start, NIL if end is None else end, network)

    task = run_job(checked_engine(engine), read, limits)
    task.engine = engine
    return task


def _list_of(m: Machine, given: Terms) -> Term:
    """Texts share their variables by name, as `Term`s do."""
    if isinstance(given, str):
        term = term_from(m.world, given)
        return term if term is NIL or is_compound(term, CONS) else make_list(conjuncts(term))
    values = [given] if isinstance(given, Value) else list(given)
    if not any(isinstance(each, str) for each in values):
        return to_prolog(values, {})
    texts = [each if isinstance(each, str) else to_text(each) for each in values]
    return term_from(m.world, f"[{', '.join(texts)}]")


def _check(task: Task) -> None:
    expect(task, Task, "a task from read_pddl or from_prolog")


def plan(
    task: Task,
    planner: str | None = None,
    *,
    optimal: bool = False,
    limits: Limits | None = None,
    progress: Progress | None = None,
) -> Result:
    """A plan, or the reason that there is none. Passing a limit raises `LimitExceeded`."""
    _check(task)
    name = chosen_planner(task, planner, optimal)
    return task.run(lambda m: Solver(m, task, progress).solve(name), limits)


def validate(
    task: Task,
    steps: Result | str | Iterable[Any],
    *,
    file: str = "plan",
    limits: Limits | None = None,
) -> Verdict:
    """Check a plan: a result, a text, or a list of `Term`s or of steps such as `"(stack a b)"`."""
    _check(task)
    if isinstance(steps, Result):
        steps = steps.steps
    text = steps if isinstance(steps, str) else "\n".join(map(task.notation.step, steps))
    return task.run(lambda m: Solver(m, task).validate(task.notation.steps(text, file)), limits)


def planning_graph(task: Task, levels: int | None = None, *, limits: Limits | None = None) -> Any:
    """A `networkx.DiGraph` of so many levels; by default, until it allows the goal or levels off.

    A node is `(kind, level, label)`, where the kind is "fact", "action" or "no-op". The `kind` of
    an edge is "needs", "adds", "deletes" or "mutex", which goes both ways.
    """
    from pylog.planning.pictures import graph_of

    _check(task)
    if levels is not None and not (isinstance(levels, int) and levels >= 0):
        raise PlanningError(f"levels is a whole number from 0, not {levels!r}")
    return task.run(lambda m: graph_of(task, levels, m), limits)
