"""The clauses that were running when an error was raised that nothing caught.

No record is kept while a program runs. Python's traceback has the functions that were active,
and the continuation has the bodies that were waiting; each is at a node of some clause. A
clause whose last goal was running has left nothing behind, and so is not listed.
"""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Iterator
from itertools import chain, islice
from types import TracebackType

from pylog.engine.body import Call, Node, reachable
from pylog.engine.clauses import Rule
from pylog.engine.interpreter import Values, _run, resume
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import Procedure
from pylog.engine.observing.probes import is_users_module
from pylog.engine.observing.wording import abbreviated, goal_text, place_text
from pylog.engine.world import World
from pylog.terms import copy_term, indicator
from pylog.terms.errors import Thrown

MAX_SHOWN = 10
MAX_PLACES = 40  # some turn out to be in libraries
MAX_FRAMES = 100_000

# A node, and the path that the compiler took to it. The node itself may be one that it made up.
Path = tuple[Node, "Path"] | None
Sighting = tuple[Path, Values | None, int]  # with its variables if known, and how much it counts


class Caller(namedtuple("Caller", ["goal", "file", "line", "times"])):
    """A clause that was running, `times` over. Of compiled code, `goal` is just `Name/Arity`."""

    __slots__ = ()

    def __str__(self) -> str:
        place = f" at {place_text(self.file, self.line)}" if self.file else ""
        bound = "at least " if self.times > MAX_FRAMES // MAX_PLACES else ""
        depth = f" ({bound}{self.times:,} deep)" if self.times > 1 else ""
        return f"in {self.goal}{place}{depth}"


class Place:
    __slots__ = ("path", "times", "values")

    def __init__(self, path: Path, values: Values | None) -> None:
        self.path, self.times = path, 0
        renaming: Values = {}
        self.values = values and {
            name: copy_term(abbreviated(value), renaming) for name, value in values.items()
        }


# While the error unwinds


def note_places(m: Machine, thrown: Thrown, traceback: TracebackType | None) -> None:
    """Add where this run of the machine was. Call it before the bindings are undone."""
    places = thrown.places = thrown.places or {}
    active, k = _active(m.world, traceback)
    for path, values, times in chain(reversed(active), islice(_waiting(k), MAX_FRAMES)):
        if path is None:
            continue
        if path[0] not in places:
            if len(places) >= MAX_PLACES:
                return
            places[path[0]] = Place(path, values)
        places[path[0]].times += times


def _active(world: World, traceback: TracebackType | None) -> tuple[list[Sighting], Frame]:
    """The places of the running functions, outermost first, and the continuation they lead to."""
    active: list[Sighting] = []
    k, innermost = None, 0
    while traceback is not None:
        frame = traceback.tb_frame
        if frame.f_code is Machine._trampoline.__code__:
            k = frame.f_locals.get("frame")
            k = k[-1] if k else None
        elif frame.f_code is _run.__code__:
            k, innermost = frame.f_locals["k"], len(active)
            active.append(((frame.f_locals["node"], None), frame.f_locals["values"], 1))
        elif frame.f_globals is world.linker.namespace:
            if "k" in frame.f_locals:
                k, innermost = frame.f_locals["k"], len(active)
            path = world.linker.program.source_of(frame.f_code.co_name, traceback.tb_lineno)[1]
            active.append((path, None, 1))
        traceback = traceback.tb_next
    # Those that have handed on a continuation are counted there.
    active[:innermost] = [(path, values, 0) for path, values, _ in active[:innermost]]
    return active, k


def _waiting(k: Frame) -> Iterator[Sighting]:
    """The arguments of a paused call also end in their continuation, so they are passed too."""
    while type(k) in (tuple, list) and k:
        if k[0] is resume:
            yield (k[2], None), k[3], 1
        else:
            node = getattr(getattr(k[0], "unit", None), "node", None)
            yield node and (node, None), None, 1
        k = k[-1]


# When it is reported


def callers(world: World, thrown: Thrown) -> list[Caller]:
    """The user's clauses that led to an error, innermost first."""
    if not thrown.places:
        return []
    owners = owners_of_nodes(world)
    found: dict[Rule, Caller] = {}
    for place in thrown.places.values():
        for procedure, rule, values in _clauses_at(world, place, owners):
            if rule in found:
                found[rule] = found[rule]._replace(times=found[rule].times + place.times)
                continue
            if values is None or not rule.args:
                goal = indicator(procedure.functor) if rule.args else procedure.functor.name
            else:
                goal = copy_term([procedure.functor, *rule.args], values)
            file, line = rule.origin or (None, None)
            found[rule] = Caller(goal_text(world, goal), file, line, place.times)
    return [caller._replace(times=caller.times or 1) for caller in found.values()]


def backtrace_text(found: list[Caller]) -> str:
    """Lines to add to a message."""
    lines = [str(caller) for caller in found]
    if len(lines) > MAX_SHOWN:
        lines[MAX_SHOWN - 3 : -2] = [f"... {len(lines) - MAX_SHOWN + 1} more"]
    return "".join(f"\n    {line}" for line in lines)


def _clauses_at(
    world: World, place: Place, owners: dict[Node, tuple[Procedure, Rule]]
) -> Iterator[tuple[Procedure, Rule, Values | None]]:
    """The clause of a place; before it, the one that the compiler wrote into it there, if any."""
    path = place.path
    while path is not None and path[0] not in owners:
        path = path[1]
    if path is None:
        return
    node = path[0]
    if path is not place.path and type(node) is Call:
        callee = world.database.lookup(node.module, node.functor)
        if type(callee) is Procedure and len(callee.store) == 1:
            (rule,) = callee.store.clauses()
            if type(rule) is Rule and rule.start in owners:
                yield callee, rule, None
    yield *owners[node], place.values


def owners_of_nodes(world: World) -> dict[Node, tuple[Procedure, Rule]]:
    return {
        node: (procedure, rule)
        for module in list(world.database.modules.values())
        if is_users_module(world, module.name)
        for procedure in module.procedures.values()
        if procedure.store.rules
        for rule in procedure.store.clauses()
        if type(rule) is Rule
        for node in _nodes_from(rule._start)  # None if it has never run
    }


def _nodes_from(start: Node | None) -> Iterator[Node]:
    """A body's nodes, with those that its macros have expanded to."""
    starts, seen = [start], set()
    for each in starts:
        for node in reachable(each):
            if node not in seen:
                seen.add(node)
                yield node
                if type(node) is Call and node._expansion is not None:
                    starts.append(node._expansion)
