import gc
import io
import pickle
import sys
import threading
import time
from _thread import interrupt_main
from concurrent.futures import ThreadPoolExecutor

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError, String, Term
from tests.shell import run

PROGRAM = """
:- dynamic closed/1.
colour(red). colour(green). colour(blue).
loop :- loop.
count(0) :- !.
count(N) :- M is N - 1, count(M).
guarded(C) :- setup_call_cleanup(true, colour(C), assertz(closed(yes))).
"""


@pytest.fixture
def kb(tier):
    engine = Engine()
    engine.consult_text(PROGRAM)
    return engine


def test_query_once_and_holds(kb):
    assert [answer.C for answer in kb.query("colour(C)")] == ["red", "green", "blue"]
    assert kb.once("colour(C), C \\== D, _Hidden = 1.", D="red") == {"C": "green", "D": "red"}
    assert kb.once("colour(black)") is None
    assert kb.holds("colour(C)", C="blue") is True
    assert kb.holds("colour(C)", C="black") is False


def test_a_goal_may_be_a_value(kb):
    assert kb.holds("G", G=Term("colour", "red"))


def test_a_repeated_query_stays_right_as_it_gets_hot_and_the_program_changes(kb):
    for n in range(150):
        kb.once("retractall(n(_)), assertz(n(N))", N=n)
        assert 2 * n == kb.once("n(N), M is N * 2").M


def test_answers_are_read_only_and_true():
    answer = Engine().once("X = 1")
    with pytest.raises(TypeError):
        answer["X"] = 2
    with pytest.raises(AttributeError):
        answer.X = 2
    with pytest.raises(AttributeError, match="no attribute 'Y'"):
        _ = answer.Y
    assert pickle.loads(pickle.dumps(answer)) == answer == {"X": 1}
    assert Engine().once("true")


def test_queries_are_lazy_and_interleave(kb):
    numbers, colours = kb.query("between(1, inf, N)"), kb.query("colour(C)")
    pairs = [(c.C, next(numbers).N, kb.holds("colour(C)", C=c.C)) for c in colours]
    assert pairs == [("red", 1, True), ("green", 2, True), ("blue", 3, True)]


@pytest.mark.parametrize("limits", [None, Limits(seconds=10)])
def test_an_abandoned_query_cleans_up(kb, limits):
    answers = kb.query("guarded(C)", limits=limits)
    next(answers)
    assert not kb.holds("closed(_)")
    del answers
    assert kb.holds("retract(closed(_))")
    assert kb.once("guarded(C)", limits=limits).C == "red"
    assert kb.holds("closed(_)")


def test_an_error_ends_a_query_after_its_answers(kb):
    answers = kb.query("member(X, [1, 0]), Y is 1 // X")
    assert next(answers).Y == 1
    with pytest.raises(PrologError, match="division by zero") as raised:
        next(answers)
    assert raised.value.term.args[0] == Term("evaluation_error", "zero_divisor")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    assert kb.holds("colour(red)")


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("", "there is no goal"),
        ("a. b.", "text follows the full stop"),
        ("f(a b)", r"f\(a b\).*\n +\^"),
        ("1", "expected callable"),
        ("X", "unbound"),
        ("throw(ball)", "Uncaught exception: ball"),
        ("X = f(X), throw(X)", "Uncaught exception"),
        ("abort", "Aborted"),
    ],
)
def test_bad_goals(goal, words):
    with pytest.raises(PrologError, match=words):
        Engine().holds(goal)


def test_bad_keywords():
    with pytest.raises(TypeError, match="no variable Y"):
        Engine().query("X = 1", Y=2)
    with pytest.raises(TypeError, match="unknown option 'limit'"):
        Engine().once("X = 1", limit=2)
    with pytest.raises(ValueError, match="positive"):
        Limits(seconds=-1)


def test_a_goal_is_read_again_when_the_syntax_changes():
    kb = Engine()
    assert type(kb.once('X = "a"').X) is String
    kb.once("set_prolog_flag(double_quotes, codes)")
    assert kb.once('X = "a"').X == [97]
    assert kb.once("X is 2 + 3 * 4").X == 14
    kb.once("op(200, yfx, +)")
    assert kb.once("X is 2 + 3 * 4").X == 20


def test_engines_are_independent():
    one, other = Engine(), Engine()
    one.once("assertz(p), op(700, xfx, likes)")
    assert not other.holds("current_predicate(p/0) ; current_op(_, _, likes)")


def test_streams():
    out, err = io.StringIO(), io.StringIO()
    kb = Engine(stdin=io.StringIO("hello. "), stdout=out, stderr=err)
    kb.once("read(X), write(X), write(user_error, oops)")
    assert (out.getvalue(), err.getvalue()) == ("hello", "oops")


