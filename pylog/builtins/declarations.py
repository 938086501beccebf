"""Declaring the properties of predicates."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.builtins.options import option_values
from pylog.engine.checks import must_be_bool, must_be_compound
from pylog.engine.declarations import STATE, builtin
from pylog.engine.loader.imports import override_import
from pylog.engine.loader.indicators import AS, members, parse_indicator
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.terms import Functor, Term, Var, copy_term, deref, is_compound
from pylog.terms.errors import domain_error, instantiation_error

_QUALIFIED_MODES = (*range(10), ":", "^", "//")
_PLAIN_MODES = ("+", "-", "?", "*", "++", "--", "@")
_DYNAMIC_OPTIONS = ("discontiguous", "incremental", "multifile", "volatile")


def _own(m: Machine, module: str, predicate: Functor) -> Procedure:
    database = m.world.database
    procedure = database.own(module, predicate)
    override_import(m, database.module(module), predicate)
    return procedure


def _declared(m: Machine, specs: Term) -> Iterator[Procedure]:
    """The procedures that a declaration names, given any properties that follow `as`."""
    for module, spec in members(specs):
        has_options = is_compound(spec, AS)
        options = [option for _, option in members(spec[2])] if has_options else []
        for inner_module, inner in members(spec[1] if has_options else spec, module):
            owner, predicate = parse_indicator(inner, inner_module)
            if predicate in m.world.database.module(owner).foreign:
                continue  # an empty procedure would hide the Python predicate or SQL table
            procedure = _own(m, owner, predicate)
            procedure.properties |= {name: "true" for name in _DYNAMIC_OPTIONS if name in options}
            yield procedure


def _set_property(m: Machine, specs: Term, name: str) -> bool:
    for procedure in _declared(m, specs):
        procedure.properties[name] = "true"
        m.world.database.changed(procedure.functor)
    return True


@builtin("dynamic(:term)", STATE, iso=True)
@builtin("thread_local(:term)", STATE)
def dynamic(m: Machine, specs: Term) -> bool:
    """Let predicates be changed by `assert/1` and `retract/1`, and fail if they have no clauses."""
    for procedure in _declared(m, specs):
        m.world.database.make_dynamic(procedure)
    return True


@builtin("dynamic(:term, +term)", STATE)
def dynamic_with(m: Machine, specs: Term, options: Term) -> bool:
    """As `dynamic/1`, with options such as `multifile(true)` and `discontiguous(true)`."""
    for name, value in option_values(options).items():
        if name in _DYNAMIC_OPTIONS and must_be_bool(value):
            _set_property(m, specs, name)
    return dynamic(m, specs)


@builtin("discontiguous(:term)", STATE, iso=True)
def discontiguous(m: Machine, specs: Term) -> bool:
    """Let the clauses of predicates be scattered through a file."""
    return _set_property(m, specs, "discontiguous")


@builtin("multifile(:term)", STATE, iso=True)
def multifile(m: Machine, specs: Term) -> bool:
    """Let several files give clauses to predicates."""
    return _set_property(m, specs, "multifile")


@builtin("module_transparent(:term)", STATE)
def module_transparent(m: Machine, specs: Term) -> bool:
    """Make the goals in these predicates take their meta-arguments from the caller's module."""
    return _set_property(m, specs, "transparent")


@builtin("public(:term)", STATE)
def public(m: Machine, specs: Term) -> bool:
    """Mark predicates as called from outside the program."""
    return _set_property(m, specs, "public")


@builtin("volatile(:term)", STATE)
def volatile(m: Machine, specs: Term) -> bool:
    """Mark predicates as not worth saving."""
    return _set_property(m, specs, "volatile")


@builtin("non_terminal(:term)", STATE)
def non_terminal(m: Machine, specs: Term) -> bool:
    """Mark predicates as grammar rules."""
    return _set_property(m, specs, "non_terminal")


@builtin("det(:term)", STATE)
def det(m: Machine, specs: Term) -> bool:
    """Make it an error for the predicates defined after this to fail or leave a choicepoint."""
    return _set_property(m, specs, "det")


@builtin("meta_predicate(:term)", STATE)
def meta_predicate(m: Machine, heads: Term) -> bool:
    """Say which arguments are goals or otherwise need the caller's module: `0` to `9`, `:`, `^`
    or `//`. They arrive as `Module:Argument`."""
    for module, head in members(heads):
        modes = [_checked_mode(deref(mode)) for mode in must_be_compound(head)[1:]]
        procedure = _own(m, module, head[0])
        procedure.meta = tuple([i for i, mode in enumerate(modes) if mode in _QUALIFIED_MODES])
        procedure.properties["meta_predicate"] = copy_term(head)
        m.world.database.changed(procedure.functor)
    return True


def _checked_mode(mode: Term) -> Term:
    if type(mode) is Var:
        raise instantiation_error()
    if type(mode) not in (int, str) or mode not in (*_QUALIFIED_MODES, *_PLAIN_MODES):
        raise domain_error("meta_argument_specifier", mode)
    return mode
