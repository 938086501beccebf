"""Regular expressions, matched by Python's `re`.

No limit can interrupt a match, and some take exponential time, so a safe engine refuses them.
"""

from __future__ import annotations

import re

from pylog.builtins.options import option_values
from pylog.engine.checks import must_be_atom, must_be_bool
from pylog.engine.declarations import HOST, builtin
from pylog.engine.machine import Machine
from pylog.syntax import PrologSyntaxError, read_term_from_text
from pylog.terms import (
    NIL,
    SLASH,
    Blob,
    String,
    Term,
    atom,
    compound,
    deref,
    is_compound,
    make_list,
)
from pylog.terms.errors import error, existence_error
from pylog.terms.text import strict_text_of

_MODES = {"caseless": re.I, "multiline": re.M, "dotall": re.S, "extended": re.X}
_LETTERS = dict(zip("imsx", _MODES, strict=True))
_CLASSES = {
    "alnum": "a-zA-Z0-9", "alpha": "a-zA-Z", "blank": r" \t", "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9", "graph": "!-~", "lower": "a-z", "print": " -~", "punct": r"!-/:-@\[-`{-~",
    "space": r"\s", "upper": "A-Z", "word": r"\w", "xdigit": "0-9a-fA-F",
}  # fmt: skip
_SPELLINGS = {r"\z": r"\Z", r"\Z": r"(?=\n?\Z)", r"\R": r"(?:\r\n|[\n-\r])", "(?<": "(?P<"}
_SPELLINGS |= {f"[:{name}:]": members for name, members in _CLASSES.items()}
_SPECIAL = re.compile(r"\\k<(\w+)>|\\Q(.*?)(?:\\E|\Z)|\\.|\(\?<(?![=!])|\[:\w+:\]", re.S)
_REFERENCE = re.compile(r"([$\\])(?:\1|\{(\w+)\}|(\d+|[^\W\d]\w*))")


def _in_python(special: re.Match[str]) -> str:
    if special[1]:
        return f"(?P={special[1]})"
    return _SPELLINGS.get(special[0], special[0]) if special[2] is None else re.escape(special[2])


class Regex(Blob):
    kind = "regex"

    def __init__(self, source: str, settings: dict[str, Term]) -> None:
        self.source, self.settings = source, settings
        modes = sum(mode for name, mode in _MODES.items() if self.has(name))
        try:
            unicode = re.UNICODE if self.has("ucp") else re.ASCII
            self.pattern = re.compile(_SPECIAL.sub(_in_python, source), modes | unicode)
        except (re.error, OverflowError) as fault:
            raise error(compound("syntax_error", atom(str(fault)))) from None

    def has(self, option: str) -> bool:
        return must_be_bool(self.settings.get(option, "false"))


def _regex(term: Term, options: Term, own_letters: str = "") -> tuple[Regex, str]:
    """The expression for `Pattern` or `Pattern/Letters`, and those letters."""
    settings, letters = option_values(options), ""
    if is_compound(term, SLASH):
        term, letters = deref(term[1]), must_be_atom(deref(term[2]))
    for letter in letters:
        if letter in _LETTERS:
            settings[_LETTERS[letter]] = "true"
        elif letter not in own_letters:
            raise existence_error("re_flag", atom(letter))
    if type(term) is Regex:
        return Regex(term.source, term.settings | settings) if settings else term, letters
    return Regex(strict_text_of(term), settings), letters


def _typed(text: str, letters: str) -> Term:
    if "n" in letters:
        try:
            if type(number := read_term_from_text(text).term) in (int, float):
                return number
        except PrologSyntaxError:
            pass
    return atom(text) if "a" in letters or "n" in letters else String(text)


@builtin("re_compile(+term, -term, +term)", HOST, module="pcre")
def re_compile(m: Machine, pattern: Term, options: Term) -> Regex:
    """Compile a pattern. The options `caseless`, `multiline`, `dotall` and `extended` can also be
    written as in `Pattern/imsx`; the others are `anchored` and `ucp`."""
    return _regex(pattern, options)[0]


@builtin("re_match(+term, +strict_text)", HOST, module="pcre")
@builtin("re_match(+term, +strict_text, +term)", HOST, module="pcre")
def re_match(m: Machine, pattern: Term, text: str, options: Term = NIL) -> bool:
    """The pattern matches somewhere in the text."""
    regex = _regex(pattern, options)[0]
    return bool((regex.pattern.match if regex.has("anchored") else regex.pattern.search)(text))


@builtin("re_split(+term, +strict_text, -term)", HOST, module="pcre")
@builtin("re_split(+term, +strict_text, -term, +term)", HOST, module="pcre")
def re_split(m: Machine, pattern: Term, text: str, options: Term = NIL) -> Term:
    """The strings between the matches, and the matches, in turn. `Pattern/a` gives atoms, and
    `Pattern/n` numbers where it can."""
    regex, letters = _regex(pattern, options, "an")
    cuts = [0, *[end for match in regex.pattern.finditer(text) for end in match.span()], len(text)]
    return make_list([_typed(text[cuts[i] : end], letters) for i, end in enumerate(cuts[1:])])


@builtin("re_replace(+term, +strict_text, +strict_text, -term)", HOST, module="pcre")
@builtin("re_replace(+term, +strict_text, +strict_text, -term, +term)", HOST, module="pcre")
def re_replace(m: Machine, pattern: Term, template: str, text: str, options: Term = NIL) -> Term:
    """Replace the first match, or with `Pattern/g` all of them. `$1` and `$name` in the second
    argument stand for groups. The result is a string, or with `Pattern/a` an atom."""
    regex, letters = _regex(pattern, options, "ag")

    def filled(match: re.Match[str]) -> str:
        return _REFERENCE.sub(lambda reference: _group(match, reference), template)

    return _typed(regex.pattern.sub(filled, text, count=int("g" not in letters)), letters)


def _group(match: re.Match[str], reference: re.Match[str]) -> str:
    name = reference[2] or reference[3]
    if name is None:
        return reference[1]
    try:
        return match[int(name) if name.isdecimal() else name] or ""
    except IndexError:
        raise existence_error("key", atom(name)) from None
