"""A damaged file either works or raises one of pylog's own errors."""

import os
import random
from contextlib import suppress

import pytest

from pylog import Engine, Limits, PrologError
from pylog.nlp import English, Grammar, Lexicon, Text
from tests.shell import ROOT

ROUNDS = 8
LIMITS = Limits(seconds=5)
PIECES = [*"()[]<>|'\"\\,.:?!\n/%#$0 ", "->", "-->", "1e999", "9" * 400, "\0", "é", "\ufeff"]


@pytest.fixture(scope="module")
def english():
    return English()


def mutations(name, folder):
    source = (ROOT / "examples" / name).read_text(encoding="utf-8")
    chance, path = random.Random(name), folder / os.path.basename(name)
    for _ in range(ROUNDS):
        text = source
        for _ in range(chance.randint(1, 3)):
            start, other = chance.randrange(len(text)), chance.randrange(len(text))
            piece = chance.choice([*PIECES, *["", text[other : other + 9]] * 8])
            text = text[:start] + piece + text[start + chance.choice([0, 1, 5]) :]
        path.write_text(text, encoding="utf-8")
        yield path


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("telescope.pl", "Mia sees the man with the telescope"),
        ("arithmetic.cfg", "1 + 2 * 3"),
        ("forks.pcfg", "I eat fish with forks"),
        ("pets.fcfg", "Every cat watches some bird"),
    ],
)
def test_grammars(name, sentence, tmp_path):
    for path in mutations(f"grammars/{name}", tmp_path):
        with suppress(PrologError):
            parses = Grammar(path, Engine(limits=LIMITS)).parse(sentence)
            assert str(parses)
            assert len(parses.trees) == min(parses.count, 1000)


def test_lexicons(english, tmp_path):
    for path in mutations("english/banks.pl", tmp_path):
        with suppress(PrologError):
            assert English(english.engine, Lexicon(path)).parse("A bank hires Ann.").readings


def test_texts(english, tmp_path):
    for path in mutations("texts/manor.txt", tmp_path):
        with suppress(PrologError):
            (text := Text(english=english, limits=LIMITS)).load(path)
            assert text.ask("Is Ben rich?").answer in ("yes", "no", "unknown")
