"""Modules, the procedures in them, and module-qualified terms."""

from __future__ import annotations

from pylog.engine.declarations import Builtin
from pylog.engine.store import ClauseStore
from pylog.syntax import STANDARD_OPERATORS, OperatorTable
from pylog.terms import COLON, Functor, Term, Var, deref


class Procedure:
    """A predicate that is defined by clauses."""

    __slots__ = ("dynamic", "functor", "meta", "module", "properties", "store", "watched")

    def __init__(self, module: str, functor: Functor) -> None:
        self.module = module
        self.functor = functor
        self.store = ClauseStore()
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


class Module:
    """A name space. What it lacks is looked up in `parent`: `user`, and then `system`."""

    def __init__(self, name: str, parent: Module | None) -> None:
        self.name = name
        self.parent = parent
        self.procedures: dict[Functor, Procedure] = {}
        self.foreign: dict[Functor, Builtin] = {}  # this engine's own Python predicates
        self.imports: dict[Functor, tuple[str, Functor]] = {}  # where each is defined, and as what
        self.exports: dict[Functor, None] = {}
        self.operators: OperatorTable = OperatorTable(
            parent.operators if parent else STANDARD_OPERATORS
        )
        self.flags: dict[str, Term] = {}  # module-scoped flags that differ from the engine's
        self.properties: dict[str, Term] = {}


def strip_module(term: Term, module: str = "user") -> tuple[str, Term]:
    """The innermost module that qualifies a term, and the dereferenced term."""
    while True:
        while type(term) is Var and term.ref is not None:
            term = term.ref
        if type(term) is not list or term[0] is not COLON:
            return module, term
        qualifier = deref(term[1])
        if type(qualifier) is not str:
            return module, term
        module, term = qualifier, term[2]


def qualify(module: str, term: Term) -> Term:
    """`Module:Term`, unless the term names a module already."""
    while type(term) is Var and term.ref is not None:
        term = term.ref
    return term if type(term) is list and term[0] is COLON else [COLON, module, term]
