"""NLTK's grammar files. NLTK, where it is installed, says what is right."""

import random
import re
from itertools import islice

import pytest

from benchmarks.parsing import counted_sentences
from pylog.nlp import Grammar, GrammarError, ParseError, notation
from tests.shell import ROOT

PETS = ROOT / "examples" / "grammars" / "pets.fcfg"
BOOK = {
    "feat0": ["children walk", "the dog saw these girls", "this dogs walk"],
    "feat1": ["who do you claim that you like", "rarely do you sing", "who you like cats"],
    "german": ["ich folge den Katzen", "sie sieht den Hund", "ich folge den Katze"],
    "simple-sem": ["every dog gives a bone to some man", "a girl sees every boy"],
    "sql0": ["What cities are located in China"],
    "storage": ["every girl chases a dog", "Angus gives a bone to Cyril"],
}


@pytest.fixture
def nltk():
    return pytest.importorskip("nltk")


def written(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    return tmp_path / name


def comparable(tree):
    """NLTK numbers its new variables from one counter, and shows features that have no value."""
    text = re.sub(r"\w+=\?\w+(, )?", "", " ".join(tree.split())).replace(", ]", "]")
    return re.sub(r"<.*?(?<!-)>|STORE=\(.*?\)\]", renumbered, text)


def renumbered(match):
    names = {}
    return re.sub(r"@?\b[xyz]\d*\b", lambda v: names.setdefault(v[0], f"v{len(names)}"), match[0])


@pytest.mark.parametrize("name", BOOK)
def test_book_grammars_give_the_trees_and_meanings_of_nltk(name, corpora, nltk):
    path = corpora / "nlp" / "grammars" / "nltk_book" / f"{name}.fcfg"
    ours = Grammar(path)
    peer = nltk.FeatureChartParser(nltk.grammar.FeatureGrammar.fromstring(path.read_text()))
    for sentence in [*BOOK[name], *islice(ours.generate(), 0, 300, 30)]:
        right = [tree.pformat(margin=10**6) for tree in peer.parse(sentence.split())]
        found = ours.parse(sentence).trees if ours.count(sentence) else []
        assert sorted(comparable(str(tree)) for tree in found) == sorted(map(comparable, right))


@pytest.mark.parametrize("seed", range(20))
def test_random_grammars_give_the_trees_of_nltk(seed, tmp_path, nltk):
    rng = random.Random(seed)
    lines = ["S -> 'a' | 'b'", "B -> | 'b'", "A -> B | B B"]
    for head in "SSSAAB":
        daughters = [*rng.choices(["S", "A", "B"], k=2), rng.choice(["'a'", "'b'"])]
        lines.append(f"{head} -> {' '.join(rng.sample(daughters, 3))}")
    text = "\n".join(lines)
    ours = Grammar(written(tmp_path, "random.cfg", text))
    for words in map(list, ["ab", "aba", "bab"]):
        right = nltk.ChartParser(nltk.CFG.fromstring(text)).parse(words)
        found = ours.parse(words).each_tree() if ours.count(words) else []
        assert sorted(map(str, found)) == sorted(tree.pformat(margin=10**6) for tree in right)


@pytest.mark.parametrize(("name", "sample"), [("atis.cfg", 98), ("alvey.fcfg", 16)])
def test_published_counts(name, sample, corpora):
    path = corpora / "nlp" / "grammars" / name
    grammar, cases = Grammar(path), counted_sentences(path)[:sample]
    assert [grammar.count(words) for _, words in cases] == [count for count, _ in cases]


def test_meanings_are_reduced_without_capture():
    parses = Grammar(PETS).parse("Every cat watches some bird.")
    assert notation(parses.best) == "all(A,implies(cat(A),exists(B,and(bird(B),watch(A,B)))))"
    assert list(parses.each_formula()) == ["all x.(cat(x) -> exists z1.(bird(z1) & watch(x,z1)))"]


def test_meanings_do_not_spoil_the_packing(tmp_path):
    text = "S[SEM=<f(?a,?b)>] -> S[SEM=?a] S[SEM=?b]\nS[SEM=<c>] -> 'c'"
    assert Grammar(written(tmp_path, "g.fcfg", text)).count("c " * 21) == 6564120420


def test_the_likeliest_parses_come_first(nltk, tmp_path):
    text = """S -> S S [0.2] | S A [0.15] | A A S [0.25] | 'a' [0.4]
              A -> S S [0.3] | 'a' [0.7]"""
    theirs = list(nltk.InsideChartParser(nltk.PCFG.fromstring(text)).parse(["a"] * 5))
    ours = Grammar(written(tmp_path, "g.pcfg", text)).parse("a a a a a").trees
    assert [tree.probability for tree in ours] == pytest.approx([tree.prob() for tree in theirs])
    assert len(set(map(str, ours))) == len(theirs) > 50


def test_the_likeliest_of_very_many_parses(tmp_path):
    path = written(tmp_path, "g.pcfg", "S -> S S [0.25] | 'a' S [0.25] | 'a' [0.5]")
    assert str(Grammar(path).parse("a " * 40).tree()).startswith("(S a (S a (S a")


def test_a_terminal_may_have_spaces(tmp_path):
    cities = Grammar(written(tmp_path, "g.cfg", "S -> 'to' 'New York'"))
    assert cities.count("to New York") == cities.count(["to", "New York"]) == 1


def test_a_word_without_quotes_is_named(tmp_path):
    with pytest.raises(ParseError, match="sleeps has no rule"):
        Grammar(written(tmp_path, "g.cfg", "S -> 'Tom' V\nV -> sleeps")).parse("Tom sleeps")


def test_layout(tmp_path):
    text = "\ufeff# A comment\r\n%start T\r\nS->'x'\r\nT -> S \\\r\n  \"o'clock\" # and more"
    assert str(Grammar(written(tmp_path, "G.CFG", text)).parse("X O'clock").tree()) == (
        "(T (S x) o'clock)"
    )


@pytest.mark.parametrize(
    ("name", "text", "place", "cause"),
    [
        ("g.cfg", "S -> A\nA => 'a'", (2, 3), "unexpected '='"),
        ("g.cfg", "# nothing", (None, None), "no productions"),
        ("g.cfg", "%start T\nS -> 'a'", (None, None), "no production for the start, T"),
        ("g.pcfg", "S -> A [1.0]\nA -> 'a'", (2, None), "lacks a probability"),
        ("g.pcfg", "S -> 'a' [0.5] | 'b' [0.3]", (1, None), "add up to 0.8"),
        ("g.txt", "S -> 'a'", (1, 9), "read as a DCG"),
        ("g.fcfg", f"S{'[A=' * 2000}1{']' * 2000} -> 'a'", (None, None), "nested too deeply"),
        ("g.fcfg", "S[A=1, A=2] -> 'a'", (1, 8), "given twice"),
        ("g.fcfg", "S[SEM=<f(,)>] -> 'a'", (1, 10), "in a logical expression"),
        ("g.fcfg", "S[SEM=<DRS([],[])>] -> 'a'", (1, 7), "DRS"),
    ],
)
def test_faults(name, text, place, cause, tmp_path):
    with pytest.raises(GrammarError, match=cause) as raised:
        Grammar(written(tmp_path, name, text))
    assert (raised.value.line, raised.value.column) == place
