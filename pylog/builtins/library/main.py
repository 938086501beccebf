"""`main/0`. It is a macro, so that it knows the module that calls it."""

from __future__ import annotations

from pylog.engine.declarations import macro
from pylog.terms import COLON, COMMA, Term, compound, new_var


@macro("main", module="prolog_main")
def main() -> Term:
    """Call the program's `main/1` with the list of its command-line arguments."""
    module = new_var()
    run = [COLON, "prolog_main", compound("run_main", module)]
    return [COMMA, compound("context_module", module), run]
