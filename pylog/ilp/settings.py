"""What may be tried in a search."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any

from pylog.ilp.errors import LearningError

LEARNERS = ("auto", "foil", "progol", "id3", "candidates")
EVALFNS = ("compression", "coverage", "accuracy", "laplace", "mestimate")
ALEPH_NAMES = {"i": "depth"}
_MAY_BE_ZERO = ("noise", "minacc")


@dataclass(frozen=True)
class Settings:
    """Where Aleph has the same setting, it has Aleph's name; but Aleph calls `depth` `i`."""

    learner: str = "auto"
    clauselength: int = 7  # literals in a clause, with its head
    depth: int = 4  # literals that lead from the head to a variable
    nodes: int = 5000  # parts of clauses tried for one seed
    beam: int = 20  # clauses of each length that are refined
    seeds: int = 8  # examples saturated for each clause
    evalfn: str | None = None  # how clauses are scored; by default, as suits the noise
    noise: int | None = None  # negatives that a clause may cover; None if nobody has said
    minacc: float = 0.0  # the least share of positives in what a clause covers
    minpos: int = 1  # the fewest new positives that a clause covers
    inferences: int = 100_000  # for one call of the background
    recursion: bool = True  # whether inferred modes include the target's
    tabling: bool = True  # whether a recursion may follow a cycle, in a theory that is tabled
    negation: bool = True  # whether FOIL may negate a literal
    prune: bool = True  # whether ID3 prunes its tree
    closed_world: bool = False  # whether to make negatives out of the positives' values

    def changed(self, **changes: Any) -> Settings:
        for name, value in changes.items():
            if name not in NAMES:
                raise LearningError(f"unknown setting {name}: use one of {', '.join(NAMES)}")
            if expected := _expectation(name, value):
                raise LearningError(f"the setting {name} must be {expected}, not {value}")
        return replace(self, **changes)


NAMES = tuple(field.name for field in fields(Settings))
SWITCHES = tuple(name for name in NAMES if isinstance(getattr(Settings, name), bool))


def _expectation(name: str, value: Any) -> str | None:
    """What the value should have been, if it is not."""
    if name in SWITCHES:
        return None if isinstance(value, bool) else "true or false"
    if value is None and getattr(Settings, name) is None:
        return None
    if choices := {"learner": LEARNERS, "evalfn": EVALFNS}.get(name):
        return None if value in choices else f"one of {', '.join(choices)}"
    if type(value) not in ((int, float) if name == "minacc" else (int,)):
        return "a number" if name == "minacc" else "an integer"
    if name == "minacc":
        return None if 0 <= value <= 1 else "between 0 and 1"
    if name in _MAY_BE_ZERO:
        return None if value >= 0 else "0 or more"
    return None if value > 0 else "above 0"
