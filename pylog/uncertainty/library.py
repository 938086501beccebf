"""The Python half of `library(uncertainty)`. Importing a module here declares its predicates."""

from pylog.uncertainty import dempster_shafer  # noqa: F401
from pylog.uncertainty.fuzzy import prolog  # noqa: F401
from pylog.uncertainty.networks import predicates  # noqa: F401
from pylog.uncertainty.programs import clauses, queries  # noqa: F401
