"""Finds the constants of a knowledge base by the ways in which a question may spell them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pylog.nlp.english.dictionary import usual_tag

_SEPARATORS = str.maketrans(dict.fromkeys("_.,'’/()-\t\n\r\xa0", " ") | {"&": " and "})
_INITIAL = re.compile(r"(?<=\b[a-z])\.(?=[a-z]\b)")
_UNTIDY = "  ", " \0", "\0 "
# "York" is not short for "New York", as "Scott" is for "Ridley Scott".
_QUALIFIERS = frozenset(
    ("new", "north", "south", "east", "west", "san", "saint", "st", "fort", "port", "no", "non",
     "not", "vice", "deputy", "assistant")
)  # fmt: skip


def name_key(text: str) -> str:
    """A name without its capitals and punctuation."""
    return " ".join(_folded(text).split())


def _folded(text: str) -> str:
    text = text.lower()
    return (_INITIAL.sub("", text) if "." in text else text).translate(_SEPARATORS)


class Constants:
    """Atoms by their `name_key`."""

    def __init__(self) -> None:
        self._layers: list[dict[str, str]] = []  # those that share a key are in different ones

    def add(self, values: list[str]) -> None:
        """All at once, since a table may hold millions."""
        while values:
            text = _folded("\0".join(values))
            keys = text.split("\0")
            if len(keys) != len(values):  # no question can spell a null character
                values = [value for value in values if "\0" not in value]
                continue
            if any(each in f"\0{text}\0" for each in _UNTIDY):
                keys = list(map(" ".join, map(str.split, keys)))
            layer = dict(zip(keys, values, strict=True))
            self._layers.append(layer)
            values = list({*values}.difference(layer.values())) if len(layer) < len(keys) else []

    def __contains__(self, key: str) -> bool:
        return bool(self._layers) and (key in self._layers[0] or f"the {key}" in self._layers[0])

    def __iter__(self) -> Iterator[str]:
        return iter(self._layers[0] if self._layers else ())

    def named(self, key: str) -> list[str]:
        """A name may have lost its article."""
        found = ([layer[k] for layer in self._layers if k in layer] for k in (key, f"the {key}"))
        return sorted(next(filter(None, found), []))

    def in_full(self, part: str) -> list[str]:
        """The keys that a first name or a surname may stand for."""
        first, last = f"{part} ", f" {part}"
        found = (key for key in self if key.startswith(first) or key.endswith(last))
        return sorted(key for key in found if _may_go(key.replace(part, "", 1).split()))


def _may_go(words: list[str]) -> bool:
    return len(words) <= 2 and not any(w in _QUALIFIERS or usual_tag(w) == "JJ" for w in words)
