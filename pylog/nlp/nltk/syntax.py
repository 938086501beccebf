"""Reading the text of NLTK's grammars into productions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken

from pylog.nlp.errors import GrammarError
from pylog.terms import atom

_LINES = r"""
start: (_line? _NEWLINE)*
_line: directive | production
directive: "%" "start" category
production: category ARROW daughters ("|" daughters)*
word: QUOTED
ARROW: "->"
QUOTED: /"[^"\n]*"|'[^'\n]*'/
_NEWLINE: "\n"
%ignore /[^\S\n]+|\\[^\S\n]*\n|#.*/
"""

_CFG = r"""
daughters: (category | word)* PROBABILITY?
PROBABILITY: /\[ *(\d+\.?\d*|\.\d+)([eE][+-]?\d+)? *\]/
category: NAME
NAME: /[\w\/](?:(?!->)[\w\/^<>-])*/
"""

_FCFG = r"""
daughters: (category | word)*
category: NAME [features] ["/" slash]
slash: (NAME | variable) [features] ["/" slash]
features: "[" (_feature ("," _feature)* ","?)? "]"
_feature: FLAG | feature
feature: KEY _value
_value: symbol | quoted | variable | logic | structure | tuple | concatenation
structure: [NAME | variable] features ["/" slash]
tuple: "(" "/"? ")" | "(" _value ("," _value)* ","? ")"
concatenation: "(" _value ("+" _value)+ ")"
symbol: NAME | NEGATIVE
quoted: QUOTED
variable: VARIABLE
logic: LOGIC
NAME: /\w(?:(?!->)[\w-])*/
NEGATIVE: /-\d+/
KEY: /[^\s()<>"'=\[\],+-][^\s()<>"'=\[\],]*[ \t]*=/
FLAG: /[+-][^\s()<>"'=\[\],]+/
VARIABLE: /\?\w+/
LOGIC: /<.*?(?<![-=])>/
"""

_LOGIC = r"""
?start: implication | start ("<->" | "<=>" | "iff") implication -> iff
?implication: disjunction | implication ("->" | "=>" | "implies") disjunction -> implies
?disjunction: conjunction | disjunction ("|" | "or") conjunction -> disjoin
?conjunction: quantified | conjunction ("&" | "^" | "and") quantified -> conjoin
?quantified: equation
    | ("all" | "forall") names "." quantified -> all
    | ("exists" | "exist" | "some") names "." quantified -> exists
    | "\\" names "." quantified -> function
    | ("-" | "!" | "not") quantified -> negate
?equation: application
    | application ("=" | "==") application -> equal
    | application "!=" application -> unequal
?application: primary | application "(" start ("," start)* ")" -> apply
?primary: NAME -> name | VARIABLE -> variable | "(" start ")"
names: NAME+
NAME: /\w+/
VARIABLE: /[?@]\w+/
%ignore /\s+/
"""

SLASH, TYPE = "/", "*type*"
TRUE, FALSE = "+", "-"
LONGEST_NUMBER = 100  # in digits; a longer one is a symbol


class Unknown(NamedTuple):
    """A variable of a production, such as `?n`."""

    name: str


class Compound(NamedTuple):
    """A value that is computed: a logical expression, a part of one, or a sequence."""

    name: str
    parts: list[Any]


# A category, or a value with features. Its name, if it has one, is the feature `TYPE`.
Structure = dict[str, Any]


class Production(NamedTuple):
    head: Structure
    daughters: list[Structure | str]
    probability: float | None
    line: int


def _compound(name: str) -> Callable[[Any, list[Any]], Compound]:
    return lambda _, parts: Compound(name, parts)


def _binder(name: str) -> Callable[[Any, list[Any]], Compound]:
    def bind(_: Any, parts: list[Any]) -> Any:
        names, body = parts
        for variable in reversed(names):
            body = Compound(name, [variable, body])
        return body

    return bind


class _Expression(Transformer[Token, Any]):
    iff, implies, equal = _compound("iff"), _compound("implies"), _compound("=")
    conjoin, disjoin, negate = _compound("and"), _compound("or"), _compound("not")
    all, exists, function = _binder("all"), _binder("exists"), _binder("lambda")

    def unequal(self, parts: list[Any]) -> Compound:
        return Compound("not", [Compound("=", parts)])

    def apply(self, parts: list[Any]) -> Any:
        function, *arguments = parts
        for argument in arguments:
            function = Compound("apply", [function, argument])
        return function

    def names(self, tokens: list[Token]) -> list[str]:
        return [atom(token.value) for token in tokens]

    def name(self, tokens: list[Token]) -> str:
        return atom(tokens[0].value)

    def variable(self, tokens: list[Token]) -> Unknown:
        return Unknown(tokens[0].value)


class _Fault(Exception):
    """Its arguments are a text, a line and a column."""


class _Productions(Transformer[Token, Any]):
    tuple, concatenation = _compound("tuple"), _compound("concatenation")
    variable = _Expression.variable

    def start(self, parts: list[Any]) -> list[Any]:
        return parts

    feature = directive = start

    def production(self, parts: list[Any]) -> list[Production]:
        head, arrow, *choices = parts
        return [Production(head, body, probability, arrow.line) for body, probability in choices]

    def daughters(self, parts: list[Any]) -> list[Any]:
        if parts and isinstance(parts[-1], Token):
            return [parts[:-1], float(parts[-1][1:-1])]
        return [parts, None]

    def word(self, tokens: list[Token]) -> str:
        return atom(tokens[0].value[1:-1])

    quoted = word

    def symbol(self, tokens: list[Token]) -> str | int:
        text = tokens[0].value
        if text.removeprefix("-").isdecimal() and len(text) <= LONGEST_NUMBER:
            return int(text)
        return {"True": TRUE, "False": FALSE}.get(text) or atom(text)

    def category(self, parts: list[Any]) -> Structure:
        name, features, slash = [*parts, None, None][:3]
        structure: Structure = features or {}
        if name is not None:
            structure[TYPE] = atom(name.value) if isinstance(name, Token) else name
        if slash is not None:
            structure[SLASH] = slash
        return structure

    slash = structure = category

    def features(self, parts: list[Any]) -> Structure:
        structure: Structure = {}
        for part in parts:
            if type(part) is list:
                token, name, value = part[0], part[0].value[:-1].rstrip(), part[1]
            else:
                token, name, value = part, part.value[1:], atom(part.value[0])
            if name in structure:
                raise _Fault(f"the feature {name} is given twice", token.line, token.column)
            structure[name] = value
        return structure

    def logic(self, tokens: list[Token]) -> Compound:
        [token] = tokens
        if "DRS(" in token:
            why = "discourse representation structures (DRS) are not supported"
            raise _Fault(why, token.line, token.column)
        try:
            return Compound("logic", [_parser(_LOGIC, _Expression).parse(token.value[1:-1])])
        except UnexpectedInput as fault:
            why = f"{_unexpected(fault)} in a logical expression"
            raise _Fault(why, token.line, (token.column or 0) + fault.column) from None


@cache
def _parser(grammar: str, transformer: type[Transformer[Token, Any]]) -> Lark:
    return Lark(grammar, parser="lalr", transformer=transformer())


def _unexpected(fault: Any) -> str:
    if not isinstance(fault, UnexpectedToken):
        return f"unexpected {fault.char!r}"
    ended = fault.token.type in ("$END", "_NEWLINE")
    return "unexpected end" if ended else f"unexpected {fault.token.value!r}"


def _check_probabilities(productions: list[Production], file: str) -> None:
    """As in NLTK, those of a category add up to 1, to within 0.01."""
    if all(production.probability is None for production in productions):
        return
    totals: dict[str, float] = defaultdict(float)
    for head, _, probability, line in productions:
        if probability is None:
            raise GrammarError("this production lacks a probability, such as [0.5]", file, line)
        totals[head[TYPE]] += probability
    for head, _, _, line in productions:
        if abs((total := totals[head[TYPE]]) - 1) >= 0.01:
            why = f"the probabilities of {head[TYPE]} add up to {total:g}, not 1"
            raise GrammarError(why, file, line)


def read_productions(
    text: str, file: str, has_features: bool
) -> tuple[Structure, list[Production]]:
    """The start, and every production."""
    parser = _parser(_LINES + (_FCFG if has_features else _CFG), _Productions)
    try:
        lines: Any = parser.parse(text + "\n")
    except UnexpectedInput as fault:
        why = f"{_unexpected(fault)}: a production is written like NP -> Det N | 'word'"
        raise GrammarError(why, file, fault.line, fault.column) from None
    except _Fault as fault:
        raise GrammarError(fault.args[0], file, *fault.args[1:]) from None
    productions = [item for line in lines for item in line if type(item) is Production]
    if not productions:
        raise GrammarError("there are no productions", file)
    _check_probabilities(productions, file)
    starts = [item for line in lines for item in line if type(item) is dict]
    return starts[-1] if starts else {TYPE: productions[0].head[TYPE]}, productions
