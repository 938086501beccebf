"""ProbLog's clauses, as ordinary ones.

Each alternative of `P1::H1 ; ... :- Body` becomes `Hi :- Body, chosen(...)`. All of them name the
same choice, which is made once for each binding of the clause's variables.
"""

from __future__ import annotations

from pylog.engine.checks import must_be_callable
from pylog.engine.database import functor_of
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure, strip_module
from pylog.terms import (
    COLON,
    COMMA,
    NECK,
    SEMICOLON,
    Term,
    compound,
    deref,
    functor,
    indicator,
    is_compound,
    is_cyclic,
    is_ground,
    make_list,
    term_variables,
)
from pylog.uncertainty.bridge import number_of, text_of
from pylog.uncertainty.errors import ModelError, predicate
from pylog.uncertainty.programs.ground import check_probabilities

LABELLED, ARROW = functor("::", 2), functor("<-", 2)


@predicate("labelled_clause(+term, -term, -term)")
def labelled_clause(m: Machine, clause: Term) -> Term:
    """The alternatives and the body of a clause. Fails unless its head has a `::`."""
    is_rule = is_compound(clause, NECK) or is_compound(clause, ARROW)
    head, body = (deref(clause[1]), clause[2]) if is_rule else (clause, "true")
    alternatives: list[Term] = []
    while is_compound(head, SEMICOLON) and (alternatives or not is_cyclic(head)):
        alternatives.append(deref(head[1]))
        head = deref(head[2])
    alternatives.append(head)
    bare = [each for each in alternatives if not is_compound(each, LABELLED)]
    if len(bare) == len(alternatives):
        return None
    if bare:
        raise ModelError("malformed", f"the alternative {text_of(bare[0])} has no probability")
    return make_list(alternatives), body


@predicate("choice_clauses(+list, +term, +term, +term, -term)")
def choice_clauses(
    m: Machine, alternatives: list[Term], body: Term, serial: Term, place: Term
) -> Term:
    """A clause for each alternative. `serial` tells apart choices that look the same."""
    labels = [deref(each)[1] for each in alternatives]
    heads = [must_be_callable(deref(deref(each)[2])) for each in alternatives]
    if is_ground(make_list(labels)):
        labels = [number_of(m, label) for label in labels]
        check_probabilities(labels)
    variables = term_variables(make_list([*alternatives, body]))
    shared = compound("choice", serial, place, make_list(variables)), make_list(labels)
    clauses = _scattering(m, heads)
    for index, head in enumerate(heads):
        goal = [COLON, "uncertainty", compound("chosen", *shared, index, head)]
        clauses.append([NECK, head, goal if body == "true" else [COMMA, body, goal]])
    return make_list(clauses)


def _scattering(m: Machine, heads: list[Term]) -> list[Term]:
    """Directives that let the clauses of these heads lie apart, as alternatives must."""
    directives = {}
    for head in heads:
        module, head = strip_module(head, m.world.source_module)
        if (name := functor_of(head)).name == "\\+":
            raise ModelError("malformed", f"a head cannot be negated, as {text_of(head)} is")
        found = m.world.database.lookup(module, name)
        if not (isinstance(found, Procedure) and "discontiguous" in found.properties):
            declaration = compound("discontiguous", [COLON, module, indicator(name)])
            directives[module, name] = compound(":-", declaration)
    return list(directives.values())
