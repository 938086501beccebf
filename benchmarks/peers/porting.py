"""Rewrites a benchmark program as plain ISO text that a peer can load, keeping its algorithm.

Grammar rules are translated, and operators, comments and strings give way to functional notation
and atoms. A library predicate that the peer lacks is supplied in Prolog. Calling any other
missing built-in throws `lacks(Name/Arity)`, since a peer may let unknown predicates fail silently.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from pylog import Engine
from pylog.engine.dcg import GRAMMAR_RULE, translate_rule, with_terminals_in_head
from pylog.engine.declarations import BUILTINS
from pylog.engine.loader.libraries import library_folder, library_index
from pylog.engine.single_sided import conjuncts, most_general
from pylog.syntax import STANDARD_OPERATORS, OperatorTable, Reader, Syntax
from pylog.terms import (
    CONS,
    NECK,
    NIL,
    Functor,
    String,
    Term,
    Var,
    atom,
    compound,
    deref,
    functor,
    is_compound,
    list_items,
    split_list,
    term_variables,
)

Indicator = tuple[str, int]
Predicates = dict[Indicator, list[Term]]

PORTABLE = Path(__file__).with_name("portable.pl")
LIBRARIES = ("lists", "apply", "pairs", "assoc", "rbtrees", "heaps", "ordsets", "dcg/basics")
DIRECTIVE = functor(":-", 1)
CONTROL = {",", ";", "->", "!", "\\+", "true", "fail", "false", "call", "catch", "throw", "[|]"}
# `peer_start` runs the program's directives, and `peer_check` runs it once.
DRIVER = """
peer_check(Outcome) :-
    expected(Expected),
    catch(( run(Answer) -> peer_judge(Answer, Expected, Outcome) ; Outcome = no_answer ),
          Ball,
          Outcome = Ball).
peer_judge(Answer, Expected, Outcome) :-
    ( Answer == Expected -> Outcome = right ; Outcome = wrong_answer ).
"""


def ported(program: Path, provided: Collection[str]) -> str:
    """The program's text for a peer that has built-ins with the `provided` names."""
    own, directives = _read(program.read_text(encoding="utf-8") + DRIVER)
    start: Term = "true"
    declarations = [compound("dynamic", compound("/", "global_value", 2))]
    for goal in reversed(directives):
        match _indicator(goal):
            case ("dynamic", 1):
                declarations += [compound("dynamic", each) for each in conjuncts(goal[1])]
            case ("table", 1):
                declarations.append(goal)
            case ("initialization", 1):
                start = compound(",", goal[1], start)
            case (name, _) if name not in ("op", "use_module", "discontiguous", "set_prolog_flag"):
                start = compound(",", goal, start)
    own["peer_start", 0] = [[NECK, atom("peer_start"), start]]
    lines = [f":- {_text(goal, {})}." for goal in declarations]
    lines += [_clause_text(clause) for clause in _with_support(own, provided)]
    return "\n".join(lines) + "\n"


def _read(text: str) -> tuple[Predicates, list[Term]]:
    """A text's clauses by predicate, and its directives."""
    reader, syntax = Reader(text), Syntax(operators=OperatorTable(STANDARD_OPERATORS))
    predicates: Predicates = {}
    directives = []
    while read := reader.read(syntax):
        term = read.term
        if is_compound(term, DIRECTIVE):
            directives.append(term[1])
            if _indicator(term[1]) == ("op", 3):
                priority, kind, names = term[1][1:]
                for name in list_items(names) if is_compound(names, CONS) else [names]:
                    syntax.operators.define(priority, kind, name)
            continue
        if is_compound(term, GRAMMAR_RULE):
            term = _grammar_clause(term)
        head = term[1] if is_compound(term, NECK) else term
        predicates.setdefault(_indicator(head), []).append(term)
    return predicates, directives


def _grammar_clause(rule: Term) -> Term:
    """An empty rule becomes a fact: as `a(S0, S) :- S0 = S`, clausal tries it out of order."""
    clause = with_terminals_in_head(translate_rule(rule, "user"))
    if rule[2] is NIL:
        return [*clause[1][:-1], clause[1][-2]]
    return clause


def _indicator(term: Term) -> Indicator:
    return (term[0].name, term[0].arity) if type(term) is list else (term, 0)


def _with_support(own: Predicates, provided: Collection[str]) -> list[Term]:
    """The clauses, and those of each missing predicate that they name, in a goal or a closure."""
    clauses = [clause for each in own.values() for clause in each]
    seen = {*CONTROL, *provided}
    for clause in clauses:  # which grows
        for name in sorted(set(_names(clause)) - seen):
            seen.add(name)
            for indicator, supplied in _support().get(name, {}).items():
                clauses += supplied if indicator not in own else []
    return clauses


def _names(term: Term) -> Iterator[str]:
    pending = [term]
    while pending:
        term = deref(pending.pop())
        if type(term) in (list, str):
            yield _indicator(term)[0]
            pending += term[1:] if type(term) is list else []


@cache
def _support() -> dict[str, Predicates]:
    """What can be supplied to a peer, by name."""
    found = _refusals()
    for library in LIBRARIES:
        found |= _library(Path(library_folder(), f"{library}.pl"))
    found |= _read(PORTABLE.read_text(encoding="utf-8"))[0]
    by_name: dict[str, Predicates] = {}
    for indicator, clauses in found.items():
        by_name.setdefault(indicator[0], {})[indicator] = clauses
    return by_name


def _refusals() -> Predicates:
    """A clause that throws `lacks(Name/Arity)`, for each of pylog's predicates with arguments."""
    Engine()  # declares the built-ins
    return {
        (each.name, each.arity): [[NECK, most_general(each), _refusal(each)]]
        for each in (*BUILTINS["system"], *library_index())
        if each.arity and each.name[0].isalpha()
    }


def _refusal(predicate: Functor) -> Term:
    return compound("throw", compound("lacks", compound("/", predicate.name, predicate.arity)))


def _library(path: Path) -> Predicates:
    """One of pylog's libraries, with its private predicates renamed apart."""
    text = path.read_text(encoding="utf-8").replace("'$no_matching_rule'", "throw")
    predicates, (header, *_) = _read(text)
    exported = {export[1] for export in list_items(header[2])}
    private = "|".join(re.escape(name) for name, _ in predicates if name not in exported)
    return (
        _read(re.sub(rf"\b({private})\b", rf"\1_{path.stem}", text))[0] if private else predicates
    )


def _clause_text(clause: Term) -> str:
    names = {variable: f"V{n}" for n, variable in enumerate(term_variables(clause))}
    if is_compound(clause, NECK):
        goals = ", ".join(_text(goal, names) for goal in conjuncts(clause[2]))
        return f"{_text(clause[1], names)} :- {goals}."
    return _text(clause, names) + "."


def _text(term: Term, names: dict[Var, str]) -> str:
    term = deref(term)
    if type(term) is Var:
        return names[term]
    if term is NIL:
        return "[]"
    if type(term) in (str, String):
        text = term if type(term) is str else term.text
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
    if is_compound(term, CONS):
        items, tail = split_list(term)
        rest = "" if tail is NIL else "|" + _text(tail, names)
        return f"[{','.join(_text(item, names) for item in items)}{rest}]"
    if type(term) is list:
        return f"{_text(term[0].name, names)}({','.join(_text(a, names) for a in term[1:])})"
    return re.sub(r"^(-?\d+)e", r"\1.0e", repr(term))
