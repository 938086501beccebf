"""Writes a logical form as Prolog, in logical notation, or as TPTP."""

from __future__ import annotations

import re
from typing import Any

from pylog.api.conversion import to_text
from pylog.api.values import Term, Variable
from pylog.nlp.english.first_order import first_order, is_formula

NOTATIONS = ("prolog", "logic", "tptp")

_LOGIC = {"and": "∧", "or": "∨", "implies": "→", "all": "∀", "exists": "∃", "which": "?"}
_TPTP = {"and": "&", "or": "|", "implies": "=>", "all": "!", "exists": "?"}
_RELATIONS = {"=": "=", ">": ">", "<": "<", ">=": "≥", "=:=": "=", "+": "+", "-": "-", "*": "×"}


def notation(reading: Any, name: str = "prolog") -> str:
    """A reading as text, in one of `NOTATIONS`."""
    if name == "prolog":
        return to_text(lettered(reading))
    if name == "logic":
        return _logic(lettered(reading))
    if name == "tptp":
        asks = isinstance(reading, Term) and reading.name in ("whether", "which", "how_many")
        role = "conjecture" if asks else "axiom"
        return f"fof(sentence, {role}, {_tptp(lettered(first_order(reading)))})."
    raise ValueError(f"the notation is one of {', '.join(NOTATIONS)}, not {name!r}")


def lettered(form: Any) -> Any:
    """The form with its variables named A, B, ... as they come, so that variants are equal."""
    letters: dict[Variable, Variable] = {}

    def renamed(part: Any) -> Any:
        if isinstance(part, Term):
            return Term(part.name, tuple(map(renamed, part.args)))
        if isinstance(part, Variable):
            lap, letter = divmod(len(letters), 26)
            return letters.setdefault(part, Variable(f"{chr(ord('A') + letter)}{lap or ''}"))
        return part

    return renamed(form)


def _chain(form: Any, name: str) -> list[Any]:
    """The operands of a run of conjunctions, or of disjunctions."""
    match form:
        case Term(found, (left, right)) if found == name != "implies":
            return [*_chain(left, name), *_chain(right, name)]
    return [form]


def _operands(form: Term) -> list[Any]:
    return [operand for part in form.args for operand in _chain(part, form.name)]


def _logic(form: Any, bare: bool = True) -> str:
    match form:
        case Term("and" | "or" | "implies" as name, (_, _)):
            text = f" {_LOGIC[name]} ".join(_logic(part, False) for part in _operands(form))
        case Term(name, (left, right)) if name in _RELATIONS:
            text = f"{_logic(left)} {_RELATIONS[name]} {_logic(right)}"
        case Term("not", (body,)):
            return f"¬{_logic(body, False)}"
        case Term("all" | "exists" | "which" as name, (Variable() as x, body)):
            return f"{_LOGIC[name]}{x} {_logic(body, False)}"
        case Term(name, (*numbers, Variable() as x, among, body)) if all(
            map(is_formula, (among, body))
        ):
            quantifier = " ".join(map(str, [name, *numbers, x]))
            return f"[{quantifier}: {_logic(among)}] {_logic(body, False)}"
        case Term(name, parts):
            return f"{name}({', '.join(map(_logic, parts))})"
        case _:
            return "⊤" if form == "true" else str(form)
    return text if bare else f"({text})"


def _tptp(form: Any) -> str:
    match form:
        case Term("and" | "or" | "implies" as name, (_, _)):
            return "(" + f" {_TPTP[name]} ".join(map(_tptp, _operands(form))) + ")"
        case Term("not", (body,)):
            return f"~ {_tptp(body)}"
        case Term("all" | "exists" as name, (Variable() as x, body)):
            return f"{_TPTP[name]} [{x}] : {_tptp(body)}"
        case Term("=", (left, right)):
            return f"({_tptp_term(left)} = {_tptp_term(right)})"
    return "$true" if form == "true" else _tptp_term(form)


def _tptp_term(term: Any) -> str:
    if isinstance(term, Term):
        return f"{_tptp_term(term.name)}({','.join(map(_tptp_term, term.args))})"
    text = str(term)
    if isinstance(term, Variable) or re.fullmatch(r"[a-z]\w*", text, re.ASCII):
        return text
    escaped = text.encode("ascii", "backslashreplace").decode().replace("\\", "\\\\")
    return "'" + escaped.replace("'", "\\'") + "'"
