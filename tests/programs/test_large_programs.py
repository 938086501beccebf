"""Large programs in three styles write what SWI-Prolog writes.

To record one again: swipl -g main -t halt NAME.pl > NAME.txt
"""

from pathlib import Path

import pytest

from pylog.swi import compare
from tests.shell import pylog

PROGRAMS = sorted(Path(__file__).parent.glob("*.pl"))

each_program = pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)


def recorded(path):
    return path.with_suffix(".txt").read_text(encoding="utf-8")


@each_program
def test_pylog_writes_the_recorded_output(path, tier):
    done = pylog("--on-warning=status", "-g", "main", "-g", "halt", path)
    assert (done.stdout, done.returncode) == (recorded(path), 0), done.stderr


@each_program
def test_compare_finds_no_difference(path, tier, swipl):
    comparison = compare(path, "once(main)", bridge=swipl)
    assert comparison.agree, str(comparison)
    assert comparison.swi.output == recorded(path)
