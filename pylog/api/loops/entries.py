"""The way into a goal's loops: reading its inputs, and building its results."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from pylog.api.answers import TRUTH
from pylog.api.limits import UNLIMITED
from pylog.api.loops import runtime
from pylog.api.loops.rewriting import unfolded
from pylog.api.loops.source import FIRST, LAZY, Function, Goals, Local, Source, Unsupported
from pylog.api.loops.unfolding import FoundRecursion, Unfolder
from pylog.api.templates import building, compiled, listed, result_type
from pylog.engine.clauses import Clause
from pylog.engine.linker import Linker
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.terms import Term, new_var, term_variables, unify
from pylog.terms.errors import Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MAX_RECURSIVE = 8  # procedures
_TOO_DEEP = RecursionError, SyntaxError, MemoryError  # how Python refuses deeply nested source

_START = """
{functions}

def factory():
    def start(bindings, form, fuel):
        if form is not own_form or len(bindings) != {given} or fuel < least_fuel:
            return NotImplemented
        if run.stale or linker.debugger:
            return NotImplemented
        run.fuel = fuel
        try:
            {read}
            return main({inputs})
        except UNFIT:
            run.miss()
            return NotImplemented

    return start
"""


class Loops:
    """A goal, with certain of its variables given, and one form of result.

    `start(bindings, form, fuel)` is as a lookup's `first`. If the loops are lazy, it gives a
    generator in place of a result, whose steps need the engine's lock and fuel. Among its items
    may be lists: a `Remainder`, and the values for its `instance`.
    """

    __slots__ = ("run", "start")

    def __init__(self, run: runtime.Run, start: Callable[..., Any]) -> None:
        self.run, self.start = run, start


def compile_loops(
    linker: Linker,
    clause: Clause,
    names: Sequence[str],
    given: Collection[str],
    form: str,
    lazy: bool,
) -> Loops | None:
    """The loops for a clause whose parameters have these names; None if it cannot have any."""
    recursive: dict[Procedure, str] = {}
    while len(recursive) <= MAX_RECURSIVE:
        source = Source()
        unfolder = Unfolder(linker, source, recursive)
        args = {name: source.fresh() if name in given else new_var() for name in names}
        try:
            _write_main(unfolder, clause, args, form, lazy)
            return _finished(unfolder, args, form)
        except FoundRecursion:
            continue
        except (Unsupported, Thrown, *_TOO_DEEP):
            return None
    return None


def _write_main(
    unfolder: Unfolder, clause: Clause, args: Mapping[str, Term], form: str, lazy: bool
) -> None:
    source = unfolder.source
    shown = [name for name in args if name[0] != "_" and form is not TRUTH]
    source.names["Result"] = result_type(shown, form)

    def finish() -> None:
        for unbound in term_variables([None, *[args[name] for name in shown]]):
            source.emit(f"{(local := source.fresh())} = {source.constant(new_var)}()")
            unify(unbound, local, source.trail)
        values = [source.expression(args[name]) for name in shown]
        source.emit(*building(values, form, bound=False), f"{'yield' if lazy else 'return'} result")

    wanted = [None, *args.values()]
    inputs = [arg for arg in args.values() if type(arg) is Local]
    with source.writing(Function("main", LAZY if lazy else FIRST, wanted, finish), inputs):
        unfolder.solve(Goals(unfolded([clause], wanted[1:], "user"), "system", {}, None))
        if lazy:
            source.emit("return", "yield")  # a generator, even if it can have no solution


def _finished(unfolder: Unfolder, args: Mapping[str, Term], form: str) -> Loops:
    source, linker, run = unfolder.source, unfolder.linker, runtime.Run()
    inputs = {arg: source.constant(name) for name, arg in args.items() if type(arg) is Local}
    read = []
    for arg, label in inputs.items():
        read += [
            f"{arg} = bindings.get({label}, NotImplemented)",
            f"if type({arg}) is str: {arg} = intern({arg})",
            f"elif {arg} is NotImplemented: return NotImplemented",
            f"elif type({arg}) is not int: {arg} = given({arg})",
        ]
    m = Machine(linker.world)
    m.budget.set_stack_limit(linker.world.flags["stack_limit"])
    names = runtime.NAMES | source.names
    names |= {"run": run, "linker": linker, "m": m, "own_form": form}
    names["least_fuel"] = 1 if source.bounded else UNLIMITED
    slots: Any = {"given": str(len(inputs)), "inputs": listed(inputs), "read": read}
    start = compiled(_START, names, functions=source.lines, **slots)()
    for procedure in unfolder.procedures:
        procedure.watched = True
    for predicate in unfolder.relied_on:
        linker.on_forget(predicate, run.retire)
    return Loops(run, start)
