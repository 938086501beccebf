"""From a logical form to conditions. Quantifiers become joins, negations and aggregates."""

from __future__ import annotations

from math import ceil, floor
from typing import Any, NamedTuple

from pylog.api import Term, Variable
from pylog.nlp.questions.atoms import Atoms
from pylog.nlp.questions.common_words import (
    AGGREGATES,
    FLOWS,
    FREQUENT,
    HAVING,
    SHARES,
)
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
    Person,
    Range,
    Same,
    Share,
    Word,
    binds,
    mentioned,
    walk,
)
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.errors import QuestionError, Unsupported
from pylog.nlp.questions.events import FOREMOST
from pylog.nlp.questions.moments import FIRST_YEAR
from pylog.nlp.questions.phrases import with_occasions, with_set_phrases
from pylog.nlp.questions.rewriting import (
    as_superlative,
    bound_in,
    conjuncts,
    is_superlative,
    noun_of,
    plain_question,
    replaced,
    subforms,
)
from pylog.nlp.questions.terms import fresh, is_number, joined, operands, substituted, variables
from pylog.nlp.questions.wording import Cues

Outer = tuple[Variable, ...]  # the variables that are bound further out, the innermost last

_BOUNDS = {"at_least": ">=", "at_most": "=<", "exactly": "=:="}
_UNCLEAR_RIVALS = 'it is not clear what the superlative compares: ask "which ..."'
_EVERY = ("all", "each", "every", "everyone", "everybody", "everything", "any", "anyone", "than",
          "only", "always", "both")  # fmt: skip
_VAGUE = ("many", "few", "a_few", "several", "enough", "half", "about", "out_of")


class Asked(NamedTuple):
    """`answer` is None for yes or no. There is an answer for each `group`, if there is one."""

    answer: Variable | None
    group: Variable | None
    block: Block


def conditions_of(form: Any, domain: Domain, cues: Cues) -> Asked:
    form = with_set_phrases(plain_question(form), domain)
    if cues.says("times"):
        form = with_occasions(form, domain)
    is_yes_no = form.name not in ("which", "how_much", "how_many")
    reader = _Reader(domain, cues, is_yes_no)
    answer, group = None, None
    block: Block = []
    if not is_yes_no:
        group, block, form = reader.grouped(form)
    outer = (group,) if group else ()
    match form:
        case Term("which", (answer, body)) if share := reader.share(answer, body, outer):
            block += share
        case Term("which" | "how_much" as word, (answer, body)):
            if word == "how_much":
                reader.atoms.singular.add(answer)
            block += reader.described(answer, reader.read(body, (*outer, answer)), outer)
            block += [Measure((answer, fresh()), "much", [])] * (word == "how_much")
            block += [Person((answer,))] * (cues.words[0] == "who" and bool(domain.people))
        case Term("how_many", (each, body)):
            answer = fresh()
            block += reader.how_many(answer, each, body, outer)
        case Term("whether", (body,)) | body:
            block = reader.read(body, ())
    if any(isinstance(condition, Contest) for condition, _ in walk(block)):
        raise QuestionError(_UNCLEAR_RIVALS)
    return Asked(answer, group, block)


