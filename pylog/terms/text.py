"""Between Prolog text and Python strings.

Text is an atom, a string, a number, a code list or a character list. Built-ins differ in which
of these they take, so there is one function for each choice.
"""

from __future__ import annotations

from collections.abc import Callable
from sys import intern, maxunicode

from pylog.terms.errors import Thrown, domain_error, instantiation_error, type_error
from pylog.terms.lists import split_list
from pylog.terms.numerals import integer_text, number_text
from pylog.terms.types import CONS, NIL, NUMBER_TYPES, String, Term, Var, deref


def is_code(term: Term) -> bool:
    return type(term) is int and 0 <= term <= maxunicode


def is_character(term: Term) -> bool:
    return type(term) is str and len(term) == 1


def codes_of(text: str, tail: Term = NIL) -> Term:
    for character in text[::-1]:
        tail = [CONS, ord(character), tail]
    return tail


def chars_of(text: str, tail: Term = NIL) -> Term:
    for character in text[::-1]:
        tail = [CONS, intern(character), tail]
    return tail


def maybe_atomic_text(term: Term) -> str | None:
    """The text of a dereferenced atom, string or number; otherwise None."""
    if type(term) is str:
        return term
    if type(term) is String:
        return term.text
    if type(term) is int:
        return integer_text(term)
    return number_text(term) if type(term) in NUMBER_TYPES else None


def maybe_list_text(term: Term) -> str | None:
    """The text of a code list or a character list; otherwise None."""
    items, tail = split_list(term)
    if tail is not NIL:
        return None
    try:
        if not items or type(items[0]) is not str:
            return "".join(map(chr, items))
        text = "".join(items)
    except (TypeError, ValueError, OverflowError):
        return None
    return text if len(text) == len(items) and "" not in items else None


def maybe_text(term: Term) -> str | None:
    """The text of a dereferenced term, or None if it is not text."""
    if type(term) is Var:
        return None
    return maybe_list_text(term) if type(term) is list or term is NIL else maybe_atomic_text(term)


def text_of(term: Term) -> str:
    """Any text. `[]` is the empty list."""
    if type(term) is str:
        return term
    if type(term) is String:
        return term.text
    term = deref(term)
    text = maybe_text(term)
    if text is None:
        raise _not_text("text", term)
    return text


def strict_text_of(term: Term) -> str:
    """Any text but a number."""
    if type(term) is String:
        return term.text
    term = deref(term)
    if type(term) in NUMBER_TYPES:
        raise type_error("text", term)
    return text_of(term)


def atomic_text_of(term: Term, expected: str | None = None) -> str:
    """The text of an atom, string or number. `expected` is the type that an error names."""
    if type(term) is str:
        return term
    if type(term) is String:
        return term.text
    if type(term) is int:
        return integer_text(term)
    term = deref(term)
    text = maybe_atomic_text(term)
    if text is not None:
        return text
    if type(term) is Var:
        raise instantiation_error()
    raise type_error(expected or ("atomic" if type(term) is list else "atom"), term)


def list_text_of(term: Term) -> str:
    """The text of a code list, a character list or a string."""
    if type(term) is Var:
        term = deref(term)
    text = term.text if type(term) is String else maybe_list_text(term)
    if text is None:
        raise _not_text("list", term)
    return text


def code_of(term: Term) -> int:
    """The code of a dereferenced character, given as a code or as text of length one."""
    if type(term) is int and term >= 0:
        if term > maxunicode:
            raise domain_error("character", term)
        return term
    text = None if type(term) in NUMBER_TYPES else maybe_text(term)
    if text is None or len(text) != 1:
        raise instantiation_error() if type(term) is Var else type_error("character", term)
    return ord(text)


def text_result(text: str, given: Term, make: Callable[[str], Term]) -> Term:
    """What to unify with an output that, if it is `given`, may be any atomic with this text."""
    if type(given) is Var:
        return make(text)
    return given if atomic_text_of(given, "string" if make is String else "atom") == text else None


def upper_case(text: str) -> str:
    """Each character in upper case. Unlike `str.upper`, this never changes the length."""
    upper = text.upper()
    return upper if len(upper) == len(text) else "".join(map(_upper_character, text))


def _upper_character(char: str) -> str:
    return next(form for form in (char.upper(), char.title(), char) if len(form) == 1)


def lower_case(text: str) -> str:
    """Each character in lower case, whatever stands around it."""
    return text.lower() if text.isascii() else "".join([char.lower()[0] for char in text])


def _not_text(expected: str, term: Term) -> Thrown:
    """The error that blames the first faulty element of a list, or else the whole term."""
    items, tail = split_list(term)
    characters = bool(items) and is_character(items[0])
    kind, fits = ("character", is_character) if characters else ("character_code", is_code)
    for item in items:
        if not fits(item):
            return instantiation_error() if type(item) is Var else type_error(kind, item)
    return instantiation_error() if type(tail) is Var else type_error(expected, term)
