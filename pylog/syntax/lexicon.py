"""What each token means. Programs repeat their tokens, so each is worked out once."""

from __future__ import annotations

from pylog.syntax.characters import stand_in
from pylog.syntax.errors import Malformed
from pylog.syntax.numbers import signed_number
from pylog.syntax.quoting import needs_quotes, unquote
from pylog.syntax.settings import Syntax
from pylog.syntax.tokens import END, tokenizer_for
from pylog.terms import NIL, String, Term, atom, make_list

# The kinds of token. The order matters: those up to NEGATIVE can be, or begin with, an operator.
# A FUNCTOR is `name(`, a TAG is `name{`, and a NEGATIVE is a number with a minus sign.
COMMA, BAR, CLOSE, NAME, FUNCTOR, TAG, NEGATIVE, VARIABLE, CONSTANT, TEXT, OPEN = range(11)

_PUNCTUATION: dict[str, tuple[int, Term]] = {
    ",": (COMMA, atom(",")),
    "|": (BAR, atom("|")),
    "(": (OPEN, None),
    "[": (OPEN, NIL),
    "{": (OPEN, atom("{}")),
    **dict.fromkeys((")", "]", "}", END), (CLOSE, None)),
}
_CAPACITY = 50_000


class Lexicon(dict[str, tuple[int, Term]]):
    """Maps a token to its kind and value, under the flags of one `Syntax`."""

    def __init__(self, syntax: Syntax) -> None:
        self.tokenizer = tokenizer_for(syntax)
        self.var_prefix = syntax.var_prefix

    def suits(self, syntax: Syntax) -> bool:
        return self.tokenizer is tokenizer_for(syntax) and self.var_prefix == syntax.var_prefix

    def __missing__(self, token: str) -> tuple[int, Term]:
        if len(self) > _CAPACITY:
            self.clear()
        meaning = self[token] = _PUNCTUATION.get(token) or self._meaning(token)
        return meaning

    def _meaning(self, token: str) -> tuple[int, Term]:
        first = stand_in(token[0])
        if first.isdigit() or (first == "-" and token[1:2].isdecimal()):
            value = signed_number(token, self.tokenizer.natural_rationals)
            return NEGATIVE if first == "-" else CONSTANT, value
        if token in ("{|", "||"):
            raise Malformed(atom("quasi_quotations_not_supported"))
        if token[-1] in "({":
            return self._with_bracket(token)
        if first in self.tokenizer.quotes:
            return self._quoted(token)
        if token[0] == "_" or (first.isupper() and not self.var_prefix):
            return VARIABLE, token
        if first in "[{":
            return NAME, NIL if first == "[" else atom("{}")
        if not first.isprintable():
            raise Malformed(atom("illegal_character"))
        return NAME, atom(token)

    def _with_bracket(self, token: str) -> tuple[int, Term]:
        kind, name = self[token[:-1]]
        if token[-1] == "{" and kind != TEXT:
            return TAG, None if kind == VARIABLE else name
        if kind in (VARIABLE, TEXT):
            raise Malformed(atom("operator_expected"), len(token) - 1)
        return FUNCTOR, name

    def _quoted(self, token: str) -> tuple[int, Term]:
        if len(token) == 1 or token[-1] != token[0]:
            raise Malformed(atom("end_of_file_in_string"))
        text = unquote(token, self.tokenizer.escapes)
        if token[0] != "'":
            return TEXT, text
        # Quotes that are not needed keep an atom from being an operator.
        return NAME if needs_quotes(text) and text != "." else CONSTANT, atom(text)


def text_term(text: str, representation: str) -> Term:
    """Quoted text as the `double_quotes` or `back_quotes` flag wants it."""
    if representation == "string":
        return String(text)
    if representation == "atom":
        return atom(text)
    return make_list(list(map(ord, text)) if representation == "codes" else list(map(atom, text)))
