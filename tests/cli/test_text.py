"""`pylog ask --text`. The documentation's examples cover its ordinary output."""

import json

from tests.shell import pylog

MANOR = "examples/texts/manor.txt"


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_line_has_a_result():
    questions = "Ann played cards.\nDoes the of?\nDoes Ann sing?\n"
    done = pylog("ask", "-", "--text", MANOR, "--why", "--format", "json", stdin=questions)
    first, second, third = objects(done)
    assert (first["answer"], first["why"]) == ("yes", ["Ann played cards."])
    assert set(second) == {"question", "error"}
    assert (third["answer"], done.returncode) == ("unknown", 2)


def test_a_contradictory_text_is_an_error(tmp_path):
    (path := tmp_path / "text.txt").write_text("Tom sings. Ann runs. Nobody sings.")
    done = pylog("ask", "Does Ann run?", "--text", path, "--format", "json")
    [result] = objects(done)
    assert done.returncode == 2
    assert "Tom sings.\n  Nobody sings." in result["error"]


def test_a_dialogue_goes_on_after_a_fault():
    done = pylog("ask", stdin="why\nTom sings. He does not sing.\nDoes he sing?\nbye\nWho sings?\n")
    assert (done.stdout, done.returncode) == ("ok\nyes\n", 2)
    assert "contradictory" in done.stderr


def test_a_missing_file():
    done = pylog("ask", "Does Ann run?", "--text", "nowhere.txt")
    assert done.returncode == 2
    assert "nowhere.txt" in done.stderr


def test_the_timeout_covers_all_of_the_questions(tmp_path):
    (path := tmp_path / "text.txt").write_text("Tom is a man. Every man is smaller than some man.")
    done = pylog(
        "ask", "-", "--text", path, "--timeout", "1", stdin="Is Tom rich?\nTom is a man.\n"
    )
    assert ("yes" not in done.stdout, done.returncode) == (True, 2)
