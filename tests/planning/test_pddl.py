"""Reading PDDL as people write it, and validating plans."""

from contextlib import suppress
from random import Random

import pytest

from pylog import LimitExceeded, Limits
from pylog.planning import PlanningError, parse_pddl, plan, planning_graph, read_pddl, validate
from tests.shell import ROOT

EXAMPLES = ROOT / "examples" / "planning"
BLOCKS = (EXAMPLES / "blocks.pddl").read_text()
SUSSMAN = (EXAMPLES / "sussman.pddl").read_text()
STEPS = ["(unstack c a)", "(putdown c)", "(pickup b)", "(stack b c)", "(pickup a)", "(stack a b)"]

FREIGHT = """
(DEFINE (DOMAIN Freight)
  (:functions (total-cost) - number (toll ?a ?b - town))
  (:types van bike - vehicle town parcel)
  (:constants depot - town)
  (:predicates (at ?x - (either vehicle parcel) ?t - town) (in ?obj ?obj) (road?a?b)
               (linked ?a ?b -town) (served))
  (:derived (linked ?a ?b - town)
    (or (road ?a ?b) (exists (?c - town) (and (road ?a ?c) (linked ?c ?b)))))
  (:derived (served) (forall (?p - parcel) (not (at ?p depot))))
  (:action Load :parameters (?p - parcel ?v - (either van bike) ?t - town)
    :precondition (and (and (at ?p ?t)) (AT ?v ?t)) :effect (in ?p ?v))
  (:action drive :parameters (?v - van ?a ?b - town)
    :precondition (and (at ?v ?a) (not (= ?a ?b)) (linked ?a ?b))
    :effect (and (at ?v ?b) (not (at ?v ?a)) (increase (total-cost) (toll ?a ?b))
      (forall (?p - parcel) (when (in ?p ?v) (and (at ?p ?b) (not (at ?p ?a))))))))
"""
DELIVERY = """
(define (problem p) (:domain freight) (:objects van - van a b - town box - parcel)
  (:init (at van depot) (at box depot) (road depot a) (road a b)
         (= (toll depot a) 1.5) (= (toll a b) 1) (= (toll depot b) 3))
  (:goal (and (served) (imply (served) (at van b)))) (:metric minimize (total-cost)))
"""


def sussman(goal="(and (on a b) (on b c))"):
    return parse_pddl(BLOCKS, SUSSMAN.replace("(and (on a b) (on b c))", goal))


def test_every_feature_at_once():
    task = parse_pddl(FREIGHT, DELIVERY)
    best = plan(task, optimal=True)
    assert best.steps == ["(load box van depot)", "(drive van depot a)", "(drive van a b)"]
    assert best.cost == validate(task, best.steps).cost == 2.5
    assert validate(task, plan(task)) and validate(task, best.actions)
    with pytest.raises(PlanningError, match=":derived-predicates"):
        plan(task, "graphplan")


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        (
            "(at van depot)",
            "(at depot van)",
            "problem:3:14: depot is not of type vehicle or parcel",
        ),
        ("(at van b)", "(at van box)", "problem:5:48: box is not of type town, as at needs"),
        ("(AT ?v ?t)", "(at ?t ?v)", "domain:12:45: ?t is not of type vehicle or parcel"),
        ("(= (toll a b) 1) (= (toll depot b) 3)", "", "the cost of (drive van a b) has no value"),
    ],
)
def test_a_slip_is_named_when_there_is_no_plan(old, new, doubt):
    task = parse_pddl(FREIGHT.replace(old, new), DELIVERY.replace(old, new))
    assert doubt in plan(task).reason


def test_a_forgotten_fact_is_named():
    task = parse_pddl(
        "(define (domain d) (:predicates (p) (q)) (:action a :precondition (p) :effect (q)))",
        "(define (problem p) (:goal (q)))",
    )
    assert str(plan(task)).endswith("cannot be reached; (a) needs (p), which is never true")


