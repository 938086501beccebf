import pytest

from pylog import Engine, PrologError
from tests.shell import pylog

PROGRAM = """main :- report([]), nl.
report(L) :- average(L, A), print(A).
average(L, A) :- sum_list(L, S), length(L, N), A is S / N.
deep(0) :- catch(with_output_to(string(_), main), unrelated, true), nl.
deep(N) :- N > 0, M is N - 1, deep(M), nl.
each :- findall(X, maplist(raise, [X]), L), print(L).
raise(X) :- throw(mine(X)).
"""


def error_of(goal):
    kb = Engine()
    kb.consult_text(PROGRAM, name="rules.pl")
    with pytest.raises(PrologError) as raised:
        kb.once(goal)
    return raised.value


@pytest.mark.parametrize(
    ("goal", "lines"),
    [
        ("main", [(3, 1), (2, 1), (1, 1)]),
        ("deep(2000)", [(3, 1), (2, 1), (1, 1), (4, 1), (5, 2000)]),
        ("each", [(7, 1), (6, 1)]),
        ("catch(main, _, true), atom_length(_, _)", []),
    ],
)
def test_clauses(tier, goal, lines):
    assert [(caller.line, caller.times) for caller in error_of(goal).backtrace] == lines


def test_cold_code_shows_arguments(monkeypatch):
    monkeypatch.delenv("PYLOG_TIER", raising=False)
    assert str(error_of("main")).splitlines()[1:] == [
        "    in average([], _) at rules.pl:3",
        "    in report([]) at rules.pl:2",
        "    in main at rules.pl:1",
    ]


def test_command_line(tmp_path):
    (tmp_path / "rules.pl").write_text(PROGRAM)
    for arguments in (["-g", "each", "rules.pl"], ["query", "rules.pl", "each"], ["rules.pl"]):
        done = pylog(*arguments, stdin="each.\n", cwd=tmp_path)
        assert "ERROR:     in each at rules.pl:6\n" in done.stderr
