"""Damaged text is read or refused with a place; it never raises anything else."""

import json
import random

import pytest

from pylog import Engine, PrologError
from pylog.syntax import PrologSyntaxError, Reader
from tests.shell import ROOT

PIECES = [*"'\"`()[]{}|,.\\%_ \n\0é\ufeff", "0'", "/*", ":-", "1e", "0x", "1r", "\\u"]


def damaged(text, seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        characters = [*text[: chance.randrange(len(text) // 2, len(text) + 1)]]
        for _ in range(chance.randint(1, 6)):
            characters[chance.randrange(len(characters))] = chance.choice(PIECES)
        yield "".join(characters)


@pytest.mark.parametrize("name", ["calculator.pl", "railway.pl"])
def test_the_reader_goes_on_to_the_end(name):
    for text in damaged((ROOT / "examples" / name).read_text(encoding="utf-8"), name, 150):
        reader = Reader(text, name)
        while (start := reader.position) < len(text):
            try:
                reader.read()
            except PrologSyntaxError as fault:
                assert 1 <= fault.line <= text.count("\n") + 1
            assert reader.position > start


def test_json_is_read_as_python_reads_it_or_refused():
    engine = Engine()
    engine.consult_text(":- use_module(library(http/json)).")
    goal = "atom_json_term(Text, _Term, []), atom_json_term(Again, _Term, [])"
    for text in damaged('{"a": [1, -2.5e3, "x\\n\\u00e9", true], "b": {"c": null}} ' * 2, 1, 300):
        try:
            expected = json.JSONDecoder(strict=False).raw_decode(text.lstrip())[0]
        except ValueError:
            expected = None
        try:
            again = engine.once(goal, Text=text).Again
        except PrologError as error:
            assert "syntax_error" in str(error.term)
        else:
            assert expected in (None, json.loads(again))
