"""The running system: halting, clocks and statistics."""

from __future__ import annotations

import os
import time
from collections.abc import Callable

from pylog.engine.checks import wrong_type
from pylog.engine.declarations import BUILTINS, HOST, PURE, STATE, builtin, control
from pylog.engine.limits import resident_bytes
from pylog.engine.machine import Cleanup, Frame, Machine
from pylog.engine.messages import Messages, report
from pylog.engine.world import Part, World
from pylog.terms import NUMBER_TYPES, Term, compound, copy_term, make_list
from pylog.terms.errors import Halt, Thrown, Uncatchable, domain_error
from pylog.version import VERSION

NAP = 0.02  # seconds of sleep between looks at the limits
_STARTED = time.time()


class System(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.halt_hooks: list[Term] = []
        self.last_readings: dict[str, int] = {}


# Halting


@builtin("halt", HOST, iso=True)
def halt(m: Machine) -> bool:
    """End the process. The status is 0, or 1 if there were errors and `on_error` is `status`."""
    flags, messages = m.world.flags, m.world.part(Messages)
    failed = (messages.errors and flags.get("on_error") == "status") or (
        messages.warnings and flags.get("on_warning") == "status"
    )
    return halt_with(m, 1 if failed else 0)


@builtin("halt(+nonvar)", HOST, iso=True)
def halt_with(m: Machine, status: Term) -> bool:
    """Run the goals of `at_halt/1`, and end the process with this status."""
    if type(status) is not int:
        raise (
            domain_error("signal", status) if type(status) is str else wrong_type("integer", status)
        )
    hooks = m.world.part(System).halt_hooks
    while hooks:
        goal = hooks.pop()
        try:
            if not m.once(goal):
                report(m, "warning", compound("goal_failed", "at_halt", goal))
        except Thrown as thrown:
            report(m, "error", thrown)
    raise Halt(status & 0xFF)


@builtin("at_halt(:goal)", STATE)
def at_halt(m: Machine, goal: Term) -> bool:
    """Run the goal when the system halts. The latest goal runs first."""
    m.world.part(System).halt_hooks.append(copy_term(goal))
    return True


@builtin("abort", STATE)
def abort(m: Machine) -> bool:
    """Abandon the running query. Cleanup handlers run, but `catch/3` cannot stop it."""
    raise Uncatchable("$aborted")


@builtin("version", STATE)
def version(m: Machine) -> bool:
    """Print the banner."""
    report(m, "banner", compound("welcome", VERSION))
    return True


# Time


@builtin("get_time(-term)", STATE)
def get_time(m: Machine) -> float:
    """The seconds since the start of 1970, as a float."""
    return time.time()


@builtin("sleep(+term)", STATE)
def sleep(m: Machine, seconds: Term) -> bool:
    """Wait for a number of seconds. Time limits apply meanwhile."""
    if type(seconds) not in NUMBER_TYPES:
        raise wrong_type("float", seconds)
    start = time.monotonic()
    while (slept := time.monotonic() - start) < seconds:
        time.sleep(NAP if seconds > slept + NAP else seconds - slept)
        m.poll()
    return True


class Stopwatch:
    """Reports what was spent since it was last started."""

    def __init__(self, m: Machine) -> None:
        self.m = m
        self.running = False

    def _readings(self) -> tuple[int, float, float]:
        return self.m.world.linker.inferences(), time.process_time(), time.perf_counter()

    def start(self) -> None:
        self.running, self.started = True, self._readings()

    def stop(self) -> None:
        if self.running:
            self.running = False
            spent = [now - then for now, then in zip(self._readings(), self.started, strict=True)]
            report(self.m, "information", compound("time", *spent))


@control("time(:goal)", STATE)
def time_goal(m: Machine, goal: Term, k: Frame) -> Frame:
    """Call the goal, and print the inferences and seconds that each answer took."""
    watch = Stopwatch(m)
    # As a cleanup handler, so that failure and exceptions are timed too.
    m.cleanups.append(Cleanup(len(m.choices), lambda _: watch.stop()))
    choicepoint = (_timed_failure, len(m.trail), m)
    m.choices.append(choicepoint)
    watch.start()
    return m.call(goal, (_timed_exit, m, watch, choicepoint, k))


def _timed_exit(frame: Frame) -> Frame:
    _, m, watch, choicepoint, k = frame
    watch.stop()
    if m.choices[-1] is choicepoint:
        m.cut(len(m.choices) - 1)
    else:
        m.choices.append((_timed_retry, len(m.trail), watch))
    return k


def _timed_retry(frame: Frame) -> Frame:
    frame[2].start()
    return False


def _timed_failure(frame: Frame) -> Frame:
    frame[2].clean_up("fail")
    return False


# Statistics


def _with_change(key: str, clock: Callable[[], float]) -> Callable[[Machine], Term]:
    """A reader of `[Total, SinceLastAsked]`, in whole units of the clock."""

    def read(m: Machine) -> Term:
        last, now = m.world.part(System).last_readings, int(clock())
        change, last[key] = now - last.get(key, 0), now
        return make_list([now, change])

    return read


def _memory_limit(m: Machine) -> int:
    return m.budget.memory or m.budget.stack_limit


def _used_and_free(m: Machine) -> Term:
    used = resident_bytes()
    return make_list([used, max(0, _memory_limit(m) - used)])


def _collections() -> int:
    import gc

    return sum(generation["collections"] for generation in gc.get_stats())


def _predicates(m: Machine) -> int:
    modules = m.world.database.modules.values()
    return sum(map(len, BUILTINS.values())) + sum(len(module.procedures) for module in modules)


# Terms, frames and the trail share Python's heap, so every area reports the whole process.
_STATISTICS: dict[str, Callable[[Machine], Term]] = {
    "runtime": _with_change("runtime", lambda: 1000 * time.process_time()),
    "system_time": _with_change("system_time", lambda: 1000 * os.times().system),
    "walltime": _with_change("walltime", lambda: 1000 * (time.time() - _STARTED)),
    "real_time": _with_change("real_time", time.time),
    "cputime": lambda m: time.thread_time(),
    "thread_cputime": lambda m: 0.0,  # of threads that have finished
    "process_cputime": lambda m: time.process_time(),
    "inferences": lambda m: m.world.linker.inferences(),
    **dict.fromkeys(("epoch", "process_epoch"), lambda m: _STARTED),
    **dict.fromkeys(
        ("memory", "core", "program", "global_stack", "local_stack", "stacks"), _used_and_free
    ),
    **dict.fromkeys(
        ("stack", "global", "local", "trail", "heapused", "globalused", "localused", "trailused"),
        lambda m: resident_bytes(),
    ),
    "stack_limit": _memory_limit,
    "collections": lambda m: _collections(),
    "garbage_collection": lambda m: make_list([_collections(), 0, 0, 0]),
    "stack_shifts": lambda m: make_list([0, 0, 0]),
    "predicates": _predicates,
    "modules": lambda m: len(m.world.database.modules),
    "errors": lambda m: m.world.part(Messages).errors,
    "warnings": lambda m: m.world.part(Messages).warnings,
    **dict.fromkeys(("threads", "threads_created"), lambda m: 1),
}


@builtin("statistics(+atom, -term)", STATE)
def statistics(m: Machine, key: str) -> Term:
    """A measure of the system, such as `cputime`, `runtime`, `walltime` or `inferences`."""
    if key not in _STATISTICS:
        raise domain_error("statistics_key", key)
    return _STATISTICS[key](m)


@builtin("statistics", STATE)
def print_statistics(m: Machine) -> bool:
    """Print the time, inferences and memory used so far."""
    figures = [statistics(m, key) for key in ("inferences", "process_cputime", "heapused")]
    report(m, "information", compound("statistics", *figures))
    return True


@builtin("garbage_collect", PURE)
@builtin("garbage_collect_atoms", PURE)
@builtin("garbage_collect_clauses", PURE)
@builtin("trim_stacks", PURE)
@builtin("trim_heap", PURE)
@builtin("set_prolog_gc_thread(+term)", PURE)
@builtin("set_prolog_stack(+term, +term)", PURE)
def manage_memory(m: Machine, *settings: Term) -> bool:
    """Succeed. Python frees memory as soon as it is unused."""
    return True


# Choicepoints


@control("prolog_current_choice(-term)", STATE)
def prolog_current_choice(m: Machine, choice: Term, k: Frame) -> Frame:
    """An integer that grows with the number of choicepoints."""
    return k if m.unify(choice, len(m.choices)) else False
