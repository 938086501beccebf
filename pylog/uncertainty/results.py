"""Results that are dictionaries, and print as `pylog infer` prints them."""

from __future__ import annotations


class Numbers(dict[str, float]):
    """A probability, a degree or a value for each name."""

    def __str__(self) -> str:
        return "\n".join(f"{name}: {value:.8g}" for name, value in self.items())


class Posteriors(dict[str, dict[str, float]]):
    """`{variable: {state: probability}}`. An estimate also has its `effective_samples`."""

    effective_samples: float | None = None

    def __str__(self) -> str:
        return "\n".join(
            f"{name}: " + ", ".join(f"{state} {p:.6g}" for state, p in distribution.items())
            for name, distribution in self.items()
        )
