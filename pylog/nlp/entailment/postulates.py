"""What a reader takes for granted about the words of one problem."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.api import Term, Variable
from pylog.nlp.english.dictionary import lemmas
from pylog.nlp.entailment.forms import Form, X, Y, Z, both, denied, predicates, rule
from pylog.nlp.entailment.knowledge import knowledge

Postulates = Iterator[tuple[str, Form]]


def postulates(arities: dict[str, int]) -> Postulates:
    """Each with its wording, for the predicates that a problem has."""
    for wording, condition, result in knowledge().postulates:
        if predicates(both(condition, result)) - {"and"} <= arities.keys():
            yield wording, rule(condition, result)
    for noun, bearers in knowledge().roles.items():
        if bearers == "one" and (role := f"{noun} of") in arities:
            same = rule(both(Term(role, X, Z), Term(role, Y, Z)), Term("=", X, Y))
            yield f"There is only one {noun} of each.", same
    for name, arity in arities.items():
        word = name.rpartition(":")[2]
        tense = name.removesuffix(word)
        if arity == 1:
            yield from _opposites(tense, word, arities)
        elif arity == 2:
            yield from _relations(tense, word)
        if tense == "progressive:" and arities.get(word) == arity:
            things = tuple(Variable(f"T{place}") for place in range(arity))
            yield "What is happening happens.", rule(Term(name, things), Term(word, things))


def _opposites(tense: str, word: str, arities: dict[str, int]) -> Postulates:
    for other in knowledge().opposites.get(word), f"un{word}":
        if arities.get(f"{tense}{other}") == 1 and "adj" in lemmas(word):
            opposed = rule(Term(tense + word, X), denied(Term(f"{tense}{other}", X)))
            yield f'"{word}" and "{other}" are opposites.', opposed


def _relations(tense: str, word: str) -> Postulates:
    def holds(one: Form, other: Form, relation: str = word) -> Term:
        return Term(tense + relation, one, other)

    shown = word.replace("_", " ") if "(" not in word else " ".join(word.split("(")[1::-1])
    if word in knowledge().mutual:
        yield f'"{shown}" holds both ways.', rule(holds(X, Y), holds(Y, X))
    for pair in knowledge().orders.items():
        if word in pair:
            wording, converse = f'"{shown}" puts things in order.', pair[word == pair[0]]
            yield wording, rule(both(holds(X, Y), holds(Y, Z)), holds(X, Z))
            yield wording, rule(holds(X, Y), denied(holds(Y, X)))
            yield wording, rule(holds(X, Y), holds(Y, X, converse))