def test_threads_share_an_engine(kb):
    def total(n):
        return sum(answer.X for answer in kb.query("between(1, N, X), count(20)", N=n))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(total, range(60))) == [n * (n + 1) // 2 for n in range(60)]


@pytest.mark.parametrize(
    ("goal", "limits", "limit"),
    [
        ("catch(loop, _, true)", Limits(seconds=0.05), "seconds"),
        ("sleep(100)", Limits(seconds=0.05), "seconds"),
        ("catch(loop, _, true)", Limits(inferences=10_000), "inferences"),
        ("count(500)", Limits(inferences=100), "inferences"),
        ("length(_, 100000000)", Limits(memory=50 << 20), "memory"),
    ],
)
def test_limits(kb, goal, limits, limit):
    with pytest.raises(LimitExceeded) as raised:
        kb.holds(goal, limits=limits)
    assert raised.value.limit == limit
    assert kb.holds("count(20000)")


def test_limits_leave_out_what_happens_between_answers(kb):
    found = []
    for answer in kb.query("colour(C)", limits=Limits(seconds=0.2, inferences=1000)):
        found.append(answer.C)
        kb.once("count(2000)")
        time.sleep(0.08)
    assert len(found) == 3


def test_limits_bind_the_programs_wording_of_an_error():
    kb = Engine(limits=Limits(inferences=100_000))
    kb.consult_text(":- multifile prolog:message//1.\nprolog:message(_) --> {repeat, fail}.")
    with pytest.raises(PrologError, match="Uncaught exception: ball"):
        kb.once("throw(ball)")


def test_only_a_trusted_engine_halts():
    with pytest.raises(PrologError, match=r"Engine\(trusted=True\)"):
        Engine().once("halt")
    kb = Engine(trusted=True)
    with pytest.raises(SystemExit) as raised:
        kb.once("halt(3)")
    assert raised.value.code == 3
    assert kb.holds("true")


def test_importing_the_package_loads_no_engine():
    code = "import pylog, sys; print([name for name in sys.modules if name.startswith('pylog.')])"
    assert run([sys.executable, "-c", code]).stdout == "['pylog.version']\n"


def test_rows_and_prepared_goals(kb):
    others = kb.prepare('colour(C), C \\== Not, _Hidden = 1, S = "s"')
    kb.once("set_prolog_flag(double_quotes, codes)")
    assert others.variables == ("C", "Not", "S")
    assert list(others.rows(Not="red")) == [("green", "red", "s"), ("blue", "red", "s")]
    assert [answer.C for answer in others.query(Not="blue")] == ["red", "green"]
    assert others.once(Not="red").C == "green"
    assert not others.holds(C="red", Not="red")
    with pytest.raises(PrologError):
        kb.prepare("f(a b)")


def test_a_query_that_is_collected_inside_another_ends_after_it(kb):
    cycle = [kb.query("guarded(C)")]
    next(cycle[0])
    cycle.append(cycle)
    holder = [cycle]
    del cycle
    kb.predicate(lambda: holder.clear() or gc.collect(), name="collect")
    assert kb.once("member(X, [1, 2]), collect(_), \\+ closed(_), X > 1").X == 2
    assert kb.holds("closed(_)")


def test_dropping_a_query_does_not_wait_for_another_thread(kb):
    answers = kb.query("guarded(C)")
    next(answers)

    @kb.predicate
    def close_elsewhere() -> bool:
        thread = threading.Thread(target=answers.close)
        thread.start()
        thread.join(5)
        return not thread.is_alive()

    assert kb.holds("close_elsewhere")
    assert kb.holds("closed(_)")


def test_an_error_in_a_late_cleanup_is_printed():
    err = io.StringIO()
    kb = Engine(stderr=err)
    answers = kb.query("setup_call_cleanup(true, member(_, [1, 2]), throw(oops))")
    next(answers)
    kb.predicate(lambda: answers.close() or True, name="drop", test=True)
    assert kb.holds("drop")
    assert "oops" in err.getvalue()


@pytest.mark.parametrize("goal", ["loop", "repeat, fail", "count(100000000)"])
def test_ctrl_c_leaves_the_engine_usable(kb, goal):
    waiting = kb.query("colour(C)")
    next(waiting)
    kb.predicate(
        lambda: threading.Timer(0.02, interrupt_main).start() or True, name="arm", test=True
    )
    with pytest.raises(KeyboardInterrupt):
        kb.holds(f"setup_call_cleanup(arm, catch(({goal}), _, true), assertz(closed(yes)))")
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(kb.holds, "closed(yes), count(1000)").result(5)
    assert next(waiting).C == "green"


def test_limits_of_another_type_are_refused():
    with pytest.raises(TypeError, match=r"Limits\(seconds=1\)"):
        Engine().once("X = 1", limits=3)


def test_a_goal_may_begin_with_the_prompt():
    assert Engine().once("?- X = 1.").X == 1


def test_prolog_text_is_not_taken_for_the_name_of_a_fact():
    with pytest.raises(ValueError, match="consult_text"):
        Engine().add_fact("parent(tom, bob)")


def test_a_fork_takes_limits_and_is_a_context_manager():
    with Engine().fork(limits=Limits(inferences=100)) as fork, pytest.raises(PrologError):
        fork.holds("repeat, fail")


def test_forks_share_the_reading_of_a_goal_only_while_they_read_alike():
    kb = Engine()
    one, other = kb.fork(), kb.fork()
    one.holds("set_prolog_flag(double_quotes, atom)")
    assert [type(each.once('X = "a"').X) for each in (kb, one, other)] == [String, str, String]
