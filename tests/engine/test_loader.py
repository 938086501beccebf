"""Loading from Python: faults, encodings, libraries, taking a load back, and safety."""

import sys
from contextlib import suppress
from io import StringIO

import pytest

import pylog.builtins  # noqa: F401
from pylog.engine.loader import Loader, atomic_load, library_index, load_file, load_text
from pylog.engine.loader.libraries import library_folder
from pylog.engine.messages import Messages
from pylog.engine.world import World
from pylog.syntax import format_term, read_term_from_text
from pylog.terms import functor
from pylog.terms.errors import Thrown


class Session:
    def __init__(self, trusted=False, stdin=""):
        self.world = World(trusted, stdin=StringIO(stdin), stdout=StringIO())
        self.faults = self.world.part(Messages).collected = []

    def text(self, text, name="text"):
        load_text(self.world.machine, text, name)
        return self

    def file(self, path, roots=()):
        self.world.part(Loader).roots = [str(root) for root in roots]
        load_file(self.world.machine, path)
        return self

    def answers(self, goal):
        """The value of X in each solution, or the formal part of the error."""
        read = read_term_from_text(goal, self.world.syntax("user"))
        shown = read.variable_names.get("X", "true")
        try:
            return [format_term(shown) for _ in self.world.machine.solutions(read.term)]
        except Thrown as thrown:
            return format_term(thrown.ball[1])

    def places(self):
        return [(fault.kind, fault.line) for fault in self.faults]

    def formals(self):
        return [format_term(fault.term[1]) for fault in self.faults if fault.kind == "error"]

    def abandon(self, text, name="text"):
        with pytest.raises(KeyError), atomic_load(self.world):
            self.text(text, name)
            raise KeyError
        return self


def test_each_fault_is_reported_at_its_line_and_loading_goes_on():
    session = Session().text("p(1).\np(2 a).\np(X).\n\n:- fail.\nwrite(_).\nq(4).\n")
    assert session.places() == [("error", 2), ("warning", 3), ("warning", 5), ("error", 6)]
    assert session.answers("q(X)") == ["4"]


def test_facts_of_every_shape_load_in_one_run():
    session = Session().text('p(1). p(f(a)). p(_). p([x]). p("s"). p(2) :- true. p(3).')
    assert session.answers("p(X), nonvar(X)") == ["1", "f(a)", "[x]", "s", "2", "3"]
    assert session.answers("p(f(Y)), Y == a, X = Y") == ["a"]


def test_long_and_deep_rules_are_translated():
    body = ", ".join(["[a]"] * 20_000)
    deep = "f(" * 5_000 + "x" + ")" * 5_000
    session = Session().text(f"goal_expansion(a, b). long --> {body}. deep({deep}) => true.")
    assert session.answers("phrase(long, L), length(L, X)") == ["20000"]
    assert session.answers(f"deep({deep})") == ["true"]


def test_user_is_read_from_standard_input():
    session = Session(stdin="typed(1).\nend_of_file.\nrest.\n")
    assert session.answers("[user], typed(X)") == ["1"]
    assert session.answers("read(X)") == ["rest"]


def test_the_main_goal_is_left_for_the_command_line():
    session = Session().text("\n:- initialization(main, main).\nmain :- throw(ran).")
    goal, place = session.world.part(Loader).main
    assert (format_term(goal), place, session.faults) == ("user:main", ("text", 2), [])


@pytest.mark.parametrize("directive", ["include(loop)", "consult(loop)"])
def test_a_file_cannot_load_itself_for_ever(tmp_path, directive):
    (tmp_path / "loop.pl").write_text(f":- {directive}.\np(1).")
    session = Session(trusted=True).file(tmp_path / "loop")
    assert session.formals()[0].startswith("permission_error")
    assert session.answers("p(X)") == ["1"]


