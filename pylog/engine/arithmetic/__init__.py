"""Arithmetic on unbounded integers, floats and rationals.

A rational whose denominator is 1 is always an `int`. Importing a module here fills the table.
"""

from pylog.engine.arithmetic import basic, floats, impure, integers, power, rounding  # noqa: F401
from pylog.engine.arithmetic.comparisons import COMPARISONS
from pylog.engine.arithmetic.evaluation import evaluate
from pylog.engine.arithmetic.table import EVALUABLES, Evaluable

__all__ = ["COMPARISONS", "EVALUABLES", "Evaluable", "evaluate"]
