"""A caller's rows and labels as checked arrays. Messages count rows and columns from 1."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pylog.api import Variable
from pylog.neural.errors import NeuralError

Array = NDArray[Any]
Categories = dict[int, list[str]]  # the symbols of each column that has them


def table(rows: Any, width: int | None = None, name: str = "X") -> Array:
    """A two-dimensional array of anything."""
    try:
        cells = np.asarray(rows, dtype=None if hasattr(rows, "__array__") else object)
    except ValueError:
        raise NeuralError("shape", f"the rows of {name} must be flat, and of one length") from None
    if cells.ndim and not cells.size:
        raise NeuralError("shape", f"{name} is empty")
    if cells.ndim == 1 and all(hasattr(row, "__len__") and type(row) is not str for row in cells):
        for number, row in enumerate(cells, 1):
            if len(row) != len(cells[0]):
                text = f"row {number} of {name} has {len(row)} values, unlike row 1"
                raise NeuralError("shape", f"{text}, which has {len(cells[0])}")
    if cells.ndim != 2:
        text = f"{name} must be a list of rows, each a list of values; its shape is {cells.shape}"
        raise NeuralError("shape", text)
    if width not in (None, cells.shape[1]):
        text = f"the rows of {name} have {cells.shape[1]} values, and the model takes {width}"
        raise NeuralError("shape", text)
    return cells


def column_names(rows: Any) -> list[str]:
    """Those of a data frame. Other tables have none."""
    return [str(name) for name in getattr(rows, "columns", ())]


def numbers(rows: Any, width: int | None = None, name: str = "X") -> Array:
    """A two-dimensional array of finite floats."""
    cells = table(rows, width, name)
    if cells.dtype.kind in "biuf" or set(map(type, cells.flat)) <= {int, float}:
        with suppress(OverflowError):
            if np.isfinite(floats := cells.astype(float)).all():
                return floats
    for (row, column), cell in np.ndenumerate(cells.astype(object)):
        if not is_finite(cell):
            raise _bad_cell(cell, f"row {row + 1}, column {column + 1} of {name}", "a number")
    return cells.astype(float)


def is_finite(cell: Any) -> bool:
    try:
        return isinstance(cell, Number | np.bool_) and bool(np.isfinite(float(cell)))  # type: ignore[arg-type]
    except (OverflowError, TypeError):
        return False


def _is_missing(cell: Any) -> bool:
    if isinstance(cell, float | np.floating):
        return bool(np.isnan(cell))
    return cell is None or isinstance(cell, Variable) or type(cell).__name__ == "NAType"  # pandas


def _bad_cell(cell: Any, place: str, expected: str) -> NeuralError:
    if _is_missing(cell):
        return NeuralError("missing_value", f"{place} is missing")
    return NeuralError("value", f"{place} must be {expected}, not {cell}")


def categories_of(cells: Array) -> Categories:
    """A column holds symbols if its first row does."""
    return {
        column: sorted({str(cell) for cell in cells[:, column] if isinstance(cell, str)})
        for column, first in enumerate(cells[0])
        if isinstance(first, str)
    }


def encoded(cells: Array, categories: Categories) -> Array:
    """The numeric columns, and then a column of 0 and 1 for each symbol."""
    if not categories:
        return numbers(cells)
    cells, blocks = cells.astype(object), []
    for column, symbols in categories.items():
        positions = {symbol: position for position, symbol in enumerate(symbols)}
        blocks.append(block := np.zeros((len(cells), len(symbols))))
        for row, cell in enumerate(cells[:, column]):
            if not isinstance(cell, str) or cell not in positions:
                known = ", ".join(symbols[:8]) + ", ..." * (len(symbols) > 8)
                raise _bad_cell(cell, f"row {row + 1}, column {column + 1} of X", f"one of {known}")
            block[row, positions[cell]] = 1
        cells[:, column] = 0
    return np.hstack([np.delete(numbers(cells), list(categories), axis=1), *blocks])


def labels_of(y: Any, rows: int) -> list[Any]:
    labels = np.asarray(y).tolist() if hasattr(y, "__array__") else y
    if not isinstance(labels, Iterable):
        raise NeuralError("shape", f"y must be a list with a value for each row, not {y}")
    if len(labels := list(labels)) != rows:
        raise NeuralError("shape", f"X has {rows} rows, and y has {len(labels)}")
    return labels


def classes_of(labels: list[Any]) -> Array:
    """The distinct labels, in order. They may be terms."""
    for row, label in enumerate(labels, 1):
        if _is_missing(label) or isinstance(label, list | dict | set | np.ndarray):
            raise _bad_cell(label, f"row {row} of y", "one class")
    try:
        return class_array(sorted(set(labels)))
    except TypeError:
        return class_array(sorted(set(labels), key=repr))


def class_array(classes: list[Any]) -> Array:
    if set(map(type, classes)) in ({int}, {str}, {float}, {bool}):
        return np.array(classes)
    return np.fromiter(classes, object)


def one_hot(labels: list[Any], classes: Array) -> Array:
    positions = {label: position for position, label in enumerate(classes.tolist())}
    targets = np.zeros((len(labels), len(classes)))
    for row, label in enumerate(labels):
        if label not in positions:
            raise _bad_cell(label, f"row {row + 1} of y", "a class of the training rows")
        targets[row, positions[label]] = 1
    return targets


def scaling_of(columns: Array, wanted: bool) -> Array:
    """A row of centres and a row of spreads: each column's mean, and half its range."""
    if not wanted:
        return np.array([[0.0], [1.0]]).repeat(columns.shape[1], axis=1)
    spread = np.ptp(columns, axis=0) / 2
    return np.array([columns.mean(axis=0), np.where(spread > 0, spread, 1)])


def scaled(columns: Array, scaling: Array) -> Array:
    return (columns - scaling[0]) / scaling[1]  # type: ignore[no-any-return]
