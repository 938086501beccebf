"""Writing goals as loops: control constructs, rules, recursion and aggregates."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress

from pylog.api.loops import builtins
from pylog.api.loops.matching import match, match_all
from pylog.api.loops.rewriting import as_called, simpler, unfolded
from pylog.api.loops.source import (
    COLLECTING,
    FIRST,
    LAZY,
    YIELDING,
    Function,
    Goals,
    Local,
    Source,
    Unsupported,
    as_term,
    locals_in,
)
from pylog.api.loops.tables import recall, scan
from pylog.api.templates import listed
from pylog.engine.arithmetic import EVALUABLES
from pylog.engine.body import NOT
from pylog.engine.database import functor_of
from pylog.engine.declarations import Builtin
from pylog.engine.linker import Linker
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.store import MAX_MEMO
from pylog.terms import (
    COLON,
    COMMA,
    IF_THEN,
    NIL,
    SEMICOLON,
    Functor,
    Term,
    Var,
    compound,
    deref,
    functor,
    is_compound,
    is_ground,
    new_var,
    term_variables,
)
from pylog.terms.walk import is_small

MAX_CLAUSES = 24
MAX_GOAL_SIZE = 400
MAX_DEPTH = 100  # of calls that leave an alternative; each is a Python call

_EXPANDED = ("not", "once", "ignore", "forall")
_RUNNING = (functor("sum", 1), functor("max", 1), functor("min", 1))


# How a procedure calls itself.
LAST_CALLS, ANYHOW = "last calls", "anyhow"


class FoundRecursion(Exception):
    """More is now known of how a procedure calls itself, so the writing must start again."""


class _Recursion:
    """A function for a recursive call and all the goals after it, which its last calls share."""

    def __init__(self, function: Function, args: list[Term], rest: Goals | None) -> None:
        self.function, self.args, self.rest = function, args, rest
        self.passed: list[str] = list(locals_in([None, function.wanted, as_term(rest)]))
        if function.style is COLLECTING:
            self.passed.append("out")


class Unfolder:
    """`recursive` has the procedures known to call themselves; `relied_on` gains names."""

    def __init__(self, linker: Linker, source: Source, recursive: dict[Procedure, str]) -> None:
        self.linker, self.source, self.recursive = linker, source, recursive
        self._generators: dict[tuple[Procedure, tuple[bool, ...]], str] = {}
        self.relied_on: set[Functor] = set()
        self.procedures: set[Procedure] = set()  # whose present clauses are relied on

    def solve(self, goals: Goals | None) -> None:
        """Write what reaches the function's `finish` for each solution."""
        with self.source.branch():
            if goals is None:
                self.source.function.finish()
                return
            module, goal = strip_module(goals.goal, goals.module)
            self.source.spend()
            is_callable = type(goal) is str or type(goal) is list
            if not is_callable or not is_small(goal, MAX_GOAL_SIZE):
                raise Unsupported
            self._step(Goals(goal, module, goals.callers, goals.rest))

    def _step(self, goals: Goals) -> None:
        goal = goals.goal
        principal, args = functor_of(goal), goal[1:] if type(goal) is list else []
        if principal is COMMA:
            self.solve(Goals(args[0], goals.module, goals.callers, goals.instead(args[1])))
        elif principal is NOT:
            self._if(goals, args[0], "fail", "true", keeps_bindings=False)
        elif principal is IF_THEN:
            self._if(goals, args[0], args[1], "fail")
        elif principal is SEMICOLON and is_compound(first := deref(args[0]), IF_THEN):
            self._if(goals, first[1], first[2], args[1])
        elif principal is SEMICOLON:
            with self.source.branch():
                self.source.function.last = None
                self.solve(goals.instead(args[0]))
            self.solve(goals.instead(args[1]))
        else:
            self._call(goals, principal, args)

    def _call(self, goals: Goals, principal: Functor, args: list[Term]) -> None:
        linker = self.linker
        # No library is loaded for a goal that may never run.
        known = principal is not COLON and linker.lookup(goals.module, principal)
        found = linker.link(goals.module, principal).resolve() if known else None
        if found is None:
            raise Unsupported
        self.relied_on |= {principal, found.functor}
        if not (type(found) is Builtin and found.iso):
            self.source.check_freshness(goals)
        if isinstance(found, Builtin):
            self._builtin(goals, found, args)
        elif found.meta or "tabled" in found.properties or "ssu" in found.properties:
            raise Unsupported
        elif not _is_table(found):
            self._rules(goals, found, args)
        else:
            self._facts(goals, found, args)

    def _facts(self, goals: Goals, table: Procedure, args: list[Term]) -> None:
        """Keyed calls of a small table are remembered, unless that has once been in vain."""
        is_steady = len(table.store) <= MAX_MEMO and not self.linker.code(table).patience
        read = recall if is_steady and any(map(is_ground, args)) else scan
        if read is recall:
            self.procedures.add(table)
        if read(self.source, table, args, goals):
            self.solve(goals.rest)

    def _builtin(self, goals: Goals, builtin: Builtin, args: list[Term]) -> None:
        name, source = builtin.functor.name, self.source
        if builtin.module != ("aggregate" if name == "aggregate_all" else "system"):
            raise Unsupported
        if name in _EXPANDED:
            self.solve(goals.instead(builtin.function(*args)))
        elif (goal := simpler(name, args)) is not None:
            self.solve(goals.instead(goal))
        elif name == "findall" and len(args) == 3:
            if type(deref(args[2])) is not Var and deref(args[2]) is not NIL:
                raise Unsupported
            self._aggregate(goals, args[0], args[1], "make_list(items)", args[2])
        elif name == "aggregate_all":
            self._aggregate(goals, *self._summary(deref(args[0]), args[1]), args[2])
        elif builtins.call(source, builtin, args, goals):
            self.solve(goals.rest)

    # Goals that are solved in a function of their own

    def _apart(
        self, goals: Goals, goal: Term, style: str, wanted: Term, finish: Callable[[], None]
    ) -> tuple[str, str]:
        """Write it for part of the first goal. Returns its name, and the locals to pass to it."""
        source = self.source
        source.check_freshness(goals)  # the function itself makes no such check
        function = Function(source.fresh("solve"), style, wanted, finish)
        passed = [*locals_in([None, wanted, goal]), "depth"]
        with source.writing(function, [*passed, "out"] if style is COLLECTING else passed):
            self.solve(goals.alone(goal))
        return function.name, listed(passed)

    def _if(
        self, goals: Goals, condition: Term, then: Term, other: Term, keeps_bindings: bool = True
    ) -> None:
        source = self.source
        later = set(term_variables([None, source.function.wanted, then, as_term(goals.rest)]))
        shared = [var for var in term_variables(condition) if keeps_bindings and var in later]
        exits: list[list[Var]] = []

        def finish() -> None:
            exits.append(bound := _bound_among(shared))
            if bound != exits[0]:
                raise Unsupported
            source.emit(f"return ({listed(map(source.expression, bound))})")

        result = source.fresh("found")
        name, passed = self._apart(goals, condition, FIRST, [None, *shared], finish)
        source.attempt([f"{result} = {name}({passed})"], goals)
        with source.branch():
            source.enter(f"if {result} is not None")
            if exits:
                values = [source.fresh() for _ in exits[0]]
                source.emit(f"({listed(values)}) = {result}")
                match_all(source, exits[0], values)
                self.solve(goals.instead(then))
        source.enter("else")
        self.solve(goals.instead(other))

    def _summary(self, template: Term, goal: Term) -> tuple[Term, Term, str]:
        """What to collect, from which goal, and the Python that sums it up."""
        if type(template) is str and template == "count":
            return 1, goal, "len(items)"
        if type(template) is not list or template[0] not in _RUNNING:
            raise Unsupported
        name, value = template[0].name, new_var()
        goal = [COMMA, goal, compound("is", value, template[1])]
        if name == "sum":
            return value, goal, "total(m, items)"
        combine = self.source.constant(EVALUABLES[functor(name, 2)].function)
        return value, goal, f"folded({combine}, m, items)"

    def _aggregate(self, goals: Goals, item: Term, goal: Term, summary: str, result: Term) -> None:
        source = self.source

        def finish() -> None:
            source.emit(f"out.append({source.kept(item)})")

        name, passed = self._apart(goals, as_called(goal), COLLECTING, item, finish)
        total = source.fresh()
        source.attempt([f"{name}({passed}items := [])", f"{total} = {summary}"], goals)
        source.enter(f"if {total} is not None")
        if match(source, result, total):
            self.solve(goals.rest)

    # Rules

    def _rules(self, goals: Goals, procedure: Procedure, args: list[Term]) -> None:
        if len(procedure.store) > MAX_CLAUSES:
            raise Unsupported
        self.procedures.add(procedure)
        kind = self.recursive.get(procedure)
        if kind is ANYHOW:
            self._generate(goals, procedure, args)
        elif procedure not in goals.callers:
            if kind is None:
                self._unfold(goals, procedure, args, None)
            else:
                self._begin_recursion(goals, procedure, args)
        elif kind is not None and self._is_last_call(goals, goals.callers[procedure], args):
            self._recur(goals.callers[procedure], args)
        else:
            self.recursive[procedure] = LAST_CALLS if kind is None else ANYHOW
            raise FoundRecursion

    def _unfold(
        self, goals: Goals, procedure: Procedure, args: list[Term], recursion: _Recursion | None
    ) -> None:
        body = unfolded(procedure.store.clauses(), args, procedure.module)
        self.solve(Goals(body, "system", {**goals.callers, procedure: recursion}, goals.rest))

    def _begin_recursion(self, goals: Goals, procedure: Procedure, args: list[Term]) -> None:
        source, outer = self.source, self.source.function
        own = [deref(arg) if type(deref(arg)) is Var else source.fresh() for arg in args]
        function = Function(source.fresh("recur"), outer.style, outer.wanted, outer.finish)
        recursion = _Recursion(function, own, goals.rest)
        inputs = [arg for arg in own if type(arg) is Local]
        with source.writing(function, [*inputs, *recursion.passed, "depth"]):
            source.emit("again = True")
            source.enter_loop("while again", "")
            source.emit("again = False", "run.fuel -= 1")
            call = [procedure.functor, *own] if own else procedure.functor.name
            source.unless(f"run.fuel < 0 or depth > {MAX_DEPTH}", goals.instead(call))
            function.last = ()
            self._unfold(goals, procedure, own, recursion)
        self._invoke(recursion, self._inputs(recursion, args))

    def _is_last_call(self, goals: Goals, recursion: _Recursion, args: list[Term]) -> bool:
        """Whether it goes on just as the first call does, and has the same outputs."""
        if goals.rest is not recursion.rest:
            return False
        pairs = zip(recursion.args, map(deref, args), strict=True)
        outputs = [(own, arg) for own, arg in pairs if type(own) is Var]
        return (
            self.source.function.finish is recursion.function.finish
            and all(type(a) is Var and deref(own) is a for own, a in outputs)
            and len({own for own, _ in outputs}) == len({arg for _, arg in outputs})
        )

    def _recur(self, recursion: _Recursion, args: list[Term]) -> None:
        source, function = self.source, self.source.function
        inputs = self._inputs(recursion, args)
        if function is recursion.function and function.last is not None:
            with source.branch():
                source.enter(f"if {' and '.join(function.last) or True}")
                own = [arg for arg in recursion.args if type(arg) is Local]
                source.emit(f"({listed(own)}) = ({listed(inputs)})", "again = True")
            source.enter("else")
        self._invoke(recursion, inputs)

    def _inputs(self, recursion: _Recursion, args: list[Term]) -> list[str]:
        pairs = zip(recursion.args, args, strict=True)
        return [self.source.kept(arg) for own, arg in pairs if type(own) is Local]

    def _invoke(self, recursion: _Recursion, inputs: list[str]) -> None:
        function = recursion.function
        called = f"{function.name}({', '.join([*inputs, *recursion.passed, 'depth + 1'])})"
        if function.style is FIRST:
            self.source.emit(f"if (result := {called}) is not None: return result")
        else:
            self.source.emit(f"yield from {called}" if function.style is not COLLECTING else called)

    def _generate(self, goals: Goals, procedure: Procedure, args: list[Term]) -> None:
        """Loop over what a generator for the procedure yields: the values of its outputs."""
        source = self.source
        mode = tuple([type(deref(arg)) is Var for arg in args])
        outputs = list(compress(args, mode))
        if source.function.style is LAZY or len(set(map(deref, outputs))) < len(outputs):
            raise Unsupported
        if (procedure, mode) not in self._generators:
            self._write_generator(procedure, mode)
        inputs = [source.expression(a) for a, is_out in zip(args, mode, strict=True) if not is_out]
        values = [source.fresh() for _ in outputs]
        called = f"{self._generators[procedure, mode]}({listed(inputs)}depth + 1)"
        source.enter_loop(f"for ({listed(values)}) in {called}", "False")
        match_all(source, outputs, values)
        self.solve(goals.rest)

    def _write_generator(self, procedure: Procedure, mode: tuple[bool, ...]) -> None:
        source = self.source
        args = [new_var() if is_output else source.fresh() for is_output in mode]
        outputs = list(compress(args, mode))

        def finish() -> None:
            source.emit(f"yield ({listed(map(source.kept, outputs))})")

        function = Function(source.fresh("each"), YIELDING, [None, *outputs], finish)
        self._generators[procedure, mode] = function.name
        with source.writing(function, [*locals_in([None, *args]), "depth"]):
            source.emit("run.fuel -= 1", f"if run.fuel < 0 or depth > {MAX_DEPTH}: raise Unfit")
            self._unfold(Goals("true", "system", {}, None), procedure, args, None)
            source.emit("return", "yield")


def _is_table(procedure: Procedure) -> bool:
    """Whether to loop over its facts. A few that have variables are better written out."""
    store = procedure.store
    if store.rules or len(store) > MAX_CLAUSES:
        return not store.rules
    return all(is_ground([None, *clause.args]) for clause in store.clauses())


def _bound_among(variables: list[Var]) -> list[Var]:
    """Those that are now ground. The others must be as free as they were."""
    bound = [var for var in variables if is_ground(var)]
    free = {id(value) for value in map(deref, variables) if type(value) is Var}
    if len(bound) + len(free) != len(variables):
        raise Unsupported
    return bound
