"""The engine: a knowledge base, and queries on it."""

from __future__ import annotations

import os
from _thread import RLock
from collections.abc import Callable, Generator, Iterable

import pylog.builtins  # noqa: F401 (declares the built-ins)
from pylog import terms
from pylog.api import facts
from pylog.api.answers import Answer
from pylog.api.errors import Message, python_exception
from pylog.api.goals import Goal, Goals, enter
from pylog.api.limits import Limits, Meter
from pylog.engine.machine import Frame, Machine
from pylog.engine.streams import Streams
from pylog.engine.world import World
from pylog.terms.errors import Halt, Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import EllipsisType
    from typing import Any, Literal, TextIO

    Path = str | os.PathLike[str]
    OnErrors = Literal["raise", "collect"]


class Engine:
    """An independent Prolog. It may be used from several threads, one at a time.

    Unless it is `trusted`, its Prolog code cannot reach files, programs, the environment or
    Python. `limits` bound each query and each consult. The streams default to those of `sys`.
    """

    def __init__(
        self,
        *,
        limits: Limits | None = None,
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
        stderr: TextIO | None = None,
        trusted: bool = False,
    ) -> None:
        self.limits = limits
        self.world = World(trusted, stdin, stdout, stderr)
        self._lock = RLock()
        self._goals = Goals(self.world)
        self._idle = [self.world.machine]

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
            return consult_file(self.world, self.limits, os.fspath(path), root, errors)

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
            return consult_text(self.world, self.limits, text, name, root, errors)

    # Facts and predicates

    def add_fact(self, name: str, /, *values: object) -> None:
        """Add a fact after the other clauses of its predicate, which may come from a file."""
        with self._lock:
            facts.add_fact(self.world, name, values)

    def add_facts(self, name: str, rows: Iterable[Any], *, arity: int | None = None) -> int:
        """Add a fact for each row, and return how many. A bad row raises, and none is added.

        With `arity`, the predicate is defined even if there are no rows.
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

    # Asking

    def query(
        self, goal: str, /, *, limits: Limits | None = None, **bindings: object
    ) -> Generator[Answer, None, None]:
        """The answers of a goal, each found when it is asked for. Keywords bind its variables.

        Closing the generator, or dropping it, runs the goal's cleanup handlers.
        """
        with self._lock:
            prepared = self._prepare(goal)
        return self._answers(prepared, prepared.arguments(bindings), limits or self.limits)

    def once(
        self, goal: str, /, *, limits: Limits | None = None, **bindings: object
    ) -> Answer | None:
        """The first answer of a goal, or None if it has none."""
        return self._first(goal, bindings, limits or self.limits, True)  # type: ignore[no-any-return]

    def holds(self, goal: str, /, *, limits: Limits | None = None, **bindings: object) -> bool:
        """Whether a goal has an answer. An error is raised, and never read as False."""
        return self._first(goal, bindings, limits or self.limits, False) is not None

    def _prepare(self, text: str) -> Goal:
        try:
            return self._goals.find(text)
        except Thrown as thrown:
            raise python_exception(self.world, thrown) from None

    def _first(
        self, text: str, bindings: dict[str, object], limits: Limits | None, wanted: bool
    ) -> terms.Term:
        """`next(query(...), None)` without the generator; True for an answer that is not wanted."""
        with self._lock:
            goal = self._prepare(text)
            args = goal.arguments(bindings)
            if limits is not None:
                return self._first_within(goal, args, limits)
            m = self._idle.pop() if self._idle else Machine(self.world)
            try:
                if not m.run((enter, goal, args), m.open()):
                    return None
                m.cut(0)
                return goal.answer(args) if wanted else True
            except (Thrown, Halt) as raised:
                raise python_exception(self.world, raised) from None
            finally:
                self._release(m)

    def _first_within(self, goal: Goal, args: list[terms.Term], limits: Limits) -> Answer | None:
        answers = self._answers(goal, args, limits)
        try:
            return next(answers, None)
        finally:
            answers.close()

    def _answers(
        self, goal: Goal, args: list[terms.Term], limits: Limits | None
    ) -> Generator[Answer, None, None]:
        lock = self._lock
        with lock:
            m = self._idle.pop() if self._idle else Machine(self.world)
        meter = None if limits is None else Meter(m, limits)
        frame: Frame = (enter, goal, args)
        base = m.open()
        try:
            try:
                while True:
                    with lock:
                        if not (m.run(frame, base) if meter is None else meter.run(frame, base)):
                            return
                        answer = goal.answer(args)
                    frame = False
                    yield answer
            finally:
                self._close(m, meter)
        except (Thrown, Halt) as raised:
            with lock:
                raise python_exception(self.world, raised, limits) from None

    def _close(self, m: Machine, meter: Meter | None) -> None:
        with self._lock:
            if meter is None:
                m.cut(0)
                self._release(m)
            else:
                meter.close()

    def _release(self, m: Machine) -> None:
        """Undo what a finished query bound, and keep its machine for the next."""
        trail = m.trail
        while trail:
            trail.pop().ref = None
        if not m.choices:  # a halt leaves them
            m.budget.ceiling = None
            self._idle.append(m)
