"""Planning, from PDDL, HDDL or Prolog. See docs/planning.md.

A reader (`pddl`, `prolog_tasks`) makes a `model.Task`. `reachability`, `instantiation` and
`grounding` turn it into the bit sets of `strips`, which the classical planners search. `htn` and
`validation` work on the task itself, through `semantics`.
"""

from pylog.planning.api import draw, from_prolog, plan, planning_graph, validate
from pylog.planning.errors import PlanningError
from pylog.planning.model import Task
from pylog.planning.pddl import parse_pddl, read_pddl
from pylog.planning.solving import PLANNERS, Result

__all__ = [
    "PLANNERS", "PlanningError", "Result", "Task", "draw", "from_prolog", "parse_pddl", "plan",
    "planning_graph", "read_pddl", "validate",
]  # fmt: skip
