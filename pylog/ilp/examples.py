"""Examples from files, and from a program that has been loaded."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from pylog import terms
from pylog.api import Engine, Term
from pylog.api.conversion import to_prolog, to_python, to_text
from pylog.api.inputs import read_text
from pylog.ilp.errors import NOWHERE, LearningError, Place, fault_at
from pylog.ilp.inference import EXAMPLE_PREDICATES
from pylog.ilp.tasks import Example, checked_atom
from pylog.syntax import Reader, Syntax


def labelled_examples(engine: Engine, path: Path) -> Iterator[Example]:
    """Those in a file of `pos/1`, `neg/1` and `example/3`."""
    return (_example(term, place) for term, place in _read_terms(engine, path))


def aleph_examples(engine: Engine, background: Path) -> Iterator[Example]:
    """Those in the `.f` and `.n` files beside a `.b` file."""
    for suffix, is_positive in (".f", True), (".n", False):
        file = background.with_suffix(suffix.upper() if background.suffix.isupper() else suffix)
        if is_positive or file.exists():
            for term, place in _read_terms(engine, file):
                yield Example(checked_atom(term, place), is_positive)


def sectioned_examples(engine: Engine) -> Iterator[Example]:
    """Those after `begin_in_pos` and `begin_in_neg`, which `library(aleph)` has recorded."""
    for atom, label, file, line in list(engine.rows("aleph:example(Atom, Label, File, Line)")):
        yield Example(checked_atom(to_prolog(atom, {}), (file, line)), label == "pos")


def stated_examples(engine: Engine) -> Iterator[Example]:
    """The answers of a program's `pos/1`, `neg/1` and `example/3`."""
    for predicate in EXAMPLE_PREDICATES:
        name, arity = predicate.name, predicate.arity
        if engine.holds("current_predicate(user:Name/Arity)", Name=name, Arity=arity):
            goal = "functor(Fact, Name, Arity), call(Fact)"
            for answer in list(engine.query(goal, Name=name, Arity=arity)):
                yield _example(to_prolog(answer["Fact"], {}), NOWHERE)


def _example(fact: terms.Term, place: Place) -> Example:
    match to_python(fact):
        case Term("pos" | "neg" as label, (_,)):
            return Example(checked_atom(fact[1], place), label == "pos")
        case Term("example", (_, int(1 | -1 as sign), int(fold))) if fold >= 0:
            return Example(checked_atom(fact[1], place), sign == 1, fold)
        case other:
            forms = "pos(Atom), neg(Atom) or example(Atom, 1 or -1, Fold)"
            raise LearningError(f"expected {forms}, not {to_text(other)}", place)


def _read_terms(engine: Engine, path: Path) -> Iterator[tuple[terms.Term, Place]]:
    """The clauses of a file, without its directives."""
    reader = Reader(read_text(path, fault_at), str(path))
    syntax = Syntax(engine.world.database.module("user").operators)
    while read := reader.read(syntax):
        engine.world.machine.poll()
        if not terms.is_compound(read.term, terms.functor(":-", 1)):
            yield read.term, (str(path), read.line)
