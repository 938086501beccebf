"""Segmentation, errors, lexicons, texts and notations."""

import pickle
import random

import pytest

from benchmarks.english import free_variables
from pylog import Engine, LimitExceeded, Limits, PrologError, Term, ToolkitError
from pylog.nlp.english import English, Lexicon, LexiconError, ParseError, notation, sentences


def failure(english, sentence):
    with pytest.raises(ParseError) as raised:
        english.parse(sentence)
    return raised.value


def test_sentences():
    text = '\ufeffDr. Lee paid $3.50 in the U.S. today.\r\nDid she?  "Yes!" It rains\n\nWe stay'
    assert sentences(text) == [
        "Dr. Lee paid $3.50 in the U.S. today.", "Did she?", '"Yes!"', "It rains", "We stay",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "parts",
    [
        ["J. K. Rowling met John F. Kennedy.", "Tom is in Room C.", "Ann is not."],
        ["All A are B.", "Socrates is an A."],
        ["Acme Inc. pays Zenith Ltd.", "Tom sings."],
    ],
)
def test_initials_and_abbreviations(parts):
    assert sentences(" ".join(parts)) == parts


def test_a_short_line_ends_unless_its_words_go_on():
    text = "The Manor\r\nAnn sings to\nTom. If Ann sings\nTom dances."
    assert sentences(text) == ["The Manor", "Ann sings to Tom.", "If Ann sings Tom dances."]


@pytest.mark.parametrize(
    "written",
    [
        "Tom doesn’t own 1,000 cats",
        "TOM DOES NOT OWN A THOUSAND CATS!",
        "tom doesn't own 1000 cats .",
    ],
)
def test_ways_to_write_a_sentence(english, written):
    assert english.parse(written).best == english.parse("Tom does not own 1000 cats.").best


def test_a_tree(english):
    [tree] = english.parse("The man bites Fido.").trees
    assert str(tree) == (
        "(sentence (clause (np (determiner_phrase the) (nominal (noun man))) "
        "(vp (verb bites) (np (name Fido)))) .)"
    )


def test_a_parse_prints_as_its_first_reading(english):
    assert str(english.parse("Tom sings.")) == "sing(tom)"


def test_limits_cover_a_whole_text(english):
    with pytest.raises(LimitExceeded):
        english.parse_text("Tom sings. " * 5000, limits=Limits(seconds=0.2))


def test_an_error_survives_pickling(english):
    error = pickle.loads(pickle.dumps(failure(english, "Ann likes the of Tom.")))
    assert isinstance(error, ToolkitError)
    assert (error.word, error.column) == ("of", 15)


def test_where_a_parse_stops(english):
    error = failure(english, "Ann likes the of Tom.")
    assert (error.word, error.column, error.expected, error.clash) == ("of", 15, ["a noun"], None)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    ("sentence", "word", "clash"),
    [
        ("The dogs barks.", "barks", "the verb is singular, but it has a plural subject"),
        ("Every men sleep.", "men", "the noun is plural, but it has a singular determiner"),
        ("Tom likes she.", "she", "it is the form for a subject, but stands as an object"),
    ],
)
def test_clashes(english, sentence, word, clash):
    error = failure(english, sentence)
    assert (error.word, error.clash) == (word, clash)


def test_a_tolerant_parser_passes_over_agreement(english):
    tolerant = English(english.engine, tolerant=True)
    assert tolerant.parse("The dogs barks.").best == english.parse("The dogs bark.").best


@pytest.mark.parametrize(
    ("sentence", "message"),
    [("", "no words"), ("dogs and " * 100_000, "limit is 60 words"), ("(", "stopped")],
    ids=["empty", "long", "bracket"],
)
def test_refusals(english, sentence, message):
    assert message in str(failure(english, sentence))


def test_the_engine_is_left_as_it_was():
    engine = Engine()
    tier = engine.once("current_prolog_flag(tier, Tier)")
    engine.consult_text("reading(a, b, c, d). word(mine).")
    English(engine).parse("Tom sings.")
    assert engine.once("current_prolog_flag(tier, Tier)") == tier
    assert engine.holds("reading(a, b, c, d), word(mine)")