def test_a_renamed_import_follows_a_reload(tmp_path, tier):
    path = tmp_path / "m.pl"
    path.write_text(":- module(m, [p/1]). p(X) :- X = 1.")
    session = Session(trusted=True).text(f":- use_module('{path}', [p/1 as q]).")
    assert session.answers("q(X)") == ["1"]
    path.write_text(":- module(m, [p/1]). p(X) :- X = 2.")
    assert session.file(path).answers("q(X)") == ["2"]


def test_the_environment_chooses_the_tier(tier):
    assert Session().answers("current_prolog_flag(tier, X)") == [tier]


def test_a_flag_that_would_have_no_effect_is_refused():
    refusal = "permission_error(modify,flag,float_rounding)"
    assert Session().answers("set_prolog_flag(float_rounding, to_zero)") == refusal


# Encodings


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_sources_are_utf8(tmp_path, mark):
    (tmp_path / "a.pl").write_bytes(mark + "p('é').\r\n".encode())
    assert Session().file(tmp_path / "a.pl").answers("p(X)") == ["é"]


def test_undecodable_bytes_cost_only_their_clause(tmp_path):
    path = tmp_path / "a.pl"
    path.write_bytes(b"p(1).\np('\xe9\xe9').\np(\xff).\n% \xe9\np(2).\n% \xe9")
    session = Session().file(path)
    assert session.places() == [("error", 2), ("error", 3), ("error", 4), ("error", 6)]
    assert {fault.file for fault in session.faults} == {str(path)}
    assert session.answers("p(X)") == ["1", "2"]


# Libraries


def test_every_library_loads_cleanly_and_is_indexed():
    for path in set(library_index().values()):
        session = Session().text(f":- use_module('{path}').")
        assert [str(fault) for fault in session.faults] == []
        module = session.world.part(Loader).files[path].module
        assert session.world.database.modules[module].exports.keys() <= library_index().keys()


def test_grammar_libraries_are_not_autoloaded():
    assert functor("blanks", 2) not in library_index()


def test_a_library_is_untouched_by_the_callers_settings(monkeypatch):
    monkeypatch.setattr("pylog.engine.loader.loading._scripts", {})
    session = Session().text("""
        :- op(0, fx, meta_predicate), set_prolog_flag(var_prefix, true).
        append(_, _, _) :- fail.
        goal_expansion(append(_, _, _), fail).
        term_expansion(_, []).
    """)
    assert session.answers("append([[1], [2]], [1, 2])") == ["true"]
    assert session.faults == []


def test_running_out_of_stack_leaves_no_half_loaded_library():
    def at_depth(levels, world):
        return at_depth(levels - 1, world) if levels else world.resolve("user", functor("last", 2))

    for levels in range(sys.getrecursionlimit(), 0, -7):
        session = Session()
        with suppress(RecursionError):
            at_depth(levels, session.world)
        assert (session.answers("last([1], X)"), session.faults) == (["1"], [])


def test_engines_do_not_share_a_librarys_clauses():
    first, second = Session(), Session()
    assert first.answers("member(X, [1])") == second.answers("member(X, [1])") == ["1"]
    first.text(":- dynamic(lists:member/2), retractall(lists:member(_, _)).")
    assert first.answers("member(X, [1])") == []
    assert second.answers("member(X, [1])") == Session().answers("member(X, [1])") == ["1"]


# Taking a load back


def test_an_abandoned_reload_restores_the_old_clauses_in_order():
    session = Session().text("p(1). p(2). q(X) :- p(X).")
    assert session.answers("q(X)") == ["1", "2"]
    session.abandon("p(3). r(4).")
    assert session.answers("q(X)") == ["1", "2"]
    assert session.answers("r(X)") == "existence_error(procedure,r/1)"
    assert session.text("p(5).").answers("p(X)") == ["5"]


def test_what_directives_assert_and_retract_is_taken_back():
    session = Session().text(":- dynamic d/1. :- forall(between(1, 100, N), assertz(d(N))).")
    assert session.answers("d(50)") == ["true"]
    session.abandon(":- retract(d(50)), asserta(d(0)), retractall(d(_)), assertz(d(x)).", "other")
    assert session.answers("d(X)") == [str(n) for n in range(1, 101)]
    assert session.answers("d(50)") == ["true"]


