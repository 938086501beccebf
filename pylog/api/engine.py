"""The engine: a knowledge base, and queries on it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable

import pylog.builtins  # noqa: F401 (declares the built-ins)
from pylog.api import facts
from pylog.api.errors import Message, python_exception
from pylog.api.limits import Limits
from pylog.api.queries import Queries
from pylog.engine.streams import Streams
from pylog.engine.world import World
from pylog.terms.errors import Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Mapping, Sequence
    from concurrent.futures import Executor
    from contextlib import AbstractContextManager
    from types import EllipsisType
    from typing import Any, Literal, TextIO

    from pylog.api.answers import Answer
    from pylog.api.explanations import Explanation
    from pylog.api.sources import Table
    from pylog.api.sources.columns import Types

    Path = str | os.PathLike[str]
    OnErrors = Literal["raise", "collect"]


class Engine(Queries):
    """An independent Prolog. It may be used from several threads, one at a time.

    Unless it is `trusted`, its Prolog code cannot reach files, programs, the environment or
    Python. `limits` bound each query and each consult. The streams default to those of `sys`.
    """

    _lease: object  # of a fork

    def __init__(
        self,
        *,
        limits: Limits | None = None,
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
        stderr: TextIO | None = None,
        trusted: bool = False,
    ) -> None:
        super().__init__(World(trusted, stdin, stdout, stderr), limits)

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the streams that Prolog left open. The engine can still be used."""
        with self._lock:
            try:
                self.world.part(Streams).close_all()
            except Thrown as thrown:
                raise python_exception(self.world, thrown) from None

    # Loading

    def consult(
        self, path: Path, *, root: Path | EllipsisType | None = ..., errors: OnErrors = "raise"
    ) -> list[Message]:
        """Load a file, or load it again, and return its warnings.

        A fault raises `PrologError` and changes no clause. With `errors="collect"` the rest is
        loaded, and the faults are returned too. In a safe engine the file may load Prolog files
        in or below `root`: by default its own folder, and with None, none.
        """
        from pylog.api.consulting import consult_file

        with self._lock:
            return consult_file(self, os.fspath(path), root, errors)

    def consult_text(
        self,
        text: str,
        *,
        name: str | None = None,
        root: Path | None = None,
        errors: OnErrors = "raise",
    ) -> list[Message]:
        """As `consult`, for Prolog text. A later text with the same `name` replaces this one."""
        from pylog.api.consulting import consult_text

        with self._lock:
            return consult_text(self, text, name, root, errors)

    # Data

    def load(
        self,
        source: Any,
        name: str | None = None,
        types: Types | None = None,
        *,
        columns: Sequence[str] | None = None,
        replace: bool = False,
        limits: Limits | None = None,
        **options: Any,
    ) -> int:
        """Add a fact for each row of a file, frame, graph or records, or none; return how many.

        Only the `limits` given here apply, since the engine's own are for queries.
        """
        from pylog.api.sources.loading import load

        def job(_: object) -> int:
            return load(self.world, source, name, types, columns, replace, options)

        if limits is not None:
            from pylog.api.jobs import run_job

            return run_job(self, job, limits)
        with self._lock:
            return job(None)

    def attach(
        self,
        connection: Any,
        table: str,
        name: str | None = None,
        *,
        schema: str | None = None,
        paramstyle: str | None = None,
    ) -> None:
        """Make a live SQL table a predicate, given a DB-API connection or a function for one."""
        from pylog.api.sources.sql import attach

        with self._lock:
            attach(self.world, connection, table, name, schema, paramstyle)

    def columns(self, name: str, arity: int | None = None) -> tuple[str, ...] | None:
        """The column names of a loaded or attached relation; None for any other predicate."""
        from pylog.api.sources.loading import column_names

        with self._lock:
            return column_names(self.world, name, arity)

    def table(self, goal: str, /, *, limit: int | None = None, **keywords: Any) -> Table:
        """A goal's answers, to hand on as CSV, JSON, a frame or a graph. Keywords are `query`'s."""
        from pylog.api.sources.table import table_of

        return table_of(self, goal, limit, keywords)

    # Explaining

    def why(
        self, goal: str, /, *, limits: Limits | None = None, **bindings: object
    ) -> Explanation | None:
        """The proof of a goal's first answer, or None if it has no answer."""
        from pylog.api.explanations import explain, first

        return first(explain(self, goal, bindings, limits, why_not=False))

    def why_not(
        self, goal: str, /, *, limits: Limits | None = None, **bindings: object
    ) -> Explanation | None:
        """How far each clause got and what stopped it, or None if the goal has an answer."""
        from pylog.api.explanations import explain, first

        found = first(explain(self, goal, bindings, limits, why_not=True))
        return found if found and found.answer is None else None

    def explain(
        self,
        goal: str,
        /,
        *,
        why_not: bool = False,
        limits: Limits | None = None,
        **bindings: object,
    ) -> Generator[Explanation, None, None]:
        """The proof of each answer in turn. With `why_not`, if there is none, the reason."""
        from pylog.api.explanations import explain

        return explain(self, goal, bindings, limits, why_not)

    # Isolation

    def fork(self, *, limits: Limits | None = None) -> Engine:
        """A cheap snapshot. Neither engine sees the other's later changes.

        It has this engine's limits, unless others are given.
        """
        from pylog.api.isolation import fork

        return fork(self, limits)

    def transaction(self) -> AbstractContextManager[Engine]:
        """A block whose changes to the program are undone if it raises. Other threads wait."""
        from pylog.api.isolation import transaction

        return transaction(self)

    def save(self, path: Path) -> None:
        """Write the program as Prolog text. After an error the old file is still there."""
        from pylog.api.saving import save

        save(self.fork().world, os.fspath(path))

    def map(
        self,
        goal: str,
        inputs: Iterable[Mapping[str, object]],
        *,
        executor: Executor | None = None,
        limits: Limits | None = None,
    ) -> list[list[Answer]]:
        """All the answers of a goal for each set of bindings, found on forks of this engine."""
        from pylog.api.mapping import map_goal

        return map_goal(self, goal, inputs, executor, limits)

    def __reduce__(self) -> tuple[Any, ...]:
        from pylog.api.pickling import reduce_engine

        return reduce_engine(self)

    # Facts and predicates

    def add_fact(self, name: str, /, *values: object) -> None:
        """Add a fact after the other clauses of its predicate, which may come from a file."""
        with self._lock:
            facts.add_fact(self.world, name, values)

    def add_facts(self, name: str, rows: Iterable[Any], *, arity: int | None = None) -> int:
        """Add a fact for each row, and return how many. A bad row raises, and none is added.

        No rows still define the predicate: at `arity`, or else at each unused arity.
        """
        with self._lock:
            return facts.add_facts(self.world, name, rows, arity)

    def remove_facts(self, name: str, /, *values: object) -> int:
        """Remove the facts that match, and return how many. `...` matches anything."""
        with self._lock:
            return facts.remove_facts(self.world, name, values)

    def predicate(
        self,
        function: Callable[..., object] | None = None,
        /,
        *,
        name: str | None = None,
        test: bool = False,
        results: int | None = None,
        inputs: int | None = None,
        unbound: bool = False,
    ) -> Any:
        """A decorator that makes a function a predicate: its inputs, and then its result.

        None is failure, and a generator gives several solutions. A `test`, or a function marked
        `-> bool`, has no result argument. With `results=N` it returns a tuple that fills N.
        An unbound input is an error, unless `unbound` asks for it as a `Variable`.
        """
        from pylog.api.predicates import define_predicate

        def define(function: Callable[..., object]) -> Callable[..., object]:
            with self._lock:
                define_predicate(self.world, function, name, test, results, inputs, unbound)
            return function

        return define if function is None else define(function)
