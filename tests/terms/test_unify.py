import pytest

from pylog.terms import compare, compound, deref, make_list, new_var, unify


def long(leaf):
    return make_list([compound("f", i) for i in range(5000)] + [leaf])


def wide(leaf):
    return make_list([compound("w", *range(40), compound("g", x)) for x in [0] * 400 + [leaf]])


def left_deep(leaf):
    for i in range(5000):
        leaf = compound("+", leaf, i)
    return leaf


def shared(leaf):
    for _ in range(5000):
        leaf = compound("f", leaf, leaf)
    return leaf


def cyclic(leaf):
    tail = new_var()
    tail.ref = make_list([*range(1000), leaf], tail)
    return tail


@pytest.mark.parametrize("make", [long, wide, left_deep, shared, cyclic])
def test_the_farthest_leaf_of_a_large_term_counts(make):
    var = new_var()
    assert unify(make(var), make(1), [])
    assert deref(var) == 1
    assert not unify(make(1), make(1.0), [])
    assert [compare(make(1), make(other)) for other in (0, 1, 2)] == [1, 0, -1]
