"""Search algorithms over any successor function. See docs/planning.md.

States are hashable. `successors(state)` gives `(step, next_state, cost)` for each move, and no
cost is negative. Each search returns a `Path`, or None. Ties go to the earlier successor, so
results repeat. To stop a search early, raise from one of its functions.
"""

from pylog.search.informed import a_star, best_first
from pylog.search.lazy import lazy_best_first
from pylog.search.local import hill_climbing, simulated_annealing
from pylog.search.paths import Path
from pylog.search.uninformed import breadth_first, depth_first, iterative_deepening

__all__ = [
    "Path", "a_star", "best_first", "breadth_first", "depth_first", "hill_climbing",
    "iterative_deepening", "lazy_best_first", "simulated_annealing",
]  # fmt: skip
