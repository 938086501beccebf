"""Calls that stay inside the function: built-ins as declared, and loops over solutions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from pylog.engine.body import Call
from pylog.engine.checks import CHECKS
from pylog.engine.compiler.scope import INTEGER, Alternative, Scope
from pylog.engine.compiler.unification import match
from pylog.engine.declarations import Builtin
from pylog.engine.modules import Procedure
from pylog.terms import COLON, Term, Var, functor, is_compound
from pylog.terms.walk import variable_occurrences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.emitter import Emitter

# Checks that return their argument, and the type that passes them.
_PLAIN_CHECKS = {"integer": "int", "atom": "str", "compound": "list"}
_BETWEEN = functor("between", 3)


def fresh_positions(scope: Scope, args: Term) -> tuple[int, ...]:
    """The arguments that are fresh variables found nowhere else in the call."""
    counts = Counter(variable_occurrences(scope.expand([None, *args])))
    args = [scope.expand(arg) if type(arg) is Var else None for arg in args]
    return tuple(i for i, arg in enumerate(args) if scope.is_fresh(arg) and counts[arg] == 1)


def qualified(scope: Scope, module: str, term: Term) -> str:
    if type(term) is Var:
        return f"qualify({scope.constant(module)}, {scope.build(term)})"
    return scope.build(term if is_compound(term, COLON) else [COLON, module, term])


def _checked(scope: Scope, mode: str, check: str, term: Term) -> str:
    if check == "term":
        return scope.value(term) if type(term) is Var else scope.build(term)
    name = scope.value(term)
    call = f"{scope.constant(CHECKS[check])}({name})"
    if check in _PLAIN_CHECKS:
        if type(scope.known.get(name)).__name__ == _PLAIN_CHECKS[check]:
            return name
        unbound = "" if mode == "+" else f" and type({name}) is not Var"
        scope.emit(f"if type({name}) is not {_PLAIN_CHECKS[check]}{unbound}: {call}")
        return name
    return scope.assign(call if mode == "+" else f"{name} if type({name}) is Var else {call}")


def _invocation(goal: Call, builtin: Builtin, scope: Scope) -> tuple[str, list[Term]]:
    """The Python call of a built-in's function, and the terms that its outputs unify with."""
    fresh = fresh_positions(scope, goal.args)
    inputs, outputs = ["m"], []
    for position, (mode, check) in enumerate(builtin.parameters):
        arg = goal.args[position]
        if mode == ":":
            inputs.append(qualified(scope, goal.module, arg))
        elif mode == "?" and position in fresh:
            inputs.append(_throwaway(scope))
        elif mode != "-":
            inputs.append(_checked(scope, mode, check, arg))
        elif position not in fresh and check != "term":
            _checked(scope, mode, check, arg)
        if mode in "-?":
            outputs.append(arg)
    scope.may_have_changed_terms()
    return f"{scope.constant(builtin.function)}({', '.join(inputs)})", outputs


def control_inputs(goal: Call, builtin: Builtin, scope: Scope, lift: Term) -> list[str]:
    """A control built-in is passed every argument. `lift` simplifies a goal that it will call."""
    return [
        qualified(scope, goal.module, lift(arg) if check == "goal" else arg)
        if mode == ":"
        else _checked(scope, mode, check, arg)
        for (mode, check), arg in zip(builtin.parameters, goal.args, strict=True)
    ]


def _throwaway(scope: Scope) -> str:
    name = scope.assign("Var()")
    scope.emit(f"{name}.ref = None")
    return name


def receive(scope: Scope, outputs: list[Term], result: str) -> None:
    """Unify terms with a result: one value, or a sequence if there are several terms."""
    names = [result]
    if len(outputs) > 1:
        names = [scope.locals.fresh() for _ in outputs]
        scope.emit(f"{', '.join(names)} = {result}")
    for output, name in zip(outputs, names, strict=False):
        match(scope, output, name)


def call_deterministic(goal: Call, builtin: Builtin, scope: Scope) -> None:
    call, outputs = _invocation(goal, builtin, scope)
    if not outputs:
        scope.require(call)
        return
    result = scope.assign(call)
    scope.require(f"{result} is not None")
    receive(scope, [scope.expand(output) for output in outputs], result)


class Loop:
    """A `for` over the solutions of a goal, around the rest of the body.

    `accept` unifies the goal with the solution in a local.
    """

    def __init__(self, goal: Call, accept: Callable[[Scope, str], None]) -> None:
        self.goal, self.accept = goal, accept

    def emit(self, emitter: Emitter, scope: Scope, solutions: str = "solutions") -> None:
        alternative = Alternative(scope, "continue", self.goal)
        alternative.viable = lambda: f"{solutions}.__length_hint__()"
        alternative.rest = self, solutions
        solution = scope.locals.fresh()
        inside = scope.trying(alternative, f"for {solution} in {solutions}:")
        start = inside.block.nest()
        inside.emit("if next(fuel, True): refuel()")
        self.accept(inside, solution)
        emitter.emit(self.goal.next, inside)
        alternative.undo(start)
        if alternative.must_undo:
            scope.may_have_bound()
        scope.fail()


def call_nondeterministic(emitter: Emitter, goal: Call, builtin: Builtin, scope: Scope) -> None:
    call, outputs = _invocation(goal, builtin, scope)
    outputs = [scope.expand(output) for output in outputs]

    def accept(inside: Scope, solution: str) -> None:
        if builtin.functor is _BETWEEN and builtin.module == "system":
            inside.known[solution] = INTEGER
        receive(inside, outputs, solution)

    Loop(goal, accept).emit(emitter, scope, scope.assign(f"alternatives({call})"))


def arguments(scope: Scope, goal: Call, procedure: Procedure, positions: Term) -> list[str]:
    """Expressions for these arguments of a call to a procedure."""
    return [
        qualified(scope, goal.module, goal.args[i])
        if i in procedure.meta
        else scope.build(goal.args[i])
        for i in positions
    ]
