"""The recognise-act cycle: settle, choose a match, carry out its actions.

Refraction: a match fires once, and again only if it has ceased to hold in between.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pylog.api.conversion import to_python
from pylog.engine.clauses import Clause
from pylog.engine.database import functor_of
from pylog.engine.machine import Machine
from pylog.knowledge.errors import fault
from pylog.knowledge.productions.agenda import STRATEGIES, Strategy
from pylog.knowledge.productions.goals import blame
from pylog.knowledge.productions.matching import Branch, Match
from pylog.knowledge.productions.rules import names_in
from pylog.knowledge.reasoner import Reasoner, absorbed, settled
from pylog.knowledge.state import State
from pylog.knowledge.values import Key, decoded_all, key_of, text_of
from pylog.terms import COLON, Term, Var, copy_term, is_ground, undo
from pylog.terms.errors import Thrown

DEFAULT_LIMIT = 1_000_000
_LATEST = 20  # firings whose rules are named when the limit is reached


class Firing(NamedTuple):
    """A rule, with values for its variables. `str` gives a line of a trace."""

    branch: Branch
    match: Match

    @property
    def rule(self) -> object:
        """The rule's name."""
        return to_python(self.branch.rule.name)

    @property
    def facts(self) -> list[object]:
        """The facts that it matched."""
        return [to_python(fact) for fact in self.matched()]

    def renaming(self) -> dict[Var, Term]:
        values = decoded_all(self.match[self.branch.start :])
        return dict(zip(self.branch.conditions.scope, values, strict=True))

    def matched(self) -> list[Term]:
        renaming = self.renaming()
        return [copy_term(pattern, renaming) for pattern, _ in self.branch.conditions.patterns]

    def __repr__(self) -> str:
        rule, renaming = self.branch.rule, self.renaming()
        facts = ", ".join(map(text_of, self.matched())) or "true"
        actions = [copy_term(each.written, renaming) for each in rule.actions]
        done = ", ".join(text_of(each, names_in(actions)) for each in actions)
        return f"{rule.title}: {facts} => {done}"


class Firings(Sequence[Firing]):
    """The firings of a run. Each is made when it is looked at, since most never are."""

    def __init__(self, branches: list[Branch], matches: list[Match]) -> None:
        self._branches, self._matches = branches, matches

    def __len__(self) -> int:
        return len(self._matches)

    def __getitem__(self, place: Any) -> Any:
        kind = Firings if isinstance(place, slice) else Firing
        return kind(self._branches[place], self._matches[place])

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))


def strategy_named(name: object) -> Strategy:
    if not isinstance(name, str) or name not in STRATEGIES:
        text = f"there is no strategy {name}; there are {', '.join(STRATEGIES)}"
        raise fault("unknown_strategy", text)
    return STRATEGIES[name]


def waiting(m: Machine, strategy: str) -> list[Firing]:
    return [Firing(*each) for each in settled(m).agenda.in_order(strategy_named(strategy))]


def run(
    m: Machine, strategy: str, limit: int, trace: Callable[[Firing], object] | None = None
) -> Firings:
    """Fire rules until none is left, or one says to stop."""
    state, choose = m.world.part(State), strategy_named(strategy)
    if state.is_running:
        raise fault("nested_run", "the rules are already running")
    state.is_running, state.must_stop = True, False
    branches: list[Branch] = []
    matches: list[Match] = []
    try:
        reasoner = settled(m)
        while reasoner.agenda.waiting and not state.must_stop:
            if len(matches) >= limit:
                raise _unsettled(branches)
            m.world.linker.tick()
            branch, match = reasoner.agenda.take(choose)
            branches.append(branch)
            matches.append(match)
            state.fired.put(match, ())
            if trace is not None:
                trace(Firing(branch, match))
                reasoner = absorbed(m)
            _fire(m, reasoner, branch, match)
            if (
                state.gained
                or state.lost
                or reasoner is not state.reasoner
                or reasoner.beliefs.is_stale
            ):
                reasoner = settled(m)
    finally:
        state.is_running = False
    return Firings(branches, matches)


def _unsettled(fired: list[Branch]) -> Thrown:
    rules = dict.fromkeys(branch.rule.title for branch in fired[-_LATEST:])
    text = f"the rules have not settled after {len(fired):,} firings"
    return fault("firing_limit", f"{text}; the latest were of {', '.join(rules) or 'none'}")


def _fire(m: Machine, reasoner: Reasoner, branch: Branch, match: Match) -> None:
    """Labels are left until after the last action, so that they never see half of a firing."""
    if branch.shortcuts is not None:
        for shortcut in branch.shortcuts:
            reasoner.assume(shortcut(match), branch.rule.origin)
        return
    firing, origin, mark = Firing(branch, match), branch.rule.origin, len(m.trail)
    renaming, justifications = firing.renaming(), list[Clause]()
    for verb, template, _ in branch.rule.actions:
        term = copy_term(template, renaming)
        if verb == "add":
            reasoner.assume(key_of(term, origin), origin)
        elif verb == "remove":
            reasoner.withdraw(functor_of(term), term)
        elif verb == "believe":
            belief, ins = key_of(term, origin), [key_of(each) for each in firing.matched()]
            justifications.append(reasoner.justify(belief, ins, _out_list(firing), origin))
            reasoner.depend(match, justifications)
        else:
            _call(m, firing, term)
            reasoner = absorbed(m)
    undo(m.trail, mark)


def _out_list(firing: Firing) -> list[Key]:
    """The single ground facts that the rule negates. The matcher looks after other negations."""
    renaming, outs = firing.renaming(), []
    for negation in firing.branch.conditions.negations:
        if len(negation.patterns) == len(negation.witnesses) == 1 and not negation.negations:
            outer = {variable: renaming[variable] for variable in negation.outer}
            if is_ground(fact := copy_term(negation.patterns[0][0], outer)):
                outs.append(key_of(fact))
    return outs


def _call(m: Machine, firing: Firing, goal: Term) -> None:
    rule = firing.branch.rule
    try:
        succeeded = m.once([COLON, rule.module, goal])
    except Thrown as thrown:
        blame(thrown, rule)
        raise
    if not succeeded:
        raise rule.fault(f"the action {text_of(goal)} failed", "failed_action")
