"""Small generated functions, which spare each query and each answer a loop over its variables.

Names and constants reach them through closures (`label0`, `label1`...). So the source depends on
a goal's shape alone, and all engines share the compiled code.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from sys import intern

from pylog.api.answers import ANSWER, ROW, TRUTH, answer_type
from pylog.api.conversion import to_prolog, to_python
from pylog.terms import Var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COMMON = {
    "Var": Var, "intern": intern, "new": object.__new__, "to_prolog": to_prolog,
    "to_python": to_python,
}  # fmt: skip


def compiled(template: str, names: Mapping[str, object], **slots: str | list[str]) -> Any:
    """The `factory` that a template defines. A slot that is a list of lines has its own line."""
    lines = []
    for line in template.splitlines():
        block = slots.get(line.strip(" {}"))
        if isinstance(block, list):
            lines += [line.partition("{")[0] + each for each in block]
        else:
            lines.append(line.format_map(slots))
    namespace = {**_COMMON, **names}
    exec(compile("\n".join(lines), "<query>", "exec"), namespace)
    return namespace["factory"]


def listed(items: Iterable[str]) -> str:
    return "".join(f"{item}, " for item in items)


def is_plain(name: str) -> str:
    """The test for a value that is the same in Python and in Prolog."""
    return f"type({name}) is str or type({name}) is int"


def result_type(names: Iterable[str], form: str) -> type | None:
    """What the lines of `building` call `Result`."""
    return answer_type(tuple(names)) if form is ANSWER else None


def building(shown: Sequence[str], form: str, bound: bool) -> list[str]:
    """Lines that set `result`, from the term of each variable. `bound` if most are variables."""
    if form is TRUTH:
        return ["result = True"]
    lines = []
    for i, term in enumerate(shown):
        lines.append(f"value{i} = {term}")
        if bound:
            lines.append(f"if type(value{i}) is Var: value{i} = value{i}.ref")
        lines.append(f"if not ({is_plain(f'value{i}')}): value{i} = to_python({term})")
    values = f"({listed(f'value{i}' for i in range(len(shown)))})"
    if form is ROW:
        return [*lines, f"result = {values}"]
    return [*lines, "result = new(Result)", f"result._values = {values}"]


_ARGUMENTS = """
def factory(check_names, {labels}):
    def arguments(bindings):
        unused, variables = len(bindings), dict()
        {make}
        if unused:
            check_names(bindings)
        return ({args})

    return arguments
"""

_RESULT = """
def factory(Result):
    def result_of(args):
        {build}
        return result

    return result_of
"""


@lru_cache(maxsize=64)
def arguments_factory(count: int) -> Any:
    """For the function from bindings to a goal's arguments: their values, or fresh variables."""
    lines = []
    for i in range(count):
        lines += [
            f"if label{i} in bindings:",
            f"    arg{i} = bindings[label{i}]",
            f"    arg{i} = intern(arg{i}) if type(arg{i}) is str else to_prolog(arg{i}, variables)",
            "    unused -= 1",
            "else:",
            f"    arg{i} = Var()",
            f"    arg{i}.ref = None",
        ]
    args = listed(f"arg{i}" for i in range(count))
    return compiled(_ARGUMENTS, {}, labels=args.replace("arg", "label"), make=lines, args=args)


@lru_cache(maxsize=512)
def result_factory(shown: tuple[int, ...], form: str) -> Any:
    """For the function from a goal's arguments to what the caller gets for a solution."""
    return compiled(_RESULT, {}, build=building([f"args[{i}]" for i in shown], form, bound=True))
