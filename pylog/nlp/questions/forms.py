"""From a logical form to conditions. Quantifiers become joins, negations and aggregates."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor
from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.atoms import Atoms
from pylog.nlp.questions.common_words import AGGREGATES, HAVING, REQUESTS, TENSES
from pylog.nlp.questions.conditions import (
    Aggregate,
    Block,
    Comparison,
    Condition,
    Contest,
    Either,
    Extreme,
    Link,
    Measure,
    Name,
    Not,
    Range,
    Word,
    binds,
    mentioned,
    walk,
)
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.terms import fresh, is_number, joined, operands, substituted, variables

Outer = tuple[Variable, ...]  # the variables that are bound further out, the innermost last

_BOUNDS = {"at_least": ">=", "at_most": "=<", "exactly": "=:="}
_UNCLEAR_RIVALS = 'it is not clear what the superlative compares: ask "which ..."'
_VAGUE = ("many", "few", "a_few", "several", "enough", "half", "about", "out_of")


def conditions_of(
    form: Any, domain: Domain, numbers: Sequence[Any]
) -> tuple[Variable | None, Block]:
    """The variable that a question asks for, or None for yes or no, and the conditions.

    `numbers` are those that the question spells.
    """
    reader = _Reader(domain, numbers)
    match _as_question(form):
        case Term("which" | "how_much", (answer, body)):
            block = reader.described(answer, reader.read(body, (answer,)), ())
        case Term("how_many", (each, body)):
            answer = fresh()
            block = reader.how_many(answer, each, body)
        case Term("whether", (body,)) | body:
            answer, block = None, reader.read(body, ())
    if any(isinstance(condition, Contest) for condition, _ in walk(block)):
        raise QuestionError(_UNCLEAR_RIVALS)
    return answer, block


def _as_question(form: Any) -> Any:
    """ "List the dogs" and "Can you tell me who barks?" ask what "Which ...?" does."""
    answer, verbs = fresh(), []
    if form.name == "which":
        answer = form.args[0]

    def asked(part: Any) -> Any:
        match part:
            case Term("about", (Term(verb, ("you", *_)), topic)) if verb in REQUESTS:
                return Term("=", answer, topic)
            case Term(verb, ("you", *objects)) if verb in REQUESTS:
                wanted = [each for each in objects if each not in ("i", "we")]
                verbs.append((verb, wanted))
                return Term("=", answer, wanted[0]) if wanted and wanted != [answer] else "true"
            case Term("all", (each, Term("implies", (kind, body)))) if "you" in str(body):
                return Term("those", each, kind, asked(body))
            case Term(name, parts):
                return Term(name, tuple(map(asked, parts)))
        return part

    body = asked(form.args[-1])
    match verbs:
        case [(_, [Term("which" | "how_many" | "how_much" | "whether") as embedded])]:
            return embedded
        case [(verb, [_]), *_]:
            return Term("how_many" if verb == "count" else "which", answer, body)
    if form.name == "command":
        raise QuestionError('that is an order, not a question: try "list ..." or "show ..."')
    return form


class _Reader:
    def __init__(self, domain: Domain, numbers: Sequence[Any]) -> None:
        self.domain, self.numbers = domain, numbers
        self.atoms = Atoms(domain)

    def read(self, form: Any, outer: Outer) -> Block:
        parts = self.atoms.regrouped(_conjuncts(form))
        return [condition for part in parts for condition in self._part(part, outer)]

    def how_many(self, total: Variable, x: Variable, form: Any) -> Block:
        """One count, or one for each group in "how many pupils does each class have?"."""
        parts = _conjuncts(form)
        groups: Block = []
        outer: Outer = ()
        match parts[-1:]:
            case [Term("all", (y, Term("implies", (kind, Term("have" | "in") as link))))]:
                parts[-1], outer = link, (y,)
                groups = self.described(y, self.read(kind, outer), ())
        counted = self.described(x, self.read(joined("and", parts), (*outer, x)), outer)
        return [*groups, Aggregate((total,), counted, "how_many", x)]

    def _part(self, form: Any, outer: Outer) -> Block:
        match form:
            case Term("not", (inner,)):
                return [Not((), self.read(inner, outer))]
            case Term("or", (left, right)):
                return [Either((), self.read(left, outer), self.read(right, outer))]
            case Term("implies", (kind, body)):
                return [Not((), [*self.read(kind, outer), Not((), self.read(body, outer))])]
            case Term("exists", (Variable() as x, body)):
                return self._quantified(x, self.atoms.without_agent(x, body), "true", outer)
            case Term("all", (Variable() as x, Term("implies", (kind, body)))):
                return self._universal(x, kind, body, outer)
            case Term("all", (Variable() as x, Term("all") as body)):
                return self._part(body, (*outer, x))
            case Term("all", (Variable() as x, body)):
                return [Not((), [Range((x,)), Not((), self.read(body, (*outer, x)))])]
            case Term("those", (x, kind, Term("not") as body)):
                return self._universal(x, kind, body, outer)
            case Term("the", (x, Term("maximal" | "minimal") as kind, body)) if (
                most := self._as_most(x, kind, body)
            ):
                return self._part(most, outer)
            case Term("the", (x, Term(noun, (_,)), body)) if known := self._known(noun, outer):
                return self.read(substituted(body, {x: known}), outer)
            case Term("the" | "those" as word, (Variable() as x, kind, body)):
                if word == "the" and not _is_superlative(kind):
                    self.atoms.singular.add(x)
                return self._quantified(x, kind, body, outer)
            case Term("the", (int(top), Variable() as x, kind, body)):
                return self._quantified(x, kind, body, outer, top)
            case Term("maximal" | "minimal" as word, (scale, x, kind)):
                return self._superlative(word == "maximal", scale, x, self.read(kind, outer))
            case Term(word, (Variable() as x, Term() | "true" as kind, Term() as body)) if word in (
                "the_most", "the_fewest", "most",
            ):  # fmt: skip
                return self._most(word, x, kind, body, outer)
            case Term(word, (bound, Variable() as x, kind, body)) if word in _BOUNDS:
                return self._counted(_BOUNDS[word], bound, x, kind, body, outer)
            case Term(">" | "<" | ">=" as operator, (Term("count") as left, Term() as right)):
                (a, first), (b, second) = self._count(left, outer), self._count(right, outer)
                return [*first, *second, Comparison((a, b), operator)]
            case Term(word, (*_, Variable(), _, Term())) if word in _VAGUE:
                word = word.replace("_", " ")
                raise QuestionError(f'"{word}" is too vague to count: give a number', word)
        return self.atoms.read(form)

    def _known(self, noun: str, outer: Outer) -> Variable | None:
        """What "the town" refers to, inside the description of a town."""
        return next((x for x in reversed(outer) if self.atoms.nouns.get(x) == noun), None)

    def _as_most(self, x: Variable, superlative: Term, body: Any) -> Term | None:
        """To see the greatest number of birds is to see the most birds."""
        scale, _, kind = superlative.args
        match operands("and", kind):
            case [Term("number"), Term("exists", (each, things))] if isinstance(scale, str):
                parts = [part for part in operands("and", things) if x not in variables(part)]
                most = self.domain.scale(scale)[0] == (superlative.name == "maximal")
                counted = joined("and", parts), substituted(body, {x: each})
                return Term("the_most" if most else "the_fewest", each, *counted)
        return None

    def _quantified(self, x: Variable, kind: Any, body: Any, outer: Outer, top: int = 1) -> Block:
        match body:
            case Term("=", (a, b)) if x in (a, b) and {a, b} & set(outer) and a != b:
                known = b if a == x else a  # "which dog is the largest" ranks the dogs
                if x in self.atoms.singular:
                    self.atoms.singular.add(known)
                rest = outer[: outer.index(known)] + outer[outer.index(known) + 1 :]
                block = self.read(substituted(kind, {x: known}), (*rest, known))
                return self._aggregated(known, _topped(block, top), [], rest)
        inner = (*outer, x)
        block, rest_of = _topped(self.read(kind, inner), top), self.read(body, inner)
        had = [each for each in (*block, *rest_of) if _possessor(each, x, outer)]
        contests = [each for each in block if isinstance(each, Contest) and each.among == x]
        for contest in contests if had else ():
            contest.among = had[0].arguments[1]  # "the city with the tallest tower" ranks cities
        block = self._aggregated(x, block, had, outer)
        rest_of = [each for each in rest_of if each not in dict(walk(block))]
        if not rest_of or binds(block, x):
            return self._ranked(x, self.described(x, block, outer) + rest_of, outer)
        return self.described(x, block + rest_of, outer)

    def described(self, x: Variable, block: Block, outer: Outer) -> Block:
        """The complete description of a variable."""
        block = self._aggregated(x, block, [], outer)
        if x in mentioned(block) and not binds(block, x):
            block = [*block, Range((x,))]
        return self._ranked(x, self.atoms.distinguished(x, block), outer)

    def _ranked(self, x: Variable, block: Block, outer: Outer) -> Block:
        for contest in [each for each in block if isinstance(each, Contest) and each.among == x]:
            block = [each for each in block if each is not contest]
            rivals = [
                each
                for each in block
                if not isinstance(each, Contest)
                and (each in contest.own or not mentioned([each]) & {*outer})
            ]
            rivals = self.atoms.rescaled(contest.arguments[0], rivals, block)
            given = frozenset(mentioned(rivals) & {*outer})
            order = contest.highest, contest.rank, contest.top
            extreme = Extreme(contest.arguments, rivals, *order, given)
            block = [extreme, *(each for each in block if each not in rivals)]
        return block

    def _aggregated(self, x: Variable, block: Block, had: Block, outer: Outer) -> Block:
        """For "the average age of ...", and "the number of ..." or "the sum of ..."."""
        words = [each for each in block if isinstance(each, Word) and each.arguments == (x,)]
        markers = [w for w in words if w.word in AGGREGATES and not self.domain.senses(w.word)]
        if not markers:
            return block
        function = AGGREGATES[markers[-1].word if len(markers) == 1 else _last_noun(markers)]
        outside = [each for each in block if _is_about_value(each, x)]
        inside = [each for each in dict.fromkeys(block + had) if each not in (*outside, *markers)]
        each = fresh()
        if len(words) == len(markers):
            links = [c for c in inside if isinstance(c, Link) and c.arguments[0] == x]
            if not links or links[0].word != "of":
                raise QuestionError(f'"{markers[0].word}" of what?', markers[0].word)
            each = links[0].arguments[1]
            inside.remove(links[0])
        for condition, _ in walk(inside):
            condition.arguments = tuple(each if a == x else a for a in condition.arguments)
        function = "how_many" if function == "count" else function
        return [Aggregate((x,), self._ranked(each, inside, outer), function, each), *outside]

    def _universal(self, x: Variable, kind: Any, body: Any, outer: Outer) -> Block:
        if _distributes(body, x, outer):
            return self._quantified(x, kind, body, outer)
        inner = (*outer, x)
        members = self.described(x, self.read(kind, inner), outer)
        match self.read(body, inner):
            case [Not(block=block)]:
                return [Not((), members + block)]
            case block:
                return [Not((), [*members, Not((), block)])]

    def _superlative(self, most: bool, scale: Any, x: Any, block: Block) -> Block:
        rank, adjective = scale.args if isinstance(scale, Term) else (1, scale)
        rising, nouns = self.domain.scale(adjective)
        if not isinstance(x, Variable):
            raise QuestionError(f'it is not clear what "{x}" is compared with', str(x))
        value = fresh()
        measure = Measure((x, value), adjective, nouns)
        return [*block, measure, Contest((x, value), x, block, most == rising, rank)]

    def _most(self, word: str, x: Variable, kind: Any, body: Any, outer: Outer) -> Block:
        subjects = [each for each in outer if each in variables(body)]
        total, counting = self._count(Term("count", x, Term("and", kind, body)), outer)
        if subjects:
            among = subjects[-1]
            return [*counting, Contest((among, total), among, counting, word != "the_fewest")]
        if word != "most":
            raise QuestionError(_UNCLEAR_RIVALS)
        y = fresh()
        others = substituted(Term("count", x, Term("and", kind, Term("not", body))), {x: y})
        rest, recounting = self._count(others, outer)
        return [*counting, *recounting, Comparison((total, rest), ">")]

    def _counted(
        self, operator: str, bound: Any, x: Variable, kind: Any, body: Any, outer: Outer
    ) -> Block:
        limit = fresh()
        # The form of "more than 2" is "at least 3", which would miss a price of 2.5.
        for number in self.numbers if bound not in self.numbers else ():
            if (operator, bound) in ((">=", floor(number) + 1), ("=<", ceil(number) - 1)):
                operator, bound = operator.strip("="), number
        if kind == "true":  # "a price of at least 5"
            return [
                *self.read(body, outer),
                Name((limit,), bound),
                Comparison((x, limit), operator),
            ]
        total, counting = self._count(Term("count", x, Term("and", kind, body)), outer)
        return [*counting, Name((limit,), bound), Comparison((total, limit), operator)]

    def _count(self, form: Term, outer: Outer) -> tuple[Variable, Block]:
        total = fresh()
        match form:
            case Term("count", (_, Term(_, (Term("amount", (number, _)) | number, _)))) if (
                is_number(number)
            ):
                return total, [Name((total,), number)]  # "earns more than 5"
            case Term("count", (_, Term(_, (Variable() as x, _)))) if self.atoms.is_value(x):
                return x, []  # "earns more than the average salary"
            case Term("count", (x, body)):
                block = self.described(x, self.read(body, (*outer, x)), outer)
                return total, [Aggregate((total,), block, "count", x)]
        raise QuestionError("that comparison of numbers is not supported")


def _conjuncts(form: Any) -> list[Any]:
    """Without tense, since a knowledge base has none."""
    found = []
    for part in operands("and", form):
        match part:
            case Term(word, (Term() | "true" as inner,)) if word in TENSES:
                found += _conjuncts(inner)
            case Term("have", (owner, thing, Term(name) as state)) if name != "amount":
                found += [Term("have", owner, thing), *_conjuncts(state)]
            case _:
                found.append(part)
    return found


def _is_superlative(kind: Any) -> bool:
    return any(part.name in ("maximal", "minimal") for part in operands("and", kind))


def _topped(block: Block, top: int) -> Block:
    for condition in block if top > 1 else ():
        if isinstance(condition, Contest):
            condition.top = top
    return block


def _possessor(condition: Condition, x: Variable, outer: Outer) -> bool:
    """Whether it says that something described further out has `x`."""
    return (
        isinstance(condition, Link)
        and condition.word in HAVING
        and condition.arguments[0] == x
        and condition.arguments[1] in outer
    )


def _is_about_value(condition: Condition, x: Variable) -> bool:
    return isinstance(condition, (Measure, Comparison, Contest)) and x in condition.arguments


def _last_noun(markers: Sequence[Word]) -> str:
    """Of "the total number", only "number" counts."""
    return next((each.word for each in markers if each.word == "number"), markers[0].word)


def _distributes(body: Any, x: Variable, outer: Outer) -> bool:
    """Whether "all" or "each" asks for an answer for each, as in "the ages of all pupils"."""
    match body:
        case Term("of", (Variable() as owned, owner)):
            return bool(owner == x and owned in outer)
        case Term("the" | "those", (_, _, Term("=", (answer, _)))):
            return answer in outer
        case Term("the" | "those", (_, _, inner)):
            return _distributes(inner, x, outer)
        case Term("degree", (_, _, answer)) | Term("where", (_, answer)):
            return answer in outer
    return False
