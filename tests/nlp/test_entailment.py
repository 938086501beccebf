"""What follows from English texts, from Python and from Prolog."""

import ast
from itertools import islice
from pathlib import Path

import pytest

from benchmarks import entailment as corpora
from pylog import Engine, LimitExceeded, Limits, PrologError
from pylog.nlp import English, ParseError
from pylog.nlp.entailment import Contradiction, Text, TextError, Undecided

LINES = Path(__file__).with_name("entailments.txt").read_text(encoding="utf-8").splitlines()
# Its only models are infinite, so a search for one cannot end.
ENDLESS = "Tom is a man. Every man is smaller than some man."


@pytest.fixture(scope="module")
def english():
    return English(tolerant=True)


@pytest.mark.parametrize("line", LINES[1:])
def test_answer(english, line):
    text, question, expected = line.split(" | ")
    expected = ast.literal_eval(expected) if expected.startswith("[") else expected
    assert Text(text, english).ask(question).answer == expected


def test_reasons_are_only_the_sentences_used(english):
    text = Text("Ann sings. Tom dances. Everyone who sings is happy.", english)
    assert text.ask("Ann is happy.") == (
        "yes",
        ["Ann sings.", "Everyone who sings is happy."],
        ["Ann counts as a person."],
    )


def test_a_contradiction_names_its_sentences(english):
    text = Text("Birds fly. Ann sings. Tweety is a bird. Tweety does not fly.", english)
    for question in "Does Ann sing?", "Who sings?", "How many birds fly?":
        with pytest.raises(Contradiction) as raised:
            text.ask(question)
        assert raised.value.sentences == ["Birds fly.", "Tweety is a bird.", "Tweety does not fly."]


def test_a_question_for_two_things_is_refused(english):
    with pytest.raises(TextError, match="one thing at a time"):
        Text("Ann bought Fido.", english).ask("Who bought what?")


def test_a_false_presupposition(english):
    with pytest.raises(Contradiction, match="presupposes"):
        Text("There is no king.", english).ask("Is the king bald?")


@pytest.mark.parametrize("question", ["Is Tom happy?", "Who is happy?", "How many men sing?"])
def test_running_out_of_time_is_not_unknown(english, question):
    with pytest.raises(Undecided):
        Text(ENDLESS, english, limits=Limits(seconds=0.01)).ask(question)


@pytest.mark.parametrize("fault", ["Tom likes the of.", "Does Tom sing?", "Feed Fido!"])
def test_a_fault_has_its_line_and_adds_nothing(english, tmp_path, fault):
    (path := tmp_path / "story.txt").write_bytes(f"\ufeffAnn\r\nsings.\r\n\r\n{fault}".encode())
    text = Text("Tom dances.", english)
    with pytest.raises(TextError) as raised:
        text.load(path)
    assert (raised.value.file, raised.value.line) == (str(path), 4)
    assert text.sentences == ["Tom dances."]


def test_a_list_has_a_sentence_for_each_item(english):
    text = Text("# Facts\n1. All cats\n   purr\n2) Tom is a cat.\n- Ann sings", english)
    assert text.sentences == ["All cats purr", "Tom is a cat.", "Ann sings"]


def test_a_heading_is_no_part_of_a_name(english):
    with pytest.raises(TextError, match=r'"The Manor Mystery".*start its line with "# "'):
        Text("The Manor Mystery\nAnn sings.", english)


def test_limits_cover_a_whole_text(english):
    text = Text(english=english)
    with pytest.raises(LimitExceeded) as raised:
        text.tell("Every dog barks. " * 500, limits=Limits(inferences=100_000))
    assert (text.sentences, raised.value.backtrace) == ([], [])


def test_a_file_in_another_encoding(english, tmp_path):
    (path := tmp_path / "story.txt").write_bytes("Ann sings.\nZoé sings.".encode("latin-1"))
    with pytest.raises(TextError, match=r"story\.txt:2: this is not UTF-8"):
        Text(english=english).load(path)


def test_lines_without_full_stops(english):
    assert Text("Tom sings\nAnn dances\n", english).sentences == ["Tom sings", "Ann dances"]


def test_questions_without_an_answer(english):
    text = Text("Tom sings.", english)
    with pytest.raises(TextError, match="why"):
        text.ask("Why does Tom sing?")
    with pytest.raises(ParseError):
        text.ask("Does the of?")


def test_dialogue(english):
    text = Text(english=english)
    assert text.say("A farmer owns a donkey.") is None
    assert text.say("Does he feed it?").answer == "unknown"
    text.say("He does not feed it.")
    with pytest.raises(Contradiction):
        text.say("He feeds every donkey.")
    assert text.say("Does the farmer feed the donkey?").answer == "no"
    assert text.say("Does Mary sing?").answer == "unknown"
    text.say("She sings.")
    assert text.say("Who sings?").answer == ["mary"]


def test_library():
    engine = Engine()
    engine.consult_text(":- use_module(library(nlp)).")
    cats = "Every cat purrs. Tom sings. Mia is a cat."
    assert engine.once("text_answer(T, 'Who purrs?', A)", T=cats).A == ["mia"]
    found = engine.once("text_answer(T, 'Does Mia purr?', A, Used)", T=cats)
    assert (found.A, found.Used) == ("yes", ["Every cat purrs.", "Mia is a cat."])
    assert engine.holds("text_answer('Al sings. Al does not sing.', 'Al runs.', contradictory)")
    with pytest.raises(PrologError, match="parse stopped"):
        engine.holds("text_answer('Tom likes the of.', 'Tom sings.', _)")


@pytest.mark.skipif(not corpora.CORPORA.is_dir(), reason="PYLOG_CORPORA names no folder")
@pytest.mark.parametrize("name", ["prontoqa", "proofwriter", "fracas1", "fracas5"])
def test_the_start_of_each_corpus(english, name):
    for problem in islice(corpora.problems(name), 4):
        assert corpora.outcome(problem, english) == problem.label, problem.name
