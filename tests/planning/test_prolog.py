"""Actions written in Prolog, from Python and through library(planning)."""

from random import Random

import networkx
import pytest

from pylog import Engine, Limits, PrologError, Term
from pylog.planning import PlanningError, from_prolog, plan, read_pddl, validate
from tests.shell import ROOT

EXAMPLES = ROOT / "examples" / "planning"

MAZE = r"""
wall(cell(1, 0)).
step(cell(X, Y), cell(X1, Y1)) :-
    member(DX-DY, [1-0, 0-1, -1-0, 0-(-1)]),
    X1 is X + DX, between(0, 2, X1), Y1 is Y + DY, between(0, 1, Y1).
action(go(To), [at(From), step(From, To), \+ wall(To), \+ locked(To, _)], [at(To)], [at(From)]).
action(unlock(X, Y), [has(key(K)), locked(cell(X, Y), K)], [], [locked(cell(X, Y), K)]).
initial_state([at(cell(0, 0)), has(key('Big one')), locked(cell(1, 1), 'Big one')]).
goal_state([at(cell(2, _)), \+ at(cell(_, 1))]).
"""


def engine(text="", file=None, **options):
    kb = Engine(**options)
    if file:
        kb.consult(EXAMPLES / file)
    kb.consult_text(":- use_module(library(planning)).\n" + text)
    return kb


@pytest.mark.parametrize("planner", ["greedy", "astar", "forward", "regression", "graphplan"])
def test_blocks_gives_the_plans_of_its_pddl(planner):
    pddl = read_pddl(EXAMPLES / "blocks.pddl", EXAMPLES / "sussman.pddl")
    assert plan(from_prolog(engine(file="blocks.pl")), planner).steps == plan(pddl, planner).steps


def test_compound_terms_and_the_knowledge_base():
    task = from_prolog(engine(MAZE))
    result = plan(task, optimal=True)
    assert result.cost == 5 and result.actions[-1] == Term("go", Term("cell", 2, 0))
    assert validate(task, result.steps)
    assert validate(task, "go(cell(1,0))").condition == r"\+wall(cell(1,0))"
    assert validate(task, "go(cell(0,1))\ngo(cell(1,1))").condition == (
        r"\+locked(cell(1,1),'Big one')"
    )


RIVER = r"""
opposite(left, right). opposite(right, left).
eats(wolf, goat). eats(goat, cabbage).
cargo(wolf). cargo(goat). cargo(cabbage).
action(row(B), [at(farmer, A), opposite(A, B), \+ (at(X, A), at(Y, A), eats(X, Y))],
       [at(farmer, B)], [at(farmer, A)]).
action(take(C, B), [at(farmer, A), at(C, A), cargo(C), opposite(A, B),
                    forall((eats(X, Y), X \== C, Y \== C), (at(X, B) ; at(Y, B)))],
       [at(farmer, B), at(C, B)], [at(farmer, A), at(C, A)]).
initial_state([at(farmer, left), at(wolf, left), at(goat, left), at(cabbage, left)]).
goal_state([forall(cargo(X), at(X, right))]).
"""


@pytest.mark.parametrize("planner", ["greedy", "astar", "forward", "regression", "graphplan"])
def test_connectives_over_the_state(planner):
    task = from_prolog(engine(RIVER))
    result = plan(task, planner)
    assert result.cost == 7 and result.steps[::6] == ["(take goat right)"] * 2
    assert validate(task, result.steps)
    assert validate(task, "row(right)").step == validate(task, "take(wolf, right)").step == 1


def test_either_side_of_a_disjunction_binds():
    kb = engine("action(go(B), [at(A), (door(A, B) ; door(B, A))], [at(B)], [at(A)]).")
    goal = "plan([at(a), door(a, b), door(c, b)], [at(c)], [go(b), go(c)])"
    assert kb.holds(goal)


def test_forall_sees_values_that_only_the_knowledge_base_has():
    kb = engine("lamp(1). lamp(2). action(light, [], [lit(1)], []).")
    assert not kb.holds("plan([], [forall(lamp(X), lit(X))], _)")


def test_actions_with_no_end_of_instances():
    kb = engine("action(add(N), [sum(X), member(N, [3, 5]), Y is X + N], [sum(Y)], [sum(X)]).")
    task = from_prolog(kb, [Term("sum", 0)], [Term("sum", 11)])
    assert sorted(plan(task).steps) == ["(add 3)", "(add 3)", "(add 5)"]
    with pytest.raises(PlanningError, match="keep making new objects"):
        plan(task, "graphplan")


