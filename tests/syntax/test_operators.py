import pytest

from pylog.syntax import (
    STANDARD_OPERATORS,
    OperatorTable,
    Syntax,
    format_canonical,
    format_term,
    read_term_from_text,
)
from pylog.terms import NIL
from pylog.terms.errors import Thrown


def test_a_table_inherits_later_changes_and_can_hide_them():
    parent = OperatorTable(STANDARD_OPERATORS)
    child = OperatorTable(parent)
    child.define(0, "yfx", "-")
    assert child.infix("likes") is None
    parent.define(700, "xfx", "likes")
    assert (700, "xfx", "likes") in set(child)
    assert child.infix("-") is None
    assert child.prefix("-").priority == 200
    assert parent.infix("-").priority == 500
    assert STANDARD_OPERATORS.infix("likes") is None


def test_a_copy_is_independent():
    table = OperatorTable(STANDARD_OPERATORS)
    table.define(200, "xf", "!")
    copy = table.copy(STANDARD_OPERATORS)
    table.define(0, "xf", "!")
    assert copy.postfix("!").type == "xf"
    assert table.postfix("!") is None


@pytest.mark.parametrize(
    ("definition", "formal"),
    [
        ((1201, "xfx", "a"), "domain_error(operator_priority,1201)"),
        ((1, "foo", "a"), "domain_error(operator_specifier,foo)"),
        ((1000, "xfy", ","), "permission_error(modify,operator,',')"),
        ((200, "xfx", "|"), "permission_error(create,operator,'|')"),
        ((1100, "fy", "|"), "permission_error(create,operator,'|')"),
    ],
)
def test_refused_definitions(definition, formal):
    with pytest.raises(Thrown) as caught:
        OperatorTable(STANDARD_OPERATORS).define(*definition)
    assert format_canonical(caught.value.ball[1]) == formal


@pytest.mark.parametrize(
    ("text", "canonical"),
    [("a[1,2]", "[]([1,2],a)"), ("f(x){b}", "{}({}(b),f(x))"), ("a[]", "[](a)")],
)
def test_block_operators(text, canonical):
    table = OperatorTable(STANDARD_OPERATORS)
    table.define(100, "yf", NIL)
    table.define(100, "yf", "{}")
    term = read_term_from_text(text, Syntax(table)).term
    assert format_canonical(term) == canonical
    assert format_term(term, table) == text
