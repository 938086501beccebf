import pytest

from pylog import Engine, Opaque, PrologError


@pytest.fixture(scope="module")
def kb():
    return Engine(trusted=True)


# What janus gives, with `py_dict_as({})`.
@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("py_call(math:sqrt(4), X)", "2.0"),
        ("py_call(math:pi, X)", "3.141592653589793"),
        ("py_call(sorted([1, 2], reverse= @(true)), X)", "[2, 1]"),
        ("py_call(posixpath:join(a, b), X)", "'a/b'"),
        ("py_call(str(abc):upper(), X)", "'ABC'"),
        ("py_call(range(3), X)", "[0, 1, 2]"),
        ("py_call(iter([1, 2]), X)", "[1, 2]"),
        ("py_call(divmod(7, 2), X)", "3-1"),
        ("py_call(set([1]), X)", "py_set([1])"),
        ("py_call(dict(a=1, b=[]), X)", "{a:1, b:[]}"),
        ("py_call(dict(), X)", "py({})"),
        ("py_call(str(1), X, [py_string_as(string)])", '"1"'),
        (
            "py_call(repr([1-2, {a:1}, py({}), py_set([1])]), X)",
            "'[(1, 2), {\\'a\\': 1}, {}, {1}]'",
        ),
        ("py_call(str(#(f(x))), X)", "'f(x)'"),
        ("py_call(str(string(`ab`)), X)", "ab"),
        ("py_call(int(eval(math:pi)), X)", "3"),
        ("py_call(list(), L, [py_object(true)]), py_call(L:append(1)), py_call(L, X)", "[1]"),
        ("py_call(types:'SimpleNamespace'(), O), py_setattr(O, a, 1), py_call(O:a, X)", "1"),
        ("py_call(datetime:date(2020, 1, 2), D), py_is_object(D), py_call(D:year, X)", "2020"),
        ("findall(Y, py_iter(range(3), Y), X)", "[0, 1, 2]"),
        ("py_iter(itertools:count(), X), X > 2", "3"),
        ("catch(py_call(int(a)), error(python_error(X, _), _), true)", "'ValueError'"),
        ("catch(py_iter(len([]), _), error(python_error(X, _), _), true)", "'TypeError'"),
        ("catch(py_call(repr(f(x))), error(X, _), true)", "domain_error(py_term, f(x))"),
        ("catch(py_call(repr(_)), error(X, _), true)", "instantiation_error"),
        ("catch(py_call(1), error(X, _), true)", "type_error(py_callable, 1)"),
    ],
)
def test_calls(kb, goal, expected):
    assert kb.holds(f"once(({goal})), X == {expected}")


def test_an_uncaught_exception_is_the_original(kb):
    with pytest.raises(ZeroDivisionError):
        kb.holds("py_call(divmod(1, 0))")


def test_an_iterator_can_be_resumed(kb):
    squares = Opaque(n * n for n in range(5))
    assert kb.holds("once(py_iter(G, 1)), findall(X, py_iter(G, X), [4, 9, 16])", G=squares)


@pytest.mark.parametrize(
    "goal", ["py_call(len([]))", "py_call(math:pi, _)", "py_iter([1], _)", "py_setattr(a, b, c)"]
)
def test_a_safe_engine_refuses(goal):
    with pytest.raises(PrologError, match=r"Engine\(trusted=True\)"):
        Engine().holds(goal)
