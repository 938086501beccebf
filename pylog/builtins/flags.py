"""Reading and changing Prolog flags."""

from __future__ import annotations

from pylog.builtins.options import choice, option_values
from pylog.engine.checks import must_be_atom, must_be_bool, must_be_integer, must_be_number
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic
from pylog.engine.flags import (
    CHOICES,
    DEFAULT_FLAGS,
    MODULE_FLAGS,
    READ_ONLY,
    UNSUPPORTED,
    host_flags,
)
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.engine.world import Part, World
from pylog.terms import COLON, Term, Var, compound, copy_term, is_ground
from pylog.terms.errors import (
    domain_error,
    error_with_message,
    instantiation_error,
    permission_error,
)

_TYPES = ("boolean", "atom", "integer", "float", "term")


class CreatedFlags(Part):
    """What `create_prolog_flag/3` said about each flag."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.types: dict[str, str] = {}
        self.read_only: set[str] = set()

    def fork(self, world: World) -> CreatedFlags:
        copy = CreatedFlags(world)
        copy.types, copy.read_only = self.types.copy(), self.read_only.copy()
        return copy


def _visible_flags(world: World, module: str) -> dict[str, Term]:
    flags = world.flags | world.database.module(module).flags
    del flags["$watching"]
    return host_flags() | flags if world.trusted else flags


@nondeterministic("current_prolog_flag(?term, ?term)", PURE, iso=True)
def current_prolog_flag(m: Machine, given: Term, asked: Term) -> list[tuple[Term, Term]]:
    """A flag and its value."""
    world = m.world
    module, name = strip_module(given, world.source_module)
    if type(name) is Var:
        return [
            (each if name is given else [COLON, module, each], copy_term(value))
            for each, value in _visible_flags(world, module).items()
        ]
    if must_be_atom(name) in world.flags:
        value = world.flag(name, module)
        is_synonym = (asked, value) in (("on", "true"), ("off", "false"))
        return [(given, asked if is_synonym else copy_term(value))]
    value = _visible_flags(world, module).get(name)
    return [] if value is None else [(given, value)]


def _type_of(value: Term) -> str:
    if type(value) is str:
        return "boolean" if value in ("true", "false", "on", "off") else "atom"
    return "integer" if type(value) is int else "float" if type(value) is float else "term"


def _converted(value: Term, kind: str) -> Term:
    if kind == "boolean":
        return "true" if must_be_bool(value) else "false"
    if kind == "atom":
        return must_be_atom(value)
    if kind == "integer":
        return must_be_integer(value)
    if kind == "float":
        try:
            return float(must_be_number(value))
        except OverflowError:
            raise domain_error("flag_value", value) from None
    if not is_ground(value):
        raise instantiation_error()
    return copy_term(value)


def _refuse_if_read_only(world: World, name: str) -> None:
    if (
        name in READ_ONLY
        or name in world.part(CreatedFlags).read_only
        or (name not in world.flags and world.trusted and name in host_flags())
    ):
        raise permission_error("modify", "flag", name)


def _limit_memory(m: Machine, size: int) -> None:
    """A safe engine may lower its limit, but not lift it."""
    if size <= 0 or (size > DEFAULT_FLAGS["stack_limit"] and not m.world.trusted):
        raise permission_error("limit", "stacks", size)
    m.budget.set_stack_limit(size)


@builtin("set_prolog_flag(+term, +term)", STATE, iso=True)
def set_prolog_flag(m: Machine, given: Term, value: Term) -> bool:
    """Change a flag, or create it. Those that affect reading, and `unknown`, belong to the
    module being loaded. `tier` chooses how code runs: `auto`, `stored`, `general` or `direct`."""
    world = m.world
    module, name = strip_module(given, world.source_module)
    _refuse_if_read_only(world, must_be_atom(name))
    if name in CHOICES:
        value = choice(value, "flag_value" if name.startswith("float") else name, CHOICES[name])
    elif name not in world.flags and world.flags["user_flags"] == "error":
        raise domain_error("prolog_flag", name)
    else:
        kind = world.part(CreatedFlags).types.get(name) or _type_of(world.flags.get(name, value))
        value = _converted(value, kind)
    if name in UNSUPPORTED and value != DEFAULT_FLAGS[name]:
        formal = compound("permission_error", "modify", "flag", name)
        raise error_with_message(formal, f"pylog supports only {DEFAULT_FLAGS[name]}")
    if name == "occurs_check" and value != "false":
        world.linker.watch_bindings()
    if name == "stack_limit":
        _limit_memory(m, value)
    if name == "tier":
        world.linker.set_tier(value)
    elif name in MODULE_FLAGS and module != "user":
        world.database.module(module).flags[name] = value
    else:
        world.flags[name] = value
    return True


@builtin("create_prolog_flag(+atom, +term, +term)", STATE)
def create_prolog_flag(m: Machine, name: str, value: Term, option_list: Term) -> bool:
    """Create a flag, with the options `type(Type)`, `access(read_only)` and `keep(true)`."""
    world, options = m.world, option_values(option_list)
    kind = choice(options.get("type", _type_of(value)), "prolog_flag_type", _TYPES)
    access = options.get("access", "read_write")
    choice(access, "prolog_flag_access", ("read_write", "read_only"))
    if name in world.flags and must_be_bool(options.get("keep", "false")):
        return True
    if name in DEFAULT_FLAGS:  # the engine relies on these keeping their types
        return set_prolog_flag(m, name, value)
    _refuse_if_read_only(world, name)
    world.flags[name] = _converted(value, kind)
    created = world.part(CreatedFlags)
    created.types[name] = kind
    if access == "read_only":
        created.read_only.add(name)
    return True
