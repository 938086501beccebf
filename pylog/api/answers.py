"""One answer to a query."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from pylog.api.values import Frozen, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The forms in which a caller may want a solution: an `Answer`, a tuple, or just True.
ANSWER, ROW, TRUTH = "answer", "row", "truth"


class Answer(Frozen, Mapping[str, "Any"]):
    """Values by variable: `answer["Who"]` or `answer.Who`. Even an empty one is true."""

    __slots__ = ("__dict__", "_goals")

    def __init__(self, values: Mapping[str, Any], residual_goals: Iterable[Any] = ()) -> None:
        self.__dict__.update(values)  # capitalised, so they hide no method
        object.__setattr__(self, "_goals", tuple(residual_goals))

    @property
    def residual_goals(self) -> tuple[Any, ...]:
        """The goals that still constrain its variables. The answer holds only if these do."""
        return getattr(self, "_goals", ())  # most answers are made without `__init__`

    def __reduce__(self) -> tuple[object, ...]:
        return Answer, (self.__dict__, self.residual_goals)

    def __getitem__(self, name: str) -> Any:
        return self.__dict__[name]

    def __getattr__(self, name: str) -> Any:
        known = ", ".join(self.__dict__) or "none"
        raise AttributeError(f"the answer has no variable {name} (it has {known})")

    def __iter__(self) -> Iterator[str]:
        return iter(self.__dict__)

    def __len__(self) -> int:
        return len(self.__dict__)

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        goals = f", residual_goals={self.residual_goals!r}" if self.residual_goals else ""
        return f"Answer({spell(self.__dict__)}{goals})"
