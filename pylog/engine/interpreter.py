"""The stored tier: runs clauses as they are kept, with nothing compiled.

A clause's variables live in a dictionary, which gains each one as it is first met. It is shared
by every branch of the body, which is sound because backtracking unbinds what a branch bound.
"""

from __future__ import annotations

from itertools import islice

from pylog.engine.body import CLAUSE_LEVEL, Barrier, Call, Cut, If, Node, Or, SoftCut
from pylog.engine.clauses import Rule
from pylog.engine.database import Definition
from pylog.engine.declarations import DETERMINISTIC, MACRO, Builtin
from pylog.engine.invoke import succeeds
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import Procedure
from pylog.engine.wakeups import woken_goal
from pylog.terms import Term, Var, copy_term, deref, functor, undo
from pylog.terms.lists import drop_cells

Values = dict[Term, Term]

MUCH = 900  # list elements, facts or integers
_BETWEEN = functor("between", 3)


def try_clauses(frame: Frame) -> Frame:
    """Run the next clause that matches; this frame is also the choicepoint for the others."""
    _, mark, m, clauses, args, k = frame
    for clause in clauses:
        values = clause.match(args, m.trail)
        if values is None:
            undo(m.trail, mark)
            continue
        level = len(m.choices)
        if clauses.__length_hint__():
            m.choices.append(frame)
        if type(clause) is not Rule:
            return k
        values[CLAUSE_LEVEL] = level
        return continuation(m, clause.start, values, k)
    return False


def continuation(m: Machine, node: Node | None, values: Values, k: Frame) -> Frame:
    # A list, so that it can turn into a compiled frame while choicepoints refer to it.
    return k if node is None else [resume, m, node, values, len(values), k]


def resume(frame: Frame) -> Frame:
    _, m, node, values, known, k = frame
    linker = m.world.linker
    if linker.is_hot(node):
        frame[:] = linker.program.frame(node, dict(islice(values.items(), known)), k)
        return frame
    return _run(m, node, values, k)


def _promises_much_work(definition: Definition | None, args: list[Term]) -> bool:
    """Whether even one run of this goal repays compiling the clause around it."""
    if type(definition) is Procedure:
        is_large = len(definition.store) > MUCH or "tabled" in definition.properties
        if is_large and all(type(deref(arg)) is Var for arg in args):
            return True
    if type(definition) is Procedure or (definition and definition.functor.name == "phrase"):
        return any(type(arg) in (list, Var) and drop_cells(arg, MUCH)[0] == MUCH for arg in args)
    if definition is None or definition.functor is not _BETWEEN:
        return False
    low, high, value = map(deref, args)
    return type(low) is type(high) is int and high - low > MUCH and type(value) is Var


def _other_branch(frame: Frame) -> Frame:
    return frame[2]


def _run(m: Machine, node: Node | None, values: Values, k: Frame) -> Frame:
    linker = m.world.linker
    while node is not None:
        if linker.watching and (goal := woken_goal(m)) is not None:
            return goal and m.call(goal, continuation(m, node, values, k))
        if linker.observer is not None:
            linker.observer.reach(node, values)
        if type(node) is Call:
            link = linker.route(node.module, node.functor)
            definition = link.resolve()
            if type(definition) is Builtin and definition.kind is MACRO:
                node = node.expansion(definition)
                continue
            known = len(values)
            args = [copy_term(arg, values) for arg in node.args]
            if type(definition) is not Builtin or definition.kind is not DETERMINISTIC:
                if _promises_much_work(definition, args) and linker.may_compile(node):
                    return linker.program.frame(node, dict(islice(values.items(), known)), k)
                return link.entry(*args, continuation(m, node.next, values, k))
            if not succeeds(m, definition, node.module, args):
                return False
        elif isinstance(node, Or):
            if type(node) is If:
                values[node.commit.level] = len(m.choices)
            other = continuation(m, node.second, values, k)
            m.choices.append((_other_branch, len(m.trail), other))
            node = node.first
            continue
        elif type(node) is Cut:
            m.cut(values[node.level])
        elif type(node) is Barrier:
            values[node.level] = len(m.choices)
        elif type(node) is SoftCut:
            m.soft_cut(values[node.level])
        node = node.next
    return m.after_waking(k) if linker.watching else k
