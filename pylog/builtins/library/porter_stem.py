"""Cutting text into words."""

from __future__ import annotations

import re

from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.syntax.numbers import signed_number
from pylog.terms import Term, atom, make_list

_TOKEN = re.compile(r"(-?[0-9]+)((?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)|([^\W_]+|\S)")


@builtin("tokenize_atom(+text, -term)", PURE, module="porter_stem")
def tokenize_atom(m: Machine, text: str) -> Term:
    """The words, numbers and punctuation marks of a text."""
    return make_list([_token(*parts) for parts in _TOKEN.findall(text)])


def _token(whole: str, fraction: str, word: str) -> Term:
    if word:
        return atom(word)
    return float(whole + fraction) if fraction else signed_number(whole, False)
