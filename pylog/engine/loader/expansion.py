"""Term expansion and goal expansion, by the hooks that programs define."""

from __future__ import annotations

from pylog.engine import dcg
from pylog.engine.body import CONNECTIVES
from pylog.engine.database import functor_of
from pylog.engine.declarations import Builtin
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.single_sided import ARROW
from pylog.engine.world import World
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    NECK,
    NIL,
    Functor,
    Term,
    compare,
    deref,
    functor,
    is_compound,
    is_cyclic,
    list_items,
    new_var,
)

DIRECTIVES = (functor(":-", 1), functor("?-", 1))
TERM_HOOKS = (functor("term_expansion", 4), functor("term_expansion", 2))
GOAL_HOOKS = (functor("goal_expansion", 4), functor("goal_expansion", 2))
HOOKS = frozenset((*TERM_HOOKS, *GOAL_HOOKS))
_EXISTS = functor("^", 2)

Hooks = list[list[Procedure]]  # for each module that has any


class Expander:
    """The hooks that apply to a module. A library sees only its own."""

    def __init__(self, m: Machine, module: str) -> None:
        self.m = m
        self.module = module
        self.term_hooks = _hooks(m.world, module, TERM_HOOKS)
        self.goal_hooks = _hooks(m.world, module, GOAL_HOOKS)

    @property
    def is_idle(self) -> bool:
        return not (self.term_hooks or self.goal_hooks)

    def expand_term(self, term: Term) -> list[Term]:
        """The clauses and directives that a term stands for."""
        return [self.expand_bodies(self.translate(each)) for each in self.apply_term_hooks(term)]

    def apply_term_hooks(self, term: Term) -> list[Term]:
        terms = [deref(term)]
        for hooks in self.term_hooks:
            terms = [result for each in terms for result in self._apply_to_term(hooks, each)]
        return terms

    def _apply_to_term(self, hooks: list[Procedure], term: Term) -> list[Term]:
        result = self._first_result(hooks, term) if type(term) in (list, str) else None
        if result is None:
            return [term]
        return list_items(result) if result is NIL or is_compound(result, CONS) else [result]

    def _first_result(self, hooks: list[Procedure], term: Term) -> Term:
        for hook in hooks:
            result = new_var()
            args = (
                (term, result) if hook.functor.arity == 2 else (term, new_var(), result, new_var())
            )
            if self.m.once([COLON, hook.module, [hook.functor, *args]]):
                return deref(result)
        return None

    def translate(self, term: Term) -> Term:
        """Translate the term if it is a grammar rule."""
        module, rule = strip_module(term, self.module)
        if not is_compound(rule, dcg.GRAMMAR_RULE):
            return term
        clause = dcg.translate_rule(rule, module)
        return clause if rule is term else [COLON, module, clause]

    def expand_bodies(self, term: Term) -> Term:
        if not self.goal_hooks:
            return term
        module, clause = strip_module(term, self.module)
        principal = clause[0] if type(clause) is list else None
        if principal in DIRECTIVES:
            clause = [principal, self.expand_goal(clause[1])]
        elif principal is NECK or principal is ARROW:
            head = deref(clause[1])
            if principal is ARROW and is_compound(head, COMMA):
                head = [COMMA, head[1], self.expand_goal(head[2])]
            clause = [principal, head, self.expand_goal(clause[2])]
        return clause if module == self.module else [COLON, module, clause]

    def expand_goal(self, body: Term) -> Term:
        """Rewrite each goal until no hook applies, or it comes back to an earlier form."""
        if not self.goal_hooks or is_cyclic(body):
            return body
        root: list[Term] = [None, body]
        pending: list[tuple[Term, int, Expander, tuple[Term, ...]]] = [(root, 1, self, ())]
        while pending:
            cell, position, expander, earlier = pending.pop()
            goal = deref(cell[position])
            if is_compound(goal, COLON) and type(deref(goal[1])) is str:
                cell[position] = goal = goal[:]
                pending.append((goal, 2, Expander(self.m, deref(goal[1])), earlier))
            elif (result := expander._rewritten(goal, earlier)) is not None:
                cell[position] = result
                pending.append((cell, position, expander, (*earlier, goal)))
            elif type(goal) is list:
                cell[position] = goal = goal[:]
                positions = reversed(expander._goal_positions(goal))
                pending += [(goal, inner, expander, earlier) for inner in positions]
        return root[1]

    def _rewritten(self, goal: Term, earlier: tuple[Term, ...]) -> Term:
        if type(goal) not in (list, str) or any(compare(goal, old) == 0 for old in earlier):
            return None
        self.m.poll()
        return self._first_result([hook for hooks in self.goal_hooks for hook in hooks], goal)

    def _goal_positions(self, goal: Term) -> list[int]:
        """The arguments that are called as they stand."""
        predicate = functor_of(goal)
        if predicate in CONNECTIVES:
            return list(range(1, len(goal)))
        if predicate is _EXISTS:
            return [2]
        found = self.m.world.database.lookup(self.module, predicate)
        if isinstance(found, Builtin):
            if predicate.name in ("call", "apply") and predicate.arity > 1:
                return []
            return [i for i, mode in enumerate(found.parameters, 1) if mode == (":", "goal")]
        spec = found.properties.get("meta_predicate", ()) if found else ()
        return [i for i, mode in enumerate(spec) if mode in (0, "^")]


def _hooks(world: World, name: str, predicates: tuple[Functor, ...]) -> Hooks:
    modules = world.database.ancestry(name)
    if modules[0].properties.get("class") == "library":
        del modules[1:]
    by_module = [
        [hook for each in predicates if (hook := module.procedures.get(each)) and len(hook.store)]
        for module in modules
    ]
    return [hooks for hooks in by_module if hooks]
