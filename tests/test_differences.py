"""Each difference from SWI-Prolog that the documentation lists is still one."""

from pylog.swi.sessions import pylog_session
from tests.casefile import CaseFile, result_lines
from tests.shell import ROOT


def test_each_goal_differs():
    file = CaseFile(ROOT / "tests" / "differences.pl")
    outcomes = zip(file.cases, map(result_lines, file.run(pylog_session)), strict=True)
    assert [case.goal for case, lines in outcomes if lines == case.recorded] == []
