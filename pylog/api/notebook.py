"""The IPython extension: `%%prolog` cells, and `%prolog GOAL`."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand
from IPython.display import display

from pylog.api import Engine, PrologError
from pylog.api.sources import Table
from pylog.syntax.reader import clause_end
from pylog.syntax.tokens import skip_layout

DEFAULT_ENGINE = "kb"
DEFAULT_LIMIT = 1000  # answers, so that a goal with no end of them still ends

_OPTIONS = re.compile(r"\s*(?P<engine>[^\W\d]\w*)?\s*(--limit[ =](?P<limit>[1-9]\d{0,15}))?\s*")


def register(shell: Any) -> None:
    magics = PrologMagics(shell)
    shell.events.register("pre_run_cell", magics.note_cell)
    shell.register_magic_function(magics.ask, "line", "prolog")
    shell.register_magic_function(magics.run_cell, "cell", "prolog")


class PrologMagics:
    def __init__(self, shell: Any) -> None:
        self._variables: dict[str, Any] = shell.user_ns
        self._cell_id: str | None = None

    def note_cell(self, info: Any) -> None:
        self._cell_id = info.cell_id

    @no_var_expand  # type: ignore[untyped-decorator]
    def ask(self, line: str) -> Table:
        """`%prolog GOAL` gives the answers of a goal, from the engine `kb`, as a table."""
        with _without_traceback():
            return _answers(self._engine(DEFAULT_ENGINE), line, DEFAULT_LIMIT)

    def run_cell(self, line: str, cell: str) -> Table | None:
        """`%%prolog [ENGINE] [--limit N]` loads a cell's clauses, and then answers its `?-` goals.

        Running the cell again replaces its clauses. ENGINE is a variable, by default `kb`.
        """
        options = _OPTIONS.fullmatch(line)
        if options is None:
            raise UsageError("expected %%prolog [ENGINE] [--limit N]")
        engine = self._engine(options["engine"] or DEFAULT_ENGINE)
        program, goals = _split(cell)
        name = f"<cell {self._cell_id or sha256(program.strip().encode()).hexdigest()[:8]}>"
        table = None
        with _without_traceback():
            engine.consult_text("\n" + program, name=name)  # line 1 is the magic's own
            for goal in goals:
                if table is not None:
                    display(table)
                table = _answers(engine, goal, int(options["limit"] or DEFAULT_LIMIT))
        return table

    def _engine(self, name: str) -> Engine:
        if name not in self._variables:
            self._variables[name] = Engine()
        engine = self._variables[name]
        if not isinstance(engine, Engine):
            raise UsageError(f"{name} is a {type(engine).__name__}, not an Engine")
        return engine


def _split(cell: str) -> tuple[str, list[str]]:
    """The clauses, on the lines that they had; and the goals."""
    clauses, goals, position = [], [], 0
    while position < len(cell):
        start = skip_layout(cell, position)
        end = clause_end(cell, position) or len(cell)
        if cell.startswith("?-", start):
            goals.append(cell[start + 2 : end])
            clauses.append(" " + "\n" * cell.count("\n", position, end))
        else:
            clauses.append(cell[position:end])
        position = end
    return "".join(clauses), goals


def _answers(engine: Engine, goal: str, limit: int) -> Table:
    table = engine.table(goal, limit=limit)
    if len(table) == limit:
        print(f"Stopped at {limit} answers; see %%prolog --limit N", file=sys.stderr)
    return table


@contextmanager
def _without_traceback() -> Iterator[None]:
    try:
        yield
    except PrologError as error:
        raise UsageError(str(error)) from None
