"""What the Prolog cases cannot show: the host's files, bad bytes, and the safe mode."""

import io

import pytest

import pylog.builtins  # noqa: F401
from pylog.engine.streams import Streams
from pylog.engine.world import World
from pylog.syntax import format_term, read_term_from_text
from pylog.terms.errors import Thrown


def answer(world, goal):
    """The text of X after the goal."""
    parsed = read_term_from_text(goal)
    assert world.machine.once(parsed.term)
    return format_term(parsed.variable_names.get("X", "true"), quoted=True)


def raised(world, goal):
    with pytest.raises(Thrown) as caught:
        answer(world, goal)
    return format_term(caught.value.ball, quoted=True)


@pytest.fixture
def trusted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    world = World(trusted=True)
    yield world
    world.part(Streams).close_all()


class Keyboard(io.StringIO):
    """Notes what had reached the screen each time that a line was awaited."""

    def __init__(self, text, screen, terminal):
        super().__init__(text)
        self.screen, self.terminal, self.seen = screen, terminal, []

    def isatty(self):
        return self.terminal

    def readline(self):
        self.seen.append(self.screen.buffer.getvalue().decode())
        return super().readline()


@pytest.mark.parametrize(
    ("terminal", "seen"), [(False, ["Name? ", "Name? \n"]), (True, ["Name? ", "Name? \n|: "])]
)
def test_a_prompt_is_visible_before_a_read_waits(terminal, seen):
    screen = io.TextIOWrapper(io.BytesIO())
    keyboard = Keyboard("ann.\nbob.\nunread.\n", screen, terminal)
    world = World(stdin=keyboard, stdout=screen)
    assert answer(world, "write('Name? '), read(A), nl, read(B), X = A-B") == "ann-bob"
    assert keyboard.seen == seen


def test_a_clause_may_span_lines_of_standard_input():
    world = World(stdin=io.StringIO("f('a.\\\nb', % c.\n 1.5). g.\n"), stdout=io.StringIO())
    assert answer(world, "read(A), read(B), read(C), X = [A,B,C]") == "[f('a.b',1.5),g,end_of_file]"


def test_the_standard_streams_follow_sys(capsys):
    answer(World(), "write(out), write(user_error, err)")
    assert tuple(capsys.readouterr()) == ("out", "err")


def test_a_byte_order_mark_and_crlf_are_not_text(trusted, tmp_path):
    (tmp_path / "dos").write_bytes(b"\xef\xbb\xbf\xc3\xa9\r\nb\r\n")
    assert answer(trusted, "open(dos, read, S), read_string(S, _, X)") == '"é\\nb\\n"'


def test_undecodable_bytes_name_the_file(trusted, tmp_path):
    (tmp_path / "latin.txt").write_bytes(b"caf\xe9\n")
    ball = raised(trusted, "open('latin.txt', read, S), get_char(S, _)")
    assert ball.startswith("error(io_error(read,")
    assert "latin.txt is not valid utf-8 text" in ball


def test_a_syntax_error_is_placed_in_the_whole_file(trusted, tmp_path):
    (tmp_path / "long").write_text("fact(1).\n" * 9000 + "a b.\n")
    goal = "open(long, read, S), repeat, read(S, T), T == end_of_file"
    assert "syntax_error(operator_expected),file(long,9001," in raised(trusted, goal)


@pytest.mark.parametrize(
    "goal",
    [
        "open(made, write, _)",
        "open(pipe('echo > made'), read, _)",
        "tell(made)",
        "append(made)",
        "see(made)",
        "exists_file(made)",
        "make_directory(made)",
        "expand_file_name('*', _)",
        "tmp_file_stream(text, _, _)",
        "getenv('HOME', _)",
        "shell('echo > made')",
        "format('~@', [tell(made)])",
        "with_output_to(atom(_), tell(made))",
        "write_term(made, [portray_goal(rename_file)])",
    ],
)
def test_a_safe_engine_reaches_no_file(goal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert raised(World(), goal).startswith("error(permission_error(access,host,")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("goal", ["tab(10**12)", "format('~*c', [1000000000000, 32])"])
def test_huge_padding_is_a_resource_error(goal):
    assert raised(World(), goal).startswith("error(resource_error(")
