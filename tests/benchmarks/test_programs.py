"""Every benchmark program gives SWI-Prolog's answer on pylog."""

import pytest

from benchmarks.suite import load, programs, suites

PROGRAMS = {name: path for suite in suites() for name, path in programs(suite).items()}


@pytest.mark.parametrize("name", PROGRAMS)
def test_program_gives_its_expected_answer(name):
    assert load(PROGRAMS[name]).once("harness_check")
