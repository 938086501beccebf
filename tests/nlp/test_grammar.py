"""Chart parsing with users' DCGs. Where `phrase/2` ends, it says what is right."""

import random
from collections import Counter
from itertools import islice, product
from math import comb

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError, Term
from pylog.nlp import Grammar, GrammarError, ParseError, notation
from tests.shell import ROOT

TELESCOPE = ROOT / "examples" / "grammars" / "telescope.pl"


def grammar(text, limits=None, **options):
    engine = Engine(limits=limits)
    engine.consult_text(":- style_check(-singleton), style_check(-discontiguous).\n" + text)
    return Grammar(engine=engine, **options)


def readings(text, sentence, **options):
    return sorted(map(notation, grammar(text, **options).parse(sentence).readings))


def catalan(n):
    return comb(2 * n, n) // (n + 1)


@pytest.mark.parametrize(
    ("text", "sentence", "expected"),
    [
        ("e(A-B) --> e(A), [-], e(B). e(x) --> [x].", "x - x - x", ["x-(x-x)", "x-x-x"]),
        ("e(V) --> e(A), [-], e(B), {V is A-B}. e(V) --> [W], {atom_number(W, V)}.",
         "7 - 2 - 1", ["4", "6"]),
        ("a(f(X)) --> b(X), [x]. a(n) --> []. b(X) --> o, a(X). o --> [].", "x x", ["f(f(n))"]),
        ("s(X) --> ( s(Y), [a], {X = l(Y)} | [b], {X = b} ).", "b a a", ["l(l(b))"]),
        ("s(X) --> ( [a] -> s(Y), {X = a(Y)} ; [X] ).", "a a b", ["a(a(b))"]),
        ("s(X) --> \\+ [a], [X].", "b", ["b"]),
        ("s(L) --> many(w, L). many(_, []) --> []. w(W) --> [W]. "
         "many(G, [X|Xs]) --> many(G, Xs), call(G, X).", "a b", ["[b,a]"]),
        ("s(X) --> twice(([a], w(X))). twice(B) --> B, B. w(W) --> [W].", "a b a b", ["b"]),
        ("s(X+Y) --> s(X), w(Y). s(0) --> []. w(a) --> [a], !. w(b) --> [_].", "a z!", ["0+a+b"]),
        ("s(X-Y) --> split, [X], [Y]. split, [do, not] --> [dont].", "dont", ["do-not"]),
        ("s(X) --> peek(X), [_]. peek(X), [X] --> [X].", "a", ["a"]),
        ("s(X) --> v([], X). v(C, X) --> v([N|C], X), [N]. v([A,B], g(A,B)) --> [give].",
         "give it away", ["g(it,away)"]),
        ("s(ok) --> n(2). n(0) --> []. n(N) --> {N > 0, M is N-1}, [a], n(M).", "a a", ["ok"]),
        (":- use_module(library(dcg/high_order)). s(L) --> sequence(w, L). w(W) --> [W].",
         "a b", ["[a,b]"]),
        (":- table s//1. s(f(X)) --> s(X), [a]. s(n) --> [].", "a", ["f(n)"]),
        ("s(X) --> [the], [X], {n(X)}, ['Mia']. n('NASA').", "THE nasa mia.", ["'NASA'"]),
        ("s(X) --> [X], [','], ['p.m.'], [?].", "Six, p.m. ?", ["six"]),
    ],
)  # fmt: skip
def test_readings(text, sentence, expected):
    assert readings(text, sentence) == expected


STEPS = ["{X = p}", "{member(Y, [p, q])}", "{var(Z)}", "[]", "{V =.. [f, X, U]}", "\\+ [q]"]