def test_warnings():
    assert parse_pddl(FREIGHT, DELIVERY).warnings == []
    problem = DELIVERY.replace("freight", "mail").replace("(:metric minimize (total-cost))", "")
    assert parse_pddl(FREIGHT, problem).warnings == [
        "problem:2:30: the problem is for the domain mail, not freight",
        "problem:2:1: with no (:metric minimize (total-cost)), each action costs 1",
    ]


def test_damaged_files_give_a_valid_plan_or_a_planning_error():
    die = Random(0)
    for _ in range(300):
        texts = [FREIGHT, DELIVERY]
        words = texts[which := die.randrange(2)].replace("(", " ( ").replace(")", " ) ").split()
        words[die.randrange(len(words))] = die.choice([*words, "", "()", "9" * 5000])
        texts[which] = " ".join(words)
        with suppress(PlanningError):
            result = plan(task := parse_pddl(*texts))
            assert not result or validate(task, result.steps)


def test_reading_keeps_to_the_limits():
    problem = SUSSMAN.replace("(:init", "(:init" + " (clear a)" * 1_000_000)
    with pytest.raises(LimitExceeded):
        parse_pddl(BLOCKS, problem, limits=Limits(seconds=0.05))


def test_files_from_windows(tmp_path):
    for name, text in ("d", BLOCKS), ("p", SUSSMAN):
        (tmp_path / name).write_text(text.upper(), encoding="utf-8-sig", newline="\r\n")
    assert plan(read_pddl(tmp_path / "d", tmp_path / "p")).steps == STEPS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (":strips", ":durative-actions", "3:18: the requirement :durative-actions is not"),
        (
            "(holding ?x)\n",
            "(holdin ?x)\n",
            "11:20: unknown predicate holdin; did you mean holding",
        ),
        ("(holding ?x)\n", "(holding ?z)\n", "11:28: unknown variable \\?z"),
        ("(holding ?x)\n", "(holding)\n", "11:19: holding takes 1 argument, not 0"),
        ("(holding ?x)\n", "(> (f) 1)\n", "11:19: > needs the requirement :numeric-fluents"),
        ("(holding ?x)\n", "(holding ?x\n", "2:1: this bracket is never closed"),
        ("(holding ?x)\n", "(holding ?x))\n", "20:95: this bracket closes nothing"),
        ("(holding ?x)\n", "(not " * 200 + ")" * 200, "nested more than 100 deep"),
        ("(?x ?y)", "(?x ?y \N{EN DASH} brick)", "14:24: expected a name or a plain dash"),
        ("(?x ?y)", "(?x ?y - brick)", "14:26: unknown type brick"),
        (":effect", ":effects", "8:5: unknown keyword :effects"),
        ("domain blocks", "problem blocks", "2:10: expected a domain, not a problem"),
    ],
)
def test_faults_are_placed(old, new, message):
    with pytest.raises(PlanningError, match=message):
        parse_pddl(BLOCKS.replace(old, new, 1), SUSSMAN)


@pytest.mark.parametrize(
    ("steps", "step", "reason"),
    [
        (STEPS[1:], 1, "the precondition (holding c) is false"),
        (STEPS[:-1], None, "the goal (on a b) is false at the end"),
        ([STEPS[0], "(throw c)"], 2, "there is no action throw"),
        (["(pickup z)"], 1, "there is no object z"),
        (["(pickup a b)"], 1, "the arguments do not fit (pickup ?x)"),
    ],
)
def test_the_first_fault_of_a_plan(steps, step, reason):
    verdict = validate(sussman(), steps)
    assert not verdict and verdict.step == step and verdict.reason.endswith(reason)


def test_plans_with_times_and_comments():
    text = "".join(f"{time}.0: {step.upper()} [1] ; so\n" for time, step in enumerate(STEPS))
    assert validate(sussman(), text).cost == 6


