"""Says why no sense of a word fits."""

from __future__ import annotations

import re
from itertools import islice

from pylog.nlp.questions.common_words import HAVING
from pylog.nlp.questions.conditions import Condition, Link, Measure, Name, Range, Same, Word
from pylog.nlp.questions.domain import THING, Domain, Type
from pylog.nlp.questions.errors import QuestionError

_SAMPLE = 200  # cells
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def unusable(word: Word, domain: Domain) -> QuestionError:
    spelling = word.word.removeprefix("compound ")
    if not domain.noun_senses(spelling):
        return domain.unknown(spelling)
    count = len(word.arguments)
    text = f'the knowledge base has no sense of "{spelling}" with {count} argument'
    return QuestionError(text + "s" * (count > 1), spelling)


def ambiguous(first: str, second: str) -> QuestionError:
    advice = "say which"
    if first.startswith("argument "):
        advice = "name the arguments in a comment above the facts, or add a noun/3 lexicon entry"
    return QuestionError(f'that could mean "{first}" or "{second}": {advice}')


def spoilt_column(condition: Condition, domain: Domain) -> QuestionError | None:
    """A cell such as "n/a" or "5 km" keeps its column from being one of numbers."""
    nouns = condition.nouns if isinstance(condition, Measure) else []
    for noun in [condition.word] if isinstance(condition, Word) else nouns:
        for sense in domain.noun_senses(noun):
            if sense.source and isinstance(cells := sense.types[0], frozenset):
                starts = [bool(_NUMBER.match(str(cell))) for cell in islice(cells, _SAMPLE)]
                texts = (text for text in map(str, cells) if not _NUMBER.fullmatch(text))
                if 2 * sum(starts) > len(starts) and (odd := min(texts, default=None)):
                    text = f'"{sense.source}" is not a column of numbers: it has "{odd}"'
                    return QuestionError(text, noun)
    return None


def senseless(condition: Condition, things: list[str]) -> QuestionError:
    """`things` describe its arguments."""
    word = getattr(condition, "word", "").removeprefix("compound ").replace("_", " ")
    match condition:
        case Measure():
            return QuestionError(f'nothing says how "{word}" {things[0]} is', word)
        case Link() | Word() if len(things) > 1:
            things = things[::-1] if word in HAVING and isinstance(condition, Link) else things
            return QuestionError(f'"{word}" does not relate {" to ".join(things)}', word)
        case Word():
            return QuestionError(f'"{word}" does not apply to {things[0]}', word)
        case Same():
            return QuestionError(f"{things[0]} cannot be {things[1]}")
        case Range():
            return QuestionError('it is not clear what is asked for: say "which ..."')
    return QuestionError(f"expected numbers, but found {' and '.join(things)}")


def described(noun: Word | Name | None, type_: Type) -> str:
    typed = f" ({type_})" if isinstance(type_, str) and type_ != THING else ""
    if isinstance(noun, Word):
        word = noun.word.replace("_", " ")
        return f'"{word}"{typed * (word != type_)}'
    return f'"{noun.constant}"{typed}' if noun else f"something{typed}"
