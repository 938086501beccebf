"""An engine's modules: finding what a name means, and changing it."""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.checks import must_be_callable
from pylog.engine.clauses import Clause, Origin, Rule, make_clause
from pylog.engine.declarations import BUILTINS, Builtin
from pylog.engine.modules import Module, Procedure, strip_module
from pylog.terms import COLON, NECK, Functor, Term, deref, functor, indicator
from pylog.terms.errors import Thrown, permission_error

Definition = Procedure | Builtin


def functor_of(callable_term: Term) -> Functor:
    """The predicate that a dereferenced goal or head names."""
    if type(callable_term) is list:
        return callable_term[0]  # type: ignore[no-any-return]
    return functor(must_be_callable(callable_term), 0)


def qualified_indicator(module: str, predicate: Functor) -> Term:
    """`Module:Name/Arity`, or `Name/Arity` in the module `user`."""
    return indicator(predicate) if module == "user" else [COLON, module, indicator(predicate)]


def split_clause(term: Term, module: str = "user") -> tuple[str, Term, str, Term]:
    """A clause's head and body, dereferenced, each after the module that it belongs to."""
    module, term = strip_module(term, module)
    if type(term) is not list or term[0] is not NECK:
        return module, term, module, "true"
    return *strip_module(term[1], module), module, deref(term[2])


class Database:
    """Whoever changes what a name means, or a static procedure, calls `changed` afterwards."""

    def __init__(self, changed: Callable[[Functor], None]) -> None:
        self.changed = changed
        system = Module("system", None)
        self.modules = {"system": system, "user": Module("user", system)}
        # Library predicates that were loaded on demand, and that any module may use.
        self.autoloaded: dict[Functor, str] = {}

    def module(self, name: str) -> Module:
        found = self.modules.get(name)
        if found is None:
            found = self.modules[name] = Module(name, self.modules["user"])
        return found

    def local(self, module: Module, predicate: Functor) -> Definition | None:
        """What the module itself defines or imports under this name."""
        for _ in self.modules:  # imports may go round in a circle
            procedure = module.procedures.get(predicate)
            if procedure is not None and procedure.defined:
                return procedure
            if module.name in BUILTINS and predicate in BUILTINS[module.name]:
                return BUILTINS[module.name][predicate]
            if predicate not in module.imports:
                break
            source, predicate = module.imports[predicate]
            module = self.module(source)
        return None

    def lookup(self, module_name: str, predicate: Functor) -> Definition | None:
        """What a call from this module would run, without loading any library."""
        module: Module | None = self.module(module_name)
        while module is not None:
            if (found := self.local(module, predicate)) is not None:
                return found
            module = module.parent
        if predicate in self.autoloaded:
            return self.local(self.module(self.autoloaded[predicate]), predicate)
        return None

    def own(self, module_name: str, predicate: Functor) -> Procedure:
        """The module's own procedure of this name, made if need be."""
        module = self.module(module_name)
        procedure = module.procedures.get(predicate)
        if procedure is None:
            builtin = BUILTINS["system"].get(predicate)
            if builtin is not None and (builtin.iso or module_name == "system"):
                raise static_procedure_error("user", predicate)
            procedure = module.procedures[predicate] = Procedure(module_name, predicate)
        return procedure

    def dynamic(self, module_name: str, predicate: Functor) -> Procedure:
        """The procedure that `assert/1` changes. It becomes dynamic if it is undefined."""
        module = self.module(module_name)
        found: Definition | None = module.procedures.get(predicate)
        if type(found) is Procedure and found.dynamic:
            return found
        found = self.local(module, predicate)
        if found is None:
            if predicate in BUILTINS["system"]:
                raise static_procedure_error("user", predicate)
            found = self.own(module_name, predicate)
        if type(found) is not Procedure or (not found.dynamic and len(found.store)):
            raise static_procedure_error(found.module, found.functor)
        self.make_dynamic(found)
        return found

    def make_dynamic(self, procedure: Procedure) -> None:
        if not procedure.dynamic:
            procedure.dynamic = True
            self.changed(procedure.functor)

    def add(self, procedure: Procedure, clause: Clause, first: bool = False) -> None:
        store = procedure.store
        store.add(clause, first)
        if not procedure.dynamic or (store.rules == 1 and type(clause) is Rule):
            self.changed(procedure.functor)

    def erase(self, procedure: Procedure, clause: Clause) -> None:
        procedure.store.erase(clause)
        if not procedure.dynamic:
            self.changed(procedure.functor)

    def assert_clause(
        self, term: Term, first: bool = False, origin: Origin | None = None
    ) -> tuple[Procedure, Clause]:
        """Add a clause, which may be module-qualified, as `assertz/1` does."""
        module, head, body_module, body = split_clause(term)
        predicate = functor_of(head)
        clause = make_clause(head, body, body_module, origin)
        procedure = self.dynamic(module, predicate)
        self.add(procedure, clause, first)
        return procedure, clause

    def abolish(self, procedure: Procedure) -> None:
        """Remove a procedure's clauses and declarations. Running calls keep their clauses."""
        for clause in procedure.store.clauses():
            procedure.store.erase(clause)
        procedure.dynamic, procedure.meta, procedure.properties = False, (), {}
        self.changed(procedure.functor)


def static_procedure_error(module: str, predicate: Functor) -> Thrown:
    return permission_error("modify", "static_procedure", qualified_indicator(module, predicate))
