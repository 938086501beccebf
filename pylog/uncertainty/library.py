"""The Python half of `library(uncertainty)`. Importing a module here declares its predicates."""

from pylog.uncertainty.programs import clauses, grounding, queries  # noqa: F401
