"""Incremental matching, after Miranker's TREAT: no partial match is stored.

A match is a row: the rule's clause, the number of the alternative, the witnesses, and the values
of the variables. A new fact is joined with the other conditions of each pattern that it fits, and
a lost fact takes with it the matches that it witnessed. A fact that fits a negated pattern, coming
or going, is joined in the same way to find the matches that it may block or free.

Invariant: after `review`, `matches` is what matching from scratch would find.
"""

from __future__ import annotations

from collections.abc import Callable
from operator import itemgetter

from pylog.engine.clauses import Clause
from pylog.engine.database import functor_of
from pylog.engine.datalog import Atom, Meter
from pylog.engine.datalog.relations import Row
from pylog.knowledge.facts import Memory, WorkingMemory
from pylog.knowledge.productions.queries import Conjunction, Query, compile_query
from pylog.knowledge.productions.rules import Action, Production
from pylog.knowledge.values import Key, arguments_of, encoded
from pylog.terms import Functor, Var, is_ground

Match = Row


class Branch:
    """One alternative of a rule. In a match, the facts are at `facts`, and values from `start`."""

    def __init__(self, rule: Production, number: int, conditions: Conjunction) -> None:
        self.rule, self.conditions = rule, conditions
        self.columns = [rule.clause, number, *conditions.witnesses, *conditions.scope.values()]
        self.facts = [self.columns.index(atom.args[0]) for _, atom in conditions.patterns]
        self.start = 2 + len(conditions.witnesses)
        self.specificity = sum(len(path[-1].witnesses) for path in conditions.levels())
        shortcuts = [*filter(None, map(self._shortcut, rule.actions))]
        self.shortcuts = shortcuts if len(shortcuts) == len(rule.actions) else None

    def _shortcut(self, action: Action) -> Callable[[Match], Key] | None:
        """From a match straight to the fact to add, if no term has to be built for it."""
        places = {var: place for place, var in enumerate(self.conditions.scope, self.start)}
        constants, columns = [functor_of(action.term)], [len(self.columns)]
        for arg in arguments_of(action.term):
            if is_ground(arg):
                columns.append(len(self.columns) + len(constants))
                constants.append(encoded(arg))
            elif type(arg) is Var and arg in places:
                columns.append(places[arg])
            else:
                return None
        if action.verb != "add" or len(columns) == 1:
            return None
        pick, extra = itemgetter(*columns), tuple(constants)
        return lambda match: pick(match + extra)


class Trigger:
    """Finds the matches that involve a row of one pattern. It is compiled when first needed."""

    def __init__(self, branch: Branch, path: list[Conjunction], atom: Atom) -> None:
        self.branch, self.path, self.atom = branch, path, atom
        self.is_negated = len(path) > 1
        self.query: Query = self._compile

    def _compile(self, row: Row) -> list[Row]:
        literals = [each for level in self.path for each in level.literals if each is not self.atom]
        inner = [witness for level in self.path[1:] for witness in level.witnesses]
        width = len(self.branch.columns)
        query = compile_query(
            self.path[0].meter, self.atom.args, literals, [*self.branch.columns, *inner]
        )
        self.query = (lambda row: [each[:width] for each in query(row)]) if inner else query
        return self.query(row)


class Matcher:
    def __init__(
        self,
        facts: WorkingMemory,
        meter: Meter,
        on_gain: Callable[[Match, Branch], None],
        on_loss: Callable[[Match], None],
    ) -> None:
        self.facts, self.meter, self.on_gain, self.on_loss = facts, meter, on_gain, on_loss
        self.branches: dict[Clause, list[Branch]] = {}
        self.matches: dict[Match, Branch] = {}
        # The matches of each fact and each rule. It is not kept until something is first lost.
        self.witnessed: dict[Clause, dict[Match, None]] | None = None
        self.doubtful: dict[Match, Branch] = {}  # their facts exist; their negations may not hold

    def add_rule(self, rule: Production) -> None:
        branches = self.branches[rule.clause] = []
        for number, alternative in enumerate(rule.alternatives):
            conditions = Conjunction(self.facts, self.meter, rule, alternative, {})
            branches.append(branch := Branch(rule, number, conditions))
            for path in conditions.levels():
                for _, atom in path[-1].patterns:
                    _memory_of(atom).triggers.append(Trigger(branch, path, atom))
            found = compile_query(self.meter, [], conditions.literals, branch.columns)(())
            self.doubtful.update(dict.fromkeys(found, branch))

    def remove_rule(self, clause: Clause) -> None:
        for branch in self.branches.pop(clause, ()):
            for path in branch.conditions.levels():
                for _, atom in path[-1].patterns:
                    memory = _memory_of(atom)
                    memory.triggers = [t for t in memory.triggers if t.branch is not branch]
        self._lose_witness(clause)

    def add_fact(self, predicate: Functor, clause: Clause) -> None:
        rows = self.facts.rows_for(predicate, clause)
        for memory, row in rows:
            memory.insert(row)
        for memory, row in rows:
            for trigger in memory.triggers:
                for match in trigger.query(row):
                    self.doubtful[match] = trigger.branch

    def remove_facts(self, lost: dict[Clause, Functor]) -> None:
        """Call this before adding any, so that no doubtful match has a lost fact."""
        for clause, predicate in lost.items():
            rows = self.facts.rows_for(predicate, clause)
            rows = [(memory, row) for memory, row in rows if clause in memory.rows]
            for memory, row in rows:
                for trigger in memory.triggers:
                    if trigger.is_negated:
                        self._doubt_survivors(trigger, row, lost)
            for memory, row in rows:
                memory.delete(row)
            self._lose_witness(clause)

    def _doubt_survivors(self, trigger: Trigger, row: Row, lost: dict[Clause, Functor]) -> None:
        for match in trigger.query(row):
            if not any(match[column] in lost for column in trigger.branch.facts):
                self.doubtful[match] = trigger.branch

    def review(self) -> None:
        matches = self.matches
        for match, branch in self.doubtful.items():
            if branch.conditions.negations and not branch.conditions.allows(match[branch.start :]):
                if match in matches:
                    self._lose(match)
            elif match not in matches:
                matches[match] = branch
                if self.witnessed is not None:
                    _file(self.witnessed, match, branch)
                self.on_gain(match, branch)
        self.doubtful.clear()

    def _lose_witness(self, clause: Clause) -> None:
        if self.witnessed is None:
            self.witnessed = {}
            for match, branch in self.matches.items():
                _file(self.witnessed, match, branch)
        for match in self.witnessed.pop(clause, ()):
            self._lose(match)

    def _lose(self, match: Match) -> None:
        branch = self.matches.pop(match)
        if self.witnessed is not None:
            for column in (0, *branch.facts):
                self.witnessed.get(match[column], {}).pop(match, None)
        self.on_loss(match)


def _file(witnessed: dict[Clause, dict[Match, None]], match: Match, branch: Branch) -> None:
    for column in (0, *branch.facts):
        witnessed.setdefault(match[column], {})[match] = None


def _memory_of(atom: Atom) -> Memory:
    assert isinstance(atom.source, Memory)
    return atom.source
