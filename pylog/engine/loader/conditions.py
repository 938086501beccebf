"""Conditional compilation: `:- if(G)`, `:- elif(G)`, `:- else` and `:- endif`."""

from __future__ import annotations

from pylog.engine.loader.state import Load
from pylog.terms import COLON, Term, compound, functor, is_compound
from pylog.terms.errors import Thrown, Uncatchable, error

_IF, _ELIF = functor("if", 1), functor("elif", 1)

# Whether an open `if` is in the branch that it takes, before it, or past it.
TAKING, SEEKING, DONE = range(3)


def _fault(what: str, detail: Term) -> Thrown:
    return error(compound("conditional_compilation_error", what, detail))


class Conditions:
    """The open conditions of one text."""

    def __init__(self, load: Load) -> None:
        self.load = load
        self.open: list[tuple[int, int]] = []  # the state and the line of each

    @property
    def skipping(self) -> bool:
        return bool(self.open) and self.open[-1][0] != TAKING

    def obey(self, directive: Term) -> bool:
        """Act on a directive if it is a condition, and say whether it was."""
        if is_compound(directive, _IF):
            self.open.append((DONE if self.skipping else self._test(directive[1]), self.load.line))
            return True
        is_elif = is_compound(directive, _ELIF)
        if not is_elif and directive not in ("else", "endif"):
            return False
        if not self.open:
            raise _fault("no_if", "elif" if is_elif else directive)
        state, line = self.open.pop()
        if directive != "endif":
            test = directive[1] if is_elif else "true"
            self.open.append((self._test(test) if state == SEEKING else DONE, line))
        return True

    def _test(self, goal: Term) -> int:
        load = self.load
        try:
            return TAKING if load.m.once([COLON, load.world.source_module, goal]) else SEEKING
        except Uncatchable:
            raise
        except Thrown as thrown:
            load.report("error", thrown)
            return SEEKING

    def finish(self) -> None:
        if self.open:
            where = compound(":", self.load.reading[-1], self.open[-1][1])
            self.load.report("error", _fault("unterminated", where))
