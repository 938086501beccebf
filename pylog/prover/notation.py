"""Formulas from logical forms, such as `all(X, implies(man(X), mortal(X)))`."""

from __future__ import annotations

from pylog.prover.errors import ProverError
from pylog.prover.formulas import (
    ALL,
    AND,
    EXISTS,
    FALSE,
    IFF,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    Formula,
    quantified,
    spelling,
)
from pylog.syntax import STANDARD_OPERATORS, format_term
from pylog.terms import (
    CONS,
    EQUALS,
    NIL,
    String,
    Term,
    Var,
    atom,
    deref,
    functor,
    is_compound,
    new_var,
)
from pylog.terms.walk import is_small

# Prolog's own connectives would otherwise be taken, silently, for predicates.
_JUNCTIONS = {"and": AND, ",": AND, "or": OR, ";": OR, "|": OR}
_CONNECTIVES = {
    functor("not", 1): NOT, functor("\\+", 1): NOT, functor("implies", 2): IMPLIES,
    functor("->", 2): IMPLIES, functor("=>", 2): IMPLIES, functor("iff", 2): IFF,
}  # fmt: skip
_IF, _UNEQUAL = functor(":-", 2), functor("\\=", 2)
_COMPARISONS = {functor(name, 2) for name in ("<", ">", "=<", ">=", "=:=", "=\\=", "is")}
_QUANTIFIERS = {functor("all", 2): ALL, functor("exists", 2): EXISTS}
_CONSTANTS = {"true": TRUE, "false": FALSE}

MAX_SIZE = 1_000_000  # compounds in one logical form


def formula_of(form: Term, what: str) -> Formula:
    """A formula that shares no variable with the form. Errors call the form `what`."""
    try:
        if not is_small(form, MAX_SIZE):
            raise ValueError("it is cyclic, or too large")
        return _formula(form, {})
    except ValueError as fault:
        raise ProverError(f"{what}: {fault}") from None
    except RecursionError:
        raise ProverError(f"{what}: it is nested too deeply") from None


def _formula(form: Term, scope: dict[Var, Var]) -> Formula:
    form = deref(form)
    if type(form) is str:
        return _CONSTANTS.get(form) or spelling(form)
    if type(form) is not list:
        raise ValueError(f"expected a formula, found {_shown(form)}")
    if form[0].name in _JUNCTIONS and len(form) > 2:
        return _JUNCTIONS[form[0].name], *[_formula(part, scope) for part in _operands(form)]
    if form[0] is _IF:
        return IMPLIES, _formula(form[2], scope), _formula(form[1], scope)
    if form[0] is _UNEQUAL:
        return NOT, _formula([EQUALS, *form[1:]], scope)
    if form[0] in _COMPARISONS and all(type(deref(side)) in (int, float) for side in form[1:]):
        raise ValueError(f"there is no arithmetic, so {_shown(form)} cannot be decided")
    if form[0] in _CONNECTIVES:
        return _CONNECTIVES[form[0]], *[_formula(part, scope) for part in form[1:]]
    if form[0] in _QUANTIFIERS:
        own = {var: new_var() for var in _bound_by(form)}
        return quantified(_QUANTIFIERS[form[0]], own.values(), _formula(form[2], scope | own))
    try:
        if form[0] is EQUALS:
            return [EQUALS, _term(form[1], scope), _term(form[2], scope)]
        return _term(form, scope)
    except KeyError:
        raise ValueError(f"{form[0]} has a variable that no all/2 or exists/2 binds") from None


def _bound_by(form: Term) -> list[Var]:
    """A quantifier's variable, or its list of them."""
    found, rest = [], deref(form[1])
    while is_compound(rest, CONS):
        found.append(deref(rest[1]))
        rest = deref(rest[2])
    if rest is not NIL:
        found.append(rest)
    if wrong := [each for each in found if type(each) is not Var]:
        raise ValueError(f"{form[0]} takes a variable first, not {_shown(wrong[0])}")
    return found


def _operands(form: Term) -> list[Term]:
    """The leaves of a chain of one connective, which may be long."""
    found, pending = [], [form]
    while pending:
        if is_compound(part := deref(pending.pop()), form[0]):
            pending += part[:0:-1]
        else:
            found.append(part)
    return found


def _term(term: Term, scope: dict[Var, Var]) -> Term:
    term = deref(term)
    if type(term) is Var:
        return scope[term]
    if type(term) is list:
        name = spelling(str(term[0].name))
        inner = [_term(each, scope) for each in term[1:]]
        return [functor(name, len(inner)), *inner] if inner else name
    if type(term) is str:
        return spelling(term)
    if type(term) is String:
        return spelling(term.text, '"')
    if term is NIL:
        return spelling("[]")
    text = _shown(term)
    return atom(text) if type(term) is int else spelling(f"${text}")


def _shown(term: Term) -> str:
    if type(term) is Var:
        return "a variable"
    return format_term(term, STANDARD_OPERATORS, quoted=True)
