"""Calling a built-in as its declaration says, from code that is not compiled."""

from __future__ import annotations

from collections.abc import Sequence

from pylog.engine.alternatives import alternatives
from pylog.engine.checks import CHECKS
from pylog.engine.declarations import CONTROL, DETERMINISTIC, HOST, Builtin
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import qualify
from pylog.terms import COLON, Functor, Term, Var, compound, deref, indicator, new_var, undo, unify
from pylog.terms.errors import Thrown, untrusted_error


def call_builtin(
    m: Machine, builtin: Builtin, module: str, args: Sequence[Term], k: Frame
) -> Frame:
    if builtin.kind is DETERMINISTIC:
        return k if succeeds(m, builtin, module, args) else False
    try:
        inputs, outputs = _arguments(m, builtin, module, args)
        if builtin.kind is CONTROL:
            m.world.linker.tick()  # `G = call(G), G` meets no other counter
            return builtin.function(m, *inputs, k)
        solutions = alternatives(builtin.function(m, *inputs))
        return _next_solution((_next_solution, len(m.trail), m, solutions, outputs, k))
    except Thrown as thrown:
        blame(thrown, builtin.module, builtin.functor)
        raise


def succeeds(m: Machine, builtin: Builtin, module: str, args: Sequence[Term]) -> bool:
    """Call a deterministic built-in."""
    try:
        inputs, outputs = _arguments(m, builtin, module, args)
        result = builtin.function(m, *inputs)
    except Thrown as thrown:
        blame(thrown, builtin.module, builtin.functor)
        raise
    if not outputs:
        return bool(result)
    return result is not None and _unify_outputs(m, outputs, result)


def blame(thrown: Thrown, module: str, predicate: Functor) -> None:
    """Name the predicate in the context of an error that it has just raised."""
    if thrown.complete:
        return
    thrown.complete = True
    ball = thrown.ball
    if module == "system" and type(ball) is list and len(ball) == 3 and ball[0].name == "error":
        culprit, context = [COLON, module, indicator(predicate)], ball[2]
        if type(context) is Var:
            ball[2] = compound("context", culprit, new_var())
        elif type(context) is list and context[0].name == "context" and type(context[1]) is Var:
            context[1] = culprit


def _arguments(
    m: Machine, builtin: Builtin, module: str, args: Sequence[Term]
) -> tuple[list[Term], list[Term]]:
    if builtin.effect is HOST and not m.world.trusted:
        raise untrusted_error(indicator(builtin.functor))
    inputs, outputs = [], []
    for (mode, check), arg in zip(builtin.parameters, args, strict=True):
        if mode == ":":
            inputs.append(qualify(module, arg))
            continue
        value = arg = deref(arg)
        if check != "term" and (mode == "+" or type(arg) is not Var):
            value = CHECKS[check](arg)
        if mode != "-" or builtin.kind is CONTROL:
            inputs.append(value)
        if mode != "+":
            outputs.append(arg)
    return inputs, outputs


def _unify_outputs(m: Machine, outputs: list[Term], result: Term) -> bool:
    if len(outputs) == 1:
        return unify(outputs[0], result, m.trail)
    return all(unify(output, result[i], m.trail) for i, output in enumerate(outputs))


def _next_solution(frame: Frame) -> Frame:
    _, mark, m, solutions, outputs, k = frame
    linker = m.world.linker
    for result in solutions:
        linker.tick()
        if _unify_outputs(m, outputs, result):
            if solutions.__length_hint__():
                m.choices.append(frame)
            return k
        undo(m.trail, mark)
    return False
