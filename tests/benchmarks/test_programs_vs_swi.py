"""The runner times right answers and reports everything else."""

import shutil

import pytest

from benchmarks.processes import MeasurementError
from benchmarks.programs_vs_swi import Comparison, main, summarise
from benchmarks.timing import Timing, time_on_swi

needs_swi = pytest.mark.skipif(not shutil.which("swipl"), reason="swipl is not installed")


def time_program(folder, text, timeout=20):
    program = folder / "program.pl"
    program.write_text(f"expected(1).\n{text}\n")
    return time_on_swi(program, seconds=0.03, timeout=timeout)


@needs_swi
def test_the_cold_run_is_timed_apart_from_warm_runs(tmp_path):
    slow_once = "run(1) :- flag(runs, N, N+1), (N > 0 -> true ; forall(between(1,99999,_), true))."
    timing = time_program(tmp_path, slow_once)
    assert 0 < timing.warm < timing.cold / 10


@needs_swi
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("run(2).", r"wrong_answer\(2,expected\(1\)\)"),
        ("run(_).", "wrong_answer"),
        ("run(X) :- flag(runs, N, N+1), X is N+1.", "wrong_answer"),
        ("run(_) :- fail.", "no_answer"),
        ("run(X) :- X is 1//0.", "zero_divisor"),
        ("run(_) :- halt(3).", "exit status 3"),
    ],
)
def test_a_faulty_program_is_not_timed(tmp_path, text, message):
    with pytest.raises(MeasurementError, match=message):
        time_program(tmp_path, text)


@needs_swi
def test_an_endless_program_is_stopped(tmp_path):
    with pytest.raises(MeasurementError, match=r"no result in 0\.2 s"):
        time_program(tmp_path, "run(_) :- repeat, fail.", timeout=0.2)


def test_the_summary_keeps_failures_out_of_the_mean():
    summary = summarise(
        [
            Comparison("near", {"swi": Timing(9, 1), "pylog": Timing(9, 2)}),
            Comparison("far", {"swi": Timing(9, 2), "pylog": Timing(9, 16)}),
            Comparison("broken", {"swi": Timing(9, 1)}, {"pylog": "no_answer"}),
        ]
    )
    assert summary.as_text().split("\n")[1:] == [
        "geometric mean of 2: 4.00",
        "worst: 8.00 (far)",
        "failed: broken",
    ]


def test_a_timeout_makes_the_exit_status_1(capsys):
    assert main(["tak", "--timeout", "0.001"]) == 1
    assert "failed: tak" in capsys.readouterr().out


def test_an_unknown_name_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["tack"])
    assert "no program named tack" in capsys.readouterr().err
