"""What a call goes through: the link for its name, and the code of the procedure behind it."""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.clauses import fact_of
from pylog.engine.database import Definition, qualified_indicator
from pylog.engine.declarations import MACRO, Builtin
from pylog.engine.interpreter import try_clauses
from pylog.engine.invoke import call_builtin
from pylog.engine.machine import Frame
from pylog.engine.metacall import procedure_for
from pylog.engine.modules import Procedure, qualify
from pylog.engine.out_of_scope import missing_error, why_left_out
from pylog.terms import Functor, Term, functor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.linker import Linker

# Takes a goal's arguments and then a continuation, and returns the next frame.
Entry = Callable[..., Frame]

_CLAUSE = functor("<clause>", 2)


class Link:
    """A name as one module sees it."""

    __slots__ = ("calls", "definition", "entry", "functor", "linker", "module", "reader", "wrapper")

    def __init__(self, linker: Linker, module: str, functor: Functor) -> None:
        self.linker, self.module, self.functor = linker, module, functor
        self.wrapper: Code | None = None
        self.reset()

    def reset(self) -> None:
        if self.wrapper is not None:
            self.wrapper.links.clear()
        self.calls, self.wrapper = 0, None
        self.reader: Code | None = None  # what answers `clause/2`, once that is hot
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
            code = self.wrapper = Code(self.linker, procedure_for(shape, self.module))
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
        """Once `clause/2` is hot on rules: code for them as facts of a head and a body."""
        procedure = self.procedure
        if self.reader is None and procedure.store.rules:
            self.reads += 1
            if self.reads > self.linker.hot_calls + self.patience + len(procedure.store):
                facts, name = Procedure(procedure.module, _CLAUSE), procedure.functor
                for clause in procedure.store.clauses():
                    head = [name, *clause.args] if name.arity else name.name
                    facts.store.add(fact_of((head, clause.body_in(procedure.module))))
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
