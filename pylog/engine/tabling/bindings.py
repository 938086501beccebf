"""Bindings that a suspended call needs again, and constraints, which tables cannot keep."""

from __future__ import annotations

from pylog.engine.machine import Machine
from pylog.engine.tabling.rows import Row
from pylog.engine.tabling.tables import Table
from pylog.terms import Functor, Term, Trail, Undo, Var, compound, deref, new_var, term_variables
from pylog.terms.attributes import attributes_of
from pylog.terms.errors import error_with_message, type_error

Bindings = list[tuple[Term, Term]]  # variables with their values, and `Undo` records with None


def bindings_since(m: Machine, mark: int, awaited: Table) -> Bindings:
    bindings: Bindings = []
    has_solver_entries = False
    for entry in m.trail[mark:]:
        if type(entry) is Var:
            bindings.append((entry, entry.ref))
        elif isinstance(entry, Undo):
            bindings.append((entry.renewed(), None))
        else:
            has_solver_entries = True
    # A solver's own entries cannot be done again. That is no loss once its variables are bound.
    if has_solver_entries and any(_is_unsolved(entry) for entry, _ in bindings):
        raise error_with_message(
            compound("permission_error", "suspend", "tabled_call", awaited.goal()),
            "its table is incomplete, and finite-domain constraints are still open",
        )
    return bindings


def _is_unsolved(entry: Term) -> bool:
    """Whether an entry gives a solver's attribute to a variable that is still unbound."""
    attributes = entry.old.values() if type(getattr(entry, "old", None)) is dict else ()
    return any(type(deref(getattr(each, "term", None))) is Var for each in attributes)


def bind_again(trail: Trail, bindings: Bindings) -> None:
    for entry, value in bindings:
        trail.append(entry if type(entry) is Var else entry.renewed())
        entry.ref = value


def refuse_attributes(predicate: Functor, args: Row) -> None:
    """To drop the constraints of a call or an answer would give wrong answers."""
    if any(map(attributes_of, term_variables([None, *args]))):
        culprit = [predicate, *[new_var() if arg is None else arg for arg in args]]
        raise type_error("free_of_attvar", culprit)
