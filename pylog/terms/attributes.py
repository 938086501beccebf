"""The attributes of variables: a value for each of some modules, restored on backtracking.

`Var.attributes` maps each module to its value, and is unset, None or empty if there are none. Under
the key None it holds the variable's birth: when it got its first attribute, and the variable.
"""

from __future__ import annotations

from itertools import count

from pylog.terms.types import NIL, Blob, Functor, Term, Var, functor, new_var
from pylog.terms.unify import Trail, Undo

ATT = functor("att", 3)

_BIRTH: Term = None
_moments = count(1)


class NativeAttribute(Blob):
    """An attribute that a solver in Python keeps, and that needs no Prolog hook."""

    __slots__ = ()
    kind = "attribute"

    def unified(self, m: Term, value: Term, goals: list[Term]) -> bool:
        """Its variable has been bound to a term or to another attributed variable.

        Return whether that is allowed. Trail every change; add to `goals` any Prolog to run.
        """
        raise NotImplementedError

    def residual_goals(self, variable: Var, seen: set[object]) -> list[Term]:
        """Goals that would make it again, but for what another variable has put in `seen`."""
        raise NotImplementedError


class _Snapshot(Undo):
    """Restores all of a variable's attributes, so that sifting the trail need keep only one."""

    __slots__ = ()

    def renewed(self) -> Undo:
        return _Snapshot(self.container, None, self.container.copy())

    def _restore(self, _: None) -> None:
        self.container.clear()
        if self.old:
            self.container.update(self.old)

    ref = property(fset=_restore)


class _Errand(NativeAttribute):
    __slots__ = ("goal",)

    def __init__(self, goal: Term) -> None:
        self.goal = goal

    def unified(self, m: Term, value: Term, goals: list[Term]) -> bool:
        goals.append(self.goal)
        return True


def call_next(goal: Term, trail: Trail) -> None:
    """Have a goal called as if it had just been woken. The engine must be watching bindings."""
    variable = new_var()
    put_attribute(variable, "system", _Errand(goal), trail)
    trail.append(variable)
    variable.ref = NIL


def attributes_of(variable: Term) -> list[tuple[str, Term]]:
    """The modules and values, oldest first. A term that is not a variable has none."""
    attributes = getattr(variable, "attributes", None)
    if not attributes:
        return []
    return [pair for pair in attributes.items() if pair[0] is not _BIRTH]


def attribute_chain(variable: Var) -> Term:
    """The attributes as `att(Module, Value, More)`, ending in `[]`."""
    chain: Term = NIL
    for module, value in reversed(attributes_of(variable)):
        chain = [ATT, module, value, chain]
    return chain


def get_attribute(variable: Var, module: str) -> Term:
    """The value, or None."""
    attributes = getattr(variable, "attributes", None)
    return attributes.get(module) if attributes else None


def _to_change(variable: Var, trail: Trail) -> dict[str, Term]:
    attributes = getattr(variable, "attributes", None)
    if attributes is None:
        attributes = variable.attributes = {}
    trail.append(_Snapshot(attributes, None, attributes.copy() if attributes else ()))
    return attributes


def put_attribute(variable: Var, module: str, value: Term, trail: Trail) -> None:
    """Set an attribute, or with None remove it."""
    attributes = _to_change(variable, trail)
    if value is not None:
        if not attributes:
            attributes[_BIRTH] = next(_moments), variable
        attributes[module] = value
    elif attributes.pop(module, None) is not None and not attributes_of(variable):
        attributes.clear()


def extend_attribute(variable: Var, module: str, value: Term, join: Functor, trail: Trail) -> None:
    """Set an attribute, or make it `join(Earlier, Value)` if it is set already."""
    earlier = get_attribute(variable, module)
    put_attribute(variable, module, value if earlier is None else [join, earlier, value], trail)


def take_attributes(variable: Var, trail: Trail) -> list[tuple[str, Term]]:
    """Remove every attribute, and return them."""
    attributes = _to_change(variable, trail)
    attributes.pop(_BIRTH, None)
    taken = [*attributes.items()]
    attributes.clear()
    return taken


def move_attributes(source: Var, target: Var, trail: Trail) -> None:
    """Give a variable that has no attributes those of another, and its age."""
    birth = age_of(source), target
    _to_change(target, trail).update([(_BIRTH, birth), *take_attributes(source, trail)])


def age_of(variable: Var) -> int:
    """A key that sorts attributed variables from the oldest."""
    birth = get_attribute(variable, _BIRTH)
    return birth[0] if birth else 0


def changed_variables(entries: Trail) -> list[Var]:
    """The unbound variables whose attributes these entries of the trail have changed."""
    births = (entry.container.get(_BIRTH) for entry in entries if type(entry) is _Snapshot)
    return [var for var in dict.fromkeys(birth[1] for birth in births if birth) if var.ref is None]


def attributed_variables(term: Term) -> list[Var]:
    """Those in a term and in the attributes of those, depth first from the left."""
    found: list[Term] = []
    visited: set[int] = set()
    pending = [term]
    while pending:
        term = pending.pop()
        while type(term) is Var and term.ref is not None:
            term = term.ref
        if (type(term) is list or type(term) is Var) and id(term) not in visited:
            visited.add(id(term))
            if type(term) is list:
                pending += term[:0:-1]
            elif attributes := attributes_of(term):
                found.append(term)
                pending += [value for _, value in reversed(attributes)]
    return found
