"""Procedures that hold only facts: calling, adding and retracting them without leaving the code."""

from __future__ import annotations

from pylog.engine.body import Call
from pylog.engine.compiler.calls import Loop, receive
from pylog.engine.compiler.scope import Scope
from pylog.engine.declarations import Builtin
from pylog.engine.modules import Procedure, strip_module
from pylog.terms import Term, Var, functor
from pylog.terms.walk import is_small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.emitter import Emitter

MAX_PROBE = 8

_ADDS_FIRST = {
    functor("assert", 1): False,
    functor("assertz", 1): False,
    functor("asserta", 1): True,
}
_RETRACT = functor("retract", 1)


def scan(
    emitter: Emitter, goal: Call, procedure: Procedure, scope: Scope, fact: Call | None = None
) -> None:
    """Loop over the facts that match the goal; or, erasing each, those that match `fact`."""
    args = [
        scope.expand(arg) if scope.is_fresh(scope.expand(arg)) else arg
        for arg in (fact or goal).args
    ]

    def accept(inside: Scope, clause: str) -> None:
        if args:
            row = f"{clause}.row or {clause}.renamed_args()"
            receive(inside, args, inside.assign(f"({row})[0]") if len(args) == 1 else row)
        if fact:
            inside.emit(f"database.erase({inside.constant(procedure)}, {clause})")

    store = f"{scope.constant(procedure)}.store"
    probes = [_probe(scope, arg) for arg in args]
    lookup = f"{store}.select({_tuple(probes)})"
    if not fact and not any(type(arg) in (list, float) for arg in args):
        key = scope.assign(_tuple([_memo_key(scope, probe) for probe in probes]))
        found = scope.assign(f"{store}.memo.get({key})")
        absent = f"{store}.complete and (*map(type, {key}),) in {store}.complete"
        search = f"iter(()) if {absent} else {store}.recall({key}, {_tuple(probes)})"
        lookup = f"({search}) if {found} is None else iter({found})"
    Loop(goal, accept).emit(emitter, scope, scope.assign(lookup))


def _tuple(items: list[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"


def _probe(scope: Scope, term: Term) -> str:
    """A term for index lookup only, with None for each fresh variable."""
    if scope.is_fresh(term) or not is_small(term, MAX_PROBE):
        return "None"
    if type(term) is not list:
        return scope.value(term)
    return f"[{', '.join([scope.constant(term[0]), *[_probe(scope, arg) for arg in term[1:]]])}]"


def _memo_key(scope: Scope, name: str) -> str:
    if name == "None" or type(scope.known.get(name)) in (str, int):
        return name
    simple = f"type({name}) is str or type({name}) is int"
    return f"{name} if {simple} else None if type({name}) is Var else ..."


def _dynamic_table(emitter: Emitter, goal: Call) -> tuple[Call, Procedure] | None:
    """The fact that a database built-in is given, if it belongs to a dynamic table."""
    module, term = strip_module(goal.args[0], goal.module)
    if type(term) is not list and type(term) is not str:
        return None
    fact = Call(term, module, None)
    found = emitter.resolve(fact)
    if type(found) is not Procedure or not found.dynamic or found.store.rules:
        return None
    return (fact, found) if found.module == module else None


def add_fact(emitter: Emitter, goal: Call, builtin: Builtin, scope: Scope) -> bool:
    if builtin.functor not in _ADDS_FIRST or not (target := _dynamic_table(emitter, goal)):
        return False
    fact, procedure = target
    args = _tuple([scope.value(a) if type(a) is Var else scope.build(a) for a in fact.args])
    first = _ADDS_FIRST[builtin.functor]
    scope.emit(f"database.add({scope.constant(procedure)}, fact_of({args}), {first})")
    return True


def retract(emitter: Emitter, goal: Call, builtin: Builtin, scope: Scope) -> bool:
    if builtin.functor is not _RETRACT or not (target := _dynamic_table(emitter, goal)):
        return False
    scan(emitter, goal, target[1], scope, target[0])
    return True
