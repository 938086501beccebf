"""What a consultation has found, and the answers to "how?" and "why?"."""

from __future__ import annotations

from contextlib import closing
from typing import NamedTuple

from pylog.api.explanations import Explanation
from pylog.engine.database import functor_of
from pylog.engine.machine import Machine
from pylog.knowledge.facts import is_goal
from pylog.knowledge.productions.rules import leaves, names_in, phrase_of
from pylog.knowledge.reasoner import settled
from pylog.knowledge.truth.accounts import Account
from pylog.knowledge.values import Key, key_of, origin_of, text_of, without_value
from pylog.terms import (
    COLON,
    CURLY,
    Term,
    compound,
    copy_term,
    deref,
    is_ground,
    list_items,
    new_var,
)


class Finding(NamedTuple):
    fact: Term
    certainty: float
    evidence: list[Term]  # each `Certainty-Source`, where a source is `fact`, `answer` or `rule/3`


def _rows(m: Machine, name: str) -> list[list[Term]]:
    goal = compound(name, new_var(), new_var(), new_var())
    with closing(m.solutions([COLON, "knowledge", goal])) as solutions:
        return [copy_term(goal)[1:] for _ in solutions]


class Findings:
    """A copy of what the latest consultation has found so far, oldest first."""

    def __init__(self, m: Machine) -> None:
        self.world = m.world
        rows = _rows(m, "finding")
        self.replies = {
            (kind, text_of(without_value(fact) if kind == "value" else fact)): (fact, certainty)
            for fact, certainty, kind in _rows(m, "reply")
        }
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
            if kind.name == "goal":
                parent.children.append(Explanation("leaf", text_of(term), "true"))
                continue
            if kind.name == "not":
                step, reasons = self._denial(term)
                parent.children.append(step)
                pending += [(reason, step) for reason in reversed(reasons)]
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

    def _denial(self, term: Term) -> tuple[Explanation, list[Term]]:
        """The step for conditions that do not hold, and the reasons that belong below it."""
        step, parts = Explanation("negation", phrase_of(compound("not", term))), leaves(term)
        facts = [each for each in parts if not self._is_goal(each)]
        if not facts:
            step.note = "the test fails"
        elif parts[0] is not deref(term):
            return step, [compound("holds" if self._holds(f) else "not", f) for f in facts]
        elif (finding := self._finding(term)) and finding.evidence[0][2] != "answer":
            step.note = f"its cf is not above {THRESHOLD}"
            return step, [compound("holds", term)]
        else:
            step.note = self._reply_about(parts[0]) or "nothing supports it"
        return step, []

    def _is_goal(self, term: Term) -> bool:
        return (predicate := functor_of(term)) is CURLY or is_goal(self.world, predicate)

    def _finding(self, fact: Term) -> Finding | None:
        return self.found.get(key_of(fact)) if is_ground(fact) else None

    def _holds(self, fact: Term) -> bool:
        return (finding := self._finding(fact)) is not None and finding.certainty > THRESHOLD

    def _reply_about(self, fact: Term) -> str | None:
        if reply := self.replies.get(("truth", text_of(fact))):
            return _REPLIES.get(reply[1], f"you gave it only {reply[1]:.3g}")
        if type(fact) is list and (
            reply := self.replies.get(("value", text_of(without_value(fact))))
        ):
            factor = f" cf {reply[1]:.3g}" * (reply[1] != 1)
            return f"you said {text_of(reply[0][-1])}{factor}" if reply[1] else _REPLIES[0]
        return None


_SOURCES = {"fact": "a fact", "answer": "you said so"}
_REPLIES = {-1: "you said no", 0: "you did not know"}
THRESHOLD = 0.2  # which a condition's factor must pass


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


def why(fact: Term, purposes: Term) -> Explanation:
    """The chain of rules from a question up to the goal."""
    top = step = Explanation("query", text_of(fact), "is needed for")
    for purpose in list_items(purposes):
        name, place, conditions, conclusion = map(deref, purpose[1:])
        names = names_in([*leaves(conditions), conclusion])
        text = f"if {phrase_of(conditions, names)} then {phrase_of(conclusion, names)}"
        step.children.append(Explanation("rule", text, f"rule {text_of(name)}", origin_of(place)))
        step = step.children[0]
    if step is top:
        top.note = "is the goal"
    return top
