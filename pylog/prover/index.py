"""A discrimination tree, cut off below a term's first few arguments.

A term's key is its own symbol and those of its arguments, with None for a variable. Lookups
return every entry that might fit, in a fixed order, and the caller tests each.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Generic, TypeVar

from pylog.terms import Term, Var

Entry = TypeVar("Entry")
Key = list[Any]

WIDTH = 4  # arguments in a key


def key_of(term: Term) -> Key:
    if type(term) is not list:
        return [None if type(term) is Var else term]
    key = [term[0]]
    for each in term[1 : WIDTH + 1]:
        key.append(each[0] if type(each) is list else None if type(each) is Var else each)
    return key


class Index(Generic[Entry]):
    def __init__(self) -> None:
        self.root: dict[Any, Any] = {}

    def add(self, term: Term, owner: Hashable, entry: Entry) -> dict[Any, list[Entry]]:
        """Returns the leaf. To delete the owner from it withdraws the entry."""
        node = self.root
        for symbol in key_of(term):
            node = node.setdefault(symbol, {})
        node.setdefault(owner, []).append(entry)
        return node

    def unifiable(self, term: Term) -> list[Entry]:
        return self._find(term, general=True, specific=True)

    def generalisations(self, term: Term) -> list[Entry]:
        return self._find(term, general=True, specific=False)

    def instances(self, term: Term) -> list[Entry]:
        return self._find(term, general=False, specific=True)

    def _find(self, term: Term, general: bool, specific: bool) -> list[Entry]:
        top = self.root.get(term[0] if type(term) is list else term)
        nodes: list[Any]
        if top is None:
            nodes = self._leaves() if specific and type(term) is Var else []
        else:
            nodes = [top]
            for symbol in key_of(term)[1:]:
                if symbol is None and specific:
                    nodes = [child for node in nodes for child in node.values()]
                elif symbol is None or not general:
                    nodes = [node[symbol] for node in nodes if symbol in node]
                else:
                    nodes = [node[way] for node in nodes for way in (symbol, None) if way in node]
        if general and None in self.root and not (specific and type(term) is Var):
            nodes.append(self.root[None])
        return [entry for leaf in nodes for entries in leaf.values() for entry in entries]

    def _leaves(self) -> list[dict[Any, list[Entry]]]:
        leaves = []
        for symbol, top in self.root.items():
            nodes: list[Any] = [top]
            for _ in range(min(getattr(symbol, "arity", 0), WIDTH)):
                nodes = [child for node in nodes for child in node.values()]
            leaves += nodes
        return leaves
