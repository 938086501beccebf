"""Counting parses with the ATIS and Alvey grammars, beside NLTK's parsers.

    python -m benchmarks.parsing [--sample N] [--verify]

Counts that differ from the published ones go to standard error.
"""

import argparse
import os
import re
import sys
from pathlib import Path
from time import process_time

from benchmarks.report.markdown import table
from pylog.nlp import Grammar

ROOT = Path(__file__).parent.parent
GRAMMARS = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data"), "nlp", "grammars")
SHORTER_ALVEY_SENTENCES = 129


def counted_sentences(grammar: Path) -> list[tuple[int, list[str]]]:
    """The published number of parses of each test sentence, and its words."""
    text = grammar.with_name(f"{grammar.stem}_sentences.txt").read_text(encoding="utf-8")
    return [(int(n), words.split()) for n, words in re.findall(r"(?m)^(\d+) ?: (.*)$", text)]


def measure(count, cases) -> tuple[float, list]:
    """The CPU seconds, and each count that differs, with its words."""
    started = process_time()
    counts = [count(words) for _, words in cases]
    seconds = process_time() - started
    wrong = [(got, *case) for got, case in zip(counts, cases, strict=True) if got != case[0]]
    for got, expected, words in wrong:
        print(f"{got}, not {expected}: {' '.join(words)}", file=sys.stderr)
    return seconds, [(got, words) for got, _, words in wrong]


def counter(parser):
    return lambda words: sum(1 for _ in parser.parse(words))


def row(title, path, cases, parser=None) -> tuple[list, list]:
    """Loading is not timed. pylog starts with nothing cached."""
    print(title, file=sys.stderr)
    ours, wrong = measure(Grammar(path).count, cases)
    peer = ["", ""]
    if parser:
        peer = [f"`{type(parser).__name__}`", measure(counter(parser), cases)[0] / ours]
    return [title, f"{len(cases) - len(wrong)} of {len(cases)}", ours, *peer], wrong


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--sample", type=int, default=12, help="Alvey sentences for NLTK")
    options.add_argument("--verify", action="store_true", help="ask NLTK where Alvey's differ")
    arguments = options.parse_args()
    import nltk

    atis, alvey = GRAMMARS / "atis.cfg", GRAMMARS / "alvey.fcfg"
    rules = nltk.CFG.fromstring(atis.read_text(encoding="utf-8"))
    known = {part for rule in rules.productions() for part in rule.rhs()}
    cases = [case for case in counted_sentences(atis) if known.issuperset(case[1])]
    parser = nltk.LeftCornerChartParser(rules, max_time=None)
    rows = [row("ATIS, those within its vocabulary", atis, cases, parser)[0]]

    rules = nltk.grammar.FeatureGrammar.fromstring(alvey.read_text(encoding="utf-8"))
    cases = counted_sentences(alvey)
    step = max(1, SHORTER_ALVEY_SENTENCES // arguments.sample)
    sample = cases[:SHORTER_ALVEY_SENTENCES:step][: arguments.sample]
    parser = nltk.FeatureChartParser(rules, max_time=None)
    rows.append(row("Alvey, a sample of the shorter ones", alvey, sample, parser)[0])
    whole, wrong = row("Alvey, all", alvey, cases)
    heading = ["Sentences", "Counts as published", "CPU seconds", "NLTK's parser", "Times as fast"]
    print(table(heading, [*rows, whole]))
    if arguments.verify and measure(counter(parser), wrong)[1]:
        sys.exit("NLTK's counts differ from pylog's")


if __name__ == "__main__":
    main()
