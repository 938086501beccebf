"""The part of `library(assoc)` that is quicker in Python."""

from __future__ import annotations

from pylog.engine.checks import wrong_type
from pylog.engine.declarations import PURE, builtin
from pylog.terms import Term, Var, compare, functor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_NODE = functor("t", 5)
_LEVELS = range(128)  # more than a balanced tree in memory can have, and fewer than a cyclic one


@builtin("get_assoc(+term, +term, -term)", PURE, module="assoc")
def get_assoc(m: Machine, key: Term, tree: Term) -> Term:
    """The value of a key in an association list. Fails if the key is not there."""
    native = type(key) if type(key) in (int, str) else None
    for _ in _LEVELS:
        while type(tree) is Var and tree.ref is not None:
            tree = tree.ref
        if type(tree) is not list or tree[0] is not _NODE:
            break
        here = tree[1]
        if type(here) is native:
            if key == here:
                return tree[2]
            tree = tree[4] if key < here else tree[5]
        elif order := compare(key, here):
            tree = tree[4] if order < 0 else tree[5]
        else:
            return tree[2]
    if tree != "t":
        raise wrong_type("btree", tree)
    return None
