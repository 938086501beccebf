"""A compiled procedure: what its clauses are like, and the functions made of them."""

from __future__ import annotations

from functools import cached_property

from pylog.engine.body import Call, reachable
from pylog.engine.compiler.direct import DirectEmitter
from pylog.engine.compiler.general import GeneralEmitter
from pylog.engine.compiler.heads import Head
from pylog.engine.compiler.inliners import INLINERS
from pylog.engine.compiler.inlining import is_generator, short_body
from pylog.engine.compiler.namespace import Generator, Unit
from pylog.engine.compiler.patterns import Guess, Pattern
from pylog.engine.compiler.selection import Candidates
from pylog.engine.modules import Procedure
from pylog.terms import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.program import Program

WRAPPER_DEPTH = 3


class Compiled:
    """The functions of one procedure, for as long as its clauses stay the same."""

    def __init__(self, program: Program, procedure: Procedure) -> None:
        self.program, self.procedure = program, procedure
        self.clauses = procedure.store.clauses()
        self.units: dict[Term, Unit] = {}
        self.patterns: dict[tuple[int, ...], Pattern] = {}
        self.guesses: dict[tuple[tuple[int, ...], bool], Guess] = {}

    @cached_property
    def all(self) -> Candidates:
        if len(self.clauses) == 1:  # there is nothing to choose between
            return Candidates((Head(self.clauses[0]),), {})
        return Candidates(tuple(self.program.first_calls.heads(self.procedure, self.clauses)), {})

    @cached_property
    def recursive_calls(self) -> list[Call]:
        nodes = (node for head in self.all.heads for node in reachable(head.start))
        return [n for n in nodes if type(n) is Call and n.functor is self.procedure.functor]

    @property
    def loops(self) -> bool:
        return any(goal.next is None for goal in self.recursive_calls)

    @cached_property
    def last_calls(self) -> list[Call]:
        nodes = (node for head in self.all.heads for node in reachable(head.start))
        return [node for node in nodes if type(node) is Call and node.next is None]

    @cached_property
    def is_tail_recursive(self) -> bool:
        """Whether a chain of last calls can lead back to it."""
        reached, pending = set(), [self]
        while pending:
            for goal in pending.pop().last_calls:
                callee = self.program.linker.lookup(goal.module, goal.functor)
                compiled = self.program.compiled(callee) if type(callee) is Procedure else None
                if compiled is not None and compiled not in reached:
                    reached.add(compiled)
                    pending.append(compiled)
        return self in reached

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
        if not callee.store.rules and len(callee.store) != 1:  # a table, or as cheap as one
            return True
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
            self.units[key].owner = self.procedure
        return self.units[key]

    def pattern(self, outputs: tuple[int, ...]) -> Pattern:
        if outputs not in self.patterns:
            pattern = Pattern(self, outputs)
            pattern.unit = self._unit(
                ("G", pattern),
                lambda unit, args: GeneralEmitter(self.program, unit).entry(pattern, args),
            )
            self.patterns[outputs] = pattern
        return self.patterns[outputs]

    def general_part(self, pattern: Pattern, candidates: Candidates) -> Unit:
        return self._unit(
            ("P", pattern, candidates.key),
            lambda u, args: GeneralEmitter(self.program, u).clauses(pattern, candidates, args),
        )

    def retry(self, pattern: Pattern, candidates: Candidates) -> Unit:
        return self._unit(
            ("R", pattern, candidates.key),
            lambda u, args: GeneralEmitter(self.program, u).retry(pattern, candidates, *args),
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
        self.pattern(()).unit.watchers.clear()
        for guess in self.guesses.values():
            guess.abandon()
