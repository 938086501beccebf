"""The Python half of `library(knowledge)`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pylog.engine.callbacks import prolog_exception
from pylog.engine.checks import must_be_count, wrong_type
from pylog.engine.clauses import fact_of
from pylog.engine.database import functor_of
from pylog.engine.declarations import STATE, builtin, nondeterministic
from pylog.engine.machine import Machine
from pylog.knowledge.consulting.dialogue import Dialogue
from pylog.knowledge.consulting.findings import THRESHOLD, Findings
from pylog.knowledge.consulting.questions import BadReply, Question, Respondent
from pylog.knowledge.errors import fault
from pylog.knowledge.facts import is_goal
from pylog.knowledge.productions import firing
from pylog.knowledge.productions.rules import PRODUCTION, Production
from pylog.knowledge.reasoner import absorbed, settled
from pylog.knowledge.state import State
from pylog.knowledge.truth import backtracking, questions
from pylog.knowledge.values import fact_for, key_of
from pylog.terms import PAIR, String, Term, compound, deref, is_compound, make_list, new_var

predicate = partial(builtin, effect=STATE, module="knowledge")
relation = partial(nondeterministic, effect=STATE, module="knowledge")


def _say(m: Machine, text: object) -> None:
    m.once(compound("writeln", String(str(text))))


@predicate("refuse_because(+atom, +text)")
def refuse_because(m: Machine, kind: str, text: str) -> bool:
    raise fault(kind, text)


# Production rules


@predicate("check_production(+term)")
def check_production(m: Machine, rule: Term) -> bool:
    if not is_compound(rule, PRODUCTION):
        raise wrong_type("production", rule)
    Production(m.world, fact_of(tuple(rule[1:])))
    m.world.part(State).observe(m.world.database.own("knowledge", PRODUCTION))
    return True


@predicate("is_goal(+atom, +callable)")
def is_goal_2(m: Machine, module: str, condition: Term) -> bool:
    return is_goal(m.world, functor_of(condition), module)


def _firing_term(each: firing.Firing) -> Term:
    return [PAIR, each.branch.rule.name, make_list(each.matched())]


@predicate("fire_rules(+atom, +term, +bool, +bool, -term)")
def fire_rules(m: Machine, strategy: str, limit: Term, trace: bool, listed: bool) -> Term:
    limit = firing.DEFAULT_LIMIT if limit == "default" else must_be_count(limit)
    fired = firing.run(m, strategy, limit, partial(_say, m) if trace else None)
    return make_list([_firing_term(each) for each in fired] if listed else [])


@predicate("conflict_set(+atom, -term)")
def conflict_set(m: Machine, strategy: str) -> Term:
    """The matches that have yet to fire, as `Rule-Facts`, in the order that a strategy gives."""
    return make_list([_firing_term(each) for each in firing.waiting(m, strategy)])


@predicate("stop_rules")
def stop_rules(m: Machine) -> bool:
    """End the present run of the rules, once the rule that is firing has finished."""
    m.world.part(State).must_stop = True
    return True


# Truth maintenance


@predicate("assume(+callable)")
def assume(m: Machine, fact: Term) -> bool:
    """Make a fact a premise, unless it is one, and bring the beliefs up to date."""
    absorbed(m).assume(key_of(fact))
    return update_beliefs(m)


@predicate("withdraw(+callable)")
def withdraw(m: Machine, pattern: Term) -> bool:
    """Take back the premises that match, and every belief that rested on them."""
    absorbed(m).withdraw(functor_of(pattern), pattern)
    return update_beliefs(m)


@predicate("update_beliefs")
def update_beliefs(m: Machine) -> bool:
    settled(m)
    return True


@predicate("current_beliefs(-term)")
def current_beliefs(m: Machine) -> Term:
    nodes = settled(m).beliefs.network.nodes.values()
    return make_list(questions.facts_of([node for node in nodes if node.is_in]))


@predicate("rests_on(+callable, -term)")
def rests_on(m: Machine, fact: Term) -> Term:
    """The sorted premises that a belief's present support comes down to. Fails if it is out."""
    node = questions.node_for(m, key_of(fact))
    premises = backtracking.foundations(node).premises
    return make_list(questions.facts_of(premises)) if node.is_in else None


@predicate("explain_belief(+callable)")
def explain_belief(m: Machine, fact: Term) -> bool:
    """Print why a fact is believed, or why it is not."""
    _say(m, questions.explain(m, fact))
    return True


@predicate("resolve_contradictions")
def resolve_contradictions(m: Machine) -> bool:
    """Give up defaults until no contradiction is believed, and record each nogood. Fails if one
    rests on premises alone."""
    return questions.resolve(m)


@relation("repair(-term)")
def repair(m: Machine) -> list[Term]:
    """A minimal list of `assume(Fact)` and `withdraw(Fact)` that leaves no contradiction."""
    return [
        make_list([compound("assume" if is_in else "withdraw", fact_for(k)) for k, is_in in each])
        for each in backtracking.repairs(settled(m).beliefs.network)
    ]


@relation("belief_set(-term)")
def belief_set(m: Machine) -> Iterator[Term]:
    """The sorted beliefs that are in, for each labelling that the justifications allow."""
    beliefs = absorbed(m).beliefs
    beliefs.note_premises()
    for keys in beliefs.network.labellings():
        yield make_list(questions.sorted_terms([fact_for(key) for key in keys]))


# Consultations


def _read_line(m: Machine, prompt: str) -> str | None:
    line = new_var()
    m.once(compound(":", "knowledge", compound("read_reply", String(prompt), line)))
    return deref(line).text if type(deref(line)) is String else None


@predicate("put_question(+term, +callable, +text, +term, +term, -term)")
def put_question(
    m: Machine, asker: Term, fact: Term, text: str, choices: Term, purposes: Term
) -> Term:
    question = Question(m, fact, text, choices, purposes)
    dialogue = Dialogue(partial(_read_line, m), partial(_say, m))
    ask = asker.ask if type(asker) is Respondent else dialogue
    try:
        answer = question.interpret(ask(question))
    except BadReply as mistake:
        raise fault("bad_answer", str(mistake)) from None
    except Exception as raised:
        raise prolog_exception(raised) from None
    return "unknown" if answer is None else [PAIR, *answer]


@predicate("threshold(-term)")
def threshold(m: Machine) -> float:
    return THRESHOLD


@predicate("print_finding(+callable)")
def print_finding(m: Machine, fact: Term) -> bool:
    try:
        explanation = Findings(m).how(fact)
    except KeyError:  # the consultation has no such finding
        return False
    _say(m, explanation)
    return True
