"""Conversions between atoms, strings, numbers, code lists and character lists.

When both sides are given they are compared as text, so `atom_codes(abc, [a,b,c])` holds.
"""

from __future__ import annotations

from collections.abc import Callable
from sys import intern

from pylog.builtins.cost import afford_terms
from pylog.builtins.options import must_be_encoding
from pylog.engine.checks import must_be_character, must_be_code, must_be_number, wrong_type
from pylog.engine.declarations import PURE, builtin, shortcut
from pylog.engine.streams import ENCODINGS
from pylog.syntax import parse_number
from pylog.syntax.errors import Malformed
from pylog.syntax.numbers import signed_number
from pylog.terms import NUMBER_TYPES, String, Term, Var, compare, compound, is_ground, make_list
from pylog.terms.errors import error, error_with_message
from pylog.terms.numerals import integer_text, number_text
from pylog.terms.text import (
    atomic_text_of,
    chars_of,
    codes_of,
    list_text_of,
    maybe_text,
    strict_text_of,
    text_of,
)
from pylog.terms.walk import SMALL_TERM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

Pair = tuple[Term, Term] | None
Speller = Callable[[str], Term]

_CELL_BYTES = 80


def _is_pattern(term: Term) -> bool:
    """Whether a term is to be unified with a spelling, rather than read as one."""
    return type(term) is Var or not is_ground(term)


def _spelled(m: Machine, text: str, spell: Speller) -> Term:
    if len(text) > SMALL_TERM:
        afford_terms(m, len(text) * _CELL_BYTES)
    return spell(text)


def _atom_and_list(m: Machine, atom: Term, items: Term, spell: Speller) -> Pair:
    if type(atom) is Var:
        return intern(list_text_of(items)), items
    text = atom if type(atom) is str else atomic_text_of(atom, "atom")
    if _is_pattern(items):
        return atom, _spelled(m, text, spell)
    return (atom, items) if list_text_of(items) == text else None


@builtin("atom_codes(?term, ?term)", PURE, iso=True)
def atom_codes(m: Machine, atom: Term, codes: Term) -> Pair:
    """Convert between an atom and its list of character codes."""
    return _atom_and_list(m, atom, codes, codes_of)


@builtin("atom_chars(?term, ?term)", PURE, iso=True)
def atom_chars(m: Machine, atom: Term, chars: Term) -> Pair:
    """Convert between an atom and its list of characters."""
    return _atom_and_list(m, atom, chars, chars_of)


@shortcut("atom_codes(+, -)")
def _codes_of_atom(m: Machine, atom: Term) -> Term:
    return _spelled(m, atom if type(atom) is str else atomic_text_of(atom, "atom"), codes_of)


@shortcut("atom_chars(+, -)")
def _chars_of_atom(m: Machine, atom: Term) -> Term:
    return _spelled(m, atom if type(atom) is str else atomic_text_of(atom, "atom"), chars_of)


@shortcut("atom_codes(-, +)")
@shortcut("atom_chars(-, +)")
def _atom_of_list(m: Machine, items: Term) -> str:
    return intern(list_text_of(items))


@builtin("char_code(?term, ?term)", PURE, iso=True)
def char_code(m: Machine, char: Term, code: Term) -> Pair:
    """Convert between a character and its Unicode code point."""
    if type(char) is Var:
        return _char_of_code(m, code), code
    must_be_character(char)
    if type(code) is not Var:
        must_be_code(code)
    return char, ord(char)


@shortcut("char_code(+, -)")
def _code_of_char(m: Machine, char: Term) -> int:
    return ord(char if type(char) is str and len(char) == 1 else must_be_character(char))


@shortcut("char_code(-, +)")
def _char_of_code(m: Machine, code: Term) -> str:
    return intern(chr(code if type(code) is int and 0 <= code < 256 else must_be_code(code)))


def _read_number(text: str) -> Term:
    """The number after any leading white space; anything else is a syntax error."""
    try:
        return signed_number(text.lstrip())
    except Malformed as fault:
        raise error(compound("syntax_error", fault.what)) from None


def _number_and_text(number: Term, text: Term, spell: Speller, read: Speller) -> Pair:
    if type(number) is not Var:
        must_be_number(number)
        if _is_pattern(text):
            return number, spell(number_text(number))
    number = read(list_text_of(text))
    return None if number is None else (number, text)


@builtin("number_codes(?term, ?term)", PURE, iso=True)
def number_codes(m: Machine, number: Term, codes: Term) -> Pair:
    """Convert between a number and its character codes. Other text is a syntax error."""
    return _number_and_text(number, codes, codes_of, _read_number)


