"""HDDL's methods and task networks, which must be totally ordered."""

from __future__ import annotations

from itertools import pairwise

from pylog.planning.model import Junction, Method
from pylog.planning.pddl.formulas import Vocabulary, properties, scope_of
from pylog.planning.pddl.syntax import Group, Node, fault, group, operands, unknown, word

_ORDERED = (":ordered-subtasks", ":ordered-tasks")
_SUBTASKS = (*_ORDERED, ":subtasks", ":tasks")
_NETWORK = (":parameters", *_SUBTASKS, ":ordering", ":order", ":constraints")


def read_method(section: Group, name: str, vocabulary: Vocabulary) -> Method:
    fields = properties(section[2:], (":task", ":precondition", *_NETWORK))
    if ":task" not in fields:
        raise fault(section, f"the method {name} has no :task")
    return _method(name, fields, vocabulary)


def read_network(section: Group, vocabulary: Vocabulary) -> Method:
    return _method("root", properties(section[1:], _NETWORK), vocabulary)


def _method(name: str, fields: dict[str, Group], vocabulary: Vocabulary) -> Method:
    parameters = vocabulary.parameters(fields.get(":parameters", ()))
    scope = scope_of(parameters)
    conditions = [fields[key] for key in (":precondition", ":constraints") if key in fields]
    precondition = Junction(True, [vocabulary.condition(each, scope) for each in conditions])
    task = fields.get(":task")
    head = () if task is None else vocabulary.call(task, scope, "task", vocabulary.tasks)
    method = Method(head, parameters, precondition)
    method.name = name
    method.subtasks = [vocabulary.call(t, scope, "task", vocabulary.tasks) for t in _order(fields)]
    return method


def _items(node: Group) -> list[Group]:
    parts = node[1:] if node.keyword == "and" else [node] if node else []
    return [group(part, "an item") for part in parts]


def _order(fields: dict[str, Group]) -> list[Node]:
    """The subtasks, without their labels, in the one order that the constraints allow."""
    keys = [key for key in _SUBTASKS if key in fields]
    if not keys:
        return []
    if len(keys) > 1:
        raise fault(fields[keys[1]], "the subtasks are given twice")
    tasks: list[Node] = []
    places: dict[str, int] = {}
    for item in _items(fields[keys[0]]):
        labelled = len(item) == 2 and isinstance(item[1], Group)
        if labelled and places.setdefault(word(item[0], "a label"), len(tasks)) != len(tasks):
            raise fault(item, f"the label {item[0]} is used twice")
        tasks.append(item[1] if labelled else item)
    pairs = set(pairwise(range(len(tasks)))) if keys[0] in _ORDERED else set()
    for key in (":ordering", ":order"):
        pairs.update(_pair(each, places) for each in _items(fields.get(key, Group())))
    return [tasks[place] for place in _only_order(len(tasks), pairs, fields[keys[0]])]


def _pair(constraint: Group, places: dict[str, int]) -> tuple[int, int]:
    if "<" not in constraint[:2] or len(constraint) != 3:
        raise fault(constraint, "expected an ordering, such as (< first second)")
    labels = operands(constraint, 2) if constraint[0] == "<" else constraint[::2]
    for label in labels:
        if word(label, "a label") not in places:
            raise unknown(label, "subtask", places)
    return places[labels[0]], places[labels[1]]


def _only_order(count: int, pairs: set[tuple[int, int]], node: Group) -> list[int]:
    from graphlib import CycleError, TopologicalSorter

    sorter = TopologicalSorter[int](dict.fromkeys(range(count), ()))
    for before, after in pairs:
        sorter.add(after, before)
    try:
        order = list(sorter.static_order())
    except CycleError:
        raise fault(node, "the ordering of these subtasks has a cycle") from None
    if not pairs.issuperset(pairwise(order)):
        raise fault(node, "these subtasks are partly ordered; only total order is supported")
    return order
