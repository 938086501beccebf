"""Accuracy and speed of `pylog ask --kb`: `python -m benchmarks.asking`."""

from __future__ import annotations

import argparse
import json
import math
import random
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.english import CORPORA, GEOQUERY_QUESTIONS, ROOT
from benchmarks.report.markdown import table
from pylog import Engine, PrologError
from pylog.nlp.questions import Questions

GEOQUERY = CORPORA / "geoquery"
BY_HAND = {
    "What is the salary of person777?": "staff(person777, _, _, _, X)",
    "Who in team7 lives in town9?": "staff(X, team7, town9, _, _)",
    "Who earns more than 199000?": "staff(X, _, _, _, _S), _S > 199000",
    "Who has the highest salary?": (
        "aggregate_all(max(_S), staff(_, _, _, _, _S), _M), staff(X, _, _, _, _M)"
    ),
    "How many employees are not in team7?": (
        r"aggregate_all(count, (staff(_, _T, _, _, _), _T \== team7), X)"
    ),
    "What is the average age of the employees in town9?": (
        "findall(_A, staff(_, _, town9, _A, _), _L), sum_list(_L, _S), length(_L, _N), X is _S / _N"
    ),
    "Which team has the most employees?": (
        "findall(_T, staff(_, _T, _, _, _), _All), sort(_All, _Teams), findall(_N-_T, (member(_T, "
        "_Teams), aggregate_all(count, staff(_, _T, _, _, _), _N)), _Ps), max_member(_M-_, _Ps), "
        "member(_M-X, _Ps)"
    ),
}


def geography(grammar: Engine | None = None) -> Questions:
    engine = Engine()
    engine.consult(GEOQUERY / "geobase.pl")
    return Questions(engine, ROOT / "examples" / "geography" / "lexicon.pl", grammar=grammar)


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


def score(questions: Questions, cases: list[dict[str, Any]], failures: bool) -> list[str]:
    """How many there are, and how many are right, wrong and refused."""
    right = refused = 0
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
            print(
                case["id"], case["question"], case["answer"][:5], "\n   ", detail, file=sys.stderr
            )
    share = f"{right} ({right / len(cases):.1%})"
    return [str(len(cases)), share, str(len(cases) - right - refused), str(refused)]


def accuracy(grammar: Engine, failures: bool) -> str:
    questions = geography(grammar)
    developed, others = problems(0, GEOQUERY_QUESTIONS), problems(GEOQUERY_QUESTIONS, None)
    rows = [
        ["1 to 450, used in development", *score(questions, developed, failures)],
        ["451 to 600", *score(questions, others, failures=False)],
    ]
    return table(["GeoQuery questions", "Scored", "Right", "Wrong", "Refused"], rows)


def write_staff(path: Path, rows: int) -> None:
    pick = random.Random(0)
    with path.open("w") as file:
        print("name,team,city,age,salary", file=file)
        for n in range(rows):
            cells = (
                f"team{pick.randrange(50)}",
                f"town{pick.randrange(200)}",
                pick.randrange(20, 66),
            )
            print(f"person{n}", *cells, pick.randrange(20_000, 200_000), sep=",", file=file)


def least_time(job: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(job, timer=time.process_time, number=1, repeat=9))


def speed(grammar: Engine, size: int = 100_000) -> str:
    """Each question beside the goal that a person would write. Indexes are built by then."""
    engine = Engine()
    with tempfile.TemporaryDirectory() as folder:
        write_staff(path := Path(folder, "staff.csv"), size)
        loading = least_time(lambda: Engine().load(path))
        engine.load(path)
    questions = Questions(engine, grammar=grammar)
    gathering = least_time(lambda: Questions(engine, grammar=grammar))
    rows: list[list[str | float]] = []
    for question, goal in BY_HAND.items():

        def by_hand(goal: str = goal) -> list[Any]:
            return sorted({x for (x,) in engine.rows(goal)})

        assert questions.ask(question).answer == by_hand(), question
        jobs = partial(questions.ask, question), partial(questions.translate, question), by_hand
        rows.append([question, *map(least_time, jobs)])
    heading = [f"On {size:,} rows", "Asked, ms", "Of which to translate", "Goal by hand"]
    start = f"Gathering the table's names takes {gathering / loading:.2f} of the time to load it."
    return f"{table(heading, rows)}\n\n{start}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--failures", action="store_true", help="show the misses in 1 to 450")
    grammar = Engine()  # shared, so that it has been compiled by the time that it is timed
    print(accuracy(grammar, parser.parse_args().failures), speed(grammar), sep="\n\n")


if __name__ == "__main__":
    main()
