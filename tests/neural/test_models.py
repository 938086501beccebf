"""The worked examples, scikit-learn's conventions, and bad input."""

import io
import json
import pickle
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

from pylog import Term, neural
from pylog.neural import Adaline, Hopfield, Kohonen, Layers, MLPClassifier, MLPRegressor, Perceptron

BITS = [[0, 0], [0, 1], [1, 0], [1, 1]]
SIGNS = [[1, 1], [1, -1], [-1, 1], [-1, -1]]
AND, XOR = [0, 0, 0, 1], [0, 1, 1, 0]
WEIGHTS = [[[-2, 3], [-2, 3], [2, 2]], [[-2, 2], [-4, 2], [3, -2]], [[3], [1], [-2]]]


def rounded(arrays, digits):
    return [np.round(array, digits).ravel().tolist() for array in arrays]


def test_perceptron_learns_and():
    model = Perceptron(weights=[0.3, -0.1], threshold=0.2, rate=0.1, shuffle=False).fit(BITS, AND)
    assert len(model.loss_curve_) == 5 and model.loss_curve_[-1] == 0
    assert rounded(model.coef_, 9) == [[0.1, 0.1]]
    assert model.predict(BITS).tolist() == AND


@pytest.mark.parametrize(
    ("epochs", "last", "expected"),
    [(1, 1, [[-0.13056], [0.30256, 0.34176]]), (50, 3, [[-0.36035], [0.40575, 0.39382]])],
)
def test_adaline_learns_and(epochs, last, expected):
    model = Adaline(weights=[0.2, 0.3], bias=0.1, rate=0.1, tolerance=0.1, shuffle=False)
    model.set_params(epochs=epochs).fit(SIGNS, [1, -1, -1, -1])
    assert len(model.loss_curve_) == last
    assert rounded([model.intercept_, model.coef_], 5) == expected


def test_adaline_learns_from_one_sample():
    model = Adaline(weights=[0.2, 0.3], bias=0.1, rate=0.1)
    model.partial_fit([[1, 1]], [1], classes=[-1, 1])
    assert rounded([model.intercept_, model.coef_], 5) == [[0.14], [0.24, 0.34]]
    model.partial_fit(SIGNS[1:], [-1, -1, -1])
    assert rounded([model.intercept_, model.coef_], 5) == [[-0.13056], [0.30256, 0.34176]]


@pytest.mark.parametrize("kind", [Perceptron, Adaline])
def test_a_single_layer_needs_no_scaling_by_hand(kind):
    unit = np.random.default_rng(0).uniform(-1, 1, (200, 2))
    unit = unit[abs(unit.sum(axis=1)) > 0.3]
    X, y = unit * [0.001, 5000] + [2, 60_000], unit.sum(axis=1) > 0
    model = kind(epochs=20).fit(X[:80], y[:80])
    assert model.score(X[80:], y[80:]) == 1
    assert ((X @ model.coef_[0] + model.intercept_ > 0) == y).all()


def test_adaline_does_not_diverge_on_wide_rows():
    X = np.random.default_rng(0).choice([-1, 1], (20, 1000))
    assert Adaline().fit(X, X[:, 0]).score(X, X[:, 0]) == 1


def test_a_frame_keeps_its_columns():
    frame = pytest.importorskip("pandas").DataFrame(BITS, columns=["a", "b"], dtype="Int64")
    model = Perceptron().fit(frame, AND)
    assert model.predict(frame).tolist() == model.predict(BITS).tolist() == AND
    with pytest.raises(neural.NeuralError, match="are b, a, and the model takes a, b"):
        model.predict(frame[["b", "a"]])
    with pytest.raises(neural.NeuralError, match="row 1, column 1 of X is missing"):
        model.predict(frame.shift(1))


def test_misplaced_arguments():
    with pytest.raises(neural.NeuralError, match="must be a pair"):
        MLPClassifier().fit(BITS, XOR, validation=0.2)
    with pytest.raises(neural.NeuralError, match="y must be a list"):
        Perceptron().partial_fit([[1]], 5)


def test_a_constant_target_has_no_variance_to_explain():
    assert MLPRegressor(epochs=1).fit(BITS, XOR).score(BITS, [5] * 4) == 0


def test_an_error_survives_pickling():
    copy = pickle.loads(pickle.dumps(neural.NeuralError("shape", "X is empty")))
    assert (type(copy), copy.kind, str(copy)) == (neural.NeuralError, "shape", "X is empty")


def test_threshold_units_compute_xor():
    layers = Layers([[[-1, -1], [-1, -1], [1.5, 0.5]], [[1], [-1], [-0.5]]], "step", "step")
    assert layers.activations(BITS)[-1].ravel().tolist() == XOR


def test_one_step_of_backpropagation():
    layers = Layers(WEIGHTS)
    activations = layers.activations([[0.1, 0.9]])
    assert rounded(activations[1:], 4) == [[0.5, 0.9933], [0.1220, 0.7284], [0.2879]]
    deltas = rounded(layers.deltas(activations, [[0.9]]), 4)
    assert deltas == [[-0.0078, -0.0007], [0.0403, 0.0248], [0.1255]]


