"""`call/N`, a lambda or `phrase/2,3` whose goal stands in the clause becomes that plain goal."""

from __future__ import annotations

import re

from pylog.engine import dcg
from pylog.engine.body import CALL, Call, Node, conjunction, normalise
from pylog.engine.compiler.lambdas import lambda_call
from pylog.engine.compiler.scope import Scope
from pylog.engine.database import add_arguments
from pylog.engine.declarations import PURE, Builtin
from pylog.engine.modules import strip_module
from pylog.terms import COLON, NIL, String, Term, compound, functor

_WAKING = (functor("memberchk", 2), functor("subsumes_term", 2))  # they run the goals they wake
_FORMAT = functor("format", 3)
_CALLING_DIRECTIVE = re.compile(r"~(`.|[0-9*:])*[p@W]")


def is_callable(term: Term) -> bool:
    return type(term) is str or (type(term) is list and term[0] is not COLON)


def _applied(module: str, closure: Term, extra: Term) -> Term:
    module, goal = strip_module(closure, module)
    if not is_callable(goal):
        return None
    return [CALL, [COLON, module, add_arguments(goal, extra) if extra else goal]]


def _phrase_call(goal: Call) -> Term:
    module, body = strip_module(goal.args[0], goal.module)
    if not dcg.is_non_terminal(body):
        return None
    before, after = (*goal.args[1:], NIL)[:2]
    if type(before) is list or type(after) is list:
        return None  # it would be built twice
    checks = [compound("$must_be_text", each) for each in (before, after) if each is not NIL]
    return conjunction([*checks, _applied(module, body, (before, after))])


def is_pure(goal: Call, builtin: Builtin, watching: bool) -> bool:
    """Also true of `format/3` into text, unless the format may call Prolog."""
    if watching and builtin.functor in _WAKING:
        return False
    if builtin.functor is not _FORMAT or builtin.module != "system":
        return builtin.effect is PURE
    sink, template, _ = goal.args
    text = template.text if type(template) is String else template
    return type(sink) is list and type(text) is str and not _CALLING_DIRECTIVE.search(text)


def plain_goal(goal: Call, builtin: Builtin, scope: Scope) -> Node | None:
    """What a call of a control built-in amounts to, if that is known now."""
    name, body = (builtin.module, builtin.functor.name), None
    if name == ("system", "call") and len(goal.args) > 1:
        body = _applied(goal.module, goal.args[0], goal.args[1:])
    elif name == ("yall", ">>"):
        body = lambda_call(goal, scope.is_fresh)
    elif name == ("system", "phrase"):
        body = _phrase_call(goal)
    return None if body is None else normalise(body, goal.module, goal.next)
