"""Bayesian and decision networks."""

import json
import pickle
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from pytest import approx

from pylog import Engine, PrologError
from pylog.uncertainty import ModelError, Network, chance, network_of, parse_bif, read_bif
from tests.shell import ROOT
from tests.uncertainty.models import engine_with, enumerated_posteriors, expectimax, random_network
from tests.uncertainty.mutations import mutations

EXAMPLES = ROOT / "examples/uncertainty"
SPRINKLER = (EXAMPLES / "sprinkler.bif").read_text()


def assert_close(found, expected, tolerance):
    assert found == {name: approx(row, abs=tolerance) for name, row in expected.items()}


@pytest.mark.parametrize("name", ["asia", "child", "alarm", "insurance", "hailfinder", "win95pts"])
def test_reference_cases(corpora, name):
    entry = json.loads((corpora / "bayes/reference.json").read_text())[name]
    network = read_bif(corpora / "bayes" / entry["file"])
    for case in entry["cases"]:
        assert_close(network.posteriors(case["evidence"]), case["marginals"], 1e-9)


@pytest.mark.parametrize("seed", range(60))
def test_generated_networks_match_enumeration(seed):
    nodes, random = random_network(seed), Random(seed)
    evidence = {node.name: random.choice(node.states) for node in random.sample(nodes, seed % 4)}
    network, expected = Network(reversed(nodes)), enumerated_posteriors(nodes, evidence)
    if expected is None:
        for samples in (None, 100):
            with pytest.raises(ModelError, match="impossible"):
                network.posteriors(evidence, samples=samples)
        return
    assert_close(network.posteriors(evidence), expected, 1e-12)
    one = random.choice(list(expected))
    assert_close(network.posteriors(evidence, one), {one: expected[one]}, 1e-12)
    estimate = network.posteriors(evidence, samples=10_000, seed=seed)
    assert_close(estimate, expected, 2.5 / estimate.effective_samples**0.5)


@pytest.mark.parametrize("seed", range(30))
def test_strategies_match_the_decision_tree(seed):
    nodes = random_network(seed, size=6, decisions=1 + seed % 3)
    worth, policies = Network(nodes).best_strategy()
    assert worth == approx(expectimax(nodes)) == approx(expectimax(nodes, policies))


def test_much_evidence_does_not_underflow():
    table = {"a": [0.001, 0.999], "b": [0.999, 0.001]}
    signs = [chance(f"s{n}", "ny", table, ["c"]) for n in range(400)]
    evidence = {f"s{n}": "ny"[n < 200] for n in range(400)}
    found = Network([chance("c", "ab", [0.3, 0.7]), *signs]).posteriors(evidence)
    assert found["c"]["a"] == approx(0.3)


def test_a_network_that_is_too_large_can_be_sampled():
    roots = [chance(f"r{n}", "abcdefgh", [1 / 8] * 8) for n in range(12)]
    table = {(None, None): [0.25, 0.75]}
    pairs = [
        chance(a.name + b.name, "yn", table, [a.name, b.name]) for a, b in combinations(roots, 2)
    ]
    network = Network(roots + pairs)
    with pytest.raises(ModelError, match=r"would take .* MB.*sampling"):
        network.posteriors()
    assert network.posteriors(variables="r0r1")["r0r1"]["y"] == approx(0.25)
    assert network.posteriors(samples=2000, seed=1)["r0r1"]["y"] == approx(0.25, abs=0.04)


def test_umbrella():
    (kb := Engine()).consult(EXAMPLES / "umbrella.pl")
    answer = kb.once("best_strategy([], Rules, U), memberchk([forecast=F]-(umbrella=take), Rules)")
    assert ("rainy", approx(77)) == (answer.F, answer.U)
    assert approx(91 - 77) == kb.once("value_of_information(weather, umbrella, [], V)").V
    network = network_of(kb)
    assert network.best_strategy({"forecast": "rainy"}).expected_utility == approx(56)
    assert network.best_strategy({"umbrella": "take"}).expected_utility == approx(35)
    assert network.posteriors()["umbrella"]["take"] == approx(0.25)
    assert network.value_of_information("forecast") == 0


