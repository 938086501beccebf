"""The prover's Python interface, on textbook problems and generated ones."""

import json
import random
from itertools import combinations

import pytest

from pylog import Engine, Limits, Term, Variable
from pylog.prover import (
    Answer,
    Model,
    ProverError,
    Status,
    Theory,
    check_proof,
    prove,
    read_problem,
    solve,
)
from tests.prover.generated import is_countermodel, random_model, random_problem

# Its models are all infinite, and it does not saturate.
ENDLESS = [
    "all(X, less(X, s(X)))",
    "all(X, not(less(X, X)))",
    "all(X, all(Y, all(Z, implies(and(less(X, Y), less(Y, Z)), less(X, Z)))))",
]


def checked(premises, conjecture=None):
    problem = Theory(premises).problem(conjecture)
    result = solve(problem)
    if result.proof:
        check_proof(problem, str(result.proof))
    return result


def chain(connective, parts):
    *rest, whole = parts
    for part in reversed(rest):
        whole = Term(connective, part, whole)
    return whole


def at_least(count, *properties):
    variables = [Variable(f"X{n}") for n in range(count)]
    parts = [Term(name, var) for var in variables for name in properties]
    whole = chain("and", parts + [Term("not", Term("=", *p)) for p in combinations(variables, 2)])
    for var in variables:
        whole = Term("exists", var, whole)
    return whole


@pytest.mark.parametrize(
    ("premises", "conjecture", "follows"),
    [
        ([], "exists(X, implies(drinks(X), all(Y, drinks(Y))))", True),
        ([], "not(exists(B, all(X, iff(shaves(B, X), not(shaves(X, X))))))", True),
        (["exists(Y, all(X, r(X, Y)))"], "all(X, exists(Y, r(X, Y)))", True),
        (["all(X, exists(Y, r(X, Y)))"], "exists(Y, all(X, r(X, Y)))", False),
        (["all(X, r(X, f(X)))"], "exists(X, r(X, X))", False),  # needs the occurs check
        (["f(f(f(a))) = a", "f(f(f(f(f(a))))) = a"], "f(a) = a", True),
        (["p(a)", "not(p(b))"], "not(a = b)", True),
        ([], "not(a = b)", False),
        ([], 'and(not(1 = 2), not("a" = "b"))', True),
        (["p(1)"], "or(p(1.0), or(p('1'), p(\"1\")))", False),
        (["and(exists(X, p(X)), exists(X, q(X)))"], "exists(X, and(p(X), q(X)))", False),
        (["exists(X, p(X))"], "p(sk1)", False),
        (["all(X, X = a)", "p(b)"], "p(c)", True),
        (["'Ünï code'('it''s', [a])"], "exists(X, 'Ünï code'(X, [a]))", True),
        ([], "true", True),
        ([], "false", False),
    ],
)
def test_entailment(premises, conjecture, follows):
    expected = Status.THEOREM if follows else Status.COUNTER_SATISFIABLE
    assert checked(premises, conjecture).status is expected


def test_answers_name_their_premises():
    theory = Theory({"a": "cat(tom)", "b": "dog(rex)"})
    theory.add("c", "all(X, implies(cat(X), not(dog(X))))")
    for statement, answer, names in [
        ("exists(X, cat(X))", Answer.YES, ["a"]),
        ("cat(rex)", Answer.NO, ["b", "c"]),
        ("cat(kit)", Answer.UNKNOWN, []),
    ]:
        verdict = theory.ask(statement)
        assert (verdict.answer, verdict.premises) == (answer, names)
    theory.add("d", "tom = rex")
    verdict = theory.ask("cat(tom)")
    assert (verdict.answer, verdict.premises) == (Answer.CONTRADICTORY, ["a", "b", "c", "d"])


@pytest.mark.parametrize("count", [2, 3, 10])
def test_counting(count):
    some, fewer = at_least(count, "cat"), at_least(count, "cat", "black")
    assert Theory([fewer]).ask(some).answer is Answer.YES
    assert Theory([some]).ask(fewer).answer is Answer.UNKNOWN
    assert Theory([Term("not", some)]).ask(fewer).answer is Answer.NO
    assert Theory([some]).ask(at_least(count + 1, "cat")).answer is Answer.UNKNOWN


def test_equivalences_do_not_blow_up():
    letters = [f"p{n}" for n in range(40)]
    assert checked([chain("iff", letters), *letters[1:]], "p0").status is Status.THEOREM


def test_pigeons_do_not_fit():
    pigeons, holes = range(6), range(5)
    placed = [chain("or", [f"in{p}_{h}" for h in holes]) for p in pigeons]
    pairs = [(f"in{p}_{h}", f"in{q}_{h}") for p, q in combinations(pigeons, 2) for h in holes]
    apart = [Term("not", Term("and", pair)) for pair in pairs]
    assert checked(placed + apart).status is Status.UNSATISFIABLE
    assert checked(placed[1:] + apart).status is Status.SATISFIABLE


