import pytest

from pylog.syntax import format_canonical, format_term, read_term_from_text
from pylog.terms import compound, make_list, new_var
from pylog.terms.errors import Thrown


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("f({a,b},[c],- 1)", {"ignore_ops": True}, "f({,(a,b)},[c],-(1))"),
        ("{a}", {"brace_terms": False}, "{}(a)"),
        ("[a|b]", {"dotlists": True}, ".(a,b)"),
        ("[a]", {"no_lists": True, "quoted": True}, "'[|]'(a,[])"),
        ("a:b", {"priority": 100}, "(a:b)"),
        ("+", {"fullstop": True}, "+ . "),
        ("a", {"fullstop": True, "nl": True}, "a.\n"),
        ("[a,b,c,d]", {"max_depth": 4}, "[a,b,c|...]"),
        ("a+b*c-d", {"max_depth": 3}, "a+ ... * ... - d"),
        (r"'a\nb\''", {"quoted": True, "character_escapes": False}, "'a\nb'''"),
        ('"a"', {"quoted": True, "back_quotes": "string"}, "`a`"),
        ("'`'", {"quoted": True, "back_quotes": "symbol_char"}, "`"),
        ("f('a b'+'c d',a-'',-('1'),-('('))", {}, "f(a b+c d,a-,- 1,- ()"),
        ("f(1,[1,2])", {"portray": lambda term: "one" if term == 1 else None}, "f(one,[one,2])"),
    ],
)
def test_options(text, options, expected):
    assert format_term(read_term_from_text(text).term, **options) == expected


def test_variables():
    x, y = new_var(), new_var()
    assert format_term(compound("f", x, y), variable_names={x: "X"}) == f"f(X,_{y.serial})"
    shared = compound("g", x)
    assert format_canonical(compound("f", shared, shared, y)) == "f(g(A),g(A),_)"


def test_cyclic_terms():
    x, y = new_var(), new_var()
    x.ref, y.ref = compound("f", x, y), make_list([1], y)
    assert format_term(compound("g", x), numbervars=True) == (
        "@(g(S_1),[S_1=f(S_1,S_2),S_2=[1|S_2]])"
    )
    assert format_term(x, max_depth=3) == "f(f(f(...,...),[...|...]),[1|...])"
    with pytest.raises(Thrown):
        format_term(x, cycles=False)


def test_polling_can_stop_an_exponential_term():
    def stop(size):
        raise TimeoutError

    term = 0
    for _ in range(100):
        term = compound("f", term, term)
    with pytest.raises(TimeoutError):
        format_canonical(term, poll=stop)
