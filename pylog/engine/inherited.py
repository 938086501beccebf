"""What a source added to the database, as a fork sees it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pylog.engine.clauses import Clause
from pylog.engine.database import Database
from pylog.engine.modules import Procedure


class InheritedClauses(Mapping[Procedure, list[Clause]]):
    """Clauses by the fork's own procedures, which are looked up only when they are needed."""

    def __init__(self, database: Database, original: Mapping[Procedure, list[Clause]]) -> None:
        self.database = database
        self.original: Mapping[Procedure, list[Clause]] = getattr(original, "original", original)
        self._own: dict[Procedure, list[Clause]] | None = None

    def _translated(self) -> dict[Procedure, list[Clause]]:
        if self._own is None:
            found = ((self.database.counterpart(p), each) for p, each in self.original.items())
            self._own = {procedure: clauses for procedure, clauses in found if procedure}
        return self._own

    def __getitem__(self, procedure: Procedure) -> list[Clause]:
        return self._translated()[procedure]

    def __iter__(self) -> Iterator[Procedure]:
        return iter(self._translated())

    def __len__(self) -> int:
        return len(self._translated())
