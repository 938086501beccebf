"""Sets of small numbers as the bits of an `int`, so that one operation handles thousands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import compress
from operator import getitem, or_

Selector = Callable[[int], int]


def members(bits: int) -> Iterator[int]:
    """From the highest down."""
    while bits:
        yield (top := bits.bit_length() - 1)
        bits ^= 1 << top


def bit_set(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def transposed(rows: Sequence[int], width: int) -> list[int]:
    """For each number below `width`, the set of the rows that hold it."""
    columns = [bytearray(len(rows) // 8 + 1) for _ in range(width)]
    for number, row in enumerate(rows):
        byte, bit = number >> 3, 1 << (number & 7)
        while row:
            columns[top := row.bit_length() - 1][byte] |= bit
            row ^= 1 << top
    return [int.from_bytes(column, "little") for column in columns]


class _ByteTable(dict[int, int]):
    """The union of the rows, of eight, that a byte selects. It fills as it is used."""

    __slots__ = ("rows",)

    def __init__(self, rows: Sequence[int]) -> None:
        self[0] = 0
        self.rows = rows

    def __missing__(self, byte: int) -> int:
        top = byte.bit_length() - 1
        self[byte] = bits = self.rows[top] | self[byte ^ 1 << top]
        return bits


def selector(rows: Sequence[int]) -> Selector:
    """A function from a set of row numbers to the union of those rows.

    It takes eight rows at a step, and its loop runs in C (the method of the four Russians).
    """
    tables = [_ByteTable(rows[start : start + 8]) for start in range(0, len(rows), 8)]
    size = len(tables)

    def select(chosen: int) -> int:
        data = chosen.to_bytes(size, "little")
        return reduce(or_, map(getitem, compress(tables, data), data.replace(b"\0", b"")), 0)

    return select
