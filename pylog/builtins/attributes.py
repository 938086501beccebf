"""Inspecting attributed variables. What makes them is in libraries, so that others pay nothing."""

from __future__ import annotations

from pylog.engine.body import conjunction
from pylog.engine.checks import must_be_atom
from pylog.engine.declarations import PURE, builtin, control
from pylog.engine.machine import Frame, Machine, fail
from pylog.engine.residue import residual_goals
from pylog.engine.wakeups import run_hook
from pylog.terms import NIL, PAIR, Term, Var, copy_term, make_list
from pylog.terms.attributes import (
    age_of,
    attribute_chain,
    attributed_variables,
    attributes_of,
    changed_variables,
    get_attribute,
    put_attribute,
    take_attributes,
)


@builtin("attvar(+term)", PURE)
def attvar(m: Machine, term: Term) -> bool:
    """The term is a variable with attributes."""
    return type(term) is Var and bool(attributes_of(term))


@builtin("get_attr(+term, +term, -term)", PURE)
def get_attr(m: Machine, term: Term, module: Term) -> Term:
    """The value of a variable's attribute. Fails if the term has no such attribute."""
    if type(term) is not Var or (type(module) is not str and not attributes_of(term)):
        return None
    return get_attribute(term, must_be_atom(module))


@builtin("get_attrs(+term, -term)", PURE)
def get_attrs(m: Machine, term: Term) -> Term:
    """All of a variable's attributes, as `att(Module, Value, More)`. Fails if it has none."""
    return attribute_chain(term) if attvar(m, term) else None


@builtin("del_attr(+term, +atom)", PURE)
def del_attr(m: Machine, term: Term, module: str) -> bool:
    """Remove an attribute, if the term is a variable that has it."""
    if get_attr(m, term, module) is not None:
        put_attribute(term, module, None, m.trail)
    return True


@builtin("del_attrs(+term)", PURE)
def del_attrs(m: Machine, term: Term) -> bool:
    """Remove every attribute, if the term is a variable."""
    if type(term) is Var:
        take_attributes(term, m.trail)
    return True


@builtin("term_attvars(+term, -term)", PURE)
def term_attvars(m: Machine, term: Term) -> Term:
    """The attributed variables in a term, and those in their attributes."""
    return make_list(attributed_variables(term)) if m.world.linker.watching else NIL


@control("copy_term(+term, +term, +term)", PURE)
def copy_with_goals(m: Machine, term: Term, copy: Term, goals: Term, k: Frame) -> Frame:
    """A copy without attributes, and a list of the goals that would put them back.

    A module words its own goals by defining `attribute_goals//1`.
    """
    found = copy_term([PAIR, term, make_list(residual_goals(m, term))])
    return m.unify([PAIR, copy, goals], found) and k


@control("frozen(+term, +term)", PURE)
def frozen(m: Machine, term: Term, goal: Term, k: Frame) -> Frame:
    """The conjunction of the goals that wait on the variables of a term, or `true`."""
    return m.unify(goal, conjunction(residual_goals(m, term))) and k


@control("call_residue_vars(:goal, +term)", PURE)
def call_residue_vars(m: Machine, goal: Term, variables: Term, k: Frame) -> Frame:
    """Call a goal, and list the variables whose attributes it has set and that still have some."""
    choicepoint = (fail, len(m.trail))  # keeps the goal's stretch of the trail in its place
    m.choices.append(choicepoint)
    return m.call(goal, (_list_residue, m, choicepoint, variables, k))


def _list_residue(frame: Frame) -> Frame:
    _, m, choicepoint, variables, k = frame
    if (waking := m.after_waking(frame)) is not frame:
        return waking
    if m.choices[-1] is choicepoint:
        m.choices.pop()
    found = sorted(changed_variables(m.trail[choicepoint[1] :]), key=age_of, reverse=True)
    return m.unify(variables, make_list(found)) and k


@control("$run_hook(+atom, +term, +term)", PURE, iso=True)
def run_hook_in_turn(m: Machine, module: str, attribute: Term, value: Term, k: Frame) -> Frame:
    goals: list[Term] = []
    if not run_hook(m, module, attribute, value, goals):
        return False
    return m.call(conjunction(goals), k) if goals else k
