"""Shell-style patterns: `?`, `*`, `[a-z]`, `{this,that}`, and a backslash to quote."""

from __future__ import annotations

import re

from pylog.builtins.options import option_values
from pylog.engine.checks import must_be_bool
from pylog.engine.declarations import PURE, builtin
from pylog.terms import Term, compound
from pylog.terms.errors import Thrown, error
from pylog.terms.text import lower_case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_TOKEN = r"\[(?:\\.|[^\]])*\]|\*+|\\?."
_SET_MEMBER = r"\\?(.)(?:-(.))?"


def _unmatched(bracket: str) -> Thrown:
    return error(compound("syntax_error", f"Unmatched '{bracket}'"))


def _set_expression(members: str) -> str:
    ranges = [(low, high or low) for low, high in re.findall(_SET_MEMBER, members, re.DOTALL)]
    body = "".join(f"{re.escape(low)}-{re.escape(high)}" for low, high in ranges if low <= high)
    return f"[{body}]" if body else "(?!)"


def wildcard_expression(pattern: str, fold: bool = False) -> re.Pattern[str]:
    """The regular expression for a pattern. With `fold`, it is for text in lower case."""
    pieces, depth = [], 0
    for token in re.findall(_TOKEN, pattern, re.DOTALL):
        if token == "[":
            raise _unmatched("[")
        if token[0] == "[":
            pieces.append(_set_expression(token[1:-1]))
        elif token[0] in "*?":
            pieces.append("." if token == "?" else ".*")
        elif token == "{" or (depth and token in ",}"):
            depth += (token == "{") - (token == "}")
            pieces.append({"{": "(?:", ",": "|", "}": ")"}[token])
        else:
            pieces.append(re.escape(lower_case(token[-1]) if fold else token[-1]))
    if depth:
        raise _unmatched("{")
    return re.compile("".join(pieces), re.DOTALL)


@builtin("wildcard_match(+text, +text)", PURE)
def wildcard_match(m: Machine, pattern: str, text: str) -> bool:
    """The text matches a pattern made with `?`, `*`, `[a-z]` and `{this,that}`."""
    return wildcard_expression(pattern).fullmatch(text) is not None


@builtin("wildcard_match(+text, +text, +term)", PURE)
def wildcard_match_with(m: Machine, pattern: str, text: str, options: Term) -> bool:
    """As `wildcard_match/2`, with the option `case_sensitive(Bool)`."""
    fold = not must_be_bool(option_values(options).get("case_sensitive", "true"))
    expression = wildcard_expression(pattern, fold)
    return expression.fullmatch(lower_case(text) if fold else text) is not None
