import os
import pty
import select
import subprocess
import time

import pytest

from tests.shell import PYLOG, ROOT, environment, pylog, run

# Queries, and what SWI-Prolog's toplevel prints for them.
ANSWERS = {
    "X = Y.": "X = Y.",
    "X = Y, Y = Z, W = f(X, _, _A, B).": "X = Y, Y = Z,\nW = f(Z, _, _A, B).",
    "X = 1, Y = 1, Z = f(a).": "X = Y, Y = 1,\nZ = f(a).",
    "X = f(X).": "X = f(X).",
    "copy_term([P, Q, P], X).": "X = [_A, _, _A].",
    "numlist(1, 20, L).": "L = [1, 2, 3, 4, 5, 6, 7, 8, 9|...].",
    "X = \"s\", Y = 'A b'.": "X = \"s\",\nY = 'A b'.",
    "Z = (a:-b,c), U = - .": "Z = (a:-b, c),\nU = (-).",
    "X =\n  [a|T]. % two lines": "X = [a|T].",
    "write(a).": "a\ntrue.",
    "fail.": "false.",
    "op(700, xfx, likes).": "true.",
    "X = (a likes b).": "X = (a likes b).",
}
QUERIES = "\n".join(ANSWERS) + "\n"
TRANSCRIPT = "".join(f"{answer}\n\n" for answer in ANSWERS.values()) + "\n"


def test_answers():
    assert pylog("-q", stdin=QUERIES).stdout == TRANSCRIPT


def test_swi_prolog_agrees(swipl):
    assert run(["swipl", "-q"], stdin=QUERIES).stdout == TRANSCRIPT


def test_more_answers_through_a_pipe():
    done = pylog("-q", stdin="(X = 1 ; X = 2 ; fail).\n;\n;\n(X = 1 ; X = 2).\nY = 3.\n")
    assert done.stdout == "X = 1 ;\nX = 2 ;\nfalse.\n\nX = 1 .\n\nY = 3.\n\n\n"


def test_a_cycle_with_no_name_of_its_own():
    done = pylog("-q", stdin="assertz((c(f(Y)) :- Y = g(Y))).\nc(X).\n")
    assert "X = f(_S1), % where\n    _S1 = g(_S1)." in done.stdout


def test_errors_do_not_end_the_session():
    done = pylog("-q", stdin="a b.\nlenght(_, _).\nabort.\nread(X).\nhello.\nhalt(3).\nnl.\n")
    assert (done.stdout.strip(), done.returncode) == ("X = hello.", 3)
    assert "Syntax error" in done.stderr
    assert "Did you mean length/2?" in done.stderr


def test_input_that_ends_inside_a_query():
    done = pylog("-q", stdin="X = f(")
    assert ("Syntax error" in done.stderr, done.returncode) == (True, 0)


class Screen:
    """The toplevel on a pseudo-terminal."""

    def __init__(self, history):
        self.keyboard, terminal = pty.openpty()
        settings = environment(TERM="xterm", PYLOG_HISTORY=str(history), PROMPT_TOOLKIT_NO_CPR="1")
        self.process = subprocess.Popen(
            [*PYLOG, "examples/family.pl"],
            cwd=ROOT,
            env=settings,
            preexec_fn=lambda: os.login_tty(terminal),
        )
        os.close(terminal)
        self.unread = b""

    def expect(self, text):
        deadline = time.monotonic() + 20
        while text.encode() not in self.unread:
            assert time.monotonic() < deadline, f"no {text!r} in {self.unread!r}"
            if select.select([self.keyboard], [], [], 0.1)[0]:
                self.unread += os.read(self.keyboard, 4096)
        self.unread = self.unread.partition(text.encode())[2]

    def press(self, keys, then):
        os.write(self.keyboard, keys.encode())
        self.expect(then)


@pytest.fixture
def screen(tmp_path):
    screen = Screen(tmp_path / "history")
    yield screen
    screen.process.kill()
    screen.process.wait()
    os.close(screen.keyboard)


def test_a_terminal(screen, tmp_path):
    screen.expect("?-")
    screen.press("grandpar\t", then="ent")
    screen.press("(tom,\r", then="|")
    screen.press("Who).\r", then="Who = ann ")
    screen.press(";", then="Who = pat ")
    screen.press("\r", then="?-")
    # Import the compiler first: Python drops a Ctrl-C that lands in an import's lock callback.
    screen.press("forall(between(1, 5000, N), N > 0).\r", then="true")
    screen.expect("?-")
    screen.press("X is 6 * 7, print(X), nl, repeat, fail.\r", then="42\r\n")
    screen.press("\x03", then="Interrupted")
    screen.expect("?-")
    screen.press("\x1b[A", then="repeat")
    screen.press("\x03", then="\x1b[?2004h")  # a new prompt starts by asking for bracketed paste
    os.write(screen.keyboard, b"\x04")
    assert screen.process.wait(20) == 0
    assert "grandparent(tom," in (tmp_path / "history").read_text()


def test_a_query_can_use_an_earlier_binding():
    done = pylog("-q", stdin="X = 20.\nY is $X + $X.\nZ = $Q.\n")
    assert done.stdout.split("\n\n")[1] == "Y = 40,\nX = 20."
    assert "No earlier answer has given $Q a value" in done.stderr


def test_the_tracer_does_not_show_how_an_answer_is_written():
    done = pylog("-q", stdin="trace, X = 1.\n")
    assert "Exit: (1) 1=1" in done.stderr
    assert "write_term" not in done.stderr
