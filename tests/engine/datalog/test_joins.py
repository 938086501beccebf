"""The joins and fixpoints that toolkits use, with no Prolog involved."""

import operator
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylog.engine.datalog import ANY, Atom, Equal, Program, Relation, Rule, Test, Variable, join

X, Y, Z = VARIABLES = Variable(), Variable(), Variable()
VALUES = range(3)


@st.composite
def atoms(draw):
    arity = draw(st.integers(0, 3))
    rows = draw(st.sets(st.tuples(*[st.sampled_from(VALUES)] * arity), min_size=1, max_size=15))
    column = draw(st.integers(0, max(0, arity - 1)))
    args = draw(st.tuples(*[st.sampled_from([*VARIABLES, *VARIABLES, 0, ANY])] * arity))
    return Atom(Relation(arity, rows, column), args, negated=draw(st.integers(0, 3)) == 3)


def holds(atom, values):
    return atom.negated != any(
        all(a is ANY or values.get(a, a) == b for a, b in zip(atom.args, row, strict=True))
        for row in atom.source
    )


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(atoms(), max_size=4), st.lists(st.sampled_from(VARIABLES), max_size=3))
def test_a_join_finds_what_brute_force_does(body, wanted):
    domain = Relation(1, [(value,) for value in VALUES])
    body = body + [Atom(domain, [variable]) for variable in VARIABLES]
    every = [dict(zip(VARIABLES, row, strict=True)) for row in product(VALUES, repeat=3)]
    expected = {tuple(v[w] for w in wanted) for v in every if all(holds(a, v) for a in body)}
    assert set(join(wanted, body)) == expected


def test_tests_and_equalities_wait_for_their_inputs():
    numbers = Relation(1, [(1,), (2,), (3,)])
    body = [Test(operator.mul, [Y, 10], Z), Equal(Y, X), Test(operator.gt, [X, 1])]
    assert set(join([X, Z], [*body, Atom(numbers, [X])])) == {(2, 20), (3, 30)}


def test_a_join_may_be_deeper_than_pythons_loops():
    step, nodes = Relation(2, pairwise(range(42))), [Variable() for _ in range(41)]
    found = join(nodes, [Atom(step, pair) for pair in pairwise(nodes)])
    assert set(found) == {tuple(range(41)), tuple(range(1, 42))}


def test_a_later_run_reports_just_what_is_new():
    edge, path = Relation(2, ["ab"]), Relation(2)
    program = Program(
        [
            Rule(Atom(path, [X, Y]), [Atom(edge, [X, Y])]),
            Rule(Atom(path, [X, Z]), [Atom(path, [X, Y]), Atom(path, [Y, Z])]),
        ]
    )
    program.run()
    new = program.watch(path)
    program.add(edge, ("b", "c"))
    program.run()
    assert sorted(new) == [("a", "c"), ("b", "c")]
    assert len(path) == 3


def test_negation_waits_for_its_stratum_which_may_then_not_grow():
    node, seed, marked, rest = Relation(1, "ab"), Relation(1, "a"), Relation(1), Relation(1)
    program = Program(
        [
            Rule(Atom(rest, [X]), [Atom(node, [X]), Atom(marked, [X], negated=True)]),
            Rule(Atom(marked, [X]), [Atom(seed, [X])]),
        ]
    )
    program.run()
    assert list(rest) == [("b",)]
    program.add(seed, ("b",))
    with pytest.raises(ValueError, match="grown after its negation"):
        program.run()


def test_bad_rules_are_refused():
    some = Relation(1, "a")
    with pytest.raises(ValueError, match="its own negation"):
        Program([Rule(Atom(some, ["b"]), [Atom(some, ["a"], negated=True)])])
    with pytest.raises(ValueError, match="no atom binds"):
        join([], [Atom(some, [X], negated=True)])
    with pytest.raises(ValueError, match="does not bind"):
        join([Y], [Atom(some, [X])])
