"""Hierarchical planning from HDDL."""

import pytest

from pylog.planning import PlanningError, parse_pddl, plan, read_pddl, validate

DOMAIN = """
(define (domain trips) (:requirements :hierarchy :typing) (:types town)
  (:predicates (at ?t - town) (road ?a ?b - town))
  (:task reach :parameters (?t - town))
  (:method onward :parameters (?a ?b - town) :task (reach ?b)
    :subtasks (and (last (drive ?a ?b)) (first (reach ?a))) :ordering (< first last))
  (:method there :parameters (?t - town) :task (reach ?t) :precondition (at ?t) :subtasks ())
  (:action drive :parameters (?a ?b - town)
    :precondition (and (at ?a) (road ?a ?b)) :effect (and (at ?b) (not (at ?a)))))
"""


def trip(network, goal="", domain=DOMAIN):
    facts = "(:objects a b c d - town) (:init (at a) (road a b) (road b a) (road b c))"
    return parse_pddl(domain, f"(define (problem p) {facts} (:htn {network}) {goal})")


def test_left_recursion():
    result = plan(trip(":subtasks (reach c)"))
    assert result.steps == ["(drive a b)", "(drive b c)"]
    [root] = result.decomposition.children
    assert (root.method, [each.task for each in root.children]) == (
        "onward",
        [("reach", "b"), ("drive", "b", "c")],
    )


def test_left_recursion_ends_without_a_plan():
    assert "no decomposition" in plan(trip(":subtasks (reach d)")).reason


def test_a_goal_chooses_among_decompositions():
    task = trip(":parameters (?t - town) :subtasks (reach ?t)", "(:goal (at b))")
    assert plan(task).steps == ["(drive a b)"]


def test_a_plan_must_follow_the_methods():
    task = trip(":subtasks (reach b)")
    assert validate(task, "(drive a b) (drive b a) (drive a b)")
    assert "no decomposition" in validate(task, "(drive a b) (drive b c)").reason


def test_unordered_tasks_are_tried_in_any_order():
    task = trip(":subtasks (and (drive b c) (drive a b))")
    assert plan(task).steps == ["(drive a b)", "(drive b c)"]
    assert validate(task, "(drive a b) (drive b c)")
    network = ":subtasks (and (x (reach a)) (y (reach b)) (z (drive a b))) :ordering (< y z)"
    assert plan(trip(network)).steps == ["(drive a b)", "(drive b a)", "(drive a b)"]


def test_a_partial_order_is_not_called_unsolvable():
    with pytest.raises(PlanningError, match="interleaving unordered tasks is not supported"):
        plan(trip(":subtasks (and (reach d) (reach b))"))


def test_competition_problems(corpora):
    for domain in sorted((corpora / "hddl").glob("*/domain.hddl")):
        task = read_pddl(domain, min(domain.parent.glob("p*.hddl")))
        steps = plan(task).steps
        assert validate(task, steps) and not validate(task, steps[:-1])
