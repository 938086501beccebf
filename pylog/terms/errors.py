"""Prolog exceptions, and a constructor for each standard error term.

The context argument of `error/2` is left unbound; the machine fills in the running built-in.
"""

from __future__ import annotations

from pylog.terms.types import Term, atom, compound, new_var


class Thrown(Exception):
    """A Prolog exception on its way to `catch/3`."""

    complete = False  # whether the ball is final, or may still be given a context
    places: Term = None  # where the program was, once it has left a run of the machine

    def __init__(self, ball: Term) -> None:
        self.ball = ball

    def __repr__(self) -> str:
        # The default would recurse through the ball, which can be deep or cyclic.
        return f"{type(self).__name__}(...)"

    __str__ = __repr__


class Uncatchable(Thrown):
    """Unwinds like any exception, running cleanup handlers, but `catch/3` cannot stop it."""


class Halt(BaseException):
    """Raised by `halt/1`."""

    def __init__(self, status: int) -> None:
        self.status = status


def error(formal: Term, context: Term = None) -> Thrown:
    return Thrown(compound("error", formal, new_var() if context is None else context))


def error_with_message(formal: Term, message: str) -> Thrown:
    """An error whose context explains it in words."""
    return error(formal, compound("context", new_var(), message))


def instantiation_error() -> Thrown:
    return error(atom("instantiation_error"))


def uninstantiation_error(culprit: Term) -> Thrown:
    return error(compound("uninstantiation_error", culprit))


def type_error(expected: Term, culprit: Term) -> Thrown:
    return error(compound("type_error", expected, culprit))


def domain_error(domain: Term, culprit: Term) -> Thrown:
    return error(compound("domain_error", domain, culprit))


def existence_error(kind: str, culprit: Term) -> Thrown:
    return error(compound("existence_error", kind, culprit))


def permission_error(action: str, kind: str, culprit: Term) -> Thrown:
    return error(compound("permission_error", action, kind, culprit))


def representation_error(limit: str) -> Thrown:
    return error(compound("representation_error", limit))


def evaluation_error(what: str) -> Thrown:
    return error(compound("evaluation_error", what))


def resource_error(resource: str) -> Thrown:
    return error(compound("resource_error", resource))


def untrusted_error(culprit: Term) -> Thrown:
    """The refusal that a safe engine gives to anything that would reach outside it."""
    return error_with_message(
        compound("permission_error", "access", "host", culprit),
        "this engine is safe; Engine(trusted=True), or leaving out --safe, allows it",
    )
