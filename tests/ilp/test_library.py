"""library(ilp)."""

import pytest

from pylog import Engine, PrologError

PROGRAM = """
:- use_module(library(ilp)).
:- set(clauselength, 3).
:- modeh(1, grandparent(+person, +person)), mode(*, parent(+person, -person)).
:- modeb(1, old(+person)), determination(grandparent/2, parent/2).
parent(a, b).  parent(b, c).  parent(c, d).  old(a).  old(b).
examples([grandparent(a, c), grandparent(b, d)], [grandparent(c, d), grandparent(d, b)]).
examples(more, [grandparent(a, b), grandparent(a, d), grandparent(b, c)]).
"""


@pytest.fixture(scope="module")
def kb():
    engine = Engine()
    engine.consult_text(PROGRAM)
    return engine


@pytest.mark.parametrize(
    "goal",
    [
        "examples(Ps, Ns), examples(more, Ms), append(Ns, Ms, All), !, induce(Ps, All, [C]),"
        " C =@= (grandparent(X, Z) :- parent(X, Y), parent(Y, Z))",
        "examples(Ps, Ns), !, induce(Ps, Ns, [C], [learner(foil), negation(false)]),"
        " C = (_ :- Body), term_to_atom(Body, Text), \\+ sub_atom(Text, _, _, _, old)",
        "theta_subsumes((p(X) :- q(X, Y), q(Y, _)), (p(a) :- q(a, a), r)), var(X)",
        "theta_subsumes(p(_, _), (p(X, X) :- q))",
        "\\+ theta_subsumes(p(X, X), p(_, _))",
        "\\+ theta_subsumes((p(X) :- q(X, X)), (p(X) :- q(X, _), q(_, X)))",
        "lgg(p(f(a), a, 1), p(f(b), b, 1.0), G), G =@= p(f(X), X, _)",
        "lgg((d(m, a) :- f(m), p(a, m), f(a)), (d(e, t) :- f(e), p(t, e)), G),"
        " G =@= (d(X, Y) :- f(X), p(Y, X))",
        "\\+ lgg(p(a), q(a), _)",
        "reduced_clause((p(X) :- q(X, _), q(X, Y), r(Y)), C), C == (p(X) :- q(X, Y), r(Y))",
    ],
)
def test_holds(kb, goal):
    assert kb.holds(goal)


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("induce([], [], _)", "no positive"),
        ("induce([p(a)], [], _, [fast])", "expected a setting"),
        ("induce([p(a)], [], _, [seconds(soon)])", "seconds must be a number"),
        ("lgg(_, p, _)", "unbound"),
        ("theta_subsumes((p :- 1), p)", "callable"),
        ("modeb(1, p(_))", "unbound"),
    ],
)
def test_errors(kb, goal, message):
    with pytest.raises(PrologError, match=message):
        kb.holds(goal)
