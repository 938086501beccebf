"""The Python half of `library(planning)`."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps

from pylog.api.conversion import to_prolog
from pylog.builtins.options import choice, option_values
from pylog.engine.checks import must_be_bool
from pylog.engine.declarations import HOST, STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.planning.errors import PlanningError
from pylog.planning.model import Task
from pylog.planning.pddl import Source, read_text, task_of
from pylog.planning.prolog_tasks import PrologReader
from pylog.planning.results import Result
from pylog.planning.solving import PLANNERS, Solver, chosen_planner
from pylog.terms import Term, atom, compound, make_list
from pylog.terms.errors import existence_error, permission_error


def _throwing(function: Callable[..., Term]) -> Callable[..., Term]:
    @wraps(function)
    def call(*arguments: Term) -> Term:
        try:
            return function(*arguments)
        except PlanningError as error:
            raise error.thrown() from None

    return call


def _solve(m: Machine, task: Task, options: dict[str, Term]) -> Result:
    planner = choice(options["planner"], "planner", PLANNERS) if "planner" in options else None
    optimal = must_be_bool(options.get("optimal", "false"))
    return Solver(m, task).solve(chosen_planner(task, planner, optimal))


def _plan(m: Machine, result: Result, options: dict[str, Term]) -> Term:
    """The list of actions, once the options that are outputs have been filled in."""
    if not result:
        return None
    remaining = iter(result.actions)
    groups = result.levels or [[step] for step in result.steps]
    outputs = {"cost": result.cost, "levels": [[next(remaining) for _ in each] for each in groups]}
    if all(
        m.unify(options[name], to_prolog(outputs[name], {})) for name in outputs.keys() & options
    ):
        return make_list([to_prolog(action, {}) for action in result.actions])
    return None


@builtin("plan(:term, +term, -term, +term)", STATE, module="planning")
@_throwing
def plan(m: Machine, initial: Term, goal: Term, options: Term) -> Term:
    """A list of actions that leads from a state to a goal. Options: `planner(Name)`,
    `optimal(true)`, `tasks(Tasks)`, and the outputs `cost(Cost)` and `levels(Lists)`."""
    module, initial = strip_module(initial)
    values = option_values(options)
    task = PrologReader(m, module).read(initial, goal, values.get("tasks"))
    return _plan(m, _solve(m, task, values), values)


@builtin("why_no_plan(:term, +term, -term)", STATE, module="planning")
@_throwing
def why_no_plan(m: Machine, initial: Term, goal: Term) -> Term:
    """An atom that says why there is no plan. Fails if there is one."""
    module, initial = strip_module(initial)
    reason = _solve(m, PrologReader(m, module).read(initial, goal, None), {}).reason
    return reason and atom(reason)


@builtin("validate_plan(:term, +term, +list, -term)", STATE, module="planning")
@_throwing
def validate_plan(m: Machine, initial: Term, goal: Term, actions: list[Term]) -> Term:
    """The verdict on a plan: `valid(Cost)`, or `invalid(Step, Why)` with a number or `goal`."""
    module, initial = strip_module(initial)
    reader = PrologReader(m, module)
    task = reader.read(initial, goal, None)
    verdict = Solver(m, task).validate([reader.notation.ground_atom(each) for each in actions])
    if verdict:
        return compound("valid", verdict.cost)
    return compound("invalid", verdict.step or "goal", verdict.reason)


@builtin("pddl_plan(+path, +path, -term, +term)", HOST, module="planning")
@_throwing
def pddl_plan(m: Machine, domain: str, problem: str, options: Term) -> Term:
    """A plan for a domain file and a problem file, in PDDL or HDDL. Options are `plan/4`'s."""
    values = option_values(options)
    try:
        task = task_of(*[Source(read_text(file), file, m.poll) for file in (domain, problem)])
    except FileNotFoundError as error:
        raise existence_error("source_sink", error.filename) from None
    except OSError as error:
        raise permission_error("open", "source_sink", error.filename) from None
    return _plan(m, _solve(m, task, values), values)
