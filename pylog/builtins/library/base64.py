"""Base 64."""

from __future__ import annotations

from base64 import b64decode, b64encode

from pylog.builtins.options import choice, encoded, must_be_encoding, option_values
from pylog.engine.checks import must_be_bool
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.engine.streams import ENCODINGS
from pylog.terms import String, Term, Var, atom
from pylog.terms.text import text_of

_LAST_DIGITS = {"classic": b"+/", "url": b"-_"}


@builtin("base64_encoded(?term, ?term, +term)", PURE, module="base64")
def base64_encoded(m: Machine, plain: Term, code: Term, option_list: Term) -> Term:
    """A text and its form in base 64, either way. The options are `as(atom)`, `charset(url)`,
    `padding(false)` and `encoding(Name)`."""
    options = option_values(option_list)
    make = atom if options.get("as") == "atom" else String
    digits = _LAST_DIGITS[choice(options.get("charset", "classic"), "charset", _LAST_DIGITS)]
    encoding = must_be_encoding(options.get("encoding", "utf8"))
    padded = must_be_bool(options.get("padding", "true"))
    if type(plain) is not Var:
        text = b64encode(encoded(text_of(plain), encoding), digits).decode()
        return plain, make(text if padded else text.rstrip("="))
    text = text_of(code)
    try:
        data = b64decode(text if padded else text + "=" * (-len(text) % 4), digits, validate=True)
        return make(data.decode(ENCODINGS[encoding])), code
    except ValueError:
        return None
