"""Modules, the procedures in them, and module-qualified terms."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping

from pylog.engine.declarations import Builtin
from pylog.engine.overlay import Table
from pylog.engine.store import ClauseStore
from pylog.syntax import STANDARD_OPERATORS, OperatorTable
from pylog.terms import COLON, Functor, Term, Var, deref
from pylog.terms.errors import representation_error
from pylog.terms.walk import SMALL_TERM, is_cyclic

# A procedure at one moment: its clauses, its count of rules, `dynamic`, `meta` and `properties`.
Version = tuple[Table, int, bool, tuple[int, ...], dict[str, Term]]


class Procedure:
    """A predicate that is defined by clauses."""

    __slots__ = ("dynamic", "epoch", "functor", "meta", "module", "properties", "store", "watched")

    def __init__(self, module: str, functor: Functor, store: ClauseStore | None = None) -> None:
        self.module = module
        self.functor = functor
        self.store = ClauseStore() if store is None else store
        self.epoch: object = None  # in which its database last touched it
        self.dynamic = False
        self.watched = False  # whether code has been made from its present clauses
        # The positions of the arguments that a caller qualifies with its module.
        self.meta: tuple[int, ...] = ()
        # Declarations that calls need not know about: multifile, discontiguous and the like.
        self.properties: dict[str, Term] = {}

    @property
    def defined(self) -> bool:
        """Whether a call fails, rather than raises, when no clause matches."""
        return (
            self.dynamic
            or len(self.store) > 0
            or "multifile" in self.properties
            or "discontiguous" in self.properties
        )

    def version(self) -> Version:
        store = self.store
        return store.share(), store.rules, self.dynamic, self.meta, self.properties.copy()


class InheritedProcedures(MutableMapping[Functor, Procedure]):
    """A module's procedures in a fork, each made from its version when it is first asked for."""

    def __init__(self, module: str, versions: dict[Functor, Version]) -> None:
        self.module = module
        self.versions = versions
        self.made: dict[Functor, Procedure] = {}

    def get(self, predicate: Functor, default: Term = None) -> Term:
        found = self.made.get(predicate)
        if found is None and predicate in self.versions:
            table, rules, dynamic, meta, properties = self.versions[predicate]
            found = Procedure(self.module, predicate, ClauseStore(table, rules))
            found.dynamic, found.meta, found.properties = dynamic, meta, properties.copy()
            self.made[predicate] = found
        return found or default

    def __getitem__(self, predicate: Functor) -> Procedure:
        return self.get(predicate) or self.made[predicate]

    def __setitem__(self, predicate: Functor, procedure: Procedure) -> None:
        self.made[predicate] = procedure

    def __delitem__(self, predicate: Functor) -> None:
        del self.made[predicate]  # only new procedures are ever taken back

    def __iter__(self) -> Iterator[Functor]:
        return iter([*self.versions, *[p for p in self.made if p not in self.versions]])

    def __len__(self) -> int:
        return len(self.versions) + sum(p not in self.versions for p in self.made)


class Module:
    """A name space. What it lacks is looked up in `parent`: `user`, and then `system`."""

    def __init__(self, name: str, parent: Module | None) -> None:
        self.name = name
        self.parent = parent
        self.procedures: MutableMapping[Functor, Procedure] = {}
        # The procedures as forks last got them, and those that may have changed since.
        self.versions: dict[Functor, Version] = {}
        self.stale: dict[Functor, None] = {}
        self.foreign: dict[Functor, Builtin] = {}  # this engine's own Python predicates
        self.imports: dict[Functor, tuple[str, Functor]] = {}  # where each is defined, and as what
        self.exports: dict[Functor, None] = {}
        self.operators: OperatorTable = OperatorTable(
            parent.operators if parent else STANDARD_OPERATORS
        )
        self.flags: dict[str, Term] = {}  # module-scoped flags that differ from the engine's
        self.properties: dict[str, Term] = {}

    def discard(self, predicate: Functor) -> None:
        """Take back a new procedure."""
        self.procedures.pop(predicate, None)
        if predicate not in self.versions:
            self.stale.pop(predicate, None)

    def freeze(self) -> dict[Functor, Version]:
        """The present version of each procedure, in a dictionary that will never change."""
        if self.stale:
            versions = self.versions.copy()
            for predicate in self.stale:
                if (procedure := self.procedures.get(predicate)) is None:
                    versions.pop(predicate, None)
                else:
                    versions[predicate] = procedure.version()
            self.versions, self.stale = versions, {}
        return self.versions

    def inherit(self, original: Module) -> None:
        """Become a snapshot of another engine's module, but for the links to its parent."""
        self.versions, self.stale = original.freeze(), {}
        self.procedures = InheritedProcedures(self.name, self.versions)
        self.foreign, self.imports = original.foreign.copy(), original.imports.copy()
        self.exports, self.flags = original.exports.copy(), original.flags.copy()
        self.properties = original.properties.copy()
        self.operators = original.operators.copy(STANDARD_OPERATORS)


def strip_module(term: Term, module: str = "user") -> tuple[str, Term]:
    """The innermost module that qualifies a term, and the dereferenced term."""
    qualifiers = 0
    while True:
        while type(term) is Var and term.ref is not None:
            term = term.ref
        if type(term) is not list or term[0] is not COLON:
            return module, term
        _, qualifier, inner = term
        if type(qualifier) is not str and type(qualifier := deref(qualifier)) is not str:
            return module, term
        if type(inner) is list and inner[0] is not COLON:
            return qualifier, inner
        module, term = qualifier, inner
        qualifiers += 1
        if qualifiers == SMALL_TERM and is_cyclic(term):
            raise representation_error("acyclic_term")


def qualify(module: str, term: Term) -> Term:
    """`Module:Term`, unless the term names a module already."""
    while type(term) is Var and term.ref is not None:
        term = term.ref
    return term if type(term) is list and term[0] is COLON else [COLON, module, term]
