"""`#=` and its relatives, sums and domains."""

from __future__ import annotations

from pylog.constraints.fd.domains import parse_domain
from pylog.constraints.fd.expressions import MINUS, NEGATE, PLUS, RELATIONS, Reader
from pylog.constraints.fd.nonlinear import ABS, FUNCTIONS, POWER, TIMES, Division
from pylog.constraints.fd.scheduling import Distance, NotAtDistance
from pylog.constraints.fd.solver import MODULE, Inconsistent, Solver, constraint
from pylog.constraints.fd.variable import fd_items, variable_of
from pylog.engine.body import conjunction
from pylog.engine.checks import check, must_be_bound, must_be_integer
from pylog.engine.declarations import macro
from pylog.terms import COLON, IF_THEN, SEMICOLON, Term, Var, compound, deref, is_compound
from pylog.terms.errors import domain_error

_INLINE_SIZE = 60  # the most subterms that are compiled as arithmetic

# The functions that `is/2` shares, and how the second argument must compare with zero.
_INLINED = {
    **dict.fromkeys((PLUS, MINUS, NEGATE), ""),
    **{f: "=\\=" if issubclass(kind, Division) else "" for f, kind in FUNCTIONS.items()},
    POWER: ">=",
}

_ON_INTEGERS = {
    "#=": ("=:=", "The two integer expressions are equal."),
    "#\\=": ("=\\=", "The two integer expressions differ."),
    "#=<": ("=<", "The first integer expression is at most the second."),
    "#<": ("<", "The first integer expression is less than the second."),
    "#>=": (">=", "The first integer expression is at least the second."),
    "#>": (">", "The first integer expression is greater than the second."),
}


def _guards(*expressions: Term) -> Term:
    """A test under which `is/2` gives these the values that a constraint would; or None."""
    leaves: dict[Var, None] = {}
    defined = []
    parts = list(expressions)
    for part in parts:
        if type(part) is Var:
            leaves[part] = None
        elif type(part) is list and part[0] in _INLINED and len(parts) < _INLINE_SIZE:
            test = _INLINED[part[0]]
            if test and not (type(part[2]) is int and part[2] > 0):
                defined.append(compound(test, part[2], 0))
            parts += part[1:]
        elif type(part) is not int:
            return None
    return conjunction([*[compound("integer", leaf) for leaf in leaves], *reversed(defined)])


def _if(condition: Term, then: Term, otherwise: Term) -> Term:
    return [SEMICOLON, [IF_THEN, condition, then], otherwise]


def _solved_forms(result: Var, expression: Term) -> list[tuple[Var, Term]]:
    """The equation, and for `N #= M + 1` and its like, the same solved for the other variable."""
    forms = [(result, expression)]
    if type(expression) is Var:
        forms.append((expression, result))
    elif type(expression) is list and expression[0] in (PLUS, MINUS):
        operator, x, step = expression
        if type(x) is Var and type(step) is int:
            forms.append((x, [MINUS if operator is PLUS else PLUS, result, step]))
    return forms


def _assignment(result: Var, expression: Term, post: Term) -> Term:
    body = post
    for x, value in reversed(_solved_forms(result, expression)):
        check = _if(compound("integer", x), compound("=:=", x, value), post)
        # A new variable is still new after a test that fails, so `is` needs no binding.
        assign = _if(compound("nonvar", x), check, compound("is", x, value))
        body = _if(_guards(value), assign, body)
    return body


def _declare(relation: str, test: str, description: str) -> None:
    def expand(left: Term, right: Term) -> Term:
        post = [COLON, MODULE, compound("post_comparison", relation, left, right)]
        guards = _guards(left, right)
        if guards is None:
            return post
        if relation == "#=" and type(left) is Var:
            return _assignment(left, right, post)
        if relation == "#=" and type(right) is Var:
            return _assignment(right, left, post)
        return _if(guards, compound(test, left, right), post)

    expand.__doc__ = description
    macro(f"{relation}(+term, +term)", module=MODULE)(expand)


for _relation, (_test, _description) in _ON_INTEGERS.items():
    _declare(_relation, _test, _description)


@check("fd_relation")
def must_be_relation(relation: Term) -> Term:
    if type(must_be_bound(relation)) is not str or relation not in RELATIONS:
        raise domain_error("scalar_product_relation", relation)
    return relation


@constraint("post_comparison(+fd_relation, +term, +term)")
def post_comparison(s: Solver, relation: str, left: Term, right: Term) -> None:
    """What a comparison does when some of its variables are not yet integers."""
    if type(left) is list and left[0] in FUNCTIONS and _post_function(s, relation, left, right):
        return
    if relation == "#=" and type(right) is list and _post_function(s, relation, right, left):
        return
    Reader(s).comparison(relation, left, right).post(s)


def _post_function(s: Solver, relation: str, application: Term, other: Term) -> bool:
    """Post the comparisons of `f(...)` that need no variable for its value."""
    if relation == "#=":
        if application[0] not in FUNCTIONS or type(other) not in (Var, int):
            return False
        Reader(s).define(variable_of(s, other), application)
        return True
    if application[0] is not ABS or type(other) is not int or relation in ("#<", "#=<"):
        return False
    difference = deref(application[1])
    if not is_compound(difference, MINUS):
        return False
    x, y = deref(difference[1]), deref(difference[2])
    if type(x) not in (Var, int) or type(y) not in (Var, int) or x is y or other < 0:
        return False
    kind = NotAtDistance if relation == "#\\=" else Distance
    kind(variable_of(s, x), variable_of(s, y), other + (relation == "#>")).post(s)
    return True


@constraint("scalar_product(+list, +term, +term, +term)")
def scalar_product(s: Solver, factors: list[Term], terms: Term, relation: Term, to: Term) -> None:
    """The sum of the variables, each times its integer, compares so with the expression."""
    factors = [must_be_integer(factor) for factor in factors]
    items = fd_items(terms)
    must_be_relation(relation)
    if len(factors) != len(items):
        raise Inconsistent
    total: Term = 0
    for factor, item in zip(factors, items, strict=True):
        total = [PLUS, total, [TIMES, factor, item]]
    Reader(s).comparison(relation, total, to).post(s)


@constraint("sum(+term, +term, +term)")
def sum_(s: Solver, terms: Term, relation: Term, to: Term) -> None:
    """The sum of the variables compares so with the expression."""
    scalar_product(s, [1] * len(fd_items(terms)), terms, relation, to)


@constraint("in(+term, +term)")
def in_(s: Solver, term: Term, domain: Term) -> None:
    """The variable is in a domain: an integer, `Low..High`, or a union `Domain \\/ Domain`."""
    variable_of(s, term).restrict(s, parse_domain(domain))


@constraint("ins(+term, +term)")
def ins(s: Solver, terms: Term, domain: Term) -> None:
    """Each variable in the list is in the domain."""
    items = fd_items(terms)
    allowed = parse_domain(domain)
    for item in items:
        variable_of(s, item).restrict(s, allowed)