def test_a_long_chain_of_facts():
    premises = [Term("edge", n, n + 1) for n in range(1500)]
    premises += ["at(0)", "all(X, all(Y, implies(and(at(X), edge(X, Y)), at(Y))))"]
    assert len(checked(premises, "at(200)").premises) == 202
    assert prove(premises, "at(1501)").status is Status.COUNTER_SATISFIABLE


def test_running_out_of_time_is_not_a_no():
    theory = Theory(ENDLESS, engine=Engine(limits=Limits(seconds=0.1)))
    assert theory.prove("less(a, b)").status is Status.TIMEOUT
    assert theory.ask("less(a, b)").answer is Answer.TIMEOUT


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("p(X)", "premise 1: p/1 has a variable that no all/2 or exists/2 binds"),
        ("all(a, p)", "all/2 takes a variable first, not a"),
        ("and(p, 3)", "expected a formula, found 3"),
        ("all(X, X)", "expected a formula, found a variable"),
        ("p(a", "premise 1:1:.*syntax error"),
        ("p. q.", "exactly one formula"),
        ("", "exactly one formula"),
        pytest.param("not(" * 5000 + "p" + ")" * 5000, "nested too deeply", id="deep"),
    ],
)
def test_bad_formulas(form, cause):
    with pytest.raises(ProverError, match=cause):
        prove([form], "p")


def test_generated_problems_agree_with_small_models():
    proved = refuted = 0
    for seed in range(250):
        rng = random.Random(seed)
        premises, conjecture = random_problem(rng)
        result = checked(premises, conjecture)
        if result.proof:
            proved += 1
            models = [random_model(rng, Model) for _ in range(30)]
            assert not any(is_countermodel(each, premises, conjecture) for each in models), seed
        else:
            refuted += 1
            assert result.status is Status.COUNTER_SATISFIABLE, seed
    assert proved > 40 and refuted > 40


def test_a_model_is_a_counterexample():
    x, y, z = map(Variable, "XYZ")

    def times(left, right):
        return Term("times", left, right)

    associative = Term("=", times(times(x, y), z), times(x, times(y, z)))
    swaps = Term("=", times(times(x, y), z), times(times(x, z), y))
    laws = [Term("all", x, Term("all", y, Term("all", z, law))) for law in (associative, swaps)]
    laws.append(
        Term("all", x, Term("=", Term("f", Term("g", Term("f", x))), Term("g", Term("f", x))))
    )
    commutes = Term("=", times("a", "b"), times("b", "a"))
    assert is_countermodel(prove(laws, commutes).model, laws, commutes)


def test_public_problems(corpora):
    for entry in map(json.loads, (corpora / "tptp" / "index.jsonl").read_text().splitlines()):
        if entry["pelletier"] in (53, 71):  # too slow here; benchmarks/proving.py has them
            continue
        problem = read_problem(corpora / "tptp" / entry["file"])
        result = solve(problem)
        if entry["status"] == "CounterSatisfiable":
            assert result.status is Status.COUNTER_SATISFIABLE, entry
        else:
            assert result.proof and check_proof(problem, str(result.proof)), entry


@pytest.mark.parametrize(
    ("premises", "conjecture"),
    [
        (["(p, q)"], "q"),
        (["p ; q", "\\+ p"], "q"),
        (["p -> q", "r :- q", "p"], "r"),
        (["and(p, q, r)"], "r"),
        (["a \\= b"], "not(b = a)"),
        (["all([X, Y], implies(near(X, Y), near(Y, X)))", "near(a, b)"], "near(b, a)"),
    ],
)
def test_the_connectives_of_prolog(premises, conjecture):
    assert prove(premises, conjecture).status is Status.THEOREM


def test_arithmetic_is_refused():
    with pytest.raises(ProverError, match="no arithmetic"):
        prove([], "1 < 2")


def test_a_result_is_true_only_with_a_proof(tmp_path):
    proved, open_ = prove(["p"], "p"), prove(["p"], "q")
    assert proved and not open_ and not Theory(["p"]).ask("not(p)")
    assert str(open_) == "% SZS status CounterSatisfiable for problem"
    proved.draw(tmp_path / "proof.dot")
    assert "$false" in (tmp_path / "proof.dot").read_text()
    with pytest.raises(ProverError, match="no proof to draw"):
        open_.draw(tmp_path / "none.dot")


@pytest.mark.parametrize(
    "law",
    [
        "meet(A, join(B, C)) = join(meet(A, B), meet(A, C))",
        "join(join(A, B), C) = join(A, join(B, C))",
    ],
)
def test_definitions_are_unfolded(law):
    sets = Theory([
        "all([A, B], iff(subset(A, B), all(X, implies(in(X, A), in(X, B)))))",
        "all([A, B], iff(A = B, and(subset(A, B), subset(B, A))))",
        "all([X, A, B], iff(in(X, join(A, B)), or(in(X, A), in(X, B))))",
        "all([X, A, B], iff(in(X, meet(A, B)), and(in(X, A), in(X, B))))",
    ])  # fmt: skip
    problem = sets.problem(f"all([A, B, C], {law})")
    assert check_proof(problem, str(solve(problem).proof))
