"""The machine that runs one query: a trampoline, a trail and a stack of choicepoints.

A continuation is a frame `(function, values..., next)`, run as `frame[0](frame)`. The function
returns the next frame, False to backtrack, or None when the goal has succeeded. A choicepoint
is a frame `(function, mark, values...)`, run after the trail is undone to `mark`.
"""

from __future__ import annotations

from collections.abc import Callable, Generator

from pylog.engine.limits import Budget
from pylog.engine.residue import copy_with_attributes
from pylog.engine.trail import SCANNED, TRAIL_SLACK, tidy
from pylog.engine.wakeups import woken_goal
from pylog.terms import Term, Trail, Var, compound, copy_term, undo, unify
from pylog.terms.errors import Halt, Thrown, Uncatchable, resource_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from pylog.engine.observing.observer import Observer
    from pylog.engine.world import World

Frame: TypeAlias = Term

SMALL_ALLOCATION = 1 << 20  # left for polling to notice
_EXHAUSTED = ()  # ends the trampoline like None and False, and is neither


def barrier(frame: Frame) -> Frame:
    return _EXHAUSTED


def fail(frame: Frame) -> Frame:
    """A choicepoint with no alternative."""
    return False


def catching(frame: Frame) -> Frame:
    """The choicepoint `(catching, mark, exited, catcher, recovery, k)` of `catch/3`.

    `exited` is bound while execution is outside the goal; backtracking into the goal unbinds it.
    """
    return False


class Cleanup:
    """Something to do once the choicepoint at `height` is gone; it is told why."""

    __slots__ = ("action", "height")

    def __init__(self, height: int, action: Callable[[Term], object]) -> None:
        self.height = height
        self.action = action


