"""One engine's compiled code: what exists, what it assumed, and which guesses were wrong."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from types import TracebackType

from pylog.engine.body import Call, Cut, Node, reachable
from pylog.engine.clauses import Clause
from pylog.engine.compiler.calls import Loop, fresh_positions
from pylog.engine.compiler.closures import Closures
from pylog.engine.compiler.direct import DirectEmitter, Guess
from pylog.engine.compiler.general import GeneralEmitter
from pylog.engine.compiler.heads import Head
from pylog.engine.compiler.inliners import INLINERS
from pylog.engine.compiler.inlining import is_generator, short_body
from pylog.engine.compiler.namespace import Generator, Namespace, Unit
from pylog.engine.compiler.scope import Scope
from pylog.engine.compiler.selection import Candidates
from pylog.engine.database import Definition
from pylog.engine.guess import WrongGuess
from pylog.engine.invoke import blame
from pylog.engine.linker import Code, Entry, Linker
from pylog.engine.modules import Procedure
from pylog.terms import Functor, Term, copy_term, undo
from pylog.terms.errors import Thrown, Uncatchable
from pylog.terms.walk import is_small

MAX_CLAUSES = 3000  # larger procedures stay stored, and their hot bodies are compiled singly
MAX_GOALS = 300
WRAPPER_DEPTH = 2
MAX_CLAUSE_SIZE = 1500
MAX_COMPILED_FACTS = 64  # more facts than this are looked up as a table


class Compiled:
    """The functions of one procedure, for as long as its clauses stay the same."""

    def __init__(self, program: Program, procedure: Procedure) -> None:
        self.program, self.procedure = program, procedure
        self.clauses = procedure.store.clauses()
        self.units: dict[Term, Unit] = {}
        self.guesses: dict[tuple[tuple[int, ...], bool], Guess] = {}

    @cached_property
    def all(self) -> Candidates:
        return Candidates(tuple(map(Head, self.clauses)), {})

    @cached_property
    def recursive_calls(self) -> list[Call]:
        nodes = (node for head in self.all.heads for node in reachable(head.start))
        return [n for n in nodes if type(n) is Call and n.functor is self.procedure.functor]

    @property
    def loops(self) -> bool:
        return any(goal.next is None for goal in self.recursive_calls)

    def is_generator(self, fresh: tuple[int, ...]) -> bool:
        procedure = self.procedure
        return not procedure.meta and is_generator(self.all.heads, procedure.functor, fresh)

    def is_wrapper(self, unit: Unit, depth: int = WRAPPER_DEPTH) -> bool:
        """Whether it is one short clause whose goals, but for the last, are all inlined too."""
        if len(self.clauses) != 1 or self.procedure.meta or self.procedure.dynamic:
            return False
        goals = short_body(self.all.heads[0])
        if goals is None or self.recursive_calls:
            return False
        ends_in_call = depth == WRAPPER_DEPTH and goals and self._calls_clauses(goals[-1], unit)
        inlined = goals[:-1] if ends_in_call else goals
        return all(self._is_inlined(goal, unit, depth) for goal in inlined)

    def _calls_clauses(self, goal: Call, unit: Unit) -> bool:
        return type(self.program.resolve(goal, unit)) is Procedure

    def _is_inlined(self, goal: Call, unit: Unit, depth: int) -> bool:
        callee = self.program.resolve(goal, unit)
        if type(callee) is not Procedure:
            return goal.functor in INLINERS
        compiled = None if callee.dynamic or not depth else self.program.compiled(callee)
        if compiled is None:
            return False
        return compiled.is_generator(()) or compiled.is_wrapper(unit, depth - 1)

    def has_unique_input(self, fresh: tuple[int, ...]) -> bool:
        """Whether some argument that the call passes tells all the clauses apart."""
        return any(
            len({head.keys.get((position,)) for head in self.all.heads} - {None})
            == len(self.clauses)
            for position in range(self.procedure.functor.arity)
            if position not in fresh
        )

    def _unit(self, key: Term, generator: Generator, takes_frame: bool = False) -> Unit:
        if key not in self.units:
            namespace, name = self.program.namespace, self.procedure.functor
            self.units[key] = Unit(namespace, key[0], name, generator, takes_frame)
        return self.units[key]

    def entry(self) -> Unit:
        return self._unit("G", lambda u, args: GeneralEmitter(self.program, u).entry(self, args))

    def general_part(self, candidates: Candidates) -> Unit:
        return self._unit(
            ("P", candidates.key),
            lambda unit, args: GeneralEmitter(self.program, unit).clauses(self, candidates, args),
        )

    def retry(self, candidates: Candidates) -> Unit:
        return self._unit(
            ("R", candidates.key),
            lambda unit, args: GeneralEmitter(self.program, unit).retry(self, candidates, *args),
            takes_frame=True,
        )

    def direct_part(self, guess: Guess, candidates: Candidates) -> Unit:
        unit = self._unit(
            ("D", guess, candidates.key),
            lambda unit, args: DirectEmitter(self.program, unit, guess).clauses(candidates, args),
        )
        unit.guess = guess
        return unit

    def guess(self, outputs: tuple[int, ...], first_only: bool) -> Guess:
        if (outputs, first_only) not in self.guesses:
            guess = Guess(self, outputs, first_only)
            guess.unit = self.direct_part(guess, self.all)
            self.guesses[outputs, first_only] = guess
        return self.guesses[outputs, first_only]

    def retire(self) -> None:
        """Keep code that is still running from starting new calls of the old clauses."""
        self.entry().watchers.clear()
        for guess in self.guesses.values():
            _abandon(guess)


class Program:
    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self.namespace = Namespace(linker.namespace)
        linker.namespace.update(pause=linker.pause, refuel=linker.refuel, retreat=self.retreat)
        linker.namespace.update(caught=self.caught, database=linker.world.database)
        self.procedures: dict[Functor, dict[Procedure, Compiled | None]] = defaultdict(dict)
        self.dependents: dict[Functor, set[Unit]] = defaultdict(set)
        self.continuations: dict[Term, Unit] = {}
        self.compilable: dict[Node, bool] = {}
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
        unit = compiled.entry()
        if compiled.recursive_calls and self.closures.closure_positions(code.procedure):
            return self.closures.dispatching(code.procedure, compiled.clauses, unit)
        unit.watchers[:] = [code.publish]
        entry: Entry = unit.function
        return entry

    def entry_name(self, procedure: Procedure) -> str:
        """The name by which general code calls a procedure, whatever tier that is in."""
        code = self.linker.code(procedure)
        if code.name is None:
            name = self.namespace.new_name("E", procedure.functor)
            self.namespace.names[name] = code.entry
            code.name = name
        return code.name

    def _continuation(self, key: Term, node: Node | None, generator: Generator) -> Unit:
        if key not in self.continuations:
            hint = getattr(node, "functor", "")
            self.continuations[key] = Unit(self.namespace, "C", hint, generator, takes_frame=True)
        return self.continuations[key]

    def resumption(
        self, node: Node | None, saved: tuple[Term, ...], after_failure: bool = False
    ) -> Unit:
        """The function that runs a body from a node on, given the values of `saved`."""
        return self._continuation(
            (node, saved, after_failure),
            node,
            lambda unit, _: GeneralEmitter(self, unit).resumption(node, saved, after_failure),
        )

    def rest_of_loop(self, loop: Loop, saved: tuple[Term, ...]) -> Unit:
        return self._continuation(
            (loop, saved),
            loop.goal,
            lambda unit, _: GeneralEmitter(self, unit).rest_of_loop(loop, saved),
        )

    # Assumptions

    def resolve(self, goal: Call, unit: Unit) -> Definition | None:
        """What a goal names now. No library is loaded for a goal that may never run."""
        self.dependents[goal.functor].add(unit)
        link = self.linker.link(goal.module, goal.functor)
        if link.definition or self.linker.lookup(goal.module, goal.functor):
            link.resolve()
        if link.definition is not None:
            self.dependents[link.definition.functor].add(unit)
        return link.definition

    def forget(self, predicate: Functor) -> None:
        for compiled in self.procedures.pop(predicate, {}).values():
            if compiled is not None:
                compiled.retire()
        self.closures.positions.clear()
        _discard(self.dependents.pop(predicate, ()))

    def discard_all(self) -> None:
        _discard(self.namespace.units.values())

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
        outputs = tuple(i for i in fresh_positions(scope, goal.args) if i not in procedure.meta)
        guess = compiled.guess(outputs, first_only or type(goal.next) is Cut)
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
            _abandon(each)

    def caught(self, thrown: Thrown, mark: int) -> Thrown:
        """Unwind a direct call to the `catch/3` around it."""
        if isinstance(thrown, Uncatchable):
            raise thrown
        self.linker.explain(thrown)
        copy = Thrown(copy_term(thrown.ball))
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
            culprits = unit.listing.culprits if unit.listing else []
            if line <= len(culprits) and (builtin := culprits[line - 1]) is not None:
                blame(thrown, builtin.module, builtin.functor)
                return


def _discard(units: Iterable[Unit]) -> None:
    for unit in units:
        if unit.guess is None or not unit.guess.wrong:
            unit.discard()


def _abandon(guess: Guess) -> None:
    guess.wrong = True
    guess.unit.publish(_wrong_guess)
    while guess.callers:
        guess.callers.pop().discard()


def _wrong_guess(*args: Term) -> Term:
    raise WrongGuess
