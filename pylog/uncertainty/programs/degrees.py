"""A ground program read as fuzzy logic: its numbers are degrees of truth."""

from __future__ import annotations

from collections.abc import Callable

from pylog.uncertainty.programs.fixpoints import least_model
from pylog.uncertainty.programs.ground import GroundProgram


class _Degrees:
    def __init__(self, program: GroundProgram) -> None:
        self._choices = program.choices

    def outcome(self, choice: int, index: int) -> float:
        return self._choices[choice][index]

    def all(self, values: list[float]) -> float:
        return min(values, default=1.0)

    def any(self, values: list[float]) -> float:
        return max(values, default=0.0)

    def negation(self, value: float) -> float:
        return 1 - value

    def hedged(self, value: float, power: float) -> float:
        return float(value**power)


def degrees(program: GroundProgram, queries: list[int], poll: Callable[[], None]) -> list[float]:
    values = least_model(program, queries, _Degrees(program), poll)
    return [values[atom] for atom in queries]
