"""Domains as the terms that SWI-Prolog calls FD sets: `empty`, `from_to/2` and `split/3`."""

from __future__ import annotations

from pylog.constraints.fd.bounds import INF, SUP, Bound, bound_term
from pylog.constraints.fd.domains import Domain, union
from pylog.constraints.fd.solver import Inconsistent
from pylog.terms import Term, deref, functor, is_compound, is_cyclic, is_ground
from pylog.terms.errors import instantiation_error

_FROM_TO = functor("from_to", 2)
_SPLIT = functor("split", 3)
_NUMBER = functor("n", 1)


def set_term(domain: Domain) -> Term:
    if len(domain) > 1:
        half = len(domain) // 2
        return [_SPLIT, domain[half][0] - 1, set_term(domain[:half]), set_term(domain[half:])]
    if not domain:
        return "empty"
    return [_FROM_TO, *[[_NUMBER, e] if type(e) is int else bound_term(e) for e in domain[0]]]


def parse_set(term: Term) -> Domain:
    """Raises `Inconsistent` for a term that is not a set."""
    if not is_ground(term):
        raise instantiation_error()
    if is_cyclic(term):
        raise Inconsistent
    intervals = []
    parts = [term]
    for part in map(deref, parts):
        if is_compound(part, _SPLIT):
            parts += part[2:]
        elif is_compound(part, _FROM_TO):
            intervals.append((_end(deref(part[1]), INF), _end(deref(part[2]), SUP)))
        elif part != "empty":
            raise Inconsistent
    return union(intervals)


def _end(term: Term, infinity: Bound) -> Bound:
    if is_compound(term, _NUMBER) and type(deref(term[1])) is int:
        return deref(term[1])
    if term != bound_term(infinity):
        raise Inconsistent
    return infinity
