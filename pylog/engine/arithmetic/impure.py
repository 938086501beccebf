"""Functions that read a die or a clock."""

from __future__ import annotations

import time

from pylog.engine.arithmetic.floats import not_integers
from pylog.engine.arithmetic.table import Number, evaluable, require_at_least

TYPE_CHECKING = False
if TYPE_CHECKING:
    from random import Random

    from pylog.engine.machine import Machine


def generator(m: Machine) -> Random:
    """The engine's own source of random numbers."""
    from pylog.engine.arithmetic.dice import Dice

    return m.world.part(Dice).generator


@evaluable("random", 1, pure=False)
def random_below(m: Machine, limit: Number) -> int:
    if type(limit) is not int:
        if limit % 1 != 0:
            raise not_integers(m, "random", limit)
        limit = int(limit)
    require_at_least(1, limit, "random", 1)
    return generator(m).randrange(limit)


@evaluable("random_float", 0, pure=False)
def random_float(m: Machine) -> float:
    return generator(m).random() or random_float(m)  # the interval is open at both ends


@evaluable("cputime", 0, pure=False)
def cpu_time(m: Machine) -> float:
    return time.process_time()
