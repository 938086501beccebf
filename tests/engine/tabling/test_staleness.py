"""A change reaches the tables that depend on it, and no others."""

import sqlite3
import time

import pytest

from pylog import Engine

RULES = """
:- table allowed/1.
:- dynamic grant/1, delegates/2, unrelated/1.
allowed(User) :- flag(fills, N, N + 1), granted(User).
allowed(User) :- allowed(Boss), delegates(Boss, User).
granted(User) :- grant(User).
grant(ann).
delegates(ann, bob).
delegates(bob, ann).
"""


@pytest.fixture
def kb(tier):
    engine = Engine()
    engine.consult_text(RULES)
    assert allowed(engine) == {"ann", "bob"}
    return engine


def allowed(engine):
    return {answer.User for answer in engine.query("allowed(User)")}


def fills(engine):
    return engine.once("flag(fills, N, N)").N


def test_facts_from_python(kb):
    kb.add_fact("delegates", "bob", "cy")
    assert allowed(kb) == {"ann", "bob", "cy"}
    kb.remove_facts("grant", ...)
    assert allowed(kb) == set()


def test_changes_within_one_query(kb):
    goal = """
        forall(between(1, 200, N),
               ( assertz(grant(N)), allowed(N), retract(grant(N)), \\+ allowed(N) ))
    """
    assert kb.holds(goal)


def test_a_new_rule_brings_new_dependencies(kb):
    kb.once("assertz(visitor(cy)), assertz((grant(U) :- visitor(U)))")
    assert "cy" in allowed(kb)
    kb.remove_facts("visitor", "cy")
    assert "cy" not in allowed(kb)


def test_unrelated_changes_keep_the_tables(kb):
    kb.add_fact("unrelated", 1)
    kb.consult_text("other(X) :- allowed(X).")
    kb.once("retractall(unrelated(_)), sum_list([1], _)")
    kb.fork()
    assert allowed(kb) == {"ann", "bob"}
    assert fills(kb) == 1


def test_a_rollback(kb):
    with pytest.raises(KeyError), kb.transaction():
        kb.add_fact("grant", "cy")
        assert "cy" in allowed(kb)
        raise KeyError
    assert allowed(kb) == {"ann", "bob"}


def test_a_fork_has_tables_of_its_own(kb):
    fork = kb.fork()
    assert not fork.holds("current_table(allowed(_), _)")
    fork.add_fact("grant", "cy")
    assert allowed(fork) == {"ann", "bob", "cy"}
    assert allowed(kb) == {"ann", "bob"}
    kb.remove_facts("grant", "ann")
    assert allowed(kb) == set()
    assert allowed(fork) == {"ann", "bob", "cy"}


def test_a_reload(tier, tmp_path):
    path, engine = tmp_path / "rules.pl", Engine()
    for users in ({"ann", "bob"}, {"ann"}):
        facts = "".join(f"staff({user}).\n" for user in users)
        path.write_text(f":- table allowed/1.\nallowed(U) :- allowed(U) ; staff(U).\n{facts}")
        engine.consult(path)
        assert allowed(engine) == users


def test_a_dynamic_tabled_predicate(tier):
    engine = Engine()
    engine.consult_text(":- table [allowed/1] as dynamic.")
    for count in range(1, 60):
        engine.add_facts("allowed", [(count,), (count,)])
        assert len(list(engine.query("allowed(User)"))) == count
    engine.once("assertz((allowed(U) :- allowed(1), U = boss))")
    assert "boss" in allowed(engine)


