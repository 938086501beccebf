"""Compiles a planned rule to a Python function.

A variable is *spread* while its candidates are held as one set. It stays so through filters and
intersections, and a lookup by a spread variable that is not used again is one union. A loop is
opened only when single values are needed. So `p(X, Z) :- e(X, Y), p(Y, Z)`, for a group of new
rows of `p`, loops over X alone and hands on the whole set of Zs.

Constants and functions reach the code through its namespace, never as text.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import count
from types import CodeType

from pylog.engine.datalog.meter import Meter
from pylog.engine.datalog.planner import plan
from pylog.engine.datalog.relations import Columns, Relation, Value
from pylog.engine.datalog.rules import ANY, Atom, Equal, Literal, Rule, Test, Variable, variables

# Rows that may be new, by group. The group that was touched last comes last.
Pending = dict[Value, set[Value]]
Join = Callable[[Meter, Value, set[Value]], None]

MAX_LOOPS = 16  # Python refuses 21 in one function


def compile_join(rule: Rule, pending: Pending, delta: Atom | None = None) -> Join:
    """`join(meter, key, values)` files the rule's conclusions in `pending`.

    `delta`, an atom of the body, reads only that group of rows. Without it they are ignored.
    """
    rest = [literal for literal in rule.body if literal is not delta]
    guard = rule.body[0] if rule.guarded else None
    steps = plan(rest, variables(delta.args) if delta else (), guard)
    writer = _Writer(rule.head, steps, pending)
    exec(_compiled(writer.source(delta)), writer.namespace)
    return writer.namespace.pop("join")  # type: ignore[no-any-return]


@lru_cache(maxsize=512)
def _compiled(source: str) -> CodeType:
    return compile(source, "<join>", "exec")


def _union(meter: Meter, parts: Iterable[Iterable[Value]]) -> set[Value]:
    union: set[Value] = set()
    left = meter.left
    for part in parts:
        union.update(part)
        if (left := left - 1 - len(part)) < 0:  # type: ignore[arg-type]
            meter.left = left
            meter.settle()
            left = meter.left
    meter.left = left
    return union


def _packed(texts: Sequence[str]) -> str:
    return texts[0] if len(texts) == 1 else f"({', '.join(texts)})"


def _relation_of(atom: Atom) -> Relation:
    assert isinstance(atom.source, Relation)
    return atom.source


def _own_argument(atom: Atom) -> Value:
    """What stands in the column that the atom's relation keeps as sets."""
    return atom.args[_relation_of(atom).column] if atom.args else ()


