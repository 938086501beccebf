"""Translating grammar rules into clauses."""

from __future__ import annotations

from pylog.engine.body import BAR, NOT, conjunction
from pylog.engine.checks import must_be_callable
from pylog.engine.modules import strip_module
from pylog.engine.single_sided import conjuncts
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    CURLY,
    EQUALS,
    IF_THEN,
    NECK,
    NIL,
    SEMICOLON,
    SOFT_IF_THEN,
    String,
    Term,
    Var,
    compound,
    deref,
    functor,
    is_compound,
    is_cyclic,
    make_list,
    new_var,
    split_list,
)
from pylog.terms.checkpoint import checkpoint
from pylog.terms.errors import permission_error, representation_error, type_error
from pylog.terms.text import codes_of

GRAMMAR_RULE = functor("-->", 2)
_SEQUENCES = frozenset((COMMA, IF_THEN, SOFT_IF_THEN))
_CONSTRUCTS = _SEQUENCES | {SEMICOLON, BAR, NOT, CURLY, CONS, GRAMMAR_RULE}


def is_non_terminal(term: Term) -> bool:
    """Whether a dereferenced body is just a call, to which the two lists are added."""
    if type(term) is list:
        return term[0] not in _CONSTRUCTS and term[0] is not COLON
    return type(term) is str and term != "!"


def extend(term: Term, before: Term, after: Term) -> Term:
    if type(term) is list:
        return [functor(term[0].name, len(term) + 1), *term[1:], before, after]
    return [functor(term, 2), before, after]


def translate_rule(rule: Term, module: str) -> Term:
    """The clause for a dereferenced `Head --> Body` that is read in this module."""
    head, start, end = deref(rule[1]), new_var(), new_var()
    if not is_compound(head, COMMA):
        return [NECK, _head(head, start, end), translate_body(rule[2], start, end, module)]
    rest = new_var()
    clause_head = _head(head[1], start, end)
    body = translate_body(rule[2], start, rest, module)
    return [NECK, clause_head, [COMMA, body, translate_body(head[2], end, rest, module)]]


def with_terminals_in_head(clause: Term) -> Term:
    """Move a translated rule's leading terminals into its head, where they are indexed."""
    head = clause[1]
    first, *others = conjuncts(clause[2])
    if not _binds_to_terminals(first, head[-2]):
        return clause
    head = [*head[:-2], first[2], head[-1]]
    if others and _binds_to_terminals(others[0], head[-1]):  # a pushback
        head[-1] = others.pop(0)[2]
    return [NECK, head, conjunction(others)]


def _binds_to_terminals(goal: Term, variable: Var) -> bool:
    return is_compound(goal, EQUALS) and goal[1] is variable and is_compound(goal[2], CONS)


def _head(term: Term, start: Var, end: Var) -> Term:
    module, head = strip_module(term, "")
    if not is_non_terminal(must_be_callable(head)):
        raise permission_error("define", "dcg_nonterminal", head)
    return [COLON, module, extend(head, start, end)] if module else extend(head, start, end)


def translate_body(body: Term, start: Term, end: Term, module: str) -> Term:
    """The goal that holds if the body describes the difference between two lists."""
    if is_cyclic(body):
        raise representation_error("acyclic_term")
    root: list[Term] = [None, body]
    # Each entry is a cell, the position in it of a body to replace, its lists and its module.
    pending: list[tuple[Term, int, Term, Term, Term]] = [(root, 1, start, end, module)]
    while pending:
        checkpoint()  # a shared body is unfolded
        cell, position, start, end, qualifier = pending.pop()
        body = deref(cell[position])
        while is_compound(body, COLON):
            qualifier, body = deref(body[1]), deref(body[2])
        principal = body[0] if type(body) is list else None
        if principal in _SEQUENCES:
            goal, middle = body[:], new_var()
            pending += (goal, 2, middle, end, qualifier), (goal, 1, start, middle, qualifier)
        elif principal is SEMICOLON or principal is BAR:
            goal = [SEMICOLON, body[1], body[2]]
            pending += (goal, 2, start, end, qualifier), (goal, 1, start, end, qualifier)
        elif principal is NOT:
            goal = [COMMA, body[:], [EQUALS, end, start]]
            pending.append((goal[1], 1, start, new_var(), qualifier))
        else:
            goal = _element(body, start, end, None if qualifier == module else qualifier)
        cell[position] = goal
    return root[1]


def _element(body: Term, start: Term, end: Term, qualifier: Term) -> Term:
    def qualified(goal: Term) -> Term:
        return goal if qualifier is None else [COLON, qualifier, goal]

    if type(body) is Var:
        return compound("phrase", qualified(body), start, end)
    if type(body) is String:
        return [EQUALS, start, codes_of(body.text, end)]
    if body is NIL or is_compound(body, CONS):
        return _terminals(body, start, end)
    if body == "!":
        return [COMMA, "!", [EQUALS, end, start]]
    if body == "{}":
        return [EQUALS, start, end]
    if is_compound(body, CURLY):
        return [COMMA, qualified(body[1]), [EQUALS, end, start]]
    return qualified(extend(must_be_callable(body), start, end))


def _terminals(terminals: Term, start: Term, end: Term) -> Term:
    items, tail = split_list(terminals)
    if tail is NIL:
        return [EQUALS, start, make_list(items, end)]
    if type(tail) is Var:
        return [COLON, "lists", compound("append", terminals, end, start)]
    raise type_error("list_or_partial_list", terminals)
