"""Words from the knowledge base itself: its predicates, its column names and its constants."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter
from pathlib import Path

from pylog.api import Engine, Term, Variable
from pylog.nlp.questions.columns import Column, column_of
from pylog.nlp.questions.domain import Domain, Statistics
from pylog.nlp.questions.predicates import Predicate
from pylog.nlp.questions.tables import Table, join_tables

_HEADING = re.compile(r"^[ \t]*(?:%[%!]*|/?\*+)[ \t]*(\w+)\(([^()\n]*)\)", re.MULTILINE)
_ARGUMENT = re.compile(r"\s*[-+?@]?([A-Z]\w*)(?::\w+)?\s*")
_BODY = Variable("Body")

Headings = dict[tuple[str, int], list[str]]


def derive_words(engine: Engine, domain: Domain) -> None:
    """Add what the predicates of the module `user` suggest."""
    tables, predicates = [], []
    names: list[Column] = []
    headings = cache(_headings)
    for functor, procedure in list(engine.world.database.module("user").procedures.items()):
        name, arity = functor.name, functor.arity
        loaded = procedure.properties.get("columns")
        if not (arity and (procedure.defined or loaded) and str(name)[:1].isalnum()):
            continue
        goal = Term(name, tuple(Variable(f"C{place}") for place in range(arity)))
        has_rules = bool(procedure.store.rules) and not loaded
        rows = list(engine.rows(str(Term("clause", goal, _BODY) if has_rules else goal)))
        if not (rows or loaded) and procedure.properties.get("multifile"):
            continue  # a hook, such as term_expansion/2
        headers = loaded or _commented(engine, goal, headings) or [""] * arity
        columns = [column_of(h, map(itemgetter(at), rows)) for at, h in enumerate(headers)]
        names += columns
        if has_rules:
            domain.sources.rules[name, arity] = [(row[:-1], row[-1]) for row in rows]
        else:
            domain.sources.facts[name, arity] = [column.type for column in columns]
            distinct = [len(column.values) for column in columns]
            domain.statistics[name, arity] = Statistics(len(rows), distinct)
        if loaded or (arity > 2 and not has_rules):
            tables.append(Table(domain, goal, columns, len(rows), of_facts=not loaded))
        if arity == 2 or (arity <= 3 and not loaded):
            predicates.append(Predicate(engine, domain, goal, columns, has_rules, bool(loaded)))
    domain.constants.add(list(chain.from_iterable(column.names for column in names)))
    for predicate in predicates:
        predicate.add()
    join_tables(tables)


def _commented(engine: Engine, goal: Term, headings: Callable[[str], Headings]) -> Sequence[str]:
    source = engine.once("predicate_property(Goal, file(File))", Goal=goal)
    return headings(source.File).get((goal.name, len(goal.args)), ()) if source else ()


def _headings(file: str) -> Headings:
    """The argument names of comments such as `% student(Name, Year)`."""
    path = Path(file)
    found: Headings = {}
    for name, text in _HEADING.findall(
        path.read_text("utf-8", "replace") if path.is_file() else ""
    ):
        arguments = list(map(_ARGUMENT.fullmatch, text.split(",")))
        if all(arguments):
            headers = [each[1] if each and each[1][1:] else "" for each in arguments]
            found.setdefault((name, len(headers)), headers)
    return found
