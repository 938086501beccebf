"""From logical forms to first-order premises.

Unlike `first_order`, which takes a sentence alone, this sees a whole text. So a description picks
out one thing throughout, and what first-order logic cannot say is tied down by axioms.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from pylog.api import Term, Variable
from pylog.nlp.english.dictionary import lemmas, usual_tag
from pylog.nlp.english.first_order import FACTUAL, MODALS, TENSES, is_formula
from pylog.nlp.entailment.forms import (
    Form,
    Sentence,
    X,
    abstracted,
    both,
    conjuncts,
    denied,
    differ,
    either,
    free_variables,
    implies,
    parts,
    predicates,
    replaced,
    rule,
    signs,
)
from pylog.nlp.entailment.individuals import HUMAN, Gender, Individuals
from pylog.nlp.entailment.knowledge import knowledge
from pylog.nlp.entailment.postulates import postulates
from pylog.nlp.entailment.quantities import Quantities
from pylog.nlp.entailment.scales import Scales, heads, usual

# A premise is named by the place of its sentence, by the wording of an assumption, or not at all.
Source = int | str | None

UNIQUE_NAMES = "Different names are of different things."
LASTING_RULES = "What happens as a rule also happened in the past."
COMING_RULES = "What happens as a rule will also happen."

_STATES = frozenset(("have", "own", "like", "love", "hate", "know"))
_BINDERS = ("count", "which", "how_many", "how_much")
_PAST = frozenset(("past", "perfect"))
# What a number says of a person: "Mia is 20", "anyone over 18".
_AGES = {"=": "degree", "over": "more", "under": "less", "more": "more", "less": "less", "as": "as"}
_NECESSITIES = ("must", "should", "have_to")


class Scope(NamedTuple):
    """`prefix` marks predicates with the tense and mood. `asserted` is off under any operator.

    When a rule is applied to another time, its `lasting` words stay in the present.
    """

    values: dict[Variable, Form]
    nouns: dict[Form, str]  # the latest that was said of each individual
    prefix: str = ""
    asserted: bool = False
    lasting: frozenset[str] = frozenset()

    def having(self, x: Variable, value: Form) -> Scope:
        return self._replace(values=self.values | {x: value})

    def under(self, operator: str) -> Scope:
        """The perfect is not told from the past."""
        mark = "past:" if operator == "perfect" else f"{operator}:"
        prefix = self.prefix if self.prefix.endswith(mark) else self.prefix + mark
        return self._replace(
            prefix=prefix, lasting=frozenset() if operator in TENSES else self.lasting
        )

    @property
    def inner(self) -> Scope:
        return self._replace(asserted=False)


class Translation:
    """The premises of a text. The last of `sentences` may be a question, which is not `told`."""

    def __init__(self, sentences: Sequence[Sentence], told: int, gender: Gender) -> None:
        self.individuals = Individuals()
        self._sentences, self._told, self._gender = sentences, told, gender
        self._quantities, self._scales = Quantities(), Scales(sentences)
        self._numbers = count(1)
        self._stated: dict[Form, Source] = {}
        self._goals: list[Form] = []
        words = {word for each in sentences for word in predicates(each.form)}
        for self._place, sentence in enumerate(sentences[:told]):
            form = self._formula(_with_past_members(sentence), Scope({}, {}, asserted=True))
            self._stated.setdefault(form, self._place)
            for assumption, scope in _other_times(sentence, words):
                then = self._formula(sentence.form, scope)
                self._stated.setdefault(implies(assumption, then), self._place)
                self._stated[assumption] = assumption
        self._place = told

    def goal(self, form: Form, values: dict[Variable, Form] | None = None) -> Form:
        """A formula to prove. What it presupposes joins the premises."""
        self._goals.append(self._formula(form, Scope(values or {}, {})))
        return self._goals[-1]

    def premises(self) -> Iterator[tuple[Source, Form]]:
        yield from ((source, form) for form, source in self._stated.items())
        occurring = signs([*self._stated, *self._goals, *map(denied, self._goals)])
        counting = list(self._quantities.axioms(occurring, len(self.individuals.labels)))
        yield from ((None, axiom) for axiom in counting)
        forms = [*self._stated, *self._goals, *counting]
        used = {part.name: len(part.args) for form in forms for part in parts(form)}
        yield from self._scales.axioms(set(used))
        yield from (granted := list(postulates(used)))
        if ("=", True) in occurring | signs([*counting, *(form for _, form in granted)]):
            for distinction in self.individuals.distinctions():
                yield UNIQUE_NAMES, distinction
        if "person" in used and not any(_denies("person", form) for form in self._stated):
            yield from self._people()

    def _people(self) -> Iterator[tuple[str, Form]]:
        for one in self.individuals.people(self._gender):
            label = str(self.individuals.labels[one]).replace("_", " ")
            yield f"{label.capitalize()} counts as a person.", Term("person", one)
        for noun in sorted({noun for each in self._sentences for noun in each.nouns} - {"person"}):
            if self._gender([noun]) in HUMAN:
                yield f"Every {noun} is a person.", rule(Term(noun, X), Term("person", X))

    def _formula(self, form: Form, scope: Scope, noun: str | None = None) -> Form:
        match form:
            case Term("and", (_, _)):
                return both(*self._conjuncts(conjuncts(form), scope))
            case Term("implies", (condition, result)) if is_formula(condition):
                known = self._knowing(conjuncts(condition), scope.inner)
                return implies(self._formula(condition, scope.inner), self._formula(result, known))
            case Term("or" | "not" as name, operands) if is_formula(operands[0]):
                return Term(name, tuple(self._formula(each, scope.inner) for each in operands))
            case Term("all" | "exists" as name, (Variable() as x, body)) if is_formula(body):
                return Term(name, *self._opened(x, scope, body))
            case Term("the", (Variable() as x, among, body)):
                return self._definite(x, among, body, scope)
            case Term("maximal" | "minimal" as end, (scale, x, among)):
                return self._extreme(end == "maximal", str(scale), x, among, scope)
            case Term(_, (*_, Variable(), among, body)) if is_formula(among) and is_formula(body):
                return self._quantified(form, scope)
            case Term(name, ("great", x, int(age))) | Term(name, (x, int(age))) if (
                name in _AGES and self._is_human(x, scope)
            ):
                return self._formula(
                    Term(_AGES[name], "old", x, Term("amount", age, "year")), scope
                )
            case Term("more" | "less" | "as", (str(), _, _)):
                return self._comparison(form, scope, noun)
            case Term(
                "before" | "after" as side, (Term(verb, (str() | Variable(),)) as act, other)
            ) if verb not in TENSES and not _is_clause(other):
                scale = "early" if side == "before" else "late"
                return self._comparison(Term("more", scale, act, other), scope, None)
            case Term(">" | "<" | ">=", (Term("count", _), Term("count", _))):
                return self._outnumbering(form, scope)
            case Term("where", (located, place)):
                words = [*knowledge().locatives, *(("to", "into") if _is_motion(located) else ())]
                ways = [Term(word, located, place) for word in words]
                return self._formula(either(*ways), scope)
            case Term(name, (Term("exists", (x, body)), Term() as other)) if name in FACTUAL:
                return self._formula(Term("exists", x, Term(name, body, other)), scope)
            case Term(name, (Term() as other, Term("exists", (x, body)))) if name in FACTUAL:
                return self._formula(Term("exists", x, Term(name, other, body)), scope)
            case Term(_, arguments) if any(map(_is_clause, arguments)):
                return self._embedding(form, scope)
            case Term():
                return self._atom(form, scope, noun)
        return form

    def _is_human(self, x: Form, scope: Scope) -> bool:
        if x in scope.nouns:
            return self._gender([scope.nouns[x]]) in HUMAN
        name = scope.values.get(x, x)
        is_name = isinstance(name, str) and name.isalpha() and len(name) > 1
        return is_name and self._gender(Term("name", name)) in (*HUMAN, "named")

    def _conjuncts(self, row: list[Form], scope: Scope) -> Iterator[Form]:
        nouns = self._sentences[self._place].nouns
        for form, noun in zip(row, heads(row, nouns), strict=True):
            scope = self._knowing([form], scope)
            yield self._formula(form, scope, noun)

    def _knowing(self, facts: list[Form], scope: Scope) -> Scope:
        """The scope, with the nouns that the facts say of individuals."""
        for fact in facts:
            match fact:
                case Term(word, (x,)) if word in self._sentences[self._place].nouns:
                    scope = scope._replace(nouns=scope.nouns | {x: word})
        return scope

    def _opened(self, x: Variable, scope: Scope, *forms: Form) -> tuple[Form, ...]:
        """A new variable, and then the forms about it."""
        new = Variable(f"V{next(self._numbers)}")
        return new, *(self._formula(form, scope.inner.having(x, new)) for form in forms)

    def _term(self, term: Form, scope: Scope) -> Form:
        match term:
            case Variable():
                return scope.values[term]
            case Term("amount", (int(number) | float(number), unit)):
                constant = self.individuals.amount(number, unit)
                self._scales.note_degree("great", number, unit, constant)
                return constant
            case int() | float():
                self._scales.note_degree("great", term, "", term)
            case Term(name, arguments):
                return Term(name, tuple(self._term(each, scope) for each in arguments))
        return self.individuals.constant(term)

    def _atom(self, form: Term, scope: Scope, noun: str | None) -> Form:
        match form:
            case Term("thing" | "be", (_,)):
                return "true"
            case Term("compound", (x, str(modifier))) if "adj" in lemmas(modifier):
                return self._atom(Term(modifier, x), scope.inner, noun)  # as in "a round table"
            case Term("compound", (x, modifier)):
                return Term(f"{scope.prefix}{modifier} kind", self._term(x, scope))
            case Term("degree", (scale, x, size)):
                name, constant = scope.prefix + usual(scale), self._term(size, scope)
                if isinstance(size, Term) and isinstance(constant, str):
                    self._scales.note_degree(name, size.args[0], size.args[1], constant)
                self._scales.note_rival(usual(scale), self._term(x, scope))
                return Term(f"degree {name}", self._term(x, scope), constant)
        terms = tuple(self._term(argument, scope) for argument in form.args)
        if form.name == "=":
            if self._place < self._told and scope.asserted:
                self.individuals.note_equation(*terms)
            return Term("=", terms)
        if form.name == "of" and (role := scope.nouns.get(form.args[0])) in knowledge().roles:
            return both(*(Term(scope.prefix + name, terms) for name in (f"{role} of", "of")))
        if form.name in knowledge().locatives:
            self.individuals.note_kind(terms[-1], "place")
        nouns = self._sentences[self._place].nouns
        if scope.asserted and form.name in nouns:
            self.individuals.note_kind(terms[0], form.name)
        prefix = "" if form.name in scope.lasting else scope.prefix
        return Term(prefix + self._scales.adjective(usual(form.name), noun), terms)

    def _presupposed(self, formula: Form) -> Form:
        """What is left to say on the spot: only what depends on a quantifier around it."""
        if free_variables(formula):
            return formula
        self._stated.setdefault(formula, self._place)
        return "true"

    def _definite(self, x: Variable, among: Form, body: Form, scope: Scope) -> Form:
        new, description = self._opened(x, Scope(scope.values, {}), among)
        if (bearer := _bearer(x, among, body)) is not None:
            if scope.asserted:
                self.individuals.described(new, description, self._term(bearer, scope))
            return self._formula(among, scope.having(x, self._term(bearer, scope)))
        it = self.individuals.described(new, description)
        if free_variables(it):
            chosen = rule(Term("exists", new, description), replaced(description, {new: it}))
            self._stated.setdefault(chosen, None)
        fits = self._formula(among, Scope(scope.values, {}, asserted=True).having(x, it))
        return both(self._presupposed(fits), self._formula(body, scope.having(x, it)))

    def _quantified(self, form: Term, scope: Scope) -> Form:
        *numbers, x, among, body = form.args
        x, among, body = self._opened(x, scope, among, body)
        known = knowledge()

        def some(quantifier: str | int, what: Form = body) -> Form:
            return self._quantities.formula(quantifier, x, among, what)

        def exactly(size: int, what: Form = body) -> Form:
            return both(some(size, what), denied(some(size + 1, what)))

        each = Term("all", x, implies(among, body))
        match form.name, numbers:
            case "those", []:
                return both(self._presupposed(some(1, "true")), each)
            case "the", [int(size)]:
                return both(self._presupposed(exactly(size, "true")), each)
            case "at_least", [int(size) | float(size)]:
                return some(max(0, ceil(size)))
            case "at_most", [int(size) | float(size)]:
                return denied(some(max(0, floor(size) + 1)))
            case "exactly", [int(size)] if size >= 0:
                return exactly(size)
            case "out_of", [int(size), int(whole)]:
                return both(self._presupposed(some(whole, "true")), some(size))
            case name, [] if name in known.least:
                return some(name)
            case name, [] if name in known.denials:
                return denied(some(known.denials[name]))
        opaque = abstracted(f"{form.name}{numbers}", [among], [body], own=[x])
        return both(opaque, some(1)) if form.name == "about" else opaque

    def _extreme(self, top: bool, scale: str, x: Form, among: Form, scope: Scope) -> Form:
        it = self._term(x, scope)
        if among == "true" and self._place == self._told and not free_variables(it):
            return self._first_of_all(top, usual(scale), it, scope)
        hole = x if isinstance(x, Variable) else Variable()
        rival, peer = self._opened(hole, scope, replaced(among, {x: hole}))
        pair = (it, rival) if top else (rival, it)
        beats = self._scales.more(usual(scale), *pair, scope.prefix)
        best = Term("all", rival, implies(both(peer, differ(rival, it)), beats))
        return both(self._formula(among, scope), best)

    def _first_of_all(self, top: bool, scale: str, it: Form, scope: Scope) -> Form:
        """To ask who is the tallest is to ask about those in the text."""
        rivals = self._scales.rivals(scale)
        people = self.individuals.people(self._gender)
        everyone = dict.fromkeys([*rivals, *(people if set(rivals) <= set(people) else ())])
        pairs = [(it, rival) if top else (rival, it) for rival in everyone if rival != it]
        if not pairs:
            return Term(f"{'most' if top else 'least'} {scale}", it)
        return both(*(self._scales.more(scale, *pair, scope.prefix) for pair in pairs))

    def _comparison(self, form: Term, scope: Scope, noun: str | None) -> Form:
        adjective, one, other = form.args
        aspect = scope.prefix + (f"{noun}:" if noun and adjective in knowledge().skills else "")
        if _is_clause(one):
            if len(one.args) > 1 or _is_clause(one.args[0]):
                return self._embedding(form, scope)
            aspect, one = f"{aspect}{one.name}:", one.args[0]
        if _is_clause(other):
            return self._embedding(form, scope)
        pair = self._term(one, scope), self._term(other, scope)
        match other:
            case Term("amount", (int(number) | float(number), unit)):
                self._scales.note_limit(aspect, usual(adjective), number, unit, pair[1])
            case int() | float():
                self._scales.note_limit(aspect, usual(adjective), other, "", other)
            case _ if self._place < self._told:
                for rival in pair:
                    self._scales.note_rival(usual(adjective), rival)
        first, second = pair if form.name == "more" else pair[::-1]
        more = self._scales.more(usual(adjective), first, second, aspect)
        return denied(more) if form.name == "as" else more

    def _outnumbering(self, form: Term, scope: Scope) -> Form:
        greater, lesser = form.args if form.name == ">" else form.args[::-1]
        sizes = [self._embedding(each, scope.inner) for each in (greater, lesser)]
        more = self._scales.more("numerous", *sizes)
        if form.name == ">=":
            return denied(more)
        return both(more, self._formula(Term("exists", greater.args), scope))

    def _embedding(self, form: Term, scope: Scope) -> Form:
        """A word that takes a clause: a tense, a modal, a verb such as "know", or a modifier."""
        name, clause = form.name, form.args[-1]
        if name in knowledge().locatives and isinstance(clause, str):
            self.individuals.note_kind(clause, "place")
        if name in TENSES and len(form.args) == 1:
            return self._formula(clause, scope.under(name))
        if name in MODALS and len(form.args) == 1 and _is_plain(clause):
            return self._formula(clause, scope.inner.under(name))
        if name in _BINDERS and isinstance(form.args[0], Variable):
            x, counted = self._opened(form.args[0], scope, clause)
            return abstracted(name, [counted], own=[x])
        apart = Scope(scope.values, {})
        arguments = [
            [self._formula(each, apart)] if _is_clause(each) else self._term(each, scope)
            for each in form.args
        ]
        return both(abstracted(scope.prefix + name, *arguments), *self._implied(form, scope))

    def _implied(self, form: Term, scope: Scope) -> Iterator[Form]:
        name, clause = form.name, form.args[-1]
        status = knowledge().complements.get(name) if _is_clause(clause) else None
        if name in FACTUAL and all(map(_is_clause, form.args)):
            yield from (self._formula(part, scope) for part in form.args)
        elif status in ("fact", "done"):
            yield self._formula(clause, scope._replace(prefix="") if status == "fact" else scope)
        elif status == "undone" or name in knowledge().privatives:
            yield self._formula(denied(clause), scope)
        elif name in _NECESSITIES and clause.name == "not":
            yield self._formula(denied(Term(name, clause.args)), scope)


def _is_clause(argument: Form) -> bool:
    return isinstance(argument, Term) and argument.name != "amount"


def _is_motion(event: Form) -> bool:
    return isinstance(event, Term) and event.name in knowledge().motions


def _with_past_members(sentence: Sentence) -> Form:
    """In "every guest received a gift", whoever was a guest is one of them."""
    match sentence.form:
        case Term("all", (x, Term("implies", (among, body)))) if "past" in predicates(body):
            for noun in sentence.nouns:
                if (member := Term(noun, x)) in (row := conjuncts(among)):
                    row[row.index(member)] = either(member, Term("past", member))
                    among = both(*row)
            return Term("all", x, implies(among, body))
    return sentence.form


def _other_times(sentence: Sentence, words: set[str]) -> Iterator[tuple[str, Scope]]:
    """Where else a rule holds, and on what assumption, in a problem that has these words."""
    if _PAST.isdisjoint(words) and "future" not in words:
        return
    own, happenings = predicates(sentence.form), _happenings(sentence)
    if not _PAST.isdisjoint(words) and happenings and TENSES.isdisjoint(own):
        yield LASTING_RULES, Scope({}, {}, "past:", lasting=sentence.nouns)
        if happenings - _STATES and own & _STATES:  # "Nobody who loves animals kills a cat"
            yield LASTING_RULES, Scope({}, {}, "past:", lasting=sentence.nouns | _STATES)
    if "future" in words and _PAST.isdisjoint(own):
        is_forecast = "future" in own and _condition(sentence) is not None
        if happenings or is_forecast:
            yield COMING_RULES, Scope({}, {}, "future:", lasting=sentence.nouns)


def _condition(sentence: Sentence) -> Form:
    """That of a rule, if it has no tense. What "nobody who" forbids is all a condition."""
    form = sentence.form
    while isinstance(form, Term) and form.name in ("all", "the"):
        form = form.args[-1]
    match form:
        case Term("implies", (member, Term("implies", (deed, _)))):
            condition = both(member, deed)
        case Term("implies", (condition, _)):
            pass
        case Term("not", (Term("exists", _) as condition,)) if len(_verbs(condition, sentence)) > 1:
            pass
        case _:
            return None
    return condition if TENSES.isdisjoint(predicates(condition)) else None


def _happenings(sentence: Sentence) -> set[str]:
    """What must happen for a rule to apply."""
    return _verbs(_condition(sentence), sentence) - {"have", "own"}


def _verbs(form: Form, sentence: Sentence) -> set[str]:
    words = predicates(form) - sentence.nouns - {"exists"}
    return {word for word in words if "verb" in lemmas(word) and usual_tag(word)[:2] != "JJ"}


def _bearer(x: Variable, among: Form, body: Form) -> Form:
    """Tom, in "Tom is Ann's friend", which does not deny that she has others.

    So too in "Tom is the tallest", where no noun says of whom.
    """
    words = predicates(among)
    is_extreme = not words.isdisjoint(("maximal", "minimal"))
    if len(words) == 1 if is_extreme else "of" in words:
        match body:
            case Term("=", (one, other)) if x in (one, other) and one != other:
                return other if one == x else one
    return None


def _is_plain(form: Form) -> bool:
    """A modal cannot move below a negation or a choice without changing the meaning."""
    return predicates(form).isdisjoint(("not", "or", "implies", "few", "at_most", "exactly"))


def _denies(word: str, formula: Form) -> bool:
    """Whether the formula concludes that the word is false of something."""
    match formula:
        case Term("all", (_, body)) | Term("implies", (_, body)):
            return _denies(word, body)
        case Term("and", parts):
            return any(_denies(word, part) for part in parts)
        case Term("not", (Term(name, _),)):
            return name == word
    return False
