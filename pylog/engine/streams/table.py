"""An engine's open streams, their aliases, and which of them are current."""

from __future__ import annotations

from pylog.engine.streams.base import BYTE_ENCODINGS, Position, Stream
from pylog.engine.streams.input import InputStream, StandardInput
from pylog.engine.streams.output import OutputStream, StandardError, StandardOutput, TextOutput
from pylog.engine.world import Part, World
from pylog.terms import Term, Var, compound
from pylog.terms.errors import (
    domain_error,
    error_with_message,
    existence_error,
    instantiation_error,
    permission_error,
)

# Aliases that are attributes of the table.
_STANDARD_ALIASES = {
    "user_input": "user_input",
    "user_output": "user_output",
    "user_error": "user_error",
    "current_input": "input",
    "current_output": "output",
}


class Streams(Part):
    """`input` and `output` are the current streams."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        position = Position()
        self.stdin = StandardInput(world.stdin, position, self._show_prompt)
        self.stdout = StandardOutput(world.stdout, position)
        self.stderr = StandardError(world.stderr, self.stdout)
        self.user_input: InputStream = self.stdin
        self.user_output: OutputStream = self.stdout
        self.user_error: OutputStream = self.stderr
        self.input: InputStream = self.stdin
        self.output: OutputStream = self.stdout
        self.open: dict[Stream, None] = dict.fromkeys((self.stdin, self.stdout, self.stderr))
        self.prompt = "|: "
        self.next_prompt: str | None = None
        self._aliases: dict[str, Stream] = {}

    def _show_prompt(self) -> None:
        prompt, self.next_prompt = self.next_prompt, None
        if self.stdin.is_terminal() and self.stdin.position.column == 0:
            self.user_output.write(self.prompt if prompt is None else prompt)
        self.user_output.flush()

    def add(self, stream: Stream) -> Stream:
        """Make a new stream known to `stream_property/2`, `flush_all` and `close_all`."""
        self.open[stream] = None
        return stream

    def set_alias(self, alias: str, stream: Stream) -> None:
        if alias not in _STANDARD_ALIASES:
            self._aliases[alias] = stream
        elif alias.endswith("input"):
            setattr(self, _STANDARD_ALIASES[alias], self.reader(stream))
        else:
            setattr(self, _STANDARD_ALIASES[alias], self.writer(stream))

    def aliased(self, alias: str) -> Stream | None:
        if alias in _STANDARD_ALIASES:
            return getattr(self, _STANDARD_ALIASES[alias])  # type: ignore[no-any-return]
        return self._aliases.get(alias)

    def aliases_of(self, stream: Stream) -> list[str]:
        names = ("user_input", "user_output", "user_error", *self._aliases)
        return [name for name in names if self.aliased(name) is stream]

    def lookup(self, term: Term) -> Stream:
        """The open stream that a dereferenced stream or alias stands for."""
        if isinstance(term, Stream):
            if term.closed:
                formal = compound("existence_error", "stream", term)
                raise error_with_message(formal, "already closed")
            return term
        if type(term) is not str:
            if type(term) is Var:
                raise instantiation_error()
            raise domain_error("stream_or_alias", term)
        stream = self.aliased(term)
        if stream is None:
            raise existence_error("stream", term)
        return stream

    def reader(self, term: Term, binary: bool = False) -> InputStream:
        stream = self.user_input if term == "user" else self.lookup(term)
        if not isinstance(stream, InputStream):
            raise permission_error("input", "stream", term)
        if binary and stream.encoding not in BYTE_ENCODINGS:
            raise permission_error("input", "text_stream", term)
        return stream

    def writer(self, term: Term, binary: bool = False) -> OutputStream:
        stream = self.user_output if term == "user" else self.lookup(term)
        if not isinstance(stream, OutputStream):
            raise permission_error("output", "stream", term)
        if binary and stream.encoding not in BYTE_ENCODINGS:
            raise permission_error("output", "text_stream", term)
        return stream

    def close(self, stream: Stream) -> None:
        """Close a stream. Whatever referred to it falls back to a standard stream."""
        if stream not in (self.stdin, self.stdout, self.stderr):
            self.open.pop(stream, None)
            self._aliases = {a: s for a, s in self._aliases.items() if s is not stream}
            if self.user_input is stream:
                self.user_input = self.stdin
            if self.user_output is stream:
                self.user_output = self.stdout
            if self.user_error is stream:
                self.user_error = self.stderr
        if self.input is stream:
            self.input = self.user_input
        if self.output is stream:
            self.output = self.user_output
        stream.close()

    def capture(self, column: int = 0) -> Capture:
        """`with streams.capture() as captured:` diverts current output to `captured.text`."""
        return Capture(self, TextOutput(column))

    def redirect(self, stream: OutputStream) -> Redirection:
        """`with streams.redirect(stream):` makes it the current output for a while."""
        return Redirection(self, stream)

    def flush_all(self) -> None:
        for stream in self.open:
            if isinstance(stream, OutputStream):
                stream.flush()

    def close_all(self) -> None:
        """Close every stream that was opened, and flush the standard ones."""
        for stream in reversed(list(self.open)):
            self.close(stream)


class Redirection:
    def __init__(self, streams: Streams, sink: OutputStream) -> None:
        self._streams = streams
        self._sink = sink
        self._previous = streams.output

    def __enter__(self) -> Term:
        self._streams.output = self._sink
        return self._sink

    def __exit__(self, *_: object) -> None:
        streams = self._streams
        streams.output = streams.user_output if self._previous.closed else self._previous


class Capture(Redirection):
    def __enter__(self) -> TextOutput:
        self._streams.add(self._sink)
        return super().__enter__()  # type: ignore[no-any-return]

    def __exit__(self, *_: object) -> None:
        self._streams.close(self._sink)
        super().__exit__()
