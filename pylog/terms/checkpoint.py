"""A look at the running query's limits, for long loops that have no machine at hand."""

from __future__ import annotations

from _thread import get_ident
from collections.abc import Callable

# For each thread that is running a query with limits: what raises once one is passed.
CHECKS: dict[int, Callable[[], None]] = {}


def checkpoint() -> None:
    if CHECKS and (check := CHECKS.get(get_ident())):
        check()
