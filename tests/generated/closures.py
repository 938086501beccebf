"""Goals that pass goals: list combinators, lambdas and grammar bodies."""

from tests.generated.program import OWN, Clause, Goal
from tests.generated.scope import INT, LIST, TERM

BRACED = "{{{}}}"  # a goal in braces
COMBINATORS = [
    Clause(f"map{OWN}(_, [], [])"),
    Clause(f"map{OWN}(G, [X|Xs], [Y|Ys])", Goal(f"call(G, X, Y), map{OWN}(G, Xs, Ys)")),
    Clause(f"add{OWN}(X, Y, Z)", Goal("Z is X + Y")),
    Clause(f"item{OWN}(X, [X|Xs], Xs)"),
]


def higher_order(body):
    items, start = body.value(LIST), body.value(INT)
    template, modes, sort = body.pick(
        (f"maplist(%s, {items}, %s)", "+-", LIST),
        (f"map{OWN}(%s, {items}, %s)", "+-", LIST),
        (f"foldl(%s, {items}, {start}, %s)", "++-", INT),
        (f"{body.pick('include', 'exclude')}(%s, {items}, %s)", "+", LIST),
        (f"call(%s, {start}, %s)", "+-", INT),
    )
    late = body.chance(0.3)  # the closure is in a variable, so that only the running code sees it
    closure = _lambda(body, modes, late) if body.chance(0.5) else _partial_call(body, modes)
    if late:
        name = body.scope.fresh()
        return Goal(f"{name} = ({{}}), {template % (name, body.result(sort))}", closure)
    return Goal(template % ("({})", body.result(sort)), closure)


def _partial_call(body, modes):
    """A predicate of the program that ends in these modes, or else a simple one."""
    for predicate in reversed(body.callees):
        given, rest = predicate.parameters[: -len(modes)], predicate.parameters[-len(modes) :]
        if "".join(mode for mode, sort in rest if sort in (INT, TERM)) == modes:
            args = [
                body.value(sort) if mode == "+" else body.scope.new(TERM) for mode, sort in given
            ]
            return Goal(predicate.applied(args))
    number = body.value(INT)
    return Goal({"+": f"<({number})", "+-": f"add{OWN}({number})", "++-": f"add{OWN}"}[modes])


def _lambda(body, modes, late):
    """A lambda in a clause lists the variables that it shares, or SWI-Prolog's answers would
    depend on whether it had loaded its lambda library before the clause.
    """
    shared = body.scope.known[-2:]
    scope = body.scope.branch()
    scope.known = list(shared)
    parameters = [scope.new(INT) if mode == "+" else scope.fresh() for mode in modes]
    inner = body.inner([(parameters[-1], INT)] * modes.count("-"), scope)
    free = "{{" + ", ".join(name for name, _ in shared) + "}}/"
    prefix = free if shared and (not late or body.chance(0.3)) else ""
    goal = inner.block() if "-" in modes else inner.test()
    return Goal(f"{prefix}[{', '.join(parameters)}]>>({{}})", goal)


def grammar(body):
    items = body.value(LIST)
    first, second = (body.scope.pattern(INT, general=0.9) for _ in range(2))
    step = body.pick(f"[{first}]", f"item{OWN}({first})", f"call(item{OWN}, {first})")
    template = body.pick(
        f"( {step}, {BRACED} ; [] )",
        f"( {step}, {BRACED} -> [] ; [{second}] )",
        f"( {step}, !, {BRACED} ; \\+ [{second}] )",
    )
    test = body.test()
    return Goal(f"phrase({template}, {items}, {body.result(LIST)})", test)
