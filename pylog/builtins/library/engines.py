"""Goals that run on a machine of their own, and give their answers on demand."""

from __future__ import annotations

from collections.abc import Callable
from weakref import WeakSet

from pylog.builtins.global_variables import Globals
from pylog.builtins.options import option_values
from pylog.engine.checks import must_be_atom, must_be_unbound, wrong_type
from pylog.engine.declarations import STATE, builtin, control, nondeterministic
from pylog.engine.machine import Frame, Machine, barrier
from pylog.engine.world import Part, World
from pylog.terms import NIL, PAIR, Blob, Term, Var, compound
from pylog.terms.errors import error, existence_error, permission_error


class Coroutine(Blob):
    kind = "engine"

    def __init__(self, m: Machine, template: Term, goal: Term, alias: str | None) -> None:
        self.machine = Machine(m.world)
        self.base = self.machine.open()
        _, self.template, goal = m.copy([PAIR, template, goal])
        self.frame: Frame = self.machine.call(goal, None)  # False, to backtrack
        self.name: Term = alias or self
        self.globals: dict[Term, list[Term]] = {}
        self.has_ended = False  # and so has ceased to exist, but may yet be destroyed
        self.posted: Term = None
        self.yielded: Term = None

    def advance(self, caller: Machine) -> Term:
        """The next answer, or None."""
        frame, self.frame, self.yielded = self.frame, False, None
        if not self.work_for(caller, self.machine.run, frame, self.base):
            return None
        return caller.copy(self.template if self.yielded is None else self.yielded)

    def work_for(self, caller: Machine, job: Callable[..., Term], *arguments: Term) -> Term:
        """Do a job within the caller's limits, and with its own global variables."""
        self.machine.budget, variables = caller.budget, caller.world.part(Globals)
        outer, variables.boxes = variables.boxes, self.globals
        try:
            return job(*arguments)
        finally:
            variables.boxes = outer


class Coroutines(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.alive: WeakSet[Coroutine] = WeakSet()
        self.aliases: dict[str, Coroutine] = {}
        self.running: list[Coroutine] = []  # outermost first

    def find(self, name: Term) -> Coroutine | None:
        found = self.aliases.get(name) if type(name) is str else name
        return found if type(found) is Coroutine and found in self.alive else None

    def idle(self, name: Term) -> Coroutine:
        if type(name) not in (str, Coroutine):
            raise wrong_type("engine", name)
        if (found := self.find(name)) is None:
            raise existence_error("engine", name)
        if found in self.running:
            raise permission_error("resume", "engine", name)
        return found


@builtin("engine_create(+term, :goal, ?term)", STATE, module="engines")
@builtin("engine_create(+term, :goal, ?term, +term)", STATE, module="engines")
def engine_create(m: Machine, template: Term, goal: Term, name: Term, options: Term = NIL) -> Term:
    """Make an engine whose answers are the template for each solution of a copy of the goal.
    An atom given for the engine, or the option `alias(Name)`, names it."""
    engines, alias = m.world.part(Coroutines), option_values(options).get("alias")
    if type(name) is str:
        alias = name
    else:
        must_be_unbound(name)
    if alias is not None and engines.find(must_be_atom(alias)):
        raise permission_error("create", "engine", alias)
    engine = Coroutine(m, template, goal, alias)
    engines.alive.add(engine)
    if alias is not None:
        engines.aliases[alias] = engine
    return engine.name


@builtin("engine_next(+term, -term)", STATE, module="engines")
def engine_next(m: Machine, name: Term) -> Term:
    """The engine's next answer. When there is none, this fails and the engine ceases to exist."""
    engines, answer = m.world.part(Coroutines), None
    engine = engines.idle(name)
    engines.running.append(engine)
    try:
        answer = engine.advance(m)
    finally:
        engines.running.pop()
        if answer is None:
            engine.has_ended = True
            engines.alive.discard(engine)
    return answer


@builtin("engine_destroy(+term)", STATE, module="engines")
def engine_destroy(m: Machine, name: Term) -> bool:
    """Discard an engine, and run the cleanup handlers of its goal."""
    engines = m.world.part(Coroutines)
    engine = engines.aliases.get(name) if type(name) is str else name
    if type(engine) is not Coroutine or not engine.has_ended:
        engine = engines.idle(name)
    engine.has_ended = False
    engines.alive.discard(engine)
    engines.aliases.pop(engine.name, None)
    engine.work_for(m, engine.machine.cut, engine.base)
    return True


@builtin("engine_post(+term, +term)", STATE, module="engines")
def engine_post(m: Machine, name: Term, term: Term) -> bool:
    """Leave a term for the engine's next `engine_fetch/1`."""
    engine = m.world.part(Coroutines).idle(name)
    if engine.posted is not None:
        raise permission_error("post_to", "engine", name)
    engine.posted = m.copy(term)
    return True


def _own_engine(m: Machine) -> Coroutine | None:
    running = m.world.part(Coroutines).running
    return running[-1] if running and running[-1].machine is m else None


@builtin("engine_fetch(-term)", STATE, module="engines")
def engine_fetch(m: Machine) -> Term:
    """Take the term that was posted to the calling engine."""
    engine = _own_engine(m)
    if engine is None or engine.posted is None:
        name = engine.name if engine else "main"
        raise error(compound("existence_error", "term", "delivery", name))
    posted, engine.posted = engine.posted, None
    return posted


@control("engine_yield(+term)", STATE, module="engines")
def engine_yield(m: Machine, term: Term, k: Frame) -> Frame:
    """Give the term as the calling engine's answer. It goes on from here when next asked."""
    engine = _own_engine(m)
    # A second barrier means that a built-in is waiting for this goal, on Python's stack.
    if engine is None or sum(choice[0] is barrier for choice in m.choices) > 1:
        raise permission_error("execute", "vmi", "I_YIELD")
    engine.yielded, engine.frame = term, k
    return None


@builtin("engine_self(-term)", STATE, module="engines")
def engine_self(m: Machine) -> Term:
    """The calling engine. Fails outside one."""
    engine = _own_engine(m)
    return engine and engine.name


@builtin("is_engine(+term)", STATE, module="engines")
def is_engine(m: Machine, name: Term) -> bool:
    """The term is an engine that still exists."""
    return m.world.part(Coroutines).find(name) is not None


@nondeterministic("current_engine(?term)", STATE, module="engines")
def current_engine(m: Machine, name: Term) -> list[Term]:
    """An engine that exists."""
    if type(name) is Var:
        return [engine.name for engine in m.world.part(Coroutines).alive]
    return [name] if is_engine(m, name) else []
