"""Stores, forks and transactions against plain lists."""

from contextlib import ExitStack

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pylog import Engine

KEYS = st.sampled_from(["a", "b", "c", 1, 2])
PATTERNS = st.tuples(st.none() | KEYS, st.none() | st.integers(0, 3))
CHOICE = st.integers(0, 1000)
WILD = "_"


def matching(rows, pattern):
    key, group = pattern
    return [r for r in rows if (key is None or r[0] in (key, WILD)) and group in (None, r[1])]


def call(pattern):
    key, group = ("_" if value is None else value for value in pattern)
    return f"row({key}, {group}, N)"


class Base:
    """An engine, the rows that it should have, and those at the start of each transaction."""

    def __init__(self, engine, rows):
        self.engine, self.rows, self.transactions = engine, rows, []


class Bases(RuleBasedStateMachine):
    @initialize(size=st.sampled_from([0, 5, 70, 400]))
    def start(self, size):
        rows = [("abc"[n % 3], n % 4, n) for n in range(size)]
        engine = Engine()
        engine.add_facts("row", rows, arity=3)
        self.bases, self.scans, self.serial = [Base(engine, rows)], [], size

    def pick(self, choice):
        return self.bases[choice % len(self.bases)]

    @rule(choice=CHOICE, key=KEYS | st.just(WILD), first=st.booleans(), count=st.integers(1, 30))
    def add(self, choice, key, first, count):
        base, low = self.pick(choice), self.serial
        self.serial += count
        action = "asserta" if first else "assertz"
        goal = f"forall(between(L, H, N), (G is N mod 4, {action}(row({key}, G, N))))"
        assert base.engine.holds(goal, L=low, H=self.serial - 1)
        rows = [(key, n % 4, n) for n in range(low, self.serial)]
        base.rows = rows[::-1] + base.rows if first else base.rows + rows

    @rule(choice=CHOICE, pattern=PATTERNS, keep=st.integers(0, 2), count=st.integers(1, 40))
    def drain(self, choice, pattern, keep, count):
        base = self.pick(choice)
        found = matching(base.rows, pattern)
        goal = f"{call(pattern)}, \\+ memberchk(N, Kept), retract(row(_, _, N))"
        for row in found[keep:][:count]:
            assert base.engine.once(goal, Kept=[r[2] for r in found[:keep]])["N"] == row[2]
            base.rows = [r for r in base.rows if r is not row]

    @rule(choice=CHOICE, pattern=PATTERNS, retracting=st.booleans())
    def open_scan(self, choice, pattern, retracting):
        base = self.pick(choice)
        answers = base.engine.query(f"retract({call(pattern)})" if retracting else call(pattern))
        self.scans.append((base, answers, matching(base.rows, pattern), retracting))
        self.advance_scan(len(self.scans) - 1, 1)

    @precondition(lambda self: self.scans)
    @rule(choice=CHOICE, steps=st.integers(1, 100))
    def advance_scan(self, choice, steps):
        base, answers, expected, retracting = self.scans[choice % len(self.scans)]
        for _ in range(steps):
            answer, row = next(answers, None), expected.pop(0) if expected else None
            assert (answer and answer["N"]) == (row and row[2])
            if retracting:
                base.rows = [r for r in base.rows if r is not row]

    @rule(choice=CHOICE)
    def fork(self, choice):
        base = self.pick(choice)
        self.bases = [*self.bases[-3:], Base(base.engine.fork(), base.rows)]

    @rule(choice=CHOICE)
    def begin(self, choice):
        base, block = self.pick(choice), ExitStack()
        block.enter_context(base.engine.transaction())
        base.transactions.append((block, base.rows))

    @rule(choice=CHOICE, commit=st.booleans())
    def end(self, choice, commit):
        base = self.pick(choice)
        if base.transactions and commit:
            base.transactions.pop()[0].close()
        elif base.transactions:
            block, base.rows = base.transactions.pop()
            with pytest.raises(KeyError), block:
                raise KeyError

    @rule(choice=CHOICE, pattern=PATTERNS)
    def look_up(self, choice, pattern):
        base = self.pick(choice)
        found = [answer["N"] for answer in base.engine.query(call(pattern))]
        assert found == [row[2] for row in matching(base.rows, pattern)]

    @invariant()
    def every_engine_has_its_own_rows(self):
        for base in self.bases:
            found = base.engine.once("findall(N, row(_, _, N), All)")["All"]
            assert found == [row[2] for row in base.rows]


TestBases = seed(4)(Bases).TestCase
TestBases.settings = settings(max_examples=40, stateful_step_count=40, deadline=None, database=None)
