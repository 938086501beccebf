"""`library(knowledge)` and `Knowledge`, beyond the worked examples."""

import pickle

import networkx
import pytest

from pylog import LimitExceeded, Limits, PrologError
from pylog.knowledge import Knowledge, KnowledgeError


def value(kb, goal):
    return str(kb.engine.once(goal).X)


def output(kb):
    return kb.engine.world.stdout.getvalue()


# Production rules

CHOICES = """
    rule early if a then x.
    rule late if c then y.
    rule pair if b and a then z.
    rule reverse if a and b and {true} then w.
    :- assertz(a), assertz(b), assertz(c).
"""


@pytest.mark.parametrize(
    ("strategy", "order"),
    [
        ("order", "early late pair reverse"),
        ("recency", "late reverse pair early"),
        ("means_ends", "late pair reverse early"),
        ("specificity", "reverse pair early late"),
        ("breadth", "early pair reverse late"),
    ],
)
def test_strategies(system, strategy, order):
    kb = system(CHOICES)
    kb.add_rule("rule urgent priority 1 if a then v")
    goal = f"conflict_set({strategy}, _Waiting), pairs_keys(_Waiting, X)"
    assert ["urgent", *order.split()] == kb.engine.once(goal).X
    assert [firing.rule for firing in kb.run(strategy)] == ["urgent", *order.split()]


def test_refraction(system):
    kb = system("if a(X) and not b then {write(X)}.\na(1).")
    assert [len(kb.run()), len(kb.run())] == [1, 0]
    kb.engine.holds("retract(a(1)), assertz(a(1)), run_rules")
    kb.engine.holds("assume(b), run_rules, withdraw(b), run_rules")
    assert output(kb) == "111"


def test_actions_trace_and_stop(system):
    kb = system("""
        rule up if count(N) then remove(count(N)) and {M is N + 1} and count(M).
        rule enough priority 1 if count(2) then {stop_rules}.
        count(0).
    """)
    assert value(kb, "run_rules([trace(true), fired(_Fired)]), pairs_keys(_Fired, X)") == str(
        ["up", "up", "enough"]
    )
    assert output(kb).startswith("rule up: count(0) => remove(count(0)), ")
    assert value(kb, "count(X)") == "2"
    with pytest.raises(KnowledgeError, match="after 10 firings; the latest were of rule up"):
        kb.run(limit=10)
    with pytest.raises(LimitExceeded):
        kb.run(limits=Limits(inferences=1000))


def test_rules_come_and_go_at_run_time(system):
    kb = system("if teach then {add_rule(rule copy if a(X) then believe(b(X)))}.\nteach.\na(1).")
    kb.run()
    assert kb.believes("b(1)")
    assert kb.engine.holds("remove_rule(copy), \\+ b(_), \\+ remove_rule(copy)")


def test_a_goal_sees_only_what_earlier_patterns_allow(system):
    kb = system("if item(X) and priced(X) and X > 1 then dear(X).\nitem(free).\nitem(2).")
    kb.run(), kb.assume("priced(2)"), kb.assume("item(gift)")
    assert len(kb.run()) == 1
    with pytest.raises(PrologError, match=r"rules.pl:1: rule 1"):
        kb.assume("priced(gift)")
    kb.engine.remove_facts("priced", "gift")
    assert len(kb.run()) == 0


def test_a_conclusion_stays_while_any_rule_justifies_it(system):
    kb = system("if a then believe(c).\nif b then believe(c).\nif c then believe(d).\na.\nb.")
    kb.run()
    assert kb.engine.holds("retract(a), believed(d), rests_on(d, [b])")
    assert kb.engine.holds("assume(c), withdraw(b), d, withdraw(c), \\+ c, \\+ d")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("if a then b(_X)", "b(_) has a variable that no condition binds"),
        ("if not a(X) then b(X)", "no condition binds"),
        ("if a and 3 then b", "expected a fact or a goal, not 3"),
        ("if a then b cf 2", "from -1 to 1, not 2"),
        ("if a cf 1 then b", "belongs to a conclusion"),
        ("if a then b or c", "cannot be concluded"),
        ("if a then write(x)", "put it in {}"),
        ("rule r priority high if a then b", "a priority is a number"),
        ("a then b", "expected [rule Name"),
    ],
)
def test_bad_rules(system, rule, message):
    with pytest.raises(PrologError) as raised:
        system(f"\n{rule}.")
    assert message in str(raised.value)
    assert (raised.value.file, raised.value.line) == ("rules.pl", 2)


