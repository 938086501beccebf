"""The attributes of variables: a value for each of some modules, restored on backtracking."""

from __future__ import annotations

from pylog.terms.types import Blob, Term, Var
from pylog.terms.unify import Trail, Undo


class NativeAttribute(Blob):
    """An attribute that a solver in Python keeps, and that needs no Prolog hook."""

    __slots__ = ()
    kind = "attribute"

    def unified(self, m: Term, value: Term, goals: list[Term]) -> bool:
        """Its variable has been bound to a term or to another attributed variable.

        Return whether that is allowed. Trail every change; add to `goals` any Prolog to run.
        """
        raise NotImplementedError


def attributes_of(variable: Var) -> list[tuple[str, Term]]:
    attributes = getattr(variable, "attributes", None)
    return [pair for pair in attributes.items() if pair[1] is not None] if attributes else []


def get_attribute(variable: Var, module: str) -> Term:
    """The value, or None."""
    attributes = getattr(variable, "attributes", None)
    return attributes.get(module) if attributes else None


def put_attribute(variable: Var, module: str, value: Term, trail: Trail) -> None:
    """Set an attribute, or with None remove it."""
    attributes = getattr(variable, "attributes", None)
    if attributes is None:
        attributes = variable.attributes = {}
    trail.append(Undo(attributes, module, attributes.get(module)))
    attributes[module] = value
