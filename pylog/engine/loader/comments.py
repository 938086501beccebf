"""The `%!` comments that describe a library's predicates."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from pylog.engine.database import functor_of
from pylog.engine.declarations import Builtin
from pylog.engine.loader.libraries import library_folder
from pylog.syntax import read_term_from_text
from pylog.terms import Functor, functor

_INCLUDE = re.compile(r"^:- include\((\S+)\)\.", re.MULTILINE)
_COMMENT = re.compile(r"(?P<modes>(?:^%!.*\n)+)(?:%\n)?(?P<text>(?:% {1,4}\S.*\n)*)", re.MULTILINE)
_DETERMINISM = re.compile(r"(\s+is\s+\w+)?\.?$")


def comments(path: str) -> Iterator[tuple[Functor, tuple[str, str]]]:
    """Each predicate that a library describes, with its mode line and its first paragraph."""
    with open(path, encoding="utf-8") as file:
        source = file.read()
    for comment in _COMMENT.finditer(source):
        text = " ".join(re.sub("(?m)^%", "", comment["text"]).split())
        for line in comment["modes"].splitlines():
            usage = _DETERMINISM.sub("", line[2:].strip(), count=1)
            yield _described(usage), (usage, text)
    for part in _INCLUDE.findall(source):
        yield from comments(os.path.join(library_folder(), f"{part}.pl"))


def _described(usage: str) -> Functor:
    """The predicate of a mode line, such as `digits(-Codes)//` or `?X #= ?Y`."""
    hidden = 2 * usage.endswith("//")
    plain = re.sub(r"(?<![^\s(,\[])[-+?:@!]+(?=[A-Z\[])", "", usage.removesuffix("//"))
    if infix := re.fullmatch(r"([A-Z]\w* )?(\S+) [A-Z]\w*", plain):
        return functor(infix[2], 1 + bool(infix[1]))
    head = functor_of(read_term_from_text(plain).term)
    return functor(head.name, head.arity + hidden)


def docstring(builtin: Builtin) -> tuple[str, str]:
    """The same for a predicate that is written in Python."""
    name, modes = builtin.functor.name, ", ".join(map("".join, builtin.parameters))
    return f"{name}({modes})" if modes else name, " ".join((builtin.function.__doc__ or "").split())
