"""What the toolkit needs from an engine: a machine to run on, and a program's declarations."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import TypeVar

from pylog.api import Engine, Limits
from pylog.api.inputs import checked_engine
from pylog.api.jobs import run_job
from pylog.engine.arithmetic.evaluation import evaluate
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.syntax import format_term
from pylog.terms import (
    COLON,
    NIL,
    PAIR,
    Term,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    new_var,
    split_list,
    term_variables,
)
from pylog.terms.errors import Thrown, Uncatchable
from pylog.uncertainty.errors import NOWHERE, ModelError, Place

Result = TypeVar("Result")


def run(engine: Engine, work: Callable[[Machine], Result], limits: Limits | None = None) -> Result:
    """Do the work as one query, on an engine that has the library."""
    if "uncertainty" not in checked_engine(engine).world.database.modules:
        engine.holds("use_module(library(uncertainty), [])")
    return run_job(engine, work, limits)


def defines(m: Machine, module: str, name: str, arity: int) -> bool:
    return m.world.database.lookup(module, functor(name, arity)) is not None


def declarations(
    m: Machine, module: str, name: str, arity: int
) -> Iterator[tuple[list[Term], Place]]:
    """The arguments of each solution of a predicate, if it is defined, and its clause's place."""
    found = m.world.database.lookup(module, functor(name, arity))
    if found is None:
        return
    goal = compound(name, *[new_var() for _ in range(arity)])
    place = new_var()
    asked = [COLON, module, goal]
    if isinstance(found, Procedure) and not found.store.rules:
        asked = [COLON, "uncertainty", compound("placed_fact", asked, place)]
    with closing(m.solutions(asked)) as solutions:
        copies = [copy_term([PAIR, goal, place]) for _ in solutions]
    for _, solution, where in copies:
        yield [deref(each) for each in deref(solution)[1:]], place_of(where)


def place_of(term: Term) -> Place:
    """The place that `File:Line` names."""
    if not is_compound(term := deref(term), COLON):
        return NOWHERE
    return text_of(term[1]), deref(term[2]), None


def text_of(term: Term) -> str:
    """A term as a name in results and messages. An atom has no quotes."""
    if type(term := deref(term)) is str:
        return term
    return format_term(term, quoted=True, variable_names=dict.fromkeys(term_variables(term), "_"))


def number_of(m: Machine, expression: Term, place: Place = NOWHERE) -> float:
    """The value of a number or of an arithmetic expression."""
    try:
        return float(evaluate(m, expression))
    except Uncatchable:
        raise
    except (Thrown, OverflowError):
        raise ModelError(
            "malformed", f"expected a number, not {text_of(expression)}", place
        ) from None


def items_of(term: Term, place: Place = NOWHERE) -> list[Term]:
    items, tail = split_list(term)
    if tail is not NIL:
        raise ModelError("malformed", f"expected a list, not {text_of(term)}", place)
    return items


def pairs_of(term: Term, place: Place = NOWHERE, sign: Term = PAIR) -> list[tuple[Term, Term]]:
    """The two sides of each `A-B` in a list."""
    items = items_of(term, place)
    for item in items:
        if not is_compound(item, sign):
            raise ModelError("malformed", f"expected A{sign.name}B, not {text_of(item)}", place)
    return [(deref(item[1]), deref(item[2])) for item in items]
