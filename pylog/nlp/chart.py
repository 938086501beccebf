"""Earley's algorithm over terms, which fills a packed forest.

There is one table for each call at each position, up to the names of its variables. It has the
constituents found so far and the rules that wait for them, and each new one of either meets all
of the other. So the order of work is free, and empty rules and left recursion need no care.
No stored term is left bound: each is unified, copied and undone.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing

from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.nlp.forest import Forest, Leaf, Node
from pylog.nlp.network import ENTER, FINISH, Move, Network, State
from pylog.nlp.rules import CALL, CLOSURE, GOAL, PATTERN, WORD, Symbol
from pylog.terms import (
    CONS,
    NIL,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    is_compound,
    make_list,
    new_var,
    undo,
    unify,
)
from pylog.terms.attributes import attributed_variables
from pylog.terms.errors import Thrown, error_with_message, instantiation_error, type_error
from pylog.terms.variant import variant_key

MAX_SIZE = 10_000_000  # symbols in all the terms of a chart
ENTRY_SIZE = 10  # what an entry counts for, beside its terms
POLL_EVERY = 64


class ChartTooLarge(Thrown):
    def __init__(self) -> None:
        why = (
            "the chart is too large: an argument that the grammar tests "
            "grows without end, or differs for every parse"
        )
        super().__init__(error_with_message(compound("resource_error", "chart"), why).ball)


class Table:
    """A call at a position. `parent` is the table whose rule first made the call."""

    __slots__ = ("answers", "at", "call", "known", "parent", "symbol", "waiting")

    def __init__(self, symbol: Symbol, call: Term, at: int, parent: Table | None) -> None:
        self.symbol = symbol
        self.call = call
        self.at = at
        self.parent = parent
        self.answers: list[tuple[int, Term, Node]] = []  # the end, the arguments, the constituent
        self.known: dict[Hashable, Node] = {}
        self.waiting: list[tuple[State, Table, Node | None, Term, Term]] = []


class Chart:
    """Position n is before word n. Later positions are before words that a rule pushed back.

    Unless `top_down`, a call passes no arguments down, and only checks what comes up.
    """

    def __init__(self, m: Machine, network: Network, words: Sequence[Term], top_down: bool) -> None:
        self.m = m
        self.network = network
        self.top_down = top_down
        self.end = len(words)
        self.room = MAX_SIZE
        self.leaves = [Leaf(word, [word]) for word in words] + [Leaf(None, [])]
        self.following = [*range(1, self.end + 1), self.end]
        self.outlooks = [network.outlook(network.key(word)) for word in words]
        self.outlooks.append(network.outlook(None))
        self.tables: dict[Hashable, Table] = {}
        self.reached = {0}  # the positions up to which some rule accepted the words
        self.failed_goals: dict[int, Term] = {}
        self.expected: list[Move] = []  # the words that were tried where the outlook is open
        self._items: dict[Hashable, Node] = {}
        self._agenda: list[tuple[list[Move], Table, int, Term, Node | None]] = []
        self._trail: list[Term] = []
        self._pushed: dict[Hashable, int] = {}

    def forest(self) -> Forest:
        """Every parse of all the words."""
        answers = self.fill(self.network.start, 0).answers
        if self.network.has_likenesses:
            for table in self.tables.values():
                for constituent in table.known.values():
                    constituent.merge_like_rules()
        return Forest([node for end, _, node in answers if end == self.end])

    def fill(self, symbol: Symbol, at: int) -> Table:
        """Find every phrase of a symbol that starts at a position."""
        start = self._table(symbol, None, at, None)
        try:
            self._work()
        finally:
            undo(self._trail, 0)
        return start

    def _work(self) -> None:
        agenda, tables, countdown = self._agenda, self.tables, POLL_EVERY
        while agenda:
            if not (countdown := countdown - 1):
                countdown = POLL_EVERY
                self._check_size()
            moves, table, at, values, node = agenda.pop()
            for move in moves:
                kind = move.kind
                if kind is CALL and move.term is None and values is None and move.after is None:
                    called = tables.get((move.symbol, at)) or self._table(
                        move.symbol, None, at, table
                    )
                    called.waiting.append((move.target, table, node, None, None))
                    for end, _, child in called.answers:
                        self._advance(move.target, table, end, None, node, child)
                elif kind is ENTER:
                    self._enter(move, table)
                else:
                    self._take(move, table, at, values, node)

    def _check_size(self) -> None:
        self.m.poll()
        if self.room < ENTRY_SIZE * (len(self._items) + len(self.tables)):
            raise ChartTooLarge

    def _key(self, term: Term) -> Hashable:
        key = variant_key(term)
        self.room -= len(key)
        return key

    def _advance(
        self, state: State, table: Table, at: int, values: Term, left: Node | None, right: object
    ) -> None:
        """Record that a rule has reached a state, and carry on from there if that is new."""
        moves = self.outlooks[at][state]
        if moves:
            key = (state, table, at) if values is None else (state, table, at, variant_key(values))
            node = self._items.get(key)
            if node is None:
                node = self._items[key] = Node()
                if values is not None:
                    values = copy_term(values)
                    self.room -= len(key[-1])  # type: ignore[arg-type]
                self._agenda.append((moves, table, at, values, node))
            node.ways.append((left, right))

    def _enter(self, move: Move, table: Table) -> None:
        values = None  # every variable is free
        if table.call is not None:
            matches = unify(move.term, table.call, self._trail)
            values = matches and copy_term(move.after)
            undo(self._trail, 0)
            if not matches:
                return
        self._agenda.append((self.outlooks[table.at][move.target], table, table.at, values, None))

    def _take(self, move: Move, table: Table, at: int, values: Term, node: Node | None) -> None:
        kind, term, after = move.kind, move.term, move.after
        if values is not None or kind not in (CALL, WORD):  # no goal may see a rule's own terms
            renaming = dict(zip(move.before, values[1:], strict=True)) if values else {}
            term, after = copy_term(term, renaming), copy_term(after, renaming)
        if kind is FINISH:
            self._finish(move, table, at, term, node)
        elif kind is CALL or kind is CLOSURE:
            self._wait(move, table, at, term, after, node)
        elif kind is WORD and self.outlooks[at].key is None:
            self.expected.append(move)
        else:
            end = None
            for end, leaf in self._matches(kind, term, at):
                if not move.target.tests:
                    self.reached.add(end)
                self._advance(move.target, table, end, after, node, leaf)
            if end is None and kind is GOAL and not _ends_in_word(node):
                self.failed_goals[at] = term

    # Nonterminals

    def _table(self, symbol: Symbol, call: Term, at: int, parent: Table | None) -> Table:
        key = (symbol, at) if call is None else (symbol, at, self._key(call))
        table = self.tables.get(key)
        if table is None:
            table = self.tables[key] = Table(symbol, copy_term(call), at, parent)
            moves = self.outlooks[at][self.network.entries[symbol]]
            self._agenda.append((moves, table, at, None, None))
        return table

    def _wait(
        self, move: Move, table: Table, at: int, term: Term, after: Term, node: Node | None
    ) -> None:
        symbol = move.symbol or closure_symbol(self.network, term)
        call = term if self.top_down else None
        if call is not None and move.unguarded:
            call = _restricted(symbol, call, at, table)
        called = self._table(symbol, call, at, table)
        called.waiting.append((move.target, table, node, term, after))
        for end, arguments, child in called.answers:
            if self.outlooks[end][move.target] and unify(term, arguments, self._trail):
                self._advance(move.target, table, end, after, node, child)
            undo(self._trail, 0)

    def _finish(self, move: Move, table: Table, at: int, head: Term, node: Node | None) -> None:
        key = at if head is None else (at, self._key(head))
        child = table.known.get(key)
        if child is None:
            child = table.known[key] = Node(is_constituent=True)
            head = copy_term(head)
            table.answers.append((at, head, child))
            outlook, trail = self.outlooks[at], self._trail
            for state, caller, left, term, after in table.waiting:
                if outlook[state]:
                    if term is None or unify(term, head, trail):
                        self._advance(state, caller, at, after, left, child)
                    while trail:
                        trail.pop().ref = None
        child.ways.append((node, move.rule))

    # Words and goals

    def _matches(self, kind: str, term: Term, at: int) -> Iterator[tuple[int, Leaf]]:
        """Where a step can end. While it is yielded, the term has that solution's bindings."""
        leaf = self.leaves[at]
        if kind is WORD:
            yield self.following[at], leaf
        elif kind is PATTERN:
            if leaf.words and unify(term, copy_term(leaf.term), self._trail):
                yield self.following[at], leaf
            undo(self._trail, 0)
        elif kind is GOAL:
            for _ in self._solutions(term):
                yield at, Leaf(copy_term(term), [])
        else:
            yield from self._prolog_matches(term, at)

    def _solutions(self, goal: Term) -> Iterator[None]:
        with closing(self.m.solutions(goal)) as solutions:
            for _ in solutions:
                if self.m.world.linker.watching and attributed_variables(goal):
                    raise error_with_message(
                        compound("type_error", "free_of_attvar", copy_term(goal)),
                        "a chart cannot keep a constraint: post it after its variables are bound",
                    )
                self.room -= ENTRY_SIZE
                self._check_size()
                yield

    def _prolog_matches(self, term: Term, at: int) -> Iterator[tuple[int, Leaf]]:
        _, goal, before, after = term
        places = [at]
        while places[-1] != self.end:
            places.append(self.following[places[-1]])
        words = [self.leaves[place].term for place in places[:-1]]
        before.ref = cell = make_list(words)
        index_of = {}
        for index in range(len(places)):
            index_of[id(cell)] = index
            cell = cell[2] if cell is not NIL else cell
        for _ in self._solutions(goal):
            rest, pushed = deref(after), []
            while id(rest) not in index_of:
                if not is_compound(rest, CONS):
                    raise type_error("list", after)
                pushed.append(copy_term(rest[1]))
                rest = deref(rest[2])
            taken = index_of[id(rest)]
            while pushed and taken and pushed[-1] == words[taken - 1]:  # it only looked ahead
                pushed.pop()
                taken -= 1
            end = places[taken]
            for word in reversed(pushed):
                end = self._push_back(word, end)
            yield end, Leaf(copy_term(term), words[:taken])

    def _push_back(self, word: Term, at: int) -> int:
        place = self._pushed.setdefault((variant_key(word), at), len(self.leaves))
        if place == len(self.leaves):
            self.leaves.append(Leaf(word, [word]))
            self.following.append(at)
            self.outlooks.append(self.network.outlook(self.network.key(word)))
        return place


def _ends_in_word(steps: Node | None) -> bool:
    """If so, a goal that fails next has only looked that word up."""
    last = steps and steps.ways[0][1]
    return isinstance(last, Leaf) and bool(last.words)


def closure_symbol(network: Network, term: Term) -> Symbol:
    """What a closure's step stands for, now that its term is bound."""
    module, body = strip_module(term[1])
    if type(body) is list and body[0].name == "call" and len(body) > 1:
        body = strip_module(body[1], module)[1]
    if type(body) is Var:
        raise instantiation_error()
    return network.closure(term[1])


def _restricted(symbol: Symbol, call: Term, at: int, caller: Table | None) -> Term:
    """A call without the arguments that left recursion has made larger, as it would for ever."""
    while caller is not None and caller.at == at:
        if caller.symbol is symbol and caller.call is not None:
            pairs = zip(call[1:], caller.call[1:], strict=True)
            return [call[0], *[new_var() if _is_larger(new, old) else new for new, old in pairs]]
        caller = caller.parent
    return call


def _is_larger(new: Term, old: Term) -> bool:
    return type(deref(new)) is list and len(variant_key(new)) > len(variant_key(old))
