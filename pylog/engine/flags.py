"""The Prolog flags and their defaults."""

from __future__ import annotations

from pylog.terms import Term

DEFAULT_FLAGS: dict[str, Term] = {
    "back_quotes": "codes",
    "double_quotes": "string",
    "float_overflow": "error",
    "float_undefined": "error",
    "float_zero_div": "error",
    "iso": "false",
    "prefer_rationals": "false",
    "tier": "auto",
    "unknown": "error",
}

# The flags that the reader takes, under the same names.
SYNTAX_FLAGS = ("double_quotes", "back_quotes")
