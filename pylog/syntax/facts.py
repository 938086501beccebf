"""A short cut for plain facts such as `edge(a12, 'B c', 42, 1.5).`, which fill data files.

One pattern matches a whole fact, up to the highest arity met so far. It accepts only text that
means the same whatever the operators are, and leaves everything else to the parser.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

# Below this many characters, compiling a pattern costs more than it saves.
WORTHWHILE_TEXT = 20_000
MAX_ARITY = 16

_NAME = r"[a-z]\w*+"
_ARGUMENT = rf"""({_NAME}|-?\d{{1,99}}+(?:\.\d++)?+|'[^'\\]*+'|"[^"\\]*+")"""

FactMatcher = Callable[[str, int], re.Match[str] | None]


@cache
def fact_matcher(max_arity: int) -> FactMatcher:
    """Matches blanks and a fact. The groups up to `lastindex` are its name and its arguments."""
    arguments = r"(?:, *+".join([_ARGUMENT] * max_arity) + "|)" * (max_arity - 1)
    return re.compile(rf"\s*+({_NAME})\({arguments}\)\.(?=\s)", re.ASCII).match
