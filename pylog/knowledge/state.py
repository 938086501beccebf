"""What must outlast a fork or a rollback, and the changes that have yet to be looked at.

Facts, rules and justifications are clauses of the engine. All else that cannot be worked out
from them is in three ledgers, which forks copy and transactions restore. The `reasoner` is only
a cache: anything that might leave it wrong drops it, and the next use builds it again.
"""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, Any

from pylog.engine.clauses import Clause, Rule
from pylog.engine.modules import Procedure
from pylog.engine.store import Follower
from pylog.engine.world import Part, World
from pylog.terms import Functor

if TYPE_CHECKING:
    from pylog.knowledge.reasoner import Reasoner

_ABSENT = object()


class Ledger(dict[Any, Any]):
    """A dictionary whose changes by `put` and `drop` are undone by a rollback."""

    def __init__(self, state: State) -> None:
        self.state, self.database = state, state.world.database
        self.journal: object = None
        self.earlier: dict[Any, Any] = {}  # the values that the journal's transaction began with

    def put(self, key: Any, value: Any) -> None:
        if self.database.journal is not None:
            self._remember(key)
        self[key] = value

    def drop(self, key: Any) -> Any:
        if self.database.journal is not None:
            self._remember(key)
        return self.pop(key, None)

    def _remember(self, key: Any) -> None:
        journal = self.database.journal
        if journal is not self.journal and journal is not None:
            earlier = self.earlier = {}
            self.journal, journal[object()] = journal, lambda: self._restore(earlier)
        self.earlier.setdefault(key, self.get(key, _ABSENT))

    def _restore(self, earlier: dict[Any, Any]) -> None:
        self.state.reasoner = None
        for key, value in earlier.items():
            if value is _ABSENT:
                self.pop(key, None)
            else:
                self[key] = value


class State(Part):
    """`gained` and `lost` give the predicate of each clause that the reasoner has yet to see."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.stamps = Ledger(self)  # the time at which each clause was added
        self.fired = Ledger(self)  # for each match that has fired, the justifications it made
        self.derived = Ledger(self)  # the predicate of each fact that only justifications support
        self.clock = count(1)
        self.observed: set[tuple[str, Functor]] = set()
        self.gained: dict[Clause, Functor] = {}
        self.lost: dict[Clause, Functor] = {}
        self.reasoner: Reasoner | None = None
        self.is_running = self.must_stop = False

    def observe(self, procedure: Procedure) -> None:
        """Follow a procedure's changes from now on, whoever makes them."""
        if procedure.store.follower is None:
            for clause in procedure.store.clauses():
                self.stamps.setdefault(clause, next(self.clock))
            self.observed.add((procedure.module, procedure.functor))
            procedure.store.follower = _Changes(self, procedure.functor)

    def fork(self, world: World) -> State:
        copy = State(world)
        copy._fill(self.stamps, self.fired, self.derived, next(self.clock), self.observed)
        for module, predicate in self.observed:
            if module in world.database.modules:
                procedure = world.database.modules[module].procedures.get(predicate)
                if procedure is not None:
                    procedure.store.follower = _Changes(copy, predicate)
        return copy

    def _fill(self, stamps: Any, fired: Any, derived: Any, time: int, observed: Any) -> None:
        self.stamps.update(stamps)
        self.fired.update(fired)
        self.derived.update(derived)
        self.clock, self.observed = count(time), set(observed)

    def __getstate__(self) -> tuple[Any, ...]:
        """Only clauses that the engine still has can be named in a pickle."""
        modules = self.world.database.modules.values()
        live = {c for m in modules for table, *_ in m.versions.values() for c in table.clauses()}

        def kept(match: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(x if not isinstance(x, Clause) or x in live else None for x in match)

        return (
            {clause: time for clause, time in self.stamps.items() if clause in live},
            {
                (*kept(match), *([] if kept(match) == match else [n])): live.intersection(made)
                for n, (match, made) in enumerate(self.fired.items())
            },
            {clause: name for clause, name in self.derived.items() if clause in live},
            next(self.clock),
            self.observed,
        )

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        State.__init__(self, World())  # it is forked at once, into the engine that loads it
        self._fill(*saved)


class _Changes(Follower):
    """Notes in the state what happens to one predicate's clauses."""

    __slots__ = ("predicate", "state")

    def __init__(self, state: State, predicate: Functor) -> None:
        self.state, self.predicate = state, predicate

    def added(self, clause: Clause) -> None:
        state = self.state
        state.stamps[clause] = next(state.clock)
        if type(clause) is Rule:  # the predicate is now a goal to call
            state.reasoner = None
        elif state.reasoner is not None:
            state.gained[clause] = self.predicate

    def erased(self, clause: Clause) -> None:
        state = self.state
        state.stamps.drop(clause)
        if state.reasoner is not None and state.gained.pop(clause, None) is None:
            state.lost[clause] = self.predicate

    def reverted(self) -> None:
        self.state.reasoner = None
