"""How a built-in is declared. The tiers, the safe mode and the reference all read this.

A signature gives the name, and a mode and a check (from `checks.py`) for each argument:

    +check  an input: dereferenced, checked, converted and passed to the function
    -check  an output: returned by the function; checked first if the caller bound it
    ?check  both: passed (as a `Var` if unbound), and returned
    :term   an input that is passed as `Module:Term`; written `:goal` if it is called

Every function takes the machine first, and then its inputs:

    @builtin("atom_length(+text, -length)", PURE, iso=True)
    def atom_length(m: Machine, text: str) -> int:
        '''The number of characters in the text.'''
        return len(text)
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.terms import Functor, Term, functor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Function = TypeVar("Function", bound=Callable[..., Term])

# What a built-in may touch.
PURE = "pure"  # only bindings; it may read the engine, and running it twice does no harm
STATE = "state"  # the engine's own database, flags and streams; or it reads a clock or a die
HOST = "host"  # files, processes, the environment or Python: refused unless trusted

# How its function is called.
DETERMINISTIC = "deterministic"
NONDETERMINISTIC = "nondeterministic"
CONTROL = "control"
MACRO = "macro"


class Builtin:
    """A predicate written in Python."""

    __slots__ = ("effect", "function", "functor", "iso", "kind", "module", "parameters")

    def __init__(
        self,
        signature: str,
        function: Callable[..., Term],
        kind: str,
        effect: str,
        iso: bool = False,
        module: str = "system",
    ) -> None:
        name, _, arguments = signature.partition("(")
        # (mode, check) for each argument
        self.parameters = [(p[0], p[1:]) for p in arguments[:-1].split(", ") if p]
        self.functor = functor(name, len(self.parameters))
        self.function = function
        self.kind = kind
        self.effect = effect
        self.iso = iso
        self.module = module


# By module: "system", or the library that exports it.
BUILTINS: dict[str, dict[Functor, Builtin]] = {}
# For built-ins of "system", by the positions of the outputs.
SHORTCUTS: dict[Functor, dict[tuple[int, ...], Callable[..., Term]]] = {}


def _declarer(kind: str, signature: str, effect: str, iso: bool, module: str) -> Term:
    def declare(function: Callable[..., Term]) -> Callable[..., Term]:
        declared = Builtin(signature, function, kind, effect, iso, module)
        if BUILTINS.setdefault(module, {}).setdefault(declared.functor, declared) is not declared:
            raise ValueError(f"{module}:{declared.functor} is declared twice")
        return function

    return declare


def builtin(
    signature: str, effect: str = HOST, *, iso: bool = False, module: str = "system"
) -> Callable[[Function], Function]:
    """Declare a predicate with at most one solution.

    The function returns its output, a tuple if there are several, or None to fail. With no
    outputs it returns a bool. It may also bind its inputs with `m.unify`. Programs may redefine
    any built-in that is not `iso`.
    """
    return _declarer(DETERMINISTIC, signature, effect, iso, module)  # type: ignore[no-any-return]


def nondeterministic(
    signature: str, effect: str = HOST, *, iso: bool = False, module: str = "system"
) -> Callable[[Function], Function]:
    """Declare a predicate whose function returns an iterable of outputs, one item a solution.

    A tuple, list or range is fastest. A generator is read one item ahead, so that the last
    solution leaves no choicepoint: it binds nothing, and inspects its arguments only before its
    first item.
    """
    return _declarer(NONDETERMINISTIC, signature, effect, iso, module)  # type: ignore[no-any-return]


def shortcut(signature: str) -> Callable[[Function], Function]:
    """Declare what compiled code calls for one mode of a pure built-in, such as `succ(+, -)`.

    It applies where exactly the `-` arguments are fresh variables. The function takes the others,
    dereferenced but unchecked, and returns what a deterministic built-in would. If the built-in
    is nondeterministic, the function may return `NotImplemented` to leave the call to it.
    """
    name, _, arguments = signature.partition("(")
    modes = arguments[:-1].split(", ")
    outputs = tuple([position for position, mode in enumerate(modes) if mode == "-"])

    def declare(function: Function) -> Function:
        SHORTCUTS.setdefault(functor(name, len(modes)), {})[outputs] = function
        return function

    return declare


def control(
    signature: str, effect: str = HOST, *, iso: bool = False, module: str = "system"
) -> Callable[[Function], Function]:
    """Declare a predicate that steers the machine.

    The function takes every argument and then a continuation `k`. It returns the continuation
    to run next, such as `k` or `m.call(goal, k)`, or False to fail.
    """
    return _declarer(CONTROL, signature, effect, iso, module)  # type: ignore[no-any-return]


def macro(
    signature: str, *, iso: bool = False, module: str = "system"
) -> Callable[[Function], Function]:
    """Declare a predicate by the body that replaces a call to it, so that it compiles inline.

    The function takes the arguments as they stand in the clause, and no machine. It must not
    inspect them, and wraps each `:goal` in `call/1`.
    """
    return _declarer(MACRO, signature, PURE, iso, module)  # type: ignore[no-any-return]
