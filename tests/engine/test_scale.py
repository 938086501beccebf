"""Long loops, deep recursion, and large, shared or cyclic terms."""

import sys

import pytest

from pylog import Engine, Limits

PROGRAM = """
wrap(X, f(X)).
pure(0) :- !.
pure(N) :- wrap(X, T), wrap(T, U), X = N, nonvar(U), M is N-1, pure(M).
impure(0) :- !.
impure(N) :- wrap(X, T), X = N, nb_setval(last, T), b_setval(n, N), M is N-1, impure(M).
mutating(0) :- !.
mutating(N) :- T = f(a, b), setarg(1, T, N), setarg(2, T, N), M is N-1, mutating(M).
ping(0) :- !.
ping(N) :- M is N-1, catch(wrap(_, _), _, true), call(pong, M).
pong(N) :- wrap(X, _), X = N, ping(X).

len([], 0).
len([_|T], N) :- len(T, M), N is M+1.
nested(0, a) :- !.
nested(N, f(T)) :- M is N-1, nested(M, T).
leftward(0, a) :- !.
leftward(N, T+x) :- M is N-1, leftward(M, T).
shared(0, a) :- !.
shared(N, f(T, T)) :- M is N-1, shared(M, T).

survives(T) :-
    copy_term(T, C), T = C, T == C, compare(=, T, C), ground(T),
    assertz(kept(T)), retract(kept(K)), K == T, findall(T, true, [F]), F =@= T.
reads_back(T) :- term_to_atom(T, A), term_to_atom(U, A), U == T.

endless(N) :- M is N+1, endless(M), wrap(M, _).
hoard(L) :- hoard([x|L]).
bush(0, leaf) :- !.
bush(N, node(A, B)) :- M is N-1, bush(M, A), bush(M, B).
"""


@pytest.fixture
def kb():
    engine = Engine()
    engine.consult_text(PROGRAM)
    return engine


@pytest.mark.parametrize("loop", ["pure", "impure", "mutating", "ping"])
def test_a_deterministic_loop_runs_in_constant_memory(kb, loop):
    goal = f"member(_, [1, 2]), catch({loop}(500000), _, fail)"
    assert kb.holds(goal, limits=Limits(memory=12 << 20))


def test_recursion_a_million_deep(kb):
    assert kb.once("numlist(1, 1000000, _L), len(_L, N)").N == 1_000_000


@pytest.mark.parametrize("make", ["numlist(1, 100000", "nested(100000", "leftward(100000"])
def test_large_terms(kb, make):
    assert kb.once(f"{make}, T), survives(T), reads_back(T)") is not None


def test_shared_and_cyclic_terms(kb, tier):
    assert kb.holds("shared(200, _T), survives(_T)")
    assert kb.holds("_X = f(_X), _Y = f(f(_Y)), _X = _Y, _X == _Y, copy_term(_X, _Z), _Z == _X")


@pytest.mark.parametrize(
    "goal",
    ["endless(0)", "hoard([])", "bush(40, _)", "_ is 10**(10**10)", "length(_, 10000000000)"],
)
def test_exhausting_memory_can_be_caught(kb, goal):
    kb.once("set_prolog_flag(stack_limit, 50 000 000)")
    assert kb.holds(f"catch(({goal}, fail), error(resource_error(_), _), true), pure(100)")


def test_every_depth_near_the_recursion_limit():
    """A direct call may overflow Python's stack at any step, and is then run again."""
    limit = sys.getrecursionlimit()
    for length in range(limit - 120, limit, 3):
        kb = Engine()
        kb.once("set_prolog_flag(tier, direct)")
        kb.consult_text("""
            bind([], 0).
            bind([X|Xs], N) :- var(X), X = f(g(M)), bind(Xs, M), N is M+1.
        """)
        assert length == kb.once("length(_L, Length), bind(_L, N)", Length=length).N
