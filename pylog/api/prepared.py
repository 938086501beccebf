"""A goal that has been read, ready to be asked many times."""

from __future__ import annotations

from pylog.api.answers import ANSWER, ROW, TRUTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from pylog.api.answers import Answer
    from pylog.api.goals import Goal
    from pylog.api.limits import Limits
    from pylog.api.queries import Queries


class Prepared:
    """What `Engine.prepare` returns. Its methods are the engine's, without the goal.

    `variables` names the columns of `rows`. It always sees the engine's present clauses.
    """

    __slots__ = ("_engine", "_goal", "text", "variables")

    def __init__(self, engine: Queries, text: str, goal: Goal) -> None:
        self._engine, self._goal = engine, goal
        self.text = text
        self.variables = tuple(goal.shown.values())

    def query(
        self, *, limits: Limits | None = None, **bindings: object
    ) -> Generator[Answer, None, None]:
        return self._engine._all(self._goal, bindings, limits, ANSWER)

    def rows(
        self, *, limits: Limits | None = None, **bindings: object
    ) -> Generator[tuple[Any, ...], None, None]:
        return self._engine._all(self._goal, bindings, limits, ROW)

    def once(self, *, limits: Limits | None = None, **bindings: object) -> Answer | None:
        return self._engine._first(self._goal, bindings, limits, ANSWER)  # type: ignore[no-any-return]

    def holds(self, *, limits: Limits | None = None, **bindings: object) -> bool:
        return self._engine._first(self._goal, bindings, limits, TRUTH) is not None

    def __repr__(self) -> str:
        return f"<prepared goal {self.text!r}>"
