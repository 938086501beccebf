"""Handlers for the signals of the process."""

from __future__ import annotations

import signal
from functools import partial

from pylog.engine.checks import must_be_atom, wrong_type
from pylog.engine.declarations import HOST, builtin
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.engine.world import Part, World
from pylog.terms import COLON, Term, atom, compound
from pylog.terms.errors import domain_error, error, permission_error


def signal_number(name: Term) -> signal.Signals:
    """The signal for a number, or a name such as `int` or `'SIGINT'`."""
    if type(name) not in (int, str):
        raise wrong_type("signal", name)
    try:
        if type(name) is int:
            return signal.Signals(name)
        return signal.Signals["SIG" + name.upper().removeprefix("SIG")]
    except (KeyError, ValueError):
        raise domain_error("signal", name) from None


class Handlers(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.names: dict[int, Term] = {}
        self.defaults: dict[int, Term] = {}  # the host's own


@builtin("on_signal(+term, +term, :term)", HOST, module="signals")
def on_signal(m: Machine, name: Term, old: Term, new: Term) -> bool:
    """Unify a signal's old handler, and set the new: `default`, `ignore`, `throw`, or the name of
    a predicate that takes the signal."""
    number, handlers = signal_number(name), m.world.part(Handlers)
    current = handlers.names.get(number, "default")
    if not m.unify(old, current):
        return False
    module, handler = strip_module(new)
    if must_be_atom(handler) == current:
        return True
    default = handlers.defaults.setdefault(number, signal.getsignal(number))
    actions = {"default": default, "ignore": signal.SIG_IGN, "throw": _throw}
    try:
        signal.signal(number, actions.get(handler, partial(_call, m.world, module, handler)))
    except (OSError, ValueError):  # it cannot be caught, or this is not the main thread
        raise permission_error("handle", "signal", name) from None
    handlers.names[number] = handler
    return True


def _name(number: int) -> str:
    return atom(signal.Signals(number).name.removeprefix("SIG").lower())


def _throw(number: int, _: object) -> None:
    raise error(compound("signal", _name(number), number))


def _call(world: World, module: str, handler: str, number: int, _: object) -> None:
    """Python runs this between any two steps, so it must leave the running machine as it is."""
    results = world.linker.namespace.get("results", [])
    pending = results[:]
    try:
        Machine(world).once([COLON, module, compound(handler, _name(number))])
    finally:
        results[:] = pending
