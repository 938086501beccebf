"""Calling a control construct that was built at run time.

The goal is split into a shape and the arguments of its simple goals. Each shape becomes one
anonymous procedure, so a `findall/3` or `forall/2` that runs often is compiled like any other.
"""

from __future__ import annotations

from pylog.engine.body import CALL, CONNECTIVES
from pylog.engine.clauses import Rule
from pylog.engine.modules import Procedure
from pylog.terms import COLON, Functor, Term, Var, deref, functor, is_cyclic, new_var
from pylog.terms.checkpoint import checkpoint
from pylog.terms.errors import representation_error, type_error
from pylog.terms.walk import SMALL_TERM

# A goal in prefix order: functors and atoms, with None for each argument.
Shape = tuple[Term, ...]

_ARITHMETIC_GOALS = frozenset(functor(n, 2) for n in ("is", "<", ">", "=<", ">=", "=:=", "=\\="))
_OPERATORS = frozenset(functor(n, 2) for n in ("+", "-", "*", "//", "mod"))


def split_goal(body: Term) -> tuple[Shape, list[Term]]:
    shape: list[Term] = []
    args: list[Term] = []
    pending = [body]
    next_check = SMALL_TERM
    while pending:
        goal = pending.pop()
        while type(goal) is Var and goal.ref is not None:
            goal = goal.ref
        if type(goal) is str:
            shape.append(goal)
        elif type(goal) is Var:
            shape += CALL, None
            args.append(goal)
        elif type(goal) is not list:
            raise type_error("callable", body)
        elif goal[0] in CONNECTIVES:
            checkpoint()  # a shared body is unfolded
            shape.append(goal[0])
            pending += goal[:0:-1]
        elif goal[0] is COLON and type(deref(goal[1])) is str:
            shape += COLON, deref(goal[1])
            pending.append(goal[2])
        elif goal[0] in _ARITHMETIC_GOALS:
            _split_expression(goal, shape, args, depth=4)
        else:
            shape.append(goal[0])
            shape += [None] * (len(goal) - 1)
            args += goal[1:]
        if len(shape) > next_check:
            next_check *= 4
            if _is_endless(body):
                raise representation_error("cyclic_term")
    return tuple(shape), args


def _is_endless(body: Term) -> bool:
    """Whether the connectives themselves form a cycle; cyclic arguments do no harm."""
    skeletons: dict[int, Term] = {}
    root = [None, body]
    pending = [root]
    for cell in pending:
        for position in range(1, len(cell)):
            goal = deref(cell[position])
            if type(goal) is not list or (goal[0] not in CONNECTIVES and goal[0] is not COLON):
                cell[position] = "goal"
                continue
            if id(goal) not in skeletons:
                skeletons[id(goal)] = goal[:]
                pending.append(skeletons[id(goal)])
            cell[position] = skeletons[id(goal)]
    return is_cyclic(root)


def _split_expression(term: Term, shape: list[Term], args: list[Term], depth: int) -> None:
    shape.append(term[0])
    for operand in term[1:]:
        if depth and type(operand) is list and operand[0] in _OPERATORS:
            _split_expression(operand, shape, args, depth - 1)
        else:
            shape.append(None)
            args.append(operand)


def procedure_for(shape: Shape, module: str) -> Procedure:
    """A procedure of one clause, whose parameters are the shape's arguments."""
    parameters: list[Term] = []
    built: list[Term] = []
    for item in reversed(shape):
        if item is None:
            parameters.append(new_var())
            built.append(parameters[-1])
        elif type(item) is Functor:
            built.append([item, *[built.pop() for _ in range(item.arity)]])
        else:
            built.append(item)
    return anonymous_procedure(parameters[::-1], built[0], module)


def anonymous_procedure(parameters: list[Term], body: Term, module: str) -> Procedure:
    """A procedure that no module lists. It takes over the terms, which must never be bound."""
    procedure = Procedure(module, functor("<meta-call>", len(parameters)))
    procedure.store.add(Rule(tuple(parameters), body, module))
    return procedure