@pytest.mark.parametrize("planner", ["greedy", "astar", "forward", "regression", "graphplan"])
@pytest.mark.parametrize(
    ("goal", "reason"),
    [
        ("(and (on a b) (on b a))", "the goals (on a b) and (on b a) exclude each other"),
        ("(and (on a b) (on b c) (on c a))", "(on a b), (on b c) and (on c a) cannot all hold"),
        ("(and (on a b) (on c c))", "the goal (on c c) cannot be reached"),
        ("(and (on a b) (= a b))", "the goal (= a b) cannot be reached"),
    ],
)
def test_why_there_is_no_plan(planner, goal, reason):
    result = plan(sussman(goal), planner)
    assert result.status == "unsolvable" and reason in result.reason


def test_the_planning_graph():
    graph = planning_graph(read_pddl(EXAMPLES / "dinner.pddl", EXAMPLES / "surprise.pddl"), 1)
    mutexes = {(a, b) for a, b, kind in graph.edges(data="kind") if kind == "mutex" and a < b}
    assert {(a[2], b[2]) for a, b in mutexes if a[0] == b[0] == "action"} == {
        ("(carry)", "(cook)"),
        ("(wheel)", "(wrap)"),
    }
    assert {(a[2], b[2]) for a, b in mutexes if a[0] == "fact"} == {
        ("(not (rubbish))", "(rubbish)")
    }


def test_hundreds_of_goals():
    domain = """(define (domain tour) (:predicates (at ?x) (seen ?x) (next ?x ?y))
      (:action go :parameters (?a ?b) :precondition (and (at ?a) (or (next ?a ?b) (next ?b ?a)))
        :effect (and (at ?b) (seen ?b) (not (at ?a)))))"""
    cells = range(400)
    links = [f"(next c{n} c{n + d})" for n in cells for d in (1, 20) if n + d in cells]
    task = parse_pddl(
        domain,
        f"""(define (problem p) (:objects {" ".join(f"c{n}" for n in cells)})
          (:init (at c210) {" ".join(links)}) (:goal (forall (?c) (seen ?c))))""",
    )
    assert 400 <= validate(task, plan(task)).cost < 600


def test_a_limit_stops_the_search():
    names = [f"b{number}" for number in range(12)]
    facts = " ".join(f"(ontable {name}) (clear {name})" for name in names)
    goal = "(and (on b0 b1) (on b1 b2) (on b2 b0))"
    problem = f"(:objects {' '.join(names)}) (:init (handempty) {facts}) (:goal {goal})"
    with pytest.raises(LimitExceeded):
        plan(parse_pddl(BLOCKS, f"(define (problem p) {problem})"), limits=Limits(seconds=0.1))


LEVELS = {
    "sussman-arm/sussman": 6,
    "sussman-move/sussman": 3,
    "sussman-arm/cycle-unsolvable": None,
    "dinner/date": 2,
    "spare-tyre/change": 2,
    "cake/have-and-eat": 2,
    "rocket/one-rocket": 3,
    "rocket/two-rockets": 3,
    "../pddl/gripper/prob01": 7,
    "../pddl/gripper/prob02": 11,
    "blackbox-logistics/logistics-easy": 9,
    "blackbox-logistics/rocket-ext-a": 7,
    "blackbox-logistics/rocket-ext-b": 7,
    "blackbox-logistics/logistics-a": 11,
}


@pytest.mark.parametrize(("name", "levels"), LEVELS.items())
def test_known_level_counts(corpora, name, levels):
    problem = corpora / "textbook" / f"{name}.pddl"
    task = read_pddl(problem.with_name("domain.pddl"), problem)
    result = plan(task, "graphplan")
    assert (len(result.levels) if result else None) == levels
    assert validate(task, result.steps).valid == bool(result)


def test_every_competition_domain(corpora):
    for domain in sorted((corpora / "pddl").glob("*/domain.pddl")):
        problem = min(domain.parent.glob("[ps]*.pddl"), key=lambda path: path.stat().st_size)
        task = read_pddl(domain, problem)
        assert validate(task, plan(task).steps), problem
