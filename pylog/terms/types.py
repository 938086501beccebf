"""How terms are represented.

An atom is an interned `str`, so atoms compare with `is`. Integers, floats and rationals are
`int`, `float` and `Fraction`. A compound is a list `[functor, arg1, ...]`.
"""

from __future__ import annotations

from fractions import Fraction
from itertools import count
from sys import intern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Term: TypeAlias = Any
else:
    Term = object


class Var:
    """A logic variable; `ref` is its value, or None.

    There is no `__init__`, which would double the cost of making one: use `new_var`. The other
    slots may be unset.
    """

    __slots__ = ("attributes", "ref", "serial")
    attributes: dict[str, Term] | None
    ref: Term
    serial: int


def new_var() -> Var:
    var = Var()
    var.ref = var.attributes = None
    return var


_serials = count(1)
ANY_SERIAL: list[bool] = []  # empty until some variable has been given one


def serial_of(var: Var) -> int:
    """The number that orders and names a variable, given when it is first needed."""
    try:
        return var.serial
    except AttributeError:
        ANY_SERIAL[:] = [True]
        var.serial = next(_serials)
        return var.serial


def deref(term: Term) -> Term:
    """Follow bindings to a value or an unbound variable."""
    while type(term) is Var:
        value = term.ref
        if value is None:
            break
        term = value
    return term


class Functor:
    """A name and an arity. Made only by `functor`, so that one `is` compares both."""

    __slots__ = ("arity", "name")

    def __init__(self, name: Term, arity: int) -> None:
        self.name = name
        self.arity = arity

    def __repr__(self) -> str:
        return f"{self.name}/{self.arity}"

    def __reduce__(self) -> tuple[object, ...]:
        return functor, (self.name, self.arity)


_functors: dict[tuple[Term, int], Functor] = {}


def functor(name: Term, arity: int) -> Functor:
    found = _functors.get((name, arity))
    if found is None:
        name = intern(name) if type(name) is str else name
        found = _functors.setdefault((name, arity), Functor(name, arity))
    return found


def atom(text: str) -> str:
    """The atom with this text. Every `str` that becomes a term must pass through here."""
    return intern(text)


def compound(name: str, *args: Term) -> Term:
    """Build `name(args...)`. Text arguments become atoms."""
    return [functor(name, len(args)), *[intern(a) if type(a) is str else a for a in args]]


class String:
    """A Prolog string, as distinct from an atom."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __eq__(self, other: object) -> bool:
        return type(other) is String and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"String({self.text!r})"


class Nil:
    """The type of `[]`, which is not the atom `'[]'`."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "[]"

    def __reduce__(self) -> str:
        return "NIL"


class Blob:
    """An opaque constant, such as a stream or a clause reference."""

    __slots__ = ()
    kind = "blob"

    def __str__(self) -> str:
        return f"<{self.kind}>({id(self):#x})"


NIL = Nil()
NUMBER_TYPES = frozenset((int, float, Fraction))

CONS = functor("[|]", 2)
COMMA = functor(",", 2)
SEMICOLON = functor(";", 2)
IF_THEN = functor("->", 2)
SOFT_IF_THEN = functor("*->", 2)
NECK = functor(":-", 2)
COLON = functor(":", 2)
EQUALS = functor("=", 2)
PAIR = functor("-", 2)
SLASH = functor("/", 2)
CURLY = functor("{}", 1)


def is_compound(term: Term, principal: Functor) -> bool:
    """Whether a dereferenced term has this functor."""
    return type(term) is list and term[0] is principal


def indicator(predicate: Functor) -> Term:
    """The term `Name/Arity`."""
    return [SLASH, predicate.name, predicate.arity]
