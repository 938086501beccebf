"""Fuzzy sets and controllers that a program declares, and the predicates that use them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from operator import and_, invert, or_

from pylog.api import Engine, Limits
from pylog.builtins.options import option_values
from pylog.engine.checks import must_be_bound
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.terms import (
    COLON,
    CONS,
    EQUALS,
    NIL,
    NUMBER_TYPES,
    PAIR,
    Term,
    compound,
    deref,
    is_compound,
    is_cyclic,
    is_ground,
    make_list,
    new_var,
)
from pylog.uncertainty.allowance import allowance_of
from pylog.uncertainty.bridge import declarations, defines, number_of, pairs_of, run, text_of
from pylog.uncertainty.errors import ModelError, at, predicate, unknown
from pylog.uncertainty.fuzzy import sets
from pylog.uncertainty.fuzzy.control import Controller, Rule, Statement, Variable
from pylog.uncertainty.fuzzy.quantifiers import PROPORTIONS, quantified
from pylog.uncertainty.fuzzy.sets import FuzzySet

Maker = Callable[..., FuzzySet]
_SHAPES: dict[tuple[str, int], Maker] = {
    ("rising", 2): sets.rising,
    ("falling", 2): sets.falling,
    ("triangle", 3): sets.triangle,
    ("trapezoid", 4): sets.trapezoid,
    ("gaussian", 2): sets.gaussian,
    ("sigmoid", 2): sets.sigmoid,
    ("bell", 3): sets.bell,
}
_CONNECTIVES: dict[tuple[str, int], Maker] = {
    ("very", 1): sets.very,
    ("fairly", 1): sets.fairly,
    ("not", 1): invert,
    ("\\+", 1): invert,
    ("and", 2): and_,
    (",", 2): and_,
    ("or", 2): or_,
    (";", 2): or_,
    ("implies", 2): FuzzySet.implies,
}


def controller_of(engine: Engine, *, limits: Limits | None = None) -> Controller:
    """The controller of a program's `fuzzy_variable/3` and `fuzzy_rule/2,3`."""
    return run(engine, lambda m: _Reader(m, "user").controller(), limits)


def _signature(term: Term) -> tuple[str, int]:
    if type(must_be_bound(term)) is list and is_cyclic(term):
        raise ModelError("cycle", "a fuzzy set cannot be a cyclic term")
    return (term[0].name, len(term) - 1) if type(term) is list else (term, 0)


class _Reader:
    """Reads terms in a module. An element is a number, or else the text of a term."""

    def __init__(self, m: Machine, module: str) -> None:
        self.m, self.module = m, module
        self.terms: dict[Hashable, Term] = {}  # of the elements and variables that were read
        self._reading: list[str] = []  # the named sets whose definitions are open

    def element(self, term: Term) -> Hashable:
        if not is_ground(term):
            raise ModelError("not_ground", f"the element {text_of(term)} has a variable")
        self.terms[key := term if type(term) in NUMBER_TYPES else text_of(term)] = term
        return key

    def set(self, term: Term, labels: Mapping[str, FuzzySet] | None = None) -> FuzzySet:
        self.m.poll()
        signature = _signature(term := deref(term))
        if labels and text_of(term) in labels:
            return labels[text_of(term)]
        if signature in _CONNECTIVES:
            return _CONNECTIVES[signature](*[self.set(each, labels) for each in term[1:]])
        if signature in _SHAPES:
            return _SHAPES[signature](*map(self.number, term[1:]))
        if signature == ("polyline", 1):
            return sets.polyline((self.number(x), self.number(y)) for x, y in pairs_of(term[1]))
        if term is NIL or is_compound(term, CONS):
            return sets.graded({self.element(x): self.number(y) for x, y in pairs_of(term)})
        return self._named(term, labels or {})

    def number(self, term: Term) -> float:
        return number_of(self.m, term)

    def _named(self, name: Term, labels: Mapping[str, FuzzySet]) -> FuzzySet:
        text, definition = text_of(name), new_var()
        if text in self._reading:
            raise ModelError("cycle", f"the fuzzy set {text} is defined by itself")
        goal = [COLON, self.module, compound("fuzzy_set", name, definition)]
        if not (defines(self.m, self.module, "fuzzy_set", 2) and self.m.once(goal)):
            named = declarations(self.m, self.module, "fuzzy_set", 2)
            known = [*labels, *[text_of(each) for (each, _), _ in named]]
            raise unknown("set", text, known, "the variable" if labels else "the program")
        self._reading.append(text)
        found = self.set(definition)
        self._reading.pop()
        return found

    def controller(self) -> Controller:
        variables: dict[str, Variable] = {}
        for (name, span, labels), place in declarations(self.m, self.module, "fuzzy_variable", 3):
            with at(place):
                variable = self._variable(name, span, labels)
                if variables.setdefault(variable.name, variable) is not variable:
                    raise ModelError("malformed", f"{variable.name} is declared twice")
        rules = []
        for arity in (2, 3):
            for (condition, conclusion, *weight), place in declarations(
                self.m, self.module, "fuzzy_rule", arity
            ):
                with at(place):
                    sides = self._condition(condition, variables), self._is(conclusion, variables)
                    rules.append(Rule(*sides, *map(self.number, weight)))
        if not rules:
            raise ModelError("malformed", "there is no controller: declare one with fuzzy_rule/2")
        return Controller(rules)

    def _variable(self, name: Term, span: Term, labels: Term) -> Variable:
        [(low, high)] = pairs_of(make_list([span]))
        named: dict[str, FuzzySet] = {}
        for label, definition in pairs_of(labels):
            named[text_of(label)] = self.set(definition, named)
        self.terms[text_of(name)] = name
        return Variable(text_of(name), self.number(low), self.number(high), named)

    def _condition(self, term: Term, variables: dict[str, Variable]) -> FuzzySet:
        if (signature := _signature(term := deref(term))) in _CONNECTIVES:
            return _CONNECTIVES[signature](*[self._condition(each, variables) for each in term[1:]])
        return self._is(term, variables)

    def _is(self, term: Term, variables: dict[str, Variable]) -> Statement:
        if _signature(term) != ("is", 2):
            raise ModelError("malformed", f"expected Variable is Set, not {text_of(term)}")
        if (name := text_of(term[1])) not in variables:
            raise unknown("variable", name, variables, "the controller")
        return variables[name][self.set(term[2], variables[name].sets)]


