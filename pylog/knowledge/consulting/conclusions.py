"""What a consultation answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pylog.api.conversion import to_python
from pylog.api.explanations import Explanation
from pylog.api.inputs import FilePath
from pylog.knowledge.consulting.findings import Findings
from pylog.knowledge.errors import KnowledgeError
from pylog.knowledge.values import text_of
from pylog.terms import Term


@dataclass(frozen=True, eq=False)
class Conclusion:
    """An instance of the goal, and how certain it is: from -1 (false) to 1 (true)."""

    _findings: Findings
    _term: Term
    certainty: float

    @property
    def fact(self) -> Any:
        return to_python(self._term)

    @property
    def text(self) -> str:
        return text_of(self._term)

    def how(self) -> Explanation:
        return self._findings.how(self._term)

    def __repr__(self) -> str:
        return f"{self.text}  cf {self.certainty:.3g}"


class Conclusions(tuple[Conclusion, ...]):
    """The most certain comes first. True only if one is more for than against."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return any(each.certainty > 0 for each in self)

    def __repr__(self) -> str:
        return repr(list(self))

    def __str__(self) -> str:
        return "\n".join(map(repr, self)) or "Nothing can be concluded."

    def draw(self, path: FilePath) -> None:
        """Write how the first was reached, as `.svg` or `.dot`."""
        if not len(self):
            raise KnowledgeError("no_conclusion", "there is no conclusion to draw")
        self[0].how().draw(path)
