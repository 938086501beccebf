"""The parts of SWI-Prolog that pylog leaves out, so that an error can say so."""

from __future__ import annotations

import re
from functools import lru_cache

from pylog.terms import Term, atom, compound, new_var
from pylog.terms.errors import Thrown, error

# What is left out: a pattern for the names of its predicates, and one for its libraries.
_LEFT_OUT = {
    "message queues": (r"message_queue_\w+|thread_(send|get|peek)_message", ""),
    "threads": (
        r"thread_(create|join|exit|signal|detach|property|statistics|setconcurrency|at_exit|wait"
        r"|update|alias|affinity|idle|initialization|pool_\w+|create_in_pool)|threads|is_thread"
        r"|current_thread|call_in_thread|current_mutex"
        r"|mutex_(create|destroy|lock|unlock|trylock|unlock_all|property|statistics)",
        "thread_pool|threadutil",
    ),
    "alarms, but it has call_with_time_limit/2": (
        r"alarm(_at)?|(current|install|uninstall|remove)_alarm",
        "",
    ),
    "terminal control": (r"tty_(size|goto|put|get_capability|flash)", ""),
    "saved states": ("qsave_program", "qsave"),
    "library(settings)": (
        r"setting(_property)?|(set|restore|current)_setting|set_setting_default"
        r"|(load|save|list)_settings",
        "settings",
    ),
    "library(broadcast)": ("broadcast(_request)?|(un)?listen|listening", "broadcast"),
    "foreign libraries": (
        r"(use|load|unload|current)_foreign_library|(open|close)_shared_object",
        "shlib",
    ),
    "dicts": (
        r"(is|get|put|del|b_set|nb_set|nb_link|select)_dict|get_dict_ex|mapdict|[:>]:?<"
        r"|dict_(pairs|create|keys|size|fill|same_keys|options)"
        r"|dicts_(join|slice|to_\w+|same_\w+)",
        "dicts",
    ),
}
PREDICATE, LIBRARY = 0, 1


@lru_cache(maxsize=256)
def why_left_out(name: str, kind: int = PREDICATE) -> str | None:
    """The reason that there is no predicate, or no library, of this name; None if by accident."""
    for subject, patterns in _LEFT_OUT.items():
        if name and re.fullmatch(patterns[kind], name):
            return atom(f"pylog does not support {subject}")
    return None


def missing_error(kind: str, culprit: Term, caller: Term, why: str | None) -> Thrown:
    """An existence error, whose context holds the reason if there is one."""
    context = compound("context", caller, why or new_var())
    return error(compound("existence_error", kind, culprit), context)