def test_decisions_keep_their_order_and_precede_their_effects():
    network = network_of(engine_with("""
        chance_node(effect, [y, n], [second], [[a]-[1, 0], [_]-[0, 1]]).
        decision_node(first, [a, b], []).
        decision_node(second, [a, b], []).
        utility_node(u, [first, effect], [[b, n]-5, [_, _]-0]).
    """))  # fmt: skip
    assert list(network.best_strategy().policies) == ["first", "second"]
    assert network.best_strategy().expected_utility == 5
    with pytest.raises(ModelError, match="effect depends on the decision second"):
        network.value_of_information("effect")


def test_from_prolog():
    kb = engine_with("", trusted=True)
    assert kb.holds("load_bif(File)", File=str(EXAMPLES / "sprinkler.bif"))
    assert approx(0.4581 / 0.6471) == kb.once("posterior(rain, [grass=wet], [yes-P|_])").P
    assert len(list(kb.rows("posterior(Variable, [grass=wet], _)"))) == 3
    estimate = kb.once("posterior(rain, [], [yes-P|_], [samples(5000), seed(1)])").P
    assert estimate == approx(0.5, abs=0.03) and estimate != 0.5
    assert kb.holds("d_separated([rain], [sprinkler], [cloudy])")
    assert not kb.holds("d_separated([rain], [sprinkler], [cloudy, grass])")
    with pytest.raises(PrologError, match="this engine is safe"):
        engine_with("").holds("load_bif(File)", File=str(EXAMPLES / "sprinkler.bif"))


def test_names_and_states_are_terms():
    kb = engine_with("""
        chance_node(day(0), [0, 1], [], [1, 0]).
        chance_node(day(N), [0, 1], [day(M)], [[0]-[3/4, 1/4], [1]-[0, 1]]) :-
            between(1, 2, N), M is N - 1.
    """)
    assert kb.once("posterior(day(2), [day(1)=0], [0-P|_])").P == 0.75


