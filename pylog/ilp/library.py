"""The Python half of `library(ilp)`."""

from __future__ import annotations

from time import monotonic

from pylog.api import Engine, Limits, PrologError, Term
from pylog.api.conversion import to_python
from pylog.engine.checks import must_be_callable
from pylog.engine.declarations import PURE, STATE, builtin
from pylog.engine.limits import NEVER
from pylog.engine.machine import Machine
from pylog.ilp import fit, subsumption
from pylog.ilp.declarations import setting_value
from pylog.ilp.errors import LearningError
from pylog.ilp.tasks import checked_atom
from pylog.syntax import read_term_from_text
from pylog.terms import Term as PrologTerm
from pylog.terms import is_cyclic, make_list
from pylog.terms.errors import type_error

_PARAMETERS = ("engine", "positives", "negatives", "modes", "limits", "progress")  # of `fit`


@builtin("induce(+list, +list, -term, +list)", STATE, module="ilp")
def induce(
    m: Machine, positives: list[PrologTerm], negatives: list[PrologTerm], options: list[PrologTerm]
) -> PrologTerm:
    """The clauses of a theory that proves the positive examples and not the negative ones. The
    program is the background, and each option is a setting, such as `learner(foil)`."""
    world = m.world
    engine = Engine(stdout=world.stdout, stderr=world.stderr, trusted=world.trusted)
    engine.world.inherit(world)
    try:
        settings = dict(map(_setting, options))
        limits = _limits(m, settings.pop("seconds", NEVER))
        examples = map(checked_atom, positives), map(checked_atom, negatives)
        theory = fit(engine, *examples, limits=limits, **settings)
    except PrologError as error:
        raise error.thrown() from None
    m.poll()
    return make_list([read_term_from_text(text).term for text in theory.program])


def _limits(m: Machine, seconds: PrologTerm) -> Limits:
    if type(seconds) not in (int, float) or not seconds > 0:
        raise LearningError(f"the setting seconds must be a number above 0, not {seconds}")
    left = max(min(seconds, m.budget.deadline - monotonic()), 0.001)
    return Limits(seconds=left if left < NEVER else None, memory=m.budget.memory or None)


def _setting(option: PrologTerm) -> tuple[str, PrologTerm]:
    match to_python(option):
        case Term(name, (value,)) if name not in _PARAMETERS:
            return name, setting_value(name, value)
        case other:
            raise LearningError(f"expected a setting such as learner(foil), not {other}")


@builtin("theta_subsumes(+term, +term)", PURE, module="ilp")
def theta_subsumes(m: Machine, general: PrologTerm, specific: PrologTerm) -> bool:
    """Some instance of the first clause has the second's head, and only goals of the second."""
    return subsumption.subsumes(_clause(general), _clause(specific), m.poll)


@builtin("lgg(+term, +term, -term)", PURE, module="ilp")
def lgg(m: Machine, first: PrologTerm, second: PrologTerm) -> PrologTerm:
    """The most specific clause that subsumes both, reduced. Fails for different predicates."""
    return subsumption.lgg(_clause(first), _clause(second), m.poll)


@builtin("reduced_clause(+term, -term)", PURE, module="ilp")
def reduced_clause(m: Machine, clause: PrologTerm) -> PrologTerm:
    """The clause without the goals that subsumption shows to be redundant."""
    return subsumption.reduced(_clause(clause), m.poll)


def _clause(term: PrologTerm) -> PrologTerm:
    if is_cyclic(term):
        raise type_error("acyclic_term", term)
    for literal in subsumption.head_and_goals(term):
        must_be_callable(literal)
    return term
