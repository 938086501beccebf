"""References to things stored in a database."""

from __future__ import annotations

from pylog.terms import Blob, Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


class Reference(Blob):
    """A handle on a record or a clause, as `erase/1` and `instance/2` take it."""

    __slots__ = ()

    def erase(self, m: Machine) -> bool:
        """Remove what is referred to. The result is that of `erase/1`."""
        raise NotImplementedError

    def instance(self, m: Machine) -> Term:
        """A fresh copy of what is referred to, or None to fail."""
        raise NotImplementedError
