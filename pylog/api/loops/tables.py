"""Calls of tables of facts."""

from __future__ import annotations

from pylog.api.loops.matching import match_all
from pylog.api.loops.source import COLLECTING, Function, Goals, Local, Source
from pylog.api.templates import is_plain, listed
from pylog.engine.modules import Procedure
from pylog.engine.store import MAX_MEMO
from pylog.terms import EQUALS, Term, deref, is_ground, new_var


def recall(source: Source, table: Procedure, args: list[Term], goals: Goals) -> bool:
    """As `scan`, remembering the rows for each key. The table must never change."""
    known = tuple([i for i, arg in enumerate(args) if is_ground(arg)])
    if (table, known) not in source.memos:
        source.memos[table, known] = _memo(source, table, known, goals)
    memo, finder = source.memos[table, known]
    keys = [source.expression(args[i]) for i in known]
    rows = source.fresh("rows")
    lines = [
        f"{rows} = {memo}.get({_joined(keys)}) if {_are_plain(keys)} else None",
        f"if {rows} is None or len({rows}) > 1: {rows} = {finder}({rows}, {listed(keys)})",
    ]
    source.attempt(lines, goals)
    others = [arg for i, arg in enumerate(args) if i not in known]
    values = [source.fresh() for _ in others]
    source.enter_loop(f"for {_joined(values)} in {rows}", f"len({rows}) == 1")
    return match_all(source, others, values)


def _memo(
    source: Source, table: Procedure, known: tuple[int, ...], goals: Goals
) -> tuple[str, str]:
    """The names of a dictionary, and of the function that fills it and charges for its rows."""
    args = [source.fresh() if i in known else new_var() for i in range(table.functor.arity)]
    keys: list[Term] = [args[i] for i in known]
    memo = source.constant({})
    function = Function(source.fresh("find"), COLLECTING, None, lambda: None)
    with source.writing(function, ["out", *keys]):
        with source.branch():
            source.enter("if out is not None")
            source.emit("run.fuel -= len(out)", "if run.fuel < 0: raise Unfit", "return out")
        source.emit("out = []")
        with source.branch():
            scan(source, table, args, goals)
            others = [source.expression(arg) for i, arg in enumerate(args) if i not in known]
            source.emit(f"out.append({_joined(others)})")
        source.emit(
            f"if len({memo}) > {MAX_MEMO}: {memo}.clear()",
            f"if {_are_plain(keys)}: {memo}[{_joined(keys)}] = tuple(out)",
            "return out",
        )
    return memo, function.name


def _joined(items: list[Term]) -> str:
    return str(items[0]) if len(items) == 1 else f"({listed(items)})"


def _are_plain(keys: list[Term]) -> str:
    return " and ".join(f"({is_plain(key)})" for key in keys)


def scan(source: Source, table: Procedure, args: list[Term], goals: Goals) -> bool:
    """Go on for each fact that matches."""
    found, clause = source.fresh("found"), source.fresh("clause")
    source.attempt(_selecting(source, table, args, found), goals)
    last = f"type({found}) is tuple and {clause} is {found}[-1]"
    source.enter_loop(f"for {clause} in {found}", last)
    row = [source.fresh() for _ in args]
    if not row:
        return True
    principal = table.functor
    stored = Local(f"[{source.constant(principal)}, *{clause}.args]")
    this_fact = goals.instead([EQUALS, [principal, *args], stored])
    source.attempt([f"{listed(row)}= {clause}.row or ground_parts({clause}.args)"], this_fact)
    return match_all(source, args, row)


def _selecting(source: Source, table: Procedure, args: list[Term], found: str) -> list[str]:
    """Lines that choose the clauses: straight from the indexes, where those exist already."""
    store = source.constant(table.store)
    keys = {i: source.expression(arg) for i, arg in enumerate(args) if is_ground(arg)}
    lines, indent = [f"{found} = {store}.all"], ""
    for i, key in keys.items():
        kind = type(deref(args[i]))
        if kind not in (Local, str, int):
            break
        usable = f"type({found}) is Bucket and (index := {found}.indexes.get({i})) and index.table"
        lines.append(f"{indent}if {usable}{f' and ({is_plain(key)})' if kind is Local else ''}:")
        indent += " "
        lines.append(f"{indent}{found} = index.table.get({key}, index.wild)")
    else:
        lines.append(f"{indent}if type({found}) is Bucket: {found} = {found}.snapshot")
    probe = listed(keys.get(i, "None") for i in range(len(args)))
    return [
        *lines,
        f"if type({found}) is Clause: {found} = ({found},)",
        f"elif type({found}) is not tuple: {found} = run.candidates({store}, ({probe}))",
        f"elif {found}:",
        f" run.fuel -= len({found})",
        " if run.fuel < 0: raise Unfit",
    ]
