"""What a consultation has found, and the answers to "how?" and "why?"."""

from __future__ import annotations

from contextlib import closing
from typing import NamedTuple

from pylog.api.conversion import to_python
from pylog.api.explanations import Explanation
from pylog.engine.machine import Machine
from pylog.engine.world import World
from pylog.knowledge.reasoner import settled
from pylog.knowledge.truth.accounts import Account
from pylog.knowledge.values import Key, key_of, origin_of, text_of
from pylog.terms import COLON, Term, compound, copy_term, deref, is_ground, list_items, new_var


class Finding(NamedTuple):
    fact: Term
    certainty: float
    evidence: list[Term]  # each `Certainty-Source`, where a source is `fact`, `answer` or `rule/3`


class Findings:
    """A copy of what the latest consultation has found so far, oldest first."""

    def __init__(self, m: Machine) -> None:
        self.world = m.world
        goal = compound("finding", new_var(), new_var(), new_var())
        with closing(m.solutions([COLON, "knowledge", goal])) as solutions:
            rows = [copy_term(goal)[1:] for _ in solutions]
        self.found: dict[Key, Finding] = {
            key_of(fact): Finding(fact, certainty, list_items(evidence))
            for fact, certainty, evidence in reversed(rows)
        }
        nodes = settled(m).beliefs.network.nodes
        beliefs = [nodes[key] for key in self.found if key in nodes]
        self.justified = {node.key: node for node in beliefs if node.is_in and not node.premise}
        self.account = Account(self.justified.values())

    def how(self, fact: Term) -> Explanation:
        """A finding that comes up again is not explained again."""
        top, explained = Explanation("query", ""), set()
        pending = [(compound("holds", fact), top)]
        while pending:
            (kind, term), parent = pending.pop()
            if kind.name != "holds":
                parent.children.append(self._leaf(kind.name, term))
                continue
            finding = self.found[key := key_of(term)]
            step = Explanation("rule", text_of(term), f"cf {finding.certainty:.3g}")
            parent.children.append(step)
            match finding.evidence:
                case [[_, _, "fact"]] if key in self.justified and key not in explained:
                    explained.add(key)
                    parent.children[-1] = belief = self.account.explain(self.justified[key])
                    belief.note = f"{step.note}, {belief.note}"
                case [[_, _, str(source)]]:
                    step.kind, step.note = "fact", f"{step.note}, {_SOURCES[source]}"
                case _ if key in explained:
                    step.note += ", as shown above"
                case _:
                    explained.add(key)
                    pending += reversed(_add_evidence(step, finding))
        return top.children[0]

    def _leaf(self, kind: str, term: Term) -> Explanation:
        if kind != "not":
            return Explanation("leaf", text_of(term), "true")
        finding = self.found.get(key_of(term)) if is_ground(term) else None
        note = f"it has cf {finding.certainty:.3g}" if finding else "not established"
        return Explanation("negation", text_of(compound("not", term), self.world), note)


_SOURCES = {"fact": "a fact", "answer": "you said so"}


def _add_evidence(step: Explanation, finding: Finding) -> list[tuple[Term, Explanation]]:
    """Give the step a child for each source. Return the reasons that belong below those."""
    below = []
    for _, certainty, source in finding.evidence:
        note = f"gives {certainty:.3g}"
        if type(source) is str:
            step.children.append(Explanation("fact", _SOURCES[source], note))
        else:
            _, name, place, reasons = source
            rule = Explanation("clause", f"rule {text_of(name)}", note, origin_of(place))
            step.children.append(rule)
            below += [(reason, rule) for reason in list_items(reasons)]
    return below


def why(world: World, fact: Term, purposes: Term) -> Explanation:
    """The chain of rules from a question up to the goal."""
    top = step = Explanation("query", text_of(fact), "is needed for")
    for purpose in list_items(purposes):
        name, place, conditions, conclusion = map(deref, purpose[1:])
        text = f"if {text_of(conditions, world)} then {text_of(conclusion, world)}"
        step.children.append(Explanation("rule", text, f"rule {text_of(name)}", origin_of(place)))
        step = step.children[0]
    if step is top:
        top.note = "is the goal"
    return top


class Conclusion:
    """An instance of the goal, and how certain it is: from -1 (false) to 1 (true)."""

    def __init__(self, findings: Findings, fact: Term, certainty: float) -> None:
        self._findings, self._term = findings, fact
        self.fact, self.text, self.certainty = to_python(fact), text_of(fact), certainty

    def how(self) -> Explanation:
        return self._findings.how(self._term)

    def __repr__(self) -> str:
        return f"{self.text}  cf {self.certainty:.3g}"
