"""Tabling: declaring it, negation under the well-founded semantics, and managing tables.

Each function imports what it needs, so that a program without tables never loads any of it.
"""

from __future__ import annotations

from pylog.builtins.reflection import split_module, unify_each
from pylog.engine.database import functor_of, qualified_indicator
from pylog.engine.declarations import STATE, builtin, control
from pylog.engine.loader.imports import override_import
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import Procedure, strip_module
from pylog.terms import COLON, PAIR, Term, Var, unifiable
from pylog.terms.errors import permission_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.tabling import Tabled, Tabling


def _tabling(m: Machine) -> Tabling:
    from pylog.engine.tabling import Tabling

    return m.world.part(Tabling)


def _tabled(m: Machine, module: str, goal: Term) -> Tabled | None:
    found = m.world.linker.link(module, functor_of(goal)).resolve()
    if type(found) is not Procedure or "tabled" not in found.properties:
        return None
    return _tabling(m).of(found)


def _arguments(goal: Term) -> list[Term]:
    return goal[1:] if type(goal) is list else []


@builtin("table(:term)", STATE)
def table(m: Machine, specs: Term) -> bool:
    """Make predicates remember their answers, so that left recursion and cycles terminate. Each
    is `Name/Arity`, `Name//Arity`, or a head with modes such as `path(_, _, min)`."""
    from pylog.engine.tabling.declaring import declarations, declare

    database = m.world.database
    for module, predicate, modes, options in declarations(specs):
        procedure = database.own(module, predicate)
        override_import(m, database.module(module), predicate)
        declare(database, procedure, modes, options)
    return True


@builtin("untable(:term)", STATE)
def untable(m: Machine, specs: Term) -> bool:
    """Make tabled predicates ordinary again."""
    from pylog.engine.tabling.declaring import declarations

    database = m.world.database
    for module, predicate, _, _ in declarations(specs):
        found = database.lookup(module, predicate)
        if type(found) is Procedure and "tabled" in found.properties:
            database.touch(found)
            del found.properties["tabled"]
            database.changed(found.functor)
    return True


# The well-founded semantics


@control("tnot(:goal)", STATE)
def tnot(m: Machine, qualified: Term, k: Frame) -> Frame:
    """Negate a call of a tabled predicate, even one that depends on this negation. The result is
    undefined if the well-founded semantics leaves it so."""
    from pylog.engine.tabling.evaluation import negation

    module, goal = strip_module(qualified)
    tabled = _tabled(m, module, goal)
    if tabled is None:
        culprit = qualified_indicator(module, functor_of(goal))
        raise permission_error("tnot", "non_tabled_procedure", culprit)
    return tabled.solve(m, _arguments(goal), negation, (k,))


@control("not_exists(:goal)", STATE)
def not_exists(m: Machine, qualified: Term, k: Frame) -> Frame:
    """As `tnot/1`, for any goal."""
    from pylog.engine.tabling.evaluation import negation

    if _tabled(m, *strip_module(qualified)) is not None:
        return tnot(m, qualified, k)
    return _tabling(m).any_goal.solve(m, (qualified,), negation, (k,))


@builtin("undefined", STATE)
def undefined(m: Machine) -> bool:
    """Succeed, but make the answer neither true nor false."""
    from pylog.engine.tabling.delays import delay

    delay(m, "undefined")
    return True


@control("call_delays(:goal, :term)", STATE)
def call_delays(m: Machine, goal: Term, condition: Term, k: Frame) -> Frame:
    """Call a goal, and give the undefined goals that each answer rests on, or `true`."""
    from pylog.engine.tabling.delays import condition_term, with_delays

    return with_delays(m, goal, condition_term, condition, k)


@control("call_residual_program(:goal, :term)", STATE)
def call_residual_program(m: Machine, goal: Term, program: Term, k: Frame) -> Frame:
    """Call a goal, and list the clauses that leave each answer undefined."""
    from pylog.engine.tabling.delays import residual_program, with_delays

    return with_delays(m, goal, residual_program, program, k)


# Managing tables


@builtin("abolish_all_tables", STATE)
@builtin("abolish_private_tables", STATE)
@builtin("abolish_nonincremental_tables", STATE)
def abolish_all_tables(m: Machine) -> bool:
    """Forget all tables. One that is being filled is forgotten when it is complete."""
    for tabled in _tabling(m).predicates.values():
        tabled.abolish(list(tabled.tables))
    return True


@builtin("abolish_shared_tables", STATE)
def abolish_shared_tables(m: Machine) -> bool:
    """Succeed, as no table is shared between threads."""
    return True


@builtin("abolish_module_tables(+atom)", STATE)
def abolish_module_tables(m: Machine, module: str) -> bool:
    """Forget the tables of a module's predicates."""
    for tabled in _tabling(m).predicates.values():
        if tabled.procedure.module == module:
            tabled.abolish(list(tabled.tables))
    return True


@builtin("abolish_table_subgoals(:term)", STATE)
def abolish_table_subgoals(m: Machine, qualified: Term) -> bool:
    """Forget the tables whose calls unify with a goal."""
    module, goal = strip_module(qualified)
    if (tabled := _tabled(m, module, goal)) is not None:
        tables = tabled.tables.items()
        tabled.abolish([key for key, table in tables if unifiable(table.goal(), goal, m.trail)])
    return True


@control("current_table(:term, +term)", STATE)
def current_table(m: Machine, qualified: Term, handle: Term, k: Frame) -> Frame:
    """There is a table for a variant of the goal. An unbound goal becomes the call of each."""
    tabling = _tabling(m)
    tabling.enter_query(m)
    module, goal = split_module(qualified)
    if type(goal) not in (str, list, Var):
        return False
    is_open = type(goal) is Var or type(module) is Var
    own = None if is_open else _tabled(m, module, goal)
    found = []
    for tabled in tabling.predicates.values() if is_open else [own] if own else []:
        home = tabled.procedure.module if is_open else module
        for table in tabled.tables.values() if is_open else tabled.variants(_arguments(goal)):
            found.append([PAIR, [COLON, home, table.goal()], table])
    return unify_each(m, [PAIR, [COLON, module, goal], handle], found, k)
