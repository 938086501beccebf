"""Private copies of higher-order procedures, with their closures written in.

So `maplist(succ, Xs, Ys)` compiles to the loop that one would write by hand. The copy is chosen
when compiling if the closure stands in the clause, and otherwise on entry to the procedure.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.body import CALL, CONNECTIVES, Call, Node, normalise, reachable
from pylog.engine.clauses import Clause, make_clause
from pylog.engine.compiler.expressions import RELATIONS
from pylog.engine.compiler.known_goals import is_callable
from pylog.engine.compiler.lambdas import (
    LAMBDA,
    IsFresh,
    abstracted_lambda,
    copied_variables,
    lambda_parts,
    sharing,
)
from pylog.engine.database import Definition
from pylog.engine.declarations import Builtin
from pylog.engine.linker import PRIVATE, Linker
from pylog.engine.links import Entry, Link
from pylog.engine.modules import Procedure, qualify, strip_module
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    EQUALS,
    IF_THEN,
    NIL,
    SEMICOLON,
    Functor,
    Term,
    Var,
    compound,
    copy_term,
    functor,
    is_compound,
    new_var,
    term_variables,
)
from pylog.terms.build import fresh_variables
from pylog.terms.variant import variant_key
from pylog.terms.walk import is_small

MAX_CLOSURE = 60
MAX_COPIED_CLAUSES = 24
MAX_COPIES = 2000  # in an engine; a closure that grows at each call must stop somewhere

_VERBATIM = frozenset((LAMBDA, functor("is", 2), *RELATIONS))


class Closures:
    """Makes the private procedures, once for each distinct closure."""

    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self.positions: dict[Procedure, tuple[int, ...]] = {}
        self.made: dict[Term, Functor] = {}

    def lifted(self, goal: Term, module: str) -> Term:
        """A simple goal that does what this one does."""
        variables = term_variables(goal)
        head = compound("goal", *variables)
        predicate = self._private(
            ("goal", module, variant_key(goal)),
            "goal",
            lambda: [make_clause(head, [CALL, goal], module)],
        )
        return [predicate, *variables]

    def search(self, pattern: Term, items: Term) -> Term:
        """`memberchk(Pattern, Items)`, as a loop that matches this pattern without building it."""
        variables = term_variables(pattern)

        def clauses() -> list[Clause]:
            given, item, rest = fresh_variables(3)
            again = [COLON, PRIVATE, [self.linker.next_private("search", arity), rest, *variables]]
            found = [SEMICOLON, [IF_THEN, [EQUALS, item, pattern], "true"], again]
            ended = [COMMA, compound("\\==", given, NIL), compound("memberchk", new_var(), given)]
            body = [SEMICOLON, [IF_THEN, [EQUALS, given, [CONS, item, rest]], found], ended]
            return [make_clause(compound("search", given, *variables), body, "system")]

        arity = len(variables) + 1
        predicate = self._private(("search", variant_key(pattern)), "search", clauses)
        return [predicate, items, *variables]

    def _private(self, key: Term, hint: str, clauses: Callable[[], list[Clause]]) -> Functor:
        if key not in self.made:
            self.made[key] = self.linker.define_private(hint, clauses())
        return self.made[key]

    # Which arguments are closures

    def _lookup(self, module: str, predicate: Functor) -> Definition | None:
        return self.linker.lookup(module, predicate)

    def closure_positions(self, procedure: Procedure) -> tuple[int, ...]:
        """The arguments that every clause takes as they come, and that some clause calls."""
        if procedure not in self.positions:
            self.positions[procedure] = ()  # what a recursive call sees
            if not procedure.dynamic and len(procedure.store) <= MAX_COPIED_CLAUSES:
                clauses = procedure.store.clauses()
                self.positions[procedure] = tuple(
                    position
                    for position in range(procedure.functor.arity)
                    if all(type(clause.args[position]) is Var for clause in clauses)
                    and any(self._calls(clause, clause.args[position]) for clause in clauses)
                )
        return self.positions[procedure]

    def _calls(self, clause: Clause, variable: Var) -> bool:
        return any(
            arg is variable and position in self._called_positions(node.module, node.functor)
            for node in reachable(getattr(clause, "start", None))
            if type(node) is Call
            for position, arg in enumerate(node.args)
        )

    def _called_positions(self, module: str, predicate: Functor) -> Term:
        found = self._lookup(module, predicate)
        if type(found) is Builtin:
            if found.functor.name == "phrase":
                return (0,)
            return [i for i, parameter in enumerate(found.parameters) if parameter[1] == "goal"]
        return self.closure_positions(found) if isinstance(found, Procedure) else ()

    # Specialising

    def specialised(
        self, goal: Call, procedure: Procedure, clauses: list[Clause], is_fresh: IsFresh
    ) -> Node | None:
        """The call of a copy of the procedure, if the goal passes it closures."""
        closures = {
            i: qualify(goal.module, goal.args[i]) if i in procedure.meta else goal.args[i]
            for i in self.closure_positions(procedure)
            if is_callable(strip_module(goal.args[i])[1]) and is_small(goal.args[i], MAX_CLOSURE)
        }
        if not closures or len(self.made) > MAX_COPIES:
            return None
        call = self._copy_call(goal, procedure, clauses, closures, is_fresh)
        # A lambda is copied for each call. Test once whether that would change anything.
        copied = [v for closure in closures.values() for v in copied_variables(closure, is_fresh)]
        if copied:
            shared = {i: sharing(closure, is_fresh) for i, closure in closures.items()}
            quick = self._copy_call(goal, procedure, clauses, shared, is_fresh)
            ground = [COLON, "system", compound("ground", compound("v", *copied))]
            call = [SEMICOLON, [IF_THEN, ground, quick], call]
        return normalise(call, goal.module, goal.next)

    def dispatching(self, procedure: Procedure, clauses: list[Clause], generic: Term) -> Entry:
        """An entry that passes each call on to the copy for its closures, if there can be one."""
        positions = self.closure_positions(procedure)
        others = [i for i in range(procedure.functor.arity) if i not in positions]
        copies: dict[Term, tuple[Link, list[int]]] = {}
        plain: dict[Term, Link] = {}

        def copy_for(closures: list[Term], slots: list[Var]) -> tuple[Link, list[int]]:
            args = fresh_variables(procedure.functor.arity)
            goal = Call([procedure.functor, *args], procedure.module, None)
            chosen = dict(zip(positions, closures, strict=True))
            call = self._copy_call(goal, procedure, clauses, chosen, lambda v: v not in slots)[2]
            passed = [slots.index(arg) for arg in call[1 + len(others) :]]
            return self.linker.link(PRIVATE, call[0]), passed

        def entry(*args: Term) -> Term:
            if len(positions) == 1:  # the usual closure needs no analysis once it has been seen
                module, goal = strip_module(args[positions[0]], "")
                name, given = (goal[0], goal[1:]) if type(goal) is list else (goal, ())
                if (link := plain.get((module, name))) is not None:
                    return link.entry(*[args[i] for i in others], *given, args[-1])
            data: dict[Var, Term] = {}
            closures = [_abstracted(args[i], data) for i in positions]
            if None in closures:
                return generic.function(*args)
            key = variant_key(compound("v", *data, *closures))
            if key not in copies:
                if len(self.made) > MAX_COPIES:
                    return generic.function(*args)
                copies[key] = copy_for(closures, list(data))
            link, passed = copies[key]
            if len(positions) == 1 and name is not LAMBDA and len(passed) == len(given):
                plain[module, name] = link
            values = list(data.values())
            return link.entry(*[args[i] for i in others], *[values[i] for i in passed], args[-1])

        return entry

    def _copy_call(
        self,
        goal: Call,
        procedure: Procedure,
        clauses: list[Clause],
        closures: dict[int, Term],
        is_fresh: IsFresh,
    ) -> Term:
        passed: dict[Term, Term] = {}  # each parameter of the copy, and the caller's term for it
        templates = [self._template(c, goal.module, passed, is_fresh) for c in closures.values()]
        pattern = compound("copy", compound("v", *passed), *templates)
        others = [i for i in range(len(goal.args)) if i not in closures]

        def copy_of(clause: Clause) -> Clause:
            _, parameters, *own = copy_term(pattern)
            renaming = {clause.args[i]: template for i, template in zip(closures, own, strict=True)}
            head = compound("copy", *[clause.args[i] for i in others], *parameters[1:])
            renaming.update((variable, variable) for variable in parameters[1:])
            _, head, body = copy_term([None, head, clause.body], renaming)
            return make_clause(head, body, getattr(clause, "module", procedure.module))

        key = (tuple(clauses), tuple(closures), variant_key(pattern))
        predicate = self._private(key, procedure.functor.name, lambda: list(map(copy_of, clauses)))
        args = [
            qualify(goal.module, goal.args[i]) if i in procedure.meta else goal.args[i]
            for i in others
        ]
        return [COLON, PRIVATE, [predicate, *args, *passed.values()]]

    def _template(
        self, closure: Term, module: str, passed: dict[Term, Term], is_fresh: IsFresh
    ) -> Term:
        """The closure with a parameter for each piece of data. Goals inside it are kept."""
        if type(closure) is Var:
            passed[closure] = closure
        if type(closure) is not list:
            return closure
        if closure[0] is COLON and type(closure[1]) is str:
            return [COLON, closure[1], self._template(closure[2], closure[1], passed, is_fresh)]
        if closure[0] in _VERBATIM:
            parts = lambda_parts(closure[1]) if closure[0] is LAMBDA else None
            for variable in term_variables(closure):
                if parts is None or variable in parts[0] or not is_fresh(variable):
                    passed[variable] = variable
            return closure
        goals = range(3) if closure[0] in CONNECTIVES else self._goal_arguments(module, closure[0])
        template = [closure[0]]
        for position, arg in enumerate(closure[1:]):
            if type(arg) is list and position not in goals:
                template.append(new_var())
                passed[template[-1]] = arg
            else:
                template.append(self._template(arg, module, passed, is_fresh))
        return template

    def _goal_arguments(self, module: str, closure: Functor) -> list[int]:
        """Where a closure takes goals, whatever number of arguments is added to it."""
        arities = range(closure.arity, closure.arity + 5)
        found = [self._called_positions(module, functor(closure.name, n)) for n in arities]
        return [position for positions in found for position in positions]


def _abstracted(closure: Term, data: dict[Var, Term]) -> Term:
    """A run-time closure as it might stand in a clause, with variables for its data."""
    qualifier, goal = strip_module(closure, "")
    if not is_callable(goal):
        return None
    if is_compound(goal, LAMBDA):
        goal = abstracted_lambda(goal, data)
    elif type(goal) is list:
        slots = fresh_variables(len(goal) - 1)
        data.update(zip(slots, goal[1:], strict=True))
        goal = [goal[0], *slots]
    return [COLON, qualifier, goal] if qualifier and goal else goal
