"""Constraints over 0 and 1. Variables that constraints connect share one decision diagram.

An atom in a formula is a parameter, for each of whose values there must be a solution. Parameters
have negative levels, so diagrams test them first.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial, reduce
from itertools import count

from pylog.constraints import bdd
from pylog.constraints.bdd import AND, EQUAL, FALSE, LEAVES, OR, TRUE, XOR, Node, bottom_up
from pylog.engine.checks import must_be_integer
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.world import Part, World
from pylog.terms import (
    PAIR,
    Term,
    Undo,
    Var,
    compound,
    deref,
    is_compound,
    is_cyclic,
    list_items,
    make_list,
    term_variables,
    undo,
)
from pylog.terms.attributes import NativeAttribute, get_attribute, put_attribute
from pylog.terms.checkpoint import checkpoint
from pylog.terms.errors import domain_error

MODULE = "clpb"
_CONNECTIVES = {
    "*": AND, "+": OR, "#": XOR, "=:=": EQUAL, "=\\=": XOR, "=<": bdd.AT_MOST, ">=": bdd.AT_LEAST,
    "<": bdd.LESS, ">": bdd.GREATER,
}  # fmt: skip
_FOLDS = {"*": (AND, TRUE), "+": (OR, FALSE)}


class Group:
    """A diagram, and the member for each of its levels. It never changes."""

    def __init__(self, root: Node, members: dict[int, Boolean]) -> None:
        self.root, self.members = root, members


class Boolean(NativeAttribute):
    """A variable's level and, in a box, its group."""

    __slots__ = ("box", "level", "solver", "variable")

    def __init__(self, solver: Solver, variable: Var) -> None:
        self.solver, self.variable, self.level = solver, variable, next(solver.levels)
        self.box = [Group(TRUE, {self.level: self})]

    def unified(self, m: Term, value: Term, goals: list[Term]) -> bool:
        if self.level not in self.box[0].members:
            return True  # it has been taken into account together with another binding
        formula = Formula(m)
        formula.include(self.box[0])
        return formula.post(TRUE)

    def residual_goals(self, variable: Var, seen: set[object]) -> list[Term]:
        group, goals = self.box[0], []
        if group not in seen and group.root is not TRUE:
            goals.append(self.solver.equation(group))
        seen.add(group)
        if all(node.level != self.level for node in bottom_up(group.root)):
            goals.append(compound("=:=", variable, variable))
        return [compound(":", MODULE, compound("sat", goal)) for goal in goals]


