"""Remembering how things were before their first change, so that a load can be taken back."""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.modules import Module, Procedure
from pylog.terms import Functor

Changed = Callable[[Functor], None]
Restore = Callable[[], object]
# For each object that has been touched, what puts it back.
Journal = dict[object, Restore]


def procedure_restorer(procedure: Procedure, changed: Changed) -> Restore:
    store = procedure.store
    clauses = store.select(())  # the logical update view keeps these without a copy
    declarations = procedure.dynamic, procedure.meta, procedure.properties.copy()

    def restore() -> None:
        kept = list(clauses)
        for clause in set(store.clauses()).difference(kept):
            store.erase(clause)
        if len(store) < len(kept):
            for clause in kept:
                clause.erased = 0
            store.replace(kept)
        procedure.dynamic, procedure.meta, procedure.properties = declarations
        changed(procedure.functor)

    return restore


def module_restorer(module: Module, changed: Changed) -> Restore:
    """Covers all of a module but its procedures."""
    imports, exports, parent = module.imports.copy(), module.exports.copy(), module.parent
    operators = module.operators.copy(module.operators.parent)
    flags, properties = module.flags.copy(), module.properties.copy()

    def restore() -> None:
        differences = module.imports.items() ^ imports.items()
        module.imports, module.exports, module.parent = imports, exports, parent
        module.operators, module.flags, module.properties = operators, flags, properties
        for predicate, _ in differences:
            changed(predicate)

    return restore
