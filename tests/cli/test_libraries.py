"""What libraries do that no recorded case can show: pylog's own words, and the process itself."""

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError
from tests.shell import pylog


def printed(goal, *files, **options):
    done = pylog("-q", "-g", goal, "-t", "halt", *files, **options)
    return done.stdout + done.stderr


def answers(library, query):
    return pylog("-q", "-g", f"use_module(library({library}))", stdin=query + "\n").stdout.strip()


def test_undefined_predicates_are_listed_with_their_callers(tmp_path):
    (file := tmp_path / "p.pl").write_text(
        "a(L) :- last(L, _), maplist(gone, L).\nb :- setof(X, Y^(a(Y), lost(X)), _).\n"
    )
    for goal in "list_undefined", "check":
        assert printed(goal, file).splitlines() == [
            "Warning: Nothing defines gone/1, which is called by",
            f"Warning:     a/1 at {file}:1",
            "Warning: Nothing defines lost/1, which is called by",
            f"Warning:     b/0 at {file}:2",
        ]


def test_moving_between_folders(tmp_path):
    (tmp_path / "in" / "deeper").mkdir(parents=True)
    (tmp_path / "in" / "a.pl").touch()
    lines = printed("cd(in), pwd, ls, ls('*.pl')", cwd=tmp_path).splitlines()
    assert lines == [f"{tmp_path}/in/", "a.pl", "deeper/", "a.pl"]


def test_clearing_the_screen():
    assert printed("tty_clear") == "\x1b[H\x1b[2J"


@pytest.mark.parametrize(
    ("handler", "expected"), [("write", "usr1"), ("throw", "usr1"), ("ignore", "")]
)
def test_a_signal_reaches_its_handler(handler, expected):
    send = "current_prolog_flag(pid, P), format(atom(C), 'kill -USR1 ~d', [P]), shell(C)"
    goal = f"on_signal(usr1, _, {handler}), catch(({send}), error(signal(S, _), _), write(S))"
    assert printed(goal) == expected


def test_an_answer_shows_linear_constraints_on_its_own_variables_only():
    query = "findall(X-Y, {X >= Z + 1, Z >= Y, Y > 0}, [A-B])."
    assert answers("clpq", query) == "{A>1},\n{A-B>=1, B>0}."


def test_an_answer_shows_the_store_of_rules(tmp_path):
    (file := tmp_path / "rules.pl").write_text(
        ":- use_module(library(chr)).\n:- chr_constraint n/1.\nn(A), n(B) <=> C is A + B, n(C).\n"
        "m(_) <=> true.\n"
    )
    done = pylog("-q", file, stdin="n(1), n(2).\n")
    assert done.stdout.strip() == "n(3)."
    assert "rules.pl:4: m/1 is not declared" in done.stderr


@pytest.mark.parametrize(
    "goal",
    [
        "engine_create(_, (repeat, fail), E), engine_next(E, _)",
        "length(A, 40), length(B, 40), append(A, B, L), sat(+[1|L]),"
        " maplist([X, Y, X=:=Y]>>true, A, B, Same), sat(*(Same))",
    ],
)
def test_limits_reach_into_libraries(goal):
    engine = Engine()
    engine.consult_text(":- use_module(library(clpb)).")
    with pytest.raises(LimitExceeded):
        engine.once(goal, limits=Limits(seconds=0.2))


@pytest.mark.parametrize(
    "goal", ["process_create(path(true), [], [])", "re_match(a, a)", "on_signal(int, X, X)"]
)
def test_a_safe_engine_refuses(goal):
    with pytest.raises(PrologError, match="permission"):
        Engine().once(goal)


def test_help_describes_built_ins_and_library_predicates():
    assert "apropos(Word)" in printed("help")
    assert printed("help(atom_length)").startswith("atom_length(+")
    assert printed("help(uuid/1)").startswith("uuid(-Identifier)\n    Identifier is")
    assert "\nuuid/2 " in printed("apropos('UUID')")
    assert printed("help(nothing/3)") == "Nothing is known about nothing/3.\n"


def test_open_queries_and_engines_have_their_own_stores_of_rules():
    engine = Engine()
    engine.consult_text(":- use_module(library(chr)).\n:- chr_constraint n/1.\n")
    answers = iter(engine.query("member(X, [1, 2]), n(X)"))
    next(answers)
    assert not engine.once("find_chr_constraint(_)")
    assert not engine.once("engine_create(x, n(3), E), engine_next(E, _), find_chr_constraint(_)")


def test_a_fork_has_its_own_copy_of_a_trie():
    engine = Engine()
    engine.once("trie_new(T), trie_insert(T, key, 1), assertz(kept(T))")
    first, second = engine.fork(), engine.fork()
    first.once("kept(T), trie_update(T, key, 2)")
    engine.once("kept(T), trie_update(T, key, 3)")
    values = [each.once("kept(T), trie_lookup(T, key, V)").V for each in (first, second, engine)]
    assert values == [2, 1, 3]
