"""Adding, finding and removing clauses."""

from __future__ import annotations

from pylog.builtins.type_tests import is_most_general_term
from pylog.engine.checks import must_be_atom, must_be_integer, wrong_type
from pylog.engine.clauses import Clause, Rule
from pylog.engine.database import (
    functor_of,
    split_clause,
    static_procedure_error,
)
from pylog.engine.declarations import STATE, builtin, control
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.references import Reference
from pylog.terms import (
    COLON,
    NECK,
    SLASH,
    Functor,
    Term,
    Var,
    copy_term,
    deref,
    functor,
    indicator,
    is_compound,
    undo,
    unify,
)
from pylog.terms.errors import (
    domain_error,
    permission_error,
    representation_error,
)

MAX_ARITY = 1024


class ClauseReference(Reference):
    __slots__ = ("clause", "procedure")
    kind = "clause"

    def __init__(self, procedure: Procedure, clause: Clause) -> None:
        self.procedure, self.clause = procedure, clause

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ClauseReference) and self.clause is other.clause

    def __hash__(self) -> int:
        return id(self.clause)

    def __str__(self) -> str:
        return f"<clause>({id(self.clause):#x})"

    def holder(self, m: Machine) -> Procedure | None:
        """The procedure that has the clause in this engine, which may be a fork."""
        return m.world.database.holder(self.procedure, self.clause)

    def erase(self, m: Machine) -> bool:
        procedure = self.holder(m)
        if procedure is None:
            return False
        if not procedure.dynamic:
            raise permission_error("clause", "static_procedure", self)
        m.world.database.erase(procedure, self.clause)
        return True

    def instance(self, m: Machine) -> Term:
        return None if self.holder(m) is None else clause_term(self.procedure, self.clause)


def clause_term(procedure: Procedure, clause: Clause) -> Term:
    """A fresh copy of a clause, as `Head :- Body`."""
    head = [procedure.functor, *clause.args] if clause.args else procedure.functor.name
    return copy_term([NECK, head, clause.body_in(procedure.module)])


def _arguments(head: Term) -> tuple[Term, ...]:
    return tuple(head[1:]) if type(head) is list else ()


@builtin("assertz(:term)", STATE, iso=True)
@builtin("assert(:term)", STATE)
def assertz(m: Machine, clause: Term) -> bool:
    """Add a clause after the others of its predicate."""
    m.world.database.assert_clause(clause)
    return True


@builtin("asserta(:term)", STATE, iso=True)
def asserta(m: Machine, clause: Term) -> bool:
    """Add a clause before the others of its predicate."""
    m.world.database.assert_clause(clause, first=True)
    return True


@builtin("assertz(:term, -var)", STATE)
@builtin("assert(:term, -var)", STATE)
def assertz_with_reference(m: Machine, clause: Term) -> Term:
    """As `assertz/1`, giving a reference for `erase/1`."""
    return ClauseReference(*m.world.database.assert_clause(clause))


@builtin("asserta(:term, -var)", STATE)
def asserta_with_reference(m: Machine, clause: Term) -> Term:
    """As `asserta/1`, giving a reference for `erase/1`."""
    return ClauseReference(*m.world.database.assert_clause(clause, first=True))


def _matches(m: Machine, procedure: Procedure, clause: Clause, args: Term, body: Term) -> bool:
    values = clause.match(args, m.trail)
    if values is None:
        return False
    if type(clause) is not Rule:
        return body == "true" or unify(body, "true", m.trail)
    return unify(body, copy_term(clause.body_in(procedure.module), values), m.trail)


def _search(m: Machine, procedure: Procedure, head: Term, body: Term, act: Term, k: Frame) -> Frame:
    """Succeed for each matching clause of which `act(m, procedure, clause)` is true."""
    args = _arguments(head)
    clauses = procedure.store.select(args)
    return _next_match((_next_match, len(m.trail), m, procedure, clauses, args, body, act, k))


def _next_match(frame: Frame) -> Frame:
    _, mark, m, procedure, clauses, args, body, act, k = frame
    for clause in clauses:
        if _matches(m, procedure, clause, args, body) and (not act or act(m, procedure, clause)):
            if clauses.__length_hint__():
                m.choices.append(frame)
            return k
        undo(m.trail, mark)
    return False


def _readable(m: Machine, module: str, head: Term) -> Procedure | None:
    predicate = functor_of(head)
    found = m.world.linker.link(module, predicate).resolve()
    if found is not None and type(found) is not Procedure:
        raise permission_error("access", "private_procedure", indicator(predicate))
    return found


