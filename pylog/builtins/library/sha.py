"""SHA digests."""

from __future__ import annotations

import hashlib

from pylog.builtins.options import choice, encoded, option_values
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import Term, make_list

_ALGORITHMS = ("sha1", "sha224", "sha256", "sha384", "sha512")


@builtin("sha_hash(+strict_text, -term, +term)", PURE, module="crypto_hash")
def sha_hash(m: Machine, text: str, option_list: Term) -> Term:
    """The bytes of a text's digest. The option `algorithm` is `sha1`, `sha224`, `sha256`, `sha384`
    or `sha512`, and `encoding` is `utf8` or `octet`."""
    options = option_values(option_list)
    algorithm = choice(options.get("algorithm", "sha1"), "algorithm", _ALGORITHMS)
    encoding = choice(options.get("encoding", "utf8"), "encoding", ("utf8", "octet"))
    return make_list(list(hashlib.new(algorithm, encoded(text, encoding)).digest()))
