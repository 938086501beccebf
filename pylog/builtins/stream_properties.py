"""Inspecting streams, changing their settings, and moving about in them."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.builtins.options import choice, must_be_encoding
from pylog.builtins.streams import BUFFERINGS, EOF_ACTIONS
from pylog.engine.checks import (
    must_be_atom,
    must_be_bool,
    must_be_compound,
    must_be_integer,
    wrong_type,
)
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic
from pylog.engine.streams import InputStream, Stream, Streams
from pylog.terms import NIL, Term, Var, atom, compound, deref, functor, is_compound, unifiable
from pylog.terms.errors import domain_error, error_with_message, permission_error
from pylog.terms.text import text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

STREAM_POSITION = functor("$stream_position", 4)
_POSITION_FIELDS = ("char_count", "line_count", "line_position", "byte_count")
# Settings that programs give, and that have nothing to change here.
_IGNORED_SETTINGS = (
    "buffer_size", "close_on_abort", "close_on_exec", "locale", "record_position",
    "representation_errors", "write_errors",
)  # fmt: skip


def _file_number(stream: Stream) -> int | None:
    try:
        return int(stream.host_file().fileno())
    except (AttributeError, OSError, ValueError):
        return None


def _properties(streams: Streams, stream: Stream) -> Iterator[Term]:
    if stream.file_name is not None:
        yield compound("file_name", stream.file_name)
    yield compound("mode", stream.mode)
    yield "input" if isinstance(stream, InputStream) else "output"
    for alias in streams.aliases_of(stream):
        yield compound("alias", alias)
    yield compound("position", stream.position.as_term())
    if isinstance(stream, InputStream):
        yield compound("end_of_stream", stream.end_of_stream)
    yield compound("eof_action", stream.eof_action)
    yield compound("reposition", "true" if stream.repositionable else "false")
    yield compound("type", "binary" if stream.binary else "text")
    if (number := _file_number(stream)) is not None:
        yield compound("file_no", number)
    yield compound("buffer", stream.buffering)
    yield compound("encoding", stream.encoding)
    yield compound("newline", stream.newline)
    if stream.is_terminal():
        yield compound("tty", "true")


def _name(term: Term) -> Term:
    return term[0].name if type(term) is list else term


@nondeterministic("stream_property(?term, ?term)", STATE, iso=True)
def stream_property(m: Machine, given: Term, pattern: Term) -> list[tuple[Term, Term]]:
    """An open stream and a property of it, such as `alias(A)`, `file_name(F)`, `mode(M)`,
    `position(P)` or `end_of_stream(E)`."""
    streams = m.world.part(Streams)
    wanted = None if type(pattern) is Var else _name(pattern)
    unbound = type(given) is Var
    return [
        (stream if unbound else given, found)
        for stream in (list(streams.open) if unbound else [streams.lookup(given)])
        for found in _properties(streams, stream)
        if wanted is None or (_name(found) is wanted and unifiable(found, pattern, m.trail))
    ]


@nondeterministic("current_stream(-term, -term, ?term)", STATE)
def current_stream(m: Machine, given: Term) -> list[tuple[Term, Term, Term]]:
    """An open stream, with its file name or number, and whether it is to `read` or `write`."""
    return [
        (_source(stream), "read" if stream.mode == "read" else "write", stream)
        for stream in m.world.part(Streams).open
        if type(given) is Var or given is stream
    ]


def _source(stream: Stream) -> Term:
    number = _file_number(stream)
    return stream.file_name or (NIL if number is None else number)


@builtin("is_stream(+term)", STATE)
def is_stream(m: Machine, term: Term) -> bool:
    """Whether the term is an open stream, or the alias of one."""
    if type(term) is str:
        return m.world.part(Streams).aliased(term) is not None
    return isinstance(term, Stream) and not term.closed


@builtin("set_stream(+term, +term)", STATE)
def set_stream(m: Machine, given: Term, setting: Term) -> bool:
    """Change a stream's `alias`, `buffer`, `encoding`, `eof_action`, `file_name`,
    `line_position`, `newline`, `tty` or `type`."""
    streams = m.world.part(Streams)
    stream = streams.lookup(given)
    if type(setting) is not list or len(setting) != 2:
        raise wrong_type("stream_attribute", setting)
    value = deref(setting[1])
    match setting[0].name:
        case "alias":
            streams.set_alias(must_be_atom(value), stream)
        case "buffer":
            stream.buffering = choice(value, "buffer", BUFFERINGS)
        case "encoding":
            stream.set_encoding(must_be_encoding(value))
        case "eof_action":
            stream.eof_action = choice(value, "eof_action", EOF_ACTIONS)
        case "file_name":
            stream.file_name = atom(text_of(value))
        case "line_position":
            stream.position.column = must_be_integer(value)
        case "newline":
            stream.set_newline(choice(value, "newline", ("posix", "dos", "detect")))
        case "tty":
            stream.terminal = must_be_bool(value)
        case "type":
            stream.binary = choice(value, "type", ("text", "binary")) == "binary"
            stream.set_encoding("octet" if stream.binary else "utf8")
        case name if name not in _IGNORED_SETTINGS:
            raise domain_error("stream_attribute", setting)
    return True


@builtin("line_count(+term, -term)", STATE)
def line_count(m: Machine, stream: Term) -> int:
    """The number of the line that a stream has reached, from 1."""
    return m.world.part(Streams).lookup(stream).position.line


@builtin("line_position(+term, -term)", STATE)
def line_position(m: Machine, stream: Term) -> int:
    """The column that a stream has reached, from 0."""
    return m.world.part(Streams).lookup(stream).position.column


@builtin("character_count(+term, -term)", STATE)
def character_count(m: Machine, stream: Term) -> int:
    """How many characters have been read from a stream, or written to it."""
    return m.world.part(Streams).lookup(stream).position.characters


@builtin("byte_count(+term, -term)", STATE)
def byte_count(m: Machine, stream: Term) -> int:
    """How many bytes have been read from a stream, or written to it."""
    return m.world.part(Streams).lookup(stream).position.bytes


@nondeterministic("stream_position_data(?term, +term, -term)", PURE)
def stream_position_data(m: Machine, field: Term, position: Term) -> list[tuple[str, Term]]:
    """The `char_count`, `line_count`, `line_position` or `byte_count` of a stream position."""
    fields = zip(_POSITION_FIELDS, must_be_compound(position)[1:], strict=False)
    return [(name, value) for name, value in fields if type(field) is Var or field is name]


def _repositionable(m: Machine, given: Term) -> Stream:
    stream = m.world.part(Streams).lookup(given)
    if not stream.repositionable:
        raise permission_error("reposition", "stream", given)
    return stream


@builtin("set_stream_position(+term, +nonvar)", STATE, iso=True)
def set_stream_position(m: Machine, given: Term, target: Term) -> bool:
    """Return to a position that `stream_property/2` gave."""
    fields = [deref(field) for field in target[1:]] if is_compound(target, STREAM_POSITION) else []
    if not fields or not all(type(field) is int and 0 <= field < 1 << 62 for field in fields):
        raise domain_error("stream_position", target)
    stream = _repositionable(m, given)
    if isinstance(stream, InputStream):
        stream.seek_character(fields[0])
    else:
        stream.seek(fields[3])
    position = stream.position
    position.characters, position.line, position.column, position.bytes = fields
    return True


@builtin("seek(+term, +integer, +atom, -term)", STATE)
def seek(m: Machine, given: Term, offset: int, origin: str) -> int:
    """Move to a byte offset from `bof`, `current` or `eof`, and give the offset from the start."""
    choice(origin, "seek_method", ("bof", "current", "eof"))
    stream = _repositionable(m, given)
    if origin == "current" and offset == 0:
        return stream.position.bytes
    target = offset + {"bof": 0, "current": stream.position.bytes, "eof": stream.size()}[origin]
    if not 0 <= target < 1 << 62:
        raise error_with_message(
            compound("domain_error", "position", offset), "offset out of range"
        )
    stream.seek(target)
    return target
