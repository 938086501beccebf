"""The built-in predicates, one module a subject. Importing a module declares its predicates."""

import pylog.builtins.control  # noqa: F401
