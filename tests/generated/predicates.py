"""Whole programs: tables, rules and recursions, each calling only those before it."""

from tests.generated.closures import COMBINATORS
from tests.generated.goals import CUT, Body, Predicate
from tests.generated.program import OWN, Clause, Goal, Program, conjunction
from tests.generated.scope import INT, KEY, LIST, TERM, TREE, Scope

QUERIES = 24  # candidates, of which SWI-Prolog picks those that do most
SORT_MIX = [INT, INT, INT, KEY, LIST, LIST, TERM, TERM, TERM, TREE]

DATABASE = f"""\
:- dynamic(fact{OWN}/2).
fresh{OWN} :-
    retractall(fact{OWN}(_, _)),
    forall(member(K-V, [a-1, b-2, 1-0, a-3]), assertz(fact{OWN}(K, V))).
"""


def control_program(random):
    return written_by(Writer(random))


def written_by(writer):
    random = writer.random
    for _ in range(random.randint(3, 6)):
        random.choice([writer.table, writer.rules, writer.rules, *[writer.recursion] * 3])()
    writer.rules()
    queries = tuple(writer.query() for _ in range(QUERIES))
    return Program(tuple(writer.clauses), queries, writer.prelude)


class Writer:
    prelude, body_kind = DATABASE, Body

    def __init__(self, random):
        self.random = random
        self.clauses, self.predicates = list(COMBINATORS), []
        # Half the programs are pure throughout, since only pure code stays in the direct tier.
        self.impurity = random.choice([0, 0, 0.3, 0.7])

    def _parameters(self, inputs, outputs):
        modes = "+" * self.random.choice(inputs) + "-" * self.random.choice(outputs)
        parameters = [(mode, self.random.choice(SORT_MIX)) for mode in modes]
        if self.random.random() < 0.25:
            self.random.shuffle(parameters)
        return parameters

    def _define(self, predicate, clauses):
        if self.random.random() < 0.08:
            indicator = f"{predicate.name}{OWN}/{len(predicate.parameters)}"
            self.clauses.append(Clause("", Goal(f"dynamic({indicator})")))
        self.clauses += clauses
        self.predicates.append(predicate)

    def _body(self, scope):
        effects = scope.chance(self.impurity)
        return self.body_kind(scope, list(self.predicates), effects, depth=scope.pick(0, 1, 1, 2))

    def table(self):
        sorts = self.random.choices([KEY, KEY, INT, TERM], k=self.random.randint(1, 3))
        modes = [self.random.choice("+-"), *self.random.choices("+--", k=2)]
        predicate = Predicate(f"t{len(self.predicates)}", tuple(zip(modes, sorts, strict=False)))
        general = self.random.choice([0, 0, 0.15])
        scopes = [Scope(self.random) for _ in range(self.random.choice([2, 4, 7, 12, 20]))]
        rows = [[scope.pattern(sort, general=general) for sort in sorts] for scope in scopes]
        self._define(predicate, [Clause(predicate.applied(row)) for row in rows])

    def rules(self):
        parameters = self._parameters([0, 1, 1, 2, 2, 3], [0, 1, 1, 1, 2, 2])
        predicate = Predicate(f"p{len(self.predicates)}", tuple(parameters))
        count, cuts = self.random.choice([1, 2, 2, 3, 3, 4, 9]), self.random.choice([0, 0.4, 1])
        clauses = [self._clause(predicate, cuts, small=count > 4) for _ in range(count - 1)]
        self._define(predicate, [*clauses, self._clause(predicate, 0, fallback=True)])

    def recursion(self):
        sort = self.random.choice([LIST, LIST, LIST, INT, INT, TREE])
        parameters = self._parameters([0, 0, 1, 1, 2], [0, 1, 1, 1, 2])
        position = self.random.randint(0, len(parameters)) if self.random.random() < 0.25 else 0
        parameters.insert(position, ("+", sort))
        names = [f"r{len(self.predicates) + i}" for i in range(self.random.choice([1, 1, 1, 2]))]
        group = [Predicate(name, tuple(parameters), position) for name in names]
        definitions = [self._recursive_clauses(predicate, sort, group) for predicate in group]
        for predicate, clauses in zip(group, definitions, strict=True):
            self._define(predicate, clauses)

    def _recursive_clauses(self, predicate, sort, group):
        count, cuts = self.random.choice([1, 1, 2, 2, 3]), self.random.choice([0, 0.5, 1])
        steps = [
            self._clause(predicate, cuts / (1 + 3 * last), last, True, sort, group)
            for last in [*[False] * (count - 1), True]
        ]
        base = self._clause(predicate, cuts / 2, True, True, sort)
        return [base, *steps] if self.random.random() < 0.7 else [*steps, base]

    def _clause(self, predicate, cuts, fallback=False, small=False, descent=None, group=()):
        """A `fallback` has no guard. A step of a recursion calls one of `group`."""
        scope = Scope(self.random)
        body = self._body(scope)
        first, goals, smaller = _descend(scope, descent, bool(group))
        general = 0.95 if fallback else 0.6
        args = [
            first if i == predicate.descends else _head_argument(body, *parameter, general)
            for i, parameter in enumerate(predicate.parameters)
        ]
        goals += [body.test() for _ in range(0 if fallback else scope.pick(0, 1, 1, 2))]
        goals += [CUT] * scope.chance(cuts)
        goals += body.goals(scope.pick(0, 0, 1) if small else scope.pick(0, 1, 2, 2, 3, 4))
        for part in smaller:
            goals += _recursive_goals(body, self.random.choice(group), part)
        goals += body.settle()
        args = [
            arg or scope.value(sort)
            for arg, (_, sort) in zip(args, predicate.parameters, strict=True)
        ]
        return Clause(predicate.applied(args), conjunction(goals))

    def query(self):
        predicate = self.random.choice(self.predicates[-2:] + self.predicates)
        scope = Scope(self.random)
        goal = predicate.applied(Body(scope, [], effects=False).arguments(predicate))
        if not self.impurity:
            return f"fresh{OWN}, {goal}"
        return f"fresh{OWN}, {goal}, write(;), findall(_K-_V, fact{OWN}(_K, _V), Facts)"


