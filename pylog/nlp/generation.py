"""The sentences of a grammar, shortest first.

A form is the words so far and the steps still to take. The form that could end soonest goes on,
so left recursion is safe, and no form goes on twice, so ambiguity is cheap.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import closing
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from pylog.engine.machine import Machine
from pylog.nlp.chart import ENTRY_SIZE, MAX_SIZE, Chart, closure_symbol
from pylog.nlp.dialects import Dialect
from pylog.nlp.rules import CALL, GOAL, PATTERN, PROLOG, WORD, Step, bundle, renamed
from pylog.terms import NIL, Term, Var, compound, copy_term, deref, make_list, undo, unify
from pylog.terms.build import fresh_variables
from pylog.terms.errors import Thrown, error_with_message
from pylog.terms.variant import variant_key

MOST_SOLUTIONS = 10_000  # that are taken from one goal
LONGEST_OUTSIDE = 8  # words, in a phrase that runs as ordinary Prolog
IDLE_STEPS = 20  # this many steps without a word count as a word, so that no form starves


class _Form(NamedTuple):
    words: list[Term]
    steps: tuple[Step, ...]
    terms: list[Term]  # one for each step
    idle: int


class Generator:
    """It needs a machine only while it looks for the next sentence."""

    def __init__(self, dialect: Dialect, longest: int) -> None:
        self._dialect, self._network, self._longest = dialect, dialect.network, longest
        self._queue: list[tuple[int, int, _Form]] = []
        self._order = count(0, -1)  # of equals, the newest goes first
        self._seen: set[Hashable] = set()
        start = self._network.start
        call = bundle(fresh_variables(len(start.kept)))
        self._offer(_Form([], (Step(CALL, call, start),), [call], 0))

    def next_sentence(self, m: Machine) -> list[Term] | None:
        room = MAX_SIZE
        while self._queue:
            m.poll()
            form = heappop(self._queue)[2]
            if form.steps:
                room -= sum(map(self._offer, reversed(list(self._successors(m, form)))))
            elif self._is_sentence(m, form.words):
                return form.words
            if room < 0:
                why = "the search for another sentence is too large"
                raise error_with_message(compound("resource_error", "generation"), why)
        return None

    def _is_sentence(self, m: Machine, words: list[Term]) -> bool:
        """A goal, or a cut, may treat known words otherwise than unknown ones."""
        if not self._dialect.top_down:
            return True
        known = ["_" if type(word) is Var else word for word in words]
        return Chart(m, self._network, known, top_down=True).forest().count > 0

    def _offer(self, form: _Form) -> int:
        """Queue a form if it is new and could end in time. Returns its size."""
        least, length = self._network.least, len(form.words)
        for step in form.steps:
            if step.symbol is None:
                length += step.kind in (WORD, PATTERN)
            else:
                length += least.get(step.symbol, self._longest + 1)
        terms = variant_key(bundle([*form.words, *form.terms]))
        key = (terms, *[step.symbol or step.kind for step in form.steps])
        if length <= self._longest and key not in self._seen:
            self._seen.add(key)
            heappush(self._queue, (length + form.idle // IDLE_STEPS, next(self._order), form))
        return len(terms) + ENTRY_SIZE

    def _successors(self, m: Machine, form: _Form) -> Iterator[_Form]:
        for words, steps, terms in self._expansions(m, form.steps[0], form.terms[0]):
            size = len(form.words) + len(words)
            copies = renamed([*form.words, *words, *terms, *form.terms[1:]])
            idle = 0 if words else form.idle + 1
            yield _Form(copies[:size], (*steps, *form.steps[1:]), copies[size:], idle)

    def _expansions(
        self, m: Machine, step: Step, term: Term
    ) -> Iterator[tuple[list[Term], list[Step], list[Term]]]:
        """The words, steps and terms that can replace a step, each while its bindings hold."""
        trail: list[Term] = []
        if step.kind in (WORD, PATTERN):
            yield [term], [], []
        elif step.kind is GOAL:
            yield from (([], [], []) for _ in _solutions(m, term))
        elif step.kind is PROLOG:
            for length in range(LONGEST_OUTSIDE + 1):
                words = fresh_variables(length)
                unify(bundle(term[2:]), bundle([make_list(words), NIL]), trail)
                yield from ((words, [], []) for _ in _solutions(m, term[1]))
                undo(trail, 0)
        else:
            for rule in (step.symbol or closure_symbol(self._network, term)).rules:
                renaming: dict[Term, Term] = {}
                if unify(copy_term(rule.kept[0], renaming), term, trail):
                    yield [], rule.steps, [copy_term(part, renaming) for part in rule.kept[1:]]
                undo(trail, 0)


def _solutions(m: Machine, goal: Term) -> Iterator[bool]:
    """A goal that can only test a word has no solutions without one."""
    try:
        with closing(m.solutions(goal)) as solutions:
            yield from islice(solutions, MOST_SOLUTIONS)
    except Thrown as thrown:
        ball = deref(thrown.ball)
        if type(ball) is not list or deref(ball[1]) != "instantiation_error":
            raise
