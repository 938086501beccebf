"""What can be asked of the beliefs, and asked to be done about a contradiction."""

from __future__ import annotations

from functools import cmp_to_key

from pylog.api.explanations import Explanation
from pylog.engine.machine import Machine
from pylog.knowledge.reasoner import settled
from pylog.knowledge.truth.accounts import Account
from pylog.knowledge.truth.backtracking import Foundations, denial, foundations
from pylog.knowledge.truth.nodes import Node
from pylog.knowledge.values import Key, fact_for, key_of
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


def explain(m: Machine, fact: Term) -> Explanation:
    node = node_for(m, key_of(fact))
    return Account([node]).explain(node)
