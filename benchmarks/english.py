"""Coverage and speed of the English grammar: `python -m benchmarks.english`.

The sentences that miss go to standard error.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path

from benchmarks.report.markdown import figure, table
from pylog import Term, Variable
from pylog.nlp.english import English, ParseError
from tests.nlp.english.reference import canonical, examples

ROOT = Path(__file__).parent.parent
CORPORA = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data")) / "nlp"
FRACAS_SECTIONS = "12356"
GEOQUERY_QUESTIONS = 450  # the others are held out
LONG = (
    "Every student who owns a small dog in the village has told the teacher that "
    "the children will not walk it to the park tomorrow."
)
PHRASES = "I saw a man" + " in the park near the house on the hill with the telescope" * 3
# The grammar turns these into logic, or joins them to another word.
STRUCTURAL = re.compile(
    r"be|will|do|have|go|use|lot|number|one|all|other|own|only|just|exactly|twice|next|time|also"
)


def fracas() -> list[str]:
    problems = map(json.loads, (CORPORA / "fracas" / "fracas.jsonl").read_text().splitlines())
    sentences = (
        sentence
        for problem in problems
        if problem["section"][0] in FRACAS_SECTIONS
        for sentence in (*problem["premises"], problem["question"], problem["hypothesis"])
    )
    return [sentence for sentence in dict.fromkeys(sentences) if sentence]


def geoquery() -> list[str]:
    with (CORPORA / "geoquery" / "train.jsonl").open() as lines:
        return [json.loads(line)["question"] for line in islice(lines, GEOQUERY_QUESTIONS)]


def free_variables(form: object) -> set[Variable]:
    """A binder has its variable just before one or two formulas."""
    if not isinstance(form, Term):
        return {form} if isinstance(form, Variable) else set()
    free = set().union(*map(free_variables, form.args))
    if form.name in ("all", "exists", "which", "how_many", "how_much", "count"):
        return free - {form.args[0]}
    match form.args:
        case (*_, Variable() as bound, Term() | "true", Term() | "true"):
            return free - {bound}
    return free


def dropped_words(english: English, sentence: str, form: Term) -> list[str]:
    """The open-class words of which no lemma is in the form."""
    text = f"_{re.sub(r'[^a-z0-9]+', '_', str(form).lower())}_"
    lemmas: dict[str, set[str]] = {}
    for entry in english.words(sentence).entries(rare=True):
        word, _, analysis, _ = entry.args
        if analysis.name != "number":
            lemmas.setdefault(word, set()).add(analysis.args[0].replace("-", "_"))
    return [
        word
        for word, found in lemmas.items()
        if not any(f"_{lemma}_" in text or STRUCTURAL.fullmatch(lemma) for lemma in found)
    ]


def fault(english: English, sentence: str) -> str | None:
    """Why a sentence has no full parse: a closed form with every content word in it."""
    try:
        form = english.parse(sentence).best
    except ParseError as error:
        return str(error)
    if free_variables(form):
        return f"free variables in {form}"
    dropped = dropped_words(english, sentence, form)
    return f"{dropped} missing from {form}" if dropped else None


def coverage(english: English, sentences: list[str]) -> str:
    return score(sentences, [(text, why) for text in sentences if (why := fault(english, text))])


def accuracy(english: English, file: str) -> str:
    expected, wrong = examples(file), []
    for sentence, form in expected:
        try:
            if canonical(found := english.parse(sentence).best) != canonical(form):
                wrong.append((sentence, found))
        except ParseError as error:
            wrong.append((sentence, error))
    return score(expected, wrong)


def score(tried: list, misses: list) -> str:
    for sentence, why in misses:
        print(f"{sentence}\n  {why}", file=sys.stderr)
    return f"{len(tried) - len(misses)} of {len(tried)}"


def cold_seconds(sentence: str) -> float:
    """The CPU time of a new process that parses one sentence."""
    script = "import sys, pylog.nlp.english as e; e.English().parse(sys.argv[1]).best"
    before = os.times()
    subprocess.run([sys.executable, "-c", script, sentence], check=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def mean_seconds(english: English, sentences: list[str]) -> float:
    start = time.process_time()
    for sentence in sentences:
        with suppress(ParseError):
            english.parse(sentence)
    return (time.process_time() - start) / len(sentences)


def main() -> None:
    english = English()
    rows = [
        ("FraCaS sections 1 to 3, 5 and 6: full parses", coverage(english, fracas())),
        ("GeoQuery 1 to 450, with no lexicon: full parses", coverage(english, geoquery())),
        ("Everyday sentences: right first reading", accuracy(english, "everyday.txt")),
        ("News, school, chat and databases: right first reading", accuracy(english, "varied.txt")),
    ]  # fmt: skip
    cold = min(cold_seconds(LONG) for _ in range(3))
    warm = mean_seconds(english, fracas())
    trees, counting = english.parse(PHRASES).count, mean_seconds(english, [PHRASES])
    rows += [
        (f"A sentence of {len(LONG.split())} words, in a new process", f"{figure(cold)} s"),
        ("A FraCaS sentence, once the grammar is compiled", f"{figure(1000 * warm)} ms"),
        (f"12 prepositional phrases: counting {trees:,} trees", f"{figure(counting)} s"),
    ]
    print(table(["Measure", "Result"], rows))


if __name__ == "__main__":
    main()
