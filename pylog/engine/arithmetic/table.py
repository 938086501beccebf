"""The table of arithmetic functions, and the errors that name one of them."""

from __future__ import annotations

from collections.abc import Callable

from pylog.terms import Functor, Term, compound, functor, indicator, new_var
from pylog.terms.errors import Thrown, error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias, TypeVar

    Number: TypeAlias = Any  # int, float or Fraction
    Function = TypeVar("Function", bound=Callable[..., Number])
else:
    Number = object


class Evaluable:
    """An arithmetic function, called as `function(m, *numbers)`.

    One that is not `pure` may answer differently each time. One that is `special` takes its
    arguments unevaluated, so only `evaluate` can run it.
    """

    __slots__ = ("function", "pure", "special")

    def __init__(self, function: Callable[..., Number], pure: bool, special: bool) -> None:
        self.function = function
        self.pure = pure
        self.special = special


EVALUABLES: dict[Functor, Evaluable] = {}


def evaluable(
    name: str, arity: int, *, pure: bool = True, special: bool = False
) -> Callable[[Function], Function]:
    def declare(function: Function) -> Function:
        EVALUABLES[functor(name, arity)] = Evaluable(function, pure, special)
        return function

    return declare


def function_error(name: str, arity: int, kind: str, *details: Term) -> Thrown:
    """An error whose context is the function, rather than the predicate that evaluated it."""
    place = compound("context", indicator(functor(name, arity)), new_var())
    return error(compound(kind, *details), place)


def zero_divisor(name: str) -> Thrown:
    return function_error(name, 2, "evaluation_error", "zero_divisor")


def require_at_least(lowest: int, value: int, name: str, arity: int) -> None:
    if value < lowest:
        domain = "not_less_than_one" if lowest else "not_less_than_zero"
        raise function_error(name, arity, "domain_error", domain, value)
