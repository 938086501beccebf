"""Accuracy and speed of `pylog ask --kb`: `python -m benchmarks.asking [--failures] [--all]`."""

from __future__ import annotations

import argparse
import json
import math
import time
from itertools import islice
from typing import Any

from benchmarks.english import CORPORA, GEOQUERY_QUESTIONS, ROOT
from pylog import Engine, PrologError
from pylog.nlp.questions import Questions

GEOQUERY = CORPORA / "geoquery"


def geography() -> Questions:
    engine = Engine()
    engine.consult(GEOQUERY / "geobase.pl")
    return Questions(engine, ROOT / "examples" / "geography" / "lexicon.pl")


def problems(start: int, stop: int | None) -> list[dict[str, Any]]:
    with (GEOQUERY / "train.jsonl").open() as lines:
        return [each for each in map(json.loads, islice(lines, start, stop)) if each["scored"]]


def agrees(found: Any, expected: list[Any]) -> bool:
    """As sets, with a relative tolerance for numbers."""

    def close(a: Any, b: Any) -> bool:
        return a == b if str in (type(a), type(b)) else math.isclose(a, b, rel_tol=1e-4)

    return (
        isinstance(found, list)
        and all(any(close(a, b) for b in expected) for a in found)
        and all(any(close(a, b) for a in found) for b in expected)
    )


def score(questions: Questions, title: str, cases: list[dict[str, Any]], failures: bool) -> None:
    right, refused, started = 0, 0, time.process_time()
    for case in cases:
        try:
            reply = questions.ask(case["question"])
            found, detail = reply.answer, f"{reply.answer[:5]}\n    {reply.query.form}"
        except PrologError as error:
            found, detail = None, str(error)
            refused += 1
        if agrees(found, case["answer"]):
            right += 1
        elif failures:
            print(f"{case['id']} {case['question']} {case['answer'][:5]}\n    {detail}")
    each = 1000 * (time.process_time() - started) / len(cases)
    wrong = len(cases) - right - refused
    print(f"{title}: {right} of {len(cases)} right ({right / len(cases):.1%}),", end=" ")
    print(f"{wrong} wrong, {refused} not understood; {each:.0f} ms of CPU each")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--failures", action="store_true", help="show each miss")
    parser.add_argument("--all", action="store_true", help="score the held-out questions too")
    arguments = parser.parse_args()
    questions = geography()
    score(questions, "GeoQuery 1 to 450", problems(0, GEOQUERY_QUESTIONS), arguments.failures)
    if arguments.all:
        held_out = problems(GEOQUERY_QUESTIONS, None)
        score(questions, "GeoQuery 451 to 600", held_out, arguments.failures)


if __name__ == "__main__":
    main()
