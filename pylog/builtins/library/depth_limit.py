"""What the interpreter in `depth_limit.pl` needs to know about a goal."""

from __future__ import annotations

from pylog.engine.database import functor_of
from pylog.engine.declarations import PURE, STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure, qualify, strip_module
from pylog.terms import Term, compound


@builtin("$depth_limit(+limit)", PURE, module="depth_limit")
def is_depth_limit(m: Machine, limit: int) -> bool:
    return True


@builtin("$definition(:term, -term)", STATE, module="depth_limit")
def definition(m: Machine, qualified: Term) -> Term:
    """`clauses(Module, Head)` for a goal that can be interpreted, and otherwise `built_in`."""
    module, goal = strip_module(qualified)
    found = m.world.linker.link(module, functor_of(goal)).resolve()
    if type(found) is not Procedure or "tabled" in found.properties:
        return "built_in"
    if type(goal) is not list:
        return compound("clauses", found.module, found.functor.name)
    args = [qualify(module, arg) if i in found.meta else arg for i, arg in enumerate(goal[1:])]
    return compound("clauses", found.module, [found.functor, *args])
