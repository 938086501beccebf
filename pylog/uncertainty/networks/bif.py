"""Networks in the Bayesian Interchange Format."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import prod
from typing import Any

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken

from pylog.api import Limits
from pylog.uncertainty.errors import ModelError, Place, unknown
from pylog.uncertainty.networks.network import Network
from pylog.uncertainty.networks.nodes import CHANCE, Declaration, Row

# Commas are optional in the format, and so is the bar before the parents.
_GRAMMAR = r"""
start: (_network | variable | probability)*
_network: "network"i title "{" _PROPERTY* "}"
title: WORD*
variable: "variable"i WORD "{" _PROPERTY* "type"i "discrete"i "[" WORD "]" states _PROPERTY* "}"
states: "{" WORD* "}" ";"
probability: "probability"i "(" WORD "|"? parents ")" "{" (row | table | default | _PROPERTY)* "}"
parents: WORD*
row: "(" WORD+ ")" numbers
table: "table"i numbers
default: "default"i numbers
numbers: NUMBER+ ";"

_PROPERTY: /property\b("[^"]*"|[^;"])*;/i
NUMBER: /[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?(?![\w.])/i
WORD: /"[^"\n]*"|(?:[^\s,;(){}\[\]|"\/]|\/(?![\/*]))+/
%ignore /[\s,]+/
%ignore /\/\/[^\n]*|\/\*(.|\n)*?\*\//
"""
_TERMINALS = {"WORD": "a name", "NUMBER": "a number", "_PROPERTY": "property", "$END": "the end"}


def read_bif(path: str | os.PathLike[str], *, limits: Limits | None = None) -> Network:
    """The network in a file."""
    return Network(bif_declarations(os.fspath(path)), limits=limits)


def bif_declarations(path: str) -> list[Declaration]:
    with open(path, encoding="utf-8-sig") as file:
        return _Reader(path).declarations(file.read())


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def _name(token: Token) -> str:
    return token.strip('"')


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.variables: dict[str, Declaration] = {}

    def declarations(self, text: str) -> list[Declaration]:
        blocks = self._parse(text).children
        for block in blocks:
            if block.data == "variable":
                self._variable(*block.children)
        for block in blocks:
            if block.data == "probability":
                self._probability(*block.children)
        if not self.variables:
            raise ModelError("malformed", "there is no variable", (self.file, None, None))
        return list(self.variables.values())

    def _parse(self, text: str) -> Any:
        try:
            return _parser().parse(text)
        except UnexpectedToken as fault:
            found = f"'{fault.token}'" if fault.token else "the end of the file"
            raise self._syntax_error(fault, found, fault.accepts or fault.expected) from None
        except UnexpectedCharacters as fault:
            raise self._syntax_error(fault, repr(fault.char), fault.allowed) from None

    def _syntax_error(self, fault: Any, found: str, terminals: set[str]) -> ModelError:
        words = [
            _TERMINALS.get(each) or f"'{_parser().get_terminal(each).pattern.value}'"
            for each in terminals
        ]
        return ModelError(
            "syntax", f"expected {' or '.join(sorted(words))}, not {found}", self._place(fault)
        )

    def _place(self, token: Token) -> Place:
        return self.file, token.line, token.column

    def _variable(self, token: Token, count: Token, listed: Any) -> None:
        name, states = _name(token), tuple(map(_name, listed.children))
        if name in self.variables:
            raise ModelError("malformed", f"{name} is declared twice", self._place(token))
        if count.lstrip("0") != str(len(states)):
            text = f"{name} is said to have {count} states, but lists {len(states)}"
            raise ModelError("malformed", text, self._place(count))
        self.variables[name] = Declaration(CHANCE, name, states, (), (), self._place(token))

    def _declared(self, token: Token) -> Declaration:
        if _name(token) not in self.variables:
            raise unknown("variable", token, self.variables, "the network", self._place(token))
        return self.variables[_name(token)]

    def _probability(self, token: Token, listed: Any, *entries: Any) -> None:
        node, parents = self._declared(token), [self._declared(each) for each in listed.children]
        if node.rows:
            raise ModelError("malformed", f"{node.name} has two tables", self._place(token))
        defaults_last = sorted(entries, key=lambda entry: entry.data == "default")
        rows = [row for entry in defaults_last for row in self._rows(entry, node, parents)]
        names = tuple(parent.name for parent in parents)
        self.variables[node.name] = node._replace(
            parents=names, rows=rows, place=self._place(token)
        )

    def _rows(self, entry: Any, node: Declaration, parents: list[Declaration]) -> Iterator[Row]:
        *states, numbers = entry.children
        values, place = (
            list(map(float, numbers.children)),
            self._place((states or numbers.children)[0]),
        )
        if entry.data == "row":
            yield Row(tuple(map(_name, states)), values, place)
        elif entry.data == "default":
            yield Row((None,) * len(parents), values, place)
        else:  # the variable's own state changes slowest, and the last parent's fastest
            count = prod(len(parent.states) for parent in parents)
            if len(values) != (needed := count * len(node.states)):
                text = f"the table of {node.name} has {len(values)} numbers, but needs {needed}"
                raise ModelError("malformed", text, place)
            for number, pattern in enumerate(product(*[parent.states for parent in parents])):
                yield Row(pattern, values[number::count], place)
