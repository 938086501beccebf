"""Finding where a clause ends, and cutting it into tokens.

As in SWI-Prolog these are two passes, so that reading can go on after a faulty clause. A token
is a plain piece of the text. A name keeps the bracket that touches it (`foo(`), and a number the
minus sign that touches it; the parser takes these apart where it wants an operator.
"""

from __future__ import annotations

import re

from pylog.syntax.characters import ascii_shape, is_alphanumeric, is_symbol
from pylog.syntax.errors import Malformed
from pylog.syntax.numbers import scan_number
from pylog.syntax.settings import Syntax
from pylog.terms import atom, compound

END = ""  # the token for the full stop

_skip_blanks = re.compile(r"\s*+(?:%.*+\s*+)*").match
_SYMBOL = r"[-#$&*+./:<=>?@^~\\]"
_BRACKET = r"(?:\(|\{(?!\s*\}\())?"  # the brace of `{}(` belongs to a name of its own


class Tokenizer:
    """The patterns for one choice of the flags that decide what a token is."""

    def __init__(self, escapes: bool, back_quotes: bool, natural_rationals: bool) -> None:
        self.escapes = escapes
        self.natural_rationals = natural_rationals
        self.quotes = "'\"`" if back_quotes else "'\""
        escape = r"\\(?>x[\da-fA-F]+\\?|[0-7]+\\?|.)"
        inside = rf"(?:[^Q\\]++|{escape}|QQ)*" if escapes else "(?:[^Q]++|QQ)*"
        self._quoted = f"Q{inside}Q(?!Q)"
        # A quoted item without escapes or doubled quotes.
        plain = "|".join(rf"{q}[^{q}\\]*+{q}(?!{q})" for q in self.quotes)
        symbol = _SYMBOL if back_quotes else _SYMBOL.replace("#", "#`")
        slash = "/" if natural_rationals else ""
        self._uneventful = re.compile(rf"""(?:[^.'"`%/]++|(?<!\d)(?:{plain}))*""").match
        # Whatever needs care (escapes, unusual numbers, Unicode, block comments) is matched
        # with all that follows it. The caller notices, since the full stop is then no token.
        self._token = re.compile(
            r"\s*+(?:%[^\n]*+\s*+)*"
            rf"([,()\]}}]|[a-zA-Z_]\w*+{_BRACKET}"
            rf"|-?\d++(?:\.\d++)?+(?![\w'{slash}]| \d)|(?:-?\d|/\*).*"
            r"|\[\s*\]\(?|\{\s*\}\(?|[{|]\|?|\[|[!;]\(?"
            rf"|(?:{symbol}++|{plain}){_BRACKET}|.+)",
            re.DOTALL | re.ASCII,
        )

    def clause_end(self, text: str, start: int) -> int:
        """The offset just past the next full stop. Raises `Malformed` if there is none."""
        position = start
        while True:
            position = self._uneventful(text, position).end()  # type: ignore[union-attr]
            if position == len(text):
                raise Malformed(atom("end_of_file"), len(text.rstrip()))
            char = text[position]
            glued = position > start and is_symbol(text[position - 1])
            if char == ".":
                position += 1
                if _may_follow_full_stop(text[position : position + 1]) and not glued:
                    return position
                continue
            if char == "%" or (text.startswith("/*", position) and not glued):
                end = skip_layout(text, position)
                if end == position:
                    raise Malformed(atom("end_of_file_in_block_comment"), position)
            elif char in self.quotes:
                end = _number_quote_end(text, position) or self._quoted_end(text, position)
            else:
                end = position + 1
            if end > position + 1 or char != "/":
                start = end  # what came before cannot glue to a full stop
            position = end

    def _quoted_end(self, text: str, start: int) -> int:
        quote = text[start]
        found = re.compile(self._quoted.replace("Q", quote), re.DOTALL).match(text, start)
        if found is None:
            raise Malformed(compound("end_of_file_in_quoted", quote), start)
        return found.end()

    def tokens(self, text: str, start: int, end: int) -> list[str]:
        """The tokens of the clause that `clause_end` found."""
        tokens: list[str] = self._token.findall(text, start, end)
        if tokens[-1] != ".":
            return self.located_tokens(text, start, end)[0]
        tokens[-1] = END
        return tokens

    def located_tokens(self, text: str, start: int, end: int) -> tuple[list[str], list[int]]:
        """The tokens of a clause and their offsets, found one at a time."""
        clause = text[start : end - 1]
        shape = ascii_shape(clause)
        tokens, offsets = [], []
        position = 0
        while (position := skip_layout(shape, position)) < len(shape):
            after = self._token_end(clause, shape, position)
            tokens.append(clause[position:after])
            offsets.append(start + position)
            position = after
        return [*tokens, END], [*offsets, end - 1]

    def _token_end(self, clause: str, shape: str, start: int) -> int:
        char = shape[start]
        digit = start + (char == "-")
        try:
            if shape[digit : digit + 1].isdigit():
                return scan_number(clause, digit, self.natural_rationals)[1]
            if char in self.quotes:
                end = self._quoted_end(shape, start)
                return end + shape.startswith(("(", "{"), end)
        except Malformed:
            return len(clause)  # the parser reports it, if nothing is wrong before it
        if not char.isprintable():
            return start + 1
        return self._token.match(shape, start).end()  # type: ignore[union-attr]


def skip_layout(text: str, position: int) -> int:
    """Skip white space and comments. Stops at a block comment that is never closed."""
    while True:
        position = _skip_blanks(text, position).end()  # type: ignore[union-attr]
        if not text.startswith("/*", position) or (end := _comment_end(text, position)) is None:
            return position
        position = end


def _comment_end(text: str, start: int) -> int | None:
    """Block comments nest, and one character can serve twice: `/*/` opens one and closes it."""
    depth, position = 1, start + 2
    while (closer := text.find("*/", position)) >= 0:
        depth += text.count("/*", position, closer + 1) - 1
        if not depth:
            return closer + 2
        position = closer + 1
    return None


def _may_follow_full_stop(char: str) -> bool:
    return char in "%" or char.isspace()


def _number_quote_end(text: str, quote: int) -> int | None:
    """If this quote is part of a number, as in `0'a` or `16'ff`, where scanning goes on."""
    start = quote
    while start and "0" <= text[start - 1] <= "9":
        start -= 1
    if text[quote] != "'" or not 0 < quote - start <= 2:
        return None
    if start and is_alphanumeric(text[start - 1]):
        return None
    try:
        end = scan_number(text, start)[1]
    except Malformed:
        return quote + 1
    return end if end > quote else None


_tokenizers: dict[tuple[bool, bool, bool], Tokenizer] = {}


def tokenizer_for(syntax: Syntax) -> Tokenizer:
    flags = (
        syntax.character_escapes,
        syntax.back_quotes != "symbol_char",
        syntax.rational_syntax == "natural",
    )
    return _tokenizers.get(flags) or _tokenizers.setdefault(flags, Tokenizer(*flags))
