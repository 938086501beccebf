"""Reading PDDL, HDDL and plans."""

from pylog.planning.pddl.definitions import parse_pddl, read_pddl

__all__ = ["parse_pddl", "read_pddl"]
