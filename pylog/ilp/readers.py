"""Tasks from files: Aleph's, Popper's, plain Prolog and tables."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from warnings import catch_warnings, simplefilter

from pylog.api import Engine, Limits, PrologError, Term
from pylog.api.conversion import to_prolog
from pylog.api.inputs import FilePath, checked_engine
from pylog.api.jobs import run_job
from pylog.api.sources.relation import SourceError, SourceWarning
from pylog.ilp.declarations import ALEPH_DEFAULTS, Declarations
from pylog.ilp.errors import LearningError, fault_at
from pylog.ilp.examples import (
    aleph_examples,
    labelled_examples,
    sectioned_examples,
    stated_examples,
)
from pylog.ilp.popper import PopperBias
from pylog.ilp.settings import Settings
from pylog.ilp.tasks import Example, Task, checked_atom

FEW_CLASSES = 10
TABLES = (".csv", ".tsv", ".jsonl")
_ADVICE = re.compile(r";[^;]*`\w+=.*")  # on options of `Engine.load`, which a task does not have


def read_task(
    path: FilePath,
    *,
    examples: FilePath | None = None,
    engine: Engine | None = None,
    target: str | None = None,
    limits: Limits | None = None,
) -> Task:
    """Load a task into an engine, by default a new one.

    `examples` is a file to use in place of the task's own. `target` is a table's class column.
    """
    path, engine = _main_file(Path(path)), checked_engine(engine or Engine())
    if path.suffix.lower() in TABLES:
        if examples is not None:
            raise LearningError("a table's rows are its examples", (str(path), None))
        return _read_table(engine, path, target, limits or engine.limits)
    if target is not None:
        raise LearningError("only a table has a target column", (str(path), None))
    try:
        return run_job(engine, lambda _: _read_program(engine, path, examples), limits)
    except LearningError as error:
        raise error.at((str(examples or path), None)) if error.file is None else error from None


def _main_file(path: Path) -> Path:
    """Aleph names a set of files by their stem."""
    if not path.exists() and (background := Path(f"{path}.b")).exists():
        return background
    path.stat()
    return path


def _read_program(engine: Engine, path: Path, examples: FilePath | None) -> Task:
    engine.consult_text(":- use_module(library(aleph)).")
    _consult(engine, path / "bk.pl" if path.is_dir() else path)
    sectioned, is_background = list(sectioned_examples(engine)), path.suffix.lower() == ".b"
    if examples is not None or path.is_dir():
        found = list(labelled_examples(engine, Path(examples or path / "exs.pl")))
    else:
        found = sectioned or list(
            aleph_examples(engine, path) if is_background else stated_examples(engine)
        )
    if not any(example.is_positive for example in found):
        forms = "a .f file of facts" if is_background else "pos(Atom) or example(Atom, 1, Fold)"
        raise LearningError(f"found no positive examples: expected {forms}")
    if path.is_dir() and (path / "bias.pl").exists():
        bias = PopperBias(path / "bias.pl")
        return Task(engine, tuple(found), bias.settings, bias.signatures, notes=tuple(bias.notes))
    defaults = ALEPH_DEFAULTS if sectioned or is_background else Settings()
    return declared_task(engine, found, defaults)


def declared_task(engine: Engine, examples: Sequence[Example], defaults: Settings) -> Task:
    """A task with the settings that the engine's program declares."""
    settings, notes = Declarations(engine).applied_to(defaults)
    return Task(engine, tuple(examples), settings, notes=tuple(notes))


def table_task(
    name: str, columns: Sequence[str], rows: Sequence[Sequence[Any]], *, target: str | None = None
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
        if isinstance(row, str | Mapping):
            raise TypeError(f"expected a row as a list of values, not {row!r}")
        if len(row) != len(columns) or row[last] is None:
            raise LearningError(f"row {number} needs {len(columns)} values, and a {columns[last]}")
        atom = checked_atom(to_prolog(Term(name, tuple(row[at] for at in order)), {}))
        examples.append(Example(atom, True))
    names, notes = tuple(columns[at] for at in order), []
    if (count := len({repr(row[last]) for row in rows})) > max(FEW_CLASSES, len(rows) / 2):
        notes.append(f"{names[-1]} has {count} values, each a class: is it the right target?")
    return Task(Engine(), tuple(examples), columns=names, notes=tuple(notes))


def _read_table(engine: Engine, path: Path, target: str | None, limits: Limits | None) -> Task:
    scratch = Engine(limits=limits)
    try:
        with catch_warnings(record=True) as warnings:
            simplefilter("always", SourceWarning)
            count = scratch.load(path, "row", limits=limits)
    except SourceError as error:
        raise fault_at(_ADVICE.sub("", error.text), error.file, error.line) from None
    columns = scratch.columns("row") or ()
    goal = f"row({', '.join(f'C{at}' for at in range(len(columns)))})"
    try:
        rows = list(scratch.rows(goal)) if count else []
        task = table_task(path.stem, columns, rows, target=target)
    except LearningError as error:
        raise error.at((str(path), None)) from None
    notes = (*[_ADVICE.sub("", str(found.message)) for found in warnings], *task.notes)
    return replace(task, engine=engine, notes=notes)


def _consult(engine: Engine, path: Path) -> None:
    """Warnings are dropped: these files scatter their clauses as a matter of course."""
    faults = [found for found in engine.consult(path, errors="collect") if found.kind == "error"]
    if faults:
        raise PrologError(faults)
