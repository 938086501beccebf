"""The grammar, against forms that were written down before it ran."""

import re
import subprocess

import pytest

from pylog import Engine, Term
from pylog.nlp.english import ParseError, notation
from pylog.nlp.english.parser import GRAMMAR, MAX_TREES
from tests.nlp.english.reference import HERE, canonical, examples
from tests.shell import ROOT

FORMS = examples("forms.txt") + examples("constructions.txt")
UNGRAMMATICAL = (HERE / "ungrammatical.txt").read_text().splitlines()


@pytest.mark.parametrize(("text", "form"), FORMS, ids=[text for text, _ in FORMS])
def test_first_reading(english, text, form):
    assert canonical(english.parse_text(text)[-1].best) == canonical(form)


@pytest.mark.parametrize("sentence", UNGRAMMATICAL)
def test_ungrammatical(english, sentence):
    with pytest.raises(ParseError):
        english.parse(sentence)


def test_the_table_of_the_manual(english):
    page = (ROOT / "docs" / "english.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([A-Z][^|`]*[.?!]) \| `(.*)` \|$", page, re.MULTILINE)
    assert len(rows) > 25
    assert [(text, notation(english.parse(text).best)) for text, _ in rows] == rows


@pytest.mark.parametrize(
    ("sentence", "trees", "readings"),
    [
        ("Caroline owns Mia.", 1, 1),
        ("The man bites the dog.", 1, 1),
        ("I saw the man with the telescope.", 2, 2),
        ("Every man loves a woman.", 1, 2),
        ("Every man loves every woman.", 1, 1),
        ("A man loves a woman.", 1, 1),
        ("Every dog does not bark.", 1, 2),
        ("Every man who owns a dog sleeps.", 1, 1),
        ("Every man loves his mother.", 1, 1),
    ],
)
def test_ambiguity(english, sentence, trees, readings):
    parse = english.parse(sentence)
    assert (parse.count, len(parse.trees), len(parse.readings)) == (trees, trees, readings)


@pytest.mark.parametrize(
    ("sentence", "orders"),
    [
        ("Most teachers gave every pupil a book.", 6),
        ("Every teacher gave every pupil a book.", 4),  # the two universals commute
    ],
)
def test_every_scoping_comes_once(english, sentence, orders):
    readings = english.parse(sentence).readings
    assert sum(bool(re.search(r"give\(\w,\w,\w\)", str(form))) for form in readings) == orders


def test_attachments_are_counted_without_being_listed(english):
    # After an object, n phrases attach in as many ways as the Catalan number of n + 1.
    assert english.parse("I met a man" + " with a telescope" * 12).count == 742_900


def test_the_same_forms_under_swi(english, swipl, tmp_path):
    sentences = [text for text, _ in FORMS if text.count(". ") == 0]
    facts = []
    for sentence in sentences:
        words = english.words(sentence)
        facts.append(f"{Term('given', words.words, words.entries(False), words.entries(True))}.")
    program = tmp_path / "run.pl"
    program.write_text(
        "\n".join(facts)
        + f"""
        :- {Term("use_module", GRAMMAR)}.
        run :- forall(given(Words, Usual, Rare),
                      ( member(Mode-Entries, [strict-Usual, loose-Rare]),
                        derivations(Words, Entries, Mode, {MAX_TREES}, parsed(Count, [Best|_])),
                        arg(1, Best, Meaning),
                        once(reading(Meaning, [], Form, _)),
                        write_canonical(Count-Form), nl )).
        """
    )
    command = ["swipl", "-g", "run", "-t", "halt", program]
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert run.stderr == ""
    engine = Engine()
    theirs = [engine.once("term_to_atom(T, A)", A=line).T.args for line in run.stdout.splitlines()]
    ours = [english.parse(sentence) for sentence in sentences]
    assert [(count, canonical(form)) for count, form in theirs] == [
        (parse.count, canonical(parse.best)) for parse in ours
    ]


def test_less_than_needs_no_adjective(english):
    assert notation(english.parse("Pi is less than Tau.").best) == "less(great,pi,tau)"
