"""Loading a program on Python's behalf: all of it or, if it has a fault, none."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import count

from pylog.api.errors import Message, PrologError, python_exception, python_message
from pylog.api.limits import Meter
from pylog.engine import messages
from pylog.engine.loader import Loader, atomic_load, load_file, load_text
from pylog.engine.machine import Machine
from pylog.engine.world import World
from pylog.terms.errors import Halt, Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import EllipsisType

    from pylog.api.engine import Engine, Path


def consult_file(
    engine: Engine, path: str, root: Path | EllipsisType | None, errors: str
) -> list[Message]:
    folder = os.path.dirname(os.path.abspath(path)) if root is ... else root
    return _consult(engine, lambda m: load_file(m, path), folder, errors)


def consult_text(
    engine: Engine, text: str, name: str | None, root: Path | None, errors: str
) -> list[Message]:
    if not isinstance(text, str):
        raise TypeError(f"Prolog text is a str, not {type(text).__name__}")
    source = name or _unused_name(engine.world)
    return _consult(engine, lambda m: load_text(m, text, source), root, errors)


def _unused_name(world: World) -> str:
    files = world.part(Loader).files
    return next(name for n in count(len(files) + 1) if (name := f"<text {n}>") not in files)


def _consult(
    engine: Engine, load: Callable[[Machine], None], root: Path | None, errors: str
) -> list[Message]:
    if errors not in ("raise", "collect"):
        raise ValueError(f'errors is "raise" or "collect", not {errors!r}')
    world, limits, outer = engine.world, engine.limits, engine._meter
    m = Machine(world)
    meter = Meter(m, limits, outer) if limits or outer else nullcontext()
    try:
        with atomic_load(world), meter, _collecting(world, root) as collected:
            load(m)
            faults = [python_message(found) for found in collected if found.kind == "error"]
            if faults and errors == "raise":
                raise PrologError(faults)
    except (Thrown, Halt) as raised:
        exception = python_exception(world, raised, limits)
        if isinstance(exception, PrologError):  # it ended the load, and is the last of its faults
            exception.faults[:0] = [python_message(f) for f in collected if f.kind == "error"]
        raise exception from None
    if collected and errors == "raise":
        from pylog.engine.messages.delivery import show

        for warning in collected:
            show(m, warning)
    return [python_message(found) for found in collected]


@contextmanager
def _collecting(world: World, root: Path | None) -> Iterator[list[messages.Message]]:
    """Gather the errors and warnings of a load, which may reach the files below `root`."""
    loader, reporter = world.part(Loader), world.part(messages.Messages)
    outer = loader.roots, reporter.collected
    loader.roots = [] if root is None else [os.path.abspath(root)]
    reporter.collected = []
    try:
        yield reporter.collected
    finally:
        loader.roots, reporter.collected = outer
