"""Pickling an engine. What is sent is a fork, so it holds just what a fork inherits.

Clauses go in bulk, a procedure at a time. The rest is an ordinary pickle, in which persistent
ids stand for whatever must be interned, flattened or found anew by the process that loads it.
"""

from __future__ import annotations

import io
import os
import pickle
from functools import partial
from sys import intern
from typing import Any

from pylog.api.engine import Engine
from pylog.api.flat_terms import flatten, flatten_clauses, unflatten, unflatten_clauses
from pylog.builtins.records import Records
from pylog.engine.buckets import Bucket
from pylog.engine.clauses import Clause
from pylog.engine.declarations import Builtin
from pylog.engine.inherited import InheritedClauses
from pylog.engine.loader import Loader
from pylog.engine.loader.libraries import (
    import_python_part,
    is_library,
    library_folder,
    library_name,
)
from pylog.engine.modules import Procedure
from pylog.engine.references import Reference
from pylog.engine.streams import Stream
from pylog.engine.world import World
from pylog.syntax import STANDARD_OPERATORS
from pylog.terms import Functor, Var


def reduce_engine(engine: Engine) -> tuple[Any, ...]:
    world = engine.fork().world
    database, file = world.database, io.BytesIO()
    packer = _Packer(file, world)
    packer.dump((world.flags, database.modules, database.aliases, database.autoloaded, world.parts))
    return load_engine, (engine.limits, world.trusted, packer.tables, file.getvalue())


def load_engine(limits: Any, trusted: bool, tables: list[bytes], rest: bytes) -> Engine:
    world = World(trusted)
    database = world.database
    state = _Unpacker(io.BytesIO(rest), world, tables).load()
    world.flags, database.modules, database.aliases, database.autoloaded, world.parts = state
    for path in filter(is_library, world.part(Loader).files):
        import_python_part(path)
    engine = Engine(limits=limits, trusted=trusted)
    engine.world.inherit(world)
    return engine


class _PlainPacker(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, (Stream, Reference)):
            raise TypeError(f"it holds {value}, which means nothing to another engine")
        return NotImplemented


def _packed(value: object, what: str) -> bytes:
    file = io.BytesIO()
    try:
        _PlainPacker(file, pickle.HIGHEST_PROTOCOL).dump(value)
    except (pickle.PicklingError, TypeError, AttributeError, RecursionError) as fault:
        raise pickle.PicklingError(f"cannot pickle {what}: {fault}") from None
    return file.getvalue()


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, world: World) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self.tables: list[bytes] = []
        self.numbers: dict[Clause, int] = {}
        self.known = {id(world): ("world",), id(STANDARD_OPERATORS): ("operators",)}
        self.table_numbers: dict[int, int] = {}
        for name, module in world.database.modules.items():
            for predicate, (table, *_) in module.versions.items():
                clauses = table.clauses()
                self.table_numbers[id(table)] = len(self.tables)
                self.tables.append(_packed(flatten_clauses(clauses), f"{name}:{predicate}"))
                self.numbers.update({c: n for n, c in enumerate(clauses, len(self.numbers))})

    def persistent_id(self, value: Any) -> Any:
        if type(value) is str:
            return ("library", library_name(value)) if is_library(value) else value
        if isinstance(value, Clause):
            return self.numbers[value]
        if id(value) in self.table_numbers:
            return "table", self.table_numbers[id(value)]
        if _needs_flattening(value):
            return "term", _packed(flatten((value,)), "a global variable or a record")
        if type(value) is Builtin:
            return "python", _packed(value, f"the Python predicate {value.functor}")
        return self.known.get(id(value))

    def reducer_override(self, value: object) -> Any:
        if type(value) is Procedure:  # a source's record of it, where only the name counts
            return Procedure, (value.module, value.functor)
        if type(value) is InheritedClauses:
            alive = partial(filter, self.numbers.__contains__)
            return dict, ([(p, list(alive(clauses))) for p, clauses in value.original.items()],)
        if type(value) is Records:
            return Records.holding, (value.world, value.contents())
        return NotImplemented


def _needs_flattening(value: Any) -> bool:
    if type(value) is list:
        return bool(value) and type(value[0]) is Functor
    return isinstance(value, (Var, Stream, Reference))


class _Unpacker(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, world: World, tables: list[bytes]) -> None:
        super().__init__(file)
        self.world = world
        self.tables = [Bucket(unflatten_clauses(pickle.loads(table))) for table in tables]
        self.clauses = [clause for table in self.tables for clause in table.items]

    def persistent_load(self, key: Any) -> Any:
        match key:
            case str():
                return intern(key)
            case int():
                return self.clauses[key]
            case "library", name:
                return intern(os.path.join(library_folder(), *name.split("/")))
            case "table", number:
                return self.tables[number]
            case "term", packed:
                return unflatten(pickle.loads(packed))[0]
            case "python", packed:
                return _interned(pickle.loads(packed))
        return self.world if key == ("world",) else STANDARD_OPERATORS


def _interned(builtin: Builtin) -> Builtin:
    builtin.kind, builtin.effect = intern(builtin.kind), intern(builtin.effect)
    builtin.module = intern(builtin.module)
    return builtin