@pytest.fixture
def with_lexicon(english, tmp_path):
    def load(text):
        path = tmp_path / "lexicon.pl"
        path.write_bytes(text.encode())
        return English(english.engine, path)

    return load


def test_types_choose_among_senses(with_lexicon):
    own = with_lexicon(
        "\ufeffnoun(bat, club, tool).\r\nnoun(bat, flying_bat, mammal).\r\n"
        "verb(fly, fly, [animal]). subtype(mammal, animal). name('Big Ben', ben, tool)."
    )
    assert list(map(str, own.parse("A bat flew.").readings)) == [
        "exists(A,and(flying_bat(A),past(fly(A))))"
    ]
    assert len(own.parse("A bat fell.").readings) == 2
    assert failure(own, "Big Ben flies.").clash == "ben is of type tool, but fly needs animal"


def test_irregular_forms_and_phrases(with_lexicon):
    own = with_lexicon("noun(gox). plural(gox, goxen). verb('zoom past', overtake).")
    assert str(own.parse("Two goxen zoomed past Tom.").best) == (
        "at_least(2,A,gox(A),past(overtake(A,tom)))"
    )


def test_a_faulty_lexicon(with_lexicon, tmp_path):
    with pytest.raises(LexiconError) as raised:
        with_lexicon("noun(cat).\nnuon(dog).\n:- halt.\nverb(1).")
    assert [fault.line for fault in raised.value.faults] == [2, 3, 4]
    with pytest.raises(PrologError, match=r"lexicon\.pl:2"):
        with_lexicon("noun(cat).\nnoun(a b).")
    with pytest.raises(PrologError, match="missing"):
        Lexicon(tmp_path / "missing.pl")


def test_a_failed_sentence_leaves_the_discourse(english):
    discourse = english.discourse()
    discourse.parse("Ann sings.")
    with pytest.raises(ParseError):
        discourse.parse("Sue sing the.")
    assert discourse.parse("She dances.").best == Term("dance", "ann")


def test_every_form_of_a_text_is_closed(english):
    subjects = "A man", "Every girl", "The tallest boy who has a cat", "He", "It", "They", "No dog"
    verbs = "saw", "did not see", "wanted to see", "must see"
    objects = "a cat", "it", "her dog", "them", "two hens", "the cat", "a man or a dog"
    links = ". ", ". ", " and ", " because ", " before ", " if "
    pick = random.Random(1).choice
    for _ in range(25):
        clauses = (f"{pick(subjects)} {pick(verbs)} {pick(objects)}".lower() for _ in range(3))
        text = f"{next(clauses)}{pick(links)}{next(clauses)}. {next(clauses)}."
        for parse in english.parse_text(text):
            assert not free_variables(parse.best), text


@pytest.mark.parametrize(
    ("sentence", "logic", "tptp"),
    [
        (
            "No dog barks.",
            "¬∃A (dog(A) ∧ bark(A))",
            "axiom, ~ ? [A] : (dog(A) & bark(A))",
        ),
        (
            "Tom walked quickly.",
            "past(walk(tom) ∧ quickly(walk(tom)))",
            "axiom, (past_walk(tom) & past_quickly(that_walk(tom)))",
        ),
        (
            "Do two dogs bark?",
            "whether([at_least 2 A: dog(A)] bark(A))",
            "conjecture, ? [A] : ? [B] : (dog(A) & bark(A) & dog(B) & bark(B) & ~ (A = B))",
        ),
        (
            "The oldest cat is Zoë.",
            "[the A: maximal(old, A, cat(A))] (A = zoë)",
            r"axiom, ? [A] : (cat(A) & ~ ? [B] : (cat(B) & more(old,B,A)) & (A = 'zo\\xeb'))",
        ),
    ],
)
def test_notations(english, sentence, logic, tptp):
    reading = english.parse(sentence).best
    assert notation(reading, "logic") == logic
    assert notation(reading, "tptp") == f"fof(sentence, {tptp})."
