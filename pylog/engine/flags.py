"""The Prolog flags and their defaults."""

from __future__ import annotations

import os
import sys

from pylog.engine.limits import DEFAULT_MEMORY
from pylog.terms import NIL, Term, atom, compound, make_list

TIERS = ("auto", "stored", "general", "direct")

# The values that a flag may take, where it has a fixed set of them.
CHOICES = {
    "back_quotes": ("codes", "chars", "string", "symbol_char"),
    "determinism_error": ("error", "warning", "silent"),
    "double_quotes": ("string", "codes", "chars", "atom"),
    "float_overflow": ("error", "infinity"),
    "float_rounding": ("to_nearest", "to_positive", "to_negative", "to_zero"),
    "float_undefined": ("error", "nan"),
    "float_underflow": ("ignore", "error"),
    "float_zero_div": ("error", "infinity"),
    "occurs_check": ("false", "true", "error"),
    "on_error": ("print", "halt", "status"),
    "on_warning": ("print", "halt", "status"),
    "rational_syntax": ("compatibility", "natural"),
    "tier": TIERS,
    "unknown": ("error", "fail", "warning"),
    "user_flags": ("silent", "error"),
}

# The engine behaves only as the defaults of these say, so other values are refused.
UNSUPPORTED = ("float_rounding", "float_underflow")

READ_ONLY: dict[str, Term] = {
    "address_bits": 64,
    "bounded": "false",
    "dialect": "swi",
    "float_max": sys.float_info.max,
    "float_max_integer": 2.0**53,
    "float_min": sys.float_info.min,
    "integer_rounding_function": "toward_zero",
    "max_arity": "unbounded",
    "max_char_code": 0x10FFFF,
    "max_procedure_arity": 1024,
    "max_tagged_integer": (1 << 56) - 1,
    "min_tagged_integer": -(1 << 56),
    "pylog": "true",
    "rationals": "true",
    "threads": "false",
    "traditional": "false",
    "version": 90209,
    "version_data": compound("swi", 9, 2, 9, NIL),
}


def _options(**options: Term) -> Term:
    return make_list([compound(name, value) for name, value in options.items()])


def _switches(value: str, names: str) -> dict[str, Term]:
    return dict.fromkeys(map(atom, names.split()), value)


DEFAULT_FLAGS: dict[str, Term] = {
    **{name: choices[0] for name, choices in CHOICES.items()},
    **READ_ONLY,
    **_switches(
        "true",
        "autoload character_escapes character_escapes_unicode colon_sets_calling_context datalog "
        "debug_on_error fileerrors gc generate_debug_info last_call_optimisation optimise_unify "
        "report_error toplevel_print_anon warn_override_implicit_import",
    ),
    **_switches(
        "false",
        "allow_dot_in_atom allow_variable_name_as_functor char_conversion debug "
        "file_name_variables iso optimise prefer_rationals protect_static_code "
        "toplevel_residue_vars tty_control var_prefix verbose_autoload xref",
    ),
    "access_level": "user",
    "answer_write_options": _options(
        quoted="true", portrayed="true", max_depth=10, spacing="next_argument"
    ),
    "argv": NIL,
    "debugger_write_options": _options(
        quoted="true", portray="true", max_depth=10, attributes="portray", spacing="next_argument"
    ),
    "emulated_dialect": "swi",
    "encoding": "utf8",
    "print_write_options": _options(portray="true", quoted="true", numbervars="true"),
    "prompt_alternatives_on": "determinism",
    "stack_limit": DEFAULT_MEMORY,
    "table_space": 1 << 30,
    "toplevel_goal": "default",
    "verbose": "normal",
    "verbose_load": "silent",
    "write_attributes": "ignore",
}

# The flags that the reader takes, under the same names: as atoms, and as booleans.
SYNTAX_FLAGS = ("double_quotes", "back_quotes", "rational_syntax")
SYNTAX_SWITCHES = ("character_escapes", "var_prefix")
# Each module has its own value of these. The values of `user` are the engine's.
MODULE_FLAGS = frozenset((*SYNTAX_FLAGS, *SYNTAX_SWITCHES, "unknown"))
# A file's changes to these end with the file.
FILE_FLAGS = ("emulated_dialect", "generate_debug_info", "optimise", "xref")


def default_tier() -> str:
    """The tier that the environment variable `PYLOG_TIER` chooses."""
    tier = os.environ.get("PYLOG_TIER") or "auto"
    if tier not in TIERS:
        raise ValueError(f"PYLOG_TIER is {tier!r}, but must be one of {', '.join(TIERS)}")
    return atom(tier)


def initial_flags() -> dict[str, Term]:
    return DEFAULT_FLAGS | {"$watching": "false", "tier": default_tier()}


def host_flags() -> dict[str, Term]:
    """Read-only flags that describe the host, for trusted engines only."""
    import time

    systems = {"win32": ("windows",), "darwin": ("unix", "apple")}.get(sys.platform, ("unix",))
    return {
        **dict.fromkeys(systems, "true"),
        "arch": atom(sys.platform),
        "cpu_count": os.cpu_count() or 1,
        "dir_sep": atom(os.sep),
        "executable": atom(sys.argv[0]),
        "os_argv": make_list([atom(argument) for argument in sys.argv]),
        "path_sep": atom(os.pathsep),
        "pid": os.getpid(),
        "timezone": time.timezone,
    }
