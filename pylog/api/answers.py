"""One answer to a query."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pylog.api.values import Frozen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The forms in which a caller may want a solution: an `Answer`, a tuple, or just True.
ANSWER, ROW, TRUTH = "answer", "row", "truth"


class Answer(Frozen, Mapping[str, "Any"]):
    """Values by variable: `answer["Who"]` or `answer.Who`. Even an empty one is true."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.__dict__.update(values)  # capitalised, so they hide no method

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
        return f"Answer({self.__dict__!r})"
