"""Reading a user's grammar or text."""

from __future__ import annotations

from pylog.nlp.errors import LanguageError


def read_text(file: str, error: type[LanguageError]) -> str:
    try:
        with open(file, encoding="utf-8-sig") as source:
            return source.read()
    except UnicodeDecodeError as fault:
        line = fault.object.count(b"\n", 0, fault.start) + 1
        raise error(f"the file is not in UTF-8: {fault.reason}", file, line) from None