class _Reader:
    def __init__(self, domain: Domain, cues: Cues, is_yes_no: bool) -> None:
        self.domain, self.cues, self.is_yes_no = domain, cues, is_yes_no
        self.atoms = Atoms(domain)
        self.plural: set[Variable] = set()

    def read(self, form: Any, outer: Outer) -> Block:
        parts = self.atoms.regrouped(conjuncts(form))
        return [condition for part in parts for condition in self._part(part, outer)]

    def grouped(self, form: Term) -> tuple[Variable | None, Block, Term]:
        """The variable of "each class", its conditions, and the rest of the question."""
        for part in subforms(form):
            match part:
                case Term("all", (y, Term("implies", (kind, body)))) if self.cues.determines(
                    "each", noun_of(y, kind)
                ) and variables(kind) <= bound_in(kind) | {y}:
                    groups = self.described(y, self.read(kind, (y,)), ())
                    return y, groups, replaced(form, part, body)
        return None, [], form

    def how_many(self, total: Variable, x: Variable, form: Any, outer: Outer) -> Block:
        counted = self.described(x, self.read(form, (*outer, x)), outer)
        return [self._counting(total, x, counted, "how_many")]

    def share(self, answer: Variable, form: Any, outer: Outer) -> Block:
        """For "what percentage of the pupils are ill?"."""
        parts = conjuncts(form)
        if len(parts) < 3 or parts[0].name not in SHARES or self.domain.senses(parts[0].name):
            return []
        x, link = parts[1].args[0], Term("of", answer, parts[1].args[0])
        if link not in subforms(parts[1]):
            return []
        kind = replaced(joined("and", parts[1].args[1:]), link, "true")
        chosen = substituted(joined("and", [kind, *parts[2:]]), {x: answer})
        counts = [Term("count", answer, chosen), Term("count", x, kind)]
        apart = [
            substituted(each, {v: fresh() for v in variables(each) - {*outer}}) for each in counts
        ]
        (part, first), (size, second) = (self._count(each, outer) for each in apart)
        return [*first, *second, Share((answer, part, size), SHARES[parts[0].name])]

    def _counting(self, total: Variable, x: Variable, block: Block, function: str) -> Aggregate:
        """How many lamps were ordered is the quantity in the orders, since "lamp" names one."""
        rows = [
            c.arguments[0] for c in block if isinstance(c, Link) and c.role and x in c.arguments
        ]
        is_name = not self.domain.noun_senses(self.atoms.nouns.get(x, "thing"))
        if rows and is_name and self.domain.is_quantity("quantity"):
            x = fresh()
            block, function = [Word((x,), "quantity"), Link((x, rows[0]), "of"), *block], "how_many"
        return Aggregate((total,), block, function, x)

    def _part(self, form: Any, outer: Outer) -> Block:
        match form:
            case Term("not", (inner,)):
                return [Not((), self.read(inner, outer))]
            case Term("or", (left, right)):
                return [Either((), self.read(left, outer), self.read(right, outer))]
            case Term("implies", (kind, body)):
                return [Not((), [*self.read(kind, outer), Not((), self.read(body, outer))])]
            case Term("exists", (Variable() as x, body)):
                return self._quantified(x, self.atoms.events.without_agent(x, body), "true", outer)
            case Term("all", (Variable() as x, Term("implies", (kind, body)))):
                self.plural.add(x)
                if self.is_yes_no or self.cues.says(*_EVERY):
                    return self._universal(x, kind, body, outer)
                return self._quantified(x, kind, body, outer)  # "Where do engineers live?"
            case Term("all", (Variable() as x, Term("all") as body)):
                return self._part(body, (*outer, x))
            case Term("all", (Variable() as x, body)):
                return [Not((), [Range((x,)), Not((), self.read(body, (*outer, x)))])]
            case Term("those", (x, kind, body)) if self._is_exhaustive(x, kind, body, outer):
                return self._universal(x, kind, body, outer)
            case Term("the", (x, kind, body)) if Term("same", x) in operands("and", kind):
                return self._shared(x, kind, body, outer)
            case Term("the", (x, kind, body)) if (ranked := as_superlative(x, kind)) and not (
                self.domain.senses(ranked.args[0])
            ):
                return self._part(Term("the", x, ranked, body), outer)
            case Term("the", (x, Term("maximal" | "minimal") as kind, body)) if (
                most := self._as_most(x, kind, body)
            ):
                return self._part(most, outer)
            case Term("the", (x, Term(noun, (_,)), body)) if known := self._known(noun, outer):
                return self.read(substituted(body, {x: known}), outer)
            case Term("the" | "those" as word, (Variable() as x, kind, body)):
                if word == "the" and not is_superlative(kind):
                    self.atoms.singular.add(x)
                elif word == "those":
                    self.plural.add(x)
                return self._quantified(x, kind, body, outer)
            case Term("the", (int(year), Variable() as x, kind, body)) if year >= FIRST_YEAR:
                return self._part(
                    Term("the", x, Term("and", kind, Term("in", x, year)), body), outer
                )
            case Term("the", (int(top), Variable() as x, kind, body)):
                return self._quantified(x, kind, body, outer, top)
            case Term(word, (Variable() as x, time, timed, end)) if word == FOREMOST:
                block = self.read(timed, outer)
                return [*block, Contest((x, time), x, block, end == "last")]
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

    def _is_exhaustive(self, x: Variable, kind: Any, body: Any, outer: Outer) -> bool:
        """Whether "the pupils" means every one of them, and not any."""
        if getattr(body, "name", None) == "not":
            return True
        if any(map(self.atoms.is_value, outer)) or any(p.name == "=" for p in subforms(body)):
            return False
        return (self.is_yes_no and not outer) or self.cues.determines("all", noun_of(x, kind))

    def _shared(self, x: Variable, kind: Any, body: Any, outer: Outer) -> Block:
        """ "The same age as Bob" is Bob's age, but is not said of Bob."""
        likeness = next((p for p in subforms([kind, body]) if p.name == "as"), None)
        noun = noun_of(x, kind)
        if likeness is None or len(likeness.args) != 2 or noun is None:
            raise QuestionError('the same as what? Say "the same ... as ..."', "same")
        y, rival = fresh(), fresh()
        theirs = [Term("=", rival, likeness.args[1]), Term(noun, y), Term("of", y, rival)]
        block = self.read(joined("and", theirs), outer)
        for part in likeness, Term("same", x):
            kind, body = replaced(kind, part, "true"), replaced(body, part, "true")
        block += [*self._quantified(x, kind, body, outer), Same((x, y))]
        return block + [Comparison((each, rival), "\\==") for each in outer[-1:]]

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
        markers = self._markers(x, words, [*block, *had], bool(had))
        if not markers:
            return block
        functions = [AGGREGATES[marker.word] for marker in markers]
        outside = _about_value(x, block, outer)
        inside = [each for each in dict.fromkeys(block + had) if each not in (*outside, *markers)]
        each = fresh()
        if all(word in markers for word in words):
            links = [c for c in inside if isinstance(c, Link) and c.arguments[0] == x]
            if not links or links[0].word != "of":
                raise QuestionError(f'"{markers[0].word}" of what?', markers[0].word)
            each = links[0].arguments[1]
            inside.remove(links[0])
        for condition, _ in walk(inside):
            condition.arguments = tuple(each if a == x else a for a in condition.arguments)
        function = functions[0] if markers[0] in words else "total"
        if "count" in functions:
            others = [other for other in functions if other not in ("count", "sum")]
            if others and not self.atoms.is_value(each):
                raise Unsupported(f"the {others[0]} of counts is not supported: ask for each count")
            function = others[0] if others else "how_many"
        return [Aggregate((x,), self._ranked(each, inside, outer), function, each), *outside]

    def _markers(self, x: Variable, words: list[Word], block: Block, is_had: bool) -> list[Word]:
        """The words that ask for an aggregate. A total may go without saying."""
        markers = [word for word in words if word.word in AGGREGATES]
        columns = [word for word in markers if self.domain.senses(word.word)]
        if columns and len(words) == len(markers):  # a column that is called `total`
            markers.remove(columns[0])
        if markers or not words or not self.domain.is_quantity(words[0].word):
            return markers
        owners = {c.arguments[1] for c in block if isinstance(c, Link) and c.arguments[0] == x}
        is_one = x in self.atoms.singular and bool(owners)
        if words[0].word in FLOWS:
            nouns = (self.atoms.nouns.get(owner, "") for owner in owners)
            is_own = any(self.domain.is_column_of(words[0].word, noun) for noun in nouns)
            is_summed = (is_had or is_one) and (not is_own or bool(owners & self.plural))
        else:
            is_summed = bool(columns) and is_one and bool(owners & self.plural)
        return [Word((x,), "total")] if is_summed else []

    def _universal(self, x: Variable, kind: Any, body: Any, outer: Outer) -> Block:
        if _distributes(body, x, outer):
            return self._quantified(x, kind, body, outer)
        inner = (*outer, x)
        members = self.described(x, self.read(kind, inner), outer)
        some: Block = []
        if self.cues.says("only") and not self.cues.says("all", "each", "every"):
            apart = {v: fresh() for v in bound_in(kind) | {x}}  # to sell only tea is to sell some
            some = self._quantified(apart[x], substituted(kind, apart), "true", outer)
        match self.read(body, inner):
            case [Not(block=block)]:
                return [Not((), members + block)]
            case block:
                return [*some, Not((), [*members, Not((), block)])]

    def _superlative(self, most: bool, scale: Any, x: Any, block: Block) -> Block:
        rank, adjective = scale.args if isinstance(scale, Term) else (1, scale)
        rising, nouns = self.domain.scale(adjective)
        if not isinstance(x, Variable):
            raise QuestionError(f'it is not clear what "{x}" is compared with', str(x))
        value = fresh()
        if adjective in FREQUENT and not any(map(self.domain.senses, (adjective, *nouns))):
            owner = fresh()
            block = [*block, Aggregate((value,), [Link((x, owner), "of")], "count", owner)]
            return [*block, Contest((x, value), x, block, most, rank)]
        words = [each for each in block if isinstance(each, Word) and each.arguments == (x,)]
        if words and not self.domain.is_quantity(words[0].word):  # "the best paid cook"
            for word in (each for each in words[1:] if self.domain.is_quantity(each.word)):
                nouns, block = [word.word], [each for each in block if each is not word]
        measure = Measure((x, value), adjective, nouns, nouns == ["age"])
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
        if isinstance(body, Term) and body.name == "=" and outer and outer[0] in body.args:
            raise Unsupported(
                f'it is not clear which {bound} are meant: ask for "the {bound} largest"'
            )
        limit = fresh()
        # The form of "more than 2" is "at least 3", which would miss a price of 2.5.
        for number in self.cues.numbers if bound not in self.cues.numbers else ():
            if (operator, bound) in ((">=", floor(number) + 1), ("=<", ceil(number) - 1)):
                operator, bound = operator.strip("="), number
        if operator == ">=" and self.cues.is_exact(bound):
            operator = "=:="
            if self.domain.is_quantity(noun_of(x, kind) or ""):  # "gave 5 stars" is no total
                kind, body = "true", Term("and", kind, body)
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
            case Term("count", (_, Term(_, (Term("amount") as amount, _)))):
                return total, self.atoms.named(total, amount)
            case Term("count", (_, Term(_, (number, _)))) if is_number(number):
                return total, [Name((total,), number)]  # "earns more than 5"
            case Term("count", (_, Term(_, (Variable() as x, _)))) if self.atoms.is_value(x):
                return x, []  # "earns more than the average salary"
            case Term("count", (x, body)):
                block = self.described(x, self.read(body, (*outer, x)), outer)
                return total, [self._counting(total, x, block, "count")]
        raise QuestionError("that comparison of numbers is not supported")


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


def _about_value(x: Variable, block: Block, outer: Outer) -> Block:
    """The conditions that compare a number, with those on what it is compared with."""
    tests = (Measure, Comparison, Contest)
    found: Block = [each for each in block if isinstance(each, tests) and x in each.arguments]
    for condition in found:
        reached = {*condition.arguments} - {x, *outer}
        found += [each for each in block if each not in found and reached & {*each.arguments}]
    return found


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
