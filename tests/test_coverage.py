"""What public programs call, and SWI-Prolog provides, pylog provides too."""

import re

import pytest

from pylog import Engine
from pylog.engine.out_of_scope import LIBRARY, why_left_out
from tests.shell import run

TABLING = {"table/1", "abolish_all_tables/0"}
CONSTRAINTS = {"clpfd", "clp/bounds"}

# Asking for a property of a predicate loads its library.
IS_DEFINED = "functor(Head, Name, Arity), predicate_property(user:Head, defined)"


@pytest.fixture
def used(corpora):
    rows = (corpora / "prolog" / "predicates-by-use.tsv").read_text().splitlines()[1:]
    return [row.split("\t")[0] for row in rows]


def defined_in_swi(indicators):
    """Reads `Name/Arity` from each line, and writes back those that exist."""
    goal = f"""
        repeat, read_line_to_string(user_input, Line),
        (   Line == end_of_file
        ->  !
        ;   once((sub_atom(Line, Before, 1, After, /), sub_atom(Line, _, After, 0, Digits),
                  atom_number(Digits, Arity))),
            sub_atom(Line, 0, Before, _, Name), {IS_DEFINED}, writeln(Line), fail
        )"""
    done = run(["swipl", "-g", "prompt(_, '')", "-g", goal, "-t", "halt"], "\n".join(indicators))
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_predicates(used, swipl):
    indicators = [each.replace("'", "") for each in used if not each.startswith("library(")]
    expected = [each.rpartition("/") for each in defined_in_swi(indicators) if each not in TABLING]
    assert len(expected) > len(indicators) / 2
    engine = Engine()
    missing = [
        f"{name}/{arity}"
        for name, _, arity in expected
        if not (why_left_out(name) or engine.holds(IS_DEFINED, Name=name, Arity=int(arity)))
    ]
    assert missing == []


def test_libraries(used):
    names = {match[1] for each in used if (match := re.fullmatch(r"library\((.*)\)", each))}
    wanted = [name for name in sorted(names - CONSTRAINTS) if not why_left_out(name, LIBRARY)]
    assert wanted
    for name in wanted:
        assert Engine().consult_text(f":- use_module(library({name})).") == []
