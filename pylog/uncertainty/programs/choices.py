"""The atoms for the choices that a proof comes to."""

from __future__ import annotations

from pylog.engine.machine import Machine
from pylog.terms import Term, deref, is_ground, list_items
from pylog.terms.variant import variant_key
from pylog.uncertainty.bridge import number_of, pairs_of, place_of, text_of
from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.programs.ground import GroundProgram, check_probabilities


def chosen_atom(m: Machine, program: GroundProgram, goal: Term) -> int:
    """The atom for the goal `chosen(...)` that ends the clause of one alternative."""
    _, choice, labels, index, head = goal
    place, labels = place_of(choice[2]), list_items(labels)
    if not is_ground(head):
        text = f"{text_of(head)} has a probability, so its variables must be bound"
        raise ModelError("not_ground", text, place)
    if not all(type(label) is float or is_ground(label) for label in labels):
        raise ModelError("not_ground", f"the probability of {text_of(head)} is unbound", place)
    probabilities = [x if type(x) is float else number_of(m, x, place) for x in labels]
    check_probabilities(probabilities, place)
    return program.outcome(program.choice(variant_key(choice), probabilities), deref(index))


def options(m: Machine, program: GroundProgram, key: Term, pairs: Term) -> list[tuple[Term, int]]:
    """The value and the atom for each `Value-Probability` of the choice that a key names."""
    if not is_ground(key):
        raise ModelError("not_ground", f"the key of one_of/3 has a variable: {text_of(key)}")
    listed = pairs_of(pairs)
    probabilities = [number_of(m, label) for _, label in listed]
    check_probabilities(probabilities)
    choice = program.choice(("one_of", variant_key(key)), probabilities)
    return [(value, program.outcome(choice, index)) for index, (value, _) in enumerate(listed)]