@control("clause(:term, +term)", STATE, iso=True)
def clause(m: Machine, head: Term, body: Term, k: Frame, as_run: bool = False) -> Frame:
    """True for each clause `Head :- Body`. A fact's body is `true`."""
    module, head = strip_module(head)
    link = m.world.linker.link(module, head[0] if type(head) is list else functor_of(head))
    if link.reader is not None and not as_run:
        return link.reader.entry(head, body, k)
    procedure = _readable(m, module, head)
    if procedure is None:
        return False
    if "ssu" in procedure.properties and not as_run:
        from pylog.builtins.clause_inspection import rules_as_clauses

        return _search(m, rules_as_clauses(procedure), head, body, None, k)
    reader = m.world.linker.code(procedure).clause_reader()
    if reader is None:
        return _search(m, procedure, head, body, None, k)
    if not as_run:
        link.reader = reader
    return reader.entry(head, body, k)


@control("$clause_as_run(:term, +term)", STATE)
def clause_as_run(m: Machine, head: Term, body: Term, k: Frame) -> Frame:
    """As `clause/2`, but a `=>` rule comes with the tests that make it match one way."""
    return clause(m, head, body, k, as_run=True)


@control("clause(:term, +term, +term)", STATE)
def clause_with_reference(m: Machine, head: Term, body: Term, reference: Term, k: Frame) -> Frame:
    """As `clause/2`, with the clause's reference, which may be given instead of the head."""
    module, head = strip_module(head)
    if type(reference) is not Var:
        if not isinstance(reference, ClauseReference):
            raise wrong_type("db_reference", reference)
        found = reference.instance(m)
        if found is not None and type(head) is Var and reference.procedure.module != module:
            found[1] = [COLON, reference.procedure.module, found[1]]
        return found is not None and m.unify([NECK, head, body], found) and k

    def identify(m: Machine, procedure: Procedure, clause: Clause) -> bool:
        return m.unify(reference, ClauseReference(procedure, clause))

    procedure = _readable(m, module, head)
    return procedure is not None and _search(m, procedure, head, body, identify, k)


def _erase(m: Machine, procedure: Procedure, clause: Clause) -> bool:
    m.world.database.erase(procedure, clause)
    return True


def _changeable(m: Machine, module: str, predicate: Functor) -> Procedure | None:
    found = m.world.linker.link(module, predicate).definition
    found = found or m.world.database.lookup(module, predicate)
    if found is None or (type(found) is Procedure and found.dynamic):
        return found
    raise static_procedure_error("user" if found.module == "system" else found.module, predicate)


@control("retract(:term)", STATE, iso=True)
def retract(m: Machine, clause: Term, k: Frame) -> Frame:
    """Remove the first clause that unifies, and the next on each retry."""
    module, head, _, body = split_clause(clause)
    procedure = _changeable(m, module, functor_of(head))
    return procedure is not None and _search(m, procedure, head, body, _erase, k)


@builtin("retractall(:term)", STATE, iso=True)
def retractall(m: Machine, head: Term) -> bool:
    """Remove every clause whose head unifies. An undefined predicate becomes dynamic."""
    module, head = strip_module(head)
    database, trail = m.world.database, m.trail
    procedure = database.dynamic(module, functor_of(head))
    args, mark = _arguments(head), len(trail)
    takes_all = len(procedure.store) > 1 and is_most_general_term(m, head)
    if takes_all:
        procedure.store.expect_emptying()
    for clause in procedure.store.select(args):
        if takes_all or clause.match(args, trail) is not None:
            database.erase(procedure, clause)
        if len(trail) > mark:
            undo(trail, mark)
    return True


@builtin("abolish(:term)", STATE, iso=True)
def abolish(m: Machine, specification: Term) -> bool:
    """Remove the predicate `Name/Arity` altogether, even a static one."""
    module, specification = strip_module(specification)
    if not is_compound(specification, SLASH):
        raise wrong_type("predicate_indicator", specification)
    return abolish_by_name(m, [COLON, module, specification[1]], deref(specification[2]))


@builtin("abolish(:term, +term)", STATE)
def abolish_by_name(m: Machine, name: Term, arity: Term) -> bool:
    """As `abolish/1`, given a name and an arity."""
    module, name = strip_module(name)
    if must_be_integer(arity) < 0:
        raise domain_error("not_less_than_zero", arity)
    if arity > MAX_ARITY:
        raise representation_error("max_procedure_arity")
    predicate = functor(must_be_atom(name), arity)
    database = m.world.database
    procedure = database.own(module, predicate)
    if m.world.flags["iso"] == "true" and procedure.defined and not procedure.dynamic:
        raise static_procedure_error(module, predicate)
    database.abolish(procedure)
    return True
