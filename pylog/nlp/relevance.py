"""Finding the arguments that can never make a parse fail, so that the chart can ignore them.

A meaning or a tree differs for every parse, and a chart that held it would pack nothing. But a
unification can fail only where two values meet. So values are followed from every term that is
not a variable: up from heads, and down from calls. An argument that gets them from one side
alone is left out, and is rebuilt when a parse is listed. A goal may bind or test any of its
variables, so it counts as a value.

First, an argument that always has one functor, such as `X^Body`, is split into its parts.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator

from pylog.engine.datalog.components import components
from pylog.nlp.rules import Symbol, bundle, renamed
from pylog.terms import Term, Var, deref, term_variables
from pylog.terms.build import most_general_term

DEEPEST_SPLIT = 8


class _Slot:
    """An argument of a symbol, or a part of one, with its term in each head and call."""

    def __init__(self, symbol: Symbol, argument: int, terms: list[Term], pinned: bool) -> None:
        self.symbol = symbol
        self.argument = argument
        self.terms = terms
        self.pinned = pinned

    def nested_variables(self) -> list[Var]:
        return term_variables(bundle([term for term in self.terms if type(term) is list]))


# A rule's terms and a place among them. Place 0 is the head.
_Sites = dict[Symbol, list[tuple[list[Term], int]]]
_Built = dict[Var, list[Var]]  # the arguments that a goal puts into each term that it builds


def drop_irrelevant(symbols: list[Symbol], pinned: Callable[[Symbol, int], bool]) -> None:
    """Set what is `kept` of each symbol and rule. A pinned argument is kept in any case."""
    if all(pinned(symbol, argument) for symbol in symbols for argument in symbol.kept):
        return
    sites, tested, built = _sites(symbols)
    slots = [
        _Slot(symbol, n, [terms[at][n + 1] for terms, at in sites[symbol]], pinned(symbol, n))
        for symbol in symbols
        for n in symbol.kept
    ]
    for _ in range(DEEPEST_SPLIT):
        records = _records(slots, tested.union(*built.values()))
        if not records:
            break
        slots = [part for slot in slots for part in _split(slot, records.get(slot))]
    meetings = _meetings(slots, sites, tested, built)
    kept: dict[Symbol, list[_Slot]] = {symbol: [] for symbol in symbols}
    for slot in filter(meetings.__contains__, slots):
        kept[slot.symbol].append(slot)
    for symbol, own in kept.items():
        symbol.kept = [slot.argument for slot in own]
        for number, (terms, at) in enumerate(sites[symbol]):
            terms[at] = bundle([slot.terms[number] for slot in own])


def _sites(symbols: list[Symbol]) -> tuple[_Sites, set[Var], _Built]:
    """Where each symbol stands, in copies of the rules; and what the other steps test and build."""
    built: _Built = {}
    sites: _Sites = defaultdict(list)
    tested: set[Var] = set()
    for symbol in symbols:
        for rule in symbol.rules:
            terms = rule.kept = renamed(rule.terms)
            sites[symbol].append((terms, 0))
            for at, step in enumerate(rule.steps, 1):
                if step.symbol is not None:
                    sites[step.symbol].append((terms, at))
                elif step.builds:
                    whole, name, *built[whole] = term_variables(terms[at])
                    tested.update((whole, name))
                elif type(terms[at]) is not str:
                    tested.update(term_variables(terms[at]))
    return sites, tested, built


def _records(slots: list[_Slot], tested: set[Var]) -> dict[_Slot, Term]:
    """The functor of each slot that, like every slot that shares a variable with it, has one."""
    links: dict[Term, list[Term]] = {slot: [] for slot in slots}
    blocked = set(tested)
    for slot in slots:
        slot.terms = [deref(term) for term in slot.terms]
        blocked.update(slot.nested_variables())
        for term in slot.terms:
            if type(term) is Var:
                links[slot].append(term)
                links.setdefault(term, []).append(slot)
    records = {}
    for group in components(links, links.__getitem__):
        own = [member for member in group if type(member) is _Slot]
        values = [term for slot in own for term in slot.terms if type(term) is not Var]
        functors = {term[0] if type(term) is list else None for term in values}
        free = blocked.isdisjoint(group) and not any(slot.pinned for slot in own)
        if free and len(functors) == 1 and (only := functors.pop()) and only.arity:
            records.update(dict.fromkeys(own, only))
    return records


def _split(slot: _Slot, record: Term) -> Iterator[_Slot]:
    if record is None:
        yield slot
        return
    for term in slot.terms:
        if type(term) is Var and term.ref is None:
            term.ref = most_general_term(record)
    for part in range(1, record.arity + 1):
        terms = [deref(deref(term)[part]) for term in slot.terms]
        yield _Slot(slot.symbol, slot.argument, terms, False)


def _meetings(slots: list[_Slot], sites: _Sites, tested: set[Var], built: _Built) -> set[_Slot]:
    """The slots that values reach both from a head and from a call."""
    uses: dict[Var, list[tuple[_Slot, bool]]] = defaultdict(list)
    pending: list[tuple[_Slot, bool]] = []  # a slot, and whether a value leaves a head by it
    for slot in slots:
        slot.terms = [deref(term) for term in slot.terms]
        if slot.pinned:
            pending += (slot, True), (slot, False)
        for term, (_, at) in zip(slot.terms, sites[slot.symbol], strict=True):
            (uses[term] if type(term) is Var else pending).append((slot, at == 0))
    pending += [use for var in tested for use in uses[var]]
    reached: set[tuple[_Slot, bool]] = set()
    while pending:
        slot, upward = flow = pending.pop()
        if flow in reached:
            continue
        reached.add(flow)
        for term, (_, at) in zip(slot.terms, sites[slot.symbol], strict=True):
            if type(term) is Var and (at == 0) != upward:
                others = uses[term][:]
                others.remove((slot, not upward))
                pending += others
        if (slot, not upward) in reached:
            inner = [var for term in slot.terms if type(term) is Var for var in built.get(term, ())]
            pending += [use for var in slot.nested_variables() + inner for use in uses[var]]
    return {slot for slot, upward in reached if upward and (slot, False) in reached}
