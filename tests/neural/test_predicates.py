"""Models as predicates, from Python and from library(neural)."""

from contextlib import suppress
from random import Random
from runpy import run_path
from types import SimpleNamespace

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError, neural
from pylog.api import Opaque
from tests.shell import ROOT

PROGRAM = """
    :- use_module(library(neural)).
    :- use_module(library(uncertainty)).
    fruit(red, 8, cherry). fruit(red, 150, apple). fruit(green, 160, apple). fruit(green, 6, grape).
    seen(first, [red, 10]). seen(second, [green, 140]).
    trained(Model) :- neural_train([Colour, Grams], Kind, fruit(Colour, Grams, Kind), Model).
"""


@pytest.fixture
def kb():
    engine = Engine()
    engine.consult_text(PROGRAM)
    return engine


def fixed(*probabilities):
    return SimpleNamespace(predict_proba=lambda rows: [probabilities])


def test_a_model_is_trained_on_answers_and_called_from_rules(kb):
    model = neural.train(kb, "fruit(Colour, Grams, Kind)", ["Colour", "Grams"], "Kind")
    neural.register(kb, "kind", model)
    rows = list(kb.rows("kind([green, 9], Kind, P)"))
    assert rows[0][0] == "grape"
    expected = zip(model.classes_, model.predict_proba([["green", 9]])[0], strict=True)
    assert dict(rows) == pytest.approx(dict(expected))


def test_classes_are_exclusive_and_inputs_independent(kb):
    neural.register(kb, "coin", fixed(1, 0))
    neural.register(kb, "coin", fixed(0.25, 0.75))  # which replaces it
    sums = {
        a.S: a.P for a in kb.query("prob((coin(a, _A), coin(b, _B), S is _A + _B), P)") if a.S != 1
    }
    assert sums == pytest.approx({0: 1 / 16, 2: 9 / 16})
    assert kb.once("prob((coin(a, 0), coin(a, 1)), P)").P == 0


def test_a_scikit_learn_model_can_be_trained_and_registered():
    trees, kb = pytest.importorskip("sklearn.tree"), Engine()
    goal = "between(1, 10, N), (N > 4 -> Size = big ; Size = small)"
    neural.register(kb, "size", neural.train(kb, goal, "N", "Size", trees.DecisionTreeClassifier()))
    assert list(kb.rows("size(7, Size, P)")) == [("big", 1.0), ("small", 0.0)]


def test_faults_in_python(kb):
    with pytest.raises(neural.NeuralError, match="no variable Weight; it has C, G, K"):
        neural.train(kb, "fruit(C, G, K)", "Weight", "K")
    with pytest.raises(neural.NeuralError, match="no predict_proba"):
        neural.register(kb, "coin", neural.Perceptron())
    with pytest.raises(neural.NeuralError, match="untrained"):
        neural.register(kb, "coin", neural.MLPClassifier())
    with pytest.raises(neural.NeuralError, match="row 2 of y is missing"):
        neural.train(kb, "member(X-Y, [1-a, 2-_])", "X", "Y")
    neural.register(kb, "coin", fixed(0.5, 0.7))
    with pytest.raises(neural.NeuralError, match="sum to 1"):
        kb.once("coin(a, _, _)")


def test_prediction_in_prolog(kb):
    assert kb.once("trained(_M), neural_predict(_M, [red, 140], Kind)").Kind == "apple"
    assert kb.once("trained(_M), neural_distribution(_M, [red, 9], [cherry-P, _, _])").P > 0.9
    goal = """neural_train([_X], _Y, (between(0, 9, _X), _Y is 3 * _X), _M,
                           [model(regressor), hidden([]), batch(none), shuffle(false)]),
              neural_predict(_M, [20], Y)"""
    assert pytest.approx(60, rel=0.01) == kb.once(goal).Y


def test_neural_predicates_in_prolog(kb):
    assert kb.holds("trained(M), neural_predicate(row, M), neural_predicate(kind, M, seen)")
    assert kb.once("row([red, 10], Kind, _)").Kind == "cherry"
    goal = "kind(first, cherry, P), kind(second, apple, Q)"
    answer = kb.once(f"{goal}, prob((kind(first, cherry), kind(second, apple)), Both)")
    assert answer.Both == pytest.approx(answer.P * answer.Q)


def test_only_a_trusted_engine_saves_and_loads(kb, tmp_path):
    file, trusted = str(tmp_path / "fruit.npz"), Engine(trusted=True)
    trusted.consult_text(PROGRAM)
    load = "neural_load(File, M), neural_predict(M, [red, 9], cherry)"
    with pytest.raises(PrologError, match="does not exist"):
        trusted.holds(load, File=file)
    for goal in "trained(M), neural_save(M, File)", load:
        with pytest.raises(PrologError, match="No permission"):
            kb.holds(goal, File=file)
        assert trusted.holds(goal, File=file)


