"""Hot queries that only read facts are compiled to nested Python loops over the rows.

The goal's rules are unfolded into it, and its logic variables are resolved while it is compiled.
What runs holds ground terms in Python locals: it has no trail, choicepoints or continuations.
It finds the machine's answers, in the machine's order, and sees changes just as that would.

A goal that needs more is left to the machine. So is whatever turns up while the loops run, such
as an error or a fact with a variable: nothing has had an effect, so the query can start again.
If it has already given answers, the machine solves only the rest of the present branch.
"""

from pylog.api.loops.entries import Loops, compile_loops

__all__ = ["Loops", "compile_loops"]
