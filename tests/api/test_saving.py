"""Saving a program as text."""

import io
import subprocess
from pathlib import Path

import pytest

from pylog import Engine, String, Term

PROGRAM = Path(__file__).with_name("saved_program.pl")


@pytest.fixture
def saved(tmp_path):
    kb = Engine()
    kb.consult(PROGRAM)
    kb.save(tmp_path / "saved.pl")
    return tmp_path / "saved.pl"


def report_of(path):
    kb = Engine(stdout=(output := io.StringIO()))
    assert kb.consult(path) == []
    assert kb.holds("report")
    return output.getvalue()


def swi_report_of(path):
    command = ["swipl", "-g", "report", "-t", "halt", path]
    finished = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    assert finished.stderr == b""
    return finished.stdout


def test_pylog_loads_the_same_program(saved):
    assert report_of(saved) == report_of(PROGRAM)


def test_swi_loads_the_same_program(saved, swipl):
    assert swi_report_of(saved) == swi_report_of(PROGRAM)


def test_hooks_and_checks_are_saved_but_not_applied_again(tmp_path):
    kb, again = Engine(), Engine()
    kb.consult_text("word(a).\nterm_expansion(word(_), word(b)).\n:- det(two/1).\ntwo(1).\ntwo(2).")
    kb.save(tmp_path / "saved.pl")
    again.consult(tmp_path / "saved.pl")
    assert again.holds("word(a), expand_term(word(c), word(b))")
    assert again.holds("catch((two(_), fail), error(determinism_error(_, _, _, _), _), true)")


def test_a_blob_is_refused_and_the_old_file_stays(saved):
    kb, before = Engine(), saved.read_bytes()
    assert kb.holds("current_output(_S), assertz(log(f(_S)))")
    with pytest.raises(ValueError, match=r"cannot save log/1: a clause holds <stream>"):
        kb.save(saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"state\.pl"):
        Engine().save(tmp_path / "nowhere" / "state.pl")


@pytest.mark.parametrize("value", ["\ud800", String("\ud800"), [Term("\ud800", 1)]], ids=range(3))
def test_text_that_could_not_be_read_back_is_refused(tmp_path, value):
    kb = Engine()
    kb.add_fact("name", value)
    with pytest.raises(ValueError, match="surrogate"):
        kb.save(tmp_path / "state.pl")
