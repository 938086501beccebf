"""What planning and validation answer. Each prints as the command line does."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pylog.planning.model import Atom, Cost, Task, step_text

if TYPE_CHECKING:
    from pylog.api import Limits
    from pylog.planning.htn import Decomposition


@dataclass(frozen=True, repr=False)
class Result:
    """True if there is a plan. Otherwise `reason` says why there is none."""

    task: Task
    atoms: tuple[Atom, ...] = ()
    cost: Cost | None = None
    reason: str | None = None
    levels: list[list[str]] | None = None  # from GraphPlan: the steps that go together
    decomposition: Decomposition | None = None

    @property
    def status(self) -> str:
        return "solved" if self else "unsolvable"

    @property
    def steps(self) -> list[str]:
        return list(map(step_text, self.atoms))

    @property
    def actions(self) -> list[Any]:
        """The steps as terms."""
        return list(map(self.task.notation.value, self.atoms))

    def __bool__(self) -> bool:
        return self.reason is None

    def __repr__(self) -> str:
        return f"<plan of {len(self.atoms)} steps>" if self else f"<no plan: {self.reason}>"

    def __str__(self) -> str:
        if not self:
            return f"; no plan: {self.reason}"
        lines = self.steps
        if self.levels is not None:
            numbered = enumerate(self.levels, 1)
            lines = [line for number, steps in numbered for line in (f"; level {number}", *steps)]
        return "\n".join([*lines, f"; cost = {plain_number(self.cost)}"])

    def draw(self, path: str | os.PathLike[str], *, limits: Limits | None = None) -> None:
        """Write the decomposition, or else the planning graph, as `.svg` or `.dot`."""
        from pylog.drawing import save
        from pylog.planning.pictures import graph_of, save_graph

        if self.decomposition:
            save(self.decomposition.picture(self.task.notation), path)
        else:
            levels = None if self.levels is None else len(self.levels)
            save_graph(self.task.run(lambda m: graph_of(self.task, levels, m), limits), path)


@dataclass(frozen=True)
class Verdict:
    """True if the plan is valid. Otherwise `step` is the first to fail, counted from 1.

    It is None if every step applies, but the plan does not do what was asked.
    """

    valid: bool
    cost: Cost | None = None
    step: int | None = None
    condition: str | None = None  # the one that is false
    reason: str = ""

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return f"; valid, cost = {plain_number(self.cost)}" if self else f"; invalid: {self.reason}"


def plain_number(cost: Cost | None) -> float | None:
    """A cost for text and JSON, which have no fractions."""
    return cost and (int(cost) if cost == int(cost) else float(cost))
