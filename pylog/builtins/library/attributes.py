"""Giving variables attributes."""

from __future__ import annotations

from pylog.engine.checks import must_be_atom, wrong_type
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import NIL, Term, Var, deref, is_compound
from pylog.terms.attributes import ATT, put_attribute, take_attributes


@builtin("put_attr(+var, +atom, +term)", PURE, module="attributes")
def put_attr(m: Machine, variable: Var, module: str, value: Term) -> bool:
    """Give a variable an attribute. Binding it will call `Module:attr_unify_hook(Value, Other)`."""
    put_attribute(variable, module, value, m.trail)
    return True


@builtin("put_attrs(+var, +term)", PURE, module="attributes")
def put_attrs(m: Machine, variable: Var, chain: Term) -> bool:
    """Replace all of a variable's attributes by a chain `att(Module, Value, More)`."""
    take_attributes(variable, m.trail)
    while chain is not NIL:
        if not is_compound(chain, ATT):
            raise wrong_type("attributes", chain)
        put_attribute(variable, must_be_atom(deref(chain[1])), chain[2], m.trail)
        chain = deref(chain[3])
        m.poll()  # the chain may be cyclic
    return True
