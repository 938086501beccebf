"""Hierarchical planning, depth first, with tabling.

It is Earley's parser with states for positions. A call is a task in a state. An item is a method
of a call, some of whose subtasks are done. Each call is expanded once, and hands every state that
it can end in to each item that waits for it. So left recursion ends, and the search is complete.
An item is dropped if some false goal is beyond all the tasks that remain. Unordered subtasks
are tried in every order, but each is finished before the next begins.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pylog.drawing import Tree
from pylog.planning.bits import union
from pylog.planning.model import (
    Atom,
    Binding,
    Method,
    Notation,
    Parameter,
    free_parameters,
    ground,
    match,
    parameters_in,
)
from pylog.planning.prospects import Prospects
from pylog.planning.semantics import Semantics, State
from pylog.planning.validation import applications
from pylog.search import depth_first
from pylog.search.paths import Move


class Decomposition:
    """A task, the method that carried it out, and its subtasks. An action has no method."""

    __slots__ = ("children", "method", "task")

    def __init__(self, task: Atom, method: str | None, children: list[Decomposition]) -> None:
        self.task, self.method, self.children = task, method, children

    def steps(self) -> list[Atom]:
        steps, pending = [], [self]
        while pending:
            node = pending.pop()
            pending += reversed(node.children)
            if node.method is None:
                steps.append(node.task)
        return steps

    def picture(self, notation: Notation) -> Tree:
        """A tree for `pylog.drawing.save`."""
        pending = [(self, root := Tree("tasks"))]
        for node, tree in pending:
            for child in node.children:
                label, tone = notation.atom(child.task), "plain" if child.method else "good"
                tree.children.append(Tree(label, detail=child.method or "", tone=tone))
                pending.append((child, tree.children[-1]))
        return root


Point = tuple[State, int]  # a state, and how much of the script has been followed


class _Call:
    def __init__(self, task: Atom, later: int) -> None:
        self.task = task
        self.later = later  # the goals that what follows the call could add
        self.waiting: list[tuple[_Item, Binding, int]] = []
        self.results: dict[Point, Decomposition] = {}


class _Item(NamedTuple):
    call: _Call
    method: Method
    values: tuple[str | None, ...]
    done: int  # the set of subtasks
    point: Point

    @property
    def binding(self) -> Binding:
        pairs = zip(self.method.parameters, self.values, strict=True)
        return {parameter: value for parameter, value in pairs if value is not None}


def _known(atom: Atom, binding: Binding) -> Atom:
    return tuple(binding.get(part) if type(part) is Parameter else part for part in atom)


class Decomposer:
    """Given a `script`, it accepts only decompositions that yield exactly those steps."""

    def __init__(
        self, world: Semantics, tick: Callable[[], None], script: Sequence[Atom] | None = None
    ) -> None:
        self.world, self.tick, self.script = world, tick, script
        self.prospects = Prospects(world.task)
        self.primitive = {(action.head[0], len(action.head)) for action in world.task.actions}
        self.calls: dict[tuple[Atom, Point, int], _Call] = {}
        self.origins: dict[_Item, tuple[_Item, Decomposition]] = {}
        self.root = _Call((), 0)

    def solve(self) -> Decomposition | None:
        path = depth_first(None, self._successors, self._is_solution)
        return path and self._tree(path.states[-1])

    def _is_solution(self, item: _Item | None) -> bool:
        if item is None or item.call is not self.root or not item.method.is_finished(item.done):
            return False
        state, followed = item.point
        return followed == len(self.script or ()) and self.world.holds(
            self.world.task.goal, state, {}
        )

    def _successors(self, item: _Item | None) -> list[Move]:
        self.tick()
        if item is None:
            network = self.world.task.network
            items = self._begin(self.root, [network] if network else [], (self.world.initial, 0))
        elif item.method.is_finished(item.done):
            items = self._complete(item)
        else:
            items = self._continue(item)
        return [(None, each, 0) for each in items if self._has_hope(each)]

    def _begin(self, call: _Call, methods: list[Method], point: Point) -> Iterator[_Item]:
        for method in methods:
            given = match(method.head, call.task)
            if given is not None and self.world.is_typed(given):
                condition = method.precondition
                for each in self.world.matches(
                    free_parameters(condition), condition, point[0], given
                ):
                    yield _Item(call, method, tuple(map(each.get, method.parameters)), 0, point)

    def _continue(self, item: _Item) -> Iterator[_Item]:
        for place in item.method.ready(item.done):
            task = item.method.subtasks[place]
            carry_out = self._act if (task[0], len(task)) in self.primitive else self._predict
            yield from carry_out(item, task, item.done | 1 << place)

    def _act(self, item: _Item, task: Atom, done: int) -> Iterator[_Item]:
        binding, (state, followed) = item.binding, item.point
        step = _known(task, binding)
        if self.script is not None:
            expected = ground(task, binding)
            if followed == len(self.script) or match(expected, self.script[followed]) is None:
                return
            step, followed = self.script[followed], followed + 1
        for name, after, _ in applications(self.world, step, state):
            if (more := match(task, name)) is not None and self.world.is_typed(more):
                node = Decomposition(name, None, [])
                yield self._advance(item, binding | more, done, (after, followed), node)

    def _predict(self, item: _Item, task: Atom, done: int) -> Iterator[_Item]:
        unbound = [each for each in dict.fromkeys(parameters_in(task)) if each not in item.binding]
        for binding in self.world.task.extensions(item.binding, unbound):
            self.world.poll()
            later = self._remaining(item, binding, done)
            key = ground(task, binding), item.point, later
            if (call := self.calls.get(key)) is None:
                call = self.calls[key] = _Call(key[0], later)
                yield from self._begin(call, self.world.task.methods, item.point)
            call.waiting.append((item, binding, done))
            for point, node in call.results.items():
                yield self._advance(item, binding, done, point, node)

    def _complete(self, item: _Item) -> Iterator[_Item]:
        if item.point not in item.call.results:
            item.call.results[item.point] = node = self._tree(item)
            for waiter, binding, done in item.call.waiting:
                yield self._advance(waiter, binding, done, item.point, node)

    def _advance(
        self, item: _Item, binding: Binding, done: int, point: Point, node: Decomposition
    ) -> _Item:
        values = tuple(map(binding.get, item.method.parameters))
        advanced = _Item(item.call, item.method, values, done, point)
        self.origins.setdefault(advanced, (item, node))
        return advanced

    def _remaining(self, item: _Item, binding: Binding, done: int) -> int:
        """The goals that could be added once these subtasks are done."""
        if not self.prospects.goals:
            return 0
        tasks = [each for at, each in enumerate(item.method.subtasks) if not done >> at & 1]
        return item.call.later | union(self.prospects.of(_known(each, binding)) for each in tasks)

    def _has_hope(self, item: _Item) -> bool:
        unmet = self.prospects.unmet(item.point[0])
        return not unmet or not unmet & ~self._remaining(item, item.binding, item.done)

    def _tree(self, item: _Item) -> Decomposition:
        children = []
        while item.done:
            item, child = self.origins[item]
            children.append(child)
        return Decomposition(item.call.task, item.method.name, children[::-1])
