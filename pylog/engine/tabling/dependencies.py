"""Which tables a change makes stale.

Compiled code reads clauses without telling anyone, so this goes by the call graph. A procedure
is watched only if everything that it may call is. A change follows the calls backwards and ends
the watching of all that it reaches, so further changes cost nothing until a table is made again.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pylog.engine import dcg
from pylog.engine.clauses import Rule
from pylog.engine.database import add_arguments, functor_of, split_clause
from pylog.engine.declarations import HOST, Builtin
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.world import World
from pylog.terms import COLON, CONS, NIL, Functor, Term, functor, new_var, split_list
from pylog.terms.build import fresh_variables, most_general_term
from pylog.terms.errors import Thrown
from pylog.terms.text import maybe_text

# What a procedure may read that is not a predicate.
OUTSIDE = functor("<state outside the database>", 0)
ANYTHING = functor("<any predicate>", 0)
_MUTATION = functor("<changes to terms>", 0)

_MUTATORS = ("setarg", "nb_setarg", "nb_linkarg")
_WRITERS = ("assert", "asserta", "assertz", "retract", "retractall")
_INSPECTORS = ("clause", "rule", "nth_clause", "predicate_property")
_READERS_OF_ANYTHING = ("apply", "@", "current_predicate")
_READERS_OF_STATE = (
    "b_getval", "nb_getval", "nb_current", "get_flag", "recorded", "get_time",
    "current_prolog_flag", "current_op",
)  # fmt: skip
_EXISTS = functor("^", 2)

Goal = tuple[str, Term, int]  # a module, a closure, and how many arguments it will be given


class Dependencies:
    def __init__(self, world: World) -> None:
        self.world = world
        self.watched: set[Procedure] = set()
        self.readers: dict[Functor, set[Procedure]] = defaultdict(set)
        self.writers: dict[Functor, set[Procedure]] = defaultdict(set)

    def watch(self, root: Procedure, helpers: Iterable[tuple[str, Functor]] = ()) -> None:
        """Learn all that a procedure, and these others on its behalf, may read."""
        scans: dict[Procedure, _Scan] = {}
        pending = [root]
        for procedure in pending:  # this may load libraries, so nothing is recorded yet
            if procedure not in scans and (procedure is root or procedure not in self.watched):
                scan = scans[procedure] = _Scan(self.world, procedure)
                if procedure is root:
                    scan.follow([(module, most_general_term(p), 0) for module, p in helpers])
                pending += scan.callees
        for procedure, scan in scans.items():
            for predicate in scan.reads:
                self.readers[predicate].add(procedure)
            for predicate in scan.writes:
                self.writers[predicate].add(procedure)
            procedure.epoch = None  # so that the database reports its next change
        if ANYTHING in self.readers:
            self.world.database.epoch = object()  # likewise, for every procedure
        self.watched.update(scans)

    def readers_of(self, predicate: Functor) -> set[Procedure]:
        """All that may read a predicate, however indirectly."""
        return self._callers([*self.readers.get(predicate, ()), *self.readers.get(ANYTHING, ())])

    def release(self, predicate: Functor) -> set[Procedure]:
        """Stop watching those, and return them."""
        found = self.readers_of(predicate)
        self.watched -= found
        for each in (predicate, ANYTHING, *[procedure.functor for procedure in found]):
            if each in self.readers:
                self.readers[each] &= self.watched
                if not self.readers[each]:
                    del self.readers[each]
        return found

    def changers(self, predicate: Functor) -> set[Procedure]:
        """All that may themselves change a predicate."""
        return self._callers(list(self.writers.get(predicate, ())))

    def leaves_terms_alone(self) -> bool:
        """Whether nothing that is watched can change a term in place."""
        return _MUTATION not in self.readers and ANYTHING not in self.readers

    def _callers(self, pending: list[Procedure]) -> set[Procedure]:
        found: set[Procedure] = set()
        for procedure in pending:
            if procedure not in found and procedure in self.watched:
                found.add(procedure)
                pending += self.readers.get(procedure.functor, ())
        return found


class _Scan:
    """What one procedure's own clauses read, call and change."""

    def __init__(self, world: World, procedure: Procedure) -> None:
        self.world = world
        self.reads = {procedure.functor}
        self.writes: set[Functor] = set()
        self.callees: dict[Procedure, None] = {}
        # A library calls only itself, and the goals that its callers are seen to pass it.
        is_library = world.database.module(procedure.module).properties.get("class") == "library"
        if procedure.store.rules and not is_library:
            rules = [clause for clause in procedure.store.clauses() if type(clause) is Rule]
            self.follow([(rule.module, rule.body, 0) for rule in rules])

    def follow(self, pending: list[Goal]) -> None:
        for module, closure, extra in pending:
            module, closure = strip_module(closure, module)
            if not _is_known(closure):
                self.reads |= {ANYTHING, OUTSIDE}
                continue
            goal = add_arguments(closure, fresh_variables(extra)) if extra else closure
            predicate, args = functor_of(goal), goal[1:] if type(goal) is list else []
            if predicate is _EXISTS:
                pending.append((module, args[1], 0))
                continue
            definition = self.world.resolve(module, predicate)
            self.reads.add(predicate)
            if type(definition) is Procedure:
                self.reads.add(definition.functor)
                self.callees[definition] = None
                pending += _goals_passed(module, definition, args)
            elif type(definition) is Builtin:
                pending += self._builtin(module, definition, args)

    def _builtin(self, module: str, builtin: Builtin, args: list[Term]) -> Iterator[Goal]:
        name = builtin.functor.name
        is_foreign = builtin.functor in self.world.database.module(builtin.module).foreign
        reads_flag = name == "flag" and not is_foreign and args[1] is args[2]  # and does not count
        if is_foreign or builtin.effect is HOST or name in _READERS_OF_STATE or reads_flag:
            self.reads.add(OUTSIDE)
        elif name in _READERS_OF_ANYTHING or (name == "format" and _may_call(args)):
            self.reads |= {ANYTHING, OUTSIDE}
        elif name in _MUTATORS:
            self.reads.add(_MUTATION)
        if is_foreign:
            return
        if name in _WRITERS:
            if _is_known(head := split_clause(args[0], module)[1]):
                self.writes.add(functor_of(head))
        elif name in _INSPECTORS:
            yield module, args[0], 0
        elif name in ("phrase", "call_dcg"):
            yield _grammar_body(module, args[0])
        elif name == ">>":
            yield module, args[1], max(0, len(args) - 2 - _parameter_count(args[0]))
        elif name in ("call", "/"):
            position = int(name == "/")
            yield module, args[position], len(args) - position - 1
        else:
            for (_, check), arg in zip(builtin.parameters, args, strict=True):
                if check == "goal":
                    yield module, arg, 0


