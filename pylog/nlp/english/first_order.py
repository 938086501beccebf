"""Turns a logical form into first-order logic with equality.

Tense and modals become prefixes of the predicates under them. A formula that is an argument becomes
a term. What first-order logic cannot say, such as "most", becomes a predicate of such terms, beside
whatever does follow from it.
"""

from __future__ import annotations

from functools import reduce
from itertools import combinations, count
from typing import Any

from pylog.api.values import Term, Variable

TENSES = frozenset(("past", "future", "perfect", "progressive"))
MODALS = frozenset(
    ("can", "could", "may", "might", "must", "should", "would", "have_to", "used_to")
)
VAGUE = frozenset(("most", "many", "several", "a_few", "enough", "half", "too_many", "very_many"))
FACTUAL = frozenset(("because", "although", "when", "while", "since", "before", "after", "as"))
CONNECTIVES = frozenset((("and", 2), ("or", 2), ("implies", 2), ("not", 1)))
LARGEST_COUNT = 12  # counting takes a formula of quadratic size


def first_order(reading: Any) -> Any:
    """A closed formula of `all/2`, `exists/2`, `and/2`, `or/2`, `implies/2`, `not/1` and `=/2`.

    A question becomes the claim that it has an answer.
    """
    return _Translation().formula(reading, "", {})


def is_formula(term: object) -> bool:
    return isinstance(term, Term) or term == "true"


Names = dict[Variable, Variable]


class _Translation:
    def __init__(self) -> None:
        self._numbers = count(1)

    def formula(self, form: Any, prefix: str, names: Names) -> Any:
        match form:
            case Term(name, parts) if (name, len(parts)) in CONNECTIVES and is_formula(parts[0]):
                return Term(name, tuple(self.formula(part, prefix, names) for part in parts))
            case Term("whether" | "command" as act, (Term() as body,)):
                return self.formula(body, "must_" if act == "command" else "", names)
            case Term(name, (Term() as body,)) if name in TENSES:
                return self.formula(body, f"{prefix}{name}_", names)
            case Term(name, (Term() as body,)) if name in MODALS and _is_positive(body):
                return self.formula(body, f"{prefix}{name}_", names)
            case Term("all", (Variable() as x, body)) if is_formula(body):
                return self._bound("all", x, body, prefix, names)
            case Term("exists" | "which" | "how_many" | "how_much", (Variable() as x, body)):
                return self._bound("exists", x, body, prefix, names)
            case Term(name, (Term() as main, Term() as other)) if (
                name in FACTUAL and other.name != "amount"
            ):
                facts = [self.formula(part, prefix, names) for part in (main, other)]
                return _all_of([*facts, _atom(form, prefix, names)])
            case Term("maximal" | "minimal" as name, (scale, x, among)):
                return self._extreme(name == "maximal", scale, x, among, prefix, names)
            case Term(_, (*_, Variable(), among, body)) if is_formula(among) and is_formula(body):
                return self._quantified(form, prefix, names)
            case Term():
                return _atom(form, prefix, names)
        return form

    def _fresh(self) -> Variable:
        return Variable(f"X{next(self._numbers)}")

    def _bound(self, quantifier: str, x: Variable, body: Any, prefix: str, names: Names) -> Term:
        new = self._fresh()
        return Term(quantifier, new, self.formula(body, prefix, names | {x: new}))

    def _quantified(self, form: Term, prefix: str, names: Names) -> Any:
        *numbers, x, among, body = form.args
        both = Term("and", among, body)

        def at_least(size: int, what: Any = both) -> Any:
            return self._at_least(size, x, what, prefix, names)

        def each() -> Any:
            return self._bound("all", x, Term("implies", among, body), prefix, names)

        match form.name, numbers:
            case "the", []:
                return at_least(1)
            case "those", []:
                return _all_of([at_least(1, among), each()])
            case "the", [int(size)]:
                return _all_of([at_least(min(size, LARGEST_COUNT), among), each()])
            case "at_least" | "out_of", [int(size), *_] if size <= LARGEST_COUNT:
                return at_least(size)
            case "at_most", [int(size)] if size <= LARGEST_COUNT:
                return Term("not", at_least(size + 1))
            case "exactly", [int(size)] if size <= LARGEST_COUNT:
                return _all_of([at_least(size), Term("not", at_least(size + 1))])
        opaque = _atom(form, prefix, names)
        witnessed = form.name in VAGUE or form.name in ("at_least", "exactly", "out_of")
        return _all_of([at_least(1), opaque]) if witnessed else opaque

    def _at_least(self, size: int, x: Variable, what: Any, prefix: str, names: Names) -> Any:
        members = [self._fresh() for _ in range(size)]
        facts = [self.formula(what, prefix, names | {x: member}) for member in members]
        facts += [Term("not", Term("=", a, b)) for a, b in combinations(members, 2)]
        return reduce(lambda body, new: Term("exists", new, body), members[::-1], _all_of(facts))

    def _extreme(self, top: bool, scale: Any, x: Any, among: Any, prefix: str, names: Names) -> Any:
        rival, own = self._fresh(), names.get(x, x)
        beaten = Term("more", scale, *((rival, own) if top else (own, rival)))
        better = _all_of([self.formula(among, prefix, names | {x: rival}), beaten])
        unbeaten = Term("not", Term("exists", rival, better))
        return _all_of([self.formula(among, prefix, names), unbeaten])


def _is_positive(form: Any) -> bool:
    """A modal cannot move below a negation or a choice without changing the meaning."""
    match form:
        case Term("not" | "or" | "implies" | "all" | "exists", _):
            return False
        case Term("and", parts):
            return all(map(_is_positive, parts))
    return True


def _all_of(formulas: list[Any]) -> Any:
    real = [formula for formula in formulas if formula != "true"] or ["true"]
    return reduce(lambda rest, first: Term("and", first, rest), real[::-1])


def _atom(form: Term, prefix: str, names: Names) -> Term:
    own: dict[Variable, str] = {}

    def term(part: Any) -> Any:
        if isinstance(part, Variable):
            return names.get(part) or own.setdefault(part, f"v{len(own) + 1}")
        if isinstance(part, Term):
            return Term(f"that_{part.name}", tuple(map(term, part.args)))
        return part

    return Term(form.name if form.name == "=" else prefix + form.name, tuple(map(term, form.args)))
