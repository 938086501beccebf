"""The arguments of declarations: predicate indicators, alone, in lists or in conjunctions."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.checks import must_be_atom, must_be_integer, wrong_type
from pylog.engine.modules import strip_module
from pylog.terms import COMMA, CONS, NIL, SLASH, Functor, Term, deref, functor, is_cyclic
from pylog.terms.checkpoint import checkpoint
from pylog.terms.errors import domain_error, representation_error

NON_TERMINAL = functor("//", 2)
AS = functor("as", 2)
MAX_ARITY = 1024


def members(term: Term, module: str = "user") -> Iterator[tuple[str, Term]]:
    """The items below all lists, conjunctions and qualifiers, each after its module."""
    if is_cyclic(term):
        raise representation_error("acyclic_term")
    pending = [(term, module)]
    while pending:
        checkpoint()  # a shared list is unfolded
        module, term = strip_module(*pending.pop())
        if type(term) is list and (term[0] is COMMA or term[0] is CONS):
            pending += (term[2], module), (term[1], module)
        elif term is not NIL:
            yield module, term


def parse_indicator(term: Term, module: str = "user") -> tuple[str, Functor]:
    """The module and the predicate that `Name/Arity` or `Name//Arity` names."""
    module, term = strip_module(term, module)
    if type(term) is not list or (term[0] is not SLASH and term[0] is not NON_TERMINAL):
        raise wrong_type("predicate_indicator", term)
    module, name = strip_module(term[1], module)
    name = must_be_atom(name)
    arity = must_be_integer(deref(term[2]))
    if arity < 0:
        raise domain_error("not_less_than_zero", arity)
    arity += 2 * (term[0] is NON_TERMINAL)
    if arity > MAX_ARITY:
        raise representation_error("max_procedure_arity")
    return module, functor(name, arity)
