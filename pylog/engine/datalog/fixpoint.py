"""Semi-naive evaluation, one component of the rules at a time.

Conclusions wait in `pending`. When a group of them is absorbed, each rule that reads the
relation is run on the new rows alone, so a combination of rows is joined when its last arrives.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pylog.engine.datalog.components import components
from pylog.engine.datalog.joins import Join, Pending, compile_join
from pylog.engine.datalog.meter import Meter
from pylog.engine.datalog.relations import Relation, Row, Source, Value
from pylog.engine.datalog.rules import Atom, Literal, Rule

GROUP_COST = 4  # of absorbing one group, in rows


class _Node:
    """A relation in a program: its rules, its waiting rows, and the joins that new rows start."""

    def __init__(self, relation: Relation) -> None:
        self.relation = relation
        self.rules: list[Rule] = []
        self.reads: list[_Node] = []
        self.pending: Pending = {}
        self.triggers: list[Join] = []

    def trigger(self, rule: Rule, delta: Atom, pending: Pending) -> None:
        """The join is planned when it is first needed, since planning it builds indexes."""
        triggers, place = self.triggers, len(self.triggers)

        def first_time(meter: Meter, key: Value, values: set[Value]) -> None:
            if delta.negated:
                raise ValueError("a relation has grown after its negation was relied on")
            triggers[place] = compile_join(rule, pending, delta)
            triggers[place](meter, key, values)

        triggers.append(first_time)

    def sweep(self, meter: Meter) -> None:
        """Absorb each waiting group at most once, depth first.

        Rows that flow down a path then gather into one set on the way. Groups that come up again
        wait for the next sweep, which takes them in the opposite order.
        """
        pending, triggers, absorb = self.pending, self.triggers, self.relation.absorb
        swept = set()
        postponed: Pending = {}
        while pending:
            key, values = pending.popitem()
            if key not in swept:
                swept.add(key)
            elif key in postponed:
                postponed[key] |= values
                continue
            elif pending or postponed:
                postponed[key] = values
                continue
            meter.left -= GROUP_COST
            if meter.left < 0:
                meter.settle()
            if new := absorb(key, values):
                for trigger in triggers:
                    trigger(meter, key, new)
        pending.update(postponed)


class Program:
    """Rules with stratified negation, whose heads are `Relation`s.

    After an exception from `run`, those relations are incomplete and the program is of no use.
    """

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.nodes: dict[Source, _Node] = {}
        self.components: list[list[_Node]] = []
        for rule in rules:
            node = self._node(rule.head.source)
            node.rules.append(rule)
            node.reads += [self._node(atom.source) for atom in _relation_atoms(rule)]
        self.components = components(self.nodes.values(), lambda node: node.reads)
        self.started = False
        for members in map(set, self.components):
            atoms = [a for node in members for rule in node.rules for a in _relation_atoms(rule)]
            if any(atom.negated and self.nodes[atom.source] in members for atom in atoms):
                raise ValueError("a relation depends on its own negation")

    def _node(self, source: Source) -> _Node:
        if source not in self.nodes:
            if not isinstance(source, Relation):
                raise ValueError("only a Relation can be given rows")
            self.nodes[source] = _Node(source)
            self.components.append([self.nodes[source]])  # right for one that no rule mentions
        return self.nodes[source]

    def add(self, relation: Relation, row: Row) -> None:
        """Give a relation a row in the next `run`."""
        key, value = relation.split(row)
        self._node(relation).pending.setdefault(key, set()).add(value)

    def watch(self, relation: Relation) -> list[Row]:
        """A list, which the caller may clear, that gets each row that the relation gains."""
        rows: list[Row] = []
        self._node(relation).triggers.append(
            lambda meter, key, values: rows.extend(relation.rows_of(key, values))
        )
        return rows

    def run(self, meter: Meter | None = None) -> None:
        """Derive all that follows. Later runs work only on what was added since."""
        meter = meter or Meter()
        for component in self.components:
            if not self.started:
                self._start(component, meter)
            busy = True
            while busy:
                busy = False
                for node in component:
                    if node.pending:
                        busy = True
                        node.sweep(meter)
        self.started = True

    def _start(self, component: list[_Node], meter: Meter) -> None:
        for node in component:
            for rule in node.rules:
                atoms = _relation_atoms(rule)
                may_match = all(atom.negated or len(atom.source) for atom in atoms)
                if may_match or any(literal.may_raise for literal in rule.body):
                    compile_join(rule, node.pending)(meter, (), set())
                for atom in atoms:
                    self.nodes[atom.source].trigger(rule, atom, node.pending)


def _relation_atoms(rule: Rule) -> list[Atom]:
    return [atom for atom in rule.atoms() if isinstance(atom.source, Relation)]


def join(wanted: Sequence[Value], body: Sequence[Literal], meter: Meter | None = None) -> Relation:
    """The distinct values of some variables for which all the literals hold."""
    result = Relation(len(wanted))
    pending: Pending = {}
    compile_join(Rule(Atom(result, wanted), body), pending)(meter or Meter(), (), set())
    for key, values in pending.items():
        result.absorb(key, values)
    return result
