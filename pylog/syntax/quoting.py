"""Quotes and escape sequences, in both directions."""

from __future__ import annotations

from pylog.syntax.characters import SOLO, SYMBOL_CHARS, ascii_shape
from pylog.syntax.errors import Malformed
from pylog.terms import NIL, Term, atom, compound

_CONTROLS = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_ESCAPES = _CONTROLS | {"e": "\x1b", "s": " ", "\\": "\\", "'": "'", '"': '"', "`": "`"}
_CONTROL_NAMES = {char: "\\" + name for name, char in _CONTROLS.items()}
_OCTAL = "01234567"
_HEXADECIMAL = "0123456789abcdefABCDEF"


def read_escape(text: str, start: int) -> tuple[str, int]:
    """The character of the escape sequence whose backslash is at `start`, and its end."""
    letter = text[start + 1 : start + 2]
    if letter in _ESCAPES:
        return _ESCAPES[letter], start + 2
    if letter in ("u", "U"):
        end = start + (6 if letter == "u" else 10)
        digits = text[start + 2 : end]
        if end > len(text) or digits.strip(_HEXADECIMAL):
            raise Malformed(atom("Illegal \\u or \\U sequence"), start + 1)
        return _character(int(digits, 16), start + 2), end
    first, alphabet, base = (
        (start + 2, _HEXADECIMAL, 16) if letter == "x" else (start + 1, _OCTAL, 8)
    )
    end = first
    while end < len(text) and text[end] in alphabet:
        end += 1
    if end == first:
        raise Malformed(compound("undefined_char_escape", letter), start + 1)
    return _character(int(text[first:end], base), start + 2), end + text.startswith("\\", end)


def _character(code: int, offset: int) -> str:
    if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        raise Malformed(atom("Illegal character code"), offset)
    return chr(code)


def unquote(token: str, escapes: bool = True) -> str:
    """The text that a quoted token stands for."""
    quote, end = token[0], len(token) - 1
    pieces = []
    position = 1
    while escapes and (backslash := token.find("\\", position)) >= 0:
        pieces.append(token[position:backslash].replace(quote * 2, quote))
        if token.startswith(("c", "\n", "\r\n"), backslash + 1):
            position = _skip_continuation(token, backslash + 1)
        else:
            char, position = read_escape(token, backslash)
            pieces.append(char)
    pieces.append(token[position:end].replace(quote * 2, quote))
    return "".join(pieces)


def _skip_continuation(token: str, position: int) -> int:
    """Skip the layout after `\\c`, or a line break and the next line's indentation."""
    across_lines = token[position] == "c"
    position += 2 if token[position] == "\r" else 1
    while token[position].isspace() and (across_lines or token[position] != "\n"):
        position += 1
    return position


def needs_quotes(name: str) -> bool:
    """Whether an atom would not read back without quotes."""
    shape = name if name.isascii() else ascii_shape(name)
    if "a" <= shape < "{":
        return not shape.isidentifier()
    if shape.strip(SYMBOL_CHARS):
        return shape not in (SOLO, ";", "{}") or name > "\xff"
    return name in ("", ".") or name.startswith("/*")


def quote_text(text: str, quote: str, escapes: bool = True, unicode_escapes: bool = False) -> str:
    """The text between quotes, escaped so that it reads back."""
    if not escapes:
        return quote + text.replace(quote, quote * 2) + quote
    text = text.replace("\\", "\\\\").replace(quote, "\\" + quote)
    if not text.isprintable():
        hidden = (char for char in set(text) if not char.isprintable())
        text = text.translate({ord(char): _escape(char, unicode_escapes) for char in hidden})
    return quote + text + quote


def _escape(char: str, unicode_escapes: bool) -> str:
    code = ord(char)
    if char in _CONTROL_NAMES:
        return _CONTROL_NAMES[char]
    if not unicode_escapes:
        return f"\\x{code:X}\\"
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"


def quote_atom(name: Term) -> str:
    """An atom, or `[]`, as `writeq/1` shows it."""
    if name is NIL:
        return "[]"
    return quote_text(name, "'") if needs_quotes(name) else str(name)
