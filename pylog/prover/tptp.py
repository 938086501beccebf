"""Reads TPTP's FOF and CNF."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer_NonRecursive, UnexpectedInput, UnexpectedToken
from lark.exceptions import VisitError

from pylog.api.inputs import read_text
from pylog.prover.errors import ProverError
from pylog.prover.formulas import (
    ALL,
    AND,
    FALSE,
    IFF,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    Formula,
    Premise,
    Problem,
    free_variables,
    quantified,
    spelling,
)
from pylog.terms import EQUALS, Term, Var, atom, functor, new_var

ASSUMED = (
    "axiom", "hypothesis", "definition", "assumption", "lemma", "theorem", "corollary", "plain",
    "negated_conjecture",
)  # fmt: skip
ASKED = ("conjecture", "question")

_OTHER_LANGUAGE = re.compile(r"^\s*(tff|thf|tcf|tpi)\s*\(", re.MULTILINE)
_INTERPRETED = re.compile(r"\$(?!true\b|false\b)\w+\s*$")
_TOKENS = {
    "WORD": "a name", "QUOTED": "a name", "VARIABLE": "a variable", "NUMBER": "a number",
    "STRING": "a string", "BINARY": "a connective", "QUANTIFIER": "a quantifier",
    "DEFINED": "$true or $false", "_INCLUDE": "include", "$END": "the end of the text",
}  # fmt: skip


class Annotated(NamedTuple):
    """A closed formula. In its `source`, `f(a)` is a tuple `("f", "a")`, and a list is a list."""

    name: str
    role: str
    formula: Formula
    source: Any
    line: int | None


class _Include(NamedTuple):
    path: str
    names: list[str] | None
    line: int | None


def read_problem(path: str | os.PathLike[str], *, confined: bool = False) -> Problem:
    """The problem in a file. If `confined`, it may include only files in or below its folder."""
    root = Path(path).resolve().parent if confined else None
    return _problem(list(_formulas_in(Path(path), root, ())), Path(path).name)


def parse_problem(text: str, name: str = "<text>") -> Problem:
    """The problem in a text, which includes no file."""
    if not (formulas := parse_formulas(text, name)):
        raise ProverError("the text has no formula", name)
    return _problem([_checked(each, name) for each in formulas], name)


def parse_formulas(text: str, file: str) -> list[Annotated]:
    entries = _parse(text, file)
    for entry in entries:
        if isinstance(entry, _Include):
            raise ProverError("only a problem's file can include another", file, entry.line)
    return entries


def _problem(formulas: list[Annotated], title: str) -> Problem:
    problem = Problem([], [], title)
    for name, role, formula, *_ in formulas:
        side = problem.conjectures if role in ASKED else problem.premises
        side.append(Premise(name, formula, role))
    return problem


def _checked(entry: Annotated, file: str) -> Annotated:
    if entry.role not in ASSUMED + ASKED:
        text = f"unknown role {entry.role}: expected one of {', '.join(ASSUMED + ASKED)}"
        raise ProverError(text, file, entry.line)
    return entry


def _formulas_in(path: Path, root: Path | None, open_: tuple[Path, ...]) -> Iterator[Annotated]:
    file, open_ = str(path), (*open_, path.resolve())
    entries = _parse(read_text(path, ProverError), file)
    if not entries:
        raise ProverError("the file has no formula", file)
    for entry in entries:
        if isinstance(entry, Annotated):
            yield _checked(entry, file)
            continue
        found = list(_formulas_in(_included(entry, file, root, open_), root, open_))
        if missing := set(entry.names or ()) - {each.name for each in found}:
            raise ProverError(f"{entry.path} has no formula {min(missing)}", file, entry.line)
        yield from [each for each in found if entry.names is None or each.name in entry.names]


def _included(entry: _Include, file: str, root: Path | None, open_: tuple[Path, ...]) -> Path:
    if "\0" in entry.path:
        raise ProverError("a file's name has a null character", file, entry.line)
    folders = [each.parent for each in reversed(open_)]
    if "TPTP" in os.environ:
        folders.append(Path(os.environ["TPTP"]))
    paths = [(folder / entry.path).resolve() for folder in folders]
    paths = [path for path in paths if root is None or path.is_relative_to(root)]
    found = next((path for path in paths if path.is_file()), None)
    if found is None:
        where = "in the problem's folder" if root else "beside this file or in the folder $TPTP"
        raise ProverError(f"{entry.path} is not {where}", file, entry.line)
    if found in open_:
        raise ProverError(f"{entry.path} includes itself", file, entry.line)
    return found


@cache
def _parser() -> Lark:
    return Lark.open("tptp.lark", rel_to=__file__, parser="lalr")


def _parse(text: str, file: str) -> list[Any]:
    try:
        trees = _parser().parse(text).children
    except UnexpectedInput as fault:
        raise _syntax_error(fault, text, file) from None
    return [_entry(tree, file) for tree in trees]


def _entry(tree: Any, file: str) -> Any:
    try:
        return _Builder(file).transform(tree)
    except VisitError as wrapped:
        if isinstance(wrapped.orig_exc, RecursionError):
            line = getattr(tree.children[0], "line", None)
            raise ProverError("the formula is nested too deeply", file, line) from None
        raise wrapped.orig_exc from None


def _syntax_error(fault: UnexpectedInput, text: str, file: str) -> ProverError:
    if other := _OTHER_LANGUAGE.search(text):
        line = text.count("\n", 0, other.start(1)) + 1
        return ProverError(f"only fof and cnf are read, not {other[1]}", file, line)
    if isinstance(fault, UnexpectedToken):
        found, names = fault.token or _TOKENS["$END"], fault.accepts or fault.expected
        words = {_TOKENS.get(n) or f"`{_parser().get_terminal(n).pattern.value}`" for n in names}
        cause = f"expected {' or '.join(sorted(words))}, found {found}"
        if found in ("&", "|") or fault.token.type == "BINARY":
            cause += " (mixed connectives need brackets)"
        if symbol := _INTERPRETED.search(text[: fault.token.end_pos].removesuffix("(")):
            cause = f"{symbol[0].strip()} is not supported: the only $ words are $true and $false"
    else:
        cause = f"unexpected {text[fault.pos_in_stream or 0]!r}"
    return ProverError(f"syntax error: {cause}", file, fault.line, fault.column)


def _unquoted(token: str) -> str:
    return re.sub(r"\\(.)", r"\1", token[1:-1]) if token[0] == "'" else str(token)


class _Builder(Transformer_NonRecursive[Token, Any]):
    """Builds one entry of a file."""

    def __init__(self, file: str) -> None:
        super().__init__(visit_tokens=False)
        self.file = file
        self.variables: dict[str, Var] = defaultdict(new_var)

    def fault(self, text: str, token: Token) -> ProverError:
        return ProverError(text, self.file, token.line, token.column)

    def annotated(self, items: list[Any]) -> Annotated:
        language, name, role, formula, source, *_ = items
        if language not in ("fof", "cnf"):
            raise self.fault(f"only fof and cnf are read, not {language}", language)
        free = free_variables(formula)
        if free and language == "fof":
            loose = next(key for key, var in self.variables.items() if var is free[0])
            raise self.fault(f"no quantifier binds {loose} in {name}", language)
        return Annotated(name, str(role), quantified(ALL, free, formula), source, language.line)

    def include(self, items: list[Any]) -> _Include:
        return _Include(_unquoted(items[0]), items[1], items[0].line)

    def name(self, items: list[Token]) -> str:
        return _unquoted(items[0])

    def binary(self, items: list[Any]) -> Formula:
        left, connective, right = items
        if connective == "<=":
            return IMPLIES, right, left
        if "~" in connective:
            return NOT, ({"<~>": IFF, "~|": OR, "~&": AND}[connective], left, right)
        return str(connective), left, right

    def conjunction(self, items: list[Formula]) -> Formula:
        return AND, *items

    def disjunction(self, items: list[Formula]) -> Formula:
        return OR, *items

    def negation(self, items: list[Formula]) -> Formula:
        return NOT, items[0]

    def quantification(self, items: list[Any]) -> Formula:
        return quantified(str(items[0]), items[1:-1], items[-1])

    def equation(self, items: list[Term]) -> Formula:
        return [EQUALS, *items]

    def inequation(self, items: list[Term]) -> Formula:
        return NOT, [EQUALS, *items]

    def truth(self, items: list[Token]) -> Formula:
        if items[0] not in ("$true", "$false"):
            raise self.fault(f"{items[0]} is not supported", items[0])
        return TRUE if items[0] == "$true" else FALSE

    def application(self, items: list[Any]) -> Term:
        name = spelling(_unquoted(items[0]))
        return [functor(name, len(items) - 1), *items[1:]] if items[1:] else name

    def variable(self, items: list[Token]) -> Var:
        return self.variables[items[0]]

    def number(self, items: list[Token]) -> str:
        sign, digits = "-" * items[0].startswith("-"), items[0].lstrip("+-")
        if digits.isdigit():  # one spelling for each integer, since no two are equal
            digits = digits.lstrip("0")
        return atom(sign + digits if digits else "0")

    def string(self, items: list[Token]) -> str:
        return atom(str(items[0]))

    def general_function(self, items: list[Any]) -> tuple[Any, ...]:
        return _unquoted(items[0]), *items[1:]

    names = general_list = list
