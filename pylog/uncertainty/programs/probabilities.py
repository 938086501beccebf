"""Exact probabilities, by compiling a ground program to decision diagrams.

An atom's diagram is the set of worlds in which it holds, so proofs that overlap count once. A
choice is a balanced tree of independent coins. Weights are decimals, whose exponents do not
underflow however much evidence there is.
"""

from __future__ import annotations

from collections.abc import Callable
from decimal import MIN_EMIN, Context, Decimal, localcontext

from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.programs.diagrams import FALSE, TRUE, Diagrams
from pylog.uncertainty.programs.fixpoints import least_model
from pylog.uncertainty.programs.ground import GroundProgram
from pylog.uncertainty.programs.orders import candidate_orders

FIRST_ALLOWANCE, GROWTH = 100_000, 4  # of the work that one order of the choices may take
ROUNDING = Decimal("1e-12")  # alternatives that come this near to 1 leave no other outcome


class _OutOfTurn(Exception):
    """This order has had its share of the work."""


class _Worlds(Diagrams):
    """Sets of worlds, as diagrams that test the choices in a given order."""

    def __init__(
        self, program: GroundProgram, order: list[int], allowance: int, poll: Callable[[], None]
    ) -> None:
        def check() -> None:
            poll()
            if self.work > allowance:
                raise _OutOfTurn

        super().__init__(check)
        self._outcomes = {each: self._split(_masses(program.choices[each])) for each in order}

    def _split(self, masses: list[Decimal]) -> list[int]:
        """A diagram for each outcome: a coin picks one half, and further coins pick within it."""
        total, half = sum(masses), len(masses) // 2
        if not total or not half:
            return [TRUE if total else FALSE] * len(masses)
        level = len(self.coins)
        self.coins.append(
            (sum(masses[:half]) / Decimal(total), sum(masses[half:]) / Decimal(total))
        )
        first = [self.node(level, each, FALSE) for each in self._split(masses[:half])]
        return first + [self.node(level, FALSE, each) for each in self._split(masses[half:])]

    def outcome(self, choice: int, index: int) -> int:
        return self._outcomes[choice][index]

    def hedged(self, value: int, power: float) -> int:
        raise ModelError("malformed", "very/1 and fairly/1 give a degree, and have no probability")


def _masses(probabilities: list[float]) -> list[Decimal]:
    """The probabilities as they were written, and then what is left for none of them."""
    masses = [Decimal(repr(each)) for each in probabilities]
    rest = Decimal(1) - sum(masses)
    return [*masses, rest] if rest > ROUNDING or (len(masses) == 1 and rest > 0) else masses


def probabilities(
    program: GroundProgram, queries: list[int], evidence: dict[int, str], poll: Callable[[], None]
) -> list[float]:
    """The probability of each atom, given that those of the evidence hold.

    The orders take turns, each with a growing allowance, until one gets to the end.
    """
    allowance = FIRST_ALLOWANCE
    with localcontext(Context(prec=34, Emin=MIN_EMIN)):
        while True:
            for order in candidate_orders(program, [*queries, *evidence]):
                try:
                    worlds = _Worlds(program, order, allowance, poll)
                    return _conditioned(program, worlds, queries, evidence, poll)
                except _OutOfTurn:
                    continue
            allowance *= GROWTH


def _conditioned(
    program: GroundProgram,
    worlds: _Worlds,
    queries: list[int],
    evidence: dict[int, str],
    poll: Callable[[], None],
) -> list[float]:
    holds = least_model(program, [*queries, *evidence], worlds, poll)
    observed = worlds.all([holds[atom] for atom in evidence])
    if not (total := worlds.weight(observed)):
        raise _impossible(worlds, [(holds[atom], text) for atom, text in evidence.items()])
    joint = worlds.joint_weights([holds[atom] for atom in queries], observed)
    return [float(joint[holds[atom]] / total) for atom in queries]


def _impossible(worlds: _Worlds, evidence: list[tuple[int, str]]) -> ModelError:
    """Name the first observation that leaves no world."""
    so_far = TRUE
    for value, text in evidence:  # noqa: B007 (the last is the culprit)
        so_far = worlds.all([so_far, value])
        if not worlds.weight(so_far):
            break
    is_possible = worlds.weight(value)
    reason = "cannot hold with the evidence before it" if is_possible else "has probability 0"
    return ModelError("impossible_evidence", f"the evidence is impossible: {text} {reason}")
