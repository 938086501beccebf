"""The variables in a term: finding them, and numbering them."""

from __future__ import annotations

from collections import Counter

from pylog.builtins.options import option_values
from pylog.engine.checks import must_be_atom, must_be_bool, wrong_type
from pylog.engine.declarations import PURE, builtin
from pylog.terms import (
    Functor,
    Term,
    Var,
    atom,
    deref,
    functor,
    is_compound,
    is_cyclic,
    make_list,
    term_variables,
)
from pylog.terms.attributes import attributes_of
from pylog.terms.errors import domain_error, representation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_NUMBERED = functor("$VAR", 1)


@builtin("term_variables(+term, -term)", PURE, iso=True)
def variables_of(m: Machine, term: Term) -> Term:
    """The distinct variables of a term, from left to right."""
    return make_list(term_variables(term))


@builtin("term_variables(+term, -term, +term)", PURE)
def variables_before(m: Machine, term: Term, tail: Term) -> Term:
    """The distinct variables of a term, as a list with this tail."""
    return make_list(term_variables(term), tail)


@builtin("term_singletons(+term, -term)", PURE)
def term_singletons(m: Machine, term: Term) -> Term:
    """The variables that appear only once in a term."""
    if is_cyclic(term):
        raise representation_error("acyclic_term")
    return make_list(singletons(term))


def singletons(term: Term) -> list[Var]:
    """Walking a shared compound twice is enough to show that its variables are repeated."""
    visits: Counter[int] = Counter()
    occurrences: Counter[Var] = Counter()
    pending = [term]
    while pending:
        term = deref(pending.pop())
        if type(term) is Var:
            occurrences[term] += 1
        elif type(term) is list and visits[id(term)] < 2:
            visits[id(term)] += 1
            pending += term[:0:-1]
    return [var for var, count in occurrences.items() if count == 1]


@builtin("numbervars(+term, +integer, -term)", PURE, iso=True)
def numbervars(m: Machine, term: Term, start: int) -> int:
    """Bind each variable of a term to `'$VAR'(N)`, counting from the start; gives the next N."""
    return _number(m, _to_number(m, term, "error"), start, _NUMBERED)


def _to_number(m: Machine, term: Term, if_attributed: str) -> list[Var]:
    variables = term_variables(term)
    if if_attributed == "bind" or not m.world.linker.watching:
        return variables
    plain = [var for var in variables if not attributes_of(var)]
    if if_attributed == "error" and len(plain) < len(variables):
        raise wrong_type("free_of_attvar", term)
    return plain


def _number(m: Machine, variables: list[Var], start: int, wrapper: Functor) -> int:
    for number, var in enumerate(variables, start):
        m.unify(var, [wrapper, number])
    return start + len(variables)


@builtin("numbervars(+term, +integer, -term, +term)", PURE)
def numbervars_with_options(m: Machine, term: Term, start: int, options: Term) -> int:
    """Like `numbervars/3`, with the options `functor_name(Name)`, `singletons(Bool)` and
    `attvar(Action)`, where the action is `bind`, `skip` or `error`."""
    settings = option_values(options, ("singletons",))
    if (if_attributed := settings.get("attvar", "error")) not in ("bind", "skip", "error"):
        raise domain_error("numbervar_option", options)
    wrapper = functor(must_be_atom(settings.get("functor_name", "$VAR")), 1)
    variables = _to_number(m, term, if_attributed)
    if must_be_bool(settings.get("singletons", "false")) and not is_cyclic(term):
        for var in filter(set(singletons(term)).__contains__, variables):
            m.unify(var, [wrapper, atom("_")])
    return _number(m, [var for var in variables if var.ref is None], start, wrapper)


@builtin("var_number(+term, -term)", PURE)
def var_number(m: Machine, term: Term) -> Term:
    """The term is `'$VAR'(Number)`."""
    return term[1] if is_compound(term, _NUMBERED) else None
