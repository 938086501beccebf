"""Text to nested groups of lower-case words, each of which knows its place."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from pylog.planning.errors import PlanningError

if TYPE_CHECKING:
    from lark import Lark, Token

MAX_DEPTH = 100  # of brackets; conditions are walked by recursion

_WORD = re.compile(r"\??[^\s();?\ufeff]+|\?")

# Most of a problem is groups with no group inside. As single tokens they parse five times faster.
_GRAMMAR = rf"""
start: _item*
_item: WORD | FLAT | group
group: OPEN _item* ")"
FLAT.2: /\([^();]*\)/
OPEN: "("
WORD: /{_WORD.pattern}/
%ignore /[\s\ufeff]+|;[^\n]*/
"""


class Source:
    """A text and its name. `poll` is called while it is read, to look at the limits."""

    def __init__(self, text: str, file: str, poll: Callable[[], None] = lambda: None) -> None:
        self.text, self.file, self.poll = text, file, poll

    def error(self, offset: int, message: str) -> PlanningError:
        line = self.text.count("\n", 0, offset) + 1
        return PlanningError(message, self.file, line, offset - self.text.rfind("\n", 0, offset))


class Word(str):
    source: Source
    offset: int


class Group(list[Any]):
    source: Source
    offset: int

    @property
    def keyword(self) -> str:
        """The first word, if the group starts with one."""
        return self[0] if self and isinstance(self[0], Word) else ""


Node = Word | Group
_Placed = TypeVar("_Placed", Word, Group)


def fault(node: Node, message: str) -> PlanningError:
    return node.source.error(node.offset, message)


def unknown(node: Word, kind: str, known: Collection[str]) -> PlanningError:
    from difflib import get_close_matches

    close = get_close_matches(node, sorted(known), 1)
    return fault(node, f"unknown {kind} {node}" + (f"; did you mean {close[0]}?" if close else ""))


def word(node: Node, what: str) -> Word:
    if not isinstance(node, Word):
        raise fault(node, f"expected {what}, not a list")
    return node


def group(node: Node, what: str) -> Group:
    if not isinstance(node, Group):
        raise fault(node, f"expected {what} in brackets, not {node}")
    return node


def operands(node: Group, count: int) -> list[Any]:
    if len(node) != count + 1:
        plural = "" if count == 1 else "s"
        raise fault(node, f"{node[0]} takes {count} argument{plural}, not {len(node) - 1}")
    return node[1:]


def read_text(path: str | os.PathLike[str]) -> str:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read()


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def parse(source: Source) -> Group:
    """The whole text, as one group."""
    from lark import UnexpectedToken

    text = source.text
    if "\0" in text:
        raise source.error(text.index("\0"), "this is not UTF-8 text")
    try:
        parser = _parser().parse_interactive(text)
        for _ in parser.iter_parse():
            source.poll()
        tree = parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise source.error(_last_unclosed(text), "this bracket is never closed") from None
        raise source.error(error.token.start_pos, "this bracket closes nothing") from None
    return placed(Group([_node(child, source, 0) for child in tree.children]), source, 0)


def _last_unclosed(text: str) -> int:
    opened = []
    for token in _parser().lex(text):
        if token.type == "OPEN":
            opened.append(token.start_pos or 0)
        elif token == ")":
            opened.pop()
    return opened[-1]


def placed(node: _Placed, source: Source, offset: int) -> _Placed:
    node.source, node.offset = source, offset
    return node


def _node(tree: Any, source: Source, depth: int) -> Any:
    if isinstance(tree, str):
        return _token_node(tree, source)  # type: ignore[arg-type]
    bracket, *children = tree.children
    if depth == MAX_DEPTH:
        raise source.error(bracket.start_pos, f"brackets are nested more than {MAX_DEPTH} deep")
    nodes = Group([_node(child, source, depth + 1) for child in children])
    return placed(nodes, source, bracket.start_pos)


def _token_node(token: Token, source: Source) -> Any:
    source.poll()
    start = token.start_pos or 0
    words = [placed(Word(w[0].lower()), source, start + w.start()) for w in _WORD.finditer(token)]
    return words[0] if token.type == "WORD" else placed(Group(words), source, start)