@pytest.mark.parametrize("activation", ["logistic", "tanh", "relu", "identity"])
@pytest.mark.parametrize("output", ["logistic", "identity", "softmax"])
def test_gradients_match_finite_differences(activation, output):
    random = np.random.default_rng(0)
    layers = Layers([random.normal(size=s) for s in [(4, 5), (6, 4), (5, 3)]], activation, output)
    X, y = random.normal(size=(6, 3)), np.eye(3)[random.integers(3, size=6)]
    gradients = layers.gradients(layers.activations(X), y)
    for matrix, gradient in zip(layers.weights, gradients, strict=True):
        for place in np.ndindex(matrix.shape):
            losses = []
            for step in 1e-6, -2e-6:
                matrix[place] += step
                losses.append(layers.loss(layers.forward(X)[-1], y))
            matrix[place] += 1e-6
            assert gradient[place] == pytest.approx((losses[0] - losses[1]) / 2e-6, abs=1e-6)


def test_digits_on_a_grid():
    strokes = np.zeros((7, 9, 7))  # of a seven-segment display
    strokes[0, 0] = strokes[3, 8] = strokes[6, 4] = 1
    strokes[1, :5, 6] = strokes[2, 4:, 6] = strokes[4, 4:, 0] = strokes[5, :5, 0] = 1
    lit = ["012345", "12", "01346", "01236", "1256", "02356", "023456", "012", "0123456", "012356"]
    X = np.array([strokes[list(map(int, digit))].max(axis=0).ravel() for digit in lit])
    y = np.eye(10)[:, 1:]
    model = MLPRegressor((6,), "logistic", 0.3, 0.7, batch=1, output="logistic", scale=False)
    model.set_params(epochs=1000).fit(X, y)
    assert (model.predict(X).round() == y).all()
    random, damaged = np.random.default_rng(0), X.repeat(10, axis=0)
    for image in damaged:
        image[random.choice(image.nonzero()[0], 3, replace=False)] = 0
    assert (model.predict(damaged).round() == y.repeat(10, axis=0)).all(axis=1).mean() > 0.7


@pytest.mark.parametrize("batch", [1, 2, None])
def test_every_kind_of_update_learns_xor(batch):
    model = MLPClassifier((8,), "tanh", batch=batch).fit(BITS, XOR)
    assert model.predict(BITS).tolist() == XOR
    assert model.predict_proba(BITS).max(axis=1).min() > 0.9


def test_a_regressor_fits_a_curve_in_any_units():
    X = np.linspace(0, 6000, 200)[:, None]
    y = 500 * np.sin(X[:, 0] / 1000) + 10_000
    assert MLPRegressor((20,)).fit(X, y).score(X, y) > 0.97


def test_early_stopping_keeps_the_best_weights():
    random = np.random.default_rng(0)
    X = random.normal(size=(400, 10))
    y = (X[:, 0] + random.normal(size=400) > 0) * 1
    model = MLPClassifier().fit(X[:300], y[:300], validation=(X[300:], y[300:]))
    loss = -np.log(model.predict_proba(X[300:])[range(100), y[300:]]).mean()
    assert loss == pytest.approx(min(model.validation_curve_))
    assert loss < model.validation_curve_[-1]
    assert len(MLPClassifier(validation=0.2).fit(X, y).validation_curve_) < 100


def test_the_seed_decides_the_result():
    curves = [MLPClassifier(epochs=3, seed=s).fit(BITS, XOR).loss_curve_ for s in (1, 1, 2)]
    assert curves[0] == curves[1] != curves[2]


@pytest.mark.parametrize("kind", [Perceptron, Adaline, MLPClassifier])
def test_scikit_learn_can_drive_a_classifier(kind):
    selection = pytest.importorskip("sklearn.model_selection")
    y = np.arange(90) % 3
    X = np.eye(3)[y] + np.random.default_rng(0).normal(0, 0.1, (90, 3))
    assert selection.cross_val_score(kind(epochs=20), X, y, cv=3).mean() > 0.95


@pytest.mark.parametrize(("rule", "off"), [("projection", -1), ("projection", 0), ("hebb", -1)])
def test_hopfield_recalls_eight_patterns(rule, off):
    random = np.random.default_rng(0)
    bits = random.random((8, 100)) < 0.5
    flips = random.permuted(np.tile(np.arange(100) < 10, (8, 1)), axis=1)
    patterns, noisy = np.where(bits, 1, off), np.where(bits ^ flips, 1, off)
    memory = Hopfield(rule).fit(patterns)
    assert (memory.predict(noisy) == patterns).all()
    assert (memory.energy(patterns) < memory.energy(noisy)).all()


def test_kohonen_keeps_neighbours_together():
    X = np.random.default_rng(0).random((400, 2))
    model = Kohonen((6, 6), epochs=8).fit(X)
    distances = np.linalg.norm(X[:, None] - model.weights_.reshape(36, 2), axis=2)
    nearest, second = np.transpose(np.divmod(distances.argsort()[:, :2], 6), (2, 1, 0))
    assert (model.transform(X) == nearest).all()
    assert (abs(nearest - second).max(axis=1) == 1).mean() > 0.98
    assert distances.min(axis=1).mean() < 0.08


