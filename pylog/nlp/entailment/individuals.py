"""Who and what a text is about: its names, and what its descriptions pick out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations

from pylog.api import Term, Variable
from pylog.nlp.entailment.forms import Form, abstracted, conjuncts, differ, free_variables, replaced

Gender = Callable[[Form], str]  # of `name(Name)` or `[Noun]`, as the grammar sees it

HUMAN = frozenset(("male", "female", "person"))
_PERSONAL = frozenset(("i", "you", "we", "he", "she"))
_PRONOUNS = frozenset(("he", "she", "it", "they"))
_IT = Variable("It")


class Individuals:
    """`labels` has each individual's term, and what an answer calls it."""

    def __init__(self) -> None:
        self.labels: dict[Form, str | float] = {}
        self._names: dict[str, None] = {}
        self._kinds: dict[Form, list[str]] = {}
        self._descriptions: dict[frozenset[Form], Form] = {}
        self._aliases: set[Form] = set()

    def constant(self, value: str | float) -> Form:
        """A name, a number, or the grammar's `noun#tag` for what "a" introduced."""
        if isinstance(value, str) and "#" in value:
            noun = value.partition("#")[0]
            self.labels.setdefault(value, f"the {noun}")
            self.note_kind(value, noun)
        else:
            self.labels.setdefault(value, value)
            if isinstance(value, str) and value not in _PRONOUNS:
                self._names[value] = None
        return value

    def amount(self, number: float, unit: str) -> str:
        self.labels[constant := f"{number} {unit}"] = number
        return constant

    def described(self, x: Variable, description: Form, bearer: Form = None) -> Form:
        """The same words pick out the same thing: the `bearer`, if one is given the first time."""
        term = abstracted("the", [description], own=[x])
        if free_variables(term):
            return term
        facts = conjuncts(replaced(description, {x: _IT}))
        key = frozenset(facts)
        if key not in self._descriptions:
            fitting = self._fitting(key) if bearer is None else {bearer}
            self._descriptions[key] = fitting.pop() if len(fitting) == 1 else term
            self.labels.setdefault(self._descriptions[key], self._label(facts))
        return self._descriptions[key]

    def _fitting(self, facts: frozenset[Form]) -> set[Form]:
        """Those that the text has already described in these words, or in more."""
        found = {known for other, known in self._descriptions.items() if facts < other}
        for name in self._names:
            if facts <= {Term(noun, _IT) for noun in self._kinds.get(name, ())}:
                found.add(name)
        return found

    def _label(self, facts: list[Form]) -> str:
        words, owners = ["the"], []
        for fact in facts:
            match fact:
                case Term("of", (_, owner)) if owner in self.labels:
                    owners += ["of", str(self.labels[owner])]
                case Term(word, (_,)) if word != "not" and "(" not in word:
                    words.insert(1, word.split()[0])
        return " ".join(words + owners)

    def defines(self, formula: Form, individual: Form) -> bool:
        """Whether the formula only repeats the description that introduced the individual."""
        if self.is_name(individual):
            return False
        facts = next((key for key, it in self._descriptions.items() if it == individual), ())
        return set(conjuncts(formula)) == {replaced(fact, {_IT: individual}) for fact in facts}

    def is_name(self, individual: Form) -> bool:
        return individual in self._names

    def is_distinct(self, individual: Form) -> bool:
        """Whether it is a name that differs from every other."""
        return individual in self._names and individual not in self._aliases

    def note_kind(self, individual: Form, noun: str) -> None:
        self._kinds.setdefault(individual, []).append(noun)

    def note_equation(self, one: Form, other: Form) -> None:
        if one in self._names and other in self._names:
            self._aliases |= {one, other}

    def distinctions(self) -> Iterator[Form]:
        """Names differ, apart from those that the text itself equates."""
        for one, other in combinations(self._names, 2):
            if not (one in self._aliases and other in self._aliases):
                yield differ(one, other)

    def people(self, gender: Gender) -> list[Form]:
        """Those whom "someone" and "people" cover. A text with no human in it is a fable."""
        humans, animals = [], []
        for individual in self.labels:
            kinds = {gender([noun]) for noun in self._kinds.get(individual, ())}
            name = gender(Term("name", individual)) if individual in self._names else None
            if "animal" in kinds:
                animals += [] if name else [individual]
            elif individual in _PERSONAL or (name == "named" and not kinds):
                humans.append(individual)
            elif "unknown" in kinds or not HUMAN.isdisjoint((*kinds, name)):
                humans.append(individual)  # the grammar's "unknown" is for nouns such as "baker"
        return humans or animals
