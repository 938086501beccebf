"""Tasks as Aleph's and Popper's users write them, whole and damaged."""

from contextlib import suppress
from random import Random

import pytest

from pylog import LimitExceeded, Limits, PrologError, ilp

ONE_FILE = """\
:- use_module(library(aleph)).
:- aleph, commutative(a/2), lazy_evaluate(b/2), symmetric(c/2).
:- aleph_set(clauselength, 3).
:- modeh(1, sells(+fruit)).
:- modeb(1, skin(+fruit, #colour)).
:- begin_bg.
skin(a, red). skin(b, red). skin(c, green). pos(7).
:- end_bg.
:- begin_in_pos.
sells(a). sells(b).
:- end_in_pos.
:- begin_in_neg.
sells(c).
:- end_in_neg.
:- aleph_read_all.
"""
POPPER = {
    "bk.pl": "skin(a,x). skin(b,x). skin(c,y). red(x). green(y).",
    "exs.pl": "pos(sells(a)). pos(sells(b)). neg(sells(c)).",
    "bias.pl": """head_pred(sells,1). body_pred(skin,2). max_body(2).
        constant(red,colour). constant(green,colour).
        body_pred(P,1) :- constant(P,_).
        type(P,(T,)) :- constant(P,T).
        direction(P,(in,)) :- body_pred(P,1).""",
}
ALEPH = {
    "t.b": ":- set(i,2). :- modeh(1,p(+t)). :- modeb(*,q(+t,#c)). q(a,x). q(b,y).",
    "t.f": "p(a).",
    "t.n": "p(b).",
}
TABLE = {"t.csv": "size,colour,class\n1,red,a\n2,red,a\n3.5,blue,b\n,blue,b\n"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def test_aleph_in_one_file(tmp_path):
    write(tmp_path, {"t.pl": ONE_FILE})
    task = ilp.read_task(tmp_path / "t.pl")
    assert (task.settings.clauselength, task.settings.depth, len(task.examples)) == (3, 2, 3)
    assert ilp.learn(task).theory.clauses == ["sells(A) :- skin(A, red)."]
    assert "ignored" in task.notes[0] and "lazy_evaluate" in task.notes[0]
    assert not task.engine.holds("clause(term_expansion(_, _), _)")


def test_a_faulty_example_in_one_file_is_placed(tmp_path):
    write(tmp_path, {"t.pl": ONE_FILE.replace("sells(c)", "sells(_)")})
    with pytest.raises(ilp.LearningError, match=r"t.pl:13: an example is"):
        ilp.read_task(tmp_path / "t.pl")


def test_aleph_files_by_their_stem(tmp_path):
    write(tmp_path, ALEPH)
    assert ilp.learn(ilp.read_task(tmp_path / "t")).theory.clauses == ["p(A) :- q(A, x)."]
    (tmp_path / "t.n").write_bytes(b"p(b).\np(caf\xe9).")
    with pytest.raises(ilp.LearningError, match=r"t.n:2: this is not UTF-8"):
        ilp.read_task(tmp_path / "t")


def test_popper_declarations_that_are_rules(tmp_path):
    write(tmp_path, POPPER)
    task = ilp.read_task(tmp_path)
    assert ("red", 1, ("colour",), ("+",)) in task.signatures and not task.notes
    assert ilp.learn(task).theory.clauses == ["sells(A) :- skin(A, B), red(B)."]


def test_reading_keeps_to_the_limits(tmp_path):
    write(tmp_path, ALEPH | {"t.f": "p(a). " * 1_000_000})
    with pytest.raises(LimitExceeded):
        ilp.read_task(tmp_path / "t.b", limits=Limits(seconds=0.1))


@pytest.mark.parametrize(
    ("files", "name"),
    [(POPPER, ""), (ALEPH, "t.b"), ({"t.pl": ONE_FILE}, "t.pl"), (TABLE, "t.csv")],
)
def test_damaged_files_give_a_theory_or_an_error(tmp_path, files, name):
    die, learned = Random(0), 0
    for _ in range(25):
        text = files[victim := die.choice(sorted(files))]
        at, insert = die.randrange(len(text)), die.choice(["", " ", "_", ",", "(", "9" * 30, "-1"])
        write(tmp_path, files | {victim: text[:at] + insert + text[at + die.randrange(3) :]})
        with suppress(PrologError):
            learned += 0 <= ilp.learn(ilp.read_task(tmp_path / name)).accuracy <= 1
    assert learned
