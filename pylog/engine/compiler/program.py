"""One engine's compiled code: what exists, what it assumed, and which guesses were wrong."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from types import TracebackType

from pylog.engine.body import Call, Cut, Node, needs, reachable
from pylog.engine.clauses import Clause
from pylog.engine.compiler.calls import fresh_positions
from pylog.engine.compiler.closures import Closures
from pylog.engine.compiler.demands import FirstCalls
from pylog.engine.compiler.general import MAX_OUTPUTS, GeneralEmitter, Resumption
from pylog.engine.compiler.namespace import Namespace, Unit
from pylog.engine.compiler.patterns import Guess, Pattern
from pylog.engine.compiler.procedures import Compiled
from pylog.engine.compiler.scope import Scope
from pylog.engine.database import Definition
from pylog.engine.invoke import blame
from pylog.engine.linker import Linker
from pylog.engine.links import Code, Entry
from pylog.engine.modules import Procedure
from pylog.terms import Functor, Term, undo
from pylog.terms.errors import Thrown, Uncatchable
from pylog.terms.walk import is_small

MAX_CLAUSES = 3000  # larger procedures stay stored, and their hot bodies are compiled singly
MAX_GOALS = 300
MAX_CLAUSE_SIZE = 1500
MAX_COMPILED_FACTS = 64  # more facts than this are looked up as a table


class Program:
    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self.namespace = Namespace(linker.namespace)
        linker.namespace.update(pause=linker.pause, refuel=linker.refuel, retreat=self.retreat)
        linker.namespace.update(results=[None] * MAX_OUTPUTS, call_goal=linker.call)
        linker.namespace.update(caught=self.caught, database=linker.world.database)
        self.procedures: dict[Functor, dict[Procedure, Compiled | None]] = defaultdict(dict)
        self.dependents: dict[Functor, set[Unit]] = defaultdict(set)
        self.continuations: dict[Term, Unit] = {}
        self.compilable: dict[Node, bool] = {}
        self.first_calls = FirstCalls(linker)
        self.closures = Closures(linker)

    # What is compiled

    def is_table(self, procedure: Procedure, fresh: tuple[int, ...]) -> bool:
        """Whether a call is best made as a loop over the procedure's facts."""
        if procedure.store.rules:
            return False
        compiled = self.compiled(procedure)
        if compiled is None:
            return True
        rows = len(compiled.clauses) > 1 and all(clause.row for clause in compiled.clauses)
        return rows and not compiled.has_unique_input(fresh)

    def compiled(self, procedure: Procedure) -> Compiled | None:
        known, store = self.procedures[procedure.functor], procedure.store
        if procedure not in known:
            if "tabled" in procedure.properties:
                return None
            if procedure.dynamic and not (store.rules and self.linker.code(procedure).is_stable):
                return None
            few = len(store) <= (MAX_CLAUSES if store.rules else MAX_COMPILED_FACTS)
            known[procedure] = None
            if few and all(map(self._is_moderate, store.clauses())):
                known[procedure] = Compiled(self, procedure)
                procedure.watched = True
        return known[procedure]

    def _is_moderate(self, clause: Clause) -> bool:
        if clause.row is not None:
            return True
        return is_small([None, clause.body, *clause.args], MAX_CLAUSE_SIZE) and self.can_compile(
            getattr(clause, "start", None)
        )

    def can_compile(self, node: Node | None) -> bool:
        if node is None:
            return True
        if node not in self.compilable:
            nodes = list(islice(reachable(node), MAX_GOALS))
            args = [arg for each in nodes if isinstance(each, Call) for arg in each.args]
            small = len(nodes) < MAX_GOALS and is_small([None, *args], MAX_CLAUSE_SIZE)
            self.compilable[node] = small
        return self.compilable[node]

    # Functions, by what they do

    def general_entry(self, code: Code) -> Entry | None:
        compiled = self.compiled(code.procedure)
        if compiled is None:
            return None
        unit = compiled.pattern(()).unit
        if self._dispatches(compiled):
            return self.closures.dispatching(code.procedure, compiled.clauses, unit)
        unit.watchers[:] = [code.publish]
        entry: Entry = unit.function
        return entry

    def _dispatches(self, compiled: Compiled) -> bool:
        return bool(
            compiled.recursive_calls and self.closures.closure_positions(compiled.procedure)
        )

    def pattern(self, procedure: Procedure, goal: Call, scope: Scope) -> Pattern | None:
        """How general code calls a goal that has outputs."""
        outputs = _outputs(procedure, goal, scope)[:MAX_OUTPUTS]
        compiled = self.compiled(procedure) if outputs else None
        return None if compiled is None or self._dispatches(compiled) else compiled.pattern(outputs)

    def entry_name(self, procedure: Procedure) -> str:
        """The name by which general code calls a procedure, whatever tier that is in."""
        code = self.linker.code(procedure)
        if code.name is None:
            name = self.namespace.new_name("E", procedure.functor)
            self.namespace.names[name] = code.entry
            code.name = name
        return code.name

    def resumption(self, point: Resumption, owner: Procedure | None = None) -> Unit:
        """The function that runs a body from some point on."""
        key = point.key
        if key not in self.continuations:
            unit = self.continuations[key] = Unit(
                self.namespace,
                "C",
                getattr(point.node, "functor", ""),
                lambda unit, _: GeneralEmitter(self, unit).resumption(point),
                takes_frame=True,
            )
            unit.node, unit.saved, unit.owner = point.node, point.saved, owner
        return self.continuations[key]

    def frame(self, node: Node, values: dict[Term, Term], k: Term) -> Term:
        """The compiled continuation of a body that the stored tier has run up to this node."""
        saved = tuple([name for name in needs(node) if name in values])
        function = self.resumption(Resumption(node, saved)).function
        return (function, *[values[name] for name in saved], k)

    def python_of(self, procedure: Procedure) -> str:
        """The source of a procedure's functions. If it has none yet, its general entry is made."""
        compiled = self.compiled(procedure)
        if compiled is None:
            return ""
        entry = compiled.pattern(()).unit
        units = [unit for unit in self.namespace.units.values() if unit.owner is procedure]
        current = [unit for unit in units if unit.fresh and not (unit.guess and unit.guess.wrong)]
        if not current:
            entry.compile(["some argument"] * (procedure.functor.arity + 1))
        listings = [unit.listing.lines for unit in current or [entry] if unit.listing]
        return "\n".join("\n".join(lines) + "\n" for lines in listings)

    # Assumptions

    def resolve(self, goal: Call, unit: Unit) -> Definition | None:
        """What a goal names now. No library is loaded for a goal that may never run."""
        self.dependents[goal.functor].add(unit)
        link = self.linker.route(goal.module, goal.functor)
        if link.definition or self.linker.lookup(goal.module, goal.functor):
            link.resolve()
        if link.definition is not None:
            self.dependents[link.definition.functor].add(unit)
        return link.definition

    def forget(self, predicate: Functor) -> None:
        self.first_calls.forget(predicate)
        for compiled in self.procedures.pop(predicate, {}).values():
            if compiled is not None:
                compiled.retire()
        self.closures.positions.clear()
        _discard(self.dependents.pop(predicate, ()))

    def discard_all(self) -> None:
        _discard(self.namespace.units.values())

    def release(self) -> None:
        """Free most of the memory. Whatever is called after this is compiled again."""
        self.discard_all()
        for unit in self.namespace.units.values():
            unit.listing = None

    def guess(
        self,
        procedure: Procedure,
        goal: Call,
        scope: Scope,
        first_only: bool,
        caller: Unit | None = None,
    ) -> Guess | None:
        """How to call a goal directly, unless that has been found not to work."""
        compiled = self.compiled(procedure)
        if compiled is None or self.linker.world.flags["tier"] == "general":
            return None
        first_only = first_only or type(goal.next) is Cut
        guess = compiled.guess(_outputs(procedure, goal, scope), first_only)
        if guess.wrong:
            return None
        if caller is not None:
            guess.callers.add(caller)
        return guess

    def retreat(self, guess: Guess, wrong: Exception, mark: int) -> None:
        """Undo a direct call, and give up every guess that it was in the middle of."""
        undo(self.linker.world.machine.trail, mark)
        unwound = [unit.guess for unit, _ in self._units_in(wrong.__traceback__) if unit.guess]
        wrong.__traceback__ = None
        if isinstance(wrong, RecursionError):
            # What the recursion merely called at its deepest is not to blame.
            while unwound and unwound.count(unwound[-1]) < 3:
                unwound.pop()
        elif wrong.args and wrong.args[0].resolve() is not None:
            self.forget(wrong.args[0].functor)  # it only met a library that was not loaded yet
            return
        for each in dict.fromkeys([guess, *unwound]):
            each.abandon()

    def caught(self, thrown: Thrown, mark: int) -> Thrown:
        """Unwind a direct call to the `catch/3` around it."""
        if isinstance(thrown, Uncatchable):
            raise thrown
        self.linker.explain(thrown)
        copy = Thrown(self.linker.world.machine.copy(thrown.ball))
        undo(self.linker.world.machine.trail, mark)
        return copy

    def _units_in(self, traceback: TracebackType | None) -> Iterator[tuple[Unit, int]]:
        while traceback is not None:
            frame = traceback.tb_frame
            if frame.f_globals is self.namespace.names and frame.f_code.co_name != "resume":
                yield self.namespace.units[frame.f_code.co_name], traceback.tb_lineno
            traceback = traceback.tb_next

    def explain(self, thrown: Thrown) -> None:
        for unit, line in reversed(list(self._units_in(thrown.__traceback__))):
            if (builtin := self.source_of(unit.name, line)[0]) is not None:
                blame(thrown, builtin.module, builtin.functor)
                return

    def source_of(self, function: str, line: int) -> tuple[Term, Term]:
        """The `Scope.source` of a line of generated code."""
        unit = self.namespace.units.get(function)
        culprits = unit.listing.culprits if unit and unit.listing else []
        return (line <= len(culprits) and culprits[line - 1]) or (None, None)


def _outputs(procedure: Procedure, goal: Call, scope: Scope) -> tuple[int, ...]:
    return tuple(i for i in fresh_positions(scope, goal.args) if i not in procedure.meta)


def _discard(units: Iterable[Unit]) -> None:
    for unit in units:
        if unit.guess is None or not unit.guess.wrong:
            unit.discard()
