"""MD5 digests."""

from __future__ import annotations

from hashlib import md5

from pylog.builtins.options import choice, encoded, option_values
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import Term, atom


@builtin("md5_hash(+strict_text, -term, +term)", PURE, module="md5")
def md5_hash(m: Machine, text: str, options: Term) -> str:
    """The MD5 digest of a text, in hexadecimal. The option `encoding` is `utf8` or `octet`."""
    encoding = choice(option_values(options).get("encoding", "utf8"), "encoding", ("utf8", "octet"))
    return atom(md5(encoded(text, encoding), usedforsecurity=False).hexdigest())
