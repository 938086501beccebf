"""What `:- table` accepts: indicators and mode specifications, in lists, with options."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.database import Database
from pylog.engine.loader.indicators import AS, NON_TERMINAL, members, parse_indicator
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.tabling.modes import Modes
from pylog.terms import SLASH, Functor, Term, Var, compound, copy_term, deref, functor, is_compound
from pylog.terms.errors import domain_error, error_with_message, instantiation_error, type_error

# All of these but `dynamic` choose among ways of getting the same answers, and change nothing.
OPTIONS = (
    "dynamic", "incremental", "lazy", "monotonic", "opaque", "private", "shared", "subsumptive",
    "variant",
)  # fmt: skip
_RESTRAINTS = [functor(name, 1) for name in ("max_answers", "subgoal_abstract", "answer_abstract")]

# A module, a predicate, its mode specification or `true`, and its options.
Declaration = tuple[str, Functor, Term, list[str]]


def declarations(specs: Term) -> Iterator[Declaration]:
    pending: list[tuple[str, Term, list[str]]] = [("user", specs, [])]
    for outer_module, outer, options in pending:
        for module, spec in members(outer, outer_module):
            if is_compound(spec, AS):
                more = [_option(option) for _, option in members(spec[2])]
                pending.append((module, spec[1], options + more))
            else:
                yield *_predicate(module, spec), options


def _option(option: Term) -> str:
    if type(option) is Var:
        raise instantiation_error()
    if type(option) is list and option[0] in _RESTRAINTS:
        formal = compound("domain_error", "table_option", option)
        raise error_with_message(formal, "restraints on tables are not supported")
    if type(option) is not str or option not in OPTIONS:
        raise domain_error("table_option", option)
    return option


def _predicate(module: str, spec: Term) -> tuple[str, Functor, Term]:
    if type(spec) is Var:
        raise instantiation_error()
    if type(spec) is str:
        return module, functor(spec, 0), "true"
    if type(spec) is not list:
        raise type_error("table_desclaration", spec)  # as SWI-Prolog spells it
    is_indicator = spec[0] in (SLASH, NON_TERMINAL) and type(strip_module(spec[1])[1]) is not list
    if is_indicator and type(deref(spec[2])) is int:
        return *parse_indicator(spec, module), "true"
    return module, spec[0], copy_term(spec) if Modes(spec, module).combined else "true"


def declare(database: Database, procedure: Procedure, modes: Term, options: list[str]) -> None:
    procedure.properties["tabled"] = modes
    procedure.properties["table_kind"] = "subsumptive" if "subsumptive" in options else "variant"
    # Facts alone would be read straight from the store, past the table.
    procedure.store.rules = procedure.store.rules or 1
    if "dynamic" in options:
        database.make_dynamic(procedure)
    database.changed(procedure.functor)
