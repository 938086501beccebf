"""One answer to a query."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from pylog.api.values import spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The forms in which a caller may want a solution: an `Answer`, a tuple, or just True.
ANSWER, ROW, TRUTH = "answer", "row", "truth"


class Answer(Mapping[str, "Any"]):
    """Values by variable: `answer["Who"]` or `answer.Who`. Even an empty one is true."""

    __slots__ = ("_goals", "_values")
    _positions: dict[str, int]
    _goals: tuple[Any, ...]
    _values: tuple[Any, ...]

    def __new__(cls, values: Mapping[str, Any], residual_goals: Iterable[Any] = ()) -> Answer:
        answer = object.__new__(answer_type(tuple(values)))
        answer._values, answer._goals = tuple(values.values()), tuple(residual_goals)
        return answer

    @property
    def residual_goals(self) -> tuple[Any, ...]:
        """The goals that still constrain its variables. The answer holds only if these do."""
        return getattr(self, "_goals", ())  # most answers are made without `__new__`

    def __reduce__(self) -> tuple[object, ...]:
        return Answer, (dict(self), self.residual_goals)

    def __getitem__(self, name: str) -> Any:
        return self._values[self._positions[name]]

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __iter__(self) -> Iterator[str]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        goals = f", residual_goals={self.residual_goals!r}" if self.residual_goals else ""
        return f"Answer({spell(dict(self))}{goals})"


@lru_cache(maxsize=1024)
def answer_type(names: tuple[str, ...]) -> type[Answer]:
    """The class of the answers with these variables, so that each need hold only a tuple."""
    members: dict[str, object] = {name: _value_at(i) for i, name in enumerate(names)}
    members |= {"__slots__": (), "_positions": {name: i for i, name in enumerate(names)}}
    return type("Answer", (Answer,), members)


def _value_at(position: int) -> property:
    return property(lambda answer: answer._values[position])
