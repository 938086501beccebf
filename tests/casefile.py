"""Reads, runs and writes the files that tests/cases/README.md describes."""

import json
import re
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from pylog.swi.outcome import side_by_side

FOLDER = Path(__file__).parent / "cases"
MAX_ANSWERS = 20
SHARED = Path(__file__).parent / "cases" / "shared"  # what case files may include
TIMEOUT = 10

_CASE = re.compile(
    r"^\?-(?P<goal>.*?\.)[ \t]*(?:\n|\Z)(?P<result>(?:%[>=~!] [^\n]*(?:\n|\Z))*)",
    re.MULTILINE | re.DOTALL,
)
_CODE_LINE = re.compile(r"^[ \t]*[^%\s]", re.MULTILINE)


def case_files(names=()):
    """The files with these paths or subject names; by default, all of them."""
    paths = [Path(name) if name.endswith(".pl") else FOLDER / f"{name}.pl" for name in names]
    return [path.resolve() for path in paths] or sorted(FOLDER.glob("*.pl"))


def result_lines(outcome):
    lines = [f"%> {json.dumps(outcome.output, ensure_ascii=False)}"] if outcome.output else []
    lines += [f"%= {answer}" for answer in outcome.answers]
    if outcome.more:
        lines.append("%= ...")
    elif outcome.error is not None:
        lines.append(f"%! {outcome.error}")
    elif not outcome.answers:
        lines.append("%= false")
    return lines + ["%~ choicepoint"] * outcome.choicepoint


@dataclass
class Case:
    preamble: str  # the clauses and comments since the last case
    goal: str
    recorded: list[str]
    line: int

    def accepts(self, outcome):
        lines = result_lines(outcome)
        return self.recorded in (lines, [*lines, "%~ choicepoint"])


class CaseFile:
    def __init__(self, path):
        self.path = path
        self.cases = []
        text = path.read_text(encoding="utf-8")
        end = 0
        for found in _CASE.finditer(text):
            line = text.count("\n", 0, found.start()) + 1
            recorded = [result for result in found["result"].split("\n") if result]
            self.cases.append(Case(text[end : found.start()], found["goal"], recorded, line))
            end = found.end()
        self.ending = text[end:]

    def run(self, open_session):
        """Each case's outcome, in a new session in an empty folder."""
        with (
            TemporaryDirectory() as sources,
            TemporaryDirectory() as folder,
            chdir(folder),
            open_session(TIMEOUT) as session,
        ):
            Path(sources, SHARED.name).symlink_to(SHARED)
            return [self._run_case(case, session, Path(sources)) for case in self.cases]

    def _run_case(self, case, session, sources):
        if _CODE_LINE.search(case.preamble):
            source = sources / f"{self.path.stem}_{case.line}.pl"
            source.write_text(case.preamble, encoding="utf-8")
            loaded = session.load(source)
            if loaded.error is not None:
                return loaded
        return session.run(case.goal, MAX_ANSWERS)

    def differences(self, open_session):
        """A description of each case whose outcome is not the recorded one."""
        return [
            f"{self.path.name}:{case.line}: ?-{case.goal}\n"
            + side_by_side(result_lines(outcome), case.recorded or ["(not recorded)"])
            for case, outcome in zip(self.cases, self.run(open_session), strict=True)
            if not case.accepts(outcome)
        ]

    def text_with(self, outcomes):
        """The file's text with these outcomes as its results."""
        parts = [
            "\n".join([f"{case.preamble}?-{case.goal}", *result_lines(outcome), ""])
            for case, outcome in zip(self.cases, outcomes, strict=True)
        ]
        return "".join(parts) + self.ending