@pytest.mark.parametrize(
    ("goal", "error"),
    [
        ("neural_train([X], X, fail, _)", "model_error(shape, _)"),
        ("neural_train([_], K, fruit(_, _, K), _)", "instantiation_error"),
        ("neural_train([G], K, fruit(_, G, K), _, [speed(1)])", "model_error(setting, _)"),
        ("neural_train([G], K, fruit(_, G, K), _, [fast])", "model_error(setting, _)"),
        ("neural_train([G], K, fruit(_, G, K), _, [model(tree)])", "model_error(setting, _)"),
        ("neural_train([G], K, fruit(_, G, K), _, [weights(1)])", "model_error(shape, _)"),
        ("neural_train([G], K, fruit(_, G, K), _, [hidden([99999, 99999])])", "resource_error(_)"),
        ("neural_predict(model, [1], _)", "type_error(neural_model, model)"),
        ("neural_predict(Foreign, [1], _)", "type_error(neural_model, _)"),
        ("trained(M), neural_predict(M, [red], _)", "model_error(shape, _)"),
        ("trained(M), neural_distribution(M, [red, @(none)], _)", "model_error(missing_value, _)"),
        ("trained(M), neural_predicate(fruit, M)", "permission_error(_, _, _)"),
        ("trained(M), X = [X], neural_predict(M, X, _)", "type_error(acyclic_term, _)"),
        (
            "trained(M), length(L, 50), foldl([_, A, [A, A]]>>true, L, 0, X), "
            "neural_predict(M, X, _)",
            "resource_error(_)",
        ),
        ("neural_predicate(kind, _)", "instantiation_error"),
    ],
)
def test_faults_in_prolog(kb, goal, error):
    caught = f"Foreign = Foreign, catch(({goal}, fail), error({error}, _), true)"
    assert kb.holds(caught, Foreign=Opaque(fixed(1)))


def test_limits_stop_training(kb):
    goal = "neural_train([G], K, fruit(_, G, K), _, [epochs(1000000000), tolerance(0)])"
    with pytest.raises(LimitExceeded):
        kb.holds(goal, limits=Limits(seconds=0.1))


def test_the_sum_of_two_images(monkeypatch):
    pytest.importorskip("sklearn")
    monkeypatch.setattr("sys.argv", ["digit_sum.py"])
    example = run_path(ROOT / "examples/neural/digit_sum.py")
    first, second = example["network"].predict_proba(example["images"][1500:1502])
    expected = sum(first[digit] * second[8 - digit] for digit in range(9))
    assert pytest.approx(expected) == example["kb"].once("prob(sum([1500, 1501], 8), P)").P
    assert example["network"].score(example["images"][1400:], example["labels"][1400:]) > 0.9


def test_a_model_replaces_a_model_but_not_facts(kb):
    neural.register(kb, "coin", fixed(0.5, 0.5))
    neural.register(kb, "coin", fixed(0.25, 0.75))
    assert [answer.P for answer in kb.query("coin(a, _, P)")] == [0.75, 0.25]
    kb.add_fact("toss", "a", "heads")
    with pytest.raises(PrologError, match="toss/2"):
        neural.register(kb, "toss", fixed(0.5, 0.5))
    assert kb.holds("toss(a, heads)")


def test_an_uncertain_call_is_named_as_it_was_made():
    neural.register(kb := Engine(), "size", neural.MLPClassifier().fit([[1], [9]], ["s", "l"]))
    with pytest.raises(PrologError, match=r"^size\(\[2\],_\) is uncertain"):
        kb.once("size([2], Class)")


def test_measurements_are_not_classes():
    with pytest.raises(neural.NeuralError, match="use an MLPRegressor"):
        neural.train(Engine(), "between(1, 50, X), Y is X / 7.0", "X", "Y")


def test_a_damaged_file_is_a_model_or_an_error(tmp_path):
    neural.save(neural.Perceptron().fit([[0], [1]], ["a", "b"]), file := tmp_path / "model.npz")
    whole, random = file.read_bytes(), Random(0)
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[random.randrange(len(whole))] = random.randrange(256)
        file.write_bytes(damaged)
        with suppress(neural.NeuralError):
            assert neural.load(file).predict([[1]]).tolist() == ["b"]


def test_files_of_version_1_still_open():
    def predicted(kind):
        model = neural.load(ROOT / f"tests/neural/version_1/{kind}.npz")
        return model.predict(rows).tolist()

    rows = [[1, 0, 1, 0], [0, 1, 0, 1]]
    for kind in "Perceptron", "Adaline", "MLPClassifier":
        assert predicted(kind) == ["a", "b"]
    assert predicted("MLPRegressor") == pytest.approx([1, 3], abs=0.1)
    assert predicted("Hopfield") == rows
    assert sorted(predicted("Kohonen")) == [0, 1]
