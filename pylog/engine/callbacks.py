"""What Prolog needs in order to run Python code: its objects, exceptions and iterators."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pylog.engine.machine import Cleanup, Frame, Machine
from pylog.terms import Blob, compound, undo
from pylog.terms.errors import Thrown, error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_END = object()


class Opaque(Blob):
    """Any Python object, which Prolog can hold, compare and hand back, but not look into."""

    __slots__ = __match_args__ = ("value",)
    kind = "py_object"

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return type(other) is Opaque and self.value is other.value

    def __hash__(self) -> int:
        return id(self.value)

    def __repr__(self) -> str:
        return f"Opaque({self.value!r})"

    def __str__(self) -> str:
        return f"<py_{type(self.value).__name__}>({id(self.value):#x})"


class Throwable(Exception):
    """A Python exception that stands for a Prolog one, and becomes that again inside Prolog."""

    def thrown(self) -> Thrown:
        raise NotImplementedError


def prolog_exception(raised: Exception) -> Thrown:
    """What to throw for something that Python raised. The context carries the original."""
    if isinstance(raised, Thrown):
        return raised
    if isinstance(raised, Throwable):
        thrown = raised.thrown()
    else:
        formal = compound("python_error", type(raised).__name__, str.__str__(str(raised)))
        thrown = error(formal, compound("python_exception", Opaque(raised)))
    thrown.complete = True
    return thrown


def each_solution(
    m: Machine, items: Iterator[Any], accept: Callable[[Any], bool], k: Frame
) -> Frame:
    """Go on with `k` for each item that is accepted, taking one only when it is needed.

    The iterator is closed as soon as no more can be asked of it.
    """
    if hasattr(items, "close"):
        m.cleanups.append(Cleanup(len(m.choices), lambda _: _close(items)))
    return _next_solution((_next_solution, len(m.trail), m, items, accept, k))


def _next_solution(frame: Frame) -> Frame:
    _, mark, m, items, accept, k = frame
    m.choices.append(frame)  # first, so that an exception finds the cleanup handler due
    tick = m.world.linker.tick
    while (item := _advance(items)) is not _END:
        tick()
        if accept(item):
            return k
        undo(m.trail, mark)
    m.cut(len(m.choices) - 1)
    return False


def _advance(items: Iterator[Any]) -> object:
    try:
        return next(items, _END)
    except Exception as raised:
        raise prolog_exception(raised) from None


def _close(items: Any) -> None:
    try:
        items.close()
    except Exception as raised:
        raise prolog_exception(raised) from None
