"""Opening, closing and choosing streams."""

from __future__ import annotations

from collections.abc import Callable

from pylog.builtins.options import choice, must_be_encoding, must_be_path, option_values
from pylog.engine.checks import must_be_atom, must_be_bool, wrong_type
from pylog.engine.declarations import HOST, STATE, builtin
from pylog.engine.streams import (
    OutputStream,
    Stream,
    Streams,
    open_file,
    open_pipe,
    text_input,
)
from pylog.engine.world import Part, World
from pylog.terms import NIL, String, Term, Var, atom, compound, deref, functor, is_compound
from pylog.terms.errors import Thrown, domain_error, error_with_message, permission_error
from pylog.terms.text import chars_of, codes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

PIPE = functor("pipe", 1)
EOF_ACTIONS = ("eof_code", "error", "reset")
BUFFERINGS = ("full", "line", "false")

# What turns collected text into the first argument of a sink. A second argument is a tail.
_SINKS: dict[Term, Callable[..., Term]] = {
    functor("atom", 1): atom,
    functor("string", 1): String,
    functor("codes", 1): codes_of,
    functor("codes", 2): codes_of,
    functor("chars", 1): chars_of,
    functor("chars", 2): chars_of,
}


def is_text_sink(sink: Term) -> bool:
    """Whether this is a term such as `atom(A)`, as opposed to a stream or an alias."""
    if type(sink) is not list:
        return False
    if sink[0] not in _SINKS:
        raise wrong_type("output", sink)
    return True


def deliver(m: Machine, sink: Term, text: str) -> bool:
    """Unify a text sink with its text."""
    if len(text) > 1 << 16:
        m.reserve(len(text) * (1 if sink[0].name in ("atom", "string") else 80))
    return m.unify(sink[1], _SINKS[sink[0]](text, *sink[2:]))


def open_stream(m: Machine, source: Term, mode: str, options: dict[str, Term]) -> Stream:
    """Open a file or `pipe(Command)` with the options of `open/4`."""
    streams = m.world.part(Streams)
    kind = must_be_atom(options.get("type", "text"))
    if kind not in ("text", "binary"):
        raise domain_error("stream_option", compound("type", kind))
    encoding = must_be_encoding(options.get("encoding", "utf8" if kind == "text" else "octet"))
    eof_action = choice(options.get("eof_action", "eof_code"), "eof_action", EOF_ACTIONS)
    buffering = must_be_atom(options.get("buffer", "full"))
    newline = choice(options.get("newline", "detect"), "newline", ("detect", "posix", "dos"))
    bom = must_be_bool(options["bom"]) if "bom" in options else None
    must_be_bool(options.get("reposition", "true"))
    alias = must_be_atom(options["alias"]) if "alias" in options else None
    if alias is not None and streams.aliased(alias):
        raise permission_error("open", "source_sink", compound("alias", alias))
    if is_compound(source, PIPE):
        streams.flush_all()
        stream = open_pipe(must_be_path(deref(source[1])), mode, encoding)
    else:
        stream = open_file(must_be_path(source), mode, encoding, bom, newline)
    stream.binary, stream.eof_action = kind == "binary", eof_action
    stream.buffering = buffering if buffering in BUFFERINGS else "full"
    streams.add(stream)
    if alias is not None:
        streams.set_alias(alias, stream)
    return stream


@builtin("open(+nonvar, +atom, ?term, +term)", HOST, iso=True)
@builtin("open(+nonvar, +atom, ?term)", HOST, iso=True)
def open_(m: Machine, source: Term, mode: str, stream: Term, options: Term = NIL) -> Term:
    """Open a file, or `pipe(Command)`, to `read`, `write`, `append` or `update`. The options are
    `type`, `alias`, `encoding`, `bom`, `newline`, `buffer` and `eof_action`."""
    if type(stream) is not Var:
        raise error_with_message(compound("uninstantiation_error", stream), "stream-argument")
    values = option_values(options)
    choice(mode, "io_mode", ("read", "write", "append", "update"))
    opened = open_stream(m, source, mode, values)
    return values.get("alias", opened)


@builtin("open_string(+text, -term)", STATE)
def open_string(m: Machine, text: str) -> Stream:
    """Open a stream that reads the text."""
    return m.world.part(Streams).add(text_input(text))


@builtin("open_null_stream(-term)", STATE)
def open_null_stream(m: Machine) -> Stream:
    """Open an output stream that counts what is written, and discards it."""
    return m.world.part(Streams).add(OutputStream(None))


@builtin("close(+term, +term)", STATE, iso=True)
@builtin("close(+term)", STATE, iso=True)
def close(m: Machine, stream: Term, options: Term = NIL) -> bool:
    """Close a stream. With `force(true)`, errors in doing so are ignored."""
    streams = m.world.part(Streams)
    force = must_be_bool(option_values(options).get("force", "false"))
    try:
        streams.close(streams.lookup(stream))
    except Thrown:
        if not force:
            raise
    return True


@builtin("current_input(?term)", STATE, iso=True)
def current_input(m: Machine, stream: Term) -> Term:
    """The stream that is read when none is named."""
    streams = m.world.part(Streams)
    return _if_same(streams, stream, streams.input)


