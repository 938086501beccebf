"""`pylog compare`."""

import json
import subprocess
import sys

DIFFERING = "current_prolog_flag(tier, _)"  # only pylog has this flag


def pylog_compare(*arguments):
    script = "import sys; from pylog.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "compare", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_agreement_is_status_0_with_the_times(swipl, tmp_path):
    (file := tmp_path / "p.pl").write_text("p(1).\np(2).\n")
    finished = pylog_compare(file, "-g", "p(X)", "--time")
    assert finished.returncode == 0
    assert "agree: 2 answers" in finished.stdout
    assert "ratio" in finished.stdout


def test_a_difference_is_status_1_with_an_object_for_each_goal(swipl):
    finished = pylog_compare("-g", DIFFERING, "-g", "X = 1", "--format", "json")
    different, same = map(json.loads, finished.stdout.splitlines())
    assert finished.returncode == 1
    assert (different["agree"], same["agree"]) == (False, True)
    assert (different["pylog"]["answers"], different["swi"]["answers"]) == (["true"], [])


def test_the_memory_limit_holds_for_both_engines(swipl):
    finished = pylog_compare("-g", "length(_, 10000000)", "--memory", "20", "--format", "json")
    result = json.loads(finished.stdout)
    assert result["pylog"]["error"] == result["swi"]["error"] == "resource_error"


def test_safe_runs_nothing(tmp_path):
    target = tmp_path / "made"
    finished = pylog_compare("--safe", "-g", f"open('{target}', write, S), close(S)")
    assert finished.returncode == 2
    assert "--safe" in finished.stderr
    assert not target.exists()


def test_a_missing_file_is_status_2(tmp_path):
    finished = pylog_compare(tmp_path / "missing.pl", "-g", "true")
    assert finished.returncode == 2
    assert "missing.pl" in finished.stderr
    assert "Traceback" not in finished.stderr


def test_a_goal_that_neither_engine_can_read_is_status_2(swipl):
    finished = pylog_compare("-g", "member(X, [1")
    assert finished.returncode == 2
    assert "syntax error: member(X, [1" in finished.stderr
