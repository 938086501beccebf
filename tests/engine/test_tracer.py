import io
import re
from pathlib import Path

import pytest

from pylog import Engine, PrologError
from tests.shell import run

PROGRAM = Path(__file__).with_name("traced.pl")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def engine(keys=None):
    kb = Engine(stdin=io.StringIO() if keys is None else Keyboard(keys), stderr=io.StringIO())
    kb.consult(PROGRAM)
    return kb


def lines(kb):
    return [
        re.sub(r"_G?\d+", "_", line).strip() for line in kb.world.stderr.getvalue().splitlines()
    ]


def ports(text):
    """Without depths and qualifiers, which SWI-Prolog's own frames affect."""
    return re.findall(r"(\w+): \(\d+\) (.*)", re.sub(r"_G?\d+", "_", text).replace("user:", ""))


@pytest.mark.parametrize("name", ["cut", "branches", "outer", "either", "library", "collect"])
def test_ports_are_those_of_swi(swipl, name):
    goal = f"traced({name}(_))"
    expected = ports(run([swipl, "-q", "-g", goal, "-t", "halt", str(PROGRAM)]).stderr)
    kb = engine()
    kb.once(goal)
    assert expected and ports(kb.world.stderr.getvalue()) == expected


def test_exception_port(tier):
    kb = engine()
    kb.once("traced(raise)")
    assert lines(kb)[3:7] == [
        "Call: (4) throw(oops)",
        "Exception: (4) throw(oops)",
        "Exception: (3) throws",
        "Call: (3) p(1)",
    ]


def test_starts_and_stops_inside_running_code(tier):
    kb = engine()
    assert kb.holds("count(300)")
    calls = [goal for port, goal in ports("\n".join(lines(kb))) if port == "Call"]
    assert calls == [
        "_ is 2-1", "count(1)", "1=:=2", "_ is 1-1", "count(0)", "1=:=3", "2=:=3", "3=:=3",
    ]  # fmt: skip


def test_spy_points(tier):
    kb = engine()
    kb.holds("forall(between(1, 200, _), cut(_))")
    kb.holds("spy(p), leash(-all), visible([-all, +exit]), cut(_), debugging, nospyall, cut(_)")
    assert lines(kb) == [
        "% Spy point on p/1",
        "Exit: (2) p(1)",
        "Exit: (2) p(2)",
        "% Debug mode is on",
        "% Spy point on p/1",
        "% Spy point removed from p/1",
    ]


@pytest.mark.parametrize("point", ["tax", "tax/1", "shop:tax"])
def test_a_spy_point_finds_a_predicate_that_is_not_exported(point):
    kb = engine()
    kb.consult_text(":- module(shop, [price/1]). price(P) :- tax(T), P is 100 + T. tax(20).")
    kb.holds(f"spy({point}), price(_), nodebug")
    assert lines(kb)[0] == "% Spy point on shop:tax/1"
    assert lines(kb)[1].endswith("tax(_)")


def test_a_spy_point_starts_the_tracer_unless_debugging_is_off():
    kb = engine()
    kb.holds("spy(p/1), nodebug, cut(_), debug, cut(2), nodebug")
    assert [goal for _, goal in ports("\n".join(lines(kb)))] == [
        "p(2)", "p(2)", "2>1", "2>1", "cut(2)",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("keys", "shown", "answer"),
    [
        ("sc", ["Call: (1) cut(_) ? skip", "Exit: (1) cut(2) ? creep"], {"X": 2}),
        ("l", ["Call: (1) cut(_) ? leap"], {"X": 2}),
        ("fn", ["Call: (1) cut(_) ? fail", "Fail: (1) cut(_) ? nodebug"], None),
        (
            "srn",
            ["Call: (1) cut(_) ? skip", "Exit: (1) cut(2) ? retry", "Call: (1) cut(_) ? nodebug"],
            {"X": 2},
        ),
    ],
)
def test_keys(monkeypatch, keys, shown, answer):
    monkeypatch.setattr(
        "pylog.engine.streams.input.StandardInput.read_key", lambda self: self.file.read(1)
    )
    kb = engine(keys)
    assert (kb.once("trace, cut(X), notrace"), lines(kb)) == (answer, shown)


def test_help_and_abort_on_a_real_terminal():
    pty = pytest.importorskip("pty")
    keyboard, terminal = pty.openpty()
    with open(keyboard, "w") as keys, open(terminal) as stdin:
        kb = Engine(stdin=stdin, stderr=io.StringIO())
        print("ha", file=keys, flush=True)
        with pytest.raises(PrologError) as raised:
            kb.once("trace, catch(atom(a), _, true)")
    assert raised.value.term == "$aborted"
    assert "retry: start this goal again" in kb.world.stderr.getvalue()
    assert not kb.holds("tracing")


def test_a_query_of_one_table_is_traced():
    kb = engine()
    kb.add_fact("stock", "tea")
    assert kb.holds("stock(tea)")
    kb.holds("spy(stock/1)")
    assert kb.holds("stock(tea)")
    assert ports("\n".join(lines(kb))) == [("Call", "stock(tea)"), ("Exit", "stock(tea)")]
