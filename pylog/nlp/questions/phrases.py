"""Rewrites a verb whose object is not a thing: "allows dogs", and "rented it three times"."""

from __future__ import annotations

from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.events import OCCASION
from pylog.nlp.questions.rewriting import conjuncts, replaced, subforms


def with_set_phrases(form: Any, domain: Domain) -> Any:
    """A verb and its object may be one word of the data, such as `eats_meat/1`."""
    for part in list(subforms(form)):
        match conjuncts(part.args[1]) if part.name == "exists" else None:
            case [Term(noun, (x,)), Term(verb, (subject, y))] if x == y == part.args[0]:
                if domain.relates(f"{verb}_{noun}", 1) and not domain.relates(verb):
                    form = replaced(form, part, Term(f"{verb}_{noun}", subject))
    return form


def with_occasions(form: Any, domain: Domain) -> Any:
    """The "times" that something was done are the rows of the table that records it."""
    for kind in list(subforms(form)):
        match kind:
            case Term("time", (Variable() as x,)):
                for event in [part for part in subforms(form) if x in part.args[1:]]:
                    if table := domain.table_of(event.name):
                        done = Term(event.name, tuple(a for a in event.args if a != x))
                        form = replaced(form, event, Term(OCCASION, done, x))
                        form = replaced(form, kind, Term(table, x))
    return form
