import json

import pytest

from tests.shell import pylog

CAR, ORGANISM = "examples/knowledge/car.pl", "examples/knowledge/organism.pl"


def test_why_and_how():
    done = pylog("expert", CAR, "--safe", stdin="why\nNo\nn\nhow dead_battery\n")
    assert "if dead_battery then will_not_start" in done.stderr
    assert done.stdout.startswith("will_not_start  cf 1\ndead_battery  % cf 1\n")


def test_no_conclusion():
    done = pylog("expert", CAR, "dead_battery", stdin="yes\n")
    assert (done.stdout, done.returncode) == ("Nothing can be concluded.\n", 1)


def test_a_file_of_answers_from_windows(tmp_path):
    answers, picture = tmp_path / "answers.txt", tmp_path / "how.svg"
    answers.write_bytes(b"\xef\xbb\xbfstain: Negative\r\n% in order\r\n\r\nROD\r\n0.5\r\nblood\r\n")
    done = pylog("expert", ORGANISM, "--answers", answers, "--format", "json", "--draw", picture)
    assert json.loads(done.stdout) == {"conclusion": "class(enterobacteriaceae)", "certainty": 0.4}
    assert "rule culture" in picture.read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nstain: blue", "answers.txt:2: stain takes positive, negative or unknown, not 'blue'"),
        ("stian: negative", "answers.txt has no answer for stain"),
    ],
)
def test_bad_answers(tmp_path, text, message):
    (tmp_path / "answers.txt").write_text(text)
    done = pylog("expert", ORGANISM, "--answers", tmp_path / "answers.txt")
    assert message in done.stderr and done.returncode == 2


def test_a_picture_needs_a_goal(tmp_path):
    laundry = "examples/knowledge/laundry.pl"
    done = pylog("expert", laundry, "--forward", "--draw", tmp_path / "how.svg")
    assert done.returncode == 2 and "needs a goal" in done.stderr
