"""Measuring text, and looking inside it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from sys import intern

from pylog.engine.checks import must_be_integer
from pylog.engine.declarations import PURE, builtin, nondeterministic, shortcut
from pylog.terms import String, Term, Var, compound, new_var
from pylog.terms.errors import domain_error, representation_error, type_error
from pylog.terms.numerals import integer_text
from pylog.terms.text import (
    atomic_text_of,
    code_of,
    lower_case,
    maybe_atomic_text,
    strict_text_of,
    text_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

Solutions = Iterable[tuple[Term, ...]]


@builtin("atom_length(+term, -integer)", PURE, iso=True)
def atom_length(m: Machine, text: Term) -> int:
    """The number of characters in an atom, or in any other text."""
    if type(text) is str:
        return len(text)
    if type(text) not in (String, Var) and m.world.flags["iso"] == "true":
        raise type_error("atom", text)
    return len(integer_text(text) if type(text) is int else text_of(text))


@builtin("string_length(+text, -integer)", PURE)
def string_length(m: Machine, text: str) -> int:
    """The number of characters in a string, or in any other text."""
    return len(text)


def _offset(term: Term) -> int | None:
    """A position or a length, or None if it is unbound."""
    if type(term) is Var:
        return None
    if type(term) is int and not term >> 64:
        return term
    if must_be_integer(term) < 0:
        raise domain_error("not_less_than_zero", term)
    raise representation_error("size_t")


def _positions(text: str, part: str) -> Iterator[int]:
    """Where the part occurs, overlaps included."""
    start = text.find(part)
    while start >= 0:
        yield start
        start = text.find(part, start + 1)


def _occurrences(
    text: str, part: str, before: int | None, after: int | None, sub: Term
) -> Solutions:
    size = len(part)
    rest = len(text) - size
    if before is None:
        if after is None:
            return ((start, size, rest - start, sub) for start in _positions(text, part))
        before = rest - after
    found = before >= 0 and text.startswith(part, before)
    return ((before, size, rest - before, sub),) if found else ()


def _open_slices(
    text: str,
    before: int | None,
    length: int | None,
    after: int | None,
    make: Callable[[str], Term],
) -> Solutions:
    """Every slice, when at most one of the three measures is known."""
    size = len(text)
    spans: Iterable[tuple[int, int]]
    if length is not None:
        last = size - length
        return ((at, length, last - at, make(text[at : at + length])) for at in range(last + 1))
    if after is not None:
        spans = ((start, size - after) for start in range(size - after + 1))
    else:
        starts = range(size + 1) if before is None else (before,)
        spans = ((start, end) for start in starts for end in range(start, size + 1))
    return ((start, end - start, size - end, make(text[start:end])) for start, end in spans)


def _slices(
    text: str,
    before: int | None,
    length: int | None,
    after: int | None,
    make: Callable[[str], Term],
) -> Solutions:
    size = len(text)
    if before is not None and length is not None:
        after = size - before - length
    elif before is not None and after is not None:
        length = size - before - after
    elif length is not None and after is not None:
        before = size - length - after
    else:
        return _open_slices(text, before, length, after, make)
    if before < 0 or length < 0 or after < 0:
        return ()
    return ((before, length, after, make(text[before : before + length])),)


@nondeterministic("sub_atom(+term, ?term, ?term, ?term, ?term)", PURE, iso=True)
def sub_atom(
    m: Machine, whole: Term, before: Term, length: Term, after: Term, sub: Term
) -> Solutions:
    """A part of an atom, with the number of characters before it, in it and after it."""
    text = whole if type(whole) is str else atomic_text_of(whole, "atom")
    before, length, after = _offset(before), _offset(length), _offset(after)
    if type(sub) is Var:
        return _slices(text, before, length, after, intern)
    return _occurrences(text, atomic_text_of(sub, "atom"), before, after, sub)


@nondeterministic("sub_string(+term, ?term, ?term, ?term, ?term)", PURE)
def sub_string(
    m: Machine, whole: Term, before: Term, length: Term, after: Term, sub: Term
) -> Solutions:
    """A part of a string, with the number of characters before it, in it and after it."""
    text = atomic_text_of(whole, "string")
    before, length, after = _offset(before), _offset(length), _offset(after)
    if type(sub) is Var:
        return _slices(text, before, length, after, String)
    return _occurrences(text, atomic_text_of(sub, "string"), before, after, sub)


def _slice_at(make: Callable[[str], Term]) -> Callable[..., Term]:
    def slice_at(m: Machine, whole: Term, before: Term, length: Term) -> Term:
        if type(before) is not int or type(length) is not int or (before | length) >> 64:
            return NotImplemented
        text = whole if type(whole) is str else maybe_atomic_text(whole)
        if text is None:
            return NotImplemented
        end = before + length
        return (len(text) - end, make(text[before:end])) if end <= len(text) else None

    return slice_at


shortcut("sub_atom(+, +, +, -, -)")(_slice_at(intern))
shortcut("sub_string(+, +, +, -, -)")(_slice_at(String))


@nondeterministic("atom_prefix(+term, ?term)", PURE)
def atom_prefix(m: Machine, whole: Term, prefix: Term) -> Iterable[Term]:
    """The second atom is a prefix of the first."""
    return (solution[3] for solution in sub_atom(m, whole, 0, new_var(), new_var(), prefix))


@builtin("sub_atom_icasechk(+text, ?term, +text)", PURE)
def sub_atom_icasechk(m: Machine, text: str, start: Term, part: str) -> int | None:
    """Where the part first occurs. Its lower-case letters match either case."""
    given = _offset(start)
    folded = lower_case(text)
    for position in _positions(folded, lower_case(part)) if given is None else (given,):
        if position + len(part) <= len(text) and all(
            char in (text[index], folded[index]) for index, char in enumerate(part, position)
        ):
            return position
    return None


@nondeterministic("string_code(?term, +strict_text, ?term)", PURE)
def string_code(m: Machine, index: Term, text: str, code: Term) -> Solutions:
    """The code of the character at an index, counted from 1. Fails outside the string."""
    given = _offset(index)
    if given is not None:
        return ((given, ord(text[given - 1])),) if 0 < given <= len(text) else ()
    if type(code) is Var:
        return enumerate(map(ord, text), 1)
    return ((position + 1, code) for position in _positions(text, chr(code_of(code))))


@shortcut("string_code(+, +, -)")
def _code_at(m: Machine, index: Term, string: Term) -> Term:
    if type(index) is not int or index >> 64:
        return NotImplemented
    text = strict_text_of(string)
    return ord(text[index - 1]) if 0 < index <= len(text) else None


@builtin("get_string_code(+term, +text, -term)", PURE)
def get_string_code(m: Machine, index: Term, text: str) -> int:
    """The code of the character at an index, counted from 1. Outside the string is an error."""
    if not 0 < must_be_integer(index) <= len(text):
        raise domain_error(compound("range", 1, len(text)), index)
    return ord(text[index - 1])
