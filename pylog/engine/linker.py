"""Connects calls to code, and moves code up the tiers as it gets hot.

Each engine has one namespace for all its generated functions, which call each other by name.
Changing a definition rebinds those names, so a call costs the same as in a static program.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import cached_property
from itertools import repeat
from operator import length_hint

from pylog.engine.body import CONNECTIVES, Node
from pylog.engine.checks import wrong_type
from pylog.engine.clauses import Clause, fact_of
from pylog.engine.database import Definition, add_arguments, functor_of, qualified_indicator
from pylog.engine.declarations import MACRO, Builtin
from pylog.engine.interpreter import try_clauses
from pylog.engine.invoke import call_builtin
from pylog.engine.limits import NEVER
from pylog.engine.machine import Frame, Machine
from pylog.engine.metacall import Shape, procedure_for, split_goal
from pylog.engine.modules import Procedure, qualify, strip_module
from pylog.engine.out_of_scope import missing_error, why_left_out
from pylog.terms import COLON, Functor, Term, deref, functor
from pylog.terms.errors import Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.program import Program
    from pylog.engine.observing.observer import Observer
    from pylog.engine.world import World

# Takes a goal's arguments and then a continuation, and returns the next frame.
Entry = Callable[..., Frame]

# Calls before a procedure is compiled: about as many as compiling it would cost.
HOT_CALLS = {"auto": 40, "stored": float("inf"), "general": 0, "direct": 0}
STEPS = 64  # general-tier calls between returns to the trampoline, which bounds Python's stack
FUEL = 4096  # calls between looks at the limits
REFUNDS = 1 << 62
MAX_REMEMBERED = 10_000  # shapes and warming bodies, so that generated goals cannot pile up
PRIVATE = "$compiled"  # the module name of procedures that the compiler makes


class Link:
    """A name as one module sees it."""

    __slots__ = ("calls", "definition", "entry", "functor", "linker", "module")

    def __init__(self, linker: Linker, module: str, functor: Functor) -> None:
        self.linker, self.module, self.functor = linker, module, functor
        self.reset()

    def reset(self) -> None:
        self.calls = 0
        self.definition: Definition | None = None
        self.entry: Entry = self._first_call

    def resolve(self) -> Definition | None:
        if self.definition is None:
            definition = self.linker.lookup(self.module, self.functor)
            definition = definition or self.linker.world.resolve(self.module, self.functor)
            if definition is not None:
                self.entry = self._entry_for(definition)
                self.definition = definition
                if definition.functor is not self.functor:  # imported under another name
                    self.linker.links.setdefault(definition.functor, {})[self] = self
        return self.definition

    def _first_call(self, *args: Term) -> Frame:
        if self.resolve() is not None:
            return self.entry(*args)
        why = why_left_out(self.functor.name) if type(self.functor.name) is str else None
        action = "error" if why else self.linker.world.flag("unknown", self.module)
        if action == "fail":
            return False
        culprit = qualified_indicator(self.module, self.functor)
        thrown = missing_error("procedure", culprit, culprit, why)
        if action == "warning":
            from pylog.engine.messages import report

            report(self.linker.world.machine, "warning", thrown.ball)
            return False
        thrown.complete = True
        raise thrown

    def call_builtin(self, *args: Term) -> Frame:
        builtin = self.resolve()
        assert isinstance(builtin, Builtin)
        return call_builtin(self.linker.world.machine, builtin, self.module, args[:-1], args[-1])

    def _warm_up_builtin(self, *args: Term) -> Frame:
        """A hot built-in is called from a compiled clause, which has its checks written out."""
        self.calls += 1
        if self.calls > 4 * self.linker.hot_calls + 1:
            shape = (self.functor, *[None] * self.functor.arity)
            code = Code(self.linker, procedure_for(shape, self.module))
            code.links.add(self)
            code.publish(self.linker.program.general_entry(code) or self.call_builtin)
        return self.call_builtin(*args)

    def _entry_for(self, definition: Definition) -> Entry:
        linker, module = self.linker, self.module
        if isinstance(definition, Builtin):
            if definition.kind is MACRO:
                expand = definition.function
                return lambda *args: linker.call_body(module, expand(*args[:-1]), args[-1])
            return self._warm_up_builtin
        code = linker.code(definition)
        if not definition.meta:
            code.links.add(self)
            return code.entry

        def qualifying(*args: Term) -> Frame:
            meta = definition.meta
            return code.entry(*[qualify(module, a) if i in meta else a for i, a in enumerate(args)])

        return qualifying


class Code:
    """How a procedure runs at present: interpreted, until it is hot enough to compile.

    Dynamic rules are compiled too, but each change makes them wait eight times as long before
    the next attempt, so the cost of compiling stays a small part of the cost of running.
    """

    __slots__ = (
        "calls", "entry", "linker", "links", "name", "patience", "procedure", "reader", "reads",
        "worker",
    )  # fmt: skip

    def __init__(self, linker: Linker, procedure: Procedure) -> None:
        self.linker, self.procedure = linker, procedure
        self.links: set[Link] = set()
        self.name: str | None = None  # in the namespace, once compiled code calls it
        self.patience = 0  # calls to wait, beyond the usual
        self.reset()

    def reset(self) -> None:
        if self.procedure.watched and self.procedure.dynamic:
            self.patience = 8 * self.patience or 400
        self.procedure.watched = False
        self.calls = self.reads = 0
        self.reader: Code | None = None
        self.worker: Code | None = None  # what runs the clauses of a tabled procedure
        self.publish(self._warm_up)

    @property
    def is_stable(self) -> bool:
        return self.calls >= self.patience

    def clause_reader(self) -> Code | None:
        """Once `clause/2` is hot on rules: code for them as facts, with the body added last."""
        procedure = self.procedure
        if self.reader is None and procedure.store.rules:
            self.reads += 1
            if self.reads > self.linker.hot_calls + self.patience + len(procedure.store):
                arity = procedure.functor.arity + 1
                facts = Procedure(procedure.module, functor("<clause>", arity))
                for clause in procedure.store.clauses():
                    facts.store.add(fact_of((*clause.args, clause.body_in(procedure.module))))
                self.reader, procedure.watched = Code(self.linker, facts), True
        return self.reader

    def publish(self, entry: Entry) -> None:
        self.entry = entry
        for link in self.links:
            link.entry = entry
        if self.name is not None:
            self.linker.namespace[self.name] = entry

    def _warm_up(self, *args: Term) -> Frame:
        if "tabled" in self.procedure.properties:
            from pylog.engine.tabling import Tabling

            self.publish(self.linker.world.part(Tabling).of(self.procedure).entry)
            return self.entry(*args)
        self.calls += 1
        if self.calls <= self.linker.hot_calls + self.patience:
            return self.interpret(*args)
        self.publish(self.linker.program.general_entry(self) or self.interpret)
        return self.entry(*args)

    def interpret(self, *args: Term) -> Frame:
        linker = self.linker
        if next(linker.namespace["steps"], True):
            return (linker.pause, self.interpret, args)
        m, goal_args = linker.world.machine, args[:-1]
        clauses = self.procedure.store.select(goal_args)
        return try_clauses((try_clauses, len(m.trail), m, clauses, goal_args, args[-1]))


class Linker:
    def __init__(self, world: World) -> None:
        self.world = world
        self.links: dict[Functor, dict[str | Link, Link]] = {}
        self.codes: dict[Procedure, Code] = {}
        self.shapes: dict[tuple[str, Shape], Code] = {}
        self.observer: Observer | None = None  # the running machine's, or else the debugger
        self.debugger: Observer | None = None
        self.routes: Term = self.links  # or the observer's probes
        self._own_shapes = self.shapes
        self.private: dict[Functor, Procedure] = {}
        self.heat: dict[Node, int] = {}
        self.watching = world.flags["$watching"] == "true"  # for bindings that wake goals
        self.hot_calls = HOT_CALLS[world.flags["tier"]]
        # Each call takes one item from `steps` or `fuel`, and `issued` counts all they were given.
        self.namespace: dict[str, Term] = {"steps": repeat(None, STEPS), "fuel": repeat(None, FUEL)}
        self.issued = STEPS + FUEL
        self.next_poll = 2 * FUEL
        self.refunds = repeat(None, REFUNDS)  # loses an item for each that `interrupt` takes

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
        self.hot_calls = HOT_CALLS["stored" if observer else self.world.flags["tier"]]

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
        return code

    def call(self, module: str, goal: Term, extra: Term, k: Frame) -> Frame:
        """Call a goal with some more arguments."""
        if type(goal) is not str and (type(goal) is not list or goal[0] is COLON):
            module, goal = strip_module(goal, module)
            if type(goal) is list and goal[0] is COLON:  # any atom has been stripped from it
                raise wrong_type("atom", deref(goal[1]))
        if extra:
            goal = add_arguments(goal, extra)
        if type(goal) is not list:
            return k if goal == "!" else self.route(module, functor_of(goal)).entry(k)
        if goal[0] in CONNECTIVES:
            return self.call_body(module, goal, k)
        return self.route(module, goal[0]).entry(*goal[1:], k)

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

    def forget(self, predicate: Functor) -> None:
        """Drop all that was assumed about predicates of this name."""
        links = self.links.get(predicate)
        if links is None:
            return
        for link in links.values():
            if type(link.definition) is Procedure:
                code = self.code(link.definition)
                code.links.discard(link)
                code.reset()
            link.reset()
        if "program" in self.__dict__:
            self.program.forget(predicate)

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
        self.hot_calls = HOT_CALLS[tier]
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

    # Counting inferences

    def inferences(self) -> int:
        steps: int = self.namespace["steps"].__length_hint__()
        fuel: int = self.namespace["fuel"].__length_hint__()
        return self.issued - steps - fuel - REFUNDS + length_hint(self.refunds)

    def interrupt(self) -> None:
        """Make the next call look at the limits. Another thread may call this at any time."""
        self.next_poll = 0
        for counter in "steps", "fuel":
            deque(zip(self.namespace[counter], self.refunds, strict=False), maxlen=0)  # atomic

    def pause(self, frame: Frame) -> Frame:
        """Where a call goes when `steps` has run out: `(pause, entry, arguments)`."""
        self._issue("steps", STEPS)
        if self.issued > self.next_poll:
            self.next_poll = self.issued + FUEL
            self.world.machine.tidy_trail()
            self.world.machine.poll()
        return frame[1](*frame[2])

    def refuel(self) -> None:
        self._issue("fuel", FUEL)
        next(self.namespace["fuel"], None)  # for the call that found none
        self.world.machine.poll()

    def _issue(self, counter: str, size: int) -> None:
        """Fill a counter that has run out. Near an inference alarm, it gets all that is left."""
        budget = self.world.machine.budget
        if budget.inference_alarm < NEVER:
            left = budget.inferences_before_alarm(self.inferences())
            if left < STEPS + FUEL:
                self.recall()
                size = min(size, int(left))
        self.issued += size - self.namespace[counter].__length_hint__()
        self.namespace[counter] = repeat(None, size)

    def recall(self) -> None:
        """Empty both counters, so that the next call looks at the inference alarm."""
        self.issued, self.refunds = self.inferences(), repeat(None, REFUNDS)
        self.namespace["steps"] = self.namespace["fuel"] = repeat(None, 0)

    def tick(self) -> None:
        if next(self.namespace["fuel"], True):
            self.refuel()

    def explain(self, thrown: Thrown) -> None:
        """Complete the context of an error that compiled code raised."""
        if not thrown.complete and "program" in self.__dict__:
            self.program.explain(thrown)
        thrown.complete = True
