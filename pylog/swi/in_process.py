"""pylog's side of a comparison."""

from __future__ import annotations

from io import StringIO
from pathlib import Path
from traceback import extract_tb
from typing import TextIO

from pylog.api import Engine, LimitExceeded, Limits, PrologError
from pylog.swi.outcome import TIMED_OUT, Outcome, halted

DRIVER = Path(__file__).with_name("driver.pl")


class InProcess:
    """An engine that runs `driver.pl`. Warnings go to `stderr`."""

    def __init__(self, tier: str | None, memory: int | None, stderr: TextIO) -> None:
        self.alive = True
        self._memory = memory
        self._stdout = StringIO()
        self._engine = Engine(trusted=True, stdin=StringIO(), stdout=self._stdout, stderr=stderr)
        self._engine.consult(DRIVER)
        if tier is not None:
            self._engine.once("set_prolog_flag(tier, Tier)", Tier=tier)

    def run(self, goal: str, limit: int, timeout: float) -> Outcome:
        query, limits = "pylog_driver:run(Goal, Limit, Report)", Limits(timeout, None, self._memory)
        try:
            answer = self._engine.once(query, Goal=goal, Limit=limit, limits=limits)
        except (Exception, SystemExit) as raised:
            self.alive = False
            return Outcome.stopped(_reason(raised), self._take_output())
        if answer is None:
            return Outcome.stopped("crashed: the driver failed", self._take_output())
        return Outcome.reported(answer["Report"], self._take_output())

    def close(self) -> None:
        self.alive = False

    def _take_output(self) -> str:
        output = self._stdout.getvalue()
        self._stdout.seek(0)
        self._stdout.truncate()
        return output


def _reason(raised: BaseException) -> str:
    if isinstance(raised, SystemExit):
        return halted(raised.code)
    if isinstance(raised, LimitExceeded):
        return "resource_error" if raised.limit == "memory" else TIMED_OUT
    if isinstance(raised, PrologError):
        return f"crashed: {raised}"
    place = extract_tb(raised.__traceback__)[-1]
    return f"crashed: {raised!r} at {Path(place.filename).name}:{place.lineno}"
