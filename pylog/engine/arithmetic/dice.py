"""An engine's random generator. Imported on first use, since `random` is slow to load."""

from __future__ import annotations

from random import Random

from pylog.engine.world import Part, World


class Dice(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.generator = Random()
