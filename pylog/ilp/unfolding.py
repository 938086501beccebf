"""Recursions whose base case is not among the examples.

If all the examples are long lists, no base clause covers any of them, and covering cannot start.
So guess a clause that only shrinks its inputs and recurses, and follow it from each example. All
the calls that it makes from a negative are false. Some call from each positive is true, and the
smallest of those calls are the seeds of the base clauses.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, islice, product
from typing import NamedTuple

from pylog.engine.datalog.relations import Row, Value
from pylog.ilp.background import Background, other_slots, whole_row
from pylog.ilp.coverage import Coverage, members
from pylog.ilp.covering import Problem
from pylog.ilp.language import CONSTANT, INPUT, OUTPUT, Bias, Body, Literal, Mode, types_agree
from pylog.ilp.progol import progol
from pylog.ilp.values import is_smaller, term_of

MOST_GUESSES = 8
MOST_POSITIVES, MOST_NEGATIVES = 10, 40  # that are followed
SEEDS = 3 * MOST_POSITIVES  # the very last call from each is often false
MOST_CALLS = 100  # from one example
LAST_CALLS = 3  # are tried alone first, or a clause about one long example could cover most
MOST_BASES = 2  # clauses


class _Step(NamedTuple):
    """A literal with one input, and the output that is a smaller value of the same type."""

    mode: Mode
    output: int

    def after(self, value: Value, background: Background) -> Value | None:
        schema, given = self.mode.schema, self.mode.slots(INPUT)
        answers = background.lookup(schema, given)(value)
        if len(answers) != 1:
            return None
        lower = whole_row(given, value, other_slots(schema, given), *answers)[self.output]
        return lower if is_smaller(lower, value) else None


Guess = Sequence[_Step | None]  # for each slot of the head; None passes it on unchanged


def unfolded_theories(problem: Problem) -> Iterator[list[Body]]:
    """Theories of base clauses and one recursive clause, which have yet to be run."""
    head, rows = problem.bias.head, problem.coverage.rows
    if CONSTANT in head.roles or not (problem.positives and problem.negatives):
        return
    true = [rows[number] for number in members(problem.positives)[:MOST_POSITIVES]]
    false = [rows[number] for number in members(problem.negatives)[:MOST_NEGATIVES]]
    choices = [[None, *_steps(problem, slot, true)] for slot in range(len(head.roles))]
    for guess in islice(product(*choices), 1, 1 + MOST_GUESSES):
        clause = _clause(head, guess)
        if len(clause) < problem.settings.clauselength and problem.terminates_with(clause):
            chains, refuted = ([_calls(problem, guess, r) for r in each] for each in (true, false))
            for last in LAST_CALLS, MOST_CALLS:
                maybe = [call for calls in chains for call in calls[-last:]]
                if bases := _bases(problem, maybe, [call for calls in refuted for call in calls]):
                    yield [*bases, clause]


def _steps(problem: Problem, slot: int, rows: list[Row]) -> Iterator[_Step]:
    """Those that shrink this input of most examples."""
    head, background = problem.bias.head, problem.coverage.background
    for mode in problem.bias.body if head.roles[slot] == INPUT else ():
        inputs = mode.slots(INPUT)
        if len(inputs) != 1 or CONSTANT in mode.roles or mode.schema is head.schema:
            continue
        for output in mode.slots(OUTPUT):
            if all(types_agree(mode.types[at], head.types[slot]) for at in (*inputs, output)):
                step = _Step(mode, output)
                if 2 * sum(step.after(r[slot], background) is not None for r in rows) > len(rows):
                    yield step


def _clause(head: Mode, guess: Guess) -> Body:
    fresh, literals, passed = count(len(guess) + 1), [], []
    for variable, step in enumerate(guess, 1):
        if step is not None:
            arguments = [variable if role == INPUT else next(fresh) for role in step.mode.roles]
            literals.append(Literal(step.mode.schema, tuple(arguments)))
        passed.append(variable if step is None else arguments[step.output])
    return (*literals, Literal(head.schema, tuple(passed)))


def _calls(problem: Problem, guess: Guess, row: Row) -> list[Row]:
    """An example, and the calls that it leads to."""
    background = problem.coverage.background
    background.check_time()
    found: list[Row] = []
    while None not in row and len(found) < MOST_CALLS:
        found.append(row)
        pairs = zip(guess, row, strict=True)
        row = tuple(step.after(value, background) if step else value for step, value in pairs)
    return found


def _bases(problem: Problem, maybe: list[Row], false: list[Row]) -> list[Body]:
    head, refuted = problem.bias.head, dict.fromkeys(false)
    rows = [row for row in dict.fromkeys(maybe) if row not in refuted]
    atoms = [head.schema.goal(list(map(term_of, row))) for row in (*rows, *refuted)]
    coverage = Coverage(problem.coverage.background, head.schema, atoms)
    bias = Bias(head, tuple(mode for mode in problem.bias.body if mode.schema is not head.schema))
    positives, settings = (1 << len(rows)) - 1, problem.settings.changed(seeds=SEEDS)
    calls = Problem(coverage, bias, settings, positives, coverage.of(()) & ~positives)
    calls.solve(lambda own: islice(progol(own, seeks_base=True), MOST_BASES), lambda *_: None)
    return calls.theory
