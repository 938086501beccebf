"""The justification network, kept in step with the engine's facts.

Its justifications are the clauses of `justification/3` and `signed_link/3`. A node is a fact of
the module `user`, and after `update` the engine has that fact exactly if the node is in. A fact
is a premise unless it is marked `derived`, which means that it was put there by `update`.
"""

from __future__ import annotations

from collections.abc import Iterable

from pylog.engine.clauses import Clause
from pylog.knowledge.errors import fault
from pylog.knowledge.facts import WorkingMemory, values_of
from pylog.knowledge.state import State
from pylog.knowledge.truth.backtracking import is_contradiction
from pylog.knowledge.truth.network import Network, OddLoop
from pylog.knowledge.truth.nodes import Justification, Node
from pylog.knowledge.values import Key, fact_for, key_of, term_with, text_of
from pylog.terms import NIL, Functor, Term, compound, functor, split_list
from pylog.terms.errors import Thrown

JUSTIFICATION, SIGNED_LINK = SOURCES = functor("justification", 3), functor("signed_link", 3)
_MOST_NAMED = 12

Stated = tuple[Term, list[Term], list[Term]]  # a belief, its in-list and its out-list


def _stated(predicate: Functor, clause: Clause) -> list[Stated]:
    """A link against B justifies -B, and the two together are a contradiction."""
    found: list[Stated] = []
    if predicate is JUSTIFICATION:
        (ins, in_end), (outs, out_end) = map(split_list, clause.args[1:])
        found = [(clause.args[0], ins, outs)] if in_end is out_end is NIL else []
    elif clause.args[1] in ("+", "-"):
        source, sign, target = clause.args
        denied, clash = compound("-", target), compound("contradiction", target)
        against: list[Stated] = [(denied, [source], []), (clash, [target, denied], [])]
        found = [(target, [source], [])] if sign == "+" else against
    facts = [fact for belief, ins, outs in found for fact in (belief, *ins, *outs)]
    if not found or any(type(fact) not in (str, list) for fact in facts):
        form = "(Fact, InList, OutList)" if predicate is JUSTIFICATION else "(Fact, + or -, Fact)"
        text = f"expected {predicate.name}{form}, not {text_of(term_with(predicate, clause.args))}"
        raise fault("bad_justification", text, clause.origin)
    return found


class Beliefs:
    def __init__(self, state: State, facts: WorkingMemory) -> None:
        self.derived, self.facts = state.derived, facts
        self.network = Network(lambda: state.world.linker.tick())
        self.predicates: set[Functor] = set()  # of the nodes
        self.stated: dict[Clause, list[Justification]] = {}
        self.touched: dict[Node, None] = {}  # their facts may have changed
        self.contradictions: dict[Node, None] = {}  # that are in
        for clause, predicate in self.derived.items():
            self.node((predicate, *values_of(predicate, clause)))

    @property
    def is_stale(self) -> bool:
        return bool(self.touched or self.network.doubtful)

    def node(self, key: Key) -> Node:
        if key not in self.network.nodes:
            self.predicates.add(key[0])
            self.touched[self.network.add_node(key, bool(self.facts.clauses(key)))] = None
        return self.network.nodes[key]

    # Changes to the engine's clauses

    def note_gain(self, predicate: Functor, clause: Clause) -> None:
        if predicate in SOURCES:
            self.stated[clause] = [self._add(each, clause) for each in _stated(predicate, clause)]
        if predicate in self.predicates:
            self._touch(predicate, clause)

    def _add(self, stated: Stated, clause: Clause) -> Justification:
        def node_for(fact: Term) -> Node:
            key = key_of(fact, clause.origin)
            self.facts.table(key[0], clause.origin)
            return self.node(key)

        belief, ins, outs = stated
        made = Justification(
            node_for(belief), map(node_for, ins), map(node_for, outs), clause.origin
        )
        self.network.add(made)
        return made

    def note_loss(self, predicate: Functor, clause: Clause) -> None:
        for justification in self.stated.pop(clause, ()):
            self.network.remove(justification)
        if predicate in self.predicates:
            self.derived.drop(clause)
            self._touch(predicate, clause)

    def _touch(self, predicate: Functor, clause: Clause) -> Node | None:
        node = self.network.nodes.get((predicate, *values_of(predicate, clause)))
        if node is not None:
            self.touched[node] = None
        return node

    # Changes of status, which keep the clause, so that no rule fires again

    def promote(self, key: Key, clauses: Iterable[Clause]) -> None:
        for clause in clauses:
            if clause in self.derived:
                self.derived.drop(clause)
                self.touched[self.node(key)] = None

    def demote(self, predicate: Functor, clause: Clause) -> bool:
        """Leave a fact to its justifications. False if it has none."""
        node = self._touch(predicate, clause) if predicate in self.predicates else None
        if node is None or all(each is node.premise for each in node.justifications):
            return False
        self.derived.put(clause, predicate)
        return True

    # Changes to the labels

    def note_premises(self) -> None:
        for node in self.touched:
            clauses = self.facts.clauses(node.key)
            self.network.set_premise(node, any(each not in self.derived for each in clauses))

    def update(self) -> None:
        self.note_premises()
        try:
            self.touched.update(dict.fromkeys(self.network.relabel()))
        except OddLoop as loop:
            raise _odd_loop(loop.nodes) from None
        touched, self.touched = self.touched, {}
        try:
            for node in touched:
                self._publish(node)
        except BaseException:
            self.derived.state.reasoner = None
            raise

    def _publish(self, node: Node) -> None:
        key, clauses = node.key, self.facts.clauses(node.key)
        if node.premise is not None or not node.is_in:
            self.facts.erase(key[0], filter(self.derived.__contains__, clauses))
        elif not clauses:
            self.derived.put(self.facts.add(key), key[0])
        if not node.is_in:
            self.contradictions.pop(node, None)
        elif is_contradiction(node):
            self.contradictions[node] = None


def _odd_loop(nodes: list[Node]) -> Thrown:
    names = sorted(text_of(fact_for(node.key)) for node in nodes)
    listed = ", ".join(names[:_MOST_NAMED]) + ", ..." * (len(names) > _MOST_NAMED)
    inside = set(nodes)
    origins = (j.origin for node in nodes for j in node.justifications if inside & {*j.outs})
    text = f"the beliefs cannot be labelled: there is an odd loop through {listed}"
    return fault("odd_loop", text, next(filter(None, origins), None))
