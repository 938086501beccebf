"""Taking apart a frame of either tier, for the code that copies continuations."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from pylog.engine.body import needs
from pylog.engine.interpreter import continuation, resume
from pylog.engine.machine import Frame
from pylog.terms import Term

# Makes a frame again, from its values and the next frame.
Assemble = Callable[[list[Term], Frame], Frame]


def taken_apart(frame: Frame) -> tuple[list[Term], list[Term], Assemble]:
    """What each value that a frame needs stands for, those values, and how to make it again.

    A value stands for a variable of a clause, for a `Level`, or in a built-in's frame for None.
    """
    function, *values, _ = frame
    if function is resume:
        m, node, bindings, known = values
        names = [name for name in islice(bindings, known) if name in needs(node)]
        return (
            names,
            [bindings[name] for name in names],
            lambda new, k: continuation(m, node, dict(zip(names, new, strict=True)), k),
        )
    saved = function.unit.saved if hasattr(function, "unit") else ()
    return [*saved] or [None] * len(values), values, lambda new, k: (function, *new, k)