@pytest.mark.parametrize(
    ("text", "goal", "message"),
    [
        ("if a(X) then b(X).\na(_).", "run_rules", "rules.pl:2: a fact cannot have variables"),
        ("if a then {fail}.\na.", "run_rules", "rules.pl:1: rule 1: the action fail failed"),
        ("if a then {run_rules}.\na.", "run_rules", "already running"),
        ("", "run_rules([strategy(best)])", "there is no strategy best"),
        ("", "run_rules([limt(1)])", "found limt(1)"),
        ("justification(a, b, []).", "believed(a)", "rules.pl:1: expected justification("),
        ("signed_link(a, *, b).", "believed(a)", "rules.pl:1: expected signed_link("),
        ("if not a then believe(a).", "run_rules", "odd loop through a"),
        ("", "assume((a :- b))", "not a table of facts"),
        ("", "certainty(typo, _)", "no rule, fact or question mentions typo/0"),
        ("askable(hot(_), 'Hot?').", "certainty(hot(_), _)", "cannot ask about hot(_)"),
        ("askable(hot, 'Hot?').", "certainty(hot, _)", "no answer for hot"),
    ],
)
def test_bad_programs(system, text, goal, message):
    with pytest.raises(PrologError) as raised:
        system(text).engine.holds(goal)
    assert message in str(raised.value)


# Forks, transactions and copies

STATEFUL = "if a(X) then believe(b(X)).\nif b(X) then {write(X)}.\na(1).\na(f(2))."


@pytest.mark.parametrize("copy", [lambda e: e.fork(), lambda e: pickle.loads(pickle.dumps(e))])
def test_a_copy_goes_its_own_way(system, copy):
    kb = system(STATEFUL)
    kb.assume("a(3)"), kb.run(), kb.engine.holds("retract(a(3))")
    other = Knowledge(copy(kb.engine))
    assert len(other.run()) == 0 and not other.believes("b(3)")
    other.withdraw("a(1)"), other.assume("a(4)")
    assert len(other.run()) == 2
    assert value(other, "findall(Y, b(Y), _Ys), X =.. [b|_Ys]") == "b(f(2),4)"
    assert len(kb.run()) == 0 and kb.believes("b(1)") and not kb.believes("b(4)")


def test_a_rollback_undoes_firings_and_beliefs(system):
    kb = system(STATEFUL)
    kb.run(), kb.assume("a(3)")
    with pytest.raises(ValueError, match="no"), kb.engine.transaction():
        with kb.engine.transaction():
            kb.withdraw("a(1)"), kb.add_rule("if a(X) then c(X)")
        assert len(kb.run()) == 4
        raise ValueError("no")
    assert [str(firing.facts[0]) for firing in kb.run()] == ["a(3)", "b(3)"]
    assert kb.rests_on("b(1)") == [kb.engine.once("X = a(1)").X]


def test_loading_again_replaces_the_rules(system):
    kb = system("if a then believe(b).\na.")
    kb.run()
    kb.engine.consult_text("if a then believe(c).\na.", name="rules.pl")
    kb.run()
    assert kb.believes("c") and not kb.believes("b")


def test_it_loads_with_the_uncertainty_library(system):
    kb = system("""
        :- use_module(library(uncertainty)).
        0.3::rain.
        if going_out and prob(rain, P) and P > 0.25 then umbrella.
        going_out.
    """)
    assert kb.engine.holds("run_rules, umbrella")


# Truth maintenance


def test_backtracking_gives_up_a_default(system):
    kb = system("""
        justification(meeting(10), [], [moved]).
        justification(meeting(14), [moved], []).
        justification(contradiction, [meeting(10), busy(10)], []).
        busy(10).
    """)
    assert kb.engine.holds("resolve_contradictions, meeting(14), nogood([busy(10), not(moved)])")
    assert kb.engine.holds("explain_belief(meeting(14))") and "busy(10)  % premise" in output(kb)
    kb.withdraw("busy(10)")
    assert kb.believes("meeting(10)")


