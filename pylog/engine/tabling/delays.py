"""Delays: goals that execution has passed over, because their truth is not known.

A delay is a `Doubt`, which is an answer that was used; a `Table`, whose call was negated; or the
name of a built-in that is always undefined. An answer that is found with delays is a doubt itself.
When a component completes, its doubts become true, become false, or stay undefined for good.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from pylog.engine.body import conjunction
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import strip_module
from pylog.engine.tabling.rows import Key, Row
from pylog.engine.tabling.tables import Table
from pylog.engine.tabling.well_founded import Rule, well_founded_model
from pylog.terms import COLON, NECK, SEMICOLON, Term, Undo, compound, make_list

Delay = Term
Condition = tuple[Delay, ...]


def set_delays(m: Machine, delays: Term) -> None:
    """Delays are None, or a pair of the latest and the others. Backtracking restores them."""
    m.trail.append(Undo(m.delays, 0, m.delays[0]))
    m.delays[0] = delays


def delay(m: Machine, goal: Delay) -> None:
    set_delays(m, (goal, m.delays[0]))


def present_delays(m: Machine) -> Condition:
    """The distinct delays so far, latest first."""
    found: dict[Delay, None] = {}
    rest = m.delays[0]
    while rest is not None:
        goal, rest = rest
        found[goal] = None
    return tuple(found)


class Doubt:
    """An answer that holds if every delay of one of its conditions does."""

    __slots__ = ("conditions", "is_open", "row", "table")

    def __init__(self, table: Table, row: Row) -> None:
        self.table, self.row = table, row
        self.conditions: dict[Condition, None] = {}
        self.is_open = True  # it is closed once it is known to be true or false


class Doubts:
    """The doubts of one table, by their keys and in the order in which they arose."""

    __slots__ = ("by_key", "log")

    def __init__(self) -> None:
        self.by_key: dict[Key, Doubt] = {}
        self.log: list[Doubt] = []


def add_doubt(table: Table, key: Key, row: Row, condition: Condition) -> bool:
    """Record a conditional answer, and tell whether it is new."""
    doubts = table.doubts = table.doubts or Doubts()
    is_new = key not in doubts.by_key
    if is_new:
        doubts.by_key[key] = Doubt(table, row)
        doubts.log.append(doubts.by_key[key])
    doubts.by_key[key].conditions[condition] = None
    return is_new


def dispel_doubt(table: Table, key: Key) -> None:
    """An answer has been found with no delays."""
    if (doubt := table.doubts.by_key.get(key)) is not None:
        doubt.is_open, doubt.conditions = False, {(): None}


# Completion


def settle(tables: Sequence[Table]) -> None:
    """Decide the doubts of a component that has all its answers."""
    doubts = [doubt for table in tables if table.doubts for doubt in table.doubts.log]
    truth = well_founded_model(list(_residual_rules(doubts)))
    for doubt in doubts:
        if doubt not in truth:
            doubt.conditions = _simplified(doubt, truth)
        elif doubt.is_open:
            doubt.is_open, doubt.conditions = False, {}
            if truth[doubt]:
                doubt.table.rows.append(doubt.row)
    for table in tables:
        if table.doubts and not table.undefined():
            table.doubts = None


def _residual_rules(doubts: list[Doubt]) -> Iterator[Rule]:
    """A table stands for the claim that it has an answer."""
    negated_tables: set[Table] = set()
    used: set[Delay] = set()
    for doubt in doubts:
        for condition in doubt.conditions:
            positive = [goal for goal in condition if not isinstance(goal, Table)]
            negated = [goal for goal in condition if isinstance(goal, Table)]
            used.update(positive)
            negated_tables.update(negated)
            yield doubt, positive, negated
    for table in negated_tables:
        if table.rows:
            yield table, (), ()
        for doubt in table.undefined():
            used.add(doubt)
            yield table, (doubt,), ()
    for undefined in used.difference(doubts):  # settled earlier
        yield undefined, (), (undefined,)


def _simplified(doubt: Doubt, truth: dict[Delay, bool]) -> dict[Condition, None]:
    """Its conditions, without the delays that hold and the conditions that cannot."""
    return {
        tuple([goal for goal in condition if goal not in truth]): None
        for condition in doubt.conditions
        if not any(truth.get(goal) is isinstance(goal, Table) for goal in condition)
    }


# Delays as terms


def with_delays(
    m: Machine, goal: Term, describe: Callable[[Condition, str], Term], result: Term, k: Frame
) -> Frame:
    """Call a goal, and unify a qualified term with a description of the delays that it adds."""
    outer = m.delays[0]
    set_delays(m, None)
    return m.call(goal, (_describe_delays, m, outer, describe, result, k))


def _describe_delays(frame: Frame) -> Frame:
    _, m, outer, describe, qualified, k = frame
    condition = present_delays(m)
    set_delays(m, outer)
    for goal in reversed(condition):
        delay(m, goal)
    viewpoint, result = strip_module(qualified)
    return m.unify(result, describe(condition, viewpoint)) and k


def condition_term(condition: Condition, viewpoint: str) -> Term:
    return conjunction(delayed_goals(condition, viewpoint))


def delayed_goals(condition: Condition, viewpoint: str) -> list[Term]:
    return [_delay_term(goal, viewpoint) for goal in condition]


def _delay_term(goal: Delay, viewpoint: str) -> Term:
    if type(goal) is str:
        return goal
    table, row = (goal.table, goal.row) if type(goal) is Doubt else (goal, None)
    term = table.goal(row)
    if table.module != viewpoint:
        term = [COLON, table.module, term]
    return term if type(goal) is Doubt else compound("tnot", term)


def residual_program(condition: Condition, viewpoint: str) -> Term:
    """A clause for each undefined answer that these delays rest on."""
    clauses: dict[Doubt, Term] = {}
    pending = list(reversed(condition))
    while pending:
        goal = pending.pop()
        if isinstance(goal, Table):
            pending += reversed(goal.undefined())
        elif type(goal) is Doubt and goal not in clauses and goal.is_open:
            *others, body = [condition_term(each, viewpoint) for each in goal.conditions]
            for other in others:
                body = [SEMICOLON, body, other]
            clauses[goal] = [NECK, _delay_term(goal, viewpoint), body]
            pending += [each for delays in goal.conditions for each in reversed(delays)]
    return make_list(list(clauses.values()))