@pytest.mark.parametrize(
    "body",
    [
        "findall(X, grant(X), Xs), member(U, Xs)",
        "setof(X, Y^(grant(X), Y = 1), Xs), member(U, Xs)",
        "member(U, [ann, bob]), \\+ \\+ grant(U)",
        "include(grant, [ann, bob], Xs), member(U, Xs)",
        "include([X]>>grant(X), [ann, bob], Xs), member(U, Xs)",
        "member(U, [ann, bob]), aggregate_all(count, grant(U), 1)",
        "catch(call(grant, U), _, fail)",
        "Goal =.. [grant, U], Goal",
        "apply_to(grant, U)",
        "clause(grant(U), true)",
        "phrase((user, []), [U])",
        "elsewhere:inner(U)",
        "member(U, [ann, bob]), tnot(refused(U))",
        "member(U, [ann, bob]), not_exists(\\+ grant(U))",
    ],
)
def test_every_way_of_reading_a_fact(body):
    engine = Engine()
    engine.consult_text(f"""
        :- table allowed/1, refused/1.
        allowed(U) :- {body}.
        apply_to(Closure, X) :- call(Closure, X).
        user --> [U], {{ grant(U) }}.
        elsewhere:inner(U) :- user:grant(U).
        refused(U) :- \\+ grant(U).
    """)
    engine.add_facts("grant", [("ann",), ("bob",)])
    assert allowed(engine) == {"ann", "bob"}
    assert engine.holds("allowed(bob), retract(grant(bob)), \\+ allowed(bob)")
    assert allowed(engine) == {"ann"}


def test_the_predicate_of_a_lattice():
    engine = Engine()
    engine.consult_text(":- table best(lattice(pick/3)).\nbest(1).\nbest(2).")
    engine.add_fact("pick", 1, 2, "old")
    assert engine.once("best(X)").X == "old"
    engine.once("asserta(pick(1, 2, new))")
    assert engine.once("best(X)").X == "new"


def test_a_change_made_by_another_tabled_predicate(kb):
    kb.consult_text(":- table revoke/0.\nrevoke :- allowed(ann), retract(grant(ann)).")
    assert kb.holds("revoke")
    assert allowed(kb) == set()


def test_a_predicate_that_writes_what_it_reads_still_sees_other_changes():
    engine = Engine()
    engine.consult_text("""
        :- table allowed/1.
        :- dynamic grant/1.
        allowed(U) :- assertz(grant(ann)), grant(U).
    """)
    assert allowed(engine) == {"ann"}
    engine.add_fact("grant", "bob")
    assert allowed(engine) == {"ann", "bob"}


def test_sql(tier):
    connection = sqlite3.connect(":memory:")
    connection.executescript("create table grants(user); insert into grants values ('ann')")
    engine = Engine()
    engine.attach(connection, "grants")
    engine.consult_text(RULES.replace("- grant(User)", "- grants(User)"))
    assert allowed(engine) == {"ann", "bob"}
    connection.execute("delete from grants")
    assert allowed(engine) == set()


def test_a_python_predicate_is_read_once_for_each_query(tier):
    engine, users = Engine(), ["ann"]

    @engine.predicate
    def directory():
        yield from users

    engine.consult_text(RULES.replace("- grant(User)", "- directory(User)"))
    assert len(list(engine.query("between(1, 3, _), allowed(_)"))) == 6
    assert fills(engine) == 1
    still_open = engine.query("allowed(User)")
    next(still_open)
    users.clear()
    assert allowed(engine) == set()


def test_a_python_predicate_that_replaces_facts(kb):
    @kb.predicate
    def grant():
        return "cy"

    assert allowed(kb) == {"cy"}


def test_a_global_variable():
    engine = Engine()
    engine.consult_text(":- table allowed/1.\nallowed(U) :- nb_getval(user, U).")
    for user in ("ann", "bob"):
        engine.once("nb_setval(user, U)", U=user)
        assert allowed(engine) == {user}


@pytest.mark.parametrize(
    ("body", "change"),
    [
        ("flag(user, U, U)", "flag(user, _, U)"),
        ("current_prolog_flag(user, U)", "create_prolog_flag(user, U, [])"),
        ("format(atom(U), '~@', [(user(X), write(X))])", "asserta(user(U))"),
    ],
)
def test_state_that_built_ins_read(body, change):
    engine = Engine()
    engine.consult_text(f":- table allowed/1.\nallowed(U) :- {body}.")
    for user in ("ann", "bob"):
        engine.once(change, U=user)
        assert allowed(engine) == {user}


def test_a_permission_expires():
    engine = Engine()
    engine.consult_text(":- table allowed/1.\nallowed(U) :- until(U, T), get_time(Now), Now < T.")
    end = time.time() + 0.3
    engine.add_fact("until", "ann", end)
    assert allowed(engine) == {"ann"} or time.time() >= end
    time.sleep(max(0, end - time.time()) + 0.01)
    assert allowed(engine) == set()
