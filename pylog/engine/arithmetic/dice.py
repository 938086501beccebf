"""An engine's random generator. Imported on first use, since `random` is slow to load."""

from __future__ import annotations

from functools import cached_property
from random import Random

from pylog.engine.world import Part


class Dice(Part):
    @cached_property
    def generator(self) -> Random:
        return Random()
