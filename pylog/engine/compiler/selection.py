"""Choosing a procedure's clauses: switches on the arguments, and then the rest one by one."""

from __future__ import annotations

from functools import partial

from pylog.engine.body import CLAUSE_LEVEL
from pylog.engine.compiler.emitter import Emitter
from pylog.engine.compiler.heads import Head, Path
from pylog.engine.compiler.lookahead import (
    MAX_LOOKAHEAD,
    View,
    admission_tests,
    any_may_apply,
    examined_paths,
    guards_may_pass,
)
from pylog.engine.compiler.scope import BOUND, Alternative, Scope
from pylog.engine.compiler.unification import is_constant_test, match
from pylog.terms import Functor, Term, Var, deref

MAX_TESTED_KEYS = 8  # with more, a dictionary is faster than a row of tests
MAX_TESTED_KEYS_IN_LOOP = 32  # but only a row of tests keeps a tail call a loop

UNBOUND, UNLISTED = object(), object()  # the outcomes of a switch besides its keys


class Candidates:
    """The clauses that may apply, given what the switches so far have found at some paths."""

    def __init__(self, heads: tuple[Head, ...], decided: dict[Path, Term]) -> None:
        self.heads, self.decided = heads, decided

    @property
    def key(self) -> Term:
        return self.heads, tuple(self.decided.items())

    def split(self, path: Path) -> dict[Term, Candidates]:
        """The candidates for each outcome of a switch."""
        groups: dict[Term, list[Head]] = {UNLISTED: []}
        for head in self.heads:
            if path not in head.keys:
                for group in groups.values():
                    group.append(head)
            elif head.keys[path] in groups:
                groups[head.keys[path]].append(head)
            else:
                groups[head.keys[path]] = [*groups[UNLISTED], head]
        groups[UNBOUND] = list(self.heads)
        return {k: Candidates(tuple(g), {**self.decided, path: k}) for k, g in groups.items()}


