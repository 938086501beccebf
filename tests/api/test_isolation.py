"""Forks, transactions, pickles and `map`."""

import gc
import itertools
import multiprocessing
import pickle
import threading
import weakref
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError

# A change, and a goal that holds only after it.
CHANGES = [
    ("assertz(p(3))", "p(3)"),
    ("retract(p(1))", "\\+ p(1)"),
    ("assertz((q(X) :- X = 9))", "q(9)"),
    ("abolish(fixed/1)", "\\+ catch(fixed(_), _, fail)"),
    ("dynamic(fresh/0)", "predicate_property(fresh, dynamic)"),
    ("multifile(p/1)", "predicate_property(p(_), multifile)"),
    ("assertz(other:r(1))", "catch(other:r(1), _, fail)"),
    ("op(700, xfx, likes)", "current_op(_, _, likes)"),
    ("set_prolog_flag(double_quotes, codes)", 'is_list("a")'),
    ("create_prolog_flag(mine, 1, [])", "current_prolog_flag(mine, 1)"),
    ("use_module(library(dcg/basics))", "catch(blanks([], []), _, fail)"),
]
OTHER_CHANGES = [
    ("nb_setval(v, 2)", "nb_getval(v, 2)"),
    ("nb_getval(v, T), nb_setarg(1, T, 2)", "nb_getval(v, f(2))"),
    ("flag(n, _, 5)", "get_flag(n, 5)"),
    ("recordz(k, 2)", "recorded(k, 2)"),
    ("recorded(k, 1, R), erase(R)", "\\+ recorded(k, 1)"),
]
PROGRAM = """
:- dynamic p/1, q/1.
p(1). p(2).
q(X) :- p(X).
fixed(1).
:- nb_setval(v, f(1)), recordz(k, 1).
"""


@pytest.fixture
def kb():
    engine = Engine()
    engine.consult_text(PROGRAM, name="program")
    return engine


def values(engine, goal):
    return [answer["X"] for answer in engine.query(goal)]


def double(number):
    return 2 * number


@pytest.mark.parametrize(("change", "effect"), CHANGES + OTHER_CHANGES)
def test_neither_side_of_a_fork_sees_later_changes(kb, change, effect):
    changed, unchanged = kb.fork(), kb.fork()
    assert changed.holds(change) and changed.holds(effect)
    assert not kb.holds(effect)
    assert kb.holds(change) and kb.holds(effect)
    assert not unchanged.holds(effect)
    assert kb.fork().holds(effect) and changed.fork().holds(effect)
    assert pickle.loads(pickle.dumps(kb)).holds(effect)


@pytest.mark.parametrize(("change", "effect"), CHANGES)
def test_a_transaction_takes_back_its_changes(kb, change, effect, tier):
    with pytest.raises(KeyError), kb.transaction():
        assert kb.holds(change) and kb.holds(effect)
        inside = kb.fork()
        raise KeyError
    assert not kb.holds(effect) and not kb.fork().holds(effect)
    assert inside.holds(effect)


def test_transactions_nest(kb):
    with pytest.raises(KeyError), kb.transaction():
        with kb.transaction():
            kb.add_fact("p", 3)
        with pytest.raises(PrologError), kb.transaction():
            kb.holds("retract(p(1)), throw(oops)")
        assert values(kb, "p(X)") == [1, 2, 3]
        raise KeyError
    assert values(kb, "p(X)") == [1, 2]


def test_other_threads_never_see_half_a_transaction(kb):
    seen = []
    reader = threading.Thread(target=lambda: seen.extend(values(kb, "p(X)")))
    with kb.transaction():
        kb.add_fact("p", 3)
        reader.start()
        reader.join(0.05)
        kb.add_fact("p", 4)
    reader.join()
    assert seen == [1, 2, 3, 4]


def test_python_predicates_belong_to_one_side(kb):
    before = kb.fork()
    with pytest.raises(KeyError), kb.transaction():
        kb.predicate(double)
        after = kb.fork()
        assert kb.holds("double(2, 4)")
        raise KeyError
    assert after.holds("double(2, 4)")
    for engine in kb, before:
        with pytest.raises(PrologError, match="double/2"):
            engine.holds("double(2, 4)")


@pytest.mark.parametrize("copy", [Engine.fork, lambda kb: pickle.loads(pickle.dumps(kb))])
def test_a_copy_reloads_a_source_on_its_own(kb, copy):
    twin = copy(kb).fork()
    twin.consult_text("fixed(2).", name="program")
    assert (values(twin, "fixed(X)"), values(twin, "p(X)")) == ([2], [])
    assert (values(kb, "fixed(X)"), values(kb, "p(X)")) == ([1], [1, 2])


def test_a_fork_in_the_middle_of_compiled_code(kb, tier):
    forks = []
    kb.predicate(lambda: not forks.append(kb.fork()), name="snap", test=True)
    assert kb.holds("forall(between(3, 200, N), (assertz(p(N)), snap, once(retract(p(_)))))")
    assert [values(fork, "p(X)") for fork in forks] == [[n, n + 1, n + 2] for n in range(1, 199)]


def test_a_fork_inherits_no_stream_and_no_trust(kb, tmp_path):
    trusted = Engine(trusted=True)
    assert trusted.holds("open(F, write, _, [alias(log)])", F=str(tmp_path / "log"))
    assert not trusted.fork().holds("stream_property(_, alias(log))")
    trusted.close()
    with pytest.raises(PrologError, match="trusted"):
        kb.fork().holds("exists_file(F)", F=str(tmp_path / "log"))


def test_a_fork_wakes_goals_as_its_parent_does(kb, tier):
    kb.consult_text("no:attr_unify_hook(_, _) :- fail.\nnever(X) :- put_attr(X, no, 1), X = 1.")
    assert not kb.holds("never(_)") and not kb.fork().holds("never(_)")


