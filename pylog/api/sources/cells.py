"""Plain forms for the values that frames and databases hold, and that Prolog has no term for."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta

from pylog.api.conversion import is_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SIMPLE = frozenset((str, int, float, bool, type(None)))


def plain_column(values: Sequence[Any]) -> Sequence[Any]:
    return values if _SIMPLE.issuperset(map(type, values)) else list(map(plain, values))


def plain(value: Any) -> Any:
    if type(value) in _SIMPLE:
        return value
    if is_a(value, "uuid", "UUID"):
        return str(value)
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, (bytes, bytearray, memoryview)):
        return list(bytes(value))
    if type(value) is list:
        return list(map(plain, value))
    if type(value) is dict:
        return {key: plain(item) for key, item in value.items()}
    return value
