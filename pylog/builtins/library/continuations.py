"""Delimited continuations.

`reset/3` leaves a frame in the continuation. `shift/1` takes the frames before it, and calling
them builds a new chain, so that they can be called many times. The terms in those frames are
arguments of the continuation, so that copying it renames them.
"""

from __future__ import annotations

from collections.abc import Iterator

from pylog.builtins.control import Bag, enter_catch, exit_catch, leave_catch
from pylog.engine.body import Condition, Level, SoftCondition
from pylog.engine.declarations import STATE, control
from pylog.engine.frames import Assemble, taken_apart
from pylog.engine.machine import Cleanup, Frame, Machine
from pylog.terms import (
    NIL,
    Blob,
    Functor,
    Term,
    Var,
    compound,
    deref,
    list_items,
    make_list,
    split_list,
    undo,
)
from pylog.terms.errors import existence_error, permission_error

_SEGMENT = "$frames"


class _Taken:
    """A frame, with the places of its terms, and the choicepoints of its unfinished conditions."""

    __slots__ = ("assemble", "levels", "places", "values")

    def __init__(self, m: Machine, frame: Frame) -> None:
        self.assemble: Assemble
        names: list[Term]
        if frame[0] is leave_catch:
            exit_catch(m, frame[2])
            names, values = [None, None], [*frame[2][3:5]]
            self.assemble = lambda new, k: enter_catch(m, new[0], new[1], k)
        else:
            names, values, self.assemble = taken_apart(frame)
        self.values = values
        self.places = [place for place, value in enumerate(values) if _may_have_variables(value)]
        outermost_first = sorted(
            (values[place], type(name) is not Level, place, name)
            for place, name in enumerate(names)
            if isinstance(name, Level)
        )
        self.levels = [
            (place, type(name), height, m.choices[height:] if is_condition else [])
            for height, is_condition, place, name in outermost_first
        ]

    def remade(self, m: Machine, terms: Iterator[Term], k: Frame) -> Frame:
        values = self.values[:]
        for place in self.places:
            values[place] = next(terms)
        for place, kind, height, choices in self.levels:
            values[place] = len(m.choices)
            if kind is SoftCondition and _still_there(m, height, choices[:1]):
                values[place] = height
            elif kind is not Level:
                _reopen(m, height, choices if kind is Condition else [])
        return self.assemble(values, k)


def _may_have_variables(value: Term) -> bool:
    return type(value) is Var or (type(value) is list and bool(value) and type(value[0]) is Functor)


def _still_there(m: Machine, height: int, choices: list[Frame]) -> list[tuple[int, Frame]]:
    present = zip(choices, m.choices[height : height + len(choices)], strict=False)
    return [(place, old) for place, (old, now) in enumerate(present, height) if old is now]


def _reopen(m: Machine, height: int, choices: list[Frame]) -> None:
    """Go on with a condition. Its earlier choicepoints, the else branch among them, now lie below
    the handler's, where no cut may go. So a new one stands for them, and cutting it spends them."""
    if choices:
        m.cleanups.append(Cleanup(len(m.choices), lambda why: _spend(m, height, choices, why)))
    m.choices.append((_spent, len(m.trail), m, height, choices))


def _spend(m: Machine, height: int, choices: list[Frame], reason: Term) -> None:
    runs = [(height, choices)] if reason == "!" else []
    for run in runs:
        for place, choice in _still_there(m, *run):
            m.choices[place] = (_spent, choice[1], m, 0, [])
            if choice[0] is _spent:
                runs.append(choice[3:])


def _spent(frame: Frame) -> Frame:
    frame[2].clean_up("fail")
    return False


class Frames(Blob):
    kind = "continuation"

    def __init__(self, m: Machine, frames: list[Frame]) -> None:
        self.m, self.taken = m, [_Taken(m, frame) for frame in frames][::-1]  # outermost first
        self.size = sum([len(each.places) for each in self.taken])

    def as_term(self) -> Term:
        terms = [each.values[place] for each in self.taken for place in each.places]
        return compound(_SEGMENT, self, *terms)


@control("reset(:goal, +term, +term)", STATE, module="continuations")
def reset(m: Machine, goal: Term, ball: Term, rest: Term, k: Frame) -> Frame:
    """Call a goal. If it calls `shift/1` with a term that unifies with the second argument, the
    third is a goal that does the rest of its work; otherwise it is 0."""
    return m.call(goal, (_leave_reset, m, ball, rest, k))


def _leave_reset(frame: Frame) -> Frame:
    _, m, _, rest, k = frame
    return m.unify(rest, 0) and k


@control("shift(+term)", STATE, module="continuations")
@control("shift_for_copy(+term)", STATE, module="continuations")
def shift(m: Machine, ball: Term, k: Frame) -> Frame:
    """Go on after the nearest `reset/3` that takes this term."""
    frames: list[Frame] = []
    mark = len(m.trail)
    while type(k) in (tuple, list) and k and callable(k[0]):
        if k[0] is _leave_reset and m.unify(k[2], ball):
            taken = Frames(m, frames)
            if any(type(deref(value)) is Bag for each in taken.taken for value in each.values):
                break  # `findall/3` cannot be left and entered again
            rest = compound("call_continuation", make_list([taken.as_term()]))
            return m.unify(k[3], rest) and k[4]
        undo(m.trail, mark)
        frames.append(k)
        k = k[-1]
    raise existence_error("reset", ball)


@control("call_continuation(+term)", STATE, module="continuations")
def call_continuation(m: Machine, parts: Term, k: Frame) -> Frame:
    """Run what `shift/1` has taken. A `!` in it removes no older choicepoint."""
    if not split_list(parts)[0]:
        return m.unify(parts, NIL) and k
    for part in reversed(list_items(parts)):
        frames = deref(part[1]) if type(part) is list and len(part) > 1 else None
        if type(frames) is not Frames or len(part) != frames.size + 2:
            return False
        if frames.m is not m:  # frames name the machine that they run on
            raise permission_error("call", "continuation", frames)
        terms = iter(part[2:])
        for taken in frames.taken:
            k = taken.remade(m, terms, k)
    return k