def test_references_act_on_the_engine_that_uses_them(kb):
    assert kb.holds("clause(p(1), true, C), recorded(k, 1, R), assertz(refs(C, R))")
    fork = kb.fork()
    assert fork.holds("refs(C, R), erase(C), \\+ p(1), \\+ instance(C, _), \\+ erase(R)")
    with pytest.raises(KeyError), kb.transaction():
        assert kb.holds("refs(C, _), erase(C)")
        raise KeyError
    assert kb.holds("refs(C, R), \\+ clause_property(C, erased), erase(C), \\+ p(1), erase(R)")


def test_a_dropped_fork_is_freed(kb):
    fork = kb.fork()
    assert fork.holds("assertz(p(3)), q(3)")
    world = weakref.ref(fork.world)
    del fork
    gc.collect()
    assert world() is None


def test_threads_build_the_indexes_of_a_shared_table(kb):
    kb.add_facts("square", [(n, n * n) for n in range(3000)])

    def check(thread):
        fork = kb.fork()
        fork.remove_facts("square", thread, ...)
        return [n for n in range(300) if not fork.holds("square(_, S)", S=n * n)]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(check, range(8))) == [[thread] for thread in range(8)]


def test_a_pickle_keeps_deep_terms_rules_and_libraries(kb):
    kb.predicate(double)
    kb.consult_text("""
        :- use_module(library(lists)).
        :- dynamic sign/2.
        sign(0, S) => S = zero.
        odd("text", 1r3, -0.0, [], '[]', f(X, X, _)).
        :- numlist(1, 30000, L), assertz(long(L)), nb_setval(long, L).
        :- forall(between(1, 3000, N), recordz(many, N)), X = f(X), nb_setval(cycle, X).
    """)
    twin = pickle.loads(pickle.dumps(kb))
    assert twin.holds("long(L), nb_getval(long, L), sum_list(L, 450015000), recorded(many, 3000)")
    assert twin.holds(
        """odd(A, B, C, D, E, F), [A,B,C,D,E,F] =@= ["text",1r3,-0.0,[],'[]',f(X,X,_)]"""
    )
    assert twin.holds("assertz((sign(1, T) => T = one)), sign(1, one), double(2, 4), q(2)")
    assert twin.holds("nb_getval(cycle, _X), cyclic_term(_X)")


def test_what_cannot_be_pickled_is_named(kb):
    fork = kb.fork()
    fork.predicate(lambda x: x, name="same")
    with pytest.raises(pickle.PicklingError, match="Python predicate same/2"):
        pickle.dumps(fork)
    assert kb.holds("current_output(_S), assertz(out(_S))")
    with pytest.raises(pickle.PicklingError, match=r"user:out/1.*stream"):
        pickle.dumps(kb)


class Counting:
    """An executor that counts how often it is given the knowledge base."""

    def __init__(self, executor):
        self.executor, self.sent = executor, 0

    def submit(self, function, batch):
        self.sent += batch.pickled is not None
        return self.executor.submit(function, batch)


@pytest.fixture(params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "dask":
        distributed = pytest.importorskip("distributed")
        options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
        options |= {"worker_dashboard_address": "127.0.0.1:0"}
        with (
            distributed.LocalCluster(n_workers=2, **options) as cluster,
            distributed.Client(cluster) as client,
        ):
            yield Counting(client.get_executor())
    else:
        spawn = multiprocessing.get_context("spawn")
        is_local = request.param == "threads"
        with ThreadPoolExecutor(2) if is_local else ProcessPoolExecutor(2, spawn) as pool:
            yield Counting(pool)


def test_map_on_an_executor(kb, executor):
    kb.add_facts("owner", [(f"item {n}", f"person {n % 100}") for n in range(200)])
    inputs = [{"Who": f"person {n}"} for n in range(101)]
    goal = "owner(X, Who), last([a, X], Last), Last == X"
    found = [[answer.X for answer in each] for each in kb.map(goal, inputs, executor=executor)]
    assert found == [[f"item {n}", f"item {n + 100}"] for n in range(100)] + [[]]
    assert executor.sent < 12  # of 26 batches; the executor may misdirect a few copies
    with pytest.raises(LimitExceeded):
        kb.map("repeat, fail", [{}], executor=executor, limits=Limits(seconds=0.05))


class Rota:
    """Three worker processes, which are given batches in turn."""

    def __init__(self, stack):
        spawn = multiprocessing.get_context("spawn")
        self.pools = [stack.enter_context(ProcessPoolExecutor(1, spawn)) for _ in range(3)]
        self.turns, self.homes, self.copies = itertools.cycle(self.pools), {}, []

    def submit(self, function, batch):
        pool = self.homes.setdefault(batch.start, next(self.turns))
        self.copies += [pool] * (batch.pickled is not None)
        return pool.submit(function, batch)


def test_map_sends_the_base_once_to_a_worker_that_keeps_its_batches(kb):
    with ExitStack() as stack:
        rota = Rota(stack)
        assert all(kb.map("q(X)", [{"X": 1}] * 100, executor=rota))
    assert Counter(rota.copies) == Counter(rota.pools)


def test_the_inputs_of_a_map_do_not_see_each_others_clauses(kb):
    found = kb.map("assertz(p(N)), findall(_X, p(_X), All)", [{"N": 7}, {"N": 8}])
    assert [answers[0].All for answers in found] == [[1, 2, 7], [1, 2, 8]]
    assert values(kb, "p(X)") == [1, 2]
    with pytest.raises(TypeError, match="input 2 is a tuple"):
        kb.map("p(X)", [{}, (1,)])
