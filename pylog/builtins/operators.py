"""Defining and finding operators."""

from __future__ import annotations

from pylog.builtins.options import choice
from pylog.builtins.writing import must_be_priority
from pylog.engine.checks import check, must_be_atom, wrong_type
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic
from pylog.engine.modules import strip_module
from pylog.terms import COLON, NIL, Term, Var, compound, split_list
from pylog.terms.errors import domain_error, error_with_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


@check("specifier")
def must_be_specifier(term: Term) -> str:
    return choice(term, "operator_specifier", ("xfx", "xfy", "yfx", "fy", "fx", "xf", "yf"))


def _must_be_name(term: Term) -> Term:
    return term if term is NIL else must_be_atom(term)


@builtin("op(+term, +specifier, +term)", STATE, iso=True)
def op(m: Machine, priority: Term, specifier: str, names: Term) -> bool:
    """Make a name, or each of a list, an operator in the module being loaded, or else in `user`.
    Priority 0 removes it."""
    must_be_priority(priority)
    module, names = strip_module(names, m.world.source_module)
    if module == "system":
        formal = compound("permission_error", "redefine", "operator", [COLON, module, names])
        raise error_with_message(formal, "system operators are protected")
    items, tail = ([names], NIL) if type(names) is str or names is NIL else split_list(names)
    for name in items:
        m.world.database.module(module).operators.define(priority, specifier, _must_be_name(name))
    if tail is not NIL:
        raise wrong_type("list", tail)
    return True


@nondeterministic("current_op(?term, ?specifier, ?term)", PURE, iso=True)
def current_op(m: Machine, priority: Term, specifier: Term, given: Term) -> list[Term]:
    """An operator's priority, type and name. The name may be module-qualified."""
    if type(priority) is not Var and must_be_priority(priority) == 0:
        raise domain_error("operator_priority", priority)
    module, name = strip_module(given, m.world.source_module)
    definitions = m.world.database.module(module).operators.definitions()
    names = definitions if type(name) is Var else (_must_be_name(name),)
    return [
        (found.priority, found.type, found.name if name is given else [COLON, module, found.name])
        for each in names
        for found in filter(None, definitions.get(each, ()))
        if (type(priority) is Var or priority == found.priority)
        and (type(specifier) is Var or specifier == found.type)
    ]
