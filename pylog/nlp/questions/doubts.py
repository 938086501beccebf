"""Finds where a reading joins things that the data gives no reason to think can be joined.

Such a reading has no solutions whatever the truth is, so its "none" is not an answer.
"""

from __future__ import annotations

from collections.abc import Iterator

from pylog.api import Variable
from pylog.nlp.questions.choosing import Choice
from pylog.nlp.questions.conditions import Name, Word
from pylog.nlp.questions.domain import ORDERED, Domain, Sense, Type
from pylog.nlp.questions.refusals import described


def doubt_about(choice: Choice, domain: Domain, is_yes_no: bool) -> str | None:
    """Why an empty answer would mean nothing. A "no" is in doubt only for want of a number."""
    for option in choice.options.values():
        for sense, arguments in option.uses:
            is_relation = len(arguments) > 1 and sense.goal != "true"
            if not is_relation or (is_yes_no and not any(t in ORDERED for t in sense.types)):
                continue
            for x, wanted in zip(arguments, sense.types, strict=True):
                for noun, type_ in _descriptions(x, choice):
                    if isinstance(wanted, frozenset) and not domain.may_share(wanted, type_):
                        return _advice(sense, described(noun, type_), min(map(str, wanted)))
    return None


def _descriptions(x: Variable, choice: Choice) -> Iterator[tuple[Word | Name, Type]]:
    """The nouns and names of a variable, and of those that are the same thing."""
    uses = [(said, use) for said, option in choice.options.items() for use in option.uses]
    same = {x}.union(*(xs for _, (sense, xs) in uses if sense.goal == "true" and x in xs))
    for said, (sense, arguments) in uses:
        is_about = said.arguments == arguments[:1] and not same.isdisjoint(said.arguments)
        if isinstance(said, (Word, Name)) and is_about and isinstance(sense.types[0], frozenset):
            yield said, sense.types[0]


def _advice(sense: Sense, thing: str, example: str) -> str:
    predicate = sense.goal.name if sense.goal.name.isidentifier() else "the data"
    return (
        f'{predicate} has nothing like {thing} where it has "{example}": if other facts or another'
        " order of arguments are meant, add a noun/3 or verb/3 entry to a lexicon"
    )
