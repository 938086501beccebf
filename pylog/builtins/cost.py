"""Asking the limits before a step that a small argument can make very large."""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.machine import SMALL_ALLOCATION, Machine

_BYTES_A_SECOND = 300e6  # about the fastest that Python builds terms


def afford_terms(m: Machine, size: int) -> None:
    """Raise unless there is memory and time to build this many bytes of terms."""
    if size > SMALL_ALLOCATION:
        m.reserve(size)
        m.expect_delay(size / _BYTES_A_SECOND)


def text_poller(m: Machine) -> Callable[[int], None]:
    """The `poll` of a writer, which says how long its text has become."""

    def poll(size: int) -> None:
        m.poll()
        m.reserve(size)

    return poll
