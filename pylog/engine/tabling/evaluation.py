"""Filling tables, by SLG resolution with local scheduling.

A new table gets a `Generator`, which runs the clauses above a choicepoint of its own. A call of a
table that is still incomplete becomes a `Consumer`, and fails. Frames are immutable, so a consumer
is only its continuation and the bindings made since its generator began. Back at its choicepoint,
a generator that used no older incomplete table leads a strongly connected component: it resumes
consumers until none lacks an answer, and then all the component's tables are complete. Any other
generator leaves its work to the leader, and its own caller becomes a consumer.

Whoever wants answers supplies a loop, `function` and `rest`, that is run as the frame
`(function, mark, rows, *rest)` and goes on once for each row that an iterator gives.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import repeat

from pylog.engine.links import Entry
from pylog.engine.machine import Cleanup, Frame, Machine, barrier
from pylog.engine.tabling.bindings import bind_again, bindings_since, refuse_attributes
from pylog.engine.tabling.delays import (
    Delay,
    add_doubt,
    delay,
    dispel_doubt,
    present_delays,
    set_delays,
    settle,
)
from pylog.engine.tabling.modes import ModedTable
from pylog.engine.tabling.rows import NOT_OWN_KEY, Key, KnownLists, Row, frozen, key_of_row
from pylog.engine.tabling.tables import Table
from pylog.terms import (
    Term,
    Var,
    compound,
    undo,
    unify,
)
from pylog.terms.errors import Thrown, error_with_message

Loop = Callable[[Frame], Frame]

_FINISHED_WORK = 4096  # items that may pile up before they are cleared away


class Agenda:
    """An engine's unfinished work. Each generator owns what lies above its own marks."""

    def __init__(self, on_rest: Callable[[], None]) -> None:
        self.tables: list[Table] = []  # incomplete, oldest first
        self.homes: list[tuple[dict[Key, Table], Key]] = []  # where each of those is listed
        self.work: list[Consumer] = []  # that may lack an answer
        self.negations: list[Consumer] = []  # that wait for a table to have no answer
        self.lists = KnownLists()
        self.on_rest = on_rest  # called when no table is incomplete any more


class Consumer:
    """A suspended call of `table`, made on behalf of `owner`."""

    __slots__ = (
        "args", "batch", "bindings", "doubts_had", "function", "height", "owner", "rest",
        "rows_had", "table",
    )  # fmt: skip

    def __init__(
        self, generator: Generator, table: Table, args: Row, function: Loop, rest: Term
    ) -> None:
        m = generator.m
        self.owner, self.table = generator.owner, table
        self.args, self.function, self.rest = args, function, rest
        self.height = len(m.choices)
        self.bindings = bindings_since(m, generator.mark, table)
        self.rows_had = self.doubts_had = 0
        self.batch: Term = iter(())  # kept here, since a cut may end the loop over it


