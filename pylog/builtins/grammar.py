"""Grammar rules, and the expansion of terms and goals."""

from __future__ import annotations

from pylog.engine import dcg
from pylog.engine.checks import must_be_bound, wrong_type
from pylog.engine.declarations import PURE, STATE, builtin, control
from pylog.engine.loader.expansion import Expander
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import strip_module
from pylog.terms import COLON, CONS, NIL, Term, Var, is_compound, make_list
from pylog.terms.errors import type_error


@control("phrase(:term, +term)", PURE)
def phrase(m: Machine, body: Term, items: Term, k: Frame) -> Frame:
    """Succeed if the grammar body describes the whole list."""
    return phrase_with_rest(m, body, items, NIL, k)


@control("phrase(:term, +term, +term)", PURE)
def phrase_with_rest(m: Machine, body: Term, items: Term, rest: Term, k: Frame) -> Frame:
    """Succeed if the grammar body describes the list up to the rest."""
    must_be_text(m, items)
    must_be_text(m, rest)
    return call_dcg(m, body, items, rest, k)


@builtin("$must_be_text(+term)", PURE, iso=True)
def must_be_text(m: Machine, items: Term) -> bool:
    if items is not NIL and type(items) is not Var and not is_compound(items, CONS):
        raise type_error("list", items)
    return True


@control("call_dcg(:term, +term, +term)", PURE)
def call_dcg(m: Machine, body: Term, before: Term, after: Term, k: Frame) -> Frame:
    """As `phrase/3`, for states that need not be lists."""
    module, body = strip_module(body)
    if dcg.is_non_terminal(body):
        return m.call([COLON, module, dcg.extend(body, before, after)], k)
    if type(body) is Var:
        raise wrong_type("callable", body)
    return m.call([COLON, module, dcg.translate_body(body, before, after, module)], k)


@builtin("dcg_translate_rule(+term, -term)", PURE)
def dcg_translate_rule(m: Machine, rule: Term) -> Term:
    """The clause that a grammar rule stands for."""
    if not is_compound(must_be_bound(rule), dcg.GRAMMAR_RULE):
        return None
    return dcg.translate_rule(rule, m.world.source_module)


@builtin("dcg_translate_rule(+term, +term, -term, +term)", PURE)
def dcg_translate_placed_rule(m: Machine, rule: Term, place: Term, new_place: Term) -> Term:
    """As `dcg_translate_rule/2`. The positions are left as they are."""
    return dcg_translate_rule(m, rule)


@builtin("expand_term(+term, -term)", STATE)
def expand_term(m: Machine, term: Term) -> Term:
    """Expand a term as loading does: by `term_expansion/2`, as a grammar rule, and by
    `goal_expansion/2`. Several results make a list."""
    terms = Expander(m, m.world.source_module).expand_term(term)
    return terms[0] if len(terms) == 1 else make_list(terms)


@builtin("expand_goal(+term, -term)", STATE)
def expand_goal(m: Machine, goal: Term) -> Term:
    """Apply `goal_expansion/2` to a goal and the goals inside it."""
    return Expander(m, m.world.source_module).expand_goal(goal)
