"""ProbLog's clauses, as ordinary ones.

Each alternative of `P1::H1 ; ... :- Body` becomes `Hi :- Body, chosen(...)`. All of them name the
same choice, which is made once for each binding of the clause's variables.

A negated head is a clause of the predicate's *inhibitor*, and a goal holds only if that does not.
"""

from __future__ import annotations

from pylog.builtins.loading import source_location
from pylog.engine.checks import must_be_callable
from pylog.engine.database import functor_of
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.world import Part, World
from pylog.terms import (
    COLON,
    COMMA,
    NECK,
    NIL,
    SEMICOLON,
    Term,
    atom,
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
_LABELLED_NOT, _DECISION = functor("::\\+", 2), functor("?::", 1)  # each is read as one token
_NOT = functor("\\+", 1), functor("not", 1)
_CHOICE, _CHOSEN = functor("choice", 3), functor("chosen", 4)


class _Serials(Part):
    """Numbers that tell apart choices which look the same."""

    last = 0

    def fork(self, world: World) -> Part:
        copy = _Serials(world)
        copy.last = self.last
        return copy


@predicate("choice_clauses(+term, -term)")
def choice_clauses(m: Machine, clause: Term) -> Term:
    """A clause for each alternative. Fails unless the head has a `::`."""
    is_rule = is_compound(clause, NECK) or is_compound(clause, ARROW)
    head, body = map(deref, clause[1:]) if is_rule else (clause, "true")
    if is_rule and is_compound(head, _NOT[0]):
        head = [LABELLED, 1.0, head]
    if not (alternatives := _alternatives(head)):
        return None
    labels = [_label(each[1]) for each in alternatives]
    written = [must_be_callable(deref(each[2])) for each in alternatives]
    inhibited = [must_be_callable(deref(each[1])) for each in written if _is_negated(each)]
    heads = [inhibitor_of(deref(each[1])) if _is_negated(each) else each for each in written]
    variables = term_variables(clause)
    if not variables or is_ground(make_list(labels)):
        check_probabilities(labels := [number_of(m, label) for label in labels])
    m.world.part(_Serials).last = serial = m.world.part(_Serials).last + 1
    place = source_location(m)
    choice = [_CHOICE, serial, [COLON, *place] if place else NIL, make_list([heads[0], *variables])]
    clauses, listed = _scattering(m, heads + inhibited), make_list(labels)
    for index, head in enumerate(heads):
        goal = [COLON, "uncertainty", [_CHOSEN, choice, listed, index, head]]
        clauses.append([NECK, head, goal if body == "true" else [COMMA, body, goal]])
    return make_list(clauses + [_marker(head) for head in inhibited])


def _is_negated(head: Term) -> bool:
    return type(head) is list and head[0] in _NOT


def _label(term: Term) -> Term:
    if type(term := deref(term)) is list and term[0].name == "t":
        raise ModelError("unsupported", "probabilities cannot be learned: put a number for t(...)")
    return term


def inhibitor_of(goal: Term) -> Term:
    name, arguments = functor_of(goal).name, goal[1:] if type(goal) is list else []
    return compound(f"\\+{name}", *arguments) if arguments else atom(f"\\+{name}")


def _marker(head: Term) -> Term:
    """A clause that has no solution, and keeps plain Prolog from overlooking the inhibitor."""
    return [NECK, head, [COLON, "uncertainty", compound("inhibited", head)]]


def _alternatives(head: Term) -> list[Term]:
    """Each `Probability::Head`, or none if this is an ordinary head."""
    alternatives: list[Term] = []
    while is_compound(head, SEMICOLON) and (alternatives or not is_cyclic(head)):
        alternatives.append(deref(head[1]))
        head = deref(head[2])
    alternatives.append(head)
    if any(is_compound(each, _DECISION) for each in alternatives):
        raise ModelError("unsupported", "a program cannot decide: declare a decision_node/3")
    alternatives = [
        [LABELLED, each[1], [_NOT[0], each[2]]] if is_compound(each, _LABELLED_NOT) else each
        for each in alternatives
    ]
    bare = [each for each in alternatives if not is_compound(each, LABELLED)]
    if 0 < len(bare) < len(alternatives):
        raise ModelError("malformed", f"the alternative {text_of(bare[0])} has no probability")
    return [] if bare else alternatives


def _scattering(m: Machine, heads: list[Term]) -> list[Term]:
    """Directives that let the clauses of these heads lie apart, as alternatives must."""
    directives = {}
    for head in heads:
        module, head = strip_module(head, m.world.source_module)
        found = m.world.database.lookup(module, name := functor_of(head))
        if not (isinstance(found, Procedure) and "discontiguous" in found.properties):
            declaration = compound("discontiguous", [COLON, module, indicator(name)])
            directives[module, name] = compound(":-", declaration)
    return list(directives.values())
