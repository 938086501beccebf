"""Every benchmark program gives SWI-Prolog's answer on pylog."""

import pytest

from benchmarks.suite import load, programs

PROGRAMS = programs() | programs(held_out=True)


@pytest.mark.parametrize("name", PROGRAMS)
def test_program_gives_its_expected_answer(name):
    assert load(PROGRAMS[name]).once("harness_check")