def random_grammar(rng):
    """Nonterminal n calls a lower one, or any after a word, so that phrase/2 ends."""

    def term(depth=1):
        if depth and rng.random() < 0.3:
            return f"f({term(depth - 1)}, {term(0)})"
        return rng.choice(["X", "Y", "Z", "U", "V", "_", "_", "p", "q"])

    def body(level, nested=False):
        parts, reach = [], level
        for _ in range(rng.randint(1, 3)):
            roll = rng.random()
            if roll < 0.5 and reach:
                parts.append(f"n{rng.randrange(reach)}({term()}, {term()})")
            elif roll < 0.6:
                parts.append(rng.choice(STEPS))
            elif roll < 0.7 and not nested:
                parts.append(f"({body(level, True)} {rng.choice([';', '->'])} {body(level, True)})")
            else:
                parts.append(rng.choice(["[p]", "[q]", "[_]", "[U]"]))
                reach = 3
        return ", ".join(parts)

    heads = [n for n in (2, 1, 0) for _ in range(3)]
    return "\n".join(f"n{n}({term()}, {term()}) --> {body(n)}." for n in heads)


@pytest.mark.parametrize("seed", range(40))
def test_random_grammars_agree_with_phrase(seed):
    engine = Engine()
    text = random_grammar(random.Random(seed))
    engine.consult_text(f":- use_module(library(nlp)).\n{text}", errors="collect")
    goal = "call(Parser, n2(_X, _Y), Words), acyclic_term(_X-_Y), numbervars(_X-_Y), Got = _X-_Y"
    for words in map(list, ["", "p", "qp", "ppq"]):
        right = Counter(str(a.Got) for a in engine.query(goal, Parser="phrase", Words=words))
        try:
            ours = [str(a.Got) for a in engine.query(goal, Parser="chart_phrase", Words=words)]
        except PrologError as refusal:
            assert "acyclic" in str(refusal)
        else:
            assert Counter(ours) == right, (text, words)


def test_parses_are_counted_and_listed_lazily_though_every_meaning_differs():
    parses = Grammar(TELESCOPE).parse("Mia sees the man" + " in the park" * 30)
    assert parses.count == catalan(31)
    assert len(set(islice(parses.each_reading(), 20))) == 20
    assert str(parses.tree(parses.count - 1)).count("park") == 30


def test_meanings_by_partial_execution_are_packed():
    text = """
        s(S) --> np(VP^S), vp(VP).
        np(NP) --> det(N^NP), n(N).
        det((X^P)^(X^Q)^all(X, P, Q)) --> [every].
        n(X^dog(X)) --> [dog].
        n(X^and(P, Q)) --> n(X^P), [near], np((Y^R)^Q), {R =.. [near, X, Y]}.
        vp(X^bark(X)) --> [barks].
    """
    assert readings(text, "every dog barks") == ["all(A,dog(A),bark(A))"]
    assert grammar(text).count("every dog" + " near every dog" * 25 + " barks") == catalan(25)


def test_cycles_give_the_parses_in_which_no_phrase_contains_itself():
    parses = grammar("s --> s ; a ; [x]. a --> s ; [x].").parse("x")
    assert parses.is_cyclic
    assert sorted(map(str, parses.trees)) == ["(s (a x))", "(s x)"]


def test_long_sentences():
    assert grammar("s --> [a], s ; [].").parse("a " * 200).tree().pretty().count("(s") == 201
    with pytest.raises(ParseError, match="the limit is 200 words"):
        grammar("s --> s, s ; [a].").parse("a " * 100_000)


def test_limits_stop_a_parse():
    with pytest.raises(LimitExceeded):
        grammar("s --> n(_), [a]. n(0) --> []. n(N) --> n(M), {N is M+1}.", Limits(0.1)).parse("a")


def test_a_constraint_is_never_dropped():
    with pytest.raises(PrologError, match="constraint"):
        grammar("s --> {dif(X, a)}, [X].").parse("a")


@pytest.mark.parametrize(
    ("start", "expected"), [("n", ["a", "b"]), ("n//2", ["a", "b"]), ("n(pl, _)", ["b"])]
)
def test_start(start, expected):
    text = "s --> []. n(sg, a) --> [x]. n(pl, b) --> [x]."
    assert readings(text, "x", start=start) == expected


def test_missing_rules():
    with pytest.raises(GrammarError, match="no rule for the start, t"):
        grammar("s --> [].", start="t")
    with pytest.raises(PrologError, match="np/2"):
        grammar("s --> np.").parse("x")


