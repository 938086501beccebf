"""Delimited continuations.

`reset/3` leaves a frame in the continuation. `shift/1` takes the frames before it, and calling
them builds a new chain, so that they can be called many times.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from pylog.engine.body import Level
from pylog.engine.declarations import STATE, control
from pylog.engine.interpreter import continuation
from pylog.engine.machine import Frame, Machine
from pylog.engine.world import Part, World
from pylog.terms import Blob, Term, compound, list_items, make_list, split_list, undo
from pylog.terms.errors import existence_error, permission_error

# Makes a frame again, given the next one and the height to which its cuts may go.
Remake = Callable[[Frame, int], Frame]


class Frames(Blob):
    kind = "continuation"

    def __init__(self, m: Machine, remakes: list[Remake]) -> None:
        self.m, self.remakes = m, remakes


class SavedNames(Part):
    """What the values in the frames of each compiled function stand for."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.names: dict[object, tuple[Term, ...]] = {}

    def of(self, function: Term) -> tuple[Term, ...]:
        if function not in self.names and hasattr(function, "unit"):
            points = self.world.linker.program.continuations
            self.names = {unit.function: saved for (_, saved, *_), unit in points.items()}
        return self.names.get(function, ())


@control("reset(:goal, +term, +term)", STATE, module="continuations")
def reset(m: Machine, goal: Term, ball: Term, rest: Term, k: Frame) -> Frame:
    """Call a goal. If it calls `shift/1` with a term that unifies with the second argument, the
    third is a goal that does the rest of its work; otherwise it is 0."""
    return m.call(goal, (_leave_reset, m, ball, rest, k))


def _leave_reset(frame: Frame) -> Frame:
    _, m, _, rest, k = frame
    return m.unify(rest, 0) and k


@control("shift(+term)", STATE, module="continuations")
def shift(m: Machine, ball: Term, k: Frame) -> Frame:
    """Go on after the nearest `reset/3` that takes this term."""
    remakes: list[Remake] = []
    mark = len(m.trail)
    while type(k) in (tuple, list) and k and callable(k[0]):
        if k[0] is _leave_reset and m.unify(k[2], ball):
            rest = compound("call_continuation", make_list([Frames(m, remakes)]))
            return m.unify(k[3], rest) and k[4]
        undo(m.trail, mark)
        remakes.append(_remake(m, k))
        k = k[-1]
    raise existence_error("reset", ball)


def _remake(m: Machine, frame: Frame) -> Remake:
    if type(frame) is list and len(frame) > 3 and type(frame[3]) is dict:  # the stored tier's
        _, _, node, values, known, _ = frame
        pairs = [*islice(values.items(), known)]
        return lambda k, height: continuation(
            m, node, {name: height if type(name) is Level else value for name, value in pairs}, k
        )
    parts, names = frame[:-1], m.world.part(SavedNames).of(frame[0])
    levels = {place for place, name in enumerate(names, 1) if type(name) is Level}
    return lambda k, height: (*[height if i in levels else p for i, p in enumerate(parts)], k)


@control("call_continuation(+term)", STATE, module="continuations")
def call_continuation(m: Machine, parts: Term, k: Frame) -> Frame:
    """Run what `shift/1` has taken. A cut in it removes no older choicepoint."""
    if not split_list(parts)[0]:
        return m.unify(parts, make_list([])) and k
    for frames in reversed(list_items(parts)):
        if type(frames) is not Frames:
            return False
        if frames.m is not m:  # frames name the machine that they run on
            raise permission_error("call", "continuation", frames)
        for remake in reversed(frames.remakes):
            k = remake(k, len(m.choices))
    return k