def _descend(scope, sort, step):
    """The argument that a recursion takes apart, the goals that do so, and the smaller parts."""
    if not step:
        return {INT: "0", LIST: "[]", TREE: "leaf", None: None}[sort], [], []
    if sort == INT:
        number, less = scope.new(INT), scope.new(INT)
        return number, [Goal(f"{number} > 0"), Goal(f"{less} is {number} - 1")], [less]
    item, rest = scope.pattern(INT, general=0.92), scope.new(sort)
    if sort == TREE:
        return f"node({rest}, {item}, {(right := scope.new(TREE))})", [], [rest, right]
    if scope.chance(0.15):
        return (whole := scope.new(LIST)), [Goal(f"{whole} = [{item}|{rest}]")], [rest]
    return f"[{item}|{rest}]", [], [rest]


def _head_argument(body, mode, sort, general):
    """None stands for an output that is built from whatever the body has bound by its end."""
    scope = body.scope
    if mode == "+":
        return scope.pattern(sort, general=general)
    if scope.chance(0.35):
        return None
    name = scope.fresh()
    body.owed.append((name, sort))
    if sort == LIST and scope.chance(0.6):
        return f"[{scope.value(INT)}|{name}]"
    if sort == TERM and scope.chance(0.4):
        return scope.pick("f(%s, %s)", "[%s|%s]") % (scope.value(TERM, 1), name)
    return name


def _recursive_goals(body, predicate, smaller):
    def recur(branch):
        call = Goal(predicate.applied(branch.arguments(predicate, smaller, keen=0.8)))
        return [call, *branch.goals(branch.pick(0, 0, 0, 1)), *branch.settle()]

    return [body.branches(recur)] if body.depth and body.chance(0.35) else recur(body)
