"""Running queries: each on a machine of its own, under the engine's lock, an answer at a time."""

from __future__ import annotations

from _thread import RLock
from collections.abc import Generator, Mapping
from functools import partial

from pylog import terms
from pylog.api.answers import ANSWER, ROW, TRUTH, Answer
from pylog.api.conversion import to_python
from pylog.api.errors import raise_in_python
from pylog.api.goals import Goal, Goals, enter
from pylog.api.limits import BRIEFLY, UNLIMITED, Limits, Meter, checked_limits, fuel_within
from pylog.engine import messages
from pylog.engine.machine import Frame, Machine
from pylog.engine.residue import has_global_goals, shown_goals
from pylog.engine.world import World
from pylog.terms.attributes import attributed_variables
from pylog.terms.errors import Halt, Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pylog.api.loops.runtime import Run
    from pylog.api.prepared import Prepared

    Bindings = Mapping[str, object]
    Results = Generator[Any, None, Any]

_UNCHANGING = frozenset((str, int, float))  # bindings that can be read again, to start afresh


class Queries:
    """The half of `Engine` that asks. It is a base class, so that a query pays for no relay."""

    def __init__(self, world: World, limits: Limits | None) -> None:
        self.world = world
        self.limits = checked_limits(limits)
        self._lock = RLock()
        self._goals = Goals(world)
        self._idle = [world.machine]
        self._abandoned: list[tuple[Machine, Meter | None]] = []
        self._meter: Meter | None = None  # of the running query; it also binds those inside it

    def query(
        self, goal: str, /, *, limits: Limits | None = None, **bindings: object
    ) -> Generator[Answer, None, None]:
        """The answers of a goal, each found when it is asked for. Keywords bind its variables.

        Closing the generator, or dropping it, runs the goal's cleanup handlers.
        """
        return self._all(goal, bindings, limits, ANSWER)

    def rows(
        self, goal: str, /, *, limits: Limits | None = None, **bindings: object
    ) -> Generator[tuple[Any, ...], None, None]:
        """As `query`, with each answer as a tuple, in the order in which the variables appear."""
        return self._all(goal, bindings, limits, ROW)

    def once(
        self, goal: str, /, *, limits: Limits | None = None, **bindings: object
    ) -> Answer | None:
        """The first answer of a goal, or None if it has none."""
        return self._first(goal, bindings, limits, ANSWER)  # type: ignore[no-any-return]

    def holds(self, goal: str, /, *, limits: Limits | None = None, **bindings: object) -> bool:
        """Whether a goal has an answer. An error is raised, and never read as False."""
        return self._first(goal, bindings, limits, TRUTH) is not None

    def prepare(self, goal: str) -> Prepared:
        """Read a goal now, for repeated use. Later changes of syntax do not affect it."""
        from pylog.api.prepared import Prepared

        with self._lock:
            return Prepared(self, goal, self._prepare(goal))

    def _prepare(self, goal: str | Goal) -> Goal:
        if isinstance(goal, Goal):
            return goal
        try:
            return self._goals.find(goal)
        except Thrown as thrown:
            raise_in_python(self.world, thrown)

    # The first answer

    def _first(self, text: Any, bindings: Bindings, limits: Limits | None, form: str) -> Any:
        """`next(self._all(...), None)`, without the generator."""
        with self._lock:
            if self._abandoned:
                self._end_abandoned()
            goal = self._goals.plain.get(text) or self._prepare(text)
            limits = limits or self.limits
            fuel = 0 if self._meter else UNLIMITED if limits is None else fuel_within(limits)
            tried = goal.shortcut
            if tried and (found := tried(bindings, form, fuel)) is not NotImplemented:
                return found
            if (shortcut := goal.shortcuts.first(bindings, form)) and shortcut is not tried:
                goal.shortcut = shortcut
                if (found := shortcut(bindings, form, fuel)) is not NotImplemented:
                    return found
            args = goal.arguments(bindings)
            m = self._idle.pop() if self._idle else Machine(self.world)
            meter = Meter(m, limits, self._meter) if limits or self._meter else None
            try:
                try:
                    frame, base = (enter, goal, args), m.open()
                    if m.run(frame, base) if meter is None else self._run(meter, frame):
                        if form is ANSWER and (self.world.linker.watching or m.delays[0]):
                            return self._constrained_answer(m, meter, goal, args)
                        return goal.results[form](args)
                    return None
                finally:
                    self._end(m, meter)
            except (Thrown, Halt) as raised:
                raise_in_python(self.world, raised, limits)

    # Every answer

    def _all(self, text: Any, bindings: Bindings, limits: Limits | None, form: str) -> Results:
        limits = limits or self.limits
        with self._lock:
            if self._abandoned:
                self._end_abandoned()
            goal = self._goals.plain.get(text) or self._prepare(text)
            fuel = 0 if self._meter else UNLIMITED if limits is None else fuel_within(limits)
            loops = goal.loops
            found = loops.start(bindings, form, fuel) if loops else NotImplemented
            if found is NotImplemented:
                if fuel == UNLIMITED and (lookup := goal.shortcuts.lookup(bindings, form)):
                    otherwise = partial(self._solve_later, goal, bindings, form)
                    results = lookup.results(bindings, self._lock, otherwise)
                    if results is not NotImplemented:
                        return results
                other = goal.shortcuts.loops(bindings, form, True)
                if other and other is not loops:
                    loops = goal.loops = other
                    found = loops.start(bindings, form, fuel)
        if loops and found is not NotImplemented:
            return self._looped(goal, bindings, limits, form, loops.run, found)
        return self._solve(goal, goal.arguments(bindings), limits, form)

    def _looped(
        self, goal: Goal, bindings: Bindings, limits: Limits | None, form: str, run: Run, found: Any
    ) -> Results:
        """With limits, the fuel is for all the answers, and so are the limits of the remainders."""
        lock, begun, fuel = self._lock, False, UNLIMITED if limits is None else BRIEFLY
        while True:
            try:  # `with lock`, at half the cost
                lock.acquire()
                run.fuel = fuel
                result = next(found, None)
                if limits is not None:
                    fuel = run.fuel
            except BaseException:
                if lock._is_owned():  # type: ignore[attr-defined]
                    lock.release()
                raise
            lock.release()
            if result is None:
                return
            if type(result) is not list:
                yield result
            elif begun or not _UNCHANGING.issuperset(map(type, bindings.values())):
                run.miss()
                args, rest = result[0].instance(result[1:])
                limits = yield from self._solve(goal, args, limits, form, rest)
            else:
                run.miss()
                yield from self._solve(goal, goal.arguments(bindings), limits, form)
                return
            begun = True

    def _solve_later(self, goal: Goal, bindings: Bindings, form: str) -> Results:
        return self._solve(goal, goal.arguments(bindings), None, form)

    def _solve(
        self,
        goal: Goal,
        args: terms.Term,
        limits: Limits | None,
        form: str,
        rest: terms.Term = None,
    ) -> Results:
        """`rest` is what to solve in the goal's place, if its loops have done the first part.

        Then the generator returns what is left of the limits.
        """
        lock, linker, result_of = self._lock, self.world.linker, goal.results[form]
        with lock:
            m = self._idle.pop() if self._idle else Machine(self.world)
            meter = Meter(m, limits, self._meter) if limits or self._meter else None
        frame: Frame = (enter, goal, args) if rest is None else m.call(rest, None)
        base, end = m.open(), self._end_in_turn
        try:
            try:
                while True:
                    with lock:
                        if self._abandoned:
                            self._end_abandoned()
                        if not (m.run(frame, base) if meter is None else self._run(meter, frame)):
                            return meter.left() if meter and limits and rest else None
                        if form is ANSWER and (linker.watching or m.delays[0]):
                            result = self._constrained_answer(m, meter, goal, args)
                        else:
                            result = result_of(args)
                    frame = False
                    yield result
            except GeneratorExit:
                end = self._abandon
            finally:
                end(m, meter)
        except (Thrown, Halt) as raised:
            with lock:
                raise_in_python(self.world, raised, limits)

    def _constrained_answer(
        self, m: Machine, meter: Meter | None, goal: Goal, args: terms.Term
    ) -> Answer:
        """Wording residual goals may run Prolog, so it is a step of the query, under its limits."""
        answer: Answer = goal.results[ANSWER](args)
        shown = terms.make_list([args[at] for at in goal.shown])
        if not attributed_variables(shown) and m.delays[0] is None and not has_global_goals(m):
            return answer
        goals: list[terms.Term] = []
        frame = (lambda _: goals.extend(shown_goals(m, shown)),)
        m.run(frame, 0) if meter is None else self._run(meter, frame)
        return Answer(answer, map(to_python, goals))

    def _run(self, meter: Meter, frame: Frame) -> bool:
        outer = self._meter
        try:
            self._meter = meter
            return meter.run(frame, 0)
        finally:
            self._meter = outer

    # Ending

    def _end(self, m: Machine, meter: Meter | None) -> None:
        """Run a query's cleanup handlers, undo what it bound, and keep its machine for the next."""
        try:
            if meter is not None:
                meter.close()
            elif m.choices or m.cleanups:
                m.cut(0)
        finally:
            trail = m.trail
            while trail:
                trail.pop().ref = None
        m.budget.ceiling = None
        self._idle.append(m)
        if self._abandoned:
            self._end_abandoned()

    def _end_in_turn(self, m: Machine, meter: Meter | None) -> None:
        with self._lock:
            self._end(m, meter)

    def _abandon(self, m: Machine, meter: Meter | None) -> None:
        """End a query now if the engine is at rest, and otherwise when it next is.

        The collector may call this from any thread, in the middle of anything. To wait for the
        lock could deadlock, and to run Prolog inside a half-made change would corrupt it.
        """
        lock = self._lock
        if lock._is_owned() or not lock.acquire(blocking=False):  # type: ignore[attr-defined]
            self._abandoned.append((m, meter))
            return
        try:
            self._end(m, meter)
        finally:
            lock.release()

    def _end_abandoned(self) -> None:
        """An error in a cleanup handler has no caller to go to by now, so it is printed."""
        from pylog.engine.messages.delivery import show

        due = [self._abandoned.pop(0) for _ in range(len(self._abandoned))]
        for m, meter in due:
            try:
                self._end(m, meter)
            except Thrown as thrown:
                reporter = Machine(self.world)
                show(reporter, messages.describe_exception(reporter, thrown))
