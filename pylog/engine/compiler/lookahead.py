"""Cheap tests that a later clause cannot apply, so that no choicepoint is left for it.

They run after an earlier clause has bound things, so they never follow a variable: a variable,
or anything unusual, counts as "it may apply". A clause that might raise an error also may apply.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pylog.engine.body import Call
from pylog.engine.compiler.expressions import RELATIONS, IntegerCode, operands, parse
from pylog.engine.compiler.heads import Head, Path
from pylog.engine.compiler.inliners import ORDERINGS, TYPE_TESTS
from pylog.engine.compiler.scope import BOUND, Scope
from pylog.engine.compiler.unification import is_constant_test
from pylog.terms import Functor, Nil, Term, Var, functor, term_variables
from pylog.terms.walk import variable_occurrences

View = dict[Path, str]  # the locals that hold the call's arguments, and some of theirs

MAX_LOOKAHEAD = 8
_AMONG = "type({0}) is not list and {0} in {1} or type({0}) is Var"
_NOT_UNIFIABLE = functor("\\=", 2)
_TERM_TESTS = {functor("==", 2): "==", functor("\\==", 2): "!=", _NOT_UNIFIABLE: "!="}
_TERM_TESTS.update(ORDERINGS)


def any_may_apply(heads: tuple[Head, ...], view: View, decided: Term, scope: Scope) -> str:
    if len(heads) > MAX_LOOKAHEAD:
        return "True"
    tests = [_may_apply(head, view, decided, scope) for head in heads]
    return " or ".join(f"({test})" for test in tests) if all(tests) else "True"


def examined_paths(head: Head) -> list[Path]:
    variables = term_variables([None, *[arg for goal in _guards(head) for arg in goal.args]])
    tested = [path for variable in variables for path in head.places_of(variable)]
    return [*head.keys, *head.admitted, *tested, *[path for pair in head.repeats for path in pair]]


def _guards(head: Head) -> Iterator[Call]:
    node = head.guards
    while type(node) is Call and (
        node.functor in RELATIONS or node.functor in TYPE_TESTS or node.functor in _TERM_TESTS
    ):
        yield node
        node = node.next


def _may_apply(head: Head, view: View, decided: Term, scope: Scope) -> str:
    tests = [
        _may_have_key(view[path], key, scope)
        for path, key in head.keys.items()
        if path in view and decided.get(path, BOUND) is BOUND
    ]
    tests += admission_tests(head, view, scope)
    tests += [
        _term_test("==", view[one], view[other])
        for one, other in head.repeats
        if one in view and other in view
    ]
    tests.append(guards_may_pass(head, view, scope))
    return " and ".join(f"({test})" for test in tests if test)


def guards_may_pass(head: Head, view: View, scope: Scope) -> str:
    """The test, or "" if they may always pass."""
    names = {v: view[path] for v in head.places for path in head.places_of(v) if path in view}
    return _guards_may_pass(head, list(_guards(head)), names, scope)


def admission_tests(head: Head, view: View, scope: Scope) -> list[str]:
    return [
        _AMONG.format(x, scope.constant(keys))
        for path, keys in head.admitted.items()
        if (x := view.get(path))
    ]


def _may_have_key(name: str, key: Term, scope: Scope) -> str:
    if type(key) is Functor:
        matches = f"{name}[0] is {scope.constant(key)}"
        return f"{matches} if type({name}) is list else type({name}) is Var"
    if type(key) is tuple:
        return f"type({name}) is Var or key_of({name}) == {scope.constant(key)}"
    return f"type({name}) is Var or {is_constant_test(scope, name, key)}"


def _term_test(python: str, x: str, y: str) -> str:
    simple = f"type({x}) is type({y}) and (type({x}) is int or type({x}) is str)"
    settled = f"not (is_settled({x}) and is_settled({y}))"
    return f"{x} {python} {y} if {simple} else {settled} or compare({x}, {y}) {python} 0"


def _guards_may_pass(head: Head, guards: list[Call], names: dict[Var, str], scope: Scope) -> str:
    if not guards:
        return ""
    goal, later = guards[0], _guards_may_pass(head, guards[1:], names, scope)
    and_later = f" and ({later})" if later else ""
    if goal.functor in RELATIONS:
        return _comparison_may_pass(goal, names, and_later, scope)
    if _excludes_functor(goal, head) and goal.args[0] in names:
        x, principal = names[goal.args[0]], scope.constant(goal.args[1][0])
        return f"(type({x}) is not list or {x}[0] is not {principal}){and_later}"
    if any(type(arg) is list or (type(arg) is Var and arg not in names) for arg in goal.args):
        return later
    values = [names[arg] if type(arg) is Var else scope.constant(arg) for arg in goal.args]
    if goal.functor in TYPE_TESTS:
        test = f"type({values[0]}) is Var or {TYPE_TESTS[goal.functor].format(*values)}"
    elif _TERM_TESTS[goal.functor] == "!=" and type(goal.args[1]) in (str, Nil):
        test = f"not ({is_constant_test(scope, values[0], goal.args[1])})"
    else:
        test = _term_test(_TERM_TESTS[goal.functor], *values)
    return f"({test}){and_later}"


def _excludes_functor(goal: Call, head: Head) -> bool:
    """Whether it is `X \\= f(_, ...)`."""
    if goal.functor is not _NOT_UNIFIABLE:
        return False
    variable, pattern = goal.args
    if type(variable) is not Var or type(pattern) is not list:
        return False
    occurrences = Counter(variable_occurrences([None, head.clause.body, *head.clause.args]))
    return all(type(arg) is Var and occurrences[arg] == 1 for arg in pattern[1:])


def _comparison_may_pass(goal: Call, names: dict[Var, str], and_later: str, scope: Scope) -> str:
    def operand(term: Term) -> str | None:
        return names.get(term) if type(term) is Var else None

    expression = (goal.functor, *[parse(arg, operand) for arg in goal.args])
    code = IntegerCode(expression, scope.locals.namespace)
    if code.text is None or code.may_raise or not code.guards:
        return ""
    guard = code.guard
    if not any(type(part) is tuple or (type(part) is int and part) for part in expression[1:]):
        guard += f" or {' and '.join(f'type({n}) is float' for n in operands(expression))}"
    return f"({code.text}{and_later}) if {guard} else True"
