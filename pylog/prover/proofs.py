"""A refutation, as TPTP text and as a picture."""

from __future__ import annotations

import os
from collections.abc import Hashable
from typing import NamedTuple

from pylog.drawing import Tree, save
from pylog.prover.clauses import Clause, Step, is_equation
from pylog.prover.formulas import FALSE, NOT, QUANTIFIERS, TRUE, Formula, Problem, spelling
from pylog.terms import Term, Var

INTRODUCED = "naming", "distinct"  # rules that need no parent
_STATUSES = {"negation": "cth", "skolemisation": "esa"}
_VARIABLES = "XYZUVW"


class Line(NamedTuple):
    """For a given formula, `rule` is its role and `name` is its name."""

    number: int
    formula: str
    rule: str
    parents: list[int]
    name: str | None


class Proof:
    """The steps that lead to the empty clause. `str` gives them as a TPTP derivation."""

    def __init__(self, empty: Clause, problem: Problem) -> None:
        found: dict[Step, None] = {}
        pending: list[Step] = [empty]
        while pending:
            if missing := [each for each in pending[-1].parents if each not in found]:
                pending += reversed(missing)
            else:
                found[pending.pop()] = None
        # Formulas come first, so that no clause uses a symbol before its introduction.
        steps = sorted(found, key=lambda step: isinstance(step, Clause))
        self._numbers = {step: number for number, step in enumerate(steps, 1)}
        given = [step for step in self._numbers if _is_given(step)]
        self.uses_conjecture = any(step.rule == "conjecture" for step in given)
        used = {step.name for step in given if step.rule != "conjecture"}
        names = dict.fromkeys(each.name for each in problem.premises)
        self.premises: list[Hashable] = [name for name in names if name in used]

    def lines(self) -> list[Line]:
        return [
            Line(
                number,
                formula_text(step.formula()),
                step.rule,
                [self._numbers[parent] for parent in step.parents],
                str(step.name) if _is_given(step) else None,
            )
            for step, number in self._numbers.items()
        ]

    def __str__(self) -> str:
        return "\n".join(map(_annotated, self._numbers, self.lines()))

    def __repr__(self) -> str:
        return f"<Proof of {len(self._numbers)} steps>"

    def draw(self, path: str | os.PathLike[str]) -> None:
        """To a .svg or a .dot file. A step that is used again is shown by its number."""
        trees: dict[int, Tree] = {}
        for number, formula, rule, parents, name in self.lines():
            children = [trees.pop(n, Tree(f"step {n}", tone="quiet")) for n in parents]
            detail = f"{number}: {rule} {name or ''}"
            trees[number] = Tree(formula, children, detail, "plain" if name is None else "good")
        save(trees[len(self._numbers)], path)


def _is_given(step: Step) -> bool:
    return not step.parents and step.rule not in INTRODUCED


def _annotated(step: Step, line: Line) -> str:
    if line.name is not None:
        role, source = line.rule, f"file(problem,{spelling(line.name)})"
    elif not line.parents:
        role, source = "definition", f"introduced({line.rule})"
    else:
        role = "negated_conjecture" if line.rule == "negation" else "plain"
        status, parents = _STATUSES.get(line.rule, "thm"), ",".join(map(str, line.parents))
        source = f"inference({line.rule},[status({status})],[{parents}])"
    language = "cnf" if isinstance(step, Clause) else "fof"
    return f"{language}({line.number}, {role}, {line.formula}, {source})."


def formula_text(formula: Formula) -> str:
    text = _unit(formula, {})
    return text[1:-1] if text[0] == "(" else text


def _unit(formula: Formula, names: dict[Var, str]) -> str:
    if type(formula) is not tuple:
        return _equation(formula, "=", names) if is_equation(formula) else _term(formula, names)
    kind, *inner = formula
    if not inner:
        return {TRUE: "$true", FALSE: "$false"}[formula]
    if kind == NOT:
        if is_equation(inner[0]):
            return _equation(inner[0], "!=", names)
        return f"~{_unit(inner[0], names)}"
    if kind in QUANTIFIERS:
        variables = []
        while type(formula) is tuple and formula[0] == kind:
            variables.append(_term(formula[1], names))
            formula = formula[2]
        return f"{kind}[{','.join(variables)}]: {_unit(formula, names)}"
    return "(" + f" {kind} ".join([_unit(part, names) for part in inner]) + ")"


def _equation(atom: Term, sign: str, names: dict[Var, str]) -> str:
    return f"{_term(atom[1], names)} {sign} {_term(atom[2], names)}"


def _term(term: Term, names: dict[Var, str]) -> str:
    pieces, pending = [], [term]
    while pending:
        if type(term := pending.pop()) is list:
            pieces.append(f"{term[0].name}(")
            pending += [")", *[each for part in term[:0:-1] for each in (part, ",")][:-1]]
        elif type(term) is Var:
            turn, letter = divmod(len(names), len(_VARIABLES))
            pieces.append(names.setdefault(term, f"{_VARIABLES[letter]}{turn or ''}"))
        else:
            pieces.append(term)
    return "".join(pieces)
