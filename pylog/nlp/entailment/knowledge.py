"""The tables of knowledge.pl."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from pylog.api import Engine, Term


class Knowledge:
    def __init__(self, engine: Engine) -> None:
        def table(goal: str) -> dict[str, Any]:
            return {row[0]: row[-1] for row in engine.rows(goal)}

        self.lower_ends = table("scale(More, Less)")
        self.upper_ends = table("scale(_Upper, Less), More = _Upper")
        self.opposites = table("opposite(Word, Other)")
        self.qualities = table("quality(Noun, Adjectives)")
        self.motions = set(table("motion(Verb)"))
        self.mutual = list(table("mutual(Relation)"))
        self.orders = table("order(Relation, Converse)")
        self.synonyms = table("synonym(Word, Usual)")
        self.skills = set(table("skill(Word)"))
        self.privatives = set(table("privative(Word)"))
        self.complements = table("complement(Verb, Status)")
        self.least = table("quantifier(Name, _, Least)")
        self.fixed = set(table("quantifier(Name, fixed, _)"))
        self.denials = table("denial(Name, Denied)")
        self.stronger = set(engine.rows("stronger(Name, Weaker)"))
        self.roles = table("role(Noun, Bearers)")
        self.locatives = list(table("locative(Word)"))
        self.postulates: list[tuple[str, Term, Term]] = list(engine.rows("postulate(W, If, Then)"))

    def scale_of(self, adjective: str) -> str:
        """A scale is named for its upper end."""
        return self.upper_ends.get(adjective, adjective)  # type: ignore[no-any-return]


@cache
def knowledge() -> Knowledge:
    engine = Engine()
    engine.consult(Path(__file__).with_suffix(".pl"))
    return Knowledge(engine)
