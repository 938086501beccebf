"""Rules as a network of states, and the moves from each that the next word allows.

Rules that keep no arguments share their common beginnings. In the others, a state's values are
those of the variables that later steps, or the head, still need.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence

from pylog.nlp.dcg import RuleReader
from pylog.nlp.rules import CALL, GOAL, WORD, Rule, Symbol, bundle, least_lengths, reachable
from pylog.terms import Term, Var, term_variables
from pylog.terms.variant import variant_key

# Two kinds of move that are not steps: matching a rule's head, and finishing the rule.
ENTER, FINISH = "enter", "finish"

REMEMBERED_WORDS = 5000


class State:
    """`words` has the moves that need a certain word next, and `moves` the rest."""

    __slots__ = ("moves", "shared", "tests", "words")

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.words: dict[Hashable, list[Move]] = {}
        self.shared: dict[Hashable, State] = {}
        self.tests = False  # whether a goal has yet to accept the word before


class Move:
    """`term` is None if there is nothing to unify. It is written in the variables `before`."""

    __slots__ = ("after", "before", "kind", "rule", "symbol", "target", "term", "unguarded")

    def __init__(
        self, kind: str, rule: Rule, term: Term, target: State, symbol: Term = None
    ) -> None:
        self.kind = kind
        self.rule = rule
        self.term = None if type(term) is list and len(term) == 1 else term
        self.target = target
        self.symbol = symbol
        self.before: Sequence[Var] = ()
        self.after: Term = None  # a bundle of the target's variables, if it has any
        self.unguarded = True  # whether no goal comes before it


class Network:
    """All that `start` can reach. `closures` reads what is called through a variable."""

    def __init__(
        self, start: Symbol, closures: RuleReader | None = None, ignore_case: bool = False
    ) -> None:
        self.start = start
        self.closures = closures
        self.ignore_case = ignore_case
        self.entries: dict[Symbol, State] = {}
        self.least: dict[Symbol, int] = {}
        # The symbols that each symbol, or the key of each word, can begin. None is any word.
        self._begins: dict[Hashable, set[Symbol]] = defaultdict(set)
        self._outlooks: dict[Hashable, Outlook] = {}
        symbols = self._add(start)
        for symbol in symbols:
            for rule in symbol.rules:
                self._note_corners(rule)
        self.filtered = set(symbols)
        self.has_likenesses = any(rule.likeness for symbol in symbols for rule in symbol.rules)

    def key(self, word: Term) -> Hashable:
        """What a terminal and a word must share."""
        if self.ignore_case and type(word) in (str, int, float):
            return str(word).casefold()
        return word if type(word) is str else variant_key(word)

    def closure(self, qualified_body: Term) -> Symbol:
        assert self.closures is not None
        symbol = self.closures.symbol_for_body(qualified_body)
        if symbol not in self.entries:
            self._add(symbol)
        return symbol

    def outlook(self, key: Hashable) -> Outlook:
        """The moves that may succeed before a word, or with None, at the end."""
        if key not in self._outlooks:
            if len(self._outlooks) == REMEMBERED_WORDS:
                self._outlooks.clear()
            begun = self._begins[None].union(self._begins.get(key, ()))
            pending = list(begun)
            for symbol in pending:
                pending += (new := self._begins[symbol] - begun)
                begun |= new
            self._outlooks[key] = Outlook(key, self.filtered - begun, self.least)
        return self._outlooks[key]

    def _add(self, start: Symbol) -> list[Symbol]:
        symbols = reachable(start)
        self.least.update(least_lengths(symbols))
        for symbol in symbols:
            if symbol not in self.entries:
                self.entries[symbol] = entry = State()
                for rule in symbol.rules:
                    (self._share if _is_plain(rule) else self._chain)(entry, rule)
        return symbols

    def _note_corners(self, rule: Rule) -> None:
        for step in rule.steps:
            corner = self.key(step.term) if step.kind is WORD else step.symbol
            self._begins[corner].add(rule.symbol)
            if step.symbol is None or self.least.get(step.symbol) != 0:
                break

    def _share(self, state: State, rule: Rule) -> None:
        for step in rule.steps:
            label = step.symbol or self.key(step.term)
            if label not in state.shared:
                target = state.shared[label] = State()
                term = step.term if step.kind is WORD else None
                self._attach(state, Move(step.kind, rule, term, target, step.symbol))
            state = state.shared[label]
        state.moves.append(Move(FINISH, rule, None, state))

    def _chain(self, entry: State, rule: Rule) -> None:
        head, *terms = rule.kept
        moves = [Move(ENTER, rule, head, State())]
        for step, term in zip(rule.steps, terms, strict=True):
            last = moves[-1]
            moves.append(Move(step.kind, rule, term, State(), step.symbol))
            moves[-1].unguarded = last.unguarded and last.kind is not GOAL
            last.target.tests = step.kind is GOAL
            self._attach(last.target, moves[-1])
        moves.append(Move(FINISH, rule, head, moves[-1].target))
        moves[-1].target.moves.append(moves[-1])
        _pass_variables(moves)
        if moves[1].kind is WORD:
            entry.words.setdefault(self.key(moves[1].term), []).append(moves[0])
        else:
            entry.moves.append(moves[0])

    def _attach(self, state: State, move: Move) -> None:
        if move.kind is WORD:
            state.words.setdefault(self.key(move.term), []).append(move)
        else:
            state.moves.append(move)


def _is_plain(rule: Rule) -> bool:
    return not rule.symbol.kept and all(
        step.kind is WORD or (step.symbol is not None and not step.symbol.kept)
        for step in rule.steps
    )


def _pass_variables(moves: list[Move]) -> None:
    """Hand on each variable from the first move that has it to the last."""
    variables = [term_variables(move.term) for move in moves]
    last_use = {var: number for number, own in enumerate(variables) for var in own}
    held: list[Var] = []
    for number, move in enumerate(moves):
        move.before = held
        held = [var for var in dict.fromkeys(held + variables[number]) if last_use[var] > number]
        move.after = bundle(held) if held else None


class Outlook(dict[State, list[Move]]):
    """For one word, the moves from each state that are worth trying."""

    def __init__(self, key: Hashable, hopeless: set[Symbol], least: dict[Symbol, int]) -> None:
        self.key = key
        self.hopeless = hopeless  # the symbols that cannot begin with the word
        self.least = least

    def __missing__(self, state: State) -> list[Move]:
        hopeless, least = self.hopeless, self.least
        moves = self[state] = state.words.get(self.key, []) + [
            move
            for move in state.moves
            if (
                move.symbol not in hopeless or (least.get(move.symbol) == 0 and self[move.target])
                if move.kind is CALL
                else move.kind is not ENTER or self[move.target]
            )
        ]
        return moves


class OpenOutlook(Outlook):
    """Every move, to learn what could have come next."""

    def __init__(self) -> None:
        super().__init__(None, set(), {})

    def __missing__(self, state: State) -> list[Move]:
        self[state] = [move for moves in state.words.values() for move in moves] + state.moves
        return self[state]