@pytest.mark.parametrize("goal", ["on(a, X), on(X, c)", "[on(a, b)]", ["on(a, X)", "on(X, c)"]])
def test_goals_as_text(goal):
    task = from_prolog(engine(file="blocks.pl"), goal=goal)
    result = plan(task, optimal=True)
    assert result.steps[-1] == "(stack a b)"
    assert validate(task, result) and validate(task, result.actions)


def test_plan():
    kb = engine(file="blocks.pl")
    answer = kb.once("initial_state(S), plan(S, [holding(a)], P, [optimal(true), cost(C)])")
    assert (list(map(str, answer.P)), answer.C) == (["unstack(c,a)", "putdown(c)", "pickup(a)"], 3)
    assert kb.holds("initial_state(S), plan(S, [on(c, a)], [])")
    assert not kb.holds("initial_state(S), plan(S, [on(a, a)], _)")


def test_levels_and_modules():
    kb = engine("m:action(light(X), [lamp(X)], [lit(X)], []). m:lamp(1). m:lamp(2).")
    goal = "m:plan([], [lit(1), lit(2)], _, [planner(graphplan), levels([[light(1), light(2)]])])"
    assert kb.holds(goal)


def test_htn_plan():
    kb = engine(file="errands.pl")
    steps = "[walk(home, bakery), ride(bakery, library), pay(7)]"
    assert kb.holds(f"htn_plan([at(home), cash(7)], [visit([bakery, library])], {steps})")
    assert not kb.holds("htn_plan([at(home), cash(6)], [visit([bakery, library])], _)")


def test_validate_plan_and_why_no_plan():
    kb = engine(file="blocks.pl")
    assert kb.holds("initial_state(S), validate_plan(S, [holding(b)], [pickup(b)], valid(1))")
    why = kb.once("initial_state(S), validate_plan(S, [], [pickup(a)], invalid(1, Why))").Why
    assert why == "step 1, pickup(a): the precondition clear(a) is false"
    why = kb.once("initial_state(S), why_no_plan(S, [onn(a, b)], Why)").Why
    assert why == "the goal onn(a,b) cannot be reached; nothing adds or defines onn/2"


def test_pddl_plan_needs_trust():
    files = {"D": str(EXAMPLES / "blocks.pddl"), "P": str(EXAMPLES / "sussman.pddl")}
    assert len(engine(trusted=True).once("pddl_plan(D, P, Plan)", **files).Plan) == 6
    with pytest.raises(PrologError, match="trusted"):
        engine().once("pddl_plan(D, P, Plan, [])", **files)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there are no actions"),
        ("action(make(X), [], [made(X)], []).", r"no condition of make\(_\) binds"),
        ("action(go, [], done, []).", "the add list of go must be a list, not done"),
        ("action(go, [], [done], [], -1).", "a cost must be a number that is not negative"),
    ],
)
def test_faulty_actions(text, message):
    with pytest.raises(PlanningError, match=message):
        plan(from_prolog(engine(text), [], ["done"]))
    assert engine(text).holds("catch(plan([], [done], _), error(planning_error(_), _), true)")


def test_a_goal_that_is_not_a_list_is_named():
    kb = engine("action(go, [], [done], []). initial_state([]). goal_state(done).")
    with pytest.raises(PlanningError, match="the argument of goal_state must be a list, not done"):
        from_prolog(kb)


@pytest.mark.parametrize(
    "goal",
    [
        lambda: (f"seen({n})" for n in (1, 2)),
        lambda: ["seen(1)", Term("seen", 2)],
        lambda: (Term("seen", 1), Term("seen", 2)),
        lambda: "seen(1), seen(2).",
    ],
)
def test_a_goal_is_any_collection_of_terms_and_texts(goal):
    kb = Engine()
    kb.consult_text("action(look(N), [between(1, 3, N)], [seen(N)], []).")
    assert sorted(plan(from_prolog(kb, [], goal())).steps) == ["(look 1)", "(look 2)"]


def test_the_cheapest_route_on_a_large_map():
    roads, random = networkx.gnm_random_graph(1500, 6000, seed=1, directed=True), Random(1)
    for edge in roads.edges.values():
        edge["weight"] = random.randint(1, 99)
    kb = Engine()
    kb.add_facts("road", roads.edges(data="weight"))
    kb.consult_text("action(go(A, B), [at(A), road(A, B, Km)], [at(B)], [at(A)], Km).")
    found = plan(from_prolog(kb, "at(0)", "at(7)"), optimal=True, limits=Limits(seconds=20))
    assert found.cost == networkx.dijkstra_path_length(roads, 0, 7)
