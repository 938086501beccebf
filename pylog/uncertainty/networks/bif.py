"""Networks in the Bayesian Interchange Format.

Writers differ. Some part names with commas, and let a name have spaces or be an interval such as
`(1, 2]`; others part them with spaces, and leave out the bar before the parents. So the grammar
takes a list of names as one token, which is split when it is known what to expect.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken

from pylog.api import Limits
from pylog.api.inputs import expect, read_text
from pylog.uncertainty.allowance import Allowance, within
from pylog.uncertainty.errors import ModelError, Place, unknown
from pylog.uncertainty.networks.network import Network
from pylog.uncertainty.networks.nodes import CHANCE, Declaration, Row, numbers_in, situations

_GRAMMAR = r"""
start: (_network | variable | probability)*
_network: "network"i _TITLE? "{" _PROPERTY* "}"
variable: "variable"i NAME "{" _PROPERTY* _type _PROPERTY* "}"
_type: "type"i "discrete"i "[" COUNT "]" "{" STATES "}" ";"
probability: "probability"i HEADING "{" (row | table | default | _PROPERTY)* "}"
row: PATTERN NUMBERS ";"
table: "table"i NUMBERS ";"
default: "default"i NUMBERS ";"

_TITLE: /[^\s{][^{\n]*/
_PROPERTY: /property\b("[^"]*"|[^;"])*;/i
NAME: /"[^"\n]*"|[^\s{}";][^{}";\n]*/
COUNT: /[0-9]+/
STATES: /(?!\s)("[^"\n]*"|[^{}"])+/
HEADING: /\(("[^"\n]*"|[^{}";])*\)/
PATTERN: /\(("[^"\n]*"|[^{}";])*?\)(?=\s*[-+.0-9])/
NUMBERS: /[-+.0-9][-+.0-9e,\s]*/i
%ignore /\s+/
"""
_TERMINALS = {
    "_TITLE": "a name", "NAME": "a name", "COUNT": "a number", "STATES": "states",
    "HEADING": "variables in brackets", "PATTERN": "a row such as (yes) 0.5, 0.5",
    "NUMBERS": "a number", "_PROPERTY": "'property'", "$END": "the end",
}  # fmt: skip
_COMMENT = re.compile(r'("[^"\n]*"|\bproperty\b[^;\n]*)|//[^\n]*|/\*.*?(\*/|\Z)', re.DOTALL)
_BY_COMMAS = re.compile(r'"[^"\n]*"|[(\[][^][(),]*,[^][(),]*[])](?=\s*(?:,|$))|[^\s,|][^,|"]*')
_BY_SPACES = re.compile(r'"[^"\n]*"|[^\s,|]+')
_MOST_QUOTED = 30  # characters of unexpected text


def read_bif(path: str | os.PathLike[str], *, limits: Limits | None = None) -> Network:
    """The network in a BIF or XMLBIF file."""
    return within(limits, lambda each: Network(file_nodes(os.fspath(path), each), limits=each))


def parse_bif(text: str, *, limits: Limits | None = None) -> Network:
    """The network in a text, which is BIF or XMLBIF."""
    expect(text, str, "the text of a network")
    return within(limits, lambda each: Network(_nodes(text, None, each), limits=each))


def file_nodes(path: str, allowance: Allowance) -> list[Declaration]:
    text = read_text(
        path, lambda words, file, line: ModelError("syntax", words, (file, line, None))
    )
    return _nodes(text, path, allowance)


def _nodes(text: str, file: str | None, allowance: Allowance) -> list[Declaration]:
    if text.lstrip().startswith("<"):
        from pylog.uncertainty.networks.xmlbif import xml_nodes

        nodes = xml_nodes(text, file)
    else:
        nodes = _Reader(file, allowance).nodes(text)
    if not nodes:
        raise ModelError("malformed", "there is no variable", (file, None, None))
    return nodes


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def _split(text: str, splitter: re.Pattern[str]) -> tuple[str, ...]:
    return tuple([each.rstrip().strip('"') for each in splitter.findall(text)])


def _names(text: str, count: int) -> tuple[str, ...]:
    """Spaces part the names only if commas give too few."""
    names = _split(text, _BY_COMMAS)
    if len(names) < count and (len(words := _split(text, _BY_SPACES)) == count or "," not in text):
        return words
    return names


class _Reader:
    def __init__(self, file: str | None, allowance: Allowance) -> None:
        self.file, self.allowance = file, allowance
        self.variables: dict[str, Declaration] = {}

    def nodes(self, text: str) -> list[Declaration]:
        blocks = self._parse(_COMMENT.sub(self._blanked, text)).children
        for block in blocks:
            if block.data == "variable":
                self._variable(*block.children)
        for block in blocks:
            if block.data == "probability":
                self.allowance.poll()
                self._probability(*block.children)
        return list(self.variables.values())

    def _blanked(self, found: re.Match[str]) -> str:
        """Spaces for a comment, so that lines and columns stay as they are."""
        if found[2] == "":
            line = found.string.count("\n", 0, found.start()) + 1
            raise ModelError("syntax", "this comment never ends", (self.file, line, None))
        return found[1] or re.sub(".", " ", found[0])

    def _parse(self, text: str) -> Any:
        parser: Any = _parser().parse_interactive(text)
        token = None
        try:
            for number, token in enumerate(parser.iter_parse()):  # noqa: B007 (the last is wanted)
                if not number % 4096:
                    self.allowance.poll()
            return parser.feed_eof(token)
        except (UnexpectedToken, UnexpectedCharacters) as fault:
            raise self._syntax_error(fault, text, parser.accepts()) from None

    def _syntax_error(self, fault: Any, text: str, terminals: set[str]) -> ModelError:
        words = {
            _TERMINALS.get(each) or f"'{_parser().get_terminal(each).pattern.value}'"
            for each in terminals
        }
        found = "the end of the file"
        if getattr(fault, "token", True):
            found = repr(text[fault.pos_in_stream :][:_MOST_QUOTED].partition("\n")[0].rstrip())
        message = f"expected {' or '.join(sorted(words))}, not {found}"
        return ModelError("syntax", message, self._place(fault))

    def _place(self, token: Token) -> Place:
        return self.file, token.line, token.column

    def _variable(self, token: Token, count: Token, listed: Token) -> None:
        name, states = token.rstrip().strip('"'), _names(listed, int(count.lstrip("0")[:20] or 0))
        if name in self.variables:
            raise ModelError("malformed", f"{name} is declared twice", self._place(token))
        if count.lstrip("0") != str(len(states)):
            text = f"{name} is said to have {count} states, but lists {len(states)}"
            raise ModelError("malformed", text, self._place(count))
        self.variables[name] = Declaration(CHANCE, name, states, (), (), self._place(token))

    def _heading(self, token: Token) -> Iterator[Declaration]:
        """A variable, and then its parents."""
        for name in _split(token[1:-1], _BY_COMMAS) or ("",):
            if name in self.variables:
                yield self.variables[name]
            elif name and set(words := name.split()) <= self.variables.keys():
                yield from map(self.variables.__getitem__, words)
            else:
                raise unknown("variable", name, self.variables, "the network", self._place(token))

    def _probability(self, heading: Token, *entries: Any) -> None:
        (node, *parents), place = self._heading(heading), self._place(heading)
        if node.rows:
            raise ModelError("malformed", f"{node.name} has two tables", place)
        defaults_last = sorted(entries, key=lambda entry: entry.data == "default")
        rows = [row for entry in defaults_last for row in self._rows(entry, node, parents)]
        names = tuple(parent.name for parent in parents)
        self.variables[node.name] = node._replace(parents=names, rows=rows, place=place)

    def _rows(self, entry: Any, node: Declaration, parents: list[Declaration]) -> list[Row]:
        values = numbers_in(entry.children[-1], place := self._place(entry.children[0]))
        if entry.data == "row":
            return [Row(_names(entry.children[0][1:-1], len(parents)), values, place)]
        if entry.data == "default":
            return [Row((None,) * len(parents), values, place)]
        patterns = situations(node, parents, len(values), place)  # its own state changes slowest
        return [Row(each, values[n :: len(patterns)], place) for n, each in enumerate(patterns)]
