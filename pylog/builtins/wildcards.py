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


def _accepted(token: str, fold: bool, alphabet: set[str]) -> set[str]:
    """Those characters of the alphabet that a token for one character stands for."""
    if token == "?":
        return alphabet
    if token == "[":
        raise _unmatched("[")
    if token[0] != "[":
        return {lower_case(token[-1]) if fold else token[-1]}
    members = re.findall(_SET_MEMBER, token[1:-1], re.DOTALL)
    return {char for low, high in members for char in alphabet if low <= char <= (high or low)}


def matches(m: Machine, pattern: str, text: str, fold: bool = False) -> bool:
    """Follows every way of matching at once, so that no pattern takes exponential time."""
    text = lower_case(text) if fold else text
    alphabet = set(text)
    ends = {0}  # where in the text the pattern so far may end
    groups: list[tuple[set[int], set[int]]] = []  # where each open `{` starts, and may end
    for token in re.findall(_TOKEN, pattern, re.DOTALL):
        m.poll()
        if token == "{":
            groups.append((ends, set()))
        elif groups and token == ",":
            groups[-1][1].update(ends)
            ends = groups[-1][0]
        elif groups and token == "}":
            ends = ends | groups.pop()[1]
        elif token[0] == "*":
            ends = set(range(min(ends), len(text) + 1)) if ends else ends
        else:
            accepted = _accepted(token, fold, alphabet)
            ends = {end + 1 for end in ends if text[end : end + 1] in accepted}
    if groups:
        raise _unmatched("{")
    return len(text) in ends


@builtin("wildcard_match(+text, +text)", PURE)
def wildcard_match(m: Machine, pattern: str, text: str) -> bool:
    """The text matches a pattern made with `?`, `*`, `[a-z]` and `{this,that}`."""
    return matches(m, pattern, text)


@builtin("wildcard_match(+text, +text, +term)", PURE)
def wildcard_match_with(m: Machine, pattern: str, text: str, options: Term) -> bool:
    """As `wildcard_match/2`, with the option `case_sensitive(Bool)`."""
    fold = not must_be_bool(option_values(options).get("case_sensitive", "true"))
    return matches(m, pattern, text, fold)
