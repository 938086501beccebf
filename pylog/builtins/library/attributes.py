"""Giving variables attributes."""

from __future__ import annotations

from pylog.engine.checks import must_be_atom, wrong_type
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import NIL, Term, Var, deref, functor, is_compound
from pylog.terms.attributes import attributes_of, put_attribute

_ATT = functor("att", 3)


@builtin("put_attr(+var, +atom, +term)", PURE, module="attributes")
def put_attr(m: Machine, variable: Var, module: str, value: Term) -> bool:
    """Give a variable an attribute. Binding it will call `Module:attr_unify_hook(Value, Other)`."""
    put_attribute(variable, module, value, m.trail)
    return True


@builtin("put_attrs(+var, +term)", PURE, module="attributes")
def put_attrs(m: Machine, variable: Var, chain: Term) -> bool:
    """Replace all of a variable's attributes by a chain `att(Module, Value, More)`."""
    for module, _ in attributes_of(variable):
        put_attribute(variable, module, None, m.trail)
    while chain is not NIL:
        if not is_compound(chain, _ATT):
            raise wrong_type("attributes", chain)
        put_attribute(variable, must_be_atom(deref(chain[1])), chain[2], m.trail)
        chain = deref(chain[3])
    return True
