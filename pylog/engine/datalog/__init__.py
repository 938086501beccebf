"""Function-free programs, evaluated a set at a time. See docs/tabling.md.

The joins know nothing of Prolog: `relations`, `rules`, `planner`, `joins` and `fixpoint`.
Tabled predicates reach them through `translation`, `analysis`, `magic` and `evaluator`.

The toolkits use the joins directly, on any hashable values: `join` for one conjunction of
literals, and `Program` for rules. Their sources are a `Relation`, or a procedure's `Facts`.
"""

from pylog.engine.datalog.evaluator import Evaluator, evaluator_for
from pylog.engine.datalog.facts import Facts
from pylog.engine.datalog.fixpoint import Program, join
from pylog.engine.datalog.meter import Meter
from pylog.engine.datalog.relations import Relation
from pylog.engine.datalog.rules import ANY, Atom, Equal, Rule, Test, Variable

__all__ = [
    "ANY", "Atom", "Equal", "Evaluator", "Facts", "Meter", "Program", "Relation", "Rule", "Test",
    "Variable", "evaluator_for", "join",
]  # fmt: skip
