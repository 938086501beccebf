"""Tasks from files: Aleph's, Popper's, plain Prolog and tables."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from warnings import catch_warnings, simplefilter

from pylog import terms
from pylog.api import Engine, PrologError, Term
from pylog.api.conversion import to_prolog, to_python, to_text
from pylog.api.errors import raise_in_python
from pylog.api.sources.relation import SourceError, SourceWarning
from pylog.ilp.declarations import ALEPH_DEFAULTS, Declarations
from pylog.ilp.errors import NOWHERE, LearningError, Place
from pylog.ilp.inference import EXAMPLE_PREDICATES
from pylog.ilp.popper import PopperBias
from pylog.ilp.settings import Settings
from pylog.ilp.tasks import Example, Task, checked_atom
from pylog.syntax import Reader, Syntax
from pylog.terms.errors import Thrown

TABLES = (".csv", ".tsv", ".jsonl")
FilePath = str | os.PathLike[str]


def read_task(
    path: FilePath,
    examples: FilePath | None = None,
    *,
    engine: Engine | None = None,
    target: str | None = None,
) -> Task:
    """Load a task into an engine, by default a new one.

    `examples` is a file to use in place of the task's own. `target` is a table's class column.
    """
    path, engine = Path(path), engine or Engine()
    path.stat()
    if path.suffix.lower() in TABLES:
        if examples is not None:
            raise LearningError("a table's rows are its examples", (str(path), None))
        return _read_table(engine, path, target)
    if target is not None:
        raise LearningError("only a table has a target column", (str(path), None))
    engine.consult_text(":- use_module(library(ilp)).")
    _consult(engine, path / "bk.pl" if path.is_dir() else path)
    if examples is not None:
        found = list(_read_examples(engine, Path(examples)))
    else:
        found = list(_own_examples(engine, path))
    if not any(example.is_positive for example in found):
        fault = "found no positive examples: expected pos(Atom) or example(Atom, 1, Fold)"
        raise LearningError(fault, (str(examples or path), None))
    if path.is_dir() and (path / "bias.pl").exists():
        bias = PopperBias(path / "bias.pl")
        return Task(engine, tuple(found), bias.settings, bias.signatures, notes=tuple(bias.notes))
    return declared_task(engine, found, ALEPH_DEFAULTS if _is_aleph(path) else Settings())


def declared_task(engine: Engine, examples: Sequence[Example], defaults: Settings) -> Task:
    """A task with the settings that the engine's program declares."""
    settings, notes = Declarations(engine).applied_to(defaults)
    return Task(engine, tuple(examples), settings, notes=tuple(notes))


def table_task(
    name: str, columns: Sequence[str], rows: Sequence[Sequence[Any]], target: str | None = None
) -> Task:
    """The task of predicting one column, by default the last, from the others."""
    if target is not None and target not in columns:
        raise LearningError(f"there is no column {target}: use one of {', '.join(columns)}")
    if len(columns) < 2 or not len(rows):
        raise LearningError("a table needs at least two columns and one row")
    last = columns.index(target) if target else len(columns) - 1
    order = [*range(last), *range(last + 1, len(columns)), last]
    examples = []
    for number, row in enumerate(rows, 1):
        if len(row) != len(columns) or row[last] is None:
            raise LearningError(f"row {number} needs {len(columns)} values, and a {columns[last]}")
        atom = checked_atom(to_prolog(Term(name, tuple(row[at] for at in order)), {}))
        examples.append(Example(atom, True))
    return Task(Engine(), tuple(examples), columns=tuple(columns[at] for at in order))


def _read_table(engine: Engine, path: Path, target: str | None) -> Task:
    scratch = Engine()
    try:
        with catch_warnings(record=True) as warnings:
            simplefilter("always", SourceWarning)
            count = scratch.load(path, "row")
    except SourceError as error:
        raise LearningError(str(error)) from None
    columns = scratch.columns("row") or ()
    goal = f"row({', '.join(f'C{at}' for at in range(len(columns)))})"
    try:
        task = table_task(path.stem, columns, list(scratch.rows(goal)) if count else [], target)
    except LearningError as error:
        raise error.at((str(path), None)) from None
    return replace(task, engine=engine, notes=tuple(str(found.message) for found in warnings))


def _is_aleph(path: Path) -> bool:
    return path.suffix.lower() == ".b"


def _consult(engine: Engine, path: Path) -> None:
    """Warnings are dropped: these files scatter their clauses as a matter of course."""
    faults = [found for found in engine.consult(path, errors="collect") if found.kind == "error"]
    if faults:
        raise PrologError(faults)


def _own_examples(engine: Engine, path: Path) -> Iterator[Example]:
    if path.is_dir():
        yield from _read_examples(engine, path / "exs.pl")
    elif _is_aleph(path):
        for suffix, is_positive in (".f", True), (".n", False):
            file = path.with_suffix(suffix.upper() if path.suffix.isupper() else suffix)
            if is_positive or file.exists():
                for term, place in _read_terms(engine, file):
                    yield Example(checked_atom(term, place), is_positive)
    else:
        yield from stated_examples(engine)


def stated_examples(engine: Engine) -> Iterator[Example]:
    """The answers of a program's `pos/1`, `neg/1` and `example/3`."""
    for predicate in EXAMPLE_PREDICATES:
        name, arity = predicate.name, predicate.arity
        if engine.holds("current_predicate(user:Name/Arity)", Name=name, Arity=arity):
            goal = "functor(Fact, Name, Arity), call(Fact)"
            for answer in list(engine.query(goal, Name=name, Arity=arity)):
                yield _example(to_prolog(answer["Fact"], {}), NOWHERE)


def _read_examples(engine: Engine, path: Path) -> Iterator[Example]:
    return (_example(term, place) for term, place in _read_terms(engine, path))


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
    reader = Reader(path.read_text(encoding="utf-8-sig"), str(path))
    syntax = Syntax(engine.world.database.module("user").operators)
    try:
        while read := reader.read(syntax):
            if not terms.is_compound(read.term, terms.functor(":-", 1)):
                yield read.term, (str(path), read.line)
    except Thrown as thrown:
        raise_in_python(engine.world, thrown)
