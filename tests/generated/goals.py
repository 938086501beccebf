"""Clause bodies: tests, calls, effects and every control construct."""

from dataclasses import dataclass
from functools import partial

from tests.generated.closures import grammar, higher_order
from tests.generated.program import OWN, Goal, conjunction
from tests.generated.scope import INT, KEY, LIST, SORTS, TERM, TREE

TYPE_TESTS = ["var", "nonvar", "nonvar", "atom", "atomic", "integer", "number", "float"]
TYPE_TESTS += ["compound", "callable", "is_list", "ground", "string"]
LIKELY_TYPES = {
    INT: ["integer", "number", "atomic"],
    KEY: ["atom", "atomic"],
    LIST: ["is_list", "compound"],
    TREE: ["callable", "ground"],
    TERM: ["var", "nonvar"],
}
COMPARISONS = ["<", "=<", "=<", ">", ">=", ">=", "=:=", "=\\=", "=\\="]
ERRORS = ["type_error(_, _)", "instantiation_error", "evaluation_error(_)"]
CUT = Goal("!")


@dataclass(frozen=True)
class Predicate:
    name: str
    parameters: tuple[tuple[str, str], ...]  # ("+" or "-", sort)
    descends: int | None = None  # the position of the argument that recursion makes smaller

    def applied(self, args):
        return f"{self.name}{OWN}({', '.join(args)})" if args else f"{self.name}{OWN}"


