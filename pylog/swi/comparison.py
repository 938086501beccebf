"""Run a program on pylog and on SWI-Prolog, and compare what its goals do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from pylog.api import Limits
from pylog.swi.outcome import TIMED_OUT, UNREADABLE, Outcome, side_by_side
from pylog.swi.sessions import pylog_session, swi_session

File = str | PathLike[str]

DEFAULT_LIMIT = 1000
DEFAULT_SECONDS = 60.0


@dataclass(frozen=True)
class Comparison:
    """What one goal did on each engine. `str()` shows the first difference."""

    goal: str
    pylog: Outcome
    swi: Outcome

    @property
    def agree(self) -> bool:
        """Whether answers, error and output are the same. A goal must run and finish."""
        return self.pylog == self.swi and self.swi.error not in (TIMED_OUT, UNREADABLE)

    @property
    def ratio(self) -> float | None:
        """pylog's CPU time as a multiple of SWI-Prolog's, if both finished."""
        if not (self.pylog.seconds and self.swi.seconds):
            return None
        return self.pylog.seconds / self.swi.seconds

    def __bool__(self) -> bool:
        return self.agree

    def __str__(self) -> str:
        if self.agree:
            return f"?- {self.goal}\nBoth engines agree: {self.swi.summary()}."
        if self.pylog == self.swi:
            return f"?- {self.goal}\nNothing was compared: {self.swi.error} on both engines."
        table = side_by_side(self.pylog.lines(), self.swi.lines())
        return f"?- {self.goal}\nThe engines differ.\n{table}"


def compare(
    files: File | Iterable[File] = (),
    goal: str = "true",
    *,
    text: str | None = None,
    limit: int = DEFAULT_LIMIT,
    limits: Limits | None = None,
    bridge: str | None = None,
) -> Comparison:
    """Load the files and then `text` on both engines, and compare `limit` answers of the goal.

    `limits` apply to each load and each goal on each engine, so that one endless goal does not
    hide the rest. The program is trusted, and runs twice.
    Raises `SwiUnavailable` without SWI-Prolog.
    """
    paths = _each(files)
    with TemporaryDirectory() as folder:
        if text is not None:
            paths.append(source := Path(folder, "program.pl"))
            source.write_text(text, encoding="utf-8")
        [comparison] = compare_goals(paths, [goal], limit=limit, limits=limits, bridge=bridge)
    return comparison


def compare_goals(
    files: File | Iterable[File],
    goals: str | Iterable[str],
    *,
    limit: int = DEFAULT_LIMIT,
    limits: Limits | None = None,
    bridge: str | None = None,
    stderr: TextIO | None = None,
) -> Iterator[Comparison]:
    """As `compare`, for several goals in turn.

    If loading a file differs, halts or times out, that is the only comparison. pylog's warnings
    go to `stderr`.
    """
    paths = [_existing(file) for file in _each(files)]
    timeout, memory = _bounds(limits or Limits())
    if type(limit) is not int or limit < 1:
        raise ValueError(f"limit= takes a positive integer, not {limit!r}")
    with (
        swi_session(timeout, bridge, memory) as swi,
        pylog_session(timeout, memory=memory, stderr=stderr) as pylog,
    ):
        for path in paths:
            loading = Comparison(f"consult('{path}')", pylog.load(path), swi.load(path))
            if not loading.agree or loading.swi.error is not None:
                yield loading
                return
        for goal in [goals] if isinstance(goals, str) else goals:
            yield Comparison(goal, pylog.run(goal, limit), swi.run(goal, limit))


def _each(files: File | Iterable[File]) -> list[File]:
    return [files] if isinstance(files, str | PathLike) else list(files)


def _bounds(limits: Limits) -> tuple[float, int | None]:
    if not isinstance(limits, Limits):
        raise TypeError(f"limits= takes Limits, such as Limits(seconds=1), not {limits!r}")
    if limits.inferences is not None:
        raise ValueError("the engines count inferences differently: limit the seconds instead")
    return limits.seconds or DEFAULT_SECONDS, limits.memory and int(limits.memory)


def _existing(file: File) -> Path:
    """Both engines would agree that a file is missing, which would hide the slip."""
    path = Path(file)
    path.open("rb").close()
    return path
