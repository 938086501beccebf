from fractions import Fraction
from functools import cmp_to_key

from hypothesis import given, settings
from hypothesis import strategies as st

from pylog.terms import NIL, String, compare, compound, make_list, new_var
from pylog.terms.sorting import sort_terms
from pylog.terms.variant import is_variant, variant_key

VARIABLES = [new_var() for _ in range(3)]
CONSTANTS = [0, 1, 1.0, 0.0, -0.0, 0.5, Fraction(1, 2), float("nan"), "a", "b", String("a"), NIL]


def bound_to(term):
    var = new_var()
    var.ref = term
    return var


def compounds(parts):
    arguments = st.lists(parts | parts.map(bound_to), max_size=3)
    return st.builds(lambda name, args: compound(name, *args), st.sampled_from("fg"), arguments)


terms = st.recursive(st.sampled_from(CONSTANTS + VARIABLES), compounds, max_leaves=6)
rows = st.builds(compound, st.just("row"), st.integers(0, 2), st.sampled_from("ab"), terms)
long_lists = terms.map(lambda last: make_list([0] * 30 + [last]))
pairs = st.builds(compound, st.just("-"), st.integers(0, 2), st.sampled_from("ab"))
kinds = [pairs, st.floats(0, 2), st.sampled_from([String("a"), String("b")]), st.integers(0, 2)]
kinds += [st.lists(kind, max_size=3).map(make_list) for kind in (*kinds, terms)]
# Few and many terms of one kind get different keys.
uniform = st.one_of([st.lists(kind, min_size=least) for kind in kinds for least in (0, 24)])
mixed = st.lists(terms) | st.lists(rows) | st.lists(long_lists)


@settings(deadline=None, max_examples=300)
@given(mixed | uniform, st.booleans(), st.booleans())
def test_sorting_agrees_with_compare(items, unique, descending):
    expected = sorted(items, key=cmp_to_key(compare), reverse=descending)
    if unique:
        expected = [x for i, x in enumerate(expected) if not i or compare(expected[i - 1], x)]
    result = sort_terms(items, unique=unique, descending=descending)
    assert list(map(id, result)) == list(map(id, expected))


@settings(deadline=None, max_examples=150)
@given(terms, terms, st.sampled_from([0, 2500]))
def test_variant_keys_agree_with_the_variant_test(a, b, padding):
    a, b = (make_list([0] * padding + [term]) for term in (a, b))
    assert (variant_key(a) == variant_key(b)) == is_variant(a, b)


def doubled(leaf, levels):
    for _ in range(levels):
        leaf = compound("f", leaf, leaf)
    return leaf


def test_sharing_does_not_show_in_a_variant_key():
    var = new_var()
    unshared_top = compound("f", doubled(var, 99), doubled(var, 99))
    assert variant_key(unshared_top) == variant_key(doubled(new_var(), 100))
    assert variant_key(doubled(1, 100)) != variant_key(doubled(1.0, 100))


def test_deep_terms_sort():
    low, high = (make_list([0] * 20_000 + [last]) for last in (1, 2))
    assert [term is low for term in sort_terms([high, low])] == [True, False]
