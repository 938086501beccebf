"""Functions that read a die or a clock."""

from __future__ import annotations

import time

from pylog.engine.arithmetic.floats import not_integers
from pylog.engine.arithmetic.table import Number, evaluable, require_at_least
from pylog.engine.world import Part, World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from random import Random

    from pylog.engine.machine import Machine


class Dice(Part):
    def __init__(self, world: World) -> None:
        from random import Random  # slow to load

        super().__init__(world)
        self.generator = Random()


def generator(m: Machine) -> Random:
    """The engine's own source of random numbers."""
    return m.world.part(Dice).generator


def draw(m: Machine, limit: int) -> int:
    """What `randrange(limit)` would give, at a third of its cost."""
    random_bits, size = m.world.part(Dice).generator.getrandbits, limit.bit_length()
    while (drawn := random_bits(size)) >= limit:
        pass
    return drawn


@evaluable("random", 1, pure=False)
def random_below(m: Machine, limit: Number) -> int:
    if type(limit) is not int:
        if limit % 1 != 0:
            raise not_integers(m, "random", limit)
        limit = int(limit)
    require_at_least(1, limit, "random", 1)
    return draw(m, limit)


@evaluable("random_float", 0, pure=False)
def random_float(m: Machine) -> float:
    return generator(m).random() or random_float(m)  # the interval is open at both ends


@evaluable("cputime", 0, pure=False)
def cpu_time(m: Machine) -> float:
    return time.process_time()