@builtin("number_chars(?term, ?term)", PURE, iso=True)
def number_chars(m: Machine, number: Term, chars: Term) -> Pair:
    """Convert between a number and its characters. Other text is a syntax error."""
    return _number_and_text(number, chars, chars_of, _read_number)


@shortcut("number_codes(-, +)")
@shortcut("number_chars(-, +)")
def _number_of_list(m: Machine, items: Term) -> Term:
    return _read_number(list_text_of(items))


@shortcut("number_codes(+, -)")
def _codes_of_number(m: Machine, number: Term) -> Term:
    return codes_of(
        integer_text(number) if type(number) is int else number_text(must_be_number(number))
    )


@builtin("number_string(?term, ?term)", PURE)
def number_string(m: Machine, number: Term, string: Term) -> Pair:
    """Convert between a number and a string. Fails if the string is not a number."""
    return _number_and_text(number, string, String, parse_number)


@builtin("atom_number(?term, ?term)", PURE)
def atom_number(m: Machine, atom: Term, number: Term) -> Pair:
    """Convert between an atom and the number that it spells. Fails if it spells none."""
    if type(atom) is str or type(atom) is String:
        value = parse_number(atom if isinstance(atom, str) else atom.text)
        return None if value is None else (atom, value)
    if type(number) is Var:
        raise wrong_type("atom", atom)
    return intern(number_text(must_be_number(number))), number


@builtin("name(?term, ?term)", PURE)
def name(m: Machine, atomic: Term, codes: Term) -> Pair:
    """Convert between an atom or a number and its codes. Codes that spell a number give it."""
    if type(atomic) is not Var:
        spelling = codes_of(atomic_text_of(atomic, "atomic"))
        if _is_pattern(codes) or compare(spelling, codes) == 0:
            return atomic, spelling
    text = list_text_of(codes)
    number = parse_number(text)
    return intern(text) if number is None else number, codes


@builtin("atom_string(?term, ?term)", PURE)
def atom_string(m: Machine, atom: Term, string: Term) -> Pair:
    """Convert between an atom and a string. Either may be given as any text."""
    if type(atom) is str and type(string) is Var:
        return atom, String(atom)
    left, right = maybe_text(atom), maybe_text(string)
    if left is not None:
        return atom, string if left == right else String(left)
    if right is not None:
        return intern(right), string
    raise wrong_type("atom", atom) if type(string) is Var else wrong_type("string", string)


def _string_and_list(m: Machine, string: Term, items: Term, spell: Speller) -> Pair:
    if type(string) is Var or (type(string) is list and not is_ground(string)):
        return String(list_text_of(items)), items
    text = string.text if type(string) is String else text_of(string)
    is_given = type(items) is not Var and maybe_text(items) == text
    return string, items if is_given else _spelled(m, text, spell)


@builtin("string_codes(?term, ?term)", PURE)
def string_codes(m: Machine, string: Term, codes: Term) -> Pair:
    """Convert between a string and its list of character codes."""
    return _string_and_list(m, string, codes, codes_of)


@builtin("string_chars(?term, ?term)", PURE)
def string_chars(m: Machine, string: Term, chars: Term) -> Pair:
    """Convert between a string and its list of characters."""
    return _string_and_list(m, string, chars, chars_of)


@builtin("text_to_string(+strict_text, ?term)", PURE)
def text_to_string(m: Machine, text: str, string: Term) -> Term:
    """The string with the same text as an atom, a string, a code list or a character list."""
    given = None if type(string) in NUMBER_TYPES else maybe_text(string)
    return string if given == text else String(text)


@builtin("collation_key(+term, -term)", PURE)
def collation_key(m: Machine, text: Term) -> String:
    """A key that sorts text by its character codes, as the C locale does."""
    return String(atomic_text_of(text, "atom"))


@builtin("string_bytes(?term, ?term, +term)", PURE)
def string_bytes(m: Machine, string: Term, octets: Term, encoding: Term) -> Pair:
    """Convert between a string and the list of its bytes in an encoding."""
    codec = ENCODINGS[must_be_encoding(encoding)]
    try:
        if type(string) is Var:
            return String(list_text_of(octets).encode("latin-1").decode(codec)), octets
        return string, make_list(strict_text_of(string).encode(codec))
    except UnicodeError as fault:
        raise error_with_message(compound("representation_error", "encoding"), str(fault)) from None
