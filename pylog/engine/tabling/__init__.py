"""Tabling: each distinct call of a tabled predicate is solved once, and its answers are kept.

rows.py          the keys of calls and answers, and private copies of them
tables.py        what a table holds
modes.py         tables that keep one best answer for each key
evaluation.py    filling tables: suspension, resumption and completion
bindings.py      what a suspended call keeps of the trail
delays.py        answers that rest on a negation whose truth is not known yet
well_founded.py  settling those, once their tables are complete
predicates.py    an engine's tabled predicates, and the entry to each
dependencies.py  which tables a change makes stale
declaring.py     what `:- table` accepts
"""

from pylog.engine.tabling.predicates import Tabled, Tabling

__all__ = ["Tabled", "Tabling"]
