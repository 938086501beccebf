"""Reading and writing JSON as terms. A stream may hold several values, so it is read by tokens."""

from __future__ import annotations

import json
import re
from functools import partial

from pylog.builtins.options import option_values
from pylog.engine.checks import must_be_bool, must_be_count, wrong_type
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.streams import InputStream, Streams
from pylog.syntax import read_term_from_text
from pylog.terms import (
    CONS,
    EQUALS,
    NIL,
    NUMBER_TYPES,
    PAIR,
    String,
    Term,
    Var,
    atom,
    compound,
    deref,
    functor,
    is_compound,
    is_cyclic,
    list_items,
    make_list,
)
from pylog.terms.errors import Thrown, error, representation_error
from pylog.terms.text import strict_text_of, text_of
from pylog.terms.variant import is_variant

_OBJECT = functor("json", 1)
_CONSTANTS = ("true", "false", "null")
_TOKEN = re.compile(r'\s*+([\[\]{},:]|"(?:[^"\\]++|\\.)*+"|[-+.\w]++|[^"]|\Z)', re.DOTALL)
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_DEFAULT_LAYOUT = {"width": 72, "step": 2, "tab": 8, "indent": 0}

_quoted = partial(json.dumps, ensure_ascii=False)


def _constants(options: dict[str, Term]) -> dict[str, Term]:
    return {name: options.get(name, compound("@", name)) for name in _CONSTANTS}


class _Reader:
    def __init__(self, m: Machine, stream: InputStream, options: dict[str, Term]) -> None:
        self.tick, self.stream, self.constants = m.world.linker.tick, stream, _constants(options)

    def token(self) -> str:
        """The next token, or "". One that reaches the end of the buffer may be cut short."""
        stream = self.stream
        while True:
            found = _TOKEN.match(stream.text, stream.offset)
            if found and (found.end() < len(stream.text) or found[1] in ("]", "}")):
                break
            if not stream.fill():
                break
        if found is None:
            raise self.fault("eof_in_string")
        stream.advance(found.end())
        return found[1]

    def fault(self, what: str) -> Thrown:
        _, characters, line, column, _ = self.stream.position.as_term()
        where = compound("stream", self.stream, line, column, characters)
        return error(compound("syntax_error", compound("json", what)), where)

    def value(self, token: str) -> Term:
        opened: list[tuple[str, list[Term], Term]] = []  # closing bracket, items, and own key
        while True:
            self.tick()
            key = None
            if opened and token == opened[-1][0]:
                _, items, key = opened.pop()
                value = make_list(items) if token == "]" else [_OBJECT, make_list(items)]
            else:
                if opened and opened[-1][0] == "}":
                    key, token = self.key(token), self.token()
                if token in ("[", "{"):
                    opened.append(("]" if token == "[" else "}", [], key))
                    token = self.token()
                    continue
                value = self.scalar(token)
            if not opened:
                return value
            closer, items, _ = opened[-1]
            items.append(value if key is None else [EQUALS, key, value])
            if (token := self.token()) == ",":
                token = self.token()
            elif token != closer:
                raise self.fault("illegal_array" if closer == "]" else "illegal_object")

    def key(self, token: str) -> Term:
        if not token.startswith('"') or self.token() != ":":
            raise self.fault("illegal_object")
        return self.scalar(token)

    def scalar(self, token: str) -> Term:
        try:
            if token.startswith('"'):
                return atom(json.loads(token, strict=False) if "\\" in token else token[1:-1])
        except ValueError:
            raise self.fault("illegal_string_escape") from None
        if number := _NUMBER.fullmatch(token):
            return read_term_from_text(token).term if number.lastindex or token[18:] else int(token)
        if token not in self.constants:
            raise self.fault("illegal_json" if token else "unexpected_end_of_file")
        return self.constants[token]


@builtin("json_read(+term, -term)", STATE, module="json")
@builtin("json_read(+term, -term, +term)", STATE, module="json")
def json_read(m: Machine, stream: Term, option_list: Term = NIL) -> Term:
    """Read one JSON value. The options `true(T)`, `false(T)`, `null(T)` and `end_of_file(T)` give
    the terms for those."""
    options = option_values(option_list)
    reader = _Reader(m, m.world.part(Streams).reader(stream), options)
    token = reader.token()
    return options["end_of_file"] if not token and "end_of_file" in options else reader.value(token)


