"""Reading and writing characters, bytes and runs of text.

Where a built-in may name its stream, `on_input` or `on_output` declares both forms.
"""

from __future__ import annotations

import sys
from collections.abc import Callable

from pylog.engine.arithmetic import evaluate
from pylog.engine.checks import check, must_be_count, wrong_type
from pylog.engine.declarations import STATE, builtin
from pylog.engine.streams import InputStream, OutputStream, Streams
from pylog.engine.streams.input import CHUNK
from pylog.terms import NIL, String, Term, Var, atom
from pylog.terms.errors import domain_error, type_error
from pylog.terms.text import chars_of, codes_of, is_code, maybe_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.declarations import Function
    from pylog.engine.machine import Machine


def _on_stream(signature: str, reading: bool, binary: bool, iso: bool) -> Term:
    name, _, parameters = signature.partition("(")
    find = Streams.reader if reading else Streams.writer
    alias = "current_input" if reading else "current_output"

    def declare(function: Callable[..., Term]) -> Callable[..., Term]:
        def on_named(m: Machine, stream: Term, *inputs: Term) -> Term:
            return function(m, find(m.world.part(Streams), stream, binary), *inputs)

        def on_current(m: Machine, *inputs: Term) -> Term:
            if binary:
                return on_named(m, alias, *inputs)
            streams = m.world.part(Streams)
            return function(m, streams.input if reading else streams.output, *inputs)

        for wrapper in on_named, on_current:  # the reference reads these
            wrapper.__doc__, wrapper.__module__ = function.__doc__, function.__module__
        named = f"{name}(+term, {parameters}" if parameters else f"{name}(+term)"
        builtin(signature, STATE, iso=iso)(on_current)
        builtin(named, STATE, iso=iso)(on_named)
        return function

    return declare


def on_input(
    signature: str, *, binary: bool = False, iso: bool = False
) -> Callable[[Function], Function]:
    """Declare a built-in on current input, and another with a stream as its first argument."""
    return _on_stream(signature, True, binary, iso)  # type: ignore[no-any-return]


def on_output(
    signature: str, *, binary: bool = False, iso: bool = False
) -> Callable[[Function], Function]:
    """Declare a built-in on current output, and another with a stream as its first argument."""
    return _on_stream(signature, False, binary, iso)  # type: ignore[no-any-return]


@check("char_or_code")
def must_be_char_or_code(term: Term) -> str:
    if type(term) is str and len(term) == 1:
        return term
    if type(term) is int and term >= 0:
        if not is_code(term):
            raise domain_error("character", term)
        return chr(term)
    text = None if type(term) is int else maybe_text(term)
    if text is None or len(text) != 1:
        raise wrong_type("character", term)
    return text


@check("char_or_end")
def must_be_char_or_end(term: Term) -> Term:
    if term != "end_of_file" and term != -1:
        must_be_char_or_code(term)
    return term


@check("byte")
def must_be_byte(term: Term) -> int:
    if type(term) is not int or not 0 <= term <= 255:
        raise wrong_type("byte", term)
    return term


def _code(char: str) -> int:
    return ord(char) if char else -1


@on_input("get_char(-char_or_end)", iso=True)
def get_char(m: Machine, stream: InputStream) -> str:
    """Read a character, or `end_of_file`."""
    return atom(stream.read_char() or "end_of_file")


@on_input("peek_char(-char_or_end)", iso=True)
def peek_char(m: Machine, stream: InputStream) -> str:
    """The next character, or `end_of_file`, which stays unread."""
    return atom(stream.peek() or "end_of_file")


@on_input("get_byte(-char_or_end)", binary=True, iso=True)
@on_input("get_code(-char_or_end)", iso=True)
@on_input("get0(-char_or_end)")
def get_code(m: Machine, stream: InputStream) -> int:
    """Read a character code, or a byte from a binary stream. It is -1 at the end."""
    char = stream.read_char()
    return ord(char) if char else -1


@on_input("peek_byte(-char_or_end)", binary=True, iso=True)
@on_input("peek_code(-char_or_end)", iso=True)
def peek_code(m: Machine, stream: InputStream) -> int:
    """The next character code, or byte of a binary stream, which stays unread; -1 at the end."""
    return _code(stream.peek())


@on_input("get(-term)")
def get(m: Machine, stream: InputStream) -> int:
    """Read the code of the next character that is not blank, or -1."""
    while (char := stream.read_char()).isspace():
        pass
    return _code(char)


@on_input("skip(+char_or_code)")
def skip(m: Machine, stream: InputStream, char: str) -> bool:
    """Read up to and including a character."""
    stream.read_through(char)
    return True


@on_input("at_end_of_stream", iso=True)
def at_end_of_stream(m: Machine, stream: InputStream) -> bool:
    """Whether nothing is left to read."""
    return stream.at_end()


