"""Asking which predicates, functors and atoms exist."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.checks import must_be_atom
from pylog.engine.clauses import Clause
from pylog.engine.database import Database, Definition, functor_of
from pylog.engine.declarations import BUILTINS, PURE, Builtin, control, nondeterministic
from pylog.engine.loader.libraries import may_name
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.single_sided import most_general
from pylog.terms import (
    COLON,
    EQUALS,
    SLASH,
    Functor,
    Term,
    Var,
    compound,
    deref,
    functor,
    is_compound,
    make_list,
    new_var,
)
from pylog.terms.errors import domain_error, type_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Frame, Machine
    from pylog.engine.world import World

GRAMMAR_SLASH = functor("//", 2)
DECLARED_FLAGS = ("discontiguous", "multifile", "non_terminal", "public", "ssu", "tabled")

# What `:` in a built-in's signature stands for, where that is not a plain goal or term.
GOAL_SPECIFIERS = {"bagof": "^", "setof": "^", "phrase": "//", "call_dcg": "//", "apply": ":"}
ADDS_OTHER_ARGUMENTS = ("call", "maplist", "foldl")


@nondeterministic("$one_of(+list, -term)", PURE)
def one_of(m: Machine, solutions: list[Term]) -> list[Term]:
    return solutions


def unify_each(m: Machine, pattern: Term, solutions: list[Term], k: Frame) -> Frame:
    """Offer solutions for a module-qualified argument, which a signature cannot make an output."""
    if not solutions:
        return False
    return m.call([COLON, "system", compound("$one_of", make_list(solutions), pattern)], k)


def split_module(term: Term) -> tuple[Term, Term]:
    """As `strip_module`, but the module may be unbound."""
    module, term = strip_module(term)
    if is_compound(term, COLON) and type(qualifier := deref(term[1])) is Var:
        return qualifier, deref(term[2])
    return module, term


def _modules(database: Database, module: Term) -> list[str]:
    return list(database.modules) if type(module) is Var else [module]


def _local_predicates(database: Database, module_name: str) -> list[Functor]:
    """What a module defines or imports."""
    module = database.modules.get(module_name)
    if module is None:
        return []
    names = dict.fromkeys([*module.procedures, *module.imports, *BUILTINS.get(module_name, ())])
    return [predicate for predicate in names if database.local(module, predicate) is not None]


def _matching(database: Database, module: Term, name: Term, arity: Term) -> list[Term]:
    """Each (module, predicate) that fits. Only a full question sees inherited predicates."""
    if type(module) is str and type(name) is str and type(arity) is int:
        predicate = functor(name, arity)
        return [(module, predicate)] if database.lookup(module, predicate) else []
    return [
        (each, predicate)
        for each in _modules(database, module)
        for predicate in _local_predicates(database, each)
        if (type(name) is Var or name is predicate.name)
        and (type(arity) is Var or arity == predicate.arity)
    ]


def _split_indicator(term: Term) -> tuple[Term, Term, Term, int]:
    """The module, name and arity of `M:N/A` or `M:N//A`, and the arity that `//` hides."""
    module, indicator = split_module(term)
    if is_compound(indicator, COLON):
        must_be_atom(deref(indicator[1]))
    if not is_compound(indicator, SLASH) and not is_compound(indicator, GRAMMAR_SLASH):
        raise type_error("predicate_indicator", indicator)
    name, arity = deref(indicator[1]), deref(indicator[2])
    if is_compound(name, COLON):
        module, name = split_module(name)
    if type(name) not in (str, Var) or type(arity) not in (int, Var):
        raise type_error("predicate_indicator", indicator)
    if type(arity) is int and arity < 0:
        raise domain_error("not_less_than_zero", arity)
    return module, name, arity, 2 if indicator[0] is GRAMMAR_SLASH else 0


@control("current_predicate(:term)", PURE, iso=True)
def current_predicate(m: Machine, indicator: Term, k: Frame) -> Frame:
    """`Name/Arity` is a defined predicate. This loads no library."""
    if type(unbound := split_module(indicator)[1]) is Var:
        m.unify(unbound, [SLASH, new_var(), new_var()])
    module, name, arity, hidden = _split_indicator(indicator)
    full_arity = arity + hidden if type(arity) is int else arity
    if type(module) is str and type(name) is str and type(arity) is int:
        return m.world.database.lookup(module, functor(name, full_arity)) is not None and k
    solutions = [
        [COLON, each, [SLASH, predicate.name, predicate.arity - hidden]]
        for each, predicate in _matching(m.world.database, module, name, full_arity)
        if predicate.arity >= hidden
    ]
    return unify_each(m, [COLON, module, [SLASH, name, arity]], solutions, k)


@control("current_predicate(+term, :term)", PURE)
def current_head(m: Machine, name: Term, qualified: Term, k: Frame) -> Frame:
    """The head is that of a defined predicate with this name."""
    module, head = split_module(qualified)
    if type(head) is Var:
        found = _matching(m.world.database, module, name, new_var())
    elif type(head) in (str, list):
        found = _matching(m.world.database, module, functor_of(head).name, functor_of(head).arity)
    else:
        return False
    solutions = [compound("head", each, p.name, most_general(p)) for each, p in found]
    return unify_each(m, compound("head", module, name, head), solutions, k)


@control("predicate_property(:term, +term)", PURE)
def predicate_property(m: Machine, qualified: Term, wanted: Term, k: Frame) -> Frame:
    """The head's predicate has a property, such as `dynamic`, `built_in`, `defined`,
    `number_of_clauses(N)`, `imported_from(Module)` or `meta_predicate(Head)`."""
    module, head = split_module(qualified)
    if type(head) not in (str, list, Var) or type(wanted) not in (str, list, Var):
        return False
    if type(head) is Var:
        if wanted in DECLARED_FLAGS and not _any_declared(m.world, wanted):
            return False  # without working out every property of every predicate
        found = _matching(m.world.database, module, head, head)
    elif type(module) is Var:
        found = _matching(m.world.database, module, functor_of(head).name, functor_of(head).arity)
    else:
        found = [(module, functor_of(head))]
    kind = None if type(wanted) is Var else functor_of(wanted)
    solutions = [
        [EQUALS, [COLON, each, most_general(predicate)], value]
        for each, predicate in found
        for value in _properties(m.world, each, predicate, kind)
        if kind is None or functor_of(value) is kind
    ]
    return unify_each(m, [EQUALS, [COLON, module, head], wanted], solutions, k)


def _any_declared(world: World, flag: str) -> bool:
    modules = list(world.database.modules.values())
    return any(flag in each.properties for module in modules for each in module.procedures.values())


def _properties(
    world: World, module: str, predicate: Functor, kind: Functor | None
) -> Iterator[Term]:
    definition = world.resolve(module, predicate)
    yield compound("implementation_module", definition.module if definition else module)
    if definition is None:
        return
    yield from ("defined", "visible")
    if definition.module != module:
        yield compound("imported_from", definition.module)
    if definition.module == "system":
        yield "built_in"
    if predicate in world.database.module(module).exports:
        yield "exported"
    if (template := _meta_template(definition)) is not None:
        yield from (compound("meta_predicate", template), "transparent")
    if isinstance(definition, Builtin):
        yield from ("static", "foreign", "iso") if definition.iso else ("static", "foreign")
        return
    yield from ("interpreted", "dynamic" if definition.dynamic else "static")
    yield from (flag for flag in DECLARED_FLAGS if flag in definition.properties)
    if "tabled" in definition.properties:
        yield compound("tabled", definition.properties["table_kind"])
    if definition.dynamic or len(definition.store):
        yield compound(
            "number_of_clauses", len(definition.store) - ("ssu" in definition.properties)
        )
        if kind is None or kind.name in ("number_of_rules", "file", "line_count"):
            yield from _clause_properties(world, definition)


def written_clauses(procedure: Procedure) -> list[Clause]:
    """The clauses, without the one that follows `=>` rules."""
    last_resort = procedure.properties.get("ssu")
    return [clause for clause in procedure.store.clauses() if clause is not last_resort]


def _clause_properties(world: World, procedure: Procedure) -> Iterator[Term]:
    """The properties that take a pass over the clauses."""
    clauses = written_clauses(procedure)
    yield compound("number_of_rules", sum(clause.body != "true" for clause in clauses))
    if clauses and clauses[0].origin and may_name(world, clauses[0].origin[0]):
        file, line = clauses[0].origin
        yield from (compound("file", file), compound("line_count", line))


def _meta_template(definition: Definition) -> Term:
    if isinstance(definition, Procedure):
        return definition.properties.get("meta_predicate")
    if all(mode != ":" for mode, _ in definition.parameters):
        return None
    name, arity = definition.functor.name, definition.functor.arity
    goal = GOAL_SPECIFIERS.get(name, arity - 1 if name in ADDS_OTHER_ARGUMENTS else 0)
    modes = {":": GOAL_SPECIFIERS.get(name, ":"), "-": "-", "+": "?", "?": "?"}
    return compound(name, *[goal if c == "goal" else modes[m] for m, c in definition.parameters])


def _known_symbols(database: Database) -> dict[Term, None]:
    """The atoms and functors in this engine's program. Other engines' are none of its business."""
    symbols: dict[Term, None] = {}
    pending: list[Term] = []
    for name, module in database.modules.items():
        symbols.update(dict.fromkeys([name, *_local_predicates(database, name)]))
        for procedure in module.procedures.values():
            for clause in procedure.store.clauses():
                pending += (*clause.args, clause.body)
    visited = set()
    while pending:
        term = pending.pop()
        if type(term) is list and id(term) not in visited:
            visited.add(id(term))
            pending += term
        elif type(term) is str or type(term) is Functor:
            symbols[term] = None
    return symbols


@nondeterministic("current_functor(?atom, ?integer)", PURE)
def current_functor(m: Machine, name: Term, arity: Term) -> list[Term]:
    """A name and arity that a predicate has, or a compound term in some clause."""
    return [
        (symbol.name, symbol.arity)
        for symbol in _known_symbols(m.world.database)
        if type(symbol) is Functor
        and (type(name) is Var or name is symbol.name)
        and (type(arity) is Var or arity == symbol.arity)
    ]


@nondeterministic("current_atom(?term)", PURE)
def current_atom(m: Machine, name: Term) -> list[Term]:
    """The argument is an atom. If it is unbound, it becomes each atom of the program."""
    if type(name) is not Var:
        return [name] if type(name) is str else []
    symbols = _known_symbols(m.world.database)
    return list(dict.fromkeys(s.name if type(s) is Functor else s for s in symbols))