class _Writer:
    def __init__(self, head: Atom, steps: list[Literal], pending: Pending) -> None:
        self.head, self.steps = head, steps
        self.namespace: dict[str, Value] = {"pending": pending, "union": _union}
        self.lines = ["def join(meter, key, values):"]
        self.depth, self.loops = 1, 0
        self.endings: list[str] = []  # the calls of inner functions
        self.serials = count()
        self.single: dict[Variable, str] = {}
        self.spread: dict[Variable, str] = {}  # never an empty set
        self.later: set[Variable] = set()  # used after the present step

    def source(self, delta: Atom | None) -> str:
        if delta is not None:
            self.look_ahead(0)
            self.receive(delta)
        for done, literal in enumerate(self.steps, 1):
            self.look_ahead(done)
            if isinstance(literal, Atom):
                self.atom(literal)
            elif isinstance(literal, Test):
                self.test(literal)
            elif isinstance(literal, Equal):
                self.equal(*literal.args)
        self.conclude()
        return "\n".join([*self.lines, *reversed(self.endings)])

    def look_ahead(self, done: int) -> None:
        self.later = {v for each in (self.head, *self.steps[done:]) for v in variables(each.args)}

    # Lines and names

    def write(self, *lines: str) -> None:
        self.lines += ["    " * self.depth + line for line in lines]

    def name(self, prefix: str) -> str:
        return f"{prefix}{next(self.serials)}"

    def constant(self, value: Value) -> str:
        self.namespace[name := self.name("c")] = value
        return name

    def require(self, condition: str) -> None:
        self.write(f"if not ({condition}): {'continue' if self.loops else 'return'}")

    def charge(self, collection: str) -> None:
        self.write(f"meter.left -= len({collection})", "if meter.left < 0: meter.settle()")

    def loop(self, target: str, collection: str) -> None:
        if self.loops == MAX_LOOPS:
            self.endings.append("    " * self.depth + "deeper()")
            self.write("def deeper():")
            self.depth, self.loops = self.depth + 1, 0
        self.charge(collection)
        self.write(f"for {target} in {collection}:")
        self.depth, self.loops = self.depth + 1, self.loops + 1

    # Variables

    def is_bound(self, arg: Value) -> bool:
        if type(arg) is Variable:
            return arg in self.single or arg in self.spread
        return arg is not ANY

    def text(self, arg: Value) -> str:
        """The expression for one value of a bound argument, which may open a loop."""
        if type(arg) is not Variable:
            if arg is ANY:
                raise ValueError("ANY may stand only in an atom of a body")
            return self.constant(arg)
        if arg in self.spread:
            self.single[arg] = self.name("v")
            self.loop(self.single[arg], self.spread.pop(arg))
        if arg not in self.single:
            raise ValueError("the head has a variable that the body does not bind")
        return self.single[arg]

    def texts(self, args: Iterable[Value]) -> list[str]:
        return [self.text(arg) for arg in args]

    def key(self, args: Sequence[Value], columns: Columns) -> str:
        return _packed(self.texts(args[column] for column in columns))

    def hold(self, variable: Variable, collection: str) -> None:
        """Spread a variable over a collection, unless that is empty."""
        self.spread[variable] = name = self.name("s")
        self.write(f"{name} = {collection}")
        self.require(name)

    def bind(self, args: Sequence[Value], write_targets: Callable[[str], None]) -> None:
        """Take values from a packed row: new variables are bound, and the rest compared."""
        known = [self.text(arg) if self.is_bound(arg) else None for arg in args]
        names = [self.name("v") for _ in args]
        write_targets(_packed(names))
        for arg, name, expected in zip(args, names, known, strict=True):
            if arg is not ANY and (other := expected or self.single.setdefault(arg, name)) != name:
                self.require(f"{name} == {other}")

    def each(self, variable: Variable, expression: Callable[[], str]) -> tuple[str, str, str]:
        """For a comprehension over a spread variable: the expression, its name and its set."""
        collection = self.spread.pop(variable)
        self.single[variable] = name = self.name("v")
        text = expression()
        del self.single[variable]
        self.charge(collection)
        return text, name, collection

    def filter(self, args: Sequence[Value], condition: Callable[[], str]) -> None:
        spread = [variable for variable in variables(args) if variable in self.spread]
        if not spread:
            return self.require(condition())
        kept = next((v for v in spread if v is _own_argument(self.head)), spread[-1])
        text, name, values = self.each(kept, condition)
        self.hold(kept, f"{{{name} for {name} in {values} if {text}}}")

    # Literals

    def receive(self, delta: Atom) -> None:
        if others := [delta.args[column] for column in _relation_of(delta).others]:
            self.bind(others, lambda targets: self.write(f"{targets} = key"))
        if self.is_bound(own := _own_argument(delta)):
            self.require(f"{self.text(own)} in values")
        elif own is not ANY:
            self.spread[own] = "values"

    def equal(self, left: Value, right: Value) -> None:
        if not self.is_bound(left):
            self.single[left] = self.text(right)
        elif not self.is_bound(right):
            self.single[right] = self.text(left)
        else:
            self.filter((left, right), lambda: f"{self.text(left)} == {self.text(right)}")

    def test(self, test: Test) -> None:
        def call() -> str:
            return f"{self.constant(test.function)}({', '.join(self.texts(test.inputs))})"

        if test.result is None:
            self.filter(test.inputs, call)
        else:
            value = call()
            self.bind([test.result], lambda target: self.write(f"{target} = {value}"))

    def atom(self, atom: Atom) -> None:
        args = atom.args
        keys = tuple(c for c, arg in enumerate(args) if self.is_bound(arg))
        mentioned = variables(args)
        wanted = tuple(
            column
            for column, arg in enumerate(args)
            if column not in keys
            and arg is not ANY
            and (arg in self.later or mentioned.count(arg) > 1)
        )
        source = atom.source
        if not wanted:
            self.check(atom, keys)
        elif isinstance(source, Relation) and len(wanted) > 1 and source.column in wanted:
            self.search_groups(atom, source, keys)
        else:
            self.search(atom, keys, wanted)

    def lookup(self, atom: Atom, keys: Columns, wanted: Columns) -> str:
        return self.constant(atom.source.lookup(keys, wanted))

    def check(self, atom: Atom, keys: Columns) -> None:
        """An atom that binds nothing."""
        args, source, sign = atom.args, atom.source, "not " if atom.negated else ""
        if isinstance(source, Relation) and keys in (source.others, tuple(range(len(args)))):
            groups = self.lookup(atom, source.others, source.own)
            group = f"{groups}({self.key(args, source.others)})"
            own = _own_argument(atom)
            if keys == source.others:
                self.require(sign + group)
            elif type(own) is Variable and own in self.spread:
                operator = "-" if atom.negated else "&"
                self.charge(self.spread[own])
                self.hold(own, f"{{*{self.spread[own]}}} {operator} {group}")
            else:
                self.require(f"{self.text(own)} {sign}in {group}")
        else:
            find = self.lookup(atom, keys, ())
            self.filter(args, lambda: f"{sign}{find}({self.key(args, keys)})")

    def search(self, atom: Atom, keys: Columns, wanted: Columns) -> None:
        args, find = atom.args, self.lookup(atom, keys, wanted)
        spent = [v for v in variables(args) if v in self.spread and v not in self.later]
        if not spent:
            found = f"{find}({self.key(args, keys)})"
        elif len(keys) == 1:
            found = f"union(meter, map({find}, {self.spread.pop(spent[0])}))"
        else:
            text, name, values = self.each(spent[0], lambda: f"{find}({self.key(args, keys)})")
            found = f"union(meter, [{text} for {name} in {values}])"
        if len(wanted) == 1:
            self.hold(args[wanted[0]], found)
        else:
            self.scan([args[column] for column in wanted], found)

    def search_groups(self, atom: Atom, relation: Relation, keys: Columns) -> None:
        """Find the groups first: that needs no index of single rows, and keeps their sets whole."""
        args = [Variable() if arg is ANY else arg for arg in atom.args]
        rest = tuple(column for column in relation.others if column not in keys)
        if keys:
            found = f"{self.lookup(atom, keys, rest)}({self.key(args, keys)})"
        else:
            found = self.constant(relation.groups)
        self.scan([args[column] for column in rest], found)
        self.atom(Atom(relation, args))

    def scan(self, args: Sequence[Value], collection: str) -> None:
        self.write(f"{(rows := self.name('s'))} = {collection}")
        self.bind(args, lambda targets: self.loop(targets, rows))

    def conclude(self) -> None:
        key, own = (
            self.key(self.head.args, _relation_of(self.head).others),
            _own_argument(self.head),
        )
        if type(own) is Variable and own in self.spread:
            self.charge(values := self.spread[own])
            first, more = f"set({values})", f"update({values})"
        else:
            value = self.text(own)
            first, more = f"{{{value}}}", f"add({value})"
        self.write(
            f"found = pending.pop(group := {key}, None)",
            f"if found: found.{more}",
            f"pending[group] = found or {first}",
        )
