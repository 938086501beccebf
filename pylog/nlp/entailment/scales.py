"""Adjectives whose meaning depends on their noun, and comparisons."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from pylog.api import Term, Variable
from pylog.nlp.entailment.forms import (
    Form,
    Sentence,
    X,
    Y,
    Z,
    both,
    conjuncts,
    denied,
    either,
    free_variables,
    parts,
    predicates,
    rule,
)
from pylog.nlp.entailment.knowledge import knowledge

_PLAIN_NOUNS = ("thing", "person")  # a clever person is simply clever


def heads(forms: Sequence[Form], nouns: frozenset[str]) -> Iterator[str | None]:
    """For each of a row of conjuncts, the noun that it modifies, if any."""
    latest: dict[Form, str] = {}
    for form in forms:
        match form:
            case Term(word, (x,)) if word in nouns and word not in _PLAIN_NOUNS:
                latest[x] = word
                yield None
            case Term(_, (x,)) | Term("more" | "less", (_, x, _)):
                yield latest.get(x)
            case _:
                yield None


class Scales:
    """What the sentences of one problem measure, and among which kinds of thing."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._classes: dict[str, dict[str, None]] = defaultdict(dict)
        self._rules: list[tuple[str, str]] = []
        self._wider_nouns: dict[str, set[str]] = {}
        self._relative: dict[tuple[str, str], None] = {}
        self._compared: dict[str, None] = {}
        self._degrees: dict[tuple[str, str], dict[float, Form]] = defaultdict(dict)
        self._rivals: dict[str, dict[Form, None]] = defaultdict(dict)
        for sentence in sentences:
            for part in parts(sentence.form):
                self._survey(part, sentence.nouns)

    def _survey(self, part: Term, nouns: frozenset[str]) -> None:
        match part:
            case Term("and", _):
                row = conjuncts(part)
                for form, noun in zip(row, heads(row, nouns), strict=True):
                    if noun and len(form.args) == 1:
                        self._classes[knowledge().scale_of(usual(form.name))][noun] = None
            case Term("all", (Variable(), Term("implies", (condition, result)))):
                self._rules += product(predicates(condition) & nouns, predicates(result) & nouns)

    def adjective(self, word: str, noun: str | None) -> str:
        """The predicate for a word that modifies the noun."""
        known = knowledge()
        if noun is None:
            return word
        scale = known.scale_of(word)
        if word in known.skills or (scale in known.lower_ends and self._is_narrow(scale, noun)):
            self._relative[word, noun] = None
            return f"{word} {noun}"
        return word

    def _is_narrow(self, scale: str, noun: str) -> bool:
        """Whether the text also uses the scale for a wider class, which then sets the standard."""
        classes = self._classes[scale]
        return len(classes) > 1 and not self._wider(noun).isdisjoint(classes)

    def _wider(self, noun: str) -> set[str]:
        """The nouns that the text's rules lead to from this one, and not back."""
        import networkx

        if noun not in self._wider_nouns:
            kinds = networkx.DiGraph([*self._rules, (noun, noun)])
            below = networkx.ancestors(kinds, noun)
            self._wider_nouns[noun] = networkx.descendants(kinds, noun) - below
        return self._wider_nouns[noun]

    def more(self, adjective: str, one: Form, other: Form, aspect: str = "") -> Term:
        """`aspect` sets a comparison apart: it is of another time, or in a role or an activity."""
        scale = knowledge().scale_of(adjective)
        self._compared[aspect + scale] = None
        return _more(aspect + scale, *((one, other) if scale == adjective else (other, one)))

    def note_degree(self, scale: str, number: float, unit: str, constant: Form) -> None:
        self._degrees[scale, unit][number] = constant

    def note_limit(self, aspect: str, adjective: str, number: float, unit: str, it: Form) -> None:
        """As in "older than 18". A number without a unit is in that of the text."""
        self.note_degree(aspect + knowledge().scale_of(adjective), number, unit, it)

    def note_rival(self, adjective: str, individual: Form) -> None:
        if not free_variables(individual):
            self._rivals[knowledge().scale_of(adjective)][individual] = None

    def rivals(self, adjective: str) -> list[Form]:
        """Those that the text has compared or measured."""
        return list(self._rivals[knowledge().scale_of(adjective)])

    def axioms(self, used: set[str]) -> Iterator[tuple[str, Form]]:
        """Each with its wording. `used` has the predicates of the problem."""
        for upper, lower in knowledge().lower_ends.items():
            for noun in "", *(f" {noun}" for noun in self._classes[upper]):
                if {upper + noun, lower + noun} <= used:
                    opposed = rule(Term(upper + noun, X), denied(Term(lower + noun, X)))
                    yield f'"{upper}" and "{lower}" are opposites.', opposed
        for word, noun in self._relative:
            if word in knowledge().skills and word in used:
                fits = rule(both(Term(word, X), Term(noun, X)), Term(f"{word} {noun}", X))
                yield f"Whoever is simply {word} is so in any role.", fits
        for scale in self._compared:
            for axiom in (*_order(scale), *self._standards(scale, used), *self._measures(scale)):
                yield f'"{scale}" is a matter of degree.', axiom

    def _standards(self, scale: str, used: set[str]) -> Iterator[Form]:
        """Within a class, whatever meets a standard is beyond whatever does not."""
        for noun in self._classes[scale] or [None]:
            peers = both(Term(noun, X), Term(noun, Y)) if noun else "true"
            for word in scale, knowledge().lower_ends.get(scale):
                if word and (name := self.adjective(word, noun)) in used:
                    apart = both(peers, Term(name, X), denied(Term(name, Y)))
                    yield rule(apart, _more(scale, *((X, Y) if word == scale else (Y, X))))

    def _measures(self, scale: str) -> Iterator[Form]:
        bare = self._degrees.get((scale, ""), {})
        for (measured, _), own in self._degrees.items():
            if measured != scale:
                continue
            degrees = [*own.items(), *(() if own is bare else bare.items())]
            yield from (Term(f"degree {scale}", size, size) for _, size in degrees)
            for (one, first), (other, second) in product(degrees, repeat=2):
                sizes = Term(f"degree {scale}", X, first), Term(f"degree {scale}", Y, second)
                more = _more(scale, X, Y)
                yield rule(both(*sizes), more if one > other else denied(more))


def usual(word: str) -> str:
    return knowledge().synonyms.get(word, word)  # type: ignore[no-any-return]


def _more(scale: str, one: Form, other: Form) -> Term:
    return Term(f"more {scale}", one, other)


def _order(scale: str) -> Iterator[Form]:
    """A ranking that may have ties."""
    yield rule(_more(scale, X, Y), denied(_more(scale, Y, X)))
    yield rule(both(_more(scale, X, Y), _more(scale, Y, Z)), _more(scale, X, Z))
    yield rule(_more(scale, X, Z), either(_more(scale, X, Y), _more(scale, Y, Z)))
