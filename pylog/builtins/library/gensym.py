"""`library(gensym)`: numbered atoms."""

from __future__ import annotations

from pylog.engine.declarations import STATE, builtin
from pylog.engine.world import Part, World
from pylog.terms import atom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


class Counters(Part):
    """The last number given to each prefix."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.last: dict[str, int] = {}

    def fork(self, world: World) -> Counters:
        copy = Counters(world)
        copy.last = self.last.copy()
        return copy


@builtin("gensym(+atomic_text, -term)", STATE, module="gensym")
def gensym(m: Machine, prefix: str) -> str:
    """The prefix followed by the next number for that prefix, starting at 1."""
    last = m.world.part(Counters).last
    number = last[prefix] = last.get(prefix, 0) + 1
    return atom(f"{prefix}{number}")


@builtin("reset_gensym(+atomic_text)", STATE, module="gensym")
def reset_gensym(m: Machine, prefix: str) -> bool:
    """Start the numbers of one prefix at 1 again."""
    m.world.part(Counters).last.pop(prefix, None)
    return True


@builtin("reset_gensym", STATE, module="gensym")
def reset_every_gensym(m: Machine) -> bool:
    """Start the numbers of every prefix at 1 again."""
    m.world.part(Counters).last.clear()
    return True