class Generator:
    """The evaluation of one new table, and of the component that it may turn out to lead.

    `oldest` is the position of the oldest incomplete table that it is known to need, and `owner`
    is the table whose clause is running.
    """

    __slots__ = (
        "agenda", "args", "cursor", "first_negation", "first_work", "function", "height", "m",
        "mark", "oldest", "owner", "rest", "table",
    )  # fmt: skip

    def __init__(
        self, m: Machine, agenda: Agenda, table: Table, args: Row, function: Loop, rest: Term
    ) -> None:
        self.m, self.agenda = m, agenda
        self.table = self.owner = table
        self.args, self.function, self.rest = args, function, rest
        self.height, self.mark = len(m.choices), len(m.trail)
        self.oldest = table.position = len(agenda.tables)
        self.cursor = self.first_work = len(agenda.work)
        self.first_negation = len(agenda.negations)

    def start(self, clauses: Entry, args: list[Term], home: dict[Key, Table], key: Key) -> Frame:
        """List the table in its home, and call the clauses with these private arguments."""
        m, agenda, table = self.m, self.agenda, self.table
        m.cleanups.append(Cleanup(self.height, self.abandon))
        m.choices.append((_proceed, self.mark, self))
        agenda.homes.append((home, key))
        agenda.tables.append(table)
        home[key] = table
        if m.delays[0] is not None:
            set_delays(m, None)
        shown = args
        if table.given:
            shown = [None if i in table.given else arg for i, arg in enumerate(args)]
        return clauses(*args, (_add_answer, m, agenda, table, shown))

    def abandon(self, reason: Term) -> None:
        """Take back the tables that an exception has left half filled."""
        agenda, start = self.agenda, self.table.position
        for table, (home, key) in zip(agenda.tables[start:], agenda.homes[start:], strict=False):
            if not table.complete or table.doubts:
                table.complete = True  # so that its consumers are never resumed
                home.pop(key, None)
        self._release()

    def _release(self) -> None:
        agenda, start = self.agenda, self.table.position
        del agenda.tables[start:], agenda.homes[start:]
        del agenda.work[self.first_work :], agenda.negations[self.first_negation :]
        if not start:
            agenda.lists.clear()
            agenda.on_rest()

    def next_step(self, choicepoint: Frame) -> Frame:
        """Resume a consumer with answers that it lacks; return None if none lacks any."""
        work = self.agenda.work
        if self.cursor - self.first_work > _FINISHED_WORK + len(work) - self.cursor:
            self._clear_finished_work()
        while self.cursor < len(work):
            consumer = work[self.cursor]
            if not consumer.owner.complete:
                table = consumer.table
                if consumer.batch.__length_hint__():
                    return self._resume(consumer, consumer.batch, choicepoint)
                if consumer.rows_had < len(table.rows):
                    consumer.batch = table.instances(table.since(consumer.rows_had), consumer.args)
                    consumer.rows_had = len(table.rows)
                    return self._resume(consumer, consumer.batch, choicepoint)
                if table.doubts and consumer.doubts_had < len(table.doubts.log):
                    return self._resume_in_doubt(consumer, choicepoint)
                table.idle.append(consumer)
            self.cursor += 1
        return self._delay_negation(choicepoint)

    def _clear_finished_work(self) -> None:
        del self.agenda.work[self.first_work : self.cursor]
        self.cursor = self.first_work

    def _resume_in_doubt(self, consumer: Consumer, choicepoint: Frame) -> Frame:
        doubt = consumer.table.doubts.log[consumer.doubts_had]
        consumer.doubts_had += 1
        rows = consumer.table.instances([doubt.row] * doubt.is_open, consumer.args)
        return self._resume(consumer, rows, choicepoint, doubt)

    def _delay_negation(self, choicepoint: Frame) -> Frame:
        """With nothing else to do, go on past a negation that has not failed yet."""
        negations = self.agenda.negations
        while len(negations) > self.first_negation:
            consumer = negations.pop()
            if not consumer.owner.complete and not consumer.table.rows:
                return self._resume(consumer, iter(()), choicepoint, consumer.table)
        return None

    def _resume(
        self, consumer: Consumer, rows: Iterator[Row], choicepoint: Frame, delayed: Delay = None
    ) -> Frame:
        # The stack gets the height that the continuation's cuts expect, with copies of our frame.
        m = self.m
        choices = m.choices
        del choices[consumer.height :]
        choices += repeat(choicepoint, consumer.height - len(choices))
        self.owner = consumer.owner
        if m.delays[0] is not None:
            set_delays(m, None)
        bind_again(m.trail, consumer.bindings)
        if delayed is not None:
            delay(m, delayed)
        return (consumer.function, len(m.trail), rows, *consumer.rest)

    def complete(self) -> None:
        tables = self.agenda.tables[self.table.position :]
        for table in tables:
            if table.doubts:
                settle(tables)
                break
        for table in tables:
            if not table.complete:
                table.close()
        del self.m.choices[self.height :]
        self.m.cleanups.pop()
        self._release()

    def hand_over(self) -> None:
        """Leave the rest to an older generator."""
        m = self.m
        del m.choices[self.height :]
        older = _running_generator(m, self.agenda.tables[self.oldest])
        older.oldest = min(older.oldest, self.oldest)
        self._clear_finished_work()
        m.cleanups.pop()


def _proceed(frame: Frame) -> Frame:
    """A generator's choicepoint."""
    generator = frame[2]
    if generator.oldest < generator.table.position:
        generator.hand_over()
    elif (step := generator.next_step(frame)) is not None:
        return step
    else:
        generator.complete()
    return answer(
        generator.m, generator.agenda, generator.table,
        generator.args, generator.function, generator.rest,
    )  # fmt: skip


def _running_generator(m: Machine, needed: Table) -> Generator:
    """The one that execution is inside. A continuation cannot be kept across Python's stack."""
    for choicepoint in reversed(m.choices):
        if choicepoint[0] is _proceed:
            return choicepoint[2]  # type: ignore[no-any-return]
        if choicepoint[0] is barrier:
            break
    raise error_with_message(
        compound("permission_error", "suspend", "tabled_call", needed.goal()),
        "its table is incomplete, and it was called through a built-in or from Python",
    )


