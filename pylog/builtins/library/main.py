"""library(main): the entry point of scripts."""

from __future__ import annotations

from pylog.engine.declarations import macro
from pylog.terms import COMMA, Term, compound, new_var


@macro("main", module="prolog_main")  # a macro, so that `main/1` is the caller's
def main() -> Term:
    """Call `main/1` with the command line's arguments, as a list of atoms."""
    arguments = new_var()
    return [COMMA, compound("current_prolog_flag", "argv", arguments), compound("main", arguments)]
