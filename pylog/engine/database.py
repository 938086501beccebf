"""An engine's modules: finding what a name means, and changing it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pylog.engine.checks import must_be_callable, wrong_type
from pylog.engine.clauses import Clause, Origin, Rule, make_clause
from pylog.engine.declarations import BUILTINS, Builtin
from pylog.engine.journal import Journal, module_restorer, procedure_restorer
from pylog.engine.modules import Module, Procedure, strip_module
from pylog.engine.single_sided import ARROW, last_resort, translate_rule
from pylog.engine.transparency import copy_for, is_transparent
from pylog.syntax import STANDARD_OPERATORS
from pylog.terms import COLON, NECK, Functor, Term, deref, functor, indicator
from pylog.terms.errors import Thrown, permission_error

Definition = Procedure | Builtin

# Predicates of `user` that any file may add to, and that the system calls.
HOOKS = (
    ("term_expansion", 2), ("term_expansion", 4), ("goal_expansion", 2), ("goal_expansion", 4),
    ("file_search_path", 2), ("library_directory", 1), ("message_hook", 3), ("portray", 1),
)  # fmt: skip


def functor_of(callable_term: Term) -> Functor:
    """The predicate that a dereferenced goal or head names."""
    if type(callable_term) is list:
        return callable_term[0]  # type: ignore[no-any-return]
    return functor(must_be_callable(callable_term), 0)


def add_arguments(goal: Term, extra: Term) -> Term:
    """A dereferenced goal with more arguments."""
    if type(goal) is list:
        return [functor(goal[0].name, len(goal) - 1 + len(extra)), *goal[1:], *extra]
    return [functor(must_be_callable(goal), len(extra)), *extra]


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
    """Whoever changes what a name means, or a static procedure, calls `changed` afterwards.

    While there is a `journal`, it learns of each module that `module` hands out, and of each
    procedure that `own` hands out or that these methods change. A procedure is touched once in
    each `epoch`, which ends with every fork and every change of journal.
    """

    def __init__(self, forget: Callable[[Functor], None]) -> None:
        self.forget = forget
        self.on_change: Callable[[Functor], None] | None = None  # told by `changed` and `touch`
        # The other names that each predicate has been imported under.
        self.aliases: dict[Functor, set[Functor]] = {}
        system = Module("system", None)
        self.modules = {"system": system, "user": Module("user", system)}
        # Library predicates that were loaded on demand, and that any module may use.
        self.autoloaded: dict[Functor, str] = {}
        # The copies of transparent procedures: by original and calling module, for each name.
        self._in_context: dict[Functor, dict[tuple[Procedure, str], Procedure]] = {}
        self._journal: Journal | None = None
        self.epoch = object()
        for name, arity in HOOKS:
            hook = self.own("user", functor(name, arity))
            hook.dynamic, hook.properties["multifile"] = True, "true"

    @property
    def journal(self) -> Journal | None:
        return self._journal

    @journal.setter
    def journal(self, journal: Journal | None) -> None:
        self._journal, self.epoch = journal, object()

    def inherit(self, original: Database) -> None:
        """Make this unused database a snapshot of another."""
        original.epoch = object()
        modules = self.modules
        for name, source in original.modules.items():
            if name not in modules:
                modules[name] = Module(name, None)
            modules[name].inherit(source)
        for name, source in original.modules.items():
            if source.parent is not None:
                parent = modules[name].parent = modules[source.parent.name]
                if source.operators.parent is not STANDARD_OPERATORS:
                    modules[name].operators.parent = parent.operators
        self.aliases = {predicate: set(names) for predicate, names in original.aliases.items()}
        self.autoloaded = original.autoloaded.copy()

    def counterpart(self, procedure: Procedure) -> Procedure | None:
        """This engine's procedure of the same name as one that may belong to another."""
        module = self.modules.get(procedure.module)
        return None if module is None else module.procedures.get(procedure.functor)

    def holder(self, procedure: Procedure, clause: Clause) -> Procedure | None:
        """The procedure that has a clause now. The two may come from another engine."""
        found = self.counterpart(procedure)
        if found is None or (found is procedure and not clause.erased):
            return found
        return found if clause in found.store else None

    def changed(self, predicate: Functor) -> None:
        self._in_context.pop(predicate, None)
        self.forget(predicate)
        if self.on_change is not None:
            self.on_change(predicate)
        if self.aliases:
            for alias in self.aliases.get(predicate, ()):
                self.forget(alias)

    def touch(self, procedure: Procedure) -> None:
        """Call this before changing a procedure, so that forks and rollbacks learn of it."""
        if procedure.epoch is self.epoch:
            return
        if self._journal is not None and procedure not in self._journal:
            self._journal[procedure] = procedure_restorer(self, procedure)
        if procedure.module in self.modules:
            self.modules[procedure.module].stale[procedure.functor] = None
        procedure.epoch = self.epoch
        if self.on_change is not None:
            self.on_change(procedure.functor)

    def module(self, name: str) -> Module:
        found = self.modules.get(name)
        if found is None:
            found = self.modules[name] = Module(name, self.modules["user"])
            if self._journal is not None:
                self._journal[found] = partial(self.modules.pop, name)
        elif self._journal is not None and found not in self._journal:
            self._journal[found] = module_restorer(found, self.changed)
        return found

    def bases(self, module: Module) -> tuple[str, ...]:
        """The modules that this one inherits from directly."""
        inherited = (module.parent.name,) if module.parent else ()
        return module.properties.get("bases", inherited)  # type: ignore[no-any-return]

    def ancestry(self, name: str) -> list[Module]:
        """A module and all that it inherits from, in the order in which they are searched."""
        found, pending = [], [name]
        while pending:
            module = self.module(pending.pop())
            if module not in found:
                found.append(module)
                pending += reversed(self.bases(module))
        return found

    def local(self, module: Module, predicate: Functor) -> Definition | None:
        """What the module itself defines or imports under this name."""
        for _ in self.modules:  # imports may go round in a circle
            procedure = module.procedures.get(predicate)
            if procedure is not None and procedure.defined:
                return procedure
            if predicate in module.foreign:
                return module.foreign[predicate]
            if module.name in BUILTINS and predicate in BUILTINS[module.name]:
                return BUILTINS[module.name][predicate]
            if predicate not in module.imports:
                break
            source, predicate = module.imports[predicate]
            module = self.module(source)
        return None

    def lookup(self, module_name: str, predicate: Functor) -> Definition | None:
        """What a call from this module would run, without loading any library."""
        for module in self.ancestry(module_name):
            if (found := self.local(module, predicate)) is not None:
                break
        else:
            if predicate in self.autoloaded:
                found = self.local(self.module(self.autoloaded[predicate]), predicate)
        return self.called_from(module_name, found) if type(found) is Procedure else found

    def in_program_modules(self, name: str) -> list[Procedure]:
        """The procedures of this name, exported or not, in modules that are not libraries."""
        return [
            module.procedures[predicate]
            for module in self.modules.values()
            if module.name != "system" and module.properties.get("class") != "library"
            for predicate in module.procedures
            if predicate.name == name and module.procedures[predicate].defined
        ]

    def called_from(self, context: str, procedure: Procedure) -> Procedure:
        """What runs when a module calls a procedure: itself, unless it is transparent."""
        if context == procedure.module or not is_transparent(procedure):
            return procedure
        copies = self._in_context.setdefault(procedure.functor, {})
        if (procedure, context) not in copies:
            copies[procedure, context] = copy_for(procedure, context)
        return copies[procedure, context]

    def add_import(self, module: Module, name: Functor, source: str, original: Functor) -> None:
        module.imports[name] = source, original
        if name is not original:
            names = {name, *self.aliases.get(name, ())}
            self.aliases.setdefault(original, set())
            for predicate, aliases in self.aliases.items():
                if predicate is original or original in aliases:
                    aliases |= names
        self.changed(name)

    def own(self, module_name: str, predicate: Functor) -> Procedure:
        """The module's own procedure of this name, made if need be."""
        module = self.module(module_name)
        procedure = module.procedures.get(predicate)
        if procedure is None:
            builtin = BUILTINS["system"].get(predicate)
            if builtin is not None and (builtin.iso or module_name == "system"):
                raise static_procedure_error("user", predicate)
            procedure = module.procedures[predicate] = Procedure(module_name, predicate)
            if self._journal is not None:
                self._journal[module, predicate] = partial(module.discard, predicate)
        self.touch(procedure)
        return procedure

    def define(self, module_name: str, builtin: Builtin) -> None:
        """Make a Python function the definition of a name, in place of any that it had."""
        self.abolish(self.own(module_name, builtin.functor))
        self.module(module_name).foreign[builtin.functor] = builtin
        self.changed(builtin.functor)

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
            self.touch(procedure)
            procedure.dynamic = True
            self.changed(procedure.functor)

    def add(self, procedure: Procedure, clause: Clause, first: bool = False) -> None:
        if procedure.epoch is not self.epoch:
            self.touch(procedure)
        if not procedure.dynamic and type(clause) is Rule:
            clause.index_first_goals()
        store = procedure.store
        store.add(clause, first)
        if (
            procedure.watched
            or not procedure.dynamic
            or (store.rules == 1 and type(clause) is Rule)
        ):
            self.changed(procedure.functor)

    def add_facts(self, procedure: Procedure, facts: list[Clause]) -> None:
        """As `add` for each, but quicker."""
        self.touch(procedure)
        try:
            procedure.store.add_facts(facts)
        finally:
            if procedure.watched or not procedure.dynamic:
                self.changed(procedure.functor)

    def add_single_sided(self, procedure: Procedure, clause: Clause, first: bool = False) -> None:
        """Add a translated `=>` rule, keeping last the clause for calls that match no rule."""
        self.touch(procedure)
        if "ssu" in procedure.properties:
            self.erase(procedure, procedure.properties["ssu"])
        elif len(procedure.store):
            raise mixed_rules_error(procedure)
        last = make_clause(*last_resort(procedure.functor), procedure.module, clause.origin)
        procedure.properties["ssu"] = last
        self.add(procedure, clause, first)
        self.add(procedure, last)

    def erase(self, procedure: Procedure, clause: Clause) -> None:
        if procedure.epoch is not self.epoch:
            holder = self.holder(procedure, clause)
            if holder is None:
                return
            self.touch(procedure := holder)
        procedure.store.erase(clause)
        if procedure.watched or not procedure.dynamic:
            self.changed(procedure.functor)

    def assert_clause(
        self, term: Term, first: bool = False, origin: Origin | None = None
    ) -> tuple[Procedure, Clause]:
        """Add a clause, which may be module-qualified, as `assertz/1` does."""
        module, head, body_module, body = split_clause(term)
        predicate = functor_of(head)
        if predicate is COLON:  # any atom has been stripped from it
            raise wrong_type("module", deref(head[1]))
        if predicate is ARROW:
            return self._assert_single_sided(head, module, first, origin)
        clause = make_clause(head, body, body_module, origin)
        procedure = self.dynamic(module, predicate)
        self.add(procedure, clause, first)
        return procedure, clause

    def _assert_single_sided(
        self, rule: Term, body_module: str, first: bool, origin: Origin | None
    ) -> tuple[Procedure, Clause]:
        module, head, body = translate_rule(rule, body_module)
        clause = make_clause(head, body, body_module, origin)
        procedure = self.dynamic(module, functor_of(head))
        self.add_single_sided(procedure, clause, first)
        return procedure, clause

    def abolish(self, procedure: Procedure) -> None:
        """Remove a procedure's clauses and declarations. Running calls keep their clauses."""
        self.touch(procedure)
        for clause in procedure.store.clauses():
            procedure.store.erase(clause)
        procedure.dynamic, procedure.meta, procedure.properties = False, (), {}
        self.changed(procedure.functor)


def static_procedure_error(module: str, predicate: Functor) -> Thrown:
    return permission_error("modify", "static_procedure", qualified_indicator(module, predicate))


def mixed_rules_error(procedure: Procedure) -> Thrown:
    """A predicate's clauses are all `=>` rules, or none is."""
    culprit = qualified_indicator(procedure.module, procedure.functor)
    return permission_error("assert", "procedure", culprit)
