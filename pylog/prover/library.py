"""The Python half of library(prover)."""

from __future__ import annotations

from pylog.api import Limits
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.prover.errors import ProverError
from pylog.prover.formulas import Premise, Problem
from pylog.prover.notation import formula_of
from pylog.prover.proving import Clock, consistency, result_of, verdict_on
from pylog.terms import PAIR, Term, atom, deref, is_compound, make_list


@builtin("$prove(+list, +nonvar, +number, -term, -term)", STATE, module="prover")
def prove(m: Machine, items: list[Term], form: Term, seconds: float) -> tuple[Term, Term]:
    """The status of a conjecture, and the names of the premises that its proof uses."""
    premises, names, goal = _read(items, form)
    result = result_of(Problem(premises, [goal]), Clock(Limits(seconds), m.poll).poll)
    return atom(result.status.name.lower()), make_list([names[n] for n in result.premises])


@builtin("$verdict(+list, +nonvar, +number, -term, -term)", STATE, module="prover")
def verdict(m: Machine, items: list[Term], form: Term, seconds: float) -> tuple[Term, Term]:
    """Whether a statement or its negation follows, and the names of the premises that show it."""
    premises, names, goal = _read(items, form)
    clock = Clock(Limits(seconds), m.poll)
    found = verdict_on(premises, consistency(premises, clock), goal.formula, clock.poll)
    return atom(found.answer.value), make_list([names[n] for n in found.premises])


def _read(items: list[Term], form: Term) -> tuple[list[Premise], dict[object, Term], Premise]:
    """Premises are named by their places, and the dictionary gives the caller's names."""
    premises = []
    names: dict[object, Term] = {}
    try:
        for place, item in enumerate(map(deref, items), 1):
            names[place], stated = item[1:] if is_compound(item, PAIR) else (place, item)
            premises.append(Premise(place, formula_of(stated, f"premise {place}")))
        goal = formula_of(form, "the conjecture")
    except ProverError as fault:
        raise fault.thrown() from None
    return premises, names, Premise("conjecture", goal, "conjecture")