def test_other_forms_of_bif(tmp_path):
    (tmp_path / "old.bif").write_text(
        """\ufeff/* the older form */ network "A net" { property x = 1; }
        variable "a b" { type discrete[2] { "table" "<=5" }; property "position = (1; 2)" ; }
        variable c { type discrete[3] { x y/z 0 }; }
        probability ( "c" "a b" ) { table 0.1 0.333 .2 0.333 7e-1 0.333; }
        probability ( "a b" ) { table 0.5 0.5 ; }  // the end""",
        encoding="utf-8",
    )
    found = read_bif(tmp_path / "old.bif").posteriors({"a b": "table"})
    assert found == {"c": approx({"x": 0.1, "y/z": 0.2, "0": 0.7})}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("(no) 0.5, 0.5", "(no) 0.5, 0.4", ":10:3: the row (no) of sprinkler sums to 0.9, not 1"),
        ("(no) 0.5, 0.5", "(no) 1.5, -0.5", "negative probability -0.5"),
        ("(no) 0.5, 0.5", "(no) 1", "has 1 numbers for 2 states"),
        ("(no) 0.5, 0.5", "(nope) 0.5, 0.5", ":10:3: cloudy has no state nope; it has yes, no"),
        ("(no) 0.5, 0.5", "(yes) 0.5, 0.5", "the row (yes) of sprinkler is given twice"),
        ("(no) 0.5, 0.5;", "", ":8:13: the row (no) of sprinkler is missing"),
        ("(no) 0.5, 0.5;", "(no) 0.5, 0.5", ":11:1: expected ';', not '}'"),
        ("rain | cloudy", "rain | clouds", ":12:13: the network has no variable clouds"),
        ("( cloudy ) { table", "( cloudy | rain ) { default", "cycle: cloudy -> rain -> cloudy"),
        ("probability ( cloudy ) { table 0.5, 0.5; }", "", "the table of cloudy is missing"),
        ("[ 2 ] { on, off }", "[ 3 ] { on, off }", "said to have 3 states, but lists 2"),
        (SPRINKLER, "", "there is no variable"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_files(tmp_path, old, new, message):
    (tmp_path / "bad.bif").write_text(SPRINKLER.replace(old, new))
    with pytest.raises(ModelError) as raised:
        read_bif(tmp_path / "bad.bif")
    assert message in str(raised.value)


def test_a_bad_declaration_has_its_line():
    with pytest.raises(ModelError, match="the table of b sums to 2") as raised:
        network_of(engine_with("chance_node(a, [y], [], [1]).\nchance_node(b, [y], [], [2])."))
    assert raised.value.line == 3


def test_names_with_spaces_and_intervals():
    network = parse_bif("""
        network unknown { property url = http://example.org/a; }
        variable body mass { type discrete [ 2 ] { [0_25), [25_40] }; }  // as bnlearn cuts it
        variable property { type discrete [ 2 ] { real estate, /* or */ none }; }
        variable risk { type discrete [ 1 ] { very low }; }
        probability ( body mass ) { table 0.5, 0.5; }
        probability ( property | body mass ) { ([0_25)) 0.2, 0.8; ([25_40]) 0.6, 0.4; }
        probability ( risk | property ) { (real estate) 1; default 1; }
    """)
    found = network.posteriors({"property": "real estate"})
    assert str(found) == "body mass: [0_25) 0.25, [25_40] 0.75\nrisk: very low 1"


def test_states_of_other_types():
    rain = chance("rain", [True, False], [0.2, 0.8])
    floor = chance("floor", ["1", "2"], {True: [0.75, 0.25], False: [0.0625, 0.9375]}, "rain")
    assert Network([rain, floor]).posteriors({"floor": 1})["rain"][True] == approx(0.75)


def test_a_strategy_leaves_out_what_it_has_ruled_out():
    kb = engine_with("""
        chance_node(oil, [dry, wet], [], [0.5, 0.5]).
        decision_node(test, [yes, no], []).
        chance_node(sign, [bad, good], [oil, test],
                    [[dry, yes]-[1, 0], [wet, yes]-[0, 1], [_, no]-[0.5, 0.5]]).
        decision_node(drill, [yes, no], [sign]).
        utility_node(gain, [oil, drill], [[dry, yes]- -10, [wet, yes]-20, [_, no]-0]).
    """)
    text = str(network_of(kb).best_strategy())
    assert "test = no" not in text and text.endswith("expected utility: 10")


XML = """<BIF><NETWORK>
<VARIABLE TYPE="nature"><NAME>a</NAME><OUTCOME>y</OUTCOME><OUTCOME>n</OUTCOME></VARIABLE>
<DEFINITION><FOR>a</FOR><TABLE>0.5 0.5</TABLE></DEFINITION>
</NETWORK></BIF>"""


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("0.5 0.5", "0.5", 3, "has 1 numbers, but needs 2"),
        ("0.5 0.5", "0.5 half", 3, "not 'half'"),
        ("<FOR>a", "<FOR>b", 3, "no variable b"),
        ("nature", "gaussian", 2, "no type gaussian"),
        ("</NETWORK>", "", 4, "mismatched tag"),
    ],
)
def test_bad_xml(old, new, line, message):
    with pytest.raises(ModelError, match=message) as raised:
        parse_bif(XML.replace(old, new))
    assert raised.value.line == line


@pytest.mark.parametrize("text", [SPRINKLER, XML], ids=["bif", "xmlbif"])
def test_a_damaged_file_is_a_network_or_a_model_error(text):
    for damaged in mutations(text, 300):
        with suppress(ModelError):
            for distribution in parse_bif(damaged).posteriors().values():
                assert sum(distribution.values()) == approx(1)


def test_another_encoding_is_named(tmp_path):
    (tmp_path / "wide.bif").write_text(SPRINKLER, encoding="utf-16")
    with pytest.raises(ModelError, match=r"wide\.bif:1: this is not UTF-8"):
        read_bif(tmp_path / "wide.bif")


def test_results_cannot_change_but_can_be_pickled_and_dumped():
    found = Network([chance("coin", ["up", "down"], [1, 0])]).posteriors(samples=4)
    for change in (
        found.clear,
        found["coin"].popitem,
        lambda: setattr(found, "effective_samples", 1),
    ):
        with pytest.raises(TypeError, match="cannot be changed"):
            change()
    restored = pickle.loads(pickle.dumps(found))
    assert (str(restored), restored.effective_samples) == ("coin: up 1, down 0", 4)
    assert json.loads(json.dumps(found)) == {"coin": {"up": 1, "down": 0}}
