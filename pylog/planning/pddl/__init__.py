"""Reading PDDL, HDDL and plans."""

from pylog.planning.pddl.definitions import task_of
from pylog.planning.pddl.syntax import Source, read_text

__all__ = ["Source", "read_text", "task_of"]
