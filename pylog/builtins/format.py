"""`format/1,2,3`. A format text is parsed once, into literal text and directives."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from pylog.builtins.character_io import repeated
from pylog.builtins.cost import text_poller
from pylog.builtins.streams import deliver, is_text_sink
from pylog.builtins.writing import holds, plain_text, print_text, quoted_text, term_text
from pylog.engine.arithmetic import evaluate
from pylog.engine.arithmetic.cost import BIG, afford_product
from pylog.engine.declarations import STATE, builtin
from pylog.engine.modules import strip_module
from pylog.engine.streams import OutputStream, Streams
from pylog.engine.streams.base import column_after
from pylog.syntax import format_canonical
from pylog.terms import COLON, NIL, NUMBER_TYPES, Term, compound, split_list
from pylog.terms.errors import Thrown, domain_error, error, existence_error
from pylog.terms.numerals import integer_text
from pylog.terms.text import is_code, maybe_atomic_text, maybe_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

    Directive = Callable[["Formatter", str, int | None], str]

_MANY_PIECES = 16  # which may all be one long text
_FROM_ARGUMENTS = -1  # the count of a directive written with `*`
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class GoalFailed(Exception):
    """The goal of `~@` failed, and so `format` does."""


def _format_error(message: str) -> Thrown:
    return error(compound("format", message))


def _argument_error(letter: str, culprit: Term) -> Thrown:
    return error(compound("format_argument_type", letter, culprit))


class Formatter:
    """One run of a format. Each directive is a method that returns its text."""

    __slots__ = (
        "arguments", "counted", "fills", "last_stop", "m", "module", "pieces", "reached", "stream",
    )  # fmt: skip

    def __init__(self, m: Machine, stream: OutputStream | None, arguments: Term) -> None:
        self.m = m
        self.stream = stream
        self.module, arguments = strip_module(arguments)
        items, tail = split_list(arguments)
        self.arguments = items[::-1] if tail is NIL else [arguments]
        self.pieces: list[str] = []
        self.fills: list[tuple[int, str]] = []  # since the last stop: index in pieces, character
        self.last_stop = 0
        self.counted = 0  # how many pieces lead up to the column `reached`
        self.reached: int | None = None

    def run(self, text: str) -> bool:
        add = self.pieces.append
        try:
            for literal, directive, letter, count in _parse(text):
                add(literal)
                if directive is not None:
                    add(directive(self, letter, count if count != _FROM_ARGUMENTS else self.star()))
        except GoalFailed:
            return False
        if self.arguments:
            raise _format_error("too many arguments")
        return True

    def text(self) -> str:
        if len(self.pieces) > _MANY_PIECES:
            self.m.reserve(sum(map(len, self.pieces)))
        return "".join(self.pieces)

    def take(self) -> Term:
        if not self.arguments:
            raise _format_error("not enough arguments")
        return self.arguments.pop()

    def star(self) -> int:
        count = self.take()
        if type(count) is not int or count < 0:
            raise _format_error("no or negative integer for `*' argument")
        return count

    def unknown(self, letter: str, count: int | None) -> str:
        raise existence_error("format_character", letter)

    # Terms and text

    def write(self, letter: str, count: int | None) -> str:
        return plain_text(self.m, self.take())

    def write_quoted(self, letter: str, count: int | None) -> str:
        return quoted_text(self.m, self.take())

    def print(self, letter: str, count: int | None) -> str:
        return print_text(self.m, self.take())

    def write_canonical(self, letter: str, count: int | None) -> str:
        return format_canonical(self.take(), text_poller(self.m))

    def write_term(self, letter: str, count: int | None) -> str:
        return term_text(self.m, self.take(), [COLON, self.module, self.take()])

    def atomic(self, letter: str, count: int | None) -> str:
        text = maybe_atomic_text(term := self.take())
        if text is None:
            raise _argument_error(letter, term)
        return text

    def string(self, letter: str, count: int | None) -> str:
        text = maybe_text(term := self.take())
        if text is None or type(term) in NUMBER_TYPES:
            raise _argument_error(letter, term)
        return text[:count]

    def character(self, letter: str, count: int | None) -> str:
        if not is_code(code := self.take()):
            raise _argument_error(letter, code)
        return repeated(self.m, chr(code), 1 if count is None else count)

    def ignore(self, letter: str, count: int | None) -> str:
        self.take()
        return ""

    def tilde(self, letter: str, count: int | None) -> str:
        return "~"

    def call(self, letter: str, count: int | None) -> str:
        goal = [COLON, self.module, self.take()]
        with self.m.world.part(Streams).capture(self.column()) as captured:
            try:
                succeeded = holds(self.m, goal)
            finally:
                self.pieces.append(captured.text)
        if not succeeded:
            raise GoalFailed
        return ""

    # Numbers

    def take_integer(self, letter: str) -> int:
        term = self.take()
        value = term if type(term) is int else evaluate(self.m, term)
        if type(value) is not int:
            raise _argument_error(letter, term)
        return value

    def decimal(self, letter: str, count: int | None) -> str:
        value = self.take_integer(letter)
        if letter == "d" and not count:
            return integer_text(value)
        return self.fixed_point(value < 0, abs(value), count or 0, "," if letter == "D" else "")

    def fixed_point(self, negative: bool, scaled: int, places: int, separator: str = "") -> str:
        self.m.reserve(places)
        digits = integer_text(scaled).rjust(places + 1, "0")
        whole, fraction = digits[: len(digits) - places], digits[len(digits) - places :]
        return "-" * negative + _grouped(whole, 3, separator) + ("." + fraction if places else "")

    def grouped(self, letter: str, count: int | None) -> str:
        value = self.take_integer(letter)
        return "-" * (value < 0) + _grouped(integer_text(abs(value)), count or 3, "_")

    def radix(self, letter: str, count: int | None) -> str:
        value, base = self.take_integer(letter), 8 if count is None else count
        if not 2 <= base <= 36:
            raise domain_error("radix", base)
        digits = "-" * (value < 0) + _in_base(self.m, abs(value), base)
        return digits.upper() if letter == "R" else digits

    def real(self, letter: str, count: int | None) -> str:
        value, places = evaluate(self.m, self.take()), 6 if count is None else count
        if places > 1000:
            afford_product(self.m, 2 * places, 2 * places)  # for 10 ** places
        if letter == "f" and type(value) is not float:  # exact, and a half rounds away from zero
            return self.fixed_point(value < 0, (abs(value) * 10**places * 2 + 1) // 2, places)
        try:
            value = float(value)
        except OverflowError:
            from decimal import Decimal

            value = Decimal(int(value))
        return format(value, f".{places}{letter}")

    # Lines and columns

    def column(self) -> int:
        if self.reached is None:
            self.reached = self.stream.position.column if self.stream else 0
        text = "".join(self.pieces[self.counted :])
        # SWI-Prolog's format counts a tab as ending just short of its stop.
        self.reached = column_after(self.reached, text, lambda column: (column + 1) | 7)
        self.counted = len(self.pieces)
        return self.reached

    def newline(self, letter: str, count: int | None) -> str:
        return "\n" if count is None else repeated(self.m, "\n", count)

    def fresh_line(self, letter: str, count: int | None) -> str:
        return "\n" if self.column() else ""

    def fill(self, letter: str, count: int | None) -> str:
        if count is not None and not is_code(count):
            raise _argument_error(letter, count)
        self.fills.append((len(self.pieces), " " if count is None else chr(count)))
        return ""  # this piece becomes the padding

    def column_stop(self, letter: str, count: int | None) -> str:
        column = self.column()
        if letter == "+":
            count = self.last_stop + (8 if count is None else count)
        self.reached = self.last_stop = max(column, count or 0)
        if not self.fills:
            self.pieces.append(self.fill("t", None))
            self.counted += 1
        share, extra = divmod(self.last_stop - column, len(self.fills))
        for rank, (index, char) in enumerate(_middle_first(self.fills)):
            self.pieces[index] = repeated(self.m, char, share + (rank < extra))
        self.fills.clear()
        return ""


_DIRECTIVES: dict[str, Directive] = {
    "w": Formatter.write,
    "q": Formatter.write_quoted,
    "p": Formatter.print,
    "k": Formatter.write_canonical,
    "W": Formatter.write_term,
    "a": Formatter.atomic,
    "s": Formatter.string,
    "c": Formatter.character,
    "i": Formatter.ignore,
    "~": Formatter.tilde,
    "@": Formatter.call,
    "I": Formatter.grouped,
    "n": Formatter.newline,
    "N": Formatter.fresh_line,
    "t": Formatter.fill,
    **dict.fromkeys("dD", Formatter.decimal),
    **dict.fromkeys("rR", Formatter.radix),
    **dict.fromkeys("efgEG", Formatter.real),
    **dict.fromkeys("|+", Formatter.column_stop),
}


@lru_cache(maxsize=1024)
def _parse(text: str) -> list[tuple[str, Directive | None, str, int | None]]:
    """Steps of literal text and then a directive, with its letter and its count."""
    steps: list[tuple[str, Directive | None, str, int | None]] = []
    literal, end = "", 0
    for found in re.finditer(r"(?s)~(?:([0-9]{1,18})(?!\Z)|(\*)|`(.))?:?(.?)", text):
        digits, star, char, letter = found.groups()
        literal, end = literal + text[end : found.start()], found.end()
        if found[0] == "~n":
            literal += "\n"
            continue
        count = int(digits) if digits else _FROM_ARGUMENTS if star else ord(char) if char else None
        steps.append((literal, _DIRECTIVES.get(letter, Formatter.unknown), letter or "\0", count))
        literal = ""
    if literal := literal + text[end:]:
        steps.append((literal, None, "", None))
    return steps


def _middle_first(fills: list[tuple[int, str]]) -> dict[tuple[int, str], None]:
    """The order in which fills get the columns that are left over from an even share."""
    middle = len(fills) // 2
    return dict.fromkeys(fills[middle : middle + 2] + fills)


def _grouped(digits: str, size: int, separator: str) -> str:
    ends = range(len(digits) % size or size, len(digits) + 1, size)
    return separator.join([digits[max(end - size, 0) : end] for end in ends])


def _in_base(m: Machine, value: int, base: int) -> str:
    if base in (2, 8, 16):
        return format(value, {2: "b", 8: "o", 16: "x"}[base])
    digits = []
    while value:
        if value > BIG:
            m.poll()
        value, digit = divmod(value, base)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits)) or "0"


def format_to(m: Machine, stream: OutputStream, text: str, arguments: Term) -> bool:
    """Write formatted text. What comes before a faulty directive is still written."""
    formatter = Formatter(m, stream, arguments)
    try:
        return formatter.run(text)
    finally:
        stream.write(formatter.text())


@builtin("format(+strict_text, :term)", STATE)
@builtin("format(+strict_text)", STATE)
def format_(m: Machine, text: str, arguments: Term = NIL) -> bool:
    """Write text in which each `~` directive stands for an argument or for layout: `~w`, `~q`,
    `~p`, `~a`, `~s`, `~d`, `~2f`, `~n`, and `~t` with `~20|` for columns, among others."""
    return format_to(m, m.world.part(Streams).output, text, arguments)


@builtin("format(+nonvar, +strict_text, :term)", STATE)
def format_to_sink(m: Machine, sink: Term, text: str, arguments: Term) -> bool:
    """Like `format/2`, but write to a stream, or to a sink such as `atom(A)` or `string(S)`."""
    if not is_text_sink(sink):
        return format_to(m, m.world.part(Streams).writer(sink), text, arguments)
    formatter = Formatter(m, None, arguments)
    return formatter.run(text) and deliver(m, sink, formatter.text())
