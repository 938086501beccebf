"""Makes queries with limits look at them on time.

Code looks at its limits once in thousands of calls, which is minutes if each call sorts a long
list. So one thread keeps emptying the call counters of such queries, and their next call looks.
"""

from __future__ import annotations

import os
from _thread import allocate_lock, get_ident, start_new_thread
from collections.abc import Callable
from time import sleep

from pylog.terms.checkpoint import CHECKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

INTERVAL = 0.005  # seconds

# Each watched machine, with the check that its thread had before.
_watched: dict[Machine, Callable[[], None] | None] = {}
_patrolling = allocate_lock()


def watch(m: Machine) -> None:
    thread = get_ident()
    _watched[m], CHECKS[thread] = CHECKS.get(thread), m.check_limits
    if _patrolling.acquire(blocking=False):
        start_new_thread(_patrol, ())


def unwatch(m: Machine) -> None:
    outer = _watched.pop(m)
    if outer is None:
        del CHECKS[get_ident()]
    else:
        CHECKS[get_ident()] = outer


def _patrol() -> None:
    while True:
        sleep(INTERVAL)
        for m in list(_watched):
            m.world.linker.interrupt()
        if not _watched:
            _patrolling.release()
            # A query may have started just before the release.
            if not (_watched and _patrolling.acquire(blocking=False)):
                return


def _forget_thread() -> None:
    if _patrolling.locked():
        _patrolling.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_thread)
