"""Which predicates the recorded cases call, and which of them can raise an error.

A case calls what its goal names, and what the clauses of its file that the goal names do.
"""

import io
import re
from collections import defaultdict
from contextlib import closing, suppress
from itertools import groupby

from pylog import Engine, LimitExceeded, Limits, PrologError
from pylog.syntax import PrologSyntaxError, Reader, quote_atom
from pylog.terms import deref
from tests.casefile import CaseFile, case_files
from tests.catalogue import libraries, subterms

# Built-ins that add two arguments to a grammar rule's name.
GRAMMAR_CALLS = {"phrase", "call_dcg", "phrase_from_file", "phrase_from_stream", "-->"}
BAD_ARGUMENTS = ("_", "-1", "f(x)", "a")


def read_terms(text, syntax):
    reader = Reader(text)
    while True:
        with suppress(PrologSyntaxError):  # some cases test syntax of their own
            if (read := reader.read(syntax)) is None:
                return
            yield deref(read.term)


def named_in(term):
    names = set(subterms(term))
    if any(name in GRAMMAR_CALLS for name, _ in names):
        names |= {(name, arity + 2) for name, arity in names}
    return names


def _syntax_with_library_operators():
    engine = Engine()
    for name, _, source in libraries():
        if re.search(r"\bop\(\d", source):
            engine.once("use_module(library(Name), [op(_, _, _)])", Name=name)
    return engine.world.syntax("user")


def calls_of_cases():
    """For each case, the (name, arity) of all that it calls, and whether it meets an error."""
    syntax = _syntax_with_library_operators()
    for path in case_files():
        bodies = defaultdict(set)
        for case in CaseFile(path).cases:
            for clause in read_terms(case.preamble, syntax):
                if type(clause) is list and len(clause) == 3:
                    head, _ = next(subterms(clause[1]), (None, 0))
                    bodies[head] |= named_in(clause)
                elif type(clause) is list and clause[0].name == ":-":
                    yield named_in(clause), False
            names = set().union(*map(named_in, read_terms(case.goal + "\n", syntax)))
            has_error = any(line.startswith("%!") or "_error" in line for line in case.recorded)
            yield names.union(*[bodies[name] for name, _ in names]), has_error


def failing_calls(predicates):
    """For each predicate that raises an error when given nonsense, a goal that shows it."""
    for (module, section), group in groupby(predicates, lambda each: (each.module, each.section)):
        engine = Engine(stdin=io.StringIO(), stdout=io.StringIO(), stderr=io.StringIO())
        if module != "system":
            engine.once("use_module(library(Name))", Name=section)
        for predicate in group:
            goals = (_with_all(predicate, argument) for argument in BAD_ARGUMENTS)
            if predicate.arity and (goal := next((g for g in goals if _raises(engine, g)), None)):
                yield predicate, goal


def _with_all(predicate, argument):
    return f"{quote_atom(predicate.name)}({', '.join([argument] * predicate.arity)})"


def _raises(engine, goal):
    try:
        with closing(engine.query(goal, limits=Limits(inferences=1000))) as answers:
            next(answers, None)
    except PrologError as error:
        return not isinstance(error, LimitExceeded)
    return False
