"""Plans as planners print them: one `(action argument ...)` a line."""

from __future__ import annotations

import re

from pylog.planning.model import Atom
from pylog.planning.pddl.syntax import Source, Word, fault, group, parse, word

_TIMING = re.compile(r"[\d.]+:?|:|\[[\d.]+\]")  # as in `0: (move a b) [1]`


def parse_plan(text: str, file: str = "plan") -> list[Atom]:
    steps = []
    for node in parse(Source(text, file)):
        if not (isinstance(node, Word) and _TIMING.fullmatch(node)):
            if not group(node, "a step"):
                raise fault(node, "this step is empty")
            steps.append(tuple(str(word(part, "a name")) for part in node))
    return steps