class Solver(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.diagrams = bdd.Diagrams()
        self.levels = count()
        self.parameters: dict[str, int] = {}

    def equation(self, group: Group) -> Term:
        """A group's constraint, as an equation between exclusive sums of products."""
        names: dict[int, Term] = {level: name for name, level in self.parameters.items()}
        names |= {level: member.variable for level, member in group.members.items()}
        # The products whose exclusive sum is true where each node is false.
        sums: dict[Node, set[tuple[int, ...]]] = {FALSE: {()}, TRUE: set()}
        for node in bottom_up(group.root):
            checkpoint()
            low, high = sums[node.low], sums[node.high]
            sums[node] = low | {(node.level, *product) for product in low ^ high}
        products = sorted(sorted(p, key=lambda n: (n < 0, n)) for p in sums[group.root] if p)
        products.sort(key=lambda product: product[0] < 0)
        first, *rest = [reduce(partial(compound, "*"), map(names.get, p)) for p in products]
        right = reduce(partial(compound, "#"), rest) if rest else 0
        return compound("=\\=" if () in sums[group.root] else "=:=", first, right)


class Formula:
    """Turns terms into diagrams, and gathers what is known of their variables in `known`."""

    def __init__(self, m: Machine) -> None:
        self.m, self.solver = m, m.world.part(Solver)
        self.diagrams = self.solver.diagrams
        self.known = TRUE
        self.members: dict[int, Boolean] = {}

    def include(self, group: Group) -> None:
        self.known = self.diagrams.apply(AND, self.known, group.root)
        self.members |= group.members

    def level(self, variable: Var) -> int:
        member = get_attribute(variable, MODULE)
        if member is None:
            member = Boolean(self.solver, variable)
            put_attribute(variable, MODULE, member, self.m.trail)
        if member.level not in self.members:
            self.include(member.box[0])
            self.members[member.level] = member  # one that gave way to its alias may be back
        return int(member.level)

    def diagram(self, term: Term) -> Node:
        if is_cyclic(term):
            raise domain_error("clpb_expr", term)
        for variable in term_variables(term):
            self.level(variable)
        done: dict[int, Node] = {}
        pending = [term := deref(term)]
        while pending:
            operands = _operands(pending[-1])
            if missing := [each for each in operands if id(each) not in done]:
                pending += missing
            elif id(part := pending.pop()) not in done:
                done[id(part)] = self._combined(part, [done[id(each)] for each in operands])
        return done[id(term)]

    def _combined(self, term: Term, operands: list[Node]) -> Node:
        diagrams = self.diagrams
        if type(term) is Var:
            return diagrams.node(self.level(term))
        if type(term) is str:
            parameters = self.solver.parameters
            return diagrams.node(parameters.setdefault(term, -1 - len(parameters)))
        if type(term) is int:
            return LEAVES[term]
        name = term[0].name
        if name == "~":
            return diagrams.apply(XOR, operands[0], TRUE)
        if name == "^":
            if type(deref(term[1])) is not Var:
                raise domain_error("clpb_expr", term)
            return diagrams.exists(operands[1], {operands[0].level})
        if name == "card":
            spans = [_span(each) for each in list_items(term[1])]
            return diagrams.cardinality(lambda n: any(n in span for span in spans), operands)
        if len(term) == 2:
            return diagrams.fold(*_FOLDS[name], operands)
        return diagrams.apply(_CONNECTIVES[name], *operands)

    def solutions(self, diagram: Node) -> Node:
        return self.diagrams.apply(AND, self.known, diagram)

    def post(self, diagram: Node) -> bool:
        """Add a constraint, and bind the variables that now have one value or are equal."""
        everyone = self._absorb_bindings(diagram)
        if not _is_satisfiable(root := self.known):
            return False
        group, trail = Group(root, self.members), self.m.trail
        for member in everyone:
            trail.append(Undo(member.box, 0, member.box[0]))
            member.box[0] = group
        fixed, equal = bdd.consequences(root)
        variables = {level: member.variable for level, member in self.members.items()}
        return all(self.m.unify(variables[level], bit) for level, bit in fixed.items()) and all(
            self.m.unify(variables[a], variables[b]) for a, b in equal if a >= 0
        )

    def _absorb_bindings(self, diagram: Node) -> Iterable[Boolean]:
        """Take the bound members out of `known`. Returns all members, those included."""
        self.known = self.solutions(diagram)
        bits, replaced, met = {}, set(), dict[int, Boolean]()
        while fresh := [member for level, member in self.members.items() if level not in met]:
            for member in fresh:
                met[member.level], value = member, deref(member.variable)
                if type(value) is int and value in (0, 1):
                    bits[member.level] = value
                elif type(value) is not Var or self.level(value) != member.level:
                    own = self.diagrams.node(member.level)
                    same = self.diagrams.apply(EQUAL, own, self.diagram(_bit_or_parameter(value)))
                    self.known = self.solutions(same)
                    replaced.add(member.level)
        if bits:
            self.known = self.diagrams.restrict(self.known, bits)
        if replaced:
            self.known = self.diagrams.exists(self.known, replaced)
        self.members = {n: each for n, each in met.items() if n not in bits and n not in replaced}
        return met.values()


def _bit_or_parameter(term: Term) -> Term:
    if type(term) not in (Var, str) and not (type(term) is int and term in (0, 1)):
        raise domain_error("clpb_variable", term)
    return term


def _operands(term: Term) -> list[Term]:
    if type(term) in (Var, str) or (type(term) is int and term in (0, 1)):
        return []
    name, arity = (term[0].name, len(term) - 1) if type(term) is list else (None, 0)
    if (name, arity) == ("card", 2) or (arity == 1 and name in _FOLDS):
        return list_items(term[-1])
    if (name, arity) in (("~", 1), ("^", 2)) or (arity == 2 and name in _CONNECTIVES):
        return [deref(operand) for operand in term[1:]]
    raise domain_error("clpb_expr", term)


def _span(term: Term) -> range:
    low, high = map(deref, term[1:]) if is_compound(term, PAIR) else (term, term)
    return range(must_be_integer(low), must_be_integer(high) + 1)


def _is_satisfiable(root: Node) -> bool:
    if root.level >= 0:
        return root is not FALSE
    return all(FALSE not in (node.low, node.high) for node in bottom_up(root) if node.level < 0)


@builtin("sat(+term)", STATE, module=MODULE)
def sat(m: Machine, term: Term) -> bool:
    """The formula is true. It is made of variables, 0, 1, `~`, `+`, `*`, `#`, comparisons, `X^F`,
    `+(List)`, `*(List)` and `card(Counts, List)`."""
    formula = Formula(m)
    return formula.post(formula.diagram(term))


@builtin("taut(+term, -term)", STATE, module=MODULE)
def taut(m: Machine, term: Term) -> int | None:
    """1 if the constraints make the formula true, and 0 if they make it false."""
    formula = Formula(m)
    solutions = formula.solutions(formula.diagram(term))
    if not _is_satisfiable(solutions):
        return 0
    return 1 if solutions is formula.known else None


@builtin("sat_count(+term, -term)", STATE, module=MODULE)
def sat_count(m: Machine, term: Term) -> int:
    """The number of ways to give the formula's variables values that make it true."""
    formula, mark = Formula(m), len(m.trail)
    solutions = formula.solutions(formula.diagram(term))
    own = {formula.level(variable) for variable in term_variables(term)}
    undo(m.trail, mark)
    solutions = formula.diagrams.exists(solutions, formula.members.keys() - own)
    parameters = {node.level for node in bottom_up(solutions) if node.level < 0}
    return bdd.count_solutions(solutions, len(own) + len(parameters))


@builtin("in_order(+list, -term)", STATE, module=MODULE)
def in_order(m: Machine, bits: list[Term]) -> Term:
    variables = [bit for bit in map(_bit_or_parameter, bits) if type(bit) is Var]
    return make_list(sorted(variables, key=Formula(m).level))


@builtin("greatest_sum(+list, +list, -term)", STATE, module=MODULE)
def greatest_sum(m: Machine, weights: list[Term], bits: list[Term]) -> int | None:
    if len(weights) != len(bits):
        return None
    formula, total, gains = Formula(m), 0, dict[int, int]()
    for weight, bit in zip(map(must_be_integer, weights), bits, strict=True):
        if type(bit) is Var:
            level = formula.level(bit)
            gains[level] = gains.get(level, 0) + weight
        else:
            total += weight * must_be_integer(bit)
    # The least that the solutions below each node fall short of the best choice for each variable.
    losses = {TRUE: 0}
    for node in bottom_up(formula.known):
        gain = gains.get(node.level, 0)
        choices = (node.low, max(gain, 0)), (node.high, max(-gain, 0))
        losses[node] = min(losses[child] + loss for child, loss in choices if child is not FALSE)
    return total + sum(max(gain, 0) for gain in gains.values()) - losses[formula.known]
