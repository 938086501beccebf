"""`pylog prove`. The documentation's examples cover its ordinary output."""

import json

from tests.shell import pylog

SOCRATES = "examples/proving/socrates.p"


def test_json_and_picture(tmp_path):
    done = pylog("prove", SOCRATES, "--format", "json", "--draw", tmp_path / "proof.svg")
    result = json.loads(done.stdout)
    assert (done.returncode, result["status"]) == (0, "Theorem")
    assert result["premises"] == ["men_die", "socrates"]
    assert result["proof"][-1]["formula"] == "$false"
    assert "$false" in (tmp_path / "proof.svg").read_text()


def test_no_proof_is_status_1():
    assert pylog("prove", "examples/proving/converse.p").returncode == 1


def test_running_out_of_time_is_an_error(tmp_path):
    (tmp_path / "order.p").write_text(
        "cnf(a, axiom, l(X,s(X))). cnf(b, axiom, ~l(X,X)).\n"
        "cnf(c, axiom, ~l(X,Y) | ~l(Y,Z) | l(X,Z))."
    )
    done = pylog("prove", tmp_path / "order.p", "--timeout", "0.1")
    assert (done.returncode, done.stdout) == (2, "% SZS status Timeout for order.p\n")


def test_a_proof_of_something_else_is_refused(tmp_path):
    (tmp_path / "proof").write_text(pylog("prove", SOCRATES).stdout)
    done = pylog("prove", "examples/proving/converse.p", "--check", tmp_path / "proof")
    assert done.returncode == 1 and "FailedVerified" in done.stdout
    assert "proof:3: step 1 does not follow" in done.stderr


def test_a_fault_has_its_place(tmp_path):
    (tmp_path / "bad.p").write_text("fof(a, axiom, p &).")
    done = pylog("prove", tmp_path / "bad.p")
    assert done.returncode == 2 and "bad.p:1:18: syntax error" in done.stderr


def test_a_problem_on_standard_input():
    done = pylog("prove", "-", stdin="\ufefffof(a, conjecture, p | ~p).\r\n")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "% SZS status Theorem for stdin")
