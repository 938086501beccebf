"""Looking at a variable's domain, and converting between domains and FD sets."""

from __future__ import annotations

from pylog.constraints.fd import domains
from pylog.constraints.fd.bounds import INF, SUP, bound_term
from pylog.constraints.fd.fdsets import parse_set, set_term
from pylog.constraints.fd.solver import MODULE, Inconsistent
from pylog.constraints.fd.variable import Variable, attached_to, constant, must_be_fd
from pylog.engine.checks import check
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import PAIR, Term, Var, make_list


@check("fd_variable")
def peek(term: Term) -> Variable:
    """The domain of an integer or a variable, which does not become constrained."""
    if type(must_be_fd(term)) is int:
        return constant(term)
    return attached_to(term) or Variable(term, INF, SUP)


@builtin("fd_var(+term)", PURE, module=MODULE)
def fd_var(m: Machine, term: Term) -> bool:
    """The term is a variable with a domain."""
    return type(term) is Var and attached_to(term) is not None


@builtin("fd_inf(+fd_variable, -term)", PURE, module=MODULE)
def fd_inf(m: Machine, x: Variable) -> Term:
    """The least value that the variable can still take, or `inf`."""
    return bound_term(x.lo)


@builtin("fd_sup(+fd_variable, -term)", PURE, module=MODULE)
def fd_sup(m: Machine, x: Variable) -> Term:
    """The greatest value that the variable can still take, or `sup`."""
    return bound_term(x.hi)


@builtin("fd_size(+fd_variable, -term)", PURE, module=MODULE)
def fd_size(m: Machine, x: Variable) -> Term:
    """How many values the variable can still take, or `sup`."""
    return bound_term(x.size())


@builtin("fd_dom(+fd_variable, -term)", PURE, module=MODULE)
def fd_dom(m: Machine, x: Variable) -> Term:
    """The values that the variable can still take, as `in/2` reads them."""
    return domains.domain_term(x.domain())


@builtin("fd_set(+fd_variable, -term)", PURE, module=MODULE)
def fd_set(m: Machine, x: Variable) -> Term:
    """The values that the variable can still take, as an FD set."""
    return set_term(x.domain())


@builtin("fd_degree(+fd_variable, -term)", PURE, module=MODULE)
def fd_degree(m: Machine, x: Variable) -> int:
    """How many constraints have been attached to the variable."""
    return len(x.on_fix)


@builtin("range_to_fdset(+term, -term)", PURE, module=MODULE)
def range_to_fdset(m: Machine, domain: Term) -> Term:
    """The FD set for a domain that is written as `in/2` reads it."""
    return set_term(domains.parse_domain(domain))


@builtin("fdset_to_range(+term, -term)", PURE, module=MODULE)
def fdset_to_range(m: Machine, fdset: Term) -> Term:
    """An FD set, written as `in/2` reads it."""
    try:
        return domains.domain_term(parse_set(fdset))
    except Inconsistent:
        return None


@builtin("fdset_intervals(+term, -term)", PURE, module=MODULE)
def fdset_intervals(m: Machine, fdset: Term) -> Term:
    """The intervals of an FD set, as ascending pairs `Low-High`."""
    try:
        return make_list([[PAIR, *map(bound_term, interval)] for interval in parse_set(fdset)])
    except Inconsistent:
        return None
