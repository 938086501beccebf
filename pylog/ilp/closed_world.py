"""Negatives under the closed world: atoms of the right types that are not known to be true."""

from __future__ import annotations

from dataclasses import replace
from itertools import cycle
from math import prod
from random import Random

from pylog.api.conversion import to_prolog
from pylog.ilp.background import Background
from pylog.ilp.inference import Survey
from pylog.ilp.tasks import Example, Task, checked_atom
from pylog.ilp.values import term_of
from pylog.syntax import format_term

ALWAYS_ALL = 2000  # possible atoms, up to which none is left out
SAMPLE = 20  # otherwise, for each positive


def with_closed_world(task: Task) -> Task:
    """The task with more negatives, dealt out to its folds. A sample is the same in every run."""
    background, target = Background(task.engine, task.settings.inferences), task.target
    atoms = [to_prolog(example.atom, {}) for example in task.examples]
    survey = Survey(task, background, atoms, task.signatures)
    domains = [
        sorted(survey.domains[survey.types[target, at]], key=lambda v: format_term(term_of(v)))
        for at in range(target.arity)
    ]
    known = {tuple(map(background.values.of, atom[1:])) for atom in atoms}
    size, wanted = prod(map(len, domains)), max(ALWAYS_ALL, SAMPLE * len(atoms))
    die = Random(0)
    picks = range(size) if size <= wanted else sorted({die.randrange(size) for _ in range(wanted)})
    folds, negatives = cycle(task.folds or [0]), []
    for pick in picks:
        row = []
        for domain in domains:
            pick, place = divmod(pick, len(domain))
            row.append(domain[place])
        if tuple(row) not in known:
            atom = checked_atom([target, *map(term_of, row)])
            negatives.append(Example(atom, False, next(folds)))
    settings = task.settings.changed(closed_world=False)
    return replace(task, examples=(*task.examples, *negatives), settings=settings)
