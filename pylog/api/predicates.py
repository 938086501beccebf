"""Python functions as predicates."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from pylog import terms
from pylog.api.conversion import is_truth_value, named_variables, to_prolog, to_python
from pylog.api.errors import python_exception
from pylog.engine.callbacks import each_solution, prolog_exception
from pylog.engine.declarations import CONTROL, STATE, Builtin
from pylog.engine.machine import Frame, Machine
from pylog.engine.world import World
from pylog.terms import Var, functor, indicator, unify
from pylog.terms.errors import Thrown, instantiation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inspect import Signature
    from typing import Any


def define_predicate(
    world: World,
    function: Callable[..., object],
    name: str | None = None,
    test: bool = False,
    results: int | None = None,
    inputs: int | None = None,
    unbound: bool = False,
) -> None:
    """Define a predicate in `user` for each number of inputs that the function takes."""
    import inspect

    if not callable(function):
        raise TypeError(f"a predicate is made from a function, not {function!r}; try name=...")
    name = name or getattr(function, "__name__", "<lambda>")
    if name == "<lambda>":
        raise TypeError("this function has no name: give the predicate one with name=...")
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError(f"{name} is async, and a query cannot wait for it")
    try:
        signature = inspect.signature(function)
    except ValueError:  # some functions that are written in C
        signature = None
    if results is not None and (test or results < 1):
        raise ValueError("results= is 1 or more, and a test has none")
    if test or (results is None and signature and signature.return_annotation in (bool, "bool")):
        results = 0
    for count in _input_counts(name, signature) if inputs is None else (inputs,):
        _define(world, PythonPredicate(function, name, count, results, unbound))


def _input_counts(name: str, signature: Signature | None) -> range:
    if signature is None or any(p.kind is p.VAR_POSITIONAL for p in signature.parameters.values()):
        raise TypeError(f"cannot tell how many inputs {name} takes: say so with inputs=...")
    positional = [p for p in signature.parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
    for p in signature.parameters.values():
        if p.kind is p.KEYWORD_ONLY and p.default is p.empty:
            raise TypeError(f"Prolog cannot pass the keyword-only parameter {p.name} of {name}")
    return range(sum(p.default is p.empty for p in positional), len(positional) + 1)


def _define(world: World, predicate: PythonPredicate) -> None:
    signature = f"python({', '.join(['+term'] * predicate.functor.arity)})"
    builtin = Builtin(signature, predicate, CONTROL, STATE, module="user")
    builtin.functor = predicate.functor  # a signature cannot spell every name
    try:
        world.database.define("user", builtin)
    except Thrown as thrown:
        raise python_exception(world, thrown) from None


class PythonPredicate:
    """The function of a control built-in. It holds no engine, so forks can share it.

    `results` is 0 for a test, and None for one result that must not be a bool.
    """

    def __init__(
        self,
        function: Callable[..., object],
        name: str,
        inputs: int,
        results: int | None,
        unbound: bool,
    ) -> None:
        self.function, self.inputs, self.results, self.unbound = function, inputs, results, unbound
        self.functor = functor(name, inputs + (1 if results is None else results))
        self.__doc__ = function.__doc__

    def __call__(self, m: Machine, *args: terms.Term) -> Frame:
        values = []
        for arg in args[: self.inputs]:
            while type(arg) is Var and arg.ref is not None:
                arg = arg.ref
            if type(arg) is Var and not self.unbound:
                raise self._unbound_input()
            values.append(arg if type(arg) is str or type(arg) is int else to_python(arg))
        try:
            result = self.function(*values)
        except Exception as raised:
            raise prolog_exception(raised) from None
        if hasattr(result, "__next__") and isinstance(result, Iterator):
            return each_solution(m, result, lambda item: self._accept(m, args, item), args[-1])
        return args[-1] if self._accept(m, args, result) else False

    def _unbound_input(self) -> Thrown:
        thrown = instantiation_error()
        thrown.ball[2] = terms.compound("context", indicator(self.functor), terms.new_var())
        return thrown

    def _accept(self, m: Machine, args: Sequence[terms.Term], result: Any) -> bool:
        """Whether a result is a solution, binding the arguments that follow the inputs."""
        if result is None:
            return False
        try:
            if self.results == 0:
                return self._verdict(result)
            outputs = self._outputs(args, result)
        except Exception as raised:
            raise prolog_exception(raised) from None
        for position, output in enumerate(outputs, self.inputs):
            if not unify(args[position], output, m.trail):
                return False
        return True

    def _verdict(self, result: object) -> bool:
        if hasattr(result, "__await__"):  # true to Python, whatever it would come to
            raise TypeError(f"{self.functor} returned an awaitable, and a query cannot wait for it")
        return bool(result)

    def _outputs(self, args: Sequence[terms.Term], result: Any) -> list[terms.Term]:
        if (self.results or 1) == 1:
            if type(result) is str or type(result) is int or type(result) is float:
                return [to_prolog(result, {})]
            result = (result,)
        elif not isinstance(result, (tuple, list)) or len(result) != self.results:
            raise TypeError(f"{self.functor} must give {self.results} results, not {result!r}")
        variables = named_variables(args[: self.inputs])
        outputs = [to_prolog(value, variables) for value in result]
        if self.results is None and is_truth_value(outputs[0]):
            raise TypeError(
                f"{self.functor} returned a bool: declare a test with `-> bool` or test=True, "
                "or give the bool as a result with results=1"
            )
        return outputs
