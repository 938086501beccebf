"""`pylog.swi.compare`, through each way of reaching SWI-Prolog."""

import pytest

from pylog import Limits
from pylog.swi import SwiUnavailable, compare, compare_goals
from pylog.swi.sessions import swi_session

COLOURS = "colour(red).\ncolour(green).\n"
# Tells the engines apart, so that tests can make them differ.
ENGINE = "engine(E) :- ( current_prolog_flag(tier, _) -> E = pylog ; E = swi ).\n"


def test_equal_answers_and_output_agree(bridge):
    result = compare(goal="colour(C), write(C-é)", text=COLOURS, bridge=bridge)
    assert result.agree
    assert result.swi.answers == ("C = red", "C = green")
    assert result.swi.output == "red-égreen-é"
    assert result.ratio > 0


@pytest.mark.parametrize(
    "goal",
    [
        "engine(E)",
        "engine(_E), write(_E)",
        "engine(_E), throw(_E)",
        "engine(_E), atom_length(f(_E), _)",
        "engine(swi)",
        "engine(swi) -> member(X, [1, 2]) ; member(X, [2, 1])",
        "engine(swi) -> X = 1 ; X = 1.0",
        'engine(swi) -> X = a ; X = "a"',
        "engine(swi) -> X = f(_A, _A) ; X = f(_, _)",
        "engine(swi) -> X = Y ; true",
        "engine(swi) -> X = '$VAR'('_A') ; X = _",
    ],
)
def test_differences_are_found(swipl, goal):
    assert not compare(goal=goal, text=ENGINE, bridge=swipl).agree


def test_the_first_difference_is_shown_side_by_side(swipl):
    goal = "between(1, 50, N), ( N < 30 -> E = same ; engine(E) )"
    lines = str(compare(goal=goal, text=ENGINE)).splitlines()
    differing = [line.split("|") for line in lines if "|" in line]
    assert [side.strip() for side in differing[0]] == ["N = 30, E = pylog", "N = 30, E = swi"]
    assert len(lines) < 15


@pytest.mark.parametrize(
    ("goal", "answer"),
    [
        ("X = f(_P, _Q, _P), Y = Z", "X = f(_A,_B,_A), Z = Y"),
        ("X = (a ===> b + c)", "X = ===>(a,b+c)"),
        ("X = f(f(X))", "X = f(f(f(f(f(f(...))))))"),
        ("current_output(S)", "S = <stream>"),
        ("read(X)", "X = end_of_file"),
        ("assertz(key(1, 2)), key(K, V)", "K = 1, V = 2"),
    ],
)
def test_answers_are_canonical(bridge, goal, answer):
    result = compare(goal=goal, text=":- op(700, xfx, ===>).\n", bridge=bridge)
    assert result.swi.answers == result.pylog.answers == (answer,)


def test_answers_before_an_error_are_kept(bridge):
    result = compare(goal="member(X, [1, a]), Y is X + 1", bridge=bridge)
    assert result.agree
    assert (result.swi.answers, result.swi.error) == (
        ("X = 1, Y = 2",),
        "type_error(evaluable,a/0)",
    )


def test_endless_answers_stop_at_the_limit(bridge):
    result = compare(goal="length(_, N)", limit=3, bridge=bridge)
    assert result.agree
    assert (len(result.swi.answers), result.swi.more) == (3, True)


def test_a_halt_or_an_endless_goal_costs_only_that_goal(bridge, tmp_path):
    (file := tmp_path / "it's.pl").write_text(COLOURS)
    goals = ["write(bye), halt(3)", "colour(C)", "repeat, fail", "colour(C)"]
    halted, after_halt, endless, last = compare_goals(
        [file], goals, limits=Limits(seconds=1), bridge=bridge
    )
    assert halted.agree
    assert (halted.swi.error, halted.swi.output) == ("halt(3)", "bye")
    assert halted
    assert not endless
    assert endless.swi.error == endless.pylog.error == "timed out"
    assert after_halt.agree
    assert last.agree
    assert last.swi.answers == ("C = red", "C = green")


def test_what_loading_writes_is_compared(swipl):
    result = compare(text=ENGINE + ":- engine(E), write(E).\n")
    assert (result.agree, result.pylog.output, result.swi.output) == (False, "pylog", "swi")


def test_swi_gives_tabled_answers_as_a_set_and_residual_goals(bridge, tmp_path):
    (file := tmp_path / "p.pl").write_text(":- table p/1.\np(3). p(1). p(2).\nq(X) :- p(X).\n")
    with swi_session(10, bridge) as session:
        session.load(file)
        assert session.run("q(X)", 9).answers == ("X = 1", "X = 2", "X = 3")
        assert session.run("member(X, [b, a])", 9).answers == ("X = b", "X = a")
        assert session.run("dif(X, a)", 9).answers == ("dif(X,a)",)


@pytest.mark.parametrize(
    "options", [{"limits": 3}, {"limits": Limits(inferences=9)}, {"limit": 0}, {"bridge": "ssh"}]
)
def test_a_wrong_option_is_refused(options):
    with pytest.raises((TypeError, ValueError)):
        compare(**options)


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        compare(tmp_path / "missing.pl")


def test_without_swi_the_error_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SwiUnavailable, match="install swi-prolog"):
        compare(bridge="swipl")
