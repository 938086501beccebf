"""Planning, from PDDL, HDDL or Prolog. See docs/planning.md.

A reader (`pddl`, `prolog_tasks`) makes a `model.Task`. `reachability`, `instantiation` and
`grounding` turn it into the bit sets of `strips`, which the classical planners search. `htn` and
`validation` work on the task itself, through `semantics`.
"""

from pylog.planning.api import from_prolog, parse_pddl, plan, planning_graph, read_pddl, validate
from pylog.planning.errors import PlanningError
from pylog.planning.model import Task
from pylog.planning.results import Result, Verdict
from pylog.planning.solving import PLANNERS

__all__ = [
    "PLANNERS", "PlanningError", "Result", "Task", "Verdict", "from_prolog", "parse_pddl", "plan",
    "planning_graph", "read_pddl", "validate",
]  # fmt: skip
