"""Builds formulas, and takes them apart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple

from pylog.api import Term, Variable

Form = Any
X, Y, Z = map(Variable, "XYZ")

_CONNECTIVES = frozenset((("and", 2), ("or", 2), ("implies", 2), ("not", 1)))


class Sentence(NamedTuple):
    """A sentence as it was written, and what it means. `nouns` are among its predicates."""

    text: str
    form: Form
    nouns: frozenset[str]


def both(*forms: Form) -> Form:
    real = [form for form in forms if form != "true"] or ["true"]
    return reduce(lambda rest, first: Term("and", first, rest), real[::-1])


def either(*forms: Form) -> Form:
    return reduce(lambda rest, first: Term("or", first, rest), forms[::-1])


def denied(form: Form) -> Term:
    return Term("not", form)


def implies(condition: Form, result: Form) -> Term:
    return Term("implies", condition, result)


def differ(one: Form, other: Form) -> Term:
    return denied(Term("=", one, other))


def bound(quantifier: str, variables: Iterable[Variable], body: Form) -> Form:
    return reduce(lambda inner, x: Term(quantifier, x, inner), list(variables)[::-1], body)


def rule(condition: Form, result: Form) -> Form:
    """The implication, for all values of its free variables."""
    form = implies(condition, result)
    return bound("all", free_variables(form), form)


def applied(name: str, arguments: Iterable[Form]) -> Form:
    arguments = tuple(arguments)
    return Term(name, arguments) if arguments else name


def conjuncts(form: Form) -> list[Form]:
    match form:
        case Term("and", (first, second)):
            return conjuncts(first) + conjuncts(second)
    return [form]


def parts(form: Form) -> Iterator[Term]:
    """Every compound in a form, outermost first."""
    if isinstance(form, Term):
        yield form
        for argument in form.args:
            yield from parts(argument)


def predicates(form: Form) -> set[str]:
    return {part.name for part in parts(form)}


def signs(formulas: Iterable[Form], positive: bool = True) -> set[tuple[str, bool]]:
    """Each predicate, with whether it stands as a claim, or else as a condition or a denial."""
    found: set[tuple[str, bool]] = set()
    for formula in formulas:
        match formula:
            case Term("not", operands):
                found |= signs(operands, not positive)
            case Term("implies", (condition, result)):
                found |= signs([condition], not positive) | signs([result], positive)
            case Term("and" | "or", operands) | Term("all" | "exists", (_, *operands)):
                found |= signs(operands, positive)
            case _:
                found.add((name_of(formula), positive))
    return found


def name_of(atom: Form) -> str:
    return atom.name if isinstance(atom, Term) else str(atom)


def replaced(form: Form, values: Mapping[Form, Form]) -> Form:
    if isinstance(form, Term):
        return Term(form.name, tuple(replaced(part, values) for part in form.args))
    return values.get(form, form)


def free_variables(formula: Form) -> list[Variable]:
    match formula:
        case Variable():
            return [formula]
        case Term("all" | "exists", (Variable() as x, body)):
            return [other for other in free_variables(body) if other != x]
        case Term(_, arguments):
            return list(dict.fromkeys(x for part in arguments for x in free_variables(part)))
    return []


def abstracted(name: str, *arguments: Form, own: Iterable[Variable] = ()) -> Form:
    """One symbol for a whole phrase, applied to the individuals in it.

    `quickly(walk(john))` becomes `'quickly(walk(_))'(john)`, which keeps the logic first-order and
    free of functions. A formula is given as a list of one, and the phrase binds `own`.
    """
    individuals: list[Form] = []

    def formula(form: Form, inner: tuple[Variable, ...]) -> str:
        match form:
            case Term("all" | "exists" as quantifier, (Variable() as x, body)):
                return f"{quantifier}({formula(body, (*inner, x))})"
            case Term(connective, operands) if (connective, len(operands)) in _CONNECTIVES:
                return f"{connective}({','.join(formula(each, inner) for each in operands)})"
            case Term(predicate, terms):
                return f"{predicate}({','.join(term(each, inner) for each in terms)})"
        return str(form)

    def term(form: Form, inner: tuple[Variable, ...]) -> str:
        if isinstance(form, list):
            return formula(form[0], inner)
        if form in inner:
            return str(inner.index(form))
        if any(x in inner for x in free_variables(form)):
            return formula(form, inner)
        individuals.append(form)
        return "_"

    return applied(formula(Term(name, arguments), tuple(own)), individuals)
