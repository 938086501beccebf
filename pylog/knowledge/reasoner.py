"""Keeps the matches and the beliefs in step with the engine's clauses.

`absorb` tells the matcher and the justification network of the clauses that have come and gone.
`settle` also relabels the beliefs, which adds and removes facts, and so on until nothing changes.
"""

from __future__ import annotations

from pylog.engine.clauses import Clause, Origin, fact_of
from pylog.engine.datalog import Meter
from pylog.engine.machine import Machine
from pylog.knowledge.facts import WorkingMemory
from pylog.knowledge.productions.agenda import Agenda
from pylog.knowledge.productions.matching import Branch, Match, Matcher
from pylog.knowledge.productions.rules import PRODUCTION, Production
from pylog.knowledge.state import State
from pylog.knowledge.truth.beliefs import JUSTIFICATION, SOURCES, Beliefs
from pylog.knowledge.values import Key, fact_for
from pylog.terms import Functor, Term, make_list


def absorbed(m: Machine) -> Reasoner:
    """The engine's reasoner, which has seen every change, but may not have relabelled."""
    state = m.world.part(State)
    while True:
        reasoner = state.reasoner or Reasoner(state)
        reasoner.meter.m = m
        reasoner.absorb()
        if state.reasoner is reasoner:
            return reasoner


def settled(m: Machine) -> Reasoner:
    while (reasoner := absorbed(m)).beliefs.is_stale and not reasoner.is_busy:
        reasoner.beliefs.update()
    return reasoner


class Reasoner:
    def __init__(self, state: State) -> None:
        self.state, self.world = state, state.world
        self.meter = Meter()
        self.facts = WorkingMemory(state)
        self.matcher = Matcher(self.facts, self.meter, self._gain, self._lose)
        self.agenda = Agenda(state.stamps)
        self.beliefs = Beliefs(state, self.facts)
        self.is_busy = False  # a goal in a condition may ask about beliefs in the midst of a match
        self.unconfirmed = list(state.fired)  # they fired before this reasoner was made
        rules = self.world.database.own("knowledge", PRODUCTION)
        state.observe(rules)
        state.lost.clear()
        state.gained.clear()
        for procedure in (rules, *map(self.facts.table, SOURCES)):
            state.gained.update(dict.fromkeys(procedure.store.clauses(), procedure.functor))
        state.reasoner = self

    def absorb(self) -> None:
        state = self.state
        if self.is_busy or not (state.gained or state.lost or self.unconfirmed):
            return
        self.is_busy = True
        try:
            while state.gained or state.lost or self.unconfirmed:
                self._absorb_once()
        except BaseException:
            state.reasoner = None
            raise
        finally:
            self.is_busy = False

    def _absorb_once(self) -> None:
        state, matcher, beliefs = self.state, self.matcher, self.beliefs
        lost, gained = state.lost.copy(), state.gained.copy()
        state.lost.clear()
        state.gained.clear()
        if lost:
            for clause, predicate in lost.items():
                if predicate is PRODUCTION:
                    matcher.remove_rule(clause)
                self.facts.note_loss(predicate, clause)
                beliefs.note_loss(predicate, clause)
            matcher.remove_facts(lost)
        for clause, predicate in gained.items():
            self.facts.note_gain(predicate, clause)
            matcher.add_fact(predicate, clause)
        # These make memories, which must not miss a fact nor get it twice.
        for clause, predicate in gained.items():
            if predicate is not PRODUCTION:
                beliefs.note_gain(predicate, clause)
            elif (rule := Production(self.world, clause)).is_forward:
                matcher.add_rule(rule)
        matcher.review()
        while self.unconfirmed:
            if (match := self.unconfirmed.pop()) not in matcher.matches:
                self._lose(match)

    def _gain(self, match: Match, branch: Branch) -> None:
        if match not in self.state.fired:
            self.agenda.add(match, branch)

    def _lose(self, match: Match) -> None:
        self.agenda.discard(match)
        if justifications := self.state.fired.drop(match):
            self.facts.erase(JUSTIFICATION, justifications)

    def assume(self, key: Key, origin: Origin | None = None) -> None:
        """Make a fact a premise, unless it is one."""
        state, predicate = self.state, key[0]
        if state.gained or state.lost:
            self.absorb()
        if copies := self.facts.clauses(key):
            self.beliefs.promote(key, copies)
            return
        clause = self.facts.add(key, origin)
        is_belief = predicate in self.beliefs.predicates or predicate in SOURCES
        if not is_belief and predicate not in self.facts.routes:
            state.gained.pop(clause, None)  # there is nobody to tell

    def withdraw(self, predicate: Functor, pattern: Term) -> None:
        """No fact that matches is a premise any more. Those that are justified stay."""
        self.absorb()
        for clause in self.facts.matching(pattern):
            if not self.beliefs.demote(predicate, clause):
                self.facts.erase(predicate, [clause])

    def justify(
        self, belief: Key, ins: list[Key], outs: list[Key], origin: Origin | None = None
    ) -> Clause:
        for key in (belief, *ins, *outs):
            self.facts.table(key[0], origin)
        lists = [make_list([fact_for(key) for key in keys]) for keys in (ins, outs)]
        clause = fact_of((fact_for(belief), *lists), origin)
        self.world.database.add(self.facts.table(JUSTIFICATION), clause)
        return clause

    def depend(self, match: Match, justifications: list[Clause]) -> None:
        """Have these justifications last only as long as the match does."""
        if match in self.matcher.matches:
            self.state.fired.put(match, tuple(justifications))
        else:
            self.facts.erase(JUSTIFICATION, justifications[-1:])
