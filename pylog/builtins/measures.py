"""Hashes and sizes of terms. A hash is the same in every run, but is not SWI-Prolog's number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction

from pylog.engine.declarations import PURE, builtin
from pylog.terms import Functor, String, Term, Var, atom, deref, is_cyclic, is_ground, new_var
from pylog.terms.errors import domain_error
from pylog.terms.variant import variant_key
from pylog.terms.walk import SMALL_TERM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_HASH_RANGE = 1 << 24
_TAGGED_BITS = 56
_CELL_BITS = 64


def _spelling(symbol: Term) -> str:
    if type(symbol) is int:
        return hex(symbol)  # decimal text has a limit on its length
    if type(symbol) is Fraction:
        return f"{symbol.numerator:#x}/{symbol.denominator:#x}"
    return f"{symbol.name!r}/{symbol.arity}" if type(symbol) is Functor else repr(symbol)


def _encoded(symbols: Iterable[Term]) -> bytes:
    return " ".join(map(_spelling, symbols)).encode()


def _checksum(symbols: Iterable[Term]) -> int:
    from zlib import crc32

    return crc32(_encoded(symbols))


def _top_symbols(term: Term, depth: int) -> Iterator[Term]:
    """The symbols level by level, down to a depth or until there are plenty."""
    queue = [(term, 0)]
    for part, level in queue:
        if level < depth:
            part = deref(part)
            yield part[0] if type(part) is list else part
            if type(part) is list and len(queue) < SMALL_TERM:
                queue += [(argument, level + 1) for argument in part[1:]]


def _subterms(term: Term, depth: int = -1) -> Iterator[Term]:
    """The parts of a term down to a depth, if that is not negative; a shared compound once."""
    visited: set[int] = set()
    queue = [(term, 0)]
    for part, level in queue:
        if level == depth:
            return
        part = deref(part)
        if type(part) is list:
            if id(part) in visited:
                continue
            visited.add(id(part))
            queue += [(argument, level + 1) for argument in part[1:]]
        yield part


def _ground_hash(term: Term) -> int:
    return _checksum(_top_symbols(term, SMALL_TERM) if is_cyclic(term) else variant_key(term))


@builtin("term_hash(+term, -term)", PURE)
def term_hash(m: Machine, term: Term) -> Term:
    """A hash of a ground term. It stays unbound if the term has a variable."""
    return _ground_hash(term) % _HASH_RANGE if is_ground(term) else new_var()


@builtin("term_hash(+term, +integer, +integer, -term)", PURE)
def term_hash_to_depth(m: Machine, term: Term, depth: int, limit: int) -> Term:
    """A hash, below a limit, of the top levels of a term; unbound if they have a variable."""
    if limit < 1:
        raise domain_error("not_less_than_one", depth)
    if any(type(part) is Var for part in _subterms(term, depth)):
        return new_var()
    return (_ground_hash(term) if depth < 0 else _checksum(_top_symbols(term, depth))) % limit


@builtin("variant_hash(+term, -term)", PURE)
def variant_hash(m: Machine, term: Term) -> int:
    """An integer hash that is the same for terms that are variants."""
    return _checksum(variant_key(term)) % _HASH_RANGE


@builtin("variant_sha1(+term, -term)", PURE)
def variant_sha1(m: Machine, term: Term) -> str:
    """A SHA-1 digest, in hexadecimal, that is the same for terms that are variants."""
    from hashlib import sha1

    return atom(sha1(_encoded(variant_key(term))).hexdigest())


@builtin("term_size(+term, -term)", PURE, module="terms")
def term_size(m: Machine, term: Term) -> int:
    """The number of cells that SWI-Prolog would need for the term. Shared parts count once."""
    return sum(map(_cells, _subterms(term)))


def _cells(term: Term) -> int:
    if type(term) is list:
        return len(term)
    if type(term) is String:
        width = 1 if max(term.text, default="") <= "\xff" else 4
        return 2 + _cells_for(8 * (len(term.text) + 1) * width + 8)
    if type(term) is Fraction:
        return 4 + sum(_cells_for(part.bit_length()) for part in term.as_integer_ratio())
    if type(term) is int and (bits := term.bit_length()) > _TAGGED_BITS:
        return 3 if bits < _CELL_BITS else 3 + _cells_for(bits)
    return 3 if type(term) is float else 0


def _cells_for(bits: int) -> int:
    return -(-bits // _CELL_BITS)
