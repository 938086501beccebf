"""Comparison with SWI-Prolog."""

from pylog.swi.comparison import Comparison, compare, compare_goals
from pylog.swi.outcome import Outcome
from pylog.swi.worker import SwiUnavailable

__all__ = ["Comparison", "Outcome", "SwiUnavailable", "compare", "compare_goals"]
