"""NLTK's productions as rules. A category has an argument for each feature that it ever has."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from pylog.nlp.dialects import Dialect
from pylog.nlp.errors import GrammarError
from pylog.nlp.network import Network
from pylog.nlp.nltk.logic import LogicWriter, logic_term
from pylog.nlp.nltk.syntax import (
    FALSE,
    SLASH,
    TRUE,
    TYPE,
    Compound,
    Production,
    Structure,
    Unknown,
    read_productions,
)
from pylog.nlp.relevance import drop_irrelevant
from pylog.nlp.rules import CALL, WORD, Rule, Step, Symbol, bundle, reachable
from pylog.terms import Term, Var, compound, deref, functor, make_list, new_var
from pylog.terms.variant import variant_key

_SEQUENCES = ("tuple", "concatenation")
_ANY = "[]"  # the one layout of nested structures, if some of them have no name


class NltkGrammar(Dialect):
    """As in NLTK, phrases are built from the bottom up.

    Productions that name the same features count once where they give the same tree.
    """

    def __init__(self, text: str, file: str, has_features: bool, start: str | None) -> None:
        declared, productions = read_productions(text, file, has_features)
        first = declared if start is None else {TYPE: start}
        if not any(production.head[TYPE] == first[TYPE] for production in productions):
            raise GrammarError(f"there is no production for the start, {first[TYPE]}", file)
        self.has_features = has_features
        self.has_probabilities = productions[0].probability is not None
        self.words = [d for each in productions for d in each.daughters if type(d) is str]
        self._lay_out([first, *_categories(productions)])
        self._symbols = {name: Symbol(name, len(own)) for name, own in self._features.items()}
        self._add_rules(productions)
        self._start = self._symbols[first[TYPE]]
        call = self._step(first, defaultdict(new_var))
        root = Symbol("start", len(self._start.kept), hidden=True)
        Rule(root, call.term[1:], [call])
        drop_irrelevant(
            reachable(root), lambda symbol, n: symbol is not root and self._tells(symbol, n)
        )
        super().__init__(Network(root))

    # From productions to rules

    def _lay_out(self, categories: list[Structure]) -> None:
        inner = [part for own in categories for part in _inside(own)]
        structures = [part for part in inner if type(part) is dict]
        self._all_named = all(type(own.get(TYPE)) is str for own in structures)
        self._features = _layouts((own[TYPE], own.keys() - {TYPE}) for own in categories)
        self._nested = _layouts((self._layout_name(own), own.keys()) for own in structures)
        self._computed: set[str] = set()
        if len(inner) > len(structures):
            self._computed = {name for own in categories for name in own if _computes(own[name])}

    def _layout_name(self, structure: Structure) -> str:
        return f"{structure[TYPE]}[]" if self._all_named else _ANY

    def _tells(self, symbol: Symbol, number: int) -> bool:
        """Whether the chart must keep a feature, to tell equal trees from different ones."""
        return self._features[symbol.name][number] not in self._computed

    def _add_rules(self, productions: list[Production]) -> None:
        alike: dict[Any, list[Rule]] = defaultdict(list)
        for head, daughters, probability, _ in productions:
            variables: dict[str, Var] = defaultdict(new_var)
            call, *steps = [self._step(part, variables) for part in (head, *daughters)]
            assert call.symbol is not None
            outline = tuple([step.symbol or step.term for step in (call, *steps)])
            if self.has_features:
                named = [_named(part) for part in daughters if isinstance(part, dict)]
                outline += (*named, *self._computed_values([call, *steps]))
            elif outline in alike:
                alike[outline][0].probability += probability or 0
                continue
            alike[outline].append(rule := Rule(call.symbol, call.term[1:], steps))
            rule.probability = 1.0 if probability is None else probability
        for rules in alike.values():
            for rule in rules if len(rules) > 1 else ():
                rule.likeness = rules[0]

    def _computed_values(self, steps: list[Step]) -> tuple[Term, ...]:
        values = [
            step.term[n + 1]
            for step in (steps if self._computed else ())
            if step.symbol is not None
            for n in step.symbol.kept
            if not self._tells(step.symbol, n)
        ]
        return variant_key(bundle(values))

    def _step(self, part: Structure | str, variables: dict[str, Var]) -> Step:
        if isinstance(part, str):
            return Step(WORD, part)
        values = self._values(part, self._features[part[TYPE]], variables)
        return Step(CALL, bundle(values), self._symbols[part[TYPE]])

    def _values(self, own: Structure, names: list[str], variables: dict[str, Var]) -> list[Term]:
        """A missing feature is anything, but a missing slash is no slash."""
        return [
            self._term(own[name], variables)
            if name in own
            else FALSE
            if name == SLASH
            else new_var()
            for name in names
        ]

    def _term(self, value: Any, variables: dict[str, Var]) -> Term:
        if type(value) is Unknown:
            return variables[value.name]
        if type(value) is Compound:
            return compound(value.name, *[self._term(part, variables) for part in value.parts])
        if type(value) is dict:
            name = self._layout_name(value)
            values = self._values(value, self._nested[name], variables)
            return [functor(name, len(values)), *values]
        return value

    # From terms to readings and text

    def _meaning(self, arguments: Term) -> Term:
        names = [name.upper() for name in self._features[self._start.name]]
        value = deref(arguments[names.index("SEM") + 1]) if "SEM" in names else None
        return None if type(value) is Var else value

    def reading(self, arguments: Term) -> Term:
        return self._plain(self._meaning(arguments))

    def _plain(self, value: Term) -> Term:
        if type(value) is not list:
            return value
        if value[0].name == "logic":
            return logic_term(value)
        if value[0].name in _SEQUENCES:
            return make_list([self._plain(item) for item in _items(value)])
        given = _given(self._nested[value[0].name], value)
        return make_list([compound("=", name, self._plain(own)) for name, own in given.items()])

    def logic(self, arguments: Term) -> str:
        return self._text(self._meaning(arguments), LogicWriter(), bare=True)

    def label(self, symbol: Symbol, arguments: Term) -> str:
        if not self.has_features:
            return symbol.name
        given = _given(self._features[symbol.name], arguments)
        return self._structure_text({TYPE: symbol.name, **given}, LogicWriter())

    def argument(self, symbol: Symbol, number: int, value: Term) -> str:
        name, value = self._features[symbol.name][number], deref(value)
        if name == SLASH:
            return "no gap" if value == FALSE else f"the gap {self._text(value, LogicWriter())}"
        return self._feature_text(name, value, LogicWriter())

    def _feature_text(self, name: str, value: Term, writer: LogicWriter) -> str:
        return value + name if value in (TRUE, FALSE) else f"{name}={self._text(value, writer)}"

    def _structure_text(self, given: dict[str, Term], writer: LogicWriter) -> str:
        name, slash = given.pop(TYPE, ""), given.pop(SLASH, None)
        features = ", ".join([self._feature_text(*pair, writer) for pair in given.items()])
        return f"{name}[{features}]" + (f"/{self._text(slash, writer)}" if slash else "")

    def _text(self, value: Term, writer: LogicWriter, bare: bool = False) -> str:
        if type(value) is not list:
            return "?" if type(value) is Var else str(value) if bare else repr(value)
        if value[0].name == "logic":
            return writer.text(value) if bare else f"<{writer.text(value)}>"
        if value[0].name in _SEQUENCES:
            return f"({', '.join([self._text(item, writer, True) for item in _items(value)])})"
        return self._structure_text(_given(self._nested[value[0].name], value), writer)


def _categories(productions: list[Production]) -> Iterator[Structure]:
    for head, daughters, *_ in productions:
        yield head
        yield from (daughter for daughter in daughters if isinstance(daughter, dict))


def _inside(value: Structure | Compound) -> Iterator[Structure | Compound]:
    for part in value.values() if isinstance(value, dict) else value.parts:
        if type(part) is dict or type(part) is Compound:
            yield part
            yield from _inside(part)


def _named(structure: Structure) -> frozenset[Any]:
    """Which features are written, at every depth."""
    return frozenset(
        (name, _named(own)) if type(own) is dict else name for name, own in structure.items()
    )


def _computes(value: Any) -> bool:
    return any(type(part) is Compound for part in _inside({"": value}))


def _layouts(uses: Iterable[tuple[str, Iterable[str]]]) -> dict[str, list[str]]:
    features: dict[str, set[str]] = defaultdict(set)
    for name, own in uses:
        features[name].update(own)
    return {name: sorted(own) for name, own in features.items()}


def _given(names: list[str], structure: Term) -> dict[str, Term]:
    """The features that have a value."""
    pairs = zip(names, map(deref, structure[1:]), strict=True)
    return {
        n: value for n, value in pairs if type(value) is not Var and (n, value) != (SLASH, FALSE)
    }


def _items(sequence: Term) -> Iterator[Term]:
    """A concatenation has the items of the sequences in it."""
    for part in map(deref, sequence[1:]):
        if (
            sequence[0].name == "concatenation"
            and type(part) is list
            and part[0].name in _SEQUENCES
        ):
            yield from _items(part)
        else:
            yield part