class Machine:
    __slots__ = (
        "budget", "choices", "cleanups", "delays", "observer", "stores", "tidy_at", "trail",
        "world",
    )  # fmt: skip

    def __init__(self, world: World) -> None:
        self.world = world
        self.trail: Trail = []
        self.choices: list[Frame] = []
        self.cleanups: list[Cleanup] = []
        self.delays: list[Term] = [None]  # in a box: the undefined goals that tabling has passed
        self.stores: dict[type, Term] = {}  # of solvers whose state no variable leads to
        self.budget = Budget()
        self.observer: Observer | None = None
        self.tidy_at = TRAIL_SLACK

    # What built-ins use

    def unify(self, a: Term, b: Term) -> bool:
        return unify(a, b, self.trail)

    def copy(self, term: Term) -> Term:
        """A copy with fresh variables, which have copies of the attributes of the old."""
        return copy_with_attributes(self, term) if self.world.linker.watching else copy_term(term)

    def call(self, goal: Term, k: Frame) -> Frame:
        """The continuation that calls a goal, as `call/1` does, and then goes on with `k`."""
        return (_call, self, goal, k)

    def once(self, goal: Term) -> bool:
        """Run a goal to its first solution, and keep its bindings."""
        base = self.open()
        found = self.run(self.call(goal, None), base)
        self.cut(base)
        return found

    def solutions(self, goal: Term) -> Generator[bool, None, None]:
        """Yield at each solution whether more may follow. Bindings last until the next step."""
        base = self.open()
        mark = len(self.trail)
        frame = self.call(goal, None)
        try:
            while self.run(frame, base):
                yield len(self.choices) > base + 1
                frame = False
        finally:
            self.cut(base)
            undo(self.trail, mark)

    def after_waking(self, k: Frame) -> Frame:
        """Go on with `k` once the goals that the latest bindings wake have run."""
        goal = woken_goal(self) if self.world.linker.watching else None
        return k if goal is None else goal and self.call(goal, k)

    def wake(self) -> bool:
        """Run those goals now, to their first solution."""
        goal = woken_goal(self) if self.world.linker.watching else None
        return goal is None or (goal is not False and self.once(goal))

    def poll(self) -> None:
        """Raise if the query has passed a limit."""
        self.budget.check(self.world.linker.inferences())

    def check_limits(self) -> None:
        """As `poll`, but ring none of the program's own alarms."""
        self.budget.check_limits(self.world.linker.inferences())

    def reserve(self, size: int) -> None:
        """Raise unless the query may allocate this many more bytes."""
        if size > SMALL_ALLOCATION:
            self.budget.reserve(size)

    def expect_delay(self, seconds: float) -> None:
        """Raise unless the query has time for a step that cannot be interrupted."""
        self.budget.expect_delay(seconds)

    # Running

    def open(self) -> int:
        """Push the barrier that a goal cannot backtrack past, and return its height."""
        self.choices.append((barrier, len(self.trail)))
        return len(self.choices) - 1

    def run(self, frame: Frame, base: int) -> bool:
        """Run from a frame (or False, for the next solution) above the barrier at `base`.

        After failure or an exception the barrier is gone, and the bindings are undone.
        """
        world = self.world
        outer = world.machine
        if outer is not self:
            world.linker.attach(self)
        try:
            while True:
                try:
                    # Hand the frame over, so that this call does not keep its terms alive.
                    start, frame = [frame], None
                    return self._trampoline(start)
                except Thrown as raised:
                    thrown = raised
                except (RecursionError, MemoryError):
                    thrown = resource_error("memory")
                except Halt:
                    raise
                except BaseException:
                    self._unwind(Uncatchable("$aborted"), base)
                    raise
                frame = self._unwind(thrown, base)
                if frame is None:
                    raise thrown
        finally:
            if outer is not self and outer.choices:
                world.linker.attach(outer)

    def _trampoline(self, start: list[Frame]) -> bool:
        choices, trail = self.choices, self.trail
        frame = start.pop()
        while True:
            while frame:
                frame = frame[0](frame)
            if frame is False:
                frame = choices.pop()
                mark = frame[1]
                while len(trail) > mark:
                    trail.pop().ref = None
            elif frame is not None:
                return False
            elif not self.world.linker.watching or (frame := self.after_waking(None)) is None:
                return True

    def _unwind(self, thrown: Thrown, base: int) -> Frame:
        """The recovery of the innermost `catch/3` that matches; None if none is above `base`."""
        self.world.linker.explain(thrown)
        traceback, thrown.__traceback__ = thrown.__traceback__, None
        ball = thrown.ball = self.copy(thrown.ball)
        reason = compound("exception", ball)
        choices, trail = self.choices, self.trail
        catchable = not isinstance(thrown, Uncatchable)
        while len(choices) > base:
            frame = choices.pop()
            if self.cleanups:
                try:
                    self.clean_up(reason)
                except Thrown as other:  # the first ball wins, unless a handler met a limit
                    if catchable and isinstance(other, Uncatchable):
                        self._unwind(other, base)
                        raise
            if frame[0] is barrier:
                from pylog.engine.observing.backtrace import note_places

                note_places(self, thrown, traceback)
                traceback = None
                undo(trail, frame[1])
            elif catchable and frame[0] is catching and frame[2].ref is None:
                _, mark, _, catcher, recovery, k = frame
                undo(trail, mark)
                if unify(catcher, ball, trail):
                    return self.call(recovery, k)
                undo(trail, mark)
        return None

    # Cutting

    def cut(self, level: int) -> None:
        del self.choices[level:]
        if self.cleanups:
            self.clean_up("!")

    def soft_cut(self, level: int) -> None:
        """Remove the alternative of the choicepoint at `level`, and keep those above it."""
        if level == len(self.choices) - 1:
            self.choices.pop()
        else:
            self.choices[level] = (fail, self.choices[level][1])

    def clean_up(self, reason: Term) -> None:
        """Run the cleanup handlers whose choicepoints are gone, innermost first."""
        cleanups = self.cleanups
        due = []
        while cleanups and cleanups[-1].height >= len(self.choices):
            due.append(cleanups.pop())
        first_error = None
        for cleanup in due:
            try:
                cleanup.action(reason)
            except Thrown as thrown:
                if first_error is None or isinstance(thrown, Uncatchable):
                    first_error = thrown
        if first_error is not None:
            raise first_error

    def tidy_trail(self) -> None:
        """Only safe between frames, when no running function holds a mark."""
        trail = self.trail
        if len(trail) < self.tidy_at:
            self.tidy_at = min(self.tidy_at, 2 * len(trail) + TRAIL_SLACK)
            return
        if len(self.choices) == 1:  # no later goal can see these variables unbound again
            floor = self.choices[0][1]
            trail[floor:] = [e for e in trail[floor:] if type(e) is not Var or e is SCANNED]
        self.tidy_at = tidy(trail, self.choices[-1][1])


def _call(frame: Frame) -> Frame:
    _, m, goal, k = frame
    if m.world.linker.watching and (waking := m.after_waking(frame)) is not frame:
        return waking
    return m.world.linker.call("user", goal, (), k)
