"""What can be asked of the beliefs, and asked to be done about a contradiction."""

from __future__ import annotations

from functools import cmp_to_key

from pylog.api.explanations import Explanation
from pylog.engine.machine import Machine
from pylog.knowledge.reasoner import settled
from pylog.knowledge.truth.backtracking import Foundations, denial, foundations
from pylog.knowledge.truth.nodes import Justification, Node
from pylog.knowledge.values import Key, fact_for, text_of
from pylog.terms import COLON, Term, compare, compound, make_list


def facts_of(nodes: list[Node]) -> list[Term]:
    return sorted_terms([fact_for(node.key) for node in nodes])


def sorted_terms(terms: list[Term]) -> list[Term]:
    return sorted(terms, key=cmp_to_key(compare))


def node_for(m: Machine, key: Key) -> Node:
    """The labelled node of any fact, even one that no justification mentions."""
    node = settled(m).beliefs.node(key)
    settled(m)
    return node


def resolve(m: Machine) -> bool:
    """Backtrack until no contradiction is in. False if one rests on no default that can go."""
    while contradictions := (reasoner := settled(m)).beliefs.contradictions:
        nogood = foundations(next(iter(contradictions)))
        _record(m, nogood)
        found = denial(reasoner.beliefs.network, nogood)
        if found is None:
            return False
        reasoner.justify(found.node.key, [n.key for n in found.ins], [n.key for n in found.outs])
    return True


def _record(m: Machine, nogood: Foundations) -> None:
    outs = [compound("not", fact) for fact in facts_of(nogood.outs)]
    literals = make_list([*facts_of(nogood.premises), *outs])
    m.once([COLON, "knowledge", compound("record_nogood", literals)])


def explain(root: Node) -> Explanation:
    """Why a node is in or out. A node that comes up again is not explained again."""
    top, explained = Explanation("query", ""), set()
    pending = [(root, top)]
    while pending:
        node, parent = pending.pop()
        parent.children.append(step := _step(node, node.support))
        if node in explained and node.reasons():
            step.note += ", as shown above"
        else:
            explained.add(node)
            pending += [(each, step) for each in reversed(dict.fromkeys(node.reasons()))]
    return top.children[0]


def _step(node: Node, support: Justification | None) -> Explanation:
    text = text_of(fact_for(node.key))
    if support is None:
        note = "no justification is valid" if node.justifications else "nothing justifies it"
        return Explanation("negation", f"not {text}", note)
    if support is node.premise:
        return Explanation("fact", text, "premise")
    return Explanation("rule", text, "justified", support.origin)
