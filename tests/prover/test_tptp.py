"""Reading TPTP."""

import random

import pytest

from pylog.prover import ProverError, Status, check_proof, parse_problem, read_problem, solve


@pytest.mark.parametrize(
    "formula",
    [
        "(p <= q) <=> (q => p)",
        "(p <~> q) <=> ~(p <=> q)",
        "(p ~| q) <=> (~p & ~q)",
        "(p ~& q) <=> (~p | ~q)",
        "$true & ~$false /* a comment */",
        "'p'(a) => p('a') % another\n",
        r"'it\'s'(a) => ?[Y]: 'it\'s'(Y)",
        '"a" != "b" & 1 != 2 & 01 = +1',
        "~ a = b <=> b != a",
        "![X]: p(X) => p(a)",
        "include(a) | ~include(a)",
    ],
)
def test_theorems(formula):
    problem = parse_problem(f"fof('the goal', conjecture, {formula}, file('x.p', g), [note:[1]]).")
    result = solve(problem)
    assert result.status is Status.THEOREM and check_proof(problem, str(result.proof))


def test_every_conjecture_must_follow():
    problem = parse_problem("fof(a, axiom, p). fof(b, conjecture, p). fof(c, conjecture, q).")
    assert solve(problem).status is Status.COUNTER_SATISFIABLE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fof(a, axiom, p & q | r).", "1:21: syntax error.*need brackets"),
        ("fof(a, axiom, p)", "expected `.`, found the end"),
        ("\nfof(a, axiom, p # q).", "2:17: syntax error: unexpected '#'"),
        ("fof(a, axiom, $less(1, 2)).", r"\$less is not supported"),
        ("fof(a, axiom, p($sum(1, 2))).", r"\$sum is not supported"),
        ("fof(a, axiom, p(X)).", "no quantifier binds X in a"),
        ("fof(a, conjectur, p).", "unknown role conjectur"),
        ("tff(a, type, p: $i > $o).", "only fof and cnf are read, not tff"),
        ("include('other.p').", "only a problem's file can include"),
        pytest.param(f"fof(a, axiom, {'~' * 5000}p).", "nested too deeply", id="deep"),
    ],
)
def test_faults(text, cause):
    with pytest.raises(ProverError, match=cause):
        parse_problem(text)


def test_includes(tmp_path, monkeypatch):
    (tmp_path / "axioms.ax").write_bytes(b"\xef\xbb\xbfcnf(a, axiom, p).\r\ncnf(b, axiom, ~p).\r\n")
    (tmp_path / "problems").mkdir()
    path = tmp_path / "problems" / "one.p"
    monkeypatch.setenv("TPTP", str(tmp_path))
    path.write_text("include('axioms.ax').")
    assert solve(read_problem(path)).premises == ["a", "b"]
    with pytest.raises(ProverError, match="not in the problem's folder"):
        read_problem(path, confined=True)
    path.write_text("include('axioms.ax', [b]).")
    assert solve(read_problem(path)).status is Status.SATISFIABLE
    for text, cause in [("'axioms.ax', [c]", "no formula c"), ("'one.p'", "includes itself")]:
        path.write_text(f"include({text}).")
        with pytest.raises(ProverError, match=cause):
            read_problem(path)


def test_a_damaged_problem_is_read_or_refused():
    pick, refused = random.Random(0), 0
    text = "fof(a, axiom, ![X]: (p(X) => q(f(X), 'b c'))). cnf(b, axiom, ~q(X, 1) | X != \"s\")."
    for _ in range(200):
        at = pick.randrange(len(text))
        damaged = text[:at] + pick.choice(["", *"()'\"X1$\0"]) + text[at + pick.randrange(4) :]
        try:
            assert parse_problem(damaged).premises
        except ProverError as fault:
            refused += 1
            assert fault.line == 1
    assert 0 < refused < 200
