"""Runs generated programs on every tier and on SWI-Prolog, and finds where they differ."""

import re
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pylog.swi.outcome import Outcome, side_by_side
from pylog.swi.sessions import pylog_session, swi_session
from tests.generated.program import OWN

TIERS = ("stored", "general", "direct", "auto")
PROGRAMS_PER_ENGINE = 100
MAX_ANSWERS = 12
MAX_TEXT = 4000
TIMEOUT = 10
SWI_TIMEOUT = 2

# How many of a program's queries are kept, by what they do.
QUOTAS = {"answers": 8, "error": 2, "false": 2}

# Random unifications can tie a term in a knot, and random calls can take for ever. SWI-Prolog
# tries each query first, with the occurs check on, and those that do either are dropped.
SCREEN = """
    statistics(inferences, _Before),
    setup_call_cleanup(
        set_prolog_flag(occurs_check, error),
        call_with_inference_limit(\\+ ({query}, fail), 4000, _Result),
        set_prolog_flag(occurs_check, false)),
    _Result \\== inference_limit_exceeded,
    statistics(inferences, _After),
    _Work is _After - _Before,
    format("~nwork ~d", [_Work])
"""
# An inference limit that strikes while SWI-Prolog loads a library leaves the library broken.
WARM_UP = """
:- member(_, [1]), append([], [], _), G = ({_}/[X, X]>>true), maplist(G, [1], _), phrase([], []).
:- dif(X, a), when(nonvar(X), true), copy_term(X, _, _), X = b, select(_, [1], _).
"""
UNFIT = ("occurs_check", "resource_error", "timed out", "crashed")
CLEANUP_MARK = re.compile(r"<<\d+>>")


@dataclass
class Difference:
    tier: str
    query: str
    ours: Outcome
    theirs: Outcome

    @property
    def symptom(self):
        """What shrinking keeps, so that it does not drift to another fault."""
        errors = [(outcome.error or "").partition("(")[0] for outcome in (self.ours, self.theirs)]
        return errors, self.ours == self.theirs

    def __str__(self):
        columns = [o.lines() + ["choicepoint"] * o.choicepoint for o in (self.ours, self.theirs)]
        return f"tier {self.tier}: ?- {self.query.replace(OWN, '')}.\n{side_by_side(*columns)}"


class Bench(ExitStack):
    """Engines that many programs share, each program with names of its own."""

    def __init__(self, tiers=TIERS):
        super().__init__()
        self.tiers = tiers
        self.tally = Counter()  # the queries compared, by what they did
        self._loaded = 0

    def difference(self, program, tiers=None):
        """The first query on which some tier differs from SWI-Prolog, or None."""
        suffix, file = self._write(program)
        self._swi.load(file)
        expected = self._expected(program.queries, suffix)
        for tier in tiers or self.tiers:
            self._pylog[tier].load(file)
            for query, theirs in expected:
                ours = self._pylog[tier].run(query.replace(OWN, suffix), MAX_ANSWERS)
                if not conforms(ours, theirs):
                    return Difference(tier, query, ours, theirs)
        return None

    def report(self, program, difference):
        """A shrunk program, and how its result differs."""
        tally, tiers = self.tally.copy(), [difference.tier]

        def still_fails(candidate):
            found = self.difference(candidate, tiers)
            return found and found.symptom == difference.symptom

        small = program.shrunk(still_fails)
        difference = self.difference(small, tiers) or difference
        self.tally = tally
        return f"{small}{difference}"

    def _write(self, program):
        if self._loaded % PROGRAMS_PER_ENGINE == 0:
            self.close()
            self._folder = Path(self.enter_context(TemporaryDirectory()))
            self._swi = self.enter_context(swi_session(SWI_TIMEOUT))
            (warm_up := self._folder / "warm_up.pl").write_text(WARM_UP)
            self._swi.load(warm_up)
            self._pylog = {t: self.enter_context(pylog_session(TIMEOUT, t)) for t in self.tiers}
        self._loaded += 1
        suffix = f"_{self._loaded}"
        file = self._folder / f"program{suffix}.pl"
        file.write_text(program.source(suffix), encoding="utf-8")
        return suffix, file

    def _expected(self, queries, suffix):
        expected, kept = [], Counter()
        work = {query: self._work(query.replace(OWN, suffix)) for query in queries}
        for query in sorted(filter(work.get, work), key=work.get, reverse=True):
            outcome = self._swi.run(query.replace(OWN, suffix), MAX_ANSWERS)
            kind = "answers" if outcome.answers else "error" if outcome.error else "false"
            if kept[kind] < QUOTAS[kind] and len("".join(outcome.lines())) < MAX_TEXT:
                kept[kind] += 1
                expected.append((query, outcome))
        self.tally += kept
        return expected

    def _work(self, goal):
        """The inferences that a goal takes; 1 if it raises, and 0 if it is unfit to compare."""
        trial = self._swi.run(SCREEN.format(query=goal), 1)
        if trial.error is not None:
            return int(not trial.error.startswith(UNFIT))
        return int(trial.output.split()[-1]) if trial.answers else 0


def conforms(ours, theirs):
    """Whether outcomes are equal, but for fewer choicepoints and so for earlier cleanups."""
    (ours, early), (theirs, late) = _without_cleanups(ours), _without_cleanups(theirs)
    return (
        ours == theirs
        and ours.choicepoint <= theirs.choicepoint
        and [mark for mark, _ in early] == [mark for mark, _ in late]
        and all(a <= b for a, b in zip(early, late, strict=True))
    )


def _without_cleanups(outcome):
    """The outcome without the marks that cleanups wrote, and each mark with its place."""
    marks, removed = [], 0
    for found in CLEANUP_MARK.finditer(outcome.output):
        marks.append((found[0], found.start() - removed))
        removed += len(found[0])
    return replace(outcome, output=CLEANUP_MARK.sub("", outcome.output)), sorted(marks)
