"""The checker refuses what does not follow."""

import random
import re

import pytest

from pylog.prover import InvalidProof, check_proof, parse_problem, read_problem, solve
from tests.shell import ROOT

PROBLEM = parse_problem("""
    fof(a, axiom, ![X]: ?[Y]: r(X,Y)).
    fof(b, axiom, ![X]: (p(X) | q(X,f(X)))).
    fof(c, axiom, ![X]: ~q(X,X)).
    fof(d, axiom, m = n | p(k)).
    fof(g, conjecture, p(k)).
""")
GIVEN = """fof(1, axiom, ![X]: ?[Y]: r(X,Y), file(problem,a)).
fof(2, axiom, ![X]: (p(X) | q(X,f(X))), file(problem,b)).
fof(3, axiom, ![X]: ~q(X,X), file(problem,c)).
fof(4, axiom, m = n | p(k), file(problem,d)).
fof(5, conjecture, p(k), file(problem,g)).
"""


def by(rule, *parents):
    return f"inference({rule},[],{list(parents)})"


@pytest.mark.parametrize(
    ("good", "bad", "source"),
    [
        ("![X]: ~q(X,X)", "![X,Y]: ~q(X,Y)", "file(problem,c)"),
        ("~p(k)", "~p(m)", by("negation", 5)),
        ("![X]: r(X,s(X))", "![X]: r(X,s)", by("skolemisation", 1)),
        ("![X]: r(X,s(X))", "![X]: r(X,f(X))", by("skolemisation", 1)),
        ("![X]: r(X,s(X))", "![X]: r(X,X)", by("skolemisation", 1)),
        ("![X]: ?[Y]: r(X,Y)", "?[Y]: ![X]: r(X,Y)", by("normal_form", 1)),
        ("p(k) | q(k,f(k))", "p(k) | q(m,f(m))", by("clause_form", 2)),
        ("![X]: (new(X) <=> p(X))", "![X]: (new <=> p(X))", "introduced(naming)"),
        ("new <=> p(k)", "new <=> ~new", "introduced(naming)"),
        ("![X]: (new(X) <=> q(X,X))", "![X]: (p(X) <=> q(X,X))", "introduced(naming)"),
        ("1 != 2", "m != n", "introduced(distinct)"),
        ("~q(n,m) | p(k)", "~q(n,m)", by("superposition", 3, 4)),
        ("~q(n,m) | p(k)", "~q(k,m) | p(k)", by("superposition", 3, 4)),
        (None, "p(k)", by("resolution", 2, 3)),  # the occurs check
        (None, "r(k,k)", by("clause_form", 1)),
        (None, "p(k)", by("clause_form", 5)),  # the conjecture is not known
        (None, "p(k)", by("clause_form", 6)),
        (None, "p(k)", "unknown"),
    ],
)
def test_steps(good, bad, source):
    if good:
        with pytest.raises(InvalidProof, match="does not reach"):
            check_proof(PROBLEM, f"{GIVEN}fof(6, plain, {good}, {source}).")
    with pytest.raises(InvalidProof, match=":6: step 6 does not follow"):
        check_proof(PROBLEM, f"{GIVEN}fof(6, plain, {bad}, {source}).")


def test_a_proof_needs_each_of_its_lines_and_signs():
    problem = read_problem(ROOT / "examples/proving/group.p")
    lines = str(solve(problem).proof).splitlines()
    assert check_proof(problem, "\n".join(lines)) == len(lines)
    for place in random.Random(0).sample(range(len(lines)), 8):
        negated = re.sub("!?=", lambda sign: "=" if sign[0] == "!=" else "!=", lines[place])
        for instead in {"", negated} - {lines[place]}:
            with pytest.raises(InvalidProof):
                check_proof(problem, "\n".join([*lines[:place], instead, *lines[place + 1 :]]))
