"""The built-ins that give ground results from ground inputs, and have no effect."""

from __future__ import annotations

from pylog.api.limits import BRIEFLY
from pylog.api.loops.matching import equality, match, match_all
from pylog.api.loops.source import Goals, Local, Source, Unsupported
from pylog.api.templates import listed
from pylog.engine.arithmetic import COMPARISONS, EVALUABLES
from pylog.engine.checks import CHECKS
from pylog.engine.compiler.expressions import RELATIONS, Expression, IntegerCode, parse
from pylog.engine.declarations import DETERMINISTIC, Builtin
from pylog.terms import Term, Var, copy_term, deref, is_ground, new_var

_WALKING = {
    "is_list", "ground", "@<", "@>", "@=<", "@>=", "compare", "memberchk", "length", "sort",
    "msort", "keysort",
}  # fmt: skip
# Those whose result is no larger than their inputs. The loops may run these under limits.
_SHORT = _WALKING | {
    "atom", "number", "integer", "float", "rational", "string", "atomic", "compound", "callable",
    "between", "succ",
}  # fmt: skip
_ON_TEXT = {
    "atom_length", "string_length", "upcase_atom", "downcase_atom", "string_lower", "string_upper",
    "atom_number", "atom_string", "atom_chars", "atom_concat", "string_concat", "sub_atom",
    "sub_string", "atomic_list_concat", "split_string",
}  # fmt: skip
_SHORT_OPERATIONS = {"+", "-", "*", "/", "//", "mod", "rem", "div", "abs", "min", "max"}


def call(source: Source, builtin: Builtin, args: list[Term], goals: Goals) -> bool:
    """Go on for each solution of a built-in. False if it never has one."""
    name = builtin.functor.name
    if builtin.functor in RELATIONS:
        source.enter(f"if {_computed(source, builtin.functor, args, goals)}")
    elif name == "is":
        return match(source, args[0], _computed(source, None, args[1:], goals))
    elif name == "=":
        return match(source, *args)
    elif name in ("==", "\\=="):
        source.enter(f"if {'' if name == '==' else 'not '}{equality(source, *args)}")
    elif name in ("var", "nonvar"):
        return (type(deref(args[0])) is Var) is (name == "var")
    elif name in _SHORT or name in _ON_TEXT:
        source.bounded &= name in _SHORT
        return _by_declaration(source, builtin, args, goals)
    elif name in ("fail", "false"):
        return False
    elif name != "true":
        raise Unsupported
    return True


def _by_declaration(source: Source, builtin: Builtin, args: list[Term], goals: Goals) -> bool:
    if builtin.functor.name == "length" and not is_ground(args[0]):
        raise Unsupported  # it would make variables
    lines, inputs, outputs = [], ["m"], []
    for (mode, check), arg in zip(builtin.parameters, args, strict=True):
        if mode != "+" and type(deref(arg)) is Var:
            value = source.constant(new_var())  # a built-in returns such arguments, and binds none
        else:
            value = source.expression(arg)
            if check != "term":
                value = f"{source.constant(CHECKS[check])}({value})"
        if mode == "-":
            lines.append(value)
        else:
            inputs.append(value)
        if mode != "+":
            outputs.append(arg)
    if builtin.functor.name in _WALKING:
        walked = listed(source.expression(arg) for arg in args if type(deref(arg)) is not Var)
        lines.append(f"if run.fuel <= {BRIEFLY}: run.afford({walked})")
    result = source.fresh()
    called = f"{source.constant(builtin.function)}({', '.join(inputs)})"
    if builtin.kind is DETERMINISTIC:
        source.attempt([*lines, f"{result} = {called}"], goals)
        source.enter(f"if {result} is not None" if outputs else f"if {result}")
    else:
        found = source.fresh("found")
        source.attempt([*lines, f"{found} = run.solutions({called})"], goals)
        source.enter_loop(f"for {result} in {found}", f"len({found}) == 1")
    if len(outputs) < 2:
        return not outputs or match(source, outputs[0], result)
    values = [source.fresh() for _ in outputs]
    source.emit(f"{listed(values)}= {result}")
    return match_all(source, outputs, values)


def _computed(source: Source, relation: Term, sides: list[Term], goals: Goals) -> Local:
    """A local with the value of an expression, or with the truth of a comparison."""

    def operand(term: Term) -> str:
        if type(term) is list:
            raise Unsupported
        return str(source.expression(term))

    parts = [parse(copy_term(side), operand) for side in sides]
    expression = (relation, *parts) if relation else parts[0]
    text = _by_table(source, expression)
    if relation and (quick := _on_floats(source, expression)):
        text = f"{quick} else {text}"
    integers = IntegerCode(expression, source)  # type: ignore[arg-type]
    if integers.text:
        text = f"{integers.text} if {integers.guard or True} else {text}"
    result = source.fresh()
    source.attempt([f"{result} = {text}"], goals)
    return result


def _on_floats(source: Source, comparison: Expression) -> str | None:
    """The quick way to compare floats with each other, or with a constant."""
    relation, *sides = comparison
    names = [side for side in sides if type(side) is str]
    if not names or any(type(s) is tuple or (type(s) is int and float(s) != s) for s in sides):
        return None
    texts = [side if type(side) is str else source.constant(side) for side in sides]
    guard = " and ".join(f"type({name}) is float" for name in names)
    return f"{RELATIONS[relation].format(*texts)} if {guard}"


def _by_table(source: Source, expression: Expression) -> str:
    if type(expression) is str:
        return f"({expression} if type({expression}) is float else number({expression}))"
    if type(expression) is not tuple:
        return source.constant(expression)
    principal, *parts = expression
    source.bounded &= principal in RELATIONS or principal.name in _SHORT_OPERATIONS
    function = COMPARISONS.get(principal) or EVALUABLES[principal].function
    return f"{source.constant(function)}(m, {listed(_by_table(source, part) for part in parts)})"
