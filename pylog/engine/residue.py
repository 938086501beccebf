"""What attributed variables stand for: their residual goals, and copies that keep them."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.body import conjunction
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.trail import SCANNED
from pylog.terms import (
    COLON,
    NIL,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    functor,
    list_items,
    make_list,
    new_var,
    term_variables,
    undo,
)
from pylog.terms.attributes import (
    NativeAttribute,
    age_of,
    attributed_variables,
    attributes_of,
    get_attribute,
    put_attribute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_RESIDUAL_GOALS = functor("residual_goals", 2)
_ATTRIBUTE_GOALS = functor("attribute_goals", 3)


def residual_goals(m: Machine, term: Term) -> list[Term]:
    """Goals that would give the variables of a term their attributes, and those they reach."""
    goals: list[Term] = []
    seen: set[object] = set()
    mark = len(m.trail)
    for variable in _reached(term, goals):
        for module, _ in attributes_of(variable):
            # A hook may remove the attributes of other variables, to say that it covers them.
            if variable.ref is None and (value := get_attribute(variable, module)) is not None:
                goals += _goals_for(m, variable, module, value, seen)
    if goals:  # they must outlast the bindings that the hooks made
        together = make_list(goals)
        goals = list_items(copy_term(together, {var: var for var in term_variables(together)}))
    undo(m.trail, mark)
    return goals


def _reached(term: Term, goals: list[Term]) -> Iterator[Var]:
    """The attributed variables of a term, oldest first; then those of the goals added meanwhile.

    Only its goals tell which variables a native attribute reaches.
    """
    done: set[Var] = set()
    while variables := [var for var in attributed_variables(term) if var not in done]:
        done.update(variables)
        known = len(goals)
        yield from sorted(variables, key=age_of)
        term = make_list(goals[known:])


def _goals_for(m: Machine, variable: Var, module: str, value: Term, seen: set[object]) -> Term:
    if isinstance(value, NativeAttribute):
        return value.residual_goals(variable, seen)
    if m.world.database.lookup(module, _ATTRIBUTE_GOALS) is not None:
        goals = new_var()
        if m.once([COLON, module, [_ATTRIBUTE_GOALS, variable, goals, NIL]]):
            return list_items(goals)
    return [compound("put_attr", variable, module, value)]


def shown_goals(m: Machine, term: Term) -> list[Term]:
    """The residual goals of an answer, without the qualifiers that `user` has no need of."""
    goals = [_unqualified(m, goal) for goal in residual_goals(m, term) + _global_goals(m)]
    for goal in goals:
        found = m.world.database.lookup("user", goal[0]) if type(goal) is list else None
        for position in found.meta if isinstance(found, Procedure) else ():
            goal[position + 1] = _unqualified(m, goal[position + 1])
    if m.delays[0] is not None:  # the answer is undefined
        from pylog.engine.tabling.delays import delayed_goals, present_delays

        goals += delayed_goals(present_delays(m), "user")
    return goals


def has_global_goals(m: Machine) -> bool:
    """Whether `prolog:residual_goals//0` may report constraints that no variable leads to."""
    hooks = m.world.database.modules.get("prolog")
    return hooks is not None and _RESIDUAL_GOALS in hooks.procedures


def _global_goals(m: Machine) -> list[Term]:
    if not has_global_goals(m):
        return []
    goals = new_var()
    return list_items(goals) if m.once([COLON, "prolog", [_RESIDUAL_GOALS, goals, NIL]]) else []


def _unqualified(m: Machine, goal: Term) -> Term:
    module, plain = strip_module(goal)
    if module == "user":
        return plain
    if type(plain) is not list and type(plain) is not str:
        return goal
    predicate = plain[0] if type(plain) is list else functor(plain, 0)
    found = m.world.database.lookup("user", predicate)
    return plain if found and found is m.world.database.lookup(module, predicate) else goal


def copy_with_attributes(m: Machine, term: Term) -> Term:
    """A copy whose variables have copies of the attributes, which backtracking does not remove."""
    renaming: dict[Term, Term] = {}
    copy = copy_term(term, renaming)
    if not any(map(attributes_of, renaming)):
        return copy
    puts, posts = _remaking(term)
    copy, puts, posts = list_items(copy_term(make_list([term, make_list(puts), make_list(posts)])))
    trail = m.trail
    mark = len(trail)
    trail.append(SCANNED)  # what waits to be woken must go on waiting
    for _, variable, module, value in list_items(puts):
        put_attribute(variable, module, value, trail)
    if posts is not NIL:
        m.once(conjunction(list_items(posts)))
    del trail[mark:]
    return deref(copy)


def _remaking(term: Term) -> tuple[list[Term], list[Term]]:
    """A `put_attr/3` for each attribute that is a term, and the goals that post the others."""
    puts: list[Term] = []
    posts: list[Term] = []
    seen: set[object] = set()
    for variable in _reached(term, posts):
        for module, value in attributes_of(variable):
            if isinstance(value, NativeAttribute):
                posts += value.residual_goals(variable, seen)
            else:
                puts.append(compound("put_attr", variable, module, value))
    return puts, posts
