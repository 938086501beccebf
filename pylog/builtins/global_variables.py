"""Global variables, which hold any term, and flags, which hold a number or an atom."""

from __future__ import annotations

from pylog.builtins.records import key_term
from pylog.engine.arithmetic import evaluate
from pylog.engine.checks import check, must_be_atom, wrong_type
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic
from pylog.engine.machine import Machine
from pylog.engine.world import Part, World
from pylog.terms import NIL, Term, Undo, Var, deref
from pylog.terms.errors import existence_error, representation_error

_FLAG_LIMIT = 1 << 63


class Globals(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        # Each value is in a box, with None for no value. A backtrackable assignment changes what
        # is in the box; a lasting one takes a new box, which the trail knows nothing of.
        self.boxes: dict[Term, list[Term]] = {}
        self.flags: dict[Term, Term] = {}

    def fork(self, world: World) -> Globals:
        copy = Globals(world)
        copy.boxes = {name: [self.world.machine.copy(box[0])] for name, box in self.boxes.items()}
        copy.flags = self.flags.copy()
        return copy


@check("variable_name")
def must_be_variable_name(term: Term) -> Term:
    return term if type(term) is str or term is NIL else must_be_atom(term)


@builtin("b_setval(+variable_name, +term)", PURE)
def b_setval(m: Machine, name: Term, value: Term) -> bool:
    """Give a global variable a value, until backtracking takes it away."""
    box = m.world.part(Globals).boxes.setdefault(name, [None])
    m.trail.append(Undo(box, 0, box[0]))
    box[0] = value
    return True


@builtin("nb_setval(+variable_name, +term)", STATE)
def nb_setval(m: Machine, name: Term, value: Term) -> bool:
    """Give a global variable a copy of the value, which survives backtracking."""
    m.world.part(Globals).boxes[name] = [value if type(value) is int else m.copy(value)]
    return True


@builtin("nb_linkval(+variable_name, +term)", STATE)
def nb_linkval(m: Machine, name: Term, value: Term) -> bool:
    """Like `nb_setval/2`, without the copy: backtracking still undoes bindings in the value."""
    m.world.part(Globals).boxes[name] = [value]
    return True


@builtin("b_getval(+variable_name, -term)", PURE)
@builtin("nb_getval(+variable_name, -term)", PURE)
def getval(m: Machine, name: Term) -> Term:
    """The value of a global variable: the term itself, not a copy."""
    box = m.world.part(Globals).boxes.get(name)
    if box is None or box[0] is None:
        raise existence_error("variable", name)
    return box[0]


@nondeterministic("nb_current(?variable_name, -term)", PURE)
def nb_current(m: Machine, name: Term) -> list[tuple[Term, Term]]:
    """A global variable that has a value, and that value."""
    boxes = m.world.part(Globals).boxes
    names = boxes if type(name) is Var else boxes.keys() & {name}
    return [(name, boxes[name][0]) for name in names if boxes[name][0] is not None]


@builtin("nb_delete(+variable_name)", STATE)
def nb_delete(m: Machine, name: Term) -> bool:
    """Remove a global variable, if it exists."""
    m.world.part(Globals).boxes.pop(name, None)
    return True


@builtin("get_flag(+key, -term)", STATE)
def get_flag(m: Machine, key: Term) -> Term:
    """The value of a flag, which starts at 0."""
    return m.world.part(Globals).flags.setdefault(key, 0)


@builtin("set_flag(+key, +term)", STATE)
def set_flag(m: Machine, key: Term, value: Term) -> bool:
    """Set a flag to an atom, a float or a 64-bit integer."""
    if type(value) not in (int, str, float):
        raise wrong_type("flag_value", value)
    if type(value) is int and not -_FLAG_LIMIT <= value < _FLAG_LIMIT:
        raise representation_error("int64_t")
    m.world.part(Globals).flags[key] = value
    return True


@builtin("flag(+key, +term, +term)", STATE)
def flag(m: Machine, key: Term, old: Term, new: Term) -> bool:
    """Unify the old value of a flag, and then set it to an atom or the value of an expression."""
    if not m.unify(old, get_flag(m, key)):
        return False
    new = deref(new)
    return set_flag(m, key, new if type(new) is str else evaluate(m, new))


@nondeterministic("current_flag(-term)", PURE)
def current_flag(m: Machine) -> list[Term]:
    """The key of a flag that has been used."""
    return [key_term(key) for key in m.world.part(Globals).flags]
