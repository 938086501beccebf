"""Joining text and splitting it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from sys import intern

from pylog.engine.checks import wrong_type
from pylog.engine.declarations import PURE, builtin, nondeterministic, shortcut
from pylog.engine.machine import SMALL_ALLOCATION, Machine
from pylog.terms import CONS, NIL, String, Term, Var, make_list, split_list
from pylog.terms.errors import domain_error, instantiation_error
from pylog.terms.text import atomic_text_of, text_result

_FEW_PARTS = 4  # joined before asking for the memory, as they cannot take much more than they do

Maker = Callable[[str], Term]
Triples = Iterable[tuple[Term, Term, Term]]


def _joined(m: Machine, left: Term, right: Term) -> str:
    if type(left) is Var:
        atomic_text_of(right)  # a wrong type is reported first
    prefix = left if type(left) is str else atomic_text_of(left)
    suffix = right if type(right) is str else atomic_text_of(right)
    if len(prefix) + len(suffix) > SMALL_ALLOCATION:
        m.reserve(len(prefix) + len(suffix))
    return prefix + suffix


def _concat(m: Machine, left: Term, right: Term, whole: Term, make: Maker) -> Triples:
    if type(whole) is Var:
        return ((left, right, make(_joined(m, left, right))),)
    prefix = left if type(left) is str else None if type(left) is Var else atomic_text_of(left)
    suffix = right if type(right) is str else None if type(right) is Var else atomic_text_of(right)
    text = atomic_text_of(whole)
    if prefix is not None and suffix is not None:
        return ((left, right, whole),) if prefix + suffix == text else ()
    if prefix is not None:
        return ((left, make(text[len(prefix) :]), whole),) if text.startswith(prefix) else ()
    if suffix is not None:
        return ((make(text.removesuffix(suffix)), right, whole),) if text.endswith(suffix) else ()
    cuts = (len(text) // 2,) if left is right else range(len(text) + 1)
    return _splits(text, cuts, whole, make)


def _splits(text: str, cuts: Iterable[int], whole: Term, make: Maker) -> Triples:
    return ((make(text[:cut]), make(text[cut:]), whole) for cut in cuts)


@nondeterministic("atom_concat(?term, ?term, ?term)", PURE, iso=True)
def atom_concat(m: Machine, left: Term, right: Term, whole: Term) -> Triples:
    """The third atom is the first followed by the second. Given only that, tries every split."""
    return _concat(m, left, right, whole, intern)


@nondeterministic("string_concat(?term, ?term, ?term)", PURE)
def string_concat(m: Machine, left: Term, right: Term, whole: Term) -> Triples:
    """The third string is the first followed by the second. Given only that, tries every split."""
    return _concat(m, left, right, whole, String)


@shortcut("atom_concat(+, +, -)")
def _joined_atom(m: Machine, left: Term, right: Term) -> Term:
    return intern(_joined(m, left, right))


@shortcut("string_concat(+, +, -)")
def _joined_string(m: Machine, left: Term, right: Term) -> Term:
    return String(_joined(m, left, right))


@builtin("atomic_concat(+atomic_text, +atomic_text, ?term)", PURE)
def atomic_concat(m: Machine, prefix: str, suffix: str, whole: Term) -> Term:
    """Join two atoms, strings or numbers into an atom."""
    m.reserve(len(prefix) + len(suffix))
    return text_result(prefix + suffix, whole, intern)


def _parts(items: Term) -> list[str] | None:
    """The text of each element of a list, or None if the list has a hole."""
    parts, tail = split_list(items)
    position = -1
    for part in parts:
        position += 1
        if type(part) is not str:
            if type(part) is Var:
                return None
            parts[position] = atomic_text_of(part, "text")
    if tail is NIL:
        return parts
    if type(tail) is Var:
        return None
    raise wrong_type("list", tail)


def _join(m: Machine, parts: list[str] | None, separator: str) -> str:
    if parts is None:
        raise instantiation_error()
    if len(parts) > _FEW_PARTS:
        m.reserve(sum(map(len, parts)) + len(separator) * len(parts))
    text = separator.join(parts)
    if len(text) > SMALL_ALLOCATION:
        m.reserve(len(text))
    return text


def _join_or_split(m: Machine, items: Term, separator: Term, whole: Term, make: Maker) -> Term:
    glue = atomic_text_of(separator, "text")
    parts = _parts(items)
    if parts is not None:
        return items, make(_join(m, parts, glue))
    if not glue:
        raise domain_error("non_empty_atom", separator)
    return make_list([*map(intern, atomic_text_of(whole).split(glue))]), whole


@builtin("atomic_list_concat(+term, -term)", PURE)
def atomic_list_concat(m: Machine, items: Term) -> str:
    """Join a list of atoms, strings and numbers into an atom."""
    return intern(_join(m, _parts(items), ""))


@builtin("atomic_list_concat(?term, +term, ?term)", PURE)
def atomic_list_concat_with(m: Machine, items: Term, separator: Term, whole: Term) -> Term:
    """Join a list into an atom, with a separator. If the list is not complete, split the atom."""
    return _join_or_split(m, items, separator, whole, intern)


@builtin("atomics_to_string(+term, -term)", PURE)
def atomics_to_string(m: Machine, items: Term) -> String:
    """Join a list of atoms, strings and numbers into a string."""
    return String(_join(m, _parts(items), ""))


@builtin("atomics_to_string(?term, +term, ?term)", PURE)
def atomics_to_string_with(m: Machine, items: Term, separator: Term, whole: Term) -> Term:
    """Join a list into a string, with a separator. If the list is not complete, split it."""
    return _join_or_split(m, items, separator, whole, String)


def _fields(text: str, separators: str, padding: str) -> list[str]:
    if not separators:
        return [text]
    if len(separators) == 1 and separators not in padding:
        return text.split(separators)
    return _splitter(separators, padding)(text)


@lru_cache(maxsize=256)
def _splitter(separators: str, padding: str) -> Callable[[str], list[str]]:
    boundary = f"[{re.escape(separators)}]"
    if not set(separators).isdisjoint(padding):
        # Padding that starts at a separator, or at the start of a field, runs over separators.
        pad = f"[{re.escape(padding)}]"
        boundary += f"(?:(?:(?<={pad})|(?!{boundary})){pad}+)?"
    return re.compile(boundary).split


@builtin("split_string(+strict_text, +strict_text, +strict_text, -partial_list)", PURE)
def split_string(m: Machine, text: str, separators: str, padding: str) -> Term:
    """Split text at each of the separator characters, and strip the padding from every field."""
    fields: Term = NIL
    for field in _fields(text.strip(padding), separators, padding)[::-1]:
        fields = [CONS, String(field.strip(padding)), fields]
    return fields