@builtin("get_single_char(-term)", STATE)
def get_single_char(m: Machine) -> int:
    """The code of one key from the terminal; from other input, the first of the next line."""
    streams = m.world.part(Streams)
    stream = streams.user_input
    streams.user_output.flush()
    if stream is streams.stdin and stream.host_file().isatty():
        return _code(streams.stdin.read_key())
    return _code(stream.read_through("\n").lstrip(" \t")[:1])


@on_output("put_char(+char_or_code)", iso=True)
@on_output("put_code(+char_or_code)", iso=True)
@on_output("put(+char_or_code)")
def put_char(m: Machine, stream: OutputStream, char: str) -> bool:
    """Write a character, given as itself or as its code."""
    stream.write(char)
    return True


@on_output("put_byte(+byte)", binary=True, iso=True)
def put_byte(m: Machine, stream: OutputStream, byte: int) -> bool:
    """Write a byte to a binary stream."""
    stream.write(chr(byte))
    return True


@on_output("nl", iso=True)
def nl(m: Machine, stream: OutputStream) -> bool:
    """Write a newline."""
    stream.write("\n")
    return True


@on_output("tab(+term)")
def tab(m: Machine, stream: OutputStream, expression: Term) -> bool:
    """Write as many spaces as the expression's value."""
    count = evaluate(m, expression)
    if type(count) is not int:
        raise type_error("integer_expression", expression)
    stream.write(repeated(m, " ", count))
    return True


def repeated(m: Machine, text: str, count: int) -> str:
    if count > CHUNK:
        m.reserve(count * len(text))
    return text * count if count > 0 and text else ""


def read_text(m: Machine, stream: InputStream, count: int = sys.maxsize) -> str:
    """Up to `count` characters, or all that is left, within the machine's limits."""
    pieces = [stream.read(min(count, CHUNK))]
    while len(pieces[-1]) == CHUNK:
        m.poll()
        count -= CHUNK
        pieces.append(stream.read(min(count, CHUNK)))
    return "".join(pieces)


@builtin("peek_string(+term, +count, -term)", STATE)
def peek_string(m: Machine, stream: Term, count: int) -> String:
    """The next characters of a stream, up to a given number, which stay unread."""
    return String(m.world.part(Streams).reader(stream).peek(count))


@builtin("read_string(+term, ?term, -term)", STATE)
def read_string(m: Machine, given: Term, length: Term) -> tuple[int, String]:
    """Read up to a given number of characters, or else all that is left and its length."""
    stream = m.world.part(Streams).reader(given)
    if type(length) is not Var:
        return length, String(read_text(m, stream, must_be_count(length)))
    text = read_text(m, stream)
    return len(text), String(text)


@builtin("read_string(+term, +text, +text, -term, -term)", STATE)
def read_field(m: Machine, given: Term, separators: str, padding: str) -> tuple[int, String]:
    """Read up to one of the separators, and strip the padding characters from both ends. Gives
    the separator's code, or -1 at the end, and the string."""
    stream = m.world.part(Streams).reader(given)
    while (char := stream.peek()) and char in padding:
        stream.read_char()
    text = stream.read_through(separators)
    if text and text[-1] in separators:
        return ord(text[-1]), String(text[:-1].rstrip(padding))
    return -1, String(text.rstrip(padding))


@builtin("fill_buffer(+term)", STATE)
def fill_buffer(m: Machine, stream: Term) -> bool:
    """Wait until a stream has some input buffered, or has ended."""
    m.world.part(Streams).reader(stream).at_end()
    return True


def _pending(m: Machine, given: Term, tail: Term, as_list: Callable[..., Term]) -> Term:
    stream = m.world.part(Streams).reader(given)
    text = stream.advance(min(len(stream.text), stream.offset + 4096))
    return (as_list(text, tail), tail) if text else (NIL, NIL)


@builtin("read_pending_codes(+term, -term, ?term)", STATE)
def read_pending_codes(m: Machine, stream: Term, tail: Term) -> Term:
    """Read buffered input as a difference list of codes. Both ends are `[]` if there is none."""
    return _pending(m, stream, tail, codes_of)


@builtin("read_pending_chars(+term, -term, ?term)", STATE)
def read_pending_chars(m: Machine, stream: Term, tail: Term) -> Term:
    """Like `read_pending_codes/3`, but gives characters."""
    return _pending(m, stream, tail, chars_of)


@builtin("copy_stream_data(+term, +term, +count)", STATE)
@builtin("copy_stream_data(+term, +term)", STATE)
def copy_stream_data(m: Machine, source: Term, sink: Term, count: int = sys.maxsize) -> bool:
    """Copy the rest of one stream, or a given number of characters, to another."""
    streams = m.world.part(Streams)
    reader, writer = streams.reader(source), streams.writer(sink)
    while count and not reader.at_end():
        text = reader.advance(min(len(reader.text), reader.offset + count))
        writer.write(text)
        count -= len(text)
        m.poll()
    return True
