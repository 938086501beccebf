"""Remembering how things were before their first change, so that it can be taken back."""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.modules import Module, Procedure
from pylog.terms import Functor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.database import Database

Changed = Callable[[Functor], None]
Restore = Callable[[], object]
# For each object that has been touched, what puts it back.
Journal = dict[object, Restore]


def procedure_restorer(database: Database, procedure: Procedure) -> Restore:
    table, _, dynamic, meta, properties = procedure.version()

    def restore() -> None:
        # Code that calls a plain table of facts assumes nothing about its rows.
        is_table = dynamic and procedure.dynamic and not procedure.watched
        assumed = (
            not is_table or procedure.meta != meta or not _same(procedure.properties, properties)
        )
        database.touch(procedure)
        procedure.store.revert(table)
        procedure.dynamic, procedure.meta, procedure.properties = dynamic, meta, properties
        if assumed:
            database.changed(procedure.functor)

    return restore


def _same(a: dict[str, object], b: dict[str, object]) -> bool:
    return a.keys() == b.keys() and all(a[name] is b[name] for name in a)


def module_restorer(module: Module, changed: Changed) -> Restore:
    """Covers all of a module but its procedures."""
    imports, exports, parent = module.imports.copy(), module.exports.copy(), module.parent
    operators = module.operators.copy(module.operators.parent)
    flags, properties = module.flags.copy(), module.properties.copy()
    foreign = module.foreign.copy()

    def restore() -> None:
        differences = module.imports.items() ^ imports.items()
        redefined = module.foreign.items() ^ foreign.items()
        module.foreign = foreign
        module.imports, module.exports, module.parent = imports, exports, parent
        module.operators, module.flags, module.properties = operators, flags, properties
        for predicate, _ in (*differences, *redefined):
            changed(predicate)

    return restore
