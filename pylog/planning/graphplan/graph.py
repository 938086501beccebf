"""The planning graph: alternate layers of facts and nodes, each with its mutual exclusions.

A node is a no-op, an operator, or one conditional effect of an operator. Fact `f` has no-op `f`.
Two nodes exclude each other if one deletes what the other needs (interference) or adds
(inconsistent effects), or if their needs exclude each other (competing needs). Two facts do if
all their achievers do (inconsistent support). Layers only gain members and lose exclusions, so
they level off.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.planning.bits import bit_set, members, selector, transposed, union
from pylog.planning.strips import Operator, Outcome, Strips


class Level:
    """Some nodes, and the facts that they give. Exclusions are bit sets, by member."""

    def __init__(
        self, nodes: int, node_mutexes: dict[int, int], facts: int, fact_mutexes: list[int]
    ) -> None:
        self.nodes, self.node_mutexes = nodes, node_mutexes
        self.facts, self.fact_mutexes = facts, fact_mutexes

    def allows(self, facts: int) -> bool:
        present = not facts & ~self.facts
        return present and not any(self.fact_mutexes[fact] & facts for fact in members(facts))


class PlanningGraph:
    def __init__(self, task: Strips, poll: Callable[[], None]) -> None:
        self.task, self.poll = task, poll
        size = len(task.facts)
        self.nodes = [Outcome(1 << fact, 1 << fact, 0) for fact in range(size)]
        self.owners: list[Operator | None] = [None] * size
        self.siblings = [1 << fact for fact in range(size)]
        for operator in task.operators:
            self._add_nodes(operator)
        self.achievers = transposed([node.add for node in self.nodes], size)
        self.needing = selector(transposed([node.needs for node in self.nodes], size))
        self._adding = selector(self.achievers)
        self._deleting = selector(transposed([node.delete for node in self.nodes], size))
        self._interference: dict[int, int] = {}
        self.levels = [Level(0, {}, task.initial, [0] * size)]
        self.levelled_at: int | None = None  # every later level has the same facts and exclusions

    def _add_nodes(self, operator: Operator) -> None:
        outcomes = [operator, *operator.conditional]
        restorable = union(each.add for each in outcomes) & ~self.task.negatives
        family = ((1 << len(outcomes)) - 1) << len(self.nodes)
        for each in outcomes:
            delete = (operator.delete | each.delete) & ~restorable
            self.nodes.append(Outcome(operator.needs | each.needs, each.add, delete))
            self.owners.append(operator)
            self.siblings.append(family)

    def expand(self) -> None:
        last = self.levels[-1]
        if self.levelled_at is not None:
            self.levels.append(last)
            return
        node_mutexes = self._nodes_after(last)
        nodes = bit_set(node_mutexes)
        facts = union(self.nodes[node].add for node in node_mutexes)
        fact_mutexes = [0] * len(self.task.facts)
        for fact in members(facts):
            self.poll()
            against = nodes  # those that exclude every achiever
            for node in members(self.achievers[fact] & nodes):
                against &= node_mutexes[node]
            friends = nodes ^ against
            suspects = last.fact_mutexes[fact] | ~last.facts if last.facts >> fact & 1 else facts
            others = members(suspects & facts)
            fact_mutexes[fact] = bit_set(f for f in others if not self.achievers[f] & friends)
        if facts == last.facts and fact_mutexes == last.fact_mutexes:
            self.levelled_at = len(self.levels) - 1
        self.levels.append(Level(nodes, node_mutexes, facts, fact_mutexes))

    def _nodes_after(self, last: Level) -> dict[int, int]:
        """The nodes whose needs can hold together, each with those that it excludes."""
        mutexes = {}
        absent = self.needing(self.task.everything ^ last.facts)
        for number in members(((1 << len(self.nodes)) - 1) ^ absent):
            self.poll()
            needs = self.nodes[number].needs
            rivals = union(last.fact_mutexes[fact] for fact in members(needs))
            if not rivals & needs:
                mutexes[number] = self._interfering(number) | self.needing(rivals)
        return mutexes

    def _interfering(self, number: int) -> int:
        if number not in self._interference:
            node = self.nodes[number]
            harmed = self.needing(node.delete) | self._adding(node.delete)
            harmful = self._deleting(node.needs | node.add)
            self._interference[number] = (harmed | harmful) & ~self.siblings[number]
        return self._interference[number]
