"""Each optimisation takes effect. tests/cases/optimisations.pl checks that each is right."""

import io

import pytest

from pylog import Engine, Limits


def python_of(predicate, program, goal, tier="direct"):
    output = io.StringIO()
    kb = Engine(stdout=output)
    kb.once(f"set_prolog_flag(tier, {tier})")
    kb.consult_text(f"{program}\nmain :- {goal}, true.")
    assert kb.holds(f"main, main, compiled_listing({predicate})")
    return output.getvalue()


# The name of an optimisation: a predicate, its program, a goal, and what its code does without.
WITHOUT = {
    "outputs are values": ("p/2", "p(0, a). p(1, f(b)).", "p(1, _)", "trail"),
    "a wrapped last call is a loop": (
        "p/2", "p([], []). p([X|Xs], [f(X)|Ys]) :- p(Xs, Ys).", "p([1,2], _)", "Var()",
    ),
    "a generator is a loop": (
        "p/1", "p(L) :- member(X, L), X > 1, !. p(_).", "p([1,2])", "choices",
    ),
    "a closure is written in": (
        "p/2", "p(L, M) :- maplist([X,Y]>>(Y is X+1), L, M), !. p(_, _).", "p([1], _)", "Wrong",
    ),
    "catch/3 is a try": ("p/1", "p(X) :- catch(X > 0, _, fail), !. p(_).", "p(1)", "choices"),
    "findall/3 is inline": (
        "p/1", "p(L) :- findall(X, between(1, 3, X), L), !. p(_).", "p(_)", "Wrong",
    ),
    "a join is written into its caller": (
        "p/1", "p(L) :- findall(X-Z, q(X, Z), L), !. p(_). q(X, Z) :- e(X, Y), e(Y, Z)."
        " e(a, b). e(a, c). e(b, c). e(b, d).", "p(_)", "Wrong",
    ),
    "a matched list cell is reused": (
        "p/2", "p([H|T], [H|T]). p([], []).", "p([1], _)", "return [",
    ),
    "formatting text is pure": (
        "p/1", "p(A) :- format(atom(A), '~w', [x]), !. p(_).", "p(_)", "Wrong",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", WITHOUT)
def test_the_direct_tier(name):
    predicate, program, goal, absent = WITHOUT[name]
    source = python_of(predicate, program, goal)
    assert source.startswith("def D")
    assert absent not in source


def test_a_guard_and_a_cut_push_no_choicepoint():
    program = "p(X, small) :- X < 10, !. p(_, large)."
    assert "choices" not in python_of("p/2", program, "p(1, _)", "general")


def test_many_keys_go_through_a_dictionary():
    program = "".join(f"p(k{n}(X), Y) :- Y is X+{n}.\n" for n in range(20))
    assert ".get(" in python_of("p/2", program, "p(k7(1), _)")


@pytest.mark.parametrize(
    "program",
    [
        "p(0, one). p(N, many) :- N > 0.",
        "p(N, X) :- zero(N), X = one. p(N, X) :- other(N), X = many. zero(0). other(1). other(2).",
        "p(N, X) :- q(X, [N], _). q(X) --> [X], { zero(X) }. q(X) --> [X], { other(X) }."
        " zero(0). other(1). other(2).",
        "p(N, X) :- q(X, [N], _). q(X) --> [X], { X < 1 }. q(X) --> [X], { X > 1 }.",
        "p(N, X) :- q((N, X)). q((_, _)). q(G) :- G \\= true, G \\= (_, _).",
    ],
    ids=["guards", "first calls", "calls on an output", "guards on an output", "functors"],
)
def test_look_ahead_leaves_no_choicepoint(program):
    kb = Engine()
    kb.once("set_prolog_flag(tier, general)")
    kb.consult_text(program)
    assert kb.once("call_cleanup(p(0, _), Done = true)").Done == "true"


def test_text_from_a_program_stays_out_of_the_source():
    source = python_of("p/1", 'p(\'"); import os #\'). p("\\nraise").', "p('\"); import os #')")
    assert "import os" not in source
    assert "#" not in source


@pytest.mark.parametrize(
    "body",
    [
        ", ".join(["member(_, [1])"] * 60),
        " ; ".join(f"X =:= {n} -> true" for n in range(200, 0, -1)),
        "\\+ \\+ " * 40 + "X = 1",
        ", ".join(["( X > 1 ; X > 0 )"] * 40),
        "_ = " + "f(" * 400 + "X" + ")" * 400,
        f"Y is {'+'.join('X' * 500)}, Y = 500",
    ],
    ids=["loops", "branches", "negations", "disjunctions", "brackets", "sums"],
)
def test_clauses_beyond_the_limits_of_pythons_compiler(tier, body):
    kb = Engine()
    kb.consult_text(f"p(X) :- ( {body} ).\np(_) :- fail.\nmain :- p(1), true.")
    assert kb.holds("main, main")


def test_the_profile_names_the_busy_predicate():
    output = io.StringIO()
    kb = Engine(stdout=output)
    kb.consult_text("spin(0) :- !.\nspin(N) :- M is N-1, spin(M).")
    assert kb.holds("profile(spin(3000000), [top(1)])")
    assert output.getvalue().splitlines()[-1].endswith("direct    spin/1")


def test_more_lookups_than_are_remembered_singly():
    kb = Engine()
    edges = {(n, n * n % 300) for n in range(300)}
    kb.add_facts("edge", [*edges, (1, 2.0), (1, "two")])
    goal = "aggregate_all(count, (between(0, 299, X), between(0, 299, Y), edge(X, Y)), N)"
    assert [kb.once(goal).N for _ in range(2)] == [len(edges)] * 2
    kb.add_fact("edge", 1, 2)
    assert len(edges) + 1 == kb.once(goal).N


def test_a_loop_over_bound_variables_is_compiled_again_as_it_runs():
    kb = Engine()
    kb.consult_text(
        "down(0, L) :- !, L = []. down(N, L) :- L = [N|T], M is N-1, nb_setval(n, N),"
        " down(M, T). sum([], S, S). sum([X|Xs], S0, S) :- S1 is S0+X, sum(Xs, S1, S)."
    )
    assert kb.once("down(60000, _L), sum(_L, 0, S)").S == 60000 * 60001 // 2


@pytest.mark.parametrize("alias", ["copy_term(T, T)", "copy_term(T, C), T = C", "same(f(_), T)"])
def test_aliasing_one_variable_many_times_takes_linear_work(alias):
    kb = Engine(limits=Limits(seconds=20))  # a growing chain would take minutes
    kb.consult_text(
        f"loop(0, _) :- !. loop(N, T) :- {alias}, M is N-1, loop(M, T). same(f(X), f(X)) :- !."
    )
    assert kb.holds("loop(200000, f(_))")
