"""Control programs in which goals wait on variables, and say when they wake."""

from tests.generated.goals import Body
from tests.generated.predicates import DATABASE, Writer, written_by
from tests.generated.program import OWN, Clause, Goal, conjunction
from tests.generated.scope import INT, KEY, LIST, SORTS, TERM, Scope

# Residual goals may be worded in several ways, so a query ends by showing what they do instead.
PROBE = f"""\
probe{OWN}(Term) :-
    term_variables(Term, Vars),
    forall(( member(Var, Vars), member(Value, [1, a]) ),
           ( catch(Var = Value, _, fail) -> write('y ') ; write('n ') )),
    term_attvars(Term, Constrained),
    maplist(del_attrs, Constrained).
"""


def coroutining_program(random):
    return written_by(WaitingWriter(random))


class WaitingBody(Body):
    def goal(self):
        if self.chance(0.3):
            return self.pick(self.on_output, self.on_output, self.on_anything, self.on_choice)()
        return super().goal()

    def on_output(self):
        """Constrain something that a later goal is to bind."""
        name, sort = self.pick(*self.owed) if self.owed and self.chance(0.6) else self._debt()
        return self.constraint(name, sort)

    def _debt(self):
        self.owed.append((self.scope.fresh(), self.pick(*SORTS)))
        return self.owed[-1]

    def on_anything(self):
        return self.constraint(self.scope.variable() or self.scope.new(TERM), TERM)

    def on_choice(self):
        """Constrain a variable, and bind it at once in a way that may have to try again."""
        name, items, rest = self.scope.fresh(), self.value(LIST), self.scope.fresh()
        binders = [
            f"member({name}, {items})",
            f"memberchk({name}, [0, 1, 2])",
            f"select({name}, [2, 1, 0], {rest})",
            f"between(0, 2, {name})",
            f"fact{OWN}(_, {name})",
            f"clause(fact{OWN}(_, {name}), true)",
            f"{name} is {self.scope.expression(1)}",
            f"{name} \\= {self.value(INT)}",
            f"f({name}, {self.value(TERM)}) = f({self.value(INT)}, {self.value(TERM)})",
            *[f"retract(fact{OWN}(_, {name}))"] * self.effects,
        ]
        wrapper = self.pick("{}", "{}", "once(({}))", "( {} -> true ; true )", "{}, !", "\\+ ({})")
        goals = [self.constraint(name, INT), Goal(wrapper, Goal(self.pick(*binders)))]
        self.scope.learn(name, INT)
        return conjunction(goals)

    def constraint(self, name, sort):
        other = self.pick(*self.owed)[0] if self.owed and self.chance(0.5) else self.value(TERM, 1)
        if self.chance(0.35):
            value = self.value(sort)
            pair = f"{name}-{other}, {value}-{self.value(self.pick(INT, KEY))}"
            return Goal(f"dif({self.pick(f'{name}, {value}', f'{other}, {name}', pair)})")
        if self.chance(0.6):
            return Goal(f"freeze({name}, ({{}}))", self.woken(name, sort))
        condition = self.pick(
            f"nonvar({name})",
            f"ground({name})",
            f"ground({name}-{other})",
            f"?=({name}, {self.pick(0, 1, 'a', other)})",
            f"(nonvar({name}), nonvar({other}))",
            f"(nonvar({name}) ; ground({other}))",
        )
        return Goal(f"when({condition}, ({{}}))", self.woken(name, sort))

    def woken(self, name, sort):
        scope = self.scope.branch()
        scope.learn(name, sort)
        body = Body(scope, self.callees, self.effects, depth=0)
        mark = Goal(f"write('w{scope.random.randrange(100)} ')")
        action = self.pick(body.test, body.test, body.choice, body.unification, body.goal, None)
        return conjunction([*[mark] * self.chance(0.7), *([action()] if action else [])])


class QuietBody(WaitingBody):
    """Its woken goals have no effects, and cannot raise."""

    def woken(self, name, sort):
        other, value = self.scope.variable() or name, self.value(sort, 1)
        return Goal(
            self.pick(
                f"{name} \\= {value}",
                f"{other} = {self.value(INT)}",
                f"member({self.pick(name, other)}, [{value}, 1])",
                f"\\+ {self.pick('atom', 'integer', 'compound')}({name})",
            )
        )


class WaitingWriter(Writer):
    prelude = DATABASE + PROBE

    def __init__(self, random):
        super().__init__(random)
        self.body_kind = random.choice([WaitingBody, WaitingBody, QuietBody])

    def _clause(self, *args, **options):
        """Keep the opening of a body from being treated as part of the head, ahead of waking.

        SWI-Prolog does that with some unifications. pylog passes over a clause whose opening tests
        must fail, which only a woken goal's output can show.
        """
        clause = super()._clause(*args, **options)
        first = clause.body
        while first.template == "{}, {}":
            first = first.parts[0]
        if self.body_kind is QuietBody and " = " not in first.template:
            return clause
        return Clause(clause.head, Goal("atom_length(a, _), {}", clause.body))

    def query(self):
        predicate = self.random.choice(self.predicates[-2:] + self.predicates)
        scope = Scope(self.random)
        body = self.body_kind(scope, [], effects=False)
        body.owed = [(scope.fresh(), sort) for mode, sort in predicate.parameters if mode == "-"]
        waits = [body.constraint(*debt) for debt in list(body.owed) if scope.chance(0.7)]
        call = Goal(predicate.applied(body.arguments(predicate, keen=0.9)))
        goal = conjunction([*waits, call])
        names = ", ".join(f"V{number}" for number in range(1, int(scope.fresh()[1:])))
        return f"fresh{OWN}, {goal}, write(;), probe{OWN}([{names}])"
