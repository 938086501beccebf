"""Unification, done while compiling as far as possible."""

from __future__ import annotations

from pylog.api.loops.source import Local, Source, Unsupported
from pylog.api.templates import listed
from pylog.terms import Term, Var, deref, term_variables, unify


def equality(source: Source, a: Term, b: Term) -> str:
    """The test of whether two ground terms are identical."""
    a, b = sorted((deref(a), deref(b)), key=lambda term: type(term) is not Local)
    x, y = source.expression(a), source.expression(b)
    if type(b) is str:
        return f"{x} is {y}"
    integers = f"{x} == {y} and type({x}) is int if type({y}) is int"
    return f"({x} is {y} or ({integers} else type({y}) is not str and run.same({x}, {y})))"


def match(source: Source, a: Term, b: Term) -> bool:
    """Go on if two terms unify. False if they never can."""
    source.spend()
    a, b = deref(a), deref(b)
    if type(b) is Var or (type(b) is Local and type(a) is not Var):
        a, b = b, a
    if type(a) is Var:
        if a is not b and a in term_variables(b):
            raise Unsupported
        return unify(a, b, source.trail)
    if type(a) is Local:
        if type(b) is not list:
            source.enter(f"if {equality(source, b, a)}")
            return True
        source.enter(f"if type({a}) is list and {a}[0] is {source.constant(b[0])}")
        a = [b[0], *_unpacked(source, a, len(b))[1:]]
    if type(a) is not list or type(b) is not list:
        return unify(a, b, source.trail)
    return a[0] is b[0] and match_all(source, a[1:], b[1:])


def match_all(source: Source, these: Term, those: Term) -> bool:
    return all(match(source, a, b) for a, b in zip(these, those, strict=True))


def _unpacked(source: Source, sequence: str, size: int) -> list[Local]:
    names = [source.fresh() for _ in range(size)]
    source.emit(f"({listed(names)}) = {sequence}")
    return names
