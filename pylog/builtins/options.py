"""The arguments that input and output built-ins share: option lists, paths and encodings."""

from __future__ import annotations

import os
from collections.abc import Container

from pylog.engine.checks import check, must_be_atom, wrong_type
from pylog.engine.streams import ENCODINGS
from pylog.terms import EQUALS, NIL, Term, compound, deref, is_compound, split_list
from pylog.terms.errors import domain_error, error_with_message, representation_error
from pylog.terms.text import strict_text_of

_ENCODING_SYNONYMS = {"UTF-8": "utf8", "utf-8": "utf8", "ISO-8859-1": "iso_latin_1"}


def option_values(options: Term, switches: Container[str] = ()) -> dict[str, Term]:
    """The dereferenced value of each `name(Value)` or `name = Value`. The last of a name wins.

    The name of a switch may stand alone, for `name(true)`.
    """
    items, tail = split_list(options)
    values = {}
    for item in items:
        if type(item) is list and len(item) == 2:
            values[item[0].name] = deref(item[1])
        elif is_compound(item, EQUALS):
            values[must_be_atom(deref(item[1]))] = deref(item[2])
        elif type(item) is str and item in switches:
            values[item] = "true"
        elif type(item) is not list:
            raise wrong_type("option", item)
    if tail is not NIL:
        raise wrong_type("list", tail)
    return values


def choice(term: Term, domain: str, allowed: Container[str]) -> str:
    """A dereferenced term, which must be one of the allowed atoms."""
    name = must_be_atom(term)
    if name not in allowed:
        raise domain_error(domain, name)
    return name


@check("encoding")
def must_be_encoding(term: Term) -> str:
    return choice(_ENCODING_SYNONYMS.get(must_be_atom(term), term), "encoding", ENCODINGS)


@check("path")
def must_be_path(term: Term) -> str:
    path = strict_text_of(term)
    if "\0" in path:
        formal = compound("domain_error", "file_name", term)
        raise error_with_message(formal, "file name contains a 0-code")
    try:
        os.fsencode(path)
    except UnicodeError:
        raise representation_error("encoding") from None
    return path


def encoded(text: str, encoding: str) -> bytes:
    """The bytes of a text in one of the `ENCODINGS`."""
    try:
        return text.encode(ENCODINGS[encoding])
    except UnicodeError:
        raise representation_error("encoding") from None