@pytest.mark.parametrize(
    ("sentence", "word", "column", "expected", "clash"),
    [
        ("the men sees Mia", "sees", 9, '"see"', "has singular where plural is needed"),
        ("Mia sees the dog", "dog", 14, "noun", None),
        ("Mia sees the", None, None, "noun", None),
        ("Mia sees Mia Mia", "Mia", 14, "the end of the sentence", None),
    ],
)
def test_failures(sentence, word, column, expected, clash):
    with pytest.raises(ParseError) as raised:
        Grammar(TELESCOPE).parse(sentence)
    error = raised.value
    assert (error.word, error.column) == (word, column)
    assert expected in error.expected
    assert clash in error.clash if clash else error.clash is None


def test_a_failed_goal_is_named():
    with pytest.raises(ParseError, match="the goal sg==pl fails"):
        grammar("s --> n(A), v(B), {A == B}. n(sg) --> [it]. v(pl) --> [go].").parse("it go")


def test_generation():
    assert list(islice(grammar("s --> s, s ; [a].").generate(), 15))[-1] == " ".join("a" * 15)
    finite = grammar("s --> w(N), w(N). w(N) --> [W], {member(W-N, [a-1, b-1, c-2])}.")
    assert sorted(finite.generate()) == sorted([*map(" ".join, product("ab", "ab")), "c c"])
    assert list(grammar("s --> s ; t, [_]. t --> [a], !.").generate()) == ["a _"]


def test_library():
    engine = Engine()
    engine.consult(TELESCOPE)
    engine.consult_text(":- use_module(library(nlp)).")
    assert engine.once("chart_count(s(_), [mia, sees, mia, with, mia], N)").N == 2
    assert engine.once("chart_phrase(np(N, _), [the, men])").N == "plural"
    tree = engine.once("chart_phrase(np(_, _), [the, men], Tree)").Tree
    assert tree == Term("np", "the", Term("noun", "men"))
    assert engine.once("chart_failure(s(_), [mia, see, mia], stopped(R, _, _))").R == ["see", "mia"]
    assert not engine.holds("chart_failure(s(_), [mia, sees, mia], _)")
    assert engine.once("grammar_sentence(np(plural, _), Words)").Words == ["the", "men"]
    form = engine.once('english_reading("Caroline owns Mia.", Form)').Form
    assert form == Term("own", "caroline", "mia")
    for goal in "chart_count(_, [], _)", "chart_phrase(s(_), _)", "chart_phrase(s(_), [_])":
        with pytest.raises(PrologError, match="unbound"):
            engine.once(goal)


def test_a_terminal_that_no_word_can_match_is_explained():
    with pytest.raises(ParseError) as caught:
        grammar('s --> [7] | ["max"] | [go].').parse("max")
    assert caught.value.expected == ["s", '"7"', '"go"', '"max" (not an atom)']


@pytest.mark.parametrize(
    ("text", "sentence", "reading"),
    [
        ("s(X) --> ['pick up'], [X].", "Pick up boxes", "boxes"),
        ("s('New York') --> [new, york].", "New York", "'New York'"),
        ("s(a) --> [go, on, 'St. Louis']. s(b) --> ['go on'].", "go on St. Louis.", "a"),
        ("s(M) --> [bay, N], {N > 2, M is N * 2}.", "bay 7", "14"),
        ("s(N) --> [W], {atom_number(W, N), N > 2}.", "7", "7"),
        ("s(W) --> [W].", "7", "'7'"),
        ('s([a|T]) --> "a", s(T). s([]) --> " !".', "aa !", "[a,a]"),
        (
            ':- use_module(library(dcg/basics)). s(A/B) --> integer(A), "-", integer(B).',
            "1-2",
            "1/2",
        ),
        ("s(coin) --> [50] | [100].", "100", "coin"),
    ],
)
def test_a_sentence_is_cut_as_the_grammar_needs(text, sentence, reading):
    assert str(grammar(text).parse(sentence)) == reading


def test_a_grammar_of_characters_speaks_of_characters():
    pairs = grammar('s --> "a", s, "b". s --> "c".')
    assert list(islice(pairs.generate(), 2)) == ["c", "acb"]
    with pytest.raises(ParseError, match=r'at "a" \(character 3\): expected "b"'):
        pairs.parse("aca")
