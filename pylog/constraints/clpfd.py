"""The Python half of `library(clpfd)`. Importing a module here declares its predicates."""

from pylog.constraints.fd import (  # noqa: F401
    comparisons,
    distinct,
    labeling,
    orders,
    reflection,
    reification,
    scheduling,
    tables,
)
