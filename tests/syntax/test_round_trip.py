"""What `writeq/1` writes reads back as the same term, at any size."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylog.syntax import (
    STANDARD_OPERATORS,
    PrologSyntaxError,
    Reader,
    format_canonical,
    format_term,
    read_term_from_text,
)
from pylog.syntax.quick_writer import quick_text
from pylog.syntax.writer import Writer
from pylog.terms import NIL, String, atom, compare, compound, make_list

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

# As in SWI-Prolog, '.'(1,2) is written 1.2, so the dot is left out.
operator_names = st.sampled_from(sorted({name for _, _, name in STANDARD_OPERATORS} - {"."}))
names = operator_names | st.sampled_from(["{}", "[]", "[|]", "f"]) | st.text(max_size=3)
names = names.filter(lambda name: name != ".").map(atom)
rationals = st.fractions().filter(lambda value: value.denominator > 1)
leaves = names | st.integers() | st.floats() | rationals | st.text().map(String) | st.just(NIL)
terms = st.recursive(
    leaves,
    lambda inner: (
        st.builds(lambda name, args: compound(name, *args), names, st.lists(inner, max_size=2))
        | st.builds(make_list, st.lists(inner, max_size=3), inner)
    ),
    max_leaves=8,
)
operations = st.recursive(
    st.sampled_from([0, -1, 27, 1.5, *map(atom, ["a", "B", "#", "-"])]),
    lambda inner: st.builds(
        lambda name, args: compound(name, *args),
        st.sampled_from(["-", "\\+", "dynamic", "^", ",", "mod", "{}", "$VAR"]).map(atom),
        st.lists(inner, min_size=1, max_size=2),
    ),
    max_leaves=5,
)


@quick
@given(terms)
def test_written_terms_read_back(term):
    for text in (format_term(term, quoted=True), format_canonical(term)):
        assert compare(read_term_from_text(text).term, term) == 0, text


@settings(quick, max_examples=400)
@given(terms | operations, st.booleans())
def test_the_short_cut_writes_what_the_writer_does(term, quoted):
    # A depth rules the short cut out.
    writer = Writer(STANDARD_OPERATORS, quoted=quoted, numbervars=True, max_depth=1000)
    writer.write(term, 1200)
    assert quick_text(term, writer.operators, quoted) in (None, "".join(writer.output))


@quick
@given(st.text("01ax_X'\"`\\.,|()[]{} \n%/*-é€\0", max_size=12))
def test_any_text_is_read_or_refused(text):
    reader = Reader(text)
    while reader.position < len(text):
        before = reader.position
        try:
            reader.read()
        except PrologSyntaxError as error:
            assert error.excerpt.endswith("^")
        assert reader.position > before


DEPTH = 20_000
LARGE = {
    "arguments": "f(" * DEPTH + "a" + ")" * DEPTH,
    "lists": "[" * DEPTH + "]" * DEPTH,
    "braces": "{" * DEPTH + "}" * DEPTH,
    "brackets": "a-(" * DEPTH + "a-a" + ")" * DEPTH,
    "prefix": "- " * DEPTH + "-a",
    "left": "a" + "+a" * DEPTH,
    "right": "a" + ",a" * DEPTH,
    "long list": "[a" + ",1,f(x)" * DEPTH + "]",
    "integer": "-" + "1234567890" * 2000,
}


@pytest.mark.parametrize("shape", LARGE)
def test_large_terms(shape):
    assert format_term(read_term_from_text(LARGE[shape]).term) == LARGE[shape]