class Body:
    """Makes goals in a scope. `owed` lists the (variable, sort) that they have yet to bind."""

    def __init__(self, scope, callees, effects, owed=(), depth=2):
        self.scope, self.callees, self.effects, self.depth = scope, callees, effects, depth
        self.owed = list(owed)
        self.chance, self.pick, self.value = scope.chance, scope.pick, scope.value

    def goals(self, size):
        return [self.goal() for _ in range(size)]

    def goal(self):
        kinds = {self.call: 9 * bool(self.callees), self.compute: 4, self.unification: 3}
        kinds |= {self.test: 1, self.inspection: 2, self.choice: 1.5, self.cut: 1}
        if self.depth:
            kinds |= {self.branches: 5, self.wrapped: 2, self.all_solutions: 1.5, self.catch: 1}
            kinds |= {partial(higher_order, self): 3, partial(grammar, self): 0.5}
        if self.effects:
            kinds |= {self.output: 3, self.update: 3, self.cleanup: 1 * bool(self.depth)}
        return self.scope.random.choices(list(kinds), list(kinds.values()))[0]()

    def settle(self):
        """Goals that bind whatever is still owed."""
        goals = [self._binding(name, sort) for name, sort in self.owed if self.chance(0.95)]
        self.scope.known += self.owed
        self.owed = []
        return goals

    def _binding(self, name, sort):
        if sort == INT and self.chance(0.5):
            return Goal(f"{name} is {self.scope.expression()}")
        sides = [name, self.value(sort)]
        return Goal(" = ".join(sides if self.chance(0.8) else reversed(sides)))

    def result(self, sort, keen=0.5):
        """Where a goal puts an output: an owed variable, a new one, or something already bound."""
        owed = [entry for entry in self.owed if entry[1] in (sort, TERM)]
        if owed and self.chance(keen):
            self.owed.remove(owed[0])
            return self.scope.learn(*owed[0])
        if self.chance(0.06):
            return self.value(sort)
        return self.scope.pattern(sort, general=0.93)

    def inner(self, owed=(), scope=None):
        scope = scope or self.scope.branch()
        return type(self)(scope, self.callees, self.effects, owed, self.depth - 1)

    def block(self, *first):
        """A short conjunction that binds what is owed."""
        return conjunction([*first, *self.goals(self.pick(0, 1, 1, 2)), *self.settle()])

    def generator(self):
        """A block that is likely to have several solutions."""
        return self.block(self.call() if self.callees and self.chance(0.6) else self.choice())

    # Simple goals

    def arguments(self, predicate, smaller=None, keen=0.5):
        parameters = predicate.parameters
        args = [self.value(sort) if mode == "+" else None for mode, sort in parameters]
        args = [arg or self.result(p[1], keen) for arg, p in zip(args, parameters, strict=True)]
        if len(args) > 1 and self.chance(0.15):  # alias two arguments
            i, j = self.scope.random.sample(range(len(args)), 2)
            if parameters[i][1] in (parameters[j][1], TERM):
                args[i] = (
                    args[j] if self.chance(0.7) or parameters[i][1] != TERM else f"f({args[j]})"
                )
        if args and self.chance(0.06):  # run it backwards
            args[self.scope.random.randrange(len(args))] = self.scope.new(TERM)
        if smaller:
            args[predicate.descends] = smaller
        return args

    def call(self):
        predicate = self.scope.random.choice(
            self.callees[-3:] if self.chance(0.6) else self.callees
        )
        args = self.arguments(predicate)
        if self.chance(0.88):
            return Goal(predicate.applied(args))
        split = self.scope.random.randint(0, len(args))
        closure, rest = predicate.applied(args[:split]), "".join(f", {a}" for a in args[split:])
        name = self.scope.fresh()
        return Goal(
            self.pick(
                f"call({closure}{rest})",
                f"call(user:{closure}{rest})",
                f"{name} = {closure}, call({name}{rest})",
                f"{name} = user, {name}:{predicate.applied(args)}",
            )
        )

    def cut(self):
        return CUT

    def compute(self):
        expression = self.scope.expression()
        return Goal(f"{self.result(INT)} is {expression}")

    def unification(self):
        if self.scope.known and self.chance(0.4):
            name, sort = self.scope.random.choice(self.scope.known)
            return Goal(f"{name} = {self.scope.pattern(sort, general=0.4)}")
        sort = self.pick(*SORTS, TERM)
        value = self.value(sort)
        return Goal(f"{self.result(sort)} = {value}")

    def test(self):
        kind = self.scope.random.random()
        if kind < 0.45 and self.scope.variable(INT):
            left = self.pick(self.scope.variable(INT), self.scope.expression(1))
            right = self.scope.expression(self.pick(0, 0, 1))
            return Goal(f"{left} {self.pick(*COMPARISONS)} {right}")
        known = self.scope.known and self.chance(0.9)
        left, sort = self.pick(*self.scope.known) if known else (self.value(TERM), TERM)
        if kind < 0.7:
            test = self.pick(*TYPE_TESTS) if self.chance(0.6) else self.pick(*LIKELY_TYPES[sort])
            return Goal(f"{test}({left})")
        right = self.value(sort)
        if kind < 0.93:
            relation = self.pick("==", "\\==", "\\==", "\\=", "=", "=")
            return Goal(f"{left} {relation} {right}")
        return Goal(f"ground(f({left}, {right})), {left} {self.pick('@<', '@>=')} {right}")

    def inspection(self):
        term, items, number = self.value(TERM), self.value(LIST), self.value(INT)
        built = f"{self.pick('f', 'g')}({term}, {self.value(TERM)})"
        subject, position = self.pick(term, built), self.scope.fresh()
        template, *sorts = self.pick(
            (f"functor({subject}, %s, %s)", KEY, INT),
            (f"functor(%s, {self.pick('f', 'g')}, {self.pick(0, 1, 2)})", TERM),
            (f"arg({self.pick(1, 2, number)}, {self.pick(subject, built)}, %s)", TERM),
            # SWI-Prolog's compiled arg/3 goes wrong if the position is also the value.
            (f"arg({position}, {built}, %s), %s = {position}", TERM, INT),
            (f"{subject} =.. [%s|%s]", KEY, TERM),
            (f"%s =.. [f, {term}|{items}]", TERM),
            (f"copy_term({term}, %s)", TERM),
            (f"length({items}, %s)", INT),
            (f"append({items}, {self.value(LIST)}, %s)", LIST),
            (f"compare(%s, {number}, {self.pick(0, 1, 2)})", KEY),
        )
        return Goal(template % tuple(map(self.result, sorts)))

    def choice(self):
        items, terms = self.value(LIST), ", ".join(self.value(TERM) for _ in range(2))
        template, *sorts = self.pick(
            (f"member(%s, {items})", INT),
            (f"member(%s, [{terms}])", TERM),
            (f"between({self.pick(0, 1)}, {self.pick(1, 2, 3)}, %s)", INT),
            (f"append(%s, %s, {items})", LIST, LIST),
            (f"fact{OWN}(%s, %s)", KEY, INT),
        )
        return Goal(template % tuple(map(self.result, sorts)))

    # Effects

    def output(self):
        return Goal(f"writeq({self.value(TERM, 1)}), write(' ')")

    def update(self):
        key, number = self.value(KEY), self.value(INT)
        new = f"fact{OWN}({key}, {number})"
        if self.chance(0.25):
            return Goal(f"retract(fact{OWN}({self.pick(key, '_')}, {self.result(INT)}))")
        if self.chance(0.15):
            cell, setter = self.scope.fresh(), self.pick("setarg", "nb_setarg")
            change = f"{setter}(1, {cell}, 7){self.pick('', ', fail')}"
            return Goal(f"{cell} = c(0), ({change} ; true), arg(1, {cell}, {self.result(INT)})")
        return Goal(
            self.pick(
                f"assertz({new})",
                f"assertz({new})",
                f"asserta({new})",
                f"assertz((fact{OWN}({key}, N) :- N is {number} + 1))",
                f"retractall(fact{OWN}({key}, _))",
                f"ignore(retract(fact{OWN}(_, _)))",
            )
        )

    def cleanup(self):
        mark = f"<<{self.scope.random.randrange(100)}>>"
        goal = self.inner(scope=self.scope).generator()
        return Goal(f"setup_call_cleanup(write('open '), ({{}}), write('{mark}'))", goal)

    # Control

    def _promise(self):
        """The outputs that each of several branches is to bind."""
        promised, self.owed = self.owed, []
        if not promised or self.chance(0.4):
            promised, self.owed = [(self.scope.fresh(), self.pick(*SORTS))], promised
        return promised

    def branches(self, last=None):
        """Alternatives, with or without conditions. `last` makes a final goal for a branch."""
        promised, arrow = self._promise(), self.pick("->", "->", "->", "*->", None)
        bodies = [self.inner(promised) for _ in range(self.pick(2, 2, 2, 3))]
        open_ended = self.chance(0.08)
        template, parts = [], []
        for body in bodies:
            if arrow and (open_ended or body is not bodies[-1]):
                parts.append(body.test() if body.chance(0.6) else body.generator_keeping_debts())
                template.append(f"{{}} {arrow} {{}}")
            else:
                template.append("{}")
            if last and self.chance(0.8):
                parts.append(conjunction([*body.goals(self.pick(0, 1)), *last(body)]))
            else:
                parts.append(body.block(*[CUT] * self.chance(0.12)))
        leaked = self.scope.random.choice(bodies).scope.variable()
        self.scope.known += [(leaked, TERM)] * (bool(leaked) and self.chance(0.3)) + promised
        return Goal(f"( {' ; '.join(template)} )", *parts)

    def generator_keeping_debts(self):
        same = type(self)(self.scope, self.callees, self.effects, depth=self.depth)
        return conjunction([same.generator(), *[same.test() for _ in range(self.pick(0, 1))]])

    def wrapped(self):
        if self.chance(0.35):
            template = self.pick("\\+ ({})", "\\+ \\+ ({})", "( {}, fail ; true )", "ignore(({}))")
            return Goal(template, self.inner().generator_keeping_debts())
        name = self.scope.fresh()
        template = self.pick(
            "once(({}))", "call(({}))", f"{name} = ({{}}), {name}", "( {} -> true )"
        )
        return Goal(template, self.inner(scope=self.scope).generator())

    def all_solutions(self):
        body = self.inner()
        generator = body.generator()
        if self.chance(0.3):
            return Goal("forall(({}), ({}))", generator, body.block())
        item, sort = self.pick((INT, LIST), (TERM, TERM))
        return Goal(f"findall({body.value(item)}, ({{}}), {self.result(sort)})", generator)

    def catch(self):
        promised = self._promise()
        body, recovery = self.inner(promised), self.inner(promised)
        goal = body.generator()
        if self.chance(0.6):
            throw = Goal(f"throw({self.pick('ball', 'ball', 'ball', 'other')}({body.value(TERM)}))")
            goal = Goal(
                self.pick("{}, ( {} -> {} ; true )", "( {} ; {}, {} )"), goal, body.test(), throw
            )
            catcher = f"ball({recovery.scope.pattern(TERM, general=0.9)})"
        else:
            catcher = f"error({self.pick(*ERRORS)}, _)"
        self.scope.known += promised
        return Goal(f"catch(({{}}), {catcher}, ({{}}))", goal, recovery.block())