def _is_known(goal: Term) -> bool:
    return type(goal) is str or (type(goal) is list and goal[0] is not COLON)


def _may_call(format_args: list[Term]) -> bool:
    """Whether a call of `format/2,3` may have the directive `~@`."""
    template = maybe_text(format_args[-2]) if len(format_args) > 1 else ""
    return template is None or "~@" in template


def _goals_passed(module: str, procedure: Procedure, args: list[Term]) -> Iterator[Goal]:
    for position in procedure.meta:
        mode, arg = procedure.properties["meta_predicate"][position + 1], args[position]
        if mode == "//":
            yield _grammar_body(module, arg)
        elif mode != ":":
            yield module, arg, 0 if mode == "^" else mode
        elif arg is not NIL and not (type(arg) is list and arg[0] is CONS):
            yield module, None, 0  # it may be called in any way


def _grammar_body(module: str, body: Term) -> Goal:
    try:
        known = _is_known(strip_module(body)[1])
        return module, dcg.translate_body(body, new_var(), new_var(), module) if known else None, 0
    except Thrown:  # calling it raises the same error
        return module, "true", 0


def _parameter_count(head: Term) -> int:
    """Of a lambda: `[X, Y]` or `Free/[X, Y]`."""
    parameters = head[-1] if type(head) is list and head[0] is not CONS else head
    return len(split_list(parameters)[0])
