"""What a goal did, in a form that does not depend on the engine."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import zip_longest

TIMED_OUT = "timed out"
UNREADABLE = "the goal has a syntax error"  # as driver.pl words it

_BLOB_ADDRESS = re.compile(r"(<\w+>)\(0x[0-9a-f]+\)")
_WRITTEN_VARIABLE = re.compile(r"\b_G?\d+\b")


@dataclass(frozen=True)
class Outcome:
    """Two outcomes are equal if their answers, errors and output are."""

    answers: tuple[str, ...] = ()
    more: bool = False  # whether there were more answers than the limit
    error: str | None = None
    output: str = ""
    choicepoint: bool = field(default=False, compare=False)  # left by the last answer
    seconds: float = field(default=0.0, compare=False)

    @classmethod
    def reported(cls, report: str, output: str) -> Outcome:
        """Read the report of `driver.pl`."""
        events = [line.split(" ", 1) for line in _BLOB_ADDRESS.sub(r"\1", report).split("\n")]
        answers = [text for kind, text in events if kind == "answer"]
        last = dict(events)
        more, tabled = "more" in last, "tabled" in last
        if tabled:  # any order is right, and so is any part of a set that is too large
            answers = [] if more else sorted(set(answers))
        finished = not (more or tabled or "error" in last)
        return cls(
            answers=tuple(answers),
            more=more,
            error=last.get("error"),
            output=_portable(output),
            choicepoint=finished and last.get("choicepoint") == "true",
            seconds=float(last.get("seconds", 0)),
        )

    @classmethod
    def stopped(cls, reason: str, output: str) -> Outcome:
        """The outcome of a goal that halted, crashed or ran out of time."""
        return cls(error=reason, output=_portable(output))

    def summary(self) -> str:
        """The outcome in a few words."""
        count = len(self.answers)
        parts = [f"{'the first ' * self.more}{count} answer{'s' * (count != 1)}"]
        if self.error is not None:
            parts.append(f"then {self.error}")
        if self.output:
            parts.append(f"{len(self.output)} characters of output")
        return ", ".join(parts)

    def lines(self) -> list[str]:
        """The outcome for a reader: answers, then any error, then output."""
        lines = [*self.answers, *["..."] * self.more]
        if self.error is not None:
            lines.append(f"error: {self.error}")
        written = self.output.splitlines(keepends=True)
        return (lines or ["false"]) + [f"output: {line!r}" for line in written]


def halted(status: object) -> str:
    return f"halt({status})"


def _portable(output: str) -> str:
    """Output without addresses, variable numbers and the newline that the driver wrote."""
    return _WRITTEN_VARIABLE.sub("_G", _BLOB_ADDRESS.sub(r"\1", output.removeprefix("\n")))


def side_by_side(ours: list[str], theirs: list[str], width: int = 48, context: int = 3) -> str:
    """Two columns around the first line that differs, with `|` between lines that differ."""
    pairs = list(zip_longest(ours, theirs, fillvalue=""))
    first = next((i for i, (left, right) in enumerate(pairs) if left != right), 0)
    start, end = max(first - context, 0), first + context + 1
    rows = [f"{'pylog':<{width}}   SWI-Prolog"]
    if start:
        rows.append(f"({start} equal lines)")
    for left, right in pairs[start:end]:
        gutter = " " if left == right else "|"
        for i in range(0, max(len(left), len(right)), width):
            rows.append(f"{left[i : i + width]:<{width}} {gutter} {right[i : i + width]}".rstrip())
    if len(pairs) > end:
        rows.append(f"({len(pairs) - end} more lines)")
    return "\n".join(rows)
