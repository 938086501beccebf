"""The globals of generated code: constants, support functions, and the functions themselves.

No text from a program is ever written into source. It is passed as a constant, and only its
ASCII letters and digits are borrowed, to make a name that a person can read.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import count
from types import CodeType, FunctionType

from pylog.engine.compiler.source import Block, Listing
from pylog.engine.compiler.support import SUPPORT
from pylog.terms import Functor, Nil, Term

FILENAME = "<pylog>"
MAX_LITERAL_INTEGER = 1 << 62

# Given a unit and the arguments of its first call, makes its parameters and body.
Generator = Callable[["Unit", Term], tuple[list[str], Block]]


def _code_of(source: str) -> CodeType:
    module = compile(source, FILENAME, "exec")
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType))


_NOT_COMPILED = _code_of("def resume(frame): return frame[0].unit.compile((frame,))(frame)")


class Namespace:
    def __init__(self, names: dict[str, Term]) -> None:
        self.names = names
        names.update(SUPPORT)
        self.numbers = count()
        self.constants: dict[Term, str] = {}
        self.helpers: dict[Term, Unit] = {}
        self.units: dict[str, Unit] = {}

    def new_name(self, prefix: str, hint: Term) -> str:
        if type(hint) is Functor:
            hint = "cons" if hint.name == "[|]" else hint.name
        hint = "nil" if type(hint) is Nil else getattr(hint, "__name__", hint)
        readable = re.sub(r"[^A-Za-z0-9_]", "", hint[:24]) if type(hint) is str else ""
        return f"{prefix}{next(self.numbers)}_{readable}".rstrip("_")

    def constant(self, value: Term) -> str:
        if type(value) is int and abs(value) < MAX_LITERAL_INTEGER:
            return str(value) if value >= 0 else f"({value})"
        key = id(value)  # the namespace keeps the value alive
        if key not in self.constants:
            name = self.new_name("K", value)
            self.names[name] = value
            self.constants[key] = name
        return self.constants[key]


class Unit:
    """A generated function. It is compiled when first called, and again after `discard`.

    One that takes a frame stays the same object and has its code replaced, so that continuations
    and choicepoints that are already waiting run the new code too.
    """

    def __init__(
        self,
        namespace: Namespace,
        prefix: str,
        hint: Term,
        generator: Generator,
        takes_frame: bool = False,
    ) -> None:
        self.namespace, self.generator, self.takes_frame = namespace, generator, takes_frame
        self.name = namespace.new_name(prefix, hint)
        self.guess: Term = None  # the direct call that it is part of
        self.owner: Term = None  # the procedure that it is part of, where that is known
        self.node: Term = None  # where it goes on from, if it is a continuation
        self.saved: tuple[Term, ...] = ()  # and what the values in its frames stand for
        self.listing: Listing | None = None
        self.watchers: list[Callable[[Term], None]] = []
        self.function: Term = None
        self.validity: list[bool] = []  # emptied when the code is discarded, for it to notice
        if takes_frame:
            self.function = FunctionType(_NOT_COMPILED, namespace.names)
            self.function.unit = self
        namespace.units[self.name] = self
        self.discard()

    def keep_in(self, table: dict[Term, Term], key: Term) -> None:
        """Keep `table[key]` pointing at the current function."""
        self.watchers.append(lambda function: table.__setitem__(key, function))
        table[key] = self.function

    def discard(self) -> None:
        self.fresh = False
        self.validity.clear()
        self.validity = [True]
        if self.takes_frame:
            self.function.__code__ = _NOT_COMPILED
        self.publish(self.function if self.takes_frame else self._first_call)

    def publish(self, function: Term) -> None:
        self.function = self.namespace.names[self.name] = function
        for watcher in self.watchers:
            watcher(function)

    def _first_call(self, *args: Term) -> Term:
        return (self.function if self.fresh else self.compile(args))(*args)

    def compile(self, args: Term) -> Term:
        parameters, body = self.generator(self, args)
        definition = Block(f"def {self.name}({', '.join(parameters)}):")
        definition.items.append(body)
        listing = Listing(definition)
        code = _code_of("\n".join(listing.lines))
        self.listing = listing
        if self.takes_frame:
            self.function.__code__ = code
        else:
            self.publish(FunctionType(code, self.namespace.names))
        self.fresh = True
        return self.function