@builtin("current_output(?term)", STATE, iso=True)
def current_output(m: Machine, stream: Term) -> Term:
    """The stream that is written when none is named."""
    streams = m.world.part(Streams)
    return _if_same(streams, stream, streams.output)


def _if_same(streams: Streams, given: Term, current: Stream) -> Term:
    if type(given) is Var:
        return current
    return given if streams.lookup(given) is current else None


@builtin("set_input(+term)", STATE, iso=True)
def set_input(m: Machine, stream: Term) -> bool:
    """Make a stream the current input."""
    streams = m.world.part(Streams)
    streams.input = streams.reader(stream)
    return True


@builtin("set_output(+term)", STATE, iso=True)
def set_output(m: Machine, stream: Term) -> bool:
    """Make a stream the current output."""
    streams = m.world.part(Streams)
    streams.output = streams.writer(stream)
    return True


@builtin("flush_output(+term)", STATE, iso=True)
@builtin("flush_output", STATE, iso=True)
def flush_output(m: Machine, stream: Term = "current_output") -> bool:
    """Send on whatever an output stream has buffered."""
    m.world.part(Streams).writer(stream).flush()
    return True


@builtin("ttyflush", STATE)
def ttyflush(m: Machine) -> bool:
    """Flush `user_output`."""
    return flush_output(m, "user_output")


@builtin("with_output_to(+nonvar, :goal)", STATE)
def with_output_to(m: Machine, sink: Term, goal: Term) -> bool:
    """Run a goal once, and collect its output in `atom(A)`, `string(S)`, `codes(Cs)`,
    `codes(Cs, Tail)`, `chars(Cs)` or `chars(Cs, Tail)`."""
    streams = m.world.part(Streams)
    if not is_text_sink(sink):
        with streams.redirect(streams.writer(sink)):
            return m.once(goal)
    with streams.capture() as captured:
        succeeded = m.once(goal)
    return succeeded and deliver(m, sink, captured.text)


@builtin("prompt(+term, +term)", STATE)
def prompt(m: Machine, old: Term, new: Term) -> bool:
    """Get, and then set, the prompt shown when a program reads from the terminal."""
    streams = m.world.part(Streams)
    if not m.unify(old, atom(streams.prompt)):
        return False
    streams.prompt = must_be_atom(deref(new))
    return True


@builtin("prompt1(+text)", STATE)
def prompt1(m: Machine, text: str) -> bool:
    """Set the prompt for the next line read from the terminal."""
    m.world.part(Streams).next_prompt = text
    return True


class Edinburgh(Part):
    """What `see/1` and `tell/1` opened, and the streams that `seen/0` and `told/0` return to."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.opened: dict[tuple[str, str], Stream] = {}
        self.previous: dict[Stream, Stream] = {}


def _switch(m: Machine, name: Term, mode: str) -> bool:
    streams, edinburgh = m.world.part(Streams), m.world.part(Edinburgh)
    current = "current_input" if mode == "read" else "current_output"
    if type(name) is String:
        name = atom(name.text)
    if name == "user":
        name = "user_input" if mode == "read" else "user_output"
    stream: Stream | None
    if isinstance(name, Stream) or (type(name) is str and streams.aliased(name)):
        stream = streams.lookup(name)
    else:
        key = (current, str(id(name)) if is_compound(name, PIPE) else must_be_atom(name))
        stream = edinburgh.opened.get(key)
        if stream is None or stream.closed:
            stream = edinburgh.opened[key] = open_stream(m, name, mode, {})
            edinburgh.previous[stream] = streams.lookup(current)
    streams.set_alias(current, stream)
    return True


def _finish(m: Machine, current: str) -> bool:
    streams = m.world.part(Streams)
    stream = streams.lookup(current)
    previous = m.world.part(Edinburgh).previous.pop(stream, None)
    streams.close(stream)
    if previous is not None and not previous.closed:
        streams.set_alias(current, previous)
    return True


@builtin("see(+nonvar)", HOST)
def see(m: Machine, source: Term) -> bool:
    """Make a file or stream the current input, opening the file unless `see/1` already has."""
    return _switch(m, source, "read")


@builtin("tell(+nonvar)", HOST)
def tell(m: Machine, sink: Term) -> bool:
    """Make a file or stream the current output, opening the file unless `tell/1` already has."""
    return _switch(m, sink, "write")


@builtin("append(+nonvar)", HOST)
def append(m: Machine, sink: Term) -> bool:
    """Like `tell/1`, but write at the end of the file."""
    return _switch(m, sink, "append")


@builtin("seen", STATE)
def seen(m: Machine) -> bool:
    """Close the current input, and return to the one before."""
    return _finish(m, "current_input")


@builtin("told", STATE)
def told(m: Machine) -> bool:
    """Close the current output, and return to the one before."""
    return _finish(m, "current_output")


@builtin("seeing(-term)", STATE)
def seeing(m: Machine) -> Term:
    """The current input, which is `user` if it is `user_input`."""
    streams = m.world.part(Streams)
    return "user" if streams.input is streams.user_input else streams.input


@builtin("telling(-term)", STATE)
def telling(m: Machine) -> Term:
    """The current output, which is `user` if it is `user_output`."""
    streams = m.world.part(Streams)
    return "user" if streams.output is streams.user_output else streams.output
