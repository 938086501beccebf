"""How the toolkits take their arguments: engines, terms and files."""

from __future__ import annotations

import os
from collections.abc import Callable

from pylog import terms
from pylog.api.conversion import to_prolog
from pylog.api.engine import Engine
from pylog.api.errors import raise_in_python
from pylog.engine.goals import read_goal
from pylog.engine.world import World
from pylog.terms.errors import Thrown

FilePath = str | os.PathLike[str]


def expect(value: object, kind: type, words: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"expected {words}, not {value!r:.80}")


def checked_engine(engine: Engine) -> Engine:
    expect(engine, Engine, "an Engine")
    return engine


def term_from(world: World, given: object) -> terms.Term:
    """The term for a value; or the one term in a text, as a query would read it."""
    try:
        if isinstance(given, str):
            return read_goal(given, world.syntax("user")).term
        return to_prolog(given, {})
    except Thrown as thrown:
        raise_in_python(world, thrown)


def read_text(path: FilePath, error: Callable[[str, str, int], Exception]) -> str:
    """A file's UTF-8 text. `error` makes the toolkit's exception from words, a file and a line."""
    name = os.fspath(path)
    try:
        with open(name, encoding="utf-8-sig") as file:
            text = file.read()
    except UnicodeDecodeError as fault:
        line = fault.object.count(b"\n", 0, fault.start) + 1
    else:
        if "\0" not in text:  # as it is in UTF-16
            return text
        line = text.count("\n", 0, text.index("\0")) + 1
    raise error("this is not UTF-8 text", name, line)
