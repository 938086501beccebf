"""Clauses as they were written, and what is known about each."""

from __future__ import annotations

from pylog.builtins.database import ClauseReference
from pylog.builtins.reflection import unify_each, written_clauses
from pylog.engine.body import conjunction
from pylog.engine.checks import must_be_integer, wrong_type
from pylog.engine.clauses import Clause, Rule, make_clause
from pylog.engine.database import functor_of
from pylog.engine.declarations import STATE, builtin, control, nondeterministic
from pylog.engine.loader.libraries import may_name
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.single_sided import ARROW, conjuncts, most_general, written_rule
from pylog.terms import (
    COLON,
    COMMA,
    NECK,
    Term,
    Var,
    compound,
    copy_term,
    indicator,
    is_compound,
    new_var,
    undo,
)


def seen_from(viewpoint: str, module: str, term: Term) -> Term:
    return term if module == viewpoint else [COLON, module, term]


def written_form(procedure: Procedure, clause: Clause, viewpoint: str) -> Term:
    """A fact, `Head :- Body` or `Head => Body`, which shares the stored clause's variables."""
    head = [procedure.functor, *clause.args] if clause.args else procedure.functor.name
    head = seen_from(viewpoint, procedure.module, head)
    if not isinstance(clause, Rule):
        return head
    neck, body = NECK, clause.body
    if "ssu" in procedure.properties and is_translated_rule(body):
        neck, head, body = written_rule(head, body)
    return [neck, head, seen_from(procedure.module, clause.module, body)]


def is_translated_rule(body: Term) -> bool:
    """A program may also assert ordinary clauses beside its rules."""
    while is_compound(body, COMMA) and body[1] != "!":
        body = body[2]
    return is_compound(body, COMMA)


def rules_as_clauses(rules: Procedure) -> Procedure:
    """What `clause/2` shows of `=>` rules: a guard comes first in the body, before a cut."""
    shown = Procedure(rules.module, rules.functor)
    for clause in written_clauses(rules):
        form = written_form(rules, clause, rules.module)
        if is_compound(form, ARROW):
            _, head, body = form
            if is_compound(head, COMMA):
                head, body = head[1], conjunction([*conjuncts(head[2]), "!", body])
            clause = make_clause(head, body, rules.module)
        shown.store.add(clause)
    return shown


def _head_of(form: Term) -> Term:
    head = form[1] if is_compound(form, NECK) or is_compound(form, ARROW) else form
    return head[1] if is_compound(head, COMMA) else head


def _procedure(m: Machine, qualified: Term) -> Procedure | None:
    module, head = strip_module(qualified)
    found = m.world.resolve(module, functor_of(head))
    return found if isinstance(found, Procedure) else None


def _must_be_reference(term: Term) -> ClauseReference:
    if not isinstance(term, ClauseReference):
        raise wrong_type("db_reference", term)
    return term


@control("rule(:term, +term)", STATE)
def rule(m: Machine, head: Term, form: Term, k: Frame) -> Frame:
    """Each clause whose head could unify, as a fact, `Head :- Body` or `Head => Body`."""
    return rule_with_reference(m, head, form, new_var(), k)


@control("rule(:term, +term, +term)", STATE)
def rule_with_reference(m: Machine, head: Term, form: Term, reference: Term, k: Frame) -> Frame:
    """As `rule/2`, with the clause's reference."""
    procedure = _procedure(m, head)
    if procedure is None:
        return False
    found, mark = [], len(m.trail)
    for clause in written_clauses(procedure):
        written = written_form(procedure, clause, procedure.module)
        if m.unify(copy_term(_head_of(written)), strip_module(head)[1]):
            found.append(compound("-", copy_term(written), ClauseReference(procedure, clause)))
        undo(m.trail, mark)
    return unify_each(m, compound("-", form, reference), found, k)


@control("nth_clause(:term, +term, +term)", STATE)
def nth_clause(m: Machine, head: Term, number: Term, reference: Term, k: Frame) -> Frame:
    """The reference of a predicate's clause, counted from 1. The reference alone may be given."""
    given = None if type(reference) is Var else _must_be_reference(reference)
    procedure = given.holder(m) if given else _procedure(m, head)
    if procedure is None or (type(number) is not Var and must_be_integer(number) < 1):
        return False
    general = most_general(procedure.functor)
    found = [
        compound("nth", general, position, ClauseReference(procedure, clause))
        for position, clause in enumerate(written_clauses(procedure), 1)
        if (given is None or given.clause is clause) and (type(number) is Var or number == position)
    ]
    return unify_each(m, compound("nth", strip_module(head)[1], number, reference), found, k)


@nondeterministic("clause_property(+term, ?term)", STATE)
def clause_property(m: Machine, reference: Term, wanted: Term) -> list[Term]:
    """A clause is a `fact` or `erased`, and has a `predicate(PI)`, `module(M)`, `file(F)`,
    `source(F)` and `line_count(N)`."""
    procedure, clause = _must_be_reference(reference).procedure, reference.clause
    found: list[Term] = []
    if clause.origin and may_name(m.world, clause.origin[0]):
        file, line = clause.origin
        found += compound("line_count", line), compound("file", file), compound("source", file)
    found += ["fact"] * (not isinstance(clause, Rule)) + ["erased"] * (not reference.holder(m))
    found.append(compound("predicate", [COLON, procedure.module, indicator(procedure.functor)]))
    found.append(compound("module", clause.module if type(clause) is Rule else procedure.module))
    if type(wanted) is Var:
        return found
    return [each for each in found if functor_of(each) is functor_of(wanted)]


@builtin("redefine_system_predicate(:term)", STATE)
def redefine_system_predicate(m: Machine, qualified: Term) -> bool:
    """Let the module define its own version of a built-in. Those of ISO Prolog are refused."""
    module, head = strip_module(qualified)
    m.world.database.own(module, functor_of(head))
    return True
