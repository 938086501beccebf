"""Counting parses with the ATIS and Alvey grammars, beside NLTK's parsers.

    python -m benchmarks.parsing [--sample N] [--quick]

The exit status is 1 if pylog gives a count that is neither the published one nor NLTK's.
"""

import argparse
import os
import re
import sys
from pathlib import Path
from time import process_time

from pylog.nlp import Grammar

ROOT = Path(__file__).parent.parent
GRAMMARS = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data"), "nlp", "grammars")
SHORTER_ALVEY_SENTENCES = 129


def counted_sentences(grammar: Path) -> list[tuple[int, list[str]]]:
    """The published number of parses of each test sentence, and its words."""
    text = grammar.with_name(f"{grammar.stem}_sentences.txt").read_text(encoding="utf-8")
    return [(int(n), words.split()) for n, words in re.findall(r"(?m)^(\d+) ?: (.*)$", text)]


def measure(title, count, cases) -> tuple[float, list]:
    """Print, and return, the CPU seconds and each count that differs, with its words."""
    started = process_time()
    counts = [count(words) for _, words in cases]
    seconds = process_time() - started
    wrong = [(got, *case) for got, case in zip(counts, cases, strict=True) if got != case[0]]
    print(f"{title:44} {len(cases) - len(wrong):3} of {len(cases):3} right {seconds:8.2f} s")
    for got, published, words in wrong:
        print(f"  {got}, published as {published}: {' '.join(words)}")
    return seconds, [(got, words) for got, _, words in wrong]


def counter(parser):
    return lambda words: sum(1 for _ in parser.parse(words))


def compare(path, parser, cases) -> bool:
    """Loading is not timed. pylog starts with nothing cached."""
    ours, wrong = measure(f"{path.name}, pylog", Grammar(path).count, cases)
    title = f"{path.name}, NLTK's {type(parser).__name__}"
    theirs, _ = measure(title, counter(parser), cases)
    print(f"pylog is {theirs / ours:.1f} times as fast\n")
    return not wrong


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--sample", type=int, default=12, help="Alvey sentences for NLTK")
    options.add_argument("--quick", action="store_true", help="skip the run of all of Alvey")
    arguments = options.parse_args()
    import nltk

    atis, alvey = GRAMMARS / "atis.cfg", GRAMMARS / "alvey.fcfg"
    rules = nltk.CFG.fromstring(atis.read_text(encoding="utf-8"))
    known = {part for rule in rules.productions() for part in rule.rhs()}
    cases = [case for case in counted_sentences(atis) if known.issuperset(case[1])]
    right = compare(atis, nltk.LeftCornerChartParser(rules, max_time=None), cases)

    rules = nltk.grammar.FeatureGrammar.fromstring(alvey.read_text(encoding="utf-8"))
    cases = counted_sentences(alvey)
    step = max(1, SHORTER_ALVEY_SENTENCES // arguments.sample)
    sample = cases[:SHORTER_ALVEY_SENTENCES:step][: arguments.sample]
    parser = nltk.FeatureChartParser(rules, max_time=None)
    right &= compare(alvey, parser, sample)
    if not arguments.quick:
        _, wrong = measure("alvey.fcfg, pylog, every sentence", Grammar(alvey).count, cases)
        if wrong:
            right &= not measure("those, by NLTK, against pylog", counter(parser), wrong)[1]
    return 0 if right else 1


if __name__ == "__main__":
    sys.exit(main())