def test_many_even_loops_do_not_hide_an_odd_one(system):
    kb = system("""
        :- forall(between(1, 60, N), ( assertz(justification(a(N), [], [b(N)])),
                                       assertz(justification(b(N), [], [a(N)])) )).
        justification(odd, [trigger], [odd]).
        trigger.
    """)
    assert not kb.engine.holds("belief_set(_)", limits=Limits(inferences=100_000))


def test_a_long_chain(system):
    kb = system()
    kb.engine.holds("forall(between(1, 3000, N), (M is N-1, assertz(signed_link(p(M), +, p(N)))))")
    kb.assume("p(0)")
    assert len(list(kb.explain("p(3000)").walk())) == 3001
    kb.withdraw("p(0)")
    assert not kb.believes("p(_)")


# Frames


def test_multiple_inheritance(system):
    kb = system("""
        is_a(clyde, elephant).  is_a(clyde, royal).  is_a(royal, elephant).
        is_a(nixon, quaker).  is_a(nixon, republican).  is_a(hen, egg).  is_a(egg, hen).
        slot(elephant, colour, grey).  slot(royal, colour, white).
        slot(quaker, pacifist, yes).  slot(republican, pacifist, no).  slot(egg, shape, oval).
    """)
    assert kb.slots("clyde") == {"colour": ["white"]}
    assert kb.slots("nixon") == {"pacifist": ["yes"]} and kb.slots("hen") == {"shape": ["oval"]}
    assert [row[:2] for row in kb.engine.rows("slot_conflict(F, S, P)")] == [("nixon", "pacifist")]
    assert value(kb, "findall(F, kind_of(F, elephant), X)") == "['elephant', 'clyde', 'royal']"


def test_pictures(example, tmp_path):
    graph = example("animals.pl").semantic_graph()
    assert networkx.shortest_path(graph, "wings", "animal") == ["wings", "bird", "animal"]
    graph.draw(tmp_path / "animals.svg")
    assert "colour=black" in (tmp_path / "animals.svg").read_text()
    example("loops.pl").belief_graph().draw(tmp_path / "loops.dot")
    assert (tmp_path / "loops.dot").read_text().count('label="unless"') == 3


# Consultations

FEVER = """
    rule fever if temperature(T) and T > 38 then fever.
    rule flu if fever and (cough or aches) then flu cf 0.5.
    askable(temperature(_), "Temperature?", number).
    askable(cough, "Cough?").
    askable(aches, "Aches?").
"""


def test_a_dialogue_on_the_engines_streams(system):
    kb = system(FEVER, "why\nwarm\n39.5 cf 0.9\nhow fever\n0.4\n0.6\n")
    assert value(kb, "certainty(flu, X), how(flu)") == "0.3"
    assert all(part in output(kb) for part in ("rule flu", "not 'warm'", "39.5>38", "gives 0.3"))
    assert value(kb, "certainty(flu, X)") == "0.3"  # there is no more input to read
    assert value(kb, "tell_answer(cough, 1), certainty(flu, X)") == "0.45"
    assert not kb.engine.holds("forget_answers, tell_answer(temperature(37), 1), certainty(flu, _)")


def test_only_what_is_needed_is_asked(system):
    asked = []

    def reply(question):
        asked.append((question.subject, [step.goal for step in question.why().walk()][-1]))
        return {"temperature": 40, "cough": True}[question.subject]

    assert system(FEVER).consult("flu", reply)[0].certainty == 0.5
    rule = "if fever and (cough or aches) then flu cf 0.5"
    assert asked == [("temperature", rule), ("cough", rule)]


def test_recursion_ends_and_nothing_supports_itself(system):
    kb = system("""
        if path(X, Y) and edge(Y, Z) then path(X, Z) cf 0.9.
        if edge(X, Y) then path(X, Y) cf 0.9.
        edge(a, b).  edge(b, c).  edge(c, a).
    """)
    assert [each.certainty for each in kb.consult("path(a, _)")] == [0.9, 0.81, 0.729]


@pytest.mark.parametrize(
    ("a", "b", "both"), [(0.8, 0.5, 0.9), (0.8, -0.5, 0.6), (-0.8, -0.5, -0.9), (1, -1, 0)]
)
def test_combination(system, a, b, both):
    assert both == system().engine.once("combine_certainty(A, B, X)", A=a, B=b).X