def _reader(m: Machine, qualified: Term) -> tuple[_Reader, Term]:
    module, argument = strip_module(qualified)
    return _Reader(m, module), argument


@predicate("memberships(+term, +term, -term)")
def memberships(m: Machine, fuzzy: Term, element: Term) -> Term:
    """`Element-Degree` for an element or, if that is not ground, for each listed one."""
    reader, fuzzy = _reader(m, fuzzy)
    found = reader.set(fuzzy)
    keys = (
        found.elements if found.elements and not is_ground(element) else [reader.element(element)]
    )
    return make_list([[PAIR, reader.terms[key], found(key)] for key in keys])


@predicate("alpha_cut(:term, +term, -term)")
def alpha_cut(m: Machine, fuzzy: Term, alpha: Term) -> Term:
    """The listed elements of a fuzzy set whose degree is at least a number. For
    `within(Set, Low-High)`, the intervals `From-To` in which it is."""
    reader, fuzzy = _reader(m, fuzzy)
    if _signature(fuzzy) == ("within", 2):
        [span] = pairs_of(make_list([fuzzy[2]]))
        intervals = reader.set(fuzzy[1]).intervals(*map(reader.number, (alpha, *span)))
        return make_list([[PAIR, *each] for each in intervals])
    if not (found := reader.set(fuzzy)).elements and fuzzy is not NIL:
        raise ModelError("malformed", "to cut a curve, give its range: within(Set, Low-High)")
    return make_list([reader.terms[key] for key in found.cut(reader.number(alpha))])


@predicate("quantified(:term, +term, -term)")
def quantified_over_all(m: Machine, quantifier: Term, scope: Term) -> float:
    """The degree to which `all`, `some`, `most` or `few` of a fuzzy set's listed elements are in
    it. A fuzzy set of proportions is a quantifier too."""
    reader, quantifier = _reader(m, quantifier)
    return quantified(_quantifier(reader, quantifier), reader.set(scope))


@predicate("quantified(:term, +term, +term, -term)")
def quantified_among(m: Machine, quantifier: Term, among: Term, scope: Term) -> float:
    """As `quantified/3`, for how many of the elements of one fuzzy set are in another."""
    reader, quantifier = _reader(m, quantifier)
    return quantified(_quantifier(reader, quantifier), reader.set(scope), reader.set(among))


def _quantifier(reader: _Reader, term: Term) -> str | FuzzySet:
    return term if term in ("all", "some", *PROPORTIONS) else reader.set(term)


@predicate("fuzzy_control(:term, -term, +term)")
def fuzzy_control(m: Machine, inputs: Term, options: Term) -> Term:
    """As `fuzzy_control/2`. The option `method(Name)` says how a set becomes a number."""
    reader, inputs = _reader(m, inputs)
    values = {text_of(name): reader.number(x) for name, x in pairs_of(inputs, sign=EQUALS)}
    method = text_of(option_values(options).get("method", "centroid"))
    outputs = reader.controller().infer(values, method, limits=allowance_of(m))
    return make_list([[EQUALS, reader.terms[name], value] for name, value in outputs.items()])