def test_declarations_operators_flags_and_imports_are_taken_back(tmp_path):
    (tmp_path / "m.pl").write_text(":- module(m, [e/0, op(700, xfx, likes)]). e.")
    session = Session(trusted=True).text("p(1). :- op(700, xfx, kept), assertz(inner:i).")
    session.abandon(
        f""":- use_module('{tmp_path}/m'), op(0, xfx, kept), set_prolog_flag(double_quotes, atom).
            :- dynamic p/1. :- meta_predicate p(0). :- last([1], _).""",
        "other",
    )
    assert session.answers("e") == "existence_error(procedure,e/0)"
    assert session.answers("current_op(_, _, likes) ; current_module(m)") == []
    assert session.answers("op(1, fx, new), current_op(_, _, inner:new)") == ["true"]
    assert session.answers('current_op(X, _, kept), string("")') == ["700"]
    assert session.answers("p(X)") == session.answers("last([1], X)") == ["1"]
    assert session.answers("assertz(p(2))").startswith("permission_error")
    assert session.answers(f"use_module('{tmp_path}/m'), e") == ["true"]


def test_an_outer_load_takes_back_an_inner_one_that_succeeded():
    session = Session().text("p(1).")
    with pytest.raises(KeyError), atomic_load(session.world):
        with atomic_load(session.world):
            session.text("p(2).")
        raise KeyError
    assert session.answers("p(X)") == ["1"]


# Safety


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "project"
    (root / "sub").mkdir(parents=True)
    (root / "sub" / "part.pl").write_text("p(inside).")
    (root / "notes.txt").write_text("p(notes).")
    (tmp_path / "outside.pl").write_text("p(outside).")
    (tmp_path / "project2").mkdir()
    (tmp_path / "project2" / "near.pl").write_text("p(near).")
    (root / "link.pl").symlink_to(tmp_path / "outside.pl")
    return root


def consult_main(root, text):
    (root / "main.pl").write_text(text)
    return Session().file(root / "main.pl", [root])


@pytest.mark.parametrize(
    "directive", ["consult(sub/part)", "include('sub/part.pl')", "initialization([sub/part])"]
)
def test_a_safe_consult_loads_files_below_its_root(project, directive):
    session = consult_main(project, f":- {directive}.")
    assert (session.faults, session.answers("p(X)")) == ([], ["inside"])


@pytest.mark.parametrize("loader", ["consult", "include", "use_module"])
@pytest.mark.parametrize(
    "spec",
    ["'../outside'", "'../absent'", "'../project2/near'", "link", "'notes.txt'", "up(outside)"],
)
def test_a_safe_consult_loads_nothing_else(project, loader, spec):
    session = consult_main(project, f"file_search_path(up, '..').\n:- {loader}({spec}).")
    assert session.formals()[0].startswith("permission_error(access,host,")
    assert session.answers("p(X)") == "existence_error(procedure,p/1)"


def test_a_missing_file_below_the_root_is_just_missing(project):
    session = consult_main(project, ":- consult(absent).\n:- use_module(library(absent)).")
    assert session.formals() == [
        "existence_error(source_sink,absent)",
        "existence_error(source_sink,library(absent))",
    ]


def test_a_safe_query_loads_only_libraries(project):
    session = consult_main(project, "")
    assert session.answers(f"consult('{project}/sub/part')").startswith("permission_error")
    assert session.answers(f"exists_source('{project}/sub/part')") == []
    assert session.answers("use_module(library(pairs)), pairs_keys([a-1], X)") == ["[a]"]


def test_a_safe_engine_is_not_told_about_the_host():
    session = Session().text(":- use_module(library(lists)).")
    for flag in "pid", "executable", "os_argv", "cpu_count", "unix":
        assert session.answers(f"current_prolog_flag({flag}, X)") == []
    told = session.answers("source_file(X) ; module_property(lists, X) ; source_file(_:_, X)")
    assert library_folder() not in "".join(told)
