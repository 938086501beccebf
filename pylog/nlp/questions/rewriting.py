"""Looks into logical forms, and puts other ways of asking into the plain ones."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.common_words import REQUESTS, TENSES
from pylog.nlp.questions.errors import QuestionError, Unsupported
from pylog.nlp.questions.terms import fresh, operands, substituted


def plain_question(form: Any) -> Any:
    """A form that is `which/2`, `how_much/2` or `how_many/2` if it asks for things."""
    form = _as_price(_as_question(form))
    kinds = [
        part for part in operands("and", form.args[-1]) if getattr(part, "name", "") == "those"
    ]
    if sum(_equates(kind, form) for kind in kinds) > 1:
        raise Unsupported('ask for one kind of thing at a time, or join them with "or"')
    return form


def _as_question(form: Any) -> Any:
    """ "List the dogs" and "Can you tell me who barks?" ask what "Which ...?" does."""
    answer, verbs = fresh(), []
    if form.name == "which":
        answer = form.args[0]

    def asked(part: Any) -> Any:
        match part:
            case Term("about", (Term(verb, ("you", *_)), topic)) if verb in REQUESTS:
                return Term("=", answer, topic)
            case Term(verb, ("you", *objects)) if verb in REQUESTS:
                wanted = [each for each in objects if each not in ("i", "we")]
                verbs.append((verb, wanted))
                return Term("=", answer, wanted[0]) if wanted and wanted != [answer] else "true"
            case Term("all", (each, Term("implies", (kind, body)))) if "you" in str(body):
                return Term("those", each, kind, asked(body))
            case Term(name, parts):
                return Term(name, tuple(map(asked, parts)))
        return part

    body = asked(form.args[-1])
    match verbs:
        case [(_, [Term("which" | "how_many" | "how_much" | "whether") as embedded])]:
            return embedded
        case [(verb, [_]), *_]:
            return Term("how_many" if verb == "count" else "which", answer, body)
    if form.name == "command":
        raise QuestionError('that is an order, not a question: try "list ..." or "show ..."')
    return form


def _equates(quantified: Term, question: Term) -> bool:
    return bool(quantified.args[-1] == Term("=", question.args[0], quantified.args[0]))


def _as_price(form: Term) -> Term:
    """ "How much is it?" asks what it costs."""
    answer = form.args[0]
    for part in subforms(form) if form.name == "how_much" else ():
        if part.name == "=" and part.args[0] == answer:
            thing = part.args[1]
            body = substituted(form.args[1], {answer: thing})
            price = Term("degree", "expensive", thing, answer)
            return Term("which", answer, replaced(body, Term("=", thing, thing), price))
    return form


def as_superlative(x: Variable, kind: Any) -> Term | None:
    """The first order is the earliest."""
    for word in "first", "last":
        if Term(word, x) in operands("and", kind):
            return Term("maximal", word, x, replaced(kind, Term(word, x), "true"))
    return None


def is_superlative(kind: Any) -> bool:
    return any(part.name in ("maximal", "minimal") for part in operands("and", kind))


def conjuncts(form: Any) -> list[Any]:
    """Without tense, since a knowledge base has none."""
    found = []
    for part in operands("and", form):
        match part:
            case Term(word, (Term() | "true" as inner,)) if word in TENSES:
                found += conjuncts(inner)
            case Term("have", (owner, thing, Term(name) as state)) if name != "amount":
                found += [Term("have", owner, thing), *conjuncts(state)]
            case _:
                found.append(part)
    return found


def noun_of(x: Variable, kind: Any) -> str | None:
    """The head of a description."""
    return next((part.name for part in subforms(kind) if part.args == (x,)), None)


def bound_in(form: Any) -> set[Variable]:
    quantifiers = (part for part in subforms(form) if part.name in ("exists", "the", "those"))
    return {part.args[0] for part in quantifiers}


def subforms(form: Any) -> Iterator[Term]:
    if isinstance(form, Term):
        yield form
    for part in form.args if isinstance(form, Term) else form if isinstance(form, list) else ():
        yield from subforms(part)


def replaced(form: Any, old: Term, new: Any) -> Any:
    if form == old or not isinstance(form, Term):
        return new if form == old else form
    return Term(form.name, tuple(replaced(part, old, new) for part in form.args))
