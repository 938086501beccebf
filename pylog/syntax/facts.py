"""A short cut for plain facts such as `edge(a12, 'B c', -42, [1.5, "d"]).`, which fill data files.

One pattern matches a whole fact, up to the highest arity met so far. It accepts only text that
means the same whatever the operators are, and leaves everything else to the parser.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from sys import intern

from pylog.syntax.lexicon import text_term
from pylog.terms import CONS, NIL, String, Term

# Below this many characters, compiling a pattern costs more than it saves.
WORTHWHILE_TEXT = 20_000
MAX_ARITY = 16

_NAME = r"[a-z]\w*+"
_CONSTANT = rf"""{_NAME}|-?\d{{1,99}}+(?:\.\d++)?+|(?:'[^'\\]*+')+|"[^"\\]*+\""""
_LIST = rf"\[(?:(?:{_CONSTANT})(?:,\s*+(?!\])|(?=\])))*\]"
_LAYOUT = r"\s*+(?:(?:%.*+|/\*[^*/]*+\*/)\s*+)*"  # block comments that may nest are left out

FactMatcher = Callable[[str, int], re.Match[str] | None]


@cache
def fact_matcher(max_arity: int) -> FactMatcher:
    """Matches layout and a fact. The groups up to `lastindex` are its name and its arguments."""
    arguments = r"(?:,\s*+".join([f"({_CONSTANT}|{_LIST})"] * max_arity) + "|)" * (max_arity - 1)
    return re.compile(rf"{_LAYOUT}({_NAME})\({arguments}\)\.(?=[\s%])", re.ASCII).match


@cache
def _element_finder() -> Callable[[str], list[str]]:
    return re.compile(_CONSTANT, re.ASCII).findall


def arguments_of(tokens: Iterable[str], double_quotes: str) -> list[Term]:
    """The terms for the arguments that a `fact_matcher` found."""
    terms: list[Term] = []
    for token in tokens:  # in ASCII, letters > bracket > digits and minus > single > double quote
        if token >= "a":
            terms.append(intern(token))
        elif token >= "[":
            cells: Term = NIL
            for element in reversed(arguments_of(_element_finder()(token), double_quotes)):
                cells = [CONS, element, cells]
            terms.append(cells)
        elif token >= "-":
            terms.append(float(token) if "." in token else int(token))
        elif token >= "'":
            terms.append(intern(token[1:-1].replace("''", "'")))
        elif double_quotes == "string":
            terms.append(String(token[1:-1]))
        else:
            terms.append(text_term(token[1:-1], double_quotes))
    return terms


def is_like_fact(term: Term) -> bool:
    """Whether a ground term suggests that the short cut will suit those that follow it."""
    if type(term) is not list or not 1 < len(term) <= MAX_ARITY + 1:
        return False
    return all(type(arg) is not list or arg[0] is CONS for arg in term)
