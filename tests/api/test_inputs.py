"""The toolkits take engines, terms, files and limits alike."""

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError, ilp, neural, planning, uncertainty
from pylog.api.toolkit_errors import ToolkitError
from pylog.knowledge import Knowledge

TAKE_AN_ENGINE = [
    Knowledge,
    planning.from_prolog,
    uncertainty.probabilities,
    lambda engine: uncertainty.load_program(engine, "program.pl"),
    lambda engine: ilp.fit(engine, ["p(a)"]),
    lambda engine: ilp.read_task(__file__, engine=engine),
    lambda engine: neural.train(engine, "p(X, Y)", "X", "Y"),
]
TAKE_A_TEXT = [
    lambda kb, text: Knowledge(kb).assume(text),
    lambda kb, text: Knowledge(kb).add_rule(text),
    lambda kb, text: planning.from_prolog(kb, [], text),
    lambda kb, text: uncertainty.probability(kb, text),
    lambda kb, text: ilp.fit(kb, [text]),
]


@pytest.mark.parametrize("call", TAKE_AN_ENGINE)
def test_a_path_is_not_an_engine(call):
    with pytest.raises(TypeError, match="expected an Engine"):
        call("family.pl")


@pytest.mark.parametrize("call", TAKE_A_TEXT)
@pytest.mark.parametrize(("text", "message"), [("", "no goal"), ("p(a). p(b).", "text follows")])
def test_a_text_is_one_term(call, text, message):
    with pytest.raises(PrologError, match=message):
        call(Engine(), text)


def test_a_text_may_use_the_operators_of_the_engine():
    kb = Engine()
    kb.consult_text(":- op(700, xfx, has). rich(ann). action(buy, [], [ann has car], []).")
    assert planning.plan(planning.from_prolog(kb, [], "ann has car")).steps == ["(buy)"]
    assert ilp.fit(kb, ["ann has car"], ["bob has car"]).predict(["bob has car"]) == [False]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "read", [uncertainty.read_bif, lambda path: Knowledge(Engine()).consult("a", path)]
)
def test_utf_16_is_refused_with_its_place(tmp_path, read, encoding):
    (file := tmp_path / "wide").write_text("yes", encoding=encoding)
    with pytest.raises(ToolkitError, match="not UTF-8") as raised:
        read(file)
    assert (raised.value.file, raised.value.line) == (str(file), 1)


@pytest.mark.parametrize(
    "read",
    [ilp.read_task, lambda path, limits: uncertainty.load_program(Engine(), path, limits=limits)],
)
def test_limits_cover_loading(tmp_path, read):
    (file := tmp_path / "slow.pl").write_text(":- sleep(20).")
    with pytest.raises(LimitExceeded):
        read(file, limits=Limits(seconds=0.5))


def test_limits_cover_training():
    endless = neural.MLPClassifier(epochs=10**5, tolerance=0)
    with pytest.raises(LimitExceeded):
        neural.train(Engine(), "between(1, 2, X)", "X", "X", endless, limits=Limits(seconds=0.1))
    assert endless.machine is None
