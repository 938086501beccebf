"""A default engine reaches no file, process, environment variable or Python object."""

import io
import json
import sys
from pathlib import Path

import pytest

from pylog import Engine, PrologError
from tests.catalogue import built_ins, public_predicates
from tests.shell import ROOT, pylog, run

ROUTES = Path(__file__).with_name("routes.pl")

# Arguments are unbound, so a refusal must come before anything else, and nothing could be harmed.
OUTCOMES = """
    member(Name/Arity, {indicators}), functor(_Goal, Name, Arity), outcome(Route, _Goal, Outcome)
"""
ESCAPES = OUTCOMES + ", Outcome \\= permission_error(access, host, _)"


def host_indicators():
    return f"[{', '.join(each.indicator for each in built_ins() if each.reaches_host)}]"


def audit(folder, *options):
    done = run([sys.executable, "-m", "tests.api.audit", folder, *options])
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_no_predicate_reaches_the_host(tier, tmp_path):
    *findings, summary = audit(tmp_path)
    assert findings == []
    assert int(summary.split()[1]) >= len(public_predicates())
    assert [path.name for path in tmp_path.iterdir()] == ["sentinel.pl"]


@pytest.mark.parametrize("name", ["open", "consult", "delete_file", "getenv", "shell"])
def test_the_audit_notices_a_trusted_engine(name, tmp_path):
    assert len(audit(tmp_path, "--trusted", name)) > 1


def test_every_route_calls_its_goal(tier, monkeypatch):
    monkeypatch.setenv("PYLOG_SENTINEL", "1")
    engine = Engine(trusted=True)
    engine.consult(ROUTES)
    answers = list(engine.query("outcome(Route, getenv('PYLOG_SENTINEL', _), Outcome)"))
    assert len(answers) > 20
    assert [answer.Route for answer in answers if answer.Outcome != "ran"] == []


def test_no_route_gets_round_a_refusal(tier):
    engine = Engine()
    engine.consult(ROUTES)
    assert list(engine.query(ESCAPES.format(indicators=host_indicators()))) == []


def test_the_safe_option_refuses_the_same():
    goal = OUTCOMES.format(indicators=host_indicators())
    done = pylog("query", "--safe", "--format", "json", ROUTES, goal)
    outcomes = [str(json.loads(line)["Outcome"]) for line in done.stdout.splitlines()]
    assert len(outcomes) > 500
    assert [each for each in outcomes if "permission_error" not in each or "host" not in each] == []


@pytest.mark.parametrize(
    "goal",
    [
        "consult(File)",
        "assertz(file_search_path(mine, Folder)), consult(mine(secret))",
        "assertz(file_search_path(library, Folder)), use_module(library(secret))",
        "assertz(library_directory(Folder)), use_module(library(secret))",
        "atom_concat('../../../../../../../../../../../..', File, Up), use_module(library(Up))",
        "autoload(File, [secret/1]), secret(_)",
        'format(string(S), ":- include(~q).", [File]), open_string(S, In), '
        "load_files(text, [stream(In)]), secret(_)",
        'open_string(":- consult(secret).", In), load_files(File, [stream(In)]), secret(_)',
    ],
)
def test_loading_neither_reads_a_file_nor_shows_that_it_exists(goal, tmp_path):
    file = tmp_path / "secret.pl"

    def refusal():
        engine = Engine(stderr=io.StringIO())
        with pytest.raises(PrologError) as raised:
            engine.once(f"_ = File-Folder, {goal}", File=str(file), Folder=str(tmp_path))
        return str(raised.value.term.args[0])

    absent = refusal()
    file.write_text("secret(1).\n")
    assert refusal() == absent


def test_a_consulted_file_stays_below_its_folder(tmp_path):
    (tmp_path / "secret.pl").write_text("secret(1).\n")
    inner = tmp_path / "inner"
    inner.mkdir()
    (inner / "link.pl").symlink_to(tmp_path / "secret.pl")
    for name in "'../secret'", "link":
        (inner / "main.pl").write_text(f":- consult({name}).\n")
        with pytest.raises(PrologError, match="trusted=True"):
            Engine().consult(inner / "main.pl")


@pytest.mark.parametrize(
    "goal",
    [
        "predicate_property(lists:append(_, _, _), X)",
        "clause(lists:append(_, _, _), _, R), clause_property(R, X)",
        "module_property(lists, X)",
        "source_file(X)",
        "source_file(_:_, X)",
        "source_file_property(X, _)",
        "current_prolog_flag(_, X)",
        "stream_property(_, X)",
        "current_atom(X)",
        "listing(lists:append/3)",
        "use_module(library(absent))",
        "use_module(library(pairs), [absent/1])",
        "consult(absent)",
        "sum_list([a], _)",
        "assertz((term_expansion(_, _) :- prolog_load_context(_, X), writeln(X), fail)), "
        "use_module(library(heaps))",
        "assertz((system:term_expansion(_, _) :- prolog_load_context(_, X), writeln(X), fail)), "
        "use_module(library(heaps))",
        "assertz((system:goal_expansion(_, _) :- source_location(X, _), writeln(X), fail)), "
        "use_module(library(heaps))",
        "assertz((system:term_expansion(T, _) :- T = (:- meta_predicate(_)), throw(oops))), "
        "use_module(library(sort))",
        'open_string(":- module(heaps, []).", S), load_files(text, [stream(S)]), '
        "use_module(library(heaps))",
        'open_string(":- module(lists, []).", S), load_files(text, [stream(S)])',
        'open_string("lists:append(a, b, c).", S), load_files(text, [stream(S)])',
    ],
)
def test_no_host_path_is_revealed(goal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    output = io.StringIO()
    engine = Engine(stdout=output, stderr=output)
    engine.once("use_module(library(lists))")
    engine.once(f"forall(catch(({goal}), E, true), writeq(X-E))")
    assert str(ROOT) not in output.getvalue()
    assert str(tmp_path) not in output.getvalue()