@pytest.mark.parametrize("width", [1, 2, 3])
def test_plots(width, tmp_path):
    model = Kohonen((3, 4), epochs=5).fit(np.random.default_rng(0).random((20, width)))
    for plot, lengths in (model.plot, [5]), (model.plot_map, [4] * 3 + [3] * 4):
        plot(tmp_path / "plot.svg")
        lines = ElementTree.parse(tmp_path / "plot.svg").findall(".//{*}polyline")
        assert [len(line.get("points").split()) for line in lines] == lengths


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_on_a_terminal_only(is_terminal, monkeypatch):
    stderr = io.StringIO()
    stderr.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", stderr)
    monkeypatch.setenv("TERM", "xterm")
    Perceptron().fit(BITS, AND)
    assert ("Training Perceptron" in stderr.getvalue()) == is_terminal


@pytest.mark.parametrize(
    ("model", "X", "y", "message"),
    [
        (MLPClassifier(), [1, 2], [0, 1], "X must be a list of rows"),
        (MLPClassifier(), [], [], "X is empty"),
        (MLPClassifier(), [[1, 2], [3]], [0, 1], "row 2 of X has 1 values"),
        (MLPClassifier(), BITS, [0, 1], "X has 4 rows, and y has 2"),
        (MLPClassifier(), [[1], [None]], [0, 1], "row 2, column 1 of X is missing"),
        (MLPClassifier(), [["a"], [None]], [0, 1], "row 2, column 1 of X is missing"),
        (Kohonen(), np.array([[1, np.nan]]), None, "row 1, column 2 of X is missing"),
        (MLPClassifier(), [[1], ["2"]], [0, 1], "row 2, column 1 of X must be a number"),
        (MLPClassifier(), [[1], [10**400]], [0, 1], "row 2, column 1 of X must be a number"),
        (MLPClassifier(), [[1], [2]], [0, None], "row 2 of y is missing"),
        (MLPRegressor(), [[1], [2]], [0, np.nan], "row 2, column 1 of y is missing"),
        (MLPClassifier(), [[1], [2]], [0, 0], "two classes"),
        (MLPClassifier(hidden=5), BITS, XOR, "hidden must be a list"),
        (MLPClassifier(validation=0.01), BITS, XOR, "too few"),
        (MLPRegressor(weights=WEIGHTS), BITS, XOR, "must have the shapes"),
        (MLPRegressor(rate=50), BITS, XOR, "diverged in epoch"),
        (MLPClassifier(rate=1e4), BITS, XOR, "diverged in epoch"),
        (MLPClassifier(), [np.eye(2), np.ones((2, 3))], [0, 1], "must be flat"),
        (Adaline(rate=5), SIGNS, AND, "diverged in epoch"),
        (Hopfield(), [[1, -1, 0]], None, "column 3 of X must be 1 or -1"),
    ],
)
def test_bad_training_leaves_no_model(model, X, y, message):
    with pytest.raises(neural.NeuralError, match=message):
        model.fit(X, y)
    with pytest.raises(neural.NeuralError, match="untrained"):
        model.predict(BITS)


def test_bad_rows_to_predict():
    model = Perceptron().fit([["red", 1], ["blue", 2]], ["stop", "go"])
    with pytest.raises(neural.NeuralError, match="have 1 values, and the model takes 2"):
        model.predict([["red"]])
    with pytest.raises(neural.NeuralError, match="one of blue, red, not green"):
        model.predict([["green", 1]])


@pytest.mark.parametrize(
    ("model", "X", "y"),
    [
        (MLPClassifier((3,)), [["a", 1], ["b", 2], ["a", 3]], [Term("f", "A b"), 1, "1"]),
        (MLPRegressor((3,)), BITS, list(pairwise(range(5)))),
        (Perceptron(weights=np.ones(2)), BITS, [False, False, False, True]),
        (Adaline(), BITS, ["no", "no", "no", "Yes, sir"]),
        (Hopfield(), BITS, None),
        (Kohonen((2, 2)), BITS, None),
    ],
)
def test_a_saved_model_predicts_the_same(model, X, y, tmp_path):
    neural.save(model.fit(X, y), tmp_path / "model.npz")
    assert neural.load(tmp_path / "model.npz").predict(X).tolist() == model.predict(X).tolist()


def test_bad_files(tmp_path):
    neural.save(Perceptron().fit(BITS, AND), path := tmp_path / "model.npz")
    whole = path.read_bytes()
    with np.load(path) as archive:
        entries = dict(archive)
    for change, message in [
        ({"header": json.dumps({"version": 2})}, "format version 2, and this pylog reads 1"),
        ({"array0": np.array([None])}, "allow_pickle=False"),
        ({"array0": np.zeros((1, 5))}, "damaged"),
    ]:
        np.savez(path, **entries | change)
        with pytest.raises(neural.NeuralError, match=message):
            neural.load(path)
    for content in b"", b"weights", whole[:200]:
        path.write_bytes(content)
        with pytest.raises(neural.NeuralError, match="is not a saved model"):
            neural.load(path)
