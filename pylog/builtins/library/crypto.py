"""Digests and random bytes."""

from __future__ import annotations

import hashlib
import hmac
import os

from pylog.builtins.options import choice, encoded, option_values
from pylog.engine.declarations import PURE, STATE, builtin
from pylog.engine.machine import Machine
from pylog.terms import Term, Var, atom, make_list
from pylog.terms.errors import domain_error
from pylog.terms.text import list_text_of, strict_text_of

_ALGORITHMS = {name: name for name in hashlib.algorithms_guaranteed if name[:5] != "shake"}
_ALGORITHMS |= {"blake2b512": "blake2b", "blake2s256": "blake2s"}
_CELL_BYTES = 80


@builtin("crypto_data_hash(+strict_text, -term, +term)", PURE, module="crypto")
def crypto_data_hash(m: Machine, text: str, option_list: Term) -> str:
    """A text's digest, in hexadecimal. The options are `algorithm` (by default `sha256`),
    `encoding` (`utf8` or `octet`) and `hmac(Key)`."""
    options = option_values(option_list)
    algorithm = _ALGORITHMS[choice(options.get("algorithm", "sha256"), "algorithm", _ALGORITHMS)]
    data = encoded(text, choice(options.get("encoding", "utf8"), "encoding", ("utf8", "octet")))
    if "hmac" in options:
        key = encoded(strict_text_of(options["hmac"]), "utf8")
        return atom(hmac.digest(key, data, algorithm).hex())
    return atom(hashlib.new(algorithm, data).hexdigest())


@builtin("crypto_n_random_bytes(+count, -term)", STATE, module="crypto")
def crypto_n_random_bytes(m: Machine, count: int) -> Term:
    """A list of bytes from the system's source of secure randomness."""
    m.reserve(count * _CELL_BYTES)
    return make_list([*os.urandom(count)])


@builtin("hex_bytes(+term, +term)", PURE, module="crypto")
def hex_bytes(m: Machine, digits: Term, data: Term) -> bool:
    """Hexadecimal text, and the list of bytes that it stands for."""
    if type(digits) is Var:
        return m.unify(digits, atom(encoded(list_text_of(data), "octet").hex()))
    try:
        return m.unify(data, make_list([*bytes.fromhex(strict_text_of(digits))]))
    except ValueError:
        raise domain_error("hex_encoding", digits) from None
