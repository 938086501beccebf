"""`pylog query --why` and `--why-not`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from itertools import islice

from pylog.api import Answer, Engine
from pylog.api.explanations import Explanation


def explain(
    engine: Engine,
    arguments: Namespace,
    say: Callable[[str], None],
    answer_text: Callable[[Answer], str],
) -> bool:
    """Print each answer, with its proof if that is wanted, or else why there is none."""
    as_json, found = arguments.format == "json", False
    with closing(engine.explain(arguments.goal, why_not=arguments.why_not)) as explanations:
        for explanation in islice(explanations, arguments.limit):
            answer = explanation.answer
            wanted = answer is None or arguments.why
            if wanted and not found and arguments.draw is not None:
                explanation.draw(arguments.draw)
            head = ("null" if as_json else "false") if answer is None else answer_text(answer)
            say(_result(head, explanation if wanted else None, as_json))
            found = answer is not None
    if not (found or arguments.why_not or as_json):
        say("false")
    return found


def _result(answer: str, explanation: Explanation | None, as_json: bool) -> str:
    if as_json:
        steps = "null" if explanation is None else explanation.to_json()
        return f'{{"answer": {answer}, "explanation": {steps}}}'
    return answer if explanation is None else f"{answer}\n{explanation}"
