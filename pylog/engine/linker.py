"""Connects calls to code, and moves code up the tiers as it gets hot.

Each engine has one namespace for all its generated functions, which call each other by name.
Changing a definition rebinds those names, so a call costs the same as in a static program.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from pylog.engine.body import CONNECTIVES, Node
from pylog.engine.checks import wrong_type
from pylog.engine.clauses import Clause
from pylog.engine.counting import CallCounter
from pylog.engine.database import Definition, add_arguments, functor_of
from pylog.engine.limits import NEVER
from pylog.engine.links import Code, Link
from pylog.engine.machine import Frame, Machine
from pylog.engine.metacall import Shape, procedure_for, split_goal
from pylog.engine.modules import Procedure, strip_module
from pylog.terms import COLON, Functor, Term, deref, functor
from pylog.terms.errors import Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.program import Program
    from pylog.engine.observing.observer import Observer
    from pylog.engine.world import World

# Calls before a procedure is compiled: about as many as compiling it would cost.
HOT_CALLS = {"auto": 40, "stored": float("inf"), "general": 0, "direct": 0}
# Compiling a procedure also compiles all that it calls, so a wider program waits longer.
NARROW_PROGRAM, WAIT_PER_PROCEDURE, LONGEST_WAIT = 30, 3, 600
MAX_REMEMBERED = 10_000  # shapes and warming bodies, so that generated goals cannot pile up
PRIVATE = "$compiled"  # the module name of procedures that the compiler makes


class Linker(CallCounter):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.links: dict[Functor, dict[str | Link, Link]] = {}
        self._listeners: dict[Functor, list[Callable[[], None]]] = {}
        self.codes: dict[Procedure, Code] = {}
        self.shapes: dict[tuple[str, Shape], Code] = {}
        self.observer: Observer | None = None  # the running machine's, or else the debugger
        self.debugger: Observer | None = None
        self.routes: Term = self.links  # or the observer's probes
        self._own_shapes = self.shapes
        self.private: dict[Functor, Procedure] = {}
        self.heat: dict[Node, int] = {}
        self.watching = world.flags["$watching"] == "true"  # for bindings that wake goals
        self._set_hot_calls()

    def _set_hot_calls(self) -> None:
        tier = "stored" if self.observer else self.world.flags["tier"]
        self.hot_calls = HOT_CALLS[tier]
        if tier == "auto" and (excess := len(self.codes) - NARROW_PROGRAM) > 0:
            self.hot_calls += min(excess * WAIT_PER_PROCEDURE, LONGEST_WAIT)

    @cached_property
    def program(self) -> Program:
        """The compiled code. Programs that never get hot do not even import the compiler."""
        from pylog.engine.compiler.program import Program

        return Program(self)

    def attach(self, m: Machine) -> None:
        """Point all code at the machine that is about to run."""
        self.world.machine = m
        self.namespace.update(m=m, trail=m.trail, choices=m.choices, cleanups=m.cleanups)
        if m.budget.inference_alarm < NEVER:
            self.recall()
        if m.observer is not self.observer:
            self.follow_observer()

    def follow_observer(self) -> None:
        """Send calls through the observer that is now in force, if any, and compile nothing."""
        observer = self.observer = self.world.machine.observer or self.debugger
        self.routes = observer.probes if observer else self.links
        self.shapes = observer.shapes if observer else self._own_shapes
        self._set_hot_calls()

    def set_debugger(self, debugger: Observer | None) -> None:
        """Observe every machine, or stop. Code that is waiting to go on is compiled afresh."""
        if debugger is not self.debugger:
            self.debugger = debugger
            self.follow_observer()
            if "program" in self.__dict__:
                self.program.discard_all()

    # Finding code

    def link(self, module: str, predicate: Functor) -> Link:
        try:
            return self.links[predicate][module]
        except KeyError:
            link = self.links.setdefault(predicate, {})[module] = Link(self, module, predicate)
            return link

    def route(self, module: str, predicate: Functor) -> Link:
        """What a goal is called through: its link or, while there is an observer, a probe."""
        try:
            return self.routes[predicate][module]  # type: ignore[no-any-return]
        except KeyError:
            return self.link(module, predicate)

    def lookup(self, module: str, predicate: Functor) -> Definition | None:
        if module == PRIVATE:
            return self.private.get(predicate)
        return self.world.database.lookup(module, predicate)

    def next_private(self, hint: str, arity: int) -> Functor:
        """The name that the next private procedure will get."""
        return functor(f"{hint}<{len(self.private)}>", arity)

    def define_private(self, hint: str, clauses: list[Clause]) -> Functor:
        predicate = self.next_private(hint, len(clauses[0].args))
        self.private[predicate] = procedure = Procedure(PRIVATE, predicate)
        for clause in clauses:
            procedure.store.add(clause)
        return predicate

    def code(self, procedure: Procedure) -> Code:
        code = self.codes.get(procedure)
        if code is None:
            code = self.codes[procedure] = Code(self, procedure)
            self._set_hot_calls()
        return code

    def call(self, module: str, goal: Term, extra: Term, k: Frame) -> Frame:
        """Call a goal with some more arguments."""
        if type(goal) is list and goal[0] is COLON and type(goal[1]) is str:
            _, module, goal = goal
        if type(goal) is not str and (type(goal) is not list or goal[0] is COLON):
            module, goal = strip_module(goal, module)
            if type(goal) is list and goal[0] is COLON:  # any atom has been stripped from it
                raise wrong_type("atom", deref(goal[1]))
        if extra:
            goal = add_arguments(goal, extra)
        if type(goal) is not list:
            return k if goal == "!" else self.route(module, functor_of(goal)).entry(k)
        principal = goal[0]
        if principal in CONNECTIVES:
            return self.call_body(module, goal, k)
        entry = self.route(module, principal).entry
        match principal.arity:  # a call without `*` stays inside Python's evaluation loop
            case 1:
                return entry(goal[1], k)
            case 2:
                return entry(goal[1], goal[2], k)
            case 3:
                return entry(goal[1], goal[2], goal[3], k)
        return entry(*goal[1:], k)

    def call_body(self, module: str, body: Term, k: Frame) -> Frame:
        shape, args = split_goal(body)
        return self.shape_code(module, shape).entry(*args, k)

    def shape_code(self, module: str, shape: Shape) -> Code:
        code = self.shapes.get((module, shape))
        if code is None:
            if len(self.shapes) > MAX_REMEMBERED:
                self.shapes.clear()
            code = self.shapes[module, shape] = Code(self, procedure_for(shape, module))
        return code

    # Changes

    def on_forget(self, predicate: Functor, listener: Callable[[], None]) -> None:
        """Call this, once, when a name that has a link next changes its meaning."""
        self._listeners.setdefault(predicate, []).append(listener)

    def forget(self, predicate: Functor) -> None:
        """Drop all that was assumed about predicates of this name."""
        links = self.links.get(predicate)
        if links is None:
            return
        for listener in self._listeners.pop(predicate, ()):
            listener()
        reset = set()
        for link in links.values():
            if type(link.definition) is Procedure:
                reset.add(link.definition.functor)
                code = self.code(link.definition)
                code.links.discard(link)
                code.reset()
            link.reset()
        if "program" in self.__dict__:
            self.program.forget(predicate)
        for original in reset - {predicate}:  # imported under this name, and no longer watched
            self.forget(original)

    def watch_bindings(self) -> None:
        """From now on, wake goals. Code that is waiting to go on is compiled afresh too."""
        self.world.flags["$watching"] = "true"
        if not self.watching:
            self.watching = True
            if "program" in self.__dict__:
                self.program.discard_all()

    def set_tier(self, tier: str) -> None:
        """Choose how code runs from now on: auto, stored, general or direct."""
        self.world.flags["tier"] = tier
        self._set_hot_calls()
        for predicate in list(self.links):
            self.forget(predicate)
        self.shapes.clear()

    # Bodies that get hot while they run

    def may_compile(self, node: Node) -> bool:
        return self.hot_calls < NEVER and self.program.can_compile(node)

    def is_hot(self, node: Node) -> bool:
        heat = self.heat.get(node, 0)
        if heat >= 2 * self.hot_calls:  # later than their procedure, which is the better unit
            return self.program.can_compile(node)
        if len(self.heat) > MAX_REMEMBERED:
            self.heat.clear()
        self.heat[node] = heat + 1
        return False

    def explain(self, thrown: Thrown) -> None:
        """Complete the context of an error that compiled code raised."""
        if not thrown.complete and "program" in self.__dict__:
            self.program.explain(thrown)
        thrown.complete = True
