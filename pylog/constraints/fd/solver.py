"""Running propagators to a fixpoint."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps

from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.constraints.fd.variable import Variable

MODULE = "clpfd"

# What a propagator waits for. Each event includes those before it.
ON_FIX, ON_BOUNDS, ON_DOMAIN = range(3)


class Inconsistent(Exception):
    """The constraints have no solution."""


class Propagator:
    """Removes values that cannot satisfy one constraint, and fails it if all are fixed wrongly.

    It is its own trail entry: `ref` is set once it has retired, and backtracking clears that.
    """

    __slots__ = ("ref", "variables")
    ref: bool | None
    variables: Sequence[Variable]
    attributes = None  # so that a search for attributed variables passes it quickly
    event = ON_BOUNDS
    costly = False  # whether it waits until the cheap ones have finished
    needs_domains = False  # whether its goal may only be posted after its variables' domains

    def run(self, s: Solver) -> None:
        raise NotImplementedError

    def goal(self) -> Term:
        """A goal that posts this constraint."""
        raise NotImplementedError

    def post(self, s: Solver) -> None:
        self.ref = None
        s.trail.append(_Subscription(self))
        event = self.event
        for x in self.variables:
            if x.lo != x.hi:
                x.on_fix[self] = None
                if event:
                    x.on_bounds[self] = None
                    if event == ON_DOMAIN:
                        x.on_domain[self] = None
        s.queue[self] = None

    def retire(self, s: Solver) -> None:
        """Never run again: the constraint holds, or others have taken it over."""
        if self.ref is None:
            s.trail.append(self)
            self.ref = True


class _Subscription:
    """The trail entry that takes a propagator off its variables."""

    __slots__ = ("propagator",)
    attributes = None

    def __init__(self, propagator: Propagator) -> None:
        self.propagator = propagator

    def _cancel(self, _: None) -> None:
        propagator = self.propagator
        for x in propagator.variables:
            if propagator in x.on_fix:
                del x.on_fix[propagator]
                x.on_bounds.pop(propagator, None)
                x.on_domain.pop(propagator, None)

    ref = property(fset=_cancel)


class Solver:
    """One round of changes and their consequences. It is dropped when the round ends or fails."""

    __slots__ = ("m", "propagating", "queue", "trail")

    def __init__(self, m: Machine) -> None:
        self.m = m
        self.trail = m.trail
        self.queue: dict[Propagator, None] = {}  # an ordered set
        self.propagating = False

    def propagate(self) -> None:
        self.propagating = True
        queue = self.queue
        waiting: dict[Propagator, None] = {}
        tick = self.m.world.linker.tick
        while queue or waiting:
            tick()
            if not queue:
                propagator = next(iter(waiting))
                del waiting[propagator]
                if propagator.ref is None:
                    propagator.run(self)
            for propagator in [*queue]:
                del queue[propagator]
                if propagator.ref is None:
                    if propagator.costly:
                        waiting[propagator] = None
                    else:
                        propagator.run(self)

    def at_fixpoint(self, propagator: Propagator) -> None:
        """The running propagator would learn nothing from its own changes."""
        self.queue.pop(propagator, None)


def constraint(signature: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Declare a predicate by a function that takes a `Solver`, and posts constraints on it."""

    def declare(post: Callable[..., None]) -> Callable[..., None]:
        @builtin(signature, PURE, module=MODULE)
        @wraps(post)
        def solve(m: Machine, *arguments: Term) -> bool:
            s = Solver(m)
            try:
                post(s, *arguments)
                s.propagate()
            except Inconsistent:
                return False
            return True

        return post

    return declare
