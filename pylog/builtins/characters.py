"""Classes of characters, letter case and white space, as in a UTF-8 locale."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, repeat, starmap
from sys import intern, maxunicode

from pylog.builtins.streams import deliver, is_text_sink
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic, shortcut
from pylog.engine.streams import Streams
from pylog.syntax.characters import is_symbol
from pylog.terms import Functor, String, Term, Var, deref, functor, new_var, unify
from pylog.terms.errors import instantiation_error, type_error
from pylog.terms.text import code_of, lower_case, text_result, upper_case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

Solutions = Iterable[tuple[Term, Term]]
Mapping = Callable[[str], Term]

_DIGITS = "0123456789"
_HEX_DIGITS = "0123456789ABCDEFabcdef"
# The spaces that forbid a line break are left out.
_SPACES = (
    "\t\n\v\f\r \u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a"
    "\u2028\u2029\u205f\u3000"
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def _category(char: str) -> str:
    from unicodedata import category

    return category(char)


def _is_alpha(char: str) -> bool:
    if char.isalpha() or char.isascii():
        return char.isalpha()
    return char.isupper() or char.islower() or _category(char) in ("Nd", "Nl", "Mc")


def _is_alnum(char: str) -> bool:
    return char in _DIGITS or _is_alpha(char)


def _is_upper(char: str) -> bool:
    return char.istitle()


def _is_lower(char: str) -> bool:
    return char.islower() or upper_case(char) != char


def _is_control(char: str) -> bool:
    return char < " " or "\x7f" <= char <= "\x9f" or char in "\u2028\u2029"


def _is_printable(char: str) -> bool:
    return char.isprintable() or not (_is_control(char) or _category(char) in ("Cn", "Cs"))


def _is_graphic(char: str) -> bool:
    return char not in _SPACES and _is_printable(char)


def _starts_variable(char: str) -> bool:
    return char == "_" or char.isupper()


# A small class is its members in order; a large one is a test.
_CLASSES: dict[str, str | Callable[[str], bool]] = {
    "alnum": _is_alnum,
    "alpha": _is_alpha,
    "csym": lambda char: char == "_" or _is_alnum(char),
    "csymf": lambda char: char == "_" or _is_alpha(char),
    "prolog_var_start": _starts_variable,
    "prolog_atom_start": lambda char: char.isidentifier() and not _starts_variable(char),
    "prolog_identifier_continue": lambda char: f"a{char}".isidentifier(),
    "prolog_symbol": is_symbol,
    "decimal": str.isdecimal,
    "ascii": bytes(range(128)).decode(),
    "white": "\t ",
    "cntrl": _is_control,
    "digit": _DIGITS,
    "print": _is_printable,
    "graph": _is_graphic,
    "lower": _is_lower,
    "upper": _is_upper,
    "punct": lambda char: _is_graphic(char) and not _is_alnum(char),
    "space": _SPACES,
    "end_of_line": "\n\v\f\r",
    "newline": "\n",
    "period": "!.?",
    "quote": "\"'`",
}


def _is_in(char: str, members: str | Callable[[str], bool]) -> bool:
    return char in members if isinstance(members, str) else members(char)


def _members(members: str | Callable[[str], bool]) -> Iterable[str]:
    return members if isinstance(members, str) else filter(members, map(chr, range(maxunicode + 1)))


class _Relation:
    """A class with an argument, such as `upper(Lower)`: a function on the class's members.

    `inverse` finds the one member for an argument, where there is just one.
    """

    __slots__ = ("function", "inverse", "members", "numeric")

    def __init__(
        self,
        members: str | Callable[[str], bool],
        function: Mapping,
        inverse: Callable[[Term], str | None] | None,
        numeric: bool = False,
    ) -> None:
        self.members = members
        self.function = function
        self.inverse = inverse
        self.numeric = numeric

    def pairs(self, char: str | None, argument: Term) -> Iterable[tuple[str, Term]]:
        """Characters with their arguments. None stands for an unknown."""
        if argument is not None and self.inverse:
            found = self.inverse(argument)
            if char is None or char == found:
                return ((found, argument),) if found else ()
        if char is not None:
            return ((char, self.function(char)),) if _is_in(char, self.members) else ()
        return ((member, self.function(member)) for member in _members(self.members))


def _digit(base: int) -> Callable[[int], str | None]:
    return lambda weight: f"{weight:x}" if 0 <= weight < base else None


_RELATIONS = {
    functor("decimal", 1): _Relation(str.isdecimal, int, None, numeric=True),
    functor("lower", 1): _Relation(
        _is_lower, upper_case, lambda char: lower_case(char) if _is_upper(char) else None
    ),
    functor("upper", 1): _Relation(
        _is_upper, lower_case, lambda char: upper_case(char) if _is_lower(char) else None
    ),
    functor("to_lower", 1): _Relation(bool, upper_case, lower_case),
    functor("to_upper", 1): _Relation(bool, lower_case, upper_case),
    functor("paren", 1): _Relation("([{", _CLOSERS.get, {")": "(", "]": "[", "}": "{"}.get),
    functor("digit", 1): _Relation(_DIGITS, int, _digit(10), numeric=True),
    functor("xdigit", 1): _Relation(
        _HEX_DIGITS, lambda char: int(char, 16), _digit(16), numeric=True
    ),
}


def _related(
    subject: Term, char: str | None, name: Functor, argument: Term, show: Mapping
) -> Solutions:
    relation = _RELATIONS[name]
    if type(argument) is Var:
        known: Term = None
    elif not relation.numeric:
        known = chr(code_of(argument))
    elif type(argument) is int:
        known = argument
    else:
        return ()

    def solution(member: str, value: Term) -> tuple[Term, Term]:
        shown = argument if value == known else value if relation.numeric else show(value)
        return show(member) if char is None else subject, [name, shown]

    solutions = starmap(solution, relation.pairs(char, known))
    return solutions if char is None else tuple(solutions)


def _every_class(subject: Term, char: str, show: Mapping) -> Iterator[tuple[Term, Term]]:
    plain = ((subject, name) for name, members in _CLASSES.items() if _is_in(char, members))
    return chain(plain, *[_related(subject, char, name, new_var(), show) for name in _RELATIONS])


def _classify(subject: Term, kind: Term, show: Mapping, end_of_file: Term) -> Solutions:
    """As `_solutions`, which is remembered for a character and a class with no argument given."""
    if (type(subject) is int and subject >= 0) or (type(subject) is str and len(subject) == 1):
        if type(kind) is str and kind in _CLASSES:
            return ((subject, kind),) if _is_member(subject, kind) else ()
        if type(kind) is list and kind[0] in _RELATIONS and type(deref(kind[1])) is Var:
            value = _value_for(subject, kind[0], show)
            return () if value is None else ((subject, [kind[0], value]),)
    return _solutions(subject, kind, show, end_of_file)


@lru_cache(maxsize=4096)
def _is_member(subject: Term, kind: str) -> bool:
    return (subject, kind) in _solutions(subject, kind, intern, None)


@lru_cache(maxsize=4096)
def _value_for(subject: Term, name: Functor, show: Mapping) -> Term:
    solutions = _solutions(subject, [name, new_var()], show, None)
    return next((kind[1] for _, kind in solutions), None)


def _solutions(subject: Term, kind: Term, show: Mapping, end_of_file: Term) -> Solutions:
    if type(subject) is Var:
        char = None
    elif type(subject) is str and len(subject) == 1:
        char = subject
    elif subject == "end_of_file" or (type(subject) is int and subject == -1):
        return ((subject, "end_of_file"),)
    else:
        char = chr(code_of(subject))
    if type(kind) is str and kind in _CLASSES:
        if char is None:
            return zip(map(show, _members(_CLASSES[kind])), repeat(kind))
        return ((subject, kind),) if _is_in(char, _CLASSES[kind]) else ()
    if type(kind) is list and kind[0] in _RELATIONS:
        return _related(subject, char, kind[0], deref(kind[1]), show)
    if kind == "end_of_file":
        return ((end_of_file, kind),)
    if type(kind) is not Var:
        raise type_error("char_type", kind)
    if char is None:
        raise instantiation_error()
    return _every_class(subject, char, show)


@nondeterministic("char_type(?term, ?term)", PURE)
def char_type(m: Machine, char: Term, kind: Term) -> Solutions:
    """The character is in a class, such as `alpha`, `space`, `digit(Weight)` or `upper(Lower)`."""
    return _classify(char, kind, intern, "end_of_file")


@nondeterministic("code_type(?term, ?term)", PURE)
def code_type(m: Machine, code: Term, kind: Term) -> Solutions:
    """As `char_type/2`, but answers are character codes."""
    return _classify(code, kind, ord, -1)


def _class_test(show: Mapping) -> Callable[[Machine, Term, Term], Term]:
    def is_in_class(m: Machine, subject: Term, kind: Term) -> Term:
        if type(kind) is str and (type(subject) is int or type(subject) is str):
            return _is_member(subject, kind)
        if type(subject) is Var or type(kind) is Var:
            return NotImplemented
        for same, found in _classify(subject, kind, show, None):  # there is at most one
            if type(kind) is list and type(found) is list:
                return unify(kind[1], found[1], m.trail)
            return same is not None and found == kind
        return False

    return is_in_class


shortcut("char_type(+, +)")(_class_test(intern))
shortcut("code_type(+, +)")(_class_test(ord))


@builtin("upcase_atom(+atomic_text, ?term)", PURE)
def upcase_atom(m: Machine, text: str, result: Term) -> Term:
    """The text in upper case, as an atom."""
    return text_result(upper_case(text), result, intern)


@builtin("downcase_atom(+atomic_text, ?term)", PURE)
def downcase_atom(m: Machine, text: str, result: Term) -> Term:
    """The text in lower case, as an atom."""
    return text_result(lower_case(text), result, intern)


@builtin("string_upper(+atomic_text, ?term)", PURE)
def string_upper(m: Machine, text: str, result: Term) -> Term:
    """The text in upper case, as a string."""
    return text_result(upper_case(text), result, String)


@builtin("string_lower(+atomic_text, ?term)", PURE)
def string_lower(m: Machine, text: str, result: Term) -> Term:
    """The text in lower case, as a string."""
    return text_result(lower_case(text), result, String)


@builtin("normalize_space(+nonvar, +atomic_text)", STATE)
def normalize_space(m: Machine, sink: Term, text: str) -> bool:
    """Write the text with one space between its words, to a stream or a sink such as `atom(A)`."""
    normal = " ".join(re.findall(r"[\S\x1c-\x1f\x85]+", text))
    if is_text_sink(sink):
        return deliver(m, sink, normal)
    m.world.part(Streams).writer(sink).write(normal)
    return True