class _Group:
    """An array or an object: each item is its key's text, if any, and its text or its group."""

    def __init__(self, brackets: str) -> None:
        self.brackets = brackets
        self.items: list[tuple[str, str | _Group]] = []
        self.size = 2  # as SWI-Prolog reckons its width on one line


class _Writer:
    def __init__(self, m: Machine, options: dict[str, Term]) -> None:
        self.m, self.constants = m, _constants(options)
        self.writes_any = must_be_bool(options.get("serialize_unknown", "false"))
        self.width, self.step, self.tab, self.indent = [
            must_be_count(options.get(name, default)) for name, default in _DEFAULT_LAYOUT.items()
        ]

    def measured(self, term: Term) -> str | _Group:
        root = _Group("")
        groups = [(root, [term])]
        for group, members in groups:
            for member in members:
                self.m.world.linker.tick()
                key, value = self.pair(member) if group.brackets == "{}" else ("", member)
                item: str | _Group | None = self.scalar(value)
                if item is None:
                    is_object = is_compound(value, _OBJECT)
                    item = _Group("{}" if is_object else "[]")
                    groups.append((item, list_items(value[1] if is_object else value)))
                group.items.append((key, item))
        for group, _ in reversed(groups):
            for key, item in group.items:
                size = item.size if isinstance(item, _Group) else len(item)
                group.size += size + 2 + len(key) + bool(key)
            group.size -= 2 * bool(group.items)
        return root.items[0][1]

    def pair(self, pair: Term) -> tuple[str, Term]:
        if is_compound(pair, EQUALS) or is_compound(pair, PAIR):
            return _quoted(strict_text_of(deref(pair[1]))) + ":", deref(pair[2])
        if type(pair) is list and len(pair) == 2:
            return _quoted(pair[0].name) + ":", deref(pair[1])
        raise wrong_type("pair", pair)

    def scalar(self, term: Term) -> str | None:
        if term is NIL or is_compound(term, CONS) or is_compound(term, _OBJECT):
            return None
        if type(term) in NUMBER_TYPES:
            return text_of(term if type(term) is int else float(term))
        for name, constant in self.constants.items():
            if type(term) is type(constant) and is_variant(term, constant):
                return name
        if type(term) not in (str, String):
            if type(term) is Var or not self.writes_any:
                raise wrong_type("json_term", term)
            with self.m.world.part(Streams).capture() as captured:
                self.m.once(compound("write", term))
            term = captured.text
        return _quoted(text_of(term)).replace("</", "<\\/")

    def text(self, term: Term, column: int) -> str:
        pieces = []
        # Each item comes with its indentation, and whether it stands at that margin.
        pending = [(self.measured(term), self.indent, column == self.indent)]
        while pending:
            item, indent, at_margin = pending.pop()
            if isinstance(item, _Group):
                pieces.append(" " * (not at_margin) + item.brackets[0])
                pending += reversed(self.inside(item, indent))
            else:
                pieces.append(item)
        return "".join(pieces)

    def inside(self, group: _Group, indent: int) -> list[tuple[str | _Group, int, bool]]:
        """What follows a group's opening bracket."""
        is_broken, inner = 0 < self.width < indent + group.size, indent + self.step
        if is_broken:
            first, last = self.new_line(inner), self.new_line(indent)
            between = "," + first
        elif group.brackets == "[]":
            first, between, last = "", ", ", " " * bool(group.items)
        else:
            first, between, last = "", ",", ""
        parts: list[tuple[str | _Group, int, bool]] = []
        for key, item in group.items:
            parts.append(((between if parts else first) + key, 0, False))
            parts.append((item, inner if is_broken else indent, is_broken and not key))
        return [*parts, (last + group.brackets[1], 0, False)]

    def new_line(self, indent: int) -> str:
        self.m.poll()
        self.m.reserve(indent)
        tabs, spaces = divmod(indent, self.tab) if self.tab else (0, indent)
        return "\n" + "\t" * tabs + " " * spaces


@builtin("json_write(+term, +term)", STATE, module="json")
@builtin("json_write(+term, +term, +term)", STATE, module="json")
def json_write(m: Machine, stream: Term, term: Term, options: Term = NIL) -> bool:
    """Write a term as JSON. The options are `width` (0 for one line), `step`, `tab`, `indent`,
    `serialize_unknown`, and the terms for `true`, `false` and `null`."""
    output = m.world.part(Streams).writer(stream)
    if is_cyclic(term):
        raise representation_error("acyclic_term")
    output.write(_Writer(m, option_values(options)).text(term, output.position.column))
    return True
