"""Scores `pylog ask --text` on ProntoQA, ProofWriter and FraCaS, from their raw text."""

from __future__ import annotations

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import NamedTuple

from benchmarks.report.markdown import table
from pylog.api import Limits, PrologError
from pylog.nlp import English
from pylog.nlp.entailment import Contradiction, Text, Undecided

CORPORA = Path(os.environ.get("PYLOG_CORPORA", Path(__file__).parents[2] / "shared" / "data"))
SETS = {
    "prontoqa": "ProntoQA",
    "proofwriter": "ProofWriter",
    "fracas1": "FraCaS 1, quantifiers",
    "fracas2": "FraCaS 2, plurals",
    "fracas3": "FraCaS 3, anaphora",
    "fracas5": "FraCaS 5, adjectives",
}
LABELS = {"true": "yes", "false": "no"}


class Problem(NamedTuple):
    name: str
    text: str
    statement: str
    label: str


def problems(name: str) -> Iterator[Problem]:
    """`fracas6` is section 6 of FraCaS."""
    corpus = name.rstrip("123456789")
    file = CORPORA / "nlp" / corpus / ("fracas.jsonl" if corpus == "fracas" else "dev150.jsonl")
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        label = LABELS.get(row["answer"], row["answer"])
        if corpus != "fracas":
            yield Problem(row["id"], row["context"], row["statement"], label)
        elif row["section"][0] == name[-1] and label != "undef":
            yield Problem(str(row["id"]), "\n\n".join(row["premises"]), row["hypothesis"], label)


def outcome(problem: Problem, english: English, seconds: float = 10) -> object:
    """An error is never scored as "unknown"."""
    try:
        return Text(problem.text, english, limits=Limits(seconds)).ask(problem.statement).answer
    except Contradiction:
        return "contradictory"
    except Undecided:
        return "out of time"
    except PrologError:
        return "not understood"


def row(name: str, english: English, seconds: float) -> tuple[str, str, float]:
    start, right, listed = process_time(), 0, list(problems(name))
    for problem in listed:
        if (answer := outcome(problem, english, seconds)) == problem.label:
            right += 1
        else:
            print(f"{problem.name}: {answer}, labelled {problem.label}", file=sys.stderr)
    each = (process_time() - start) / len(listed)
    return SETS.get(name, name), f"{right} of {len(listed)}", each


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS, help=f"by default {', '.join(SETS)}")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for each problem")
    arguments = parser.parse_args()
    english = English(tolerant=True)
    rows = [row(name, english, arguments.timeout) for name in arguments.sets]
    print(table(["Problems", "Labels matched", "CPU seconds each, with parsing"], rows))


if __name__ == "__main__":
    main()
