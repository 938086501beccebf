"""Results that are read-only dictionaries, and print as `pylog infer` prints them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Frozen(dict[Key, Value]):
    """A `dict`, so that json and pandas take it as it is, but one that cannot be changed."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a result cannot be changed: copy it with dict(...)")

    __setitem__ = __delitem__ = __ior__ = __setattr__ = __delattr__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (type(self), dict(self), vars(self))


def _restored(kind: Any, items: dict[Any, Any], attributes: dict[str, Any]) -> Any:
    restored = kind.__new__(kind)
    dict.update(restored, items)
    vars(restored).update(attributes)
    return restored


class Numbers(Frozen[str, float]):
    """A probability, a degree or a value for each name."""

    def __str__(self) -> str:
        return "\n".join(f"{name}: {value:.8g}" for name, value in self.items())


class Posteriors(Frozen[str, Mapping[str, float]]):
    """`{variable: {state: probability}}`. An estimate also has its `effective_samples`."""

    effective_samples: float | None

    def __init__(
        self,
        distributions: Mapping[str, Mapping[str, float]],
        effective_samples: float | None = None,
    ) -> None:
        super().__init__({name: Frozen(each) for name, each in distributions.items()})
        vars(self).update(effective_samples=effective_samples)

    def __str__(self) -> str:
        return "\n".join(
            f"{name}: " + ", ".join(f"{state} {p:.6g}" for state, p in distribution.items())
            for name, distribution in self.items()
        )
