"""The Prolog cases in tests/cases, on each tier and on live SWI-Prolog."""

from functools import partial

import pytest

from pylog.swi.sessions import pylog_session, swi_session
from tests.casefile import CaseFile, case_files

each_file = pytest.mark.parametrize("path", case_files(), ids=lambda path: path.stem)


def check(path, open_session):
    file = CaseFile(path)
    assert file.cases, f"{path.name} has no cases"
    if differences := file.differences(open_session):
        pytest.fail("\n\n".join(differences), pytrace=False)


@each_file
def test_pylog_gives_the_recorded_results(path, tier):
    check(path, partial(pylog_session, tier=tier))


@each_file
def test_swi_gives_the_recorded_results(path, swipl):
    check(path, partial(swi_session, bridge=swipl))
