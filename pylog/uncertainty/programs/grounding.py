"""The ground program of some goals.

`prolog/uncertainty.pl` proves them as if every outcome of every choice held at once, with tabling,
and the built-ins here note each step as a ground rule.
"""

from __future__ import annotations

from contextlib import closing

from pylog.api import Opaque
from pylog.engine.database import functor_of
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.terms import (
    COLON,
    PAIR,
    Functor,
    Term,
    compound,
    copy_term,
    deref,
    is_ground,
    list_items,
    make_list,
    new_var,
)
from pylog.terms.variant import variant_key
from pylog.uncertainty.bridge import held, number_of, pairs_of, place_of, text_of
from pylog.uncertainty.errors import ModelError, predicate
from pylog.uncertainty.programs.ground import GroundProgram, check_probabilities

_STEPS = frozenset(("chosen", "one_of", "very", "fairly"))  # the library's own uncertain goals


class Grounding(GroundProgram):
    """A ground program that grows as goals are asked. Close it to free its tables."""

    def __init__(self, m: Machine) -> None:
        super().__init__()
        self.m = m
        self.handle = Opaque(self)
        self.treatments: dict[tuple[str, Functor], Term] = {}

    def instances(self, module: str, goal: Term) -> dict[int, Term]:
        """The atom of each instance of a goal that may hold. A ground goal always has one."""
        found = {}
        if is_ground(goal):
            found[self.atom(("goal", module, variant_key(goal)))] = goal
        literals = new_var()
        with closing(
            self.m.solutions(_own("proof", goal, module, self.handle, literals))
        ) as proofs:
            for _ in proofs:
                atom = self.atom(("goal", module, variant_key(goal)))
                self.add_rule(atom, list_items(literals))
                if atom not in found:
                    found[atom] = copy_term(goal)
        return found

    def close(self) -> None:
        self.m.once(_own("forget", self.handle))


def _own(name: str, *arguments: Term) -> Term:
    return [COLON, "uncertainty", compound(name, *arguments)]


@predicate("treatment(+term, +atom, +callable, -term)")
def treatment(m: Machine, handle: Term, module: str, goal: Term) -> Term:
    """How to prove a goal: as a `step` of this library, by `rules(Module)`, or `plain`."""
    known, key = held(handle, Grounding).treatments, (module, functor_of(goal))
    if key not in known:
        known[key] = _treatment(m, *key)
    return known[key]


def _treatment(m: Machine, module: str, name: Functor) -> Term:
    found = m.world.resolve(module, name)
    if not isinstance(found, Procedure):
        return "plain"
    if found.module == "uncertainty" and name.name in _STEPS:
        return "step"
    is_library = m.world.database.module(found.module).properties.get("class") == "library"
    is_special = "ssu" in found.properties or found.properties.get("tabled", "true") != "true"
    if is_library or is_special or found.meta or not found.store.rules:
        return "plain"
    head = [name, *[new_var() for _ in range(name.arity)]] if name.arity else name.name
    has_cut = m.once(_own("has_cut", [COLON, found.module, head]))
    return "plain" if has_cut else compound("rules", found.module)


@predicate("note_rule(+term, +term, +list, -term)")
def note_rule(m: Machine, handle: Term, head: Term, literals: list[int]) -> int:
    """The atom of a head, which holds if these literals do."""
    program = held(handle, Grounding)
    program.add_rule(atom := program.atom(variant_key(head)), literals)
    return atom


@predicate("note_hedge(+term, +number, +term, +list, -term)")
def note_hedge(m: Machine, handle: Term, power: float, goal: Term, literals: list[int]) -> int:
    """The atom whose degree is a power of a goal's."""
    atom: int = note_rule(m, handle, compound("hedged", power, goal), literals)
    held(handle, Grounding).hedges[atom] = power
    return atom


class _Bag(list[Term]):
    is_open = True


@predicate("open_bag(-term)")
def open_bag(m: Machine) -> Term:
    return Opaque(_Bag())


@predicate("add_to_bag(+term, +list)")
def add_to_bag(m: Machine, handle: Term, literals: list[int]) -> bool:
    (bag := held(handle, _Bag)).append(make_list(literals))
    return bag.is_open


@predicate("close_bag(+term, -term)")
def close_bag(m: Machine, handle: Term) -> Term:
    (bag := held(handle, _Bag)).is_open = False
    return make_list(bag)


@predicate("note_negation(+term, +list, -term)")
def note_negation(m: Machine, handle: Term, proofs: list[Term]) -> Term:
    """The literals, none or one, that say that all of these proofs fail. Fails if one cannot."""
    program = held(handle, Grounding)
    bodies = dict.fromkeys(program.uncertain_part(list_items(each)) for each in proofs)
    if () in bodies:
        return None
    program.bodies[atom := program.atom(frozenset(bodies))] = bodies
    return make_list([-atom] if bodies else [])


@predicate("note_choice(+term, +compound, +list, +count, +term, -term)")
def note_choice(
    m: Machine, handle: Term, choice: Term, labels: list[Term], index: int, head: Term
) -> int:
    """The atom for one alternative of a clause."""
    place = place_of(choice[2])
    if not is_ground(head):
        text = f"{text_of(head)} has a probability, so its variables must be bound"
        raise ModelError("not_ground", text, place)
    if not all(type(label) is float or is_ground(label) for label in labels):
        raise ModelError("not_ground", f"the probability of {text_of(head)} is unbound", place)
    probabilities = [
        label if type(label) is float else number_of(m, label, place) for label in labels
    ]
    check_probabilities(probabilities, place)
    return held(handle, Grounding).outcome(variant_key(choice), probabilities, index)


@predicate("note_options(+term, +term, +term, -term)")
def note_options(m: Machine, handle: Term, key: Term, pairs: Term) -> Term:
    """`Value-Atom` for each `Value-Probability` of the choice that a key names."""
    if not is_ground(key):
        raise ModelError("not_ground", f"the key of one_of/3 has a variable: {text_of(key)}")
    program, options = held(handle, Grounding), pairs_of(pairs)
    probabilities = [number_of(m, label) for _, label in options]
    check_probabilities(probabilities)
    name = "one_of", variant_key(key)
    return make_list([
        [PAIR, value, program.outcome(name, probabilities, index)]
        for index, (value, _) in enumerate(options)
    ])  # fmt: skip


@predicate("refuse(+atom, +term)")
def refuse(m: Machine, kind: str, goal: Term) -> bool:
    """Raise the error for a goal that cannot be proved where it stands."""
    if kind == "negative_cycle":
        raise ModelError(kind, f"{text_of(deref(goal))} depends on its own negation")
    advice = "ask prob/2 or degree/2, and keep it from cuts, conditions and other meta-calls"
    raise ModelError(kind, f"{text_of(goal)} is uncertain: {advice}")
