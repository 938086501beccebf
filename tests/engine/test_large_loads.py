"""Large files: the short cut for facts changes nothing, and a terminal shows progress."""

import io

import pytest

from pylog import Engine, PrologError
from pylog.engine.loader import progress

ROWS = "".join(f"row({n}, [a, 'b''c']).\n" for n in range(8000))


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_facts_keep_their_values_and_order_among_comments():
    kb = Engine()
    kb.consult_text(
        ROWS
        + "row(x, []).% row(no, 1).\n/* row(no, 2). */ row(y, [-1, 2.5]).\n"
        + "/* a /* nested */ row(no, 3). */ row(z, f(a)). row(w, [a|[b]]). row(v, 'a%b').\n"
    )
    assert kb.once("row(7999, X)").X == ["a", "b'c"]
    assert kb.holds(
        "findall(K-V, (row(K, V), atom(K)), [x-[], y-[-1, 2.5], z-f(a), w-[a, b], v-'a%b'])"
    )


def test_a_faulty_list_among_facts_is_reported_on_its_line():
    with pytest.raises(PrologError, match="8001"):
        Engine().consult_text(ROWS + "row(x, [a,]).\n")


def test_a_list_in_a_fact_is_not_shared_with_callers():
    kb = Engine()
    kb.consult_text(ROWS)
    assert kb.holds("row(7000, L), nb_setarg(1, L, z), row(7000, [a|_])")


def shown_while_loading(text, stderr):
    Engine(stderr=stderr).consult_text(text)
    return stderr.getvalue()


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setenv("TERM", "xterm")


def test_a_quick_load_shows_nothing(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 60)
    assert shown_while_loading(ROWS, Terminal()) == ""


def test_only_a_terminal_shows_progress(slow):
    assert shown_while_loading(ROWS, io.StringIO()) == ""
    shown = shown_while_loading(ROWS, Terminal())
    assert "Loading" in shown and "%" in shown
    assert shown.endswith("\x1b[2K")  # the bar is erased


def test_the_bar_makes_way_for_a_directive(slow):
    shown = shown_while_loading(ROWS + ":- write(user_error, hello).\n" + ROWS, Terminal())
    before, after = shown.split("hello")
    assert before.endswith("\x1b[2K") and "Loading" in after
