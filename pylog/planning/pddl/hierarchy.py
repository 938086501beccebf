"""HDDL's methods and task networks."""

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
    subtasks, method.before = _order(fields)
    method.subtasks = [vocabulary.call(each, scope, "task", vocabulary.tasks) for each in subtasks]
    return method


def _items(node: Group) -> list[Group]:
    parts = node[1:] if node.keyword == "and" else [node] if node else []
    return [group(part, "an item") for part in parts]


def _order(fields: dict[str, Group]) -> tuple[list[Node], list[int] | None]:
    """The subtasks, without their labels and in order; and `Method.before`."""
    keys = [key for key in _SUBTASKS if key in fields]
    if not keys:
        return [], None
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
    order = _sorted(len(tasks), pairs, fields[keys[0]])
    return [tasks[place] for place in order], _predecessors(order, pairs)


def _predecessors(order: list[int], pairs: set[tuple[int, int]]) -> list[int] | None:
    if pairs.issuperset(pairwise(order)):
        return None
    ranks = {place: rank for rank, place in enumerate(order)}
    before = [0] * len(order)
    for first, second in pairs:
        before[ranks[second]] |= 1 << ranks[first]
    return before


def _pair(constraint: Group, places: dict[str, int]) -> tuple[int, int]:
    if "<" not in constraint[:2] or len(constraint) != 3:
        raise fault(constraint, "expected an ordering, such as (< first second)")
    labels = operands(constraint, 2) if constraint[0] == "<" else constraint[::2]
    for label in labels:
        if word(label, "a label") not in places:
            raise unknown(label, "subtask", places)
    return places[labels[0]], places[labels[1]]


def _sorted(count: int, pairs: set[tuple[int, int]], node: Group) -> list[int]:
    from graphlib import CycleError, TopologicalSorter

    sorter = TopologicalSorter[int](dict.fromkeys(range(count), ()))
    for before, after in sorted(pairs):
        sorter.add(after, before)
    try:
        return list(sorter.static_order())
    except CycleError:
        raise fault(node, "the ordering of these subtasks has a cycle") from None