class Selector:
    """Writes the clauses of one function.

    `sample` holds the arguments of the call that is waiting for this code. An argument that is
    unbound in it is likely to be an output, and no use to switch on.
    """

    def __init__(self, emitter: Emitter, sample: dict[int, Term], loops: bool) -> None:
        self.emitter, self.sample, self.loops = emitter, sample, loops
        self.max_tested = MAX_TESTED_KEYS_IN_LOOP if loops else MAX_TESTED_KEYS
        self.budget = 0  # clauses that may still be written here

    def emit(self, candidates: Candidates, switching: bool = True) -> None:
        scope = Scope(self.emitter.locals, self.emitter.body)
        scope.open = (CLAUSE_LEVEL,)
        view: View = {(position,): f"a{position}" for position in self.sample}
        for path, outcome in candidates.decided.items():
            if len(path) == 1:  # arguments are passed on as the switch left them
                scope.dereferenced[view[path]] = view[path], scope.bindings
            view = _learn(scope, view, path, outcome)
        self.budget = 2 * len(candidates.heads) + 4
        (self._select if switching else self._chain)(candidates, scope, view)

    def _select(self, candidates: Candidates, scope: Scope, view: View) -> None:
        path = self._switch_path(candidates, view)
        if path is None:
            self._chain(candidates, scope, view)
            return
        if self._seems_unbound(path) and path not in candidates.decided:
            self._expect_unbound(candidates, scope, view, path)
            return
        outcomes = candidates.split(path)
        if len(outcomes) - 2 > self.max_tested:
            self._dispatch(scope.deref(view[path]), outcomes, scope)
        else:
            self._test_in_turn(outcomes, scope, view, path)

    def _expect_unbound(self, candidates: Candidates, scope: Scope, view: View, path: Path) -> None:
        bound = Candidates(candidates.heads, {**candidates.decided, path: BOUND})
        self._elsewhere(bound, scope.nested(f"if type({scope.deref(view[path])}) is not Var:"))
        unbound = Candidates(candidates.heads, {**candidates.decided, path: UNBOUND})
        self._select(unbound, scope, _learn(scope, view, path, UNBOUND))

    def _test_in_turn(
        self, outcomes: dict[Term, Candidates], scope: Scope, view: View, path: Path
    ) -> None:
        unbound, unlisted = outcomes.pop(UNBOUND), outcomes.pop(UNLISTED)
        late = self.loops and scope.locals.plain_values and len(path) == 1
        if late:
            scope.dereferenced[view[path]] = view[path], scope.bindings
        name = scope.deref(view[path])
        functors = [key for key in outcomes if type(key) is Functor]
        if len(functors) > 1:
            compound = scope.nested(f"if type({name}) is list:")
            found = compound.assign(f"{name}[0]")
        for key, chosen in sorted(outcomes.items(), key=lambda item: item[0] not in functors):
            text = scope.constant(key)
            if type(key) is tuple:
                branch = scope.nested(f"if key_of({name}) == {text}:")
            elif type(key) is not Functor:
                branch = scope.nested(f"if {is_constant_test(scope, name, key)}:")
            elif len(functors) > 1:
                branch = compound.nested(f"if {found} is {text}:")
            else:
                branch = scope.nested(f"if type({name}) is list and {name}[0] is {text}:")
            self._branch(chosen, branch, view, path)
        variable = scope.nested(f"if type({name}) is Var:")
        if late:
            self.emitter.follow_reference(name, variable.nested(f"if {name}.ref is not None:"))
        self._elsewhere(unbound, variable)
        self._branch(unlisted, scope, view, path)

    def _branch(self, candidates: Candidates, scope: Scope, view: View, path: Path) -> None:
        if candidates.heads and (self.budget < len(candidates.heads) or scope.depth > 8):
            self._elsewhere(candidates, scope)
        else:
            self._select(candidates, scope, _learn(scope, view, path, candidates.decided[path]))

    def _switch_path(self, candidates: Candidates, view: View) -> Path | None:
        """The leftmost, shallowest path at which two or more clauses demand something."""
        for path in sorted(view, key=lambda path: (self._seems_unbound(path), len(path), path)):
            keyed = sum(path in head.keys for head in candidates.heads)
            # In the rare call that binds an output, look-ahead tells a few shallow keys apart.
            deep = any(key[:-1] == path for head in candidates.heads for key in head.keys)
            enough = MAX_LOOKAHEAD if self._seems_unbound(path) and not deep else 1
            if keyed > enough and candidates.decided.get(path, BOUND) is BOUND:
                return path
        return None

    def _seems_unbound(self, path: Path) -> bool:
        term = deref(self.sample[path[0]])
        for step in path[1:]:
            if type(term) is not list or step >= len(term):
                return False
            term = deref(term[step])
        return type(term) is Var

    def _elsewhere(self, candidates: Candidates, scope: Scope) -> None:
        """Go on in a function of its own, which is only compiled if it is called."""
        self._hand_over(self.emitter.part(candidates).name, scope)

    def _hand_over(self, function: str, scope: Scope) -> None:
        self.emitter.hand_over(f"{function}({', '.join(self.emitter.arguments())})", scope)

    def _dispatch(self, name: str, outcomes: dict[Term, Candidates], scope: Scope) -> None:
        self._elsewhere(outcomes.pop(UNBOUND), scope.nested(f"if type({name}) is Var:"))
        unlisted = outcomes.pop(UNLISTED)
        table: dict[Term, Term] = {}
        for key, candidates in outcomes.items():
            self.emitter.part(candidates).keep_in(table, key)
        key = f"{name}[0] if type({name}) is list else {name}"
        if any(type(each) is not str and type(each) is not Functor for each in outcomes):
            key = f"key_of({name}) if type({name}) is float else {key}"
        default = self.emitter.part(unlisted).name
        self._hand_over(f"{scope.constant(table)}.get({key}, {default})", scope)

    def _chain(self, candidates: Candidates, scope: Scope, view: View) -> None:
        heads, emitter = candidates.heads, self.emitter
        if not all(head.commits for head in heads[:-1]):
            for path in dict.fromkeys(p for head in heads[1:9] for p in examined_paths(head)):
                if path in view:
                    scope.deref(view[path])
        for index, head in enumerate(heads):
            rest = Candidates(heads[index + 1 :], candidates.decided)
            test = self._entry_test(head, scope, view, is_last=not rest.heads)
            if not rest.heads:
                if test:
                    scope.require(test)
                self._clause(head, scope)
                return
            entered = scope.nested(f"if {test}:") if test else scope
            alternative = Alternative(entered, "break")
            alternative.viable = partial(any_may_apply, rest.heads, view, rest.decided, scope)
            alternative.rest = rest
            self._clause(head, entered.trying(alternative))
            if not alternative.label.uses and not test:
                return
            alternative.undo(entered.block)
            if index + 1 == emitter.inline_clauses and len(rest.heads) > 1:
                self._elsewhere(rest, scope)
                return
        scope.fail()

    def _entry_test(self, head: Head, scope: Scope, view: View, is_last: bool) -> str:
        """What rules a clause out before its head has bound anything that must be undone."""
        likely = {path: name for path, name in view.items() if not self._seems_unbound(path)}
        tests = admission_tests(head, likely, scope)
        may_hoist = not is_last and not scope.locals.watching  # woken goals come before guards
        if may_hoist and self._binds_output(head) and guards_may_pass(head, likely, scope):
            examined = {p: scope.deref(likely[p]) for p in examined_paths(head) if p in likely}
            tests.append(guards_may_pass(head, examined, scope))
        return " and ".join(f"({test})" for test in tests)

    def _binds_output(self, head: Head) -> bool:
        demanded = [*head.keys, *[place for pair in head.repeats for place in pair]]
        return any(path[0] in self.sample and self._seems_unbound(path[:1]) for path in demanded)

    def _clause(self, head: Head, scope: Scope) -> None:
        self.budget -= 1
        args = head.clause.args
        self.emitter.copies.clear()
        self.emitter.inlined = 0
        self.emitter.outputs = [arg for i, arg in enumerate(args) if i not in self.sample]
        # Likely inputs first: a mismatch is then found before anything is built or bound.
        # But goals wake in the order in which their variables are bound.
        likely_first = sorted(self.sample, key=lambda i: self._seems_unbound((i,)))
        for position in self.sample if scope.locals.watching else likely_first:
            match(scope, args[position], f"a{position}")
        self.emitter.emit(head.start, scope)


def _learn(scope: Scope, view: View, path: Path, outcome: Term) -> View:
    """Record the outcome of a switch. A compound's arguments come into view."""
    name = scope.deref(view[path])
    if outcome is UNBOUND:
        scope.unbound[name] = scope.bindings
    elif outcome is UNLISTED or outcome is BOUND or type(outcome) is tuple:
        scope.known[name] = BOUND
    else:
        scope.known[name] = outcome
    if type(outcome) is not Functor:
        return view
    return view | {(*path, i): part for i, part in enumerate(scope.unpack(name, outcome), 1)}