# Giving answers


def answer(
    m: Machine, agenda: Agenda, table: Table, args: Row, function: Loop, rest: Term
) -> Frame:
    """Run a loop over a table's answers: now, or else as they come."""
    if function is negation:
        return _negate(m, agenda, table, rest)
    if not table.complete:
        agenda.work.append(_suspend(m, table, args, function, rest))
        return False
    if table.doubts and (doubts := table.undefined()):
        m.choices.append((_next_doubt, len(m.trail), m, iter(doubts), args, function, rest))
    return (function, len(m.trail), table.instances(table.rows, args), *rest)


def _suspend(m: Machine, table: Table, args: Row, function: Loop, rest: Term) -> Consumer:
    generator = _running_generator(m, table)
    if table.position < generator.oldest:
        generator.oldest = table.position
    return Consumer(generator, table, args, function, rest)


def _next_doubt(frame: Frame) -> Frame:
    _, _, m, doubts, args, function, rest = frame
    doubt = next(doubts)
    if doubts.__length_hint__():
        m.choices.append(frame)
    delay(m, doubt)
    return (function, len(m.trail), doubt.table.instances([doubt.row], args), *rest)


def each_row(frame: Frame) -> Frame:
    """The loop of a caller that has none of its own. Its `rest` is `(m, args, k)`."""
    _, mark, rows, m, args, k = frame
    trail = m.trail
    for row in rows:
        m.world.linker.tick()
        position = -1
        for arg in args:
            position += 1
            if type(arg) is Var and arg.ref is None:
                trail.append(arg)
                arg.ref = row[position]
            elif arg is not row[position] and not unify(arg, row[position], trail):
                undo(trail, mark)
                break
        else:
            if rows.__length_hint__():
                m.choices.append(frame)
            return k
    return False


def negation(frame: Frame) -> Frame:
    """The loop of `tnot/1`, which is run once if there is no answer. Its `rest` is `(k,)`."""
    return frame[3]


def _negate(m: Machine, agenda: Agenda, table: Table, rest: Term) -> Frame:
    if table.rows:
        return False
    if not table.complete:
        agenda.negations.append(_suspend(m, table, (), negation, rest))
        return False
    if table.doubts:
        delay(m, table)
    return rest[0]


# Taking answers


def _add_answer(frame: Frame) -> Frame:
    """The continuation of a table's clauses."""
    _, m, agenda, table, args = frame
    if m.world.linker.watching:
        if (waking := m.after_waking(frame)) is not frame:
            return waking
        refuse_attributes(table.functor, args)
    row, is_own_key = [], True
    for arg in args:
        while type(arg) is Var and arg.ref is not None:
            arg = arg.ref
        if type(arg) in NOT_OWN_KEY:
            is_own_key = False
        row.append(arg)
    if type(table) is ModedTable:
        if m.delays[0] is not None:
            raise _undefined_aggregate(table)
        is_new = table.improve(m, row)
    else:
        key = tuple(row) if is_own_key else key_of_row(row, {}, agenda.lists)
        if key in table.seen:
            return False
        is_new = _add_row(m, table, key, key if is_own_key else _private(table, row, key))
    if is_new and table.idle:
        agenda.work += table.idle
        table.idle.clear()
    if table.is_ground and table.rows:
        _complete_early(m, table)
    return False


def _private(table: Table, row: list[Term], key: Key) -> Row:
    if list not in map(type, row) and Var not in map(type, row):
        return row
    table.is_flat = False
    return frozen(row, key, table.call)


def _add_row(m: Machine, table: Table, key: Key, row: Row) -> bool:
    if m.delays[0] is not None:
        return add_doubt(table, key, row, present_delays(m))
    table.seen.add(key)
    table.rows.append(row)
    if table.doubts:
        dispel_doubt(table, key)
    return True


def _complete_early(m: Machine, table: Table) -> None:
    """A ground call has no second answer to look for."""
    table.close()
    level = len(m.choices)
    while m.choices[level - 1][0] is not _proceed:
        level -= 1
    m.cut(level)


def _undefined_aggregate(table: Table) -> Thrown:
    return error_with_message(
        compound("permission_error", "aggregate", "undefined_answer", table.goal()),
        "a mode-directed table takes only answers that are certain",
    )
