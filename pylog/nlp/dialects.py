"""What differs between kinds of grammar: how they are parsed, and how results are shown."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from sys import maxunicode

from pylog.engine.loader import Loader
from pylog.engine.loader.libraries import is_library
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.world import World
from pylog.nlp.dcg import RuleReader
from pylog.nlp.network import Network
from pylog.nlp.relevance import drop_irrelevant
from pylog.nlp.rules import WORD, Symbol, bundle, reachable
from pylog.nlp.spelling import Vocabulary
from pylog.syntax import format_term, variable_name
from pylog.terms import COLON, CONS, Term, Var, compound, deref, term_variables
from pylog.terms.build import fresh_variables

_NUMBER_GOALS = ("number", "integer", "float", "between", "is", "<", ">", "=<", ">=")
_ATOM_GOALS = ("atom", "atom_number")
_BLANKS = tuple(map(ord, "\t\n\r"))
_BASICS = os.path.join("dcg", "basics.pl")


class Dialect:
    """A context-free grammar, whose phrases have no arguments."""

    top_down = False
    has_features = False
    has_probabilities = False
    reads_codes = False  # whether its words are the codes of characters

    def __init__(self, network: Network) -> None:
        self.network = network

    def word(self, word: Term) -> str:
        """A word as text, or `_` if any will do."""
        if self.reads_codes and type(word) is int and 0 <= word <= maxunicode:
            return chr(word)
        return word if type(word) is str else "_" if type(word) is Var else term_text(word)

    def sentence(self, words: Iterable[Term]) -> str:
        return ("" if self.reads_codes else " ").join(map(self.word, words))

    def label(self, symbol: Symbol, arguments: Term) -> str:
        return symbol.name

    def reading(self, arguments: Term) -> Term:
        """What a parse means, given the arguments of the start; None if parses mean nothing."""
        return None

    def logic(self, arguments: Term) -> str:
        """The reading as the grammar itself would write it."""
        return term_text(self.reading(arguments))

    def argument(self, symbol: Symbol, number: int, value: Term) -> str:
        """One argument of a phrase, for a message."""
        return term_text(value)


class Dcg(Dialect):
    """The rules that `Module:Body` reaches, as they are now."""

    top_down = True

    def __init__(self, world: World, qualified_body: Term, ignore_case: bool) -> None:
        start = RuleReader(world).symbol_for_body(qualified_body)
        drop_irrelevant(reachable(start), lambda symbol, argument: False)
        super().__init__(Network(start, RuleReader(world), ignore_case))

    def reading(self, arguments: Term) -> Term:
        start = strip_module(arguments[1])[1]
        return deref(start[-1]) if type(start) is list and len(start) > 1 else None


def term_text(term: Term) -> str:
    """With variables named A, B and so on."""
    names = {var: variable_name(n) for n, var in enumerate(term_variables(term))}
    return format_term(term, quoted=True, variable_names=names)


def program_procedures(world: World) -> list[Procedure]:
    """All but those of the libraries: first in the order of their files, and then the asserted."""
    files = world.part(Loader).files.values()
    loaded = [found for file in files if not is_library(file.name) for found in file.clauses]
    own = [*loaded, *world.database.module("user").procedures.values()]
    return list(dict.fromkeys(filter(None, map(world.database.counterpart, own))))


def general_call(procedure: Procedure) -> Term:
    """`Module:Nonterminal`, with a variable for each argument."""
    name, arity = procedure.functor.name, procedure.functor.arity - 2
    return [COLON, procedure.module, compound(name, *fresh_variables(arity)) if arity else name]


def program_terms(procedures: list[Procedure]) -> Iterator[Term]:
    """Every goal of the clauses, and every compound in them."""
    for procedure in procedures:
        for clause in procedure.store.clauses():
            queue, seen = [bundle([*clause.args, clause.body])], set()
            for term in queue:
                yield term
                for part in term[1:]:
                    if type(part) is list and id(part) not in seen:
                        seen.add(id(part))
                        queue.append(part)


def program_vocabulary(procedures: list[Procedure]) -> Vocabulary:
    """Every atom that stands as an argument might be a word."""
    atoms, names = [], set()
    for term in program_terms(procedures):
        names.add(term[0].name)
        is_goal = term[0] is not CONS  # where "!" is a cut
        atoms += [part for part in term[1:] if type(part) is str and not (is_goal and part == "!")]
    return Vocabulary(atoms, names.isdisjoint(_ATOM_GOALS) and not names.isdisjoint(_NUMBER_GOALS))


def reads_codes(world: World, start: Symbol) -> bool:
    """Whether the terminals are written in double quotes, or come from `library(dcg/basics)`."""
    rules = (rule for symbol in reachable(start) for rule in symbol.rules)
    words = [step.term for rule in rules for step in rule.steps if step.kind is WORD]
    if not all(type(word) is int and (word >= ord(" ") or word in _BLANKS) for word in words):
        return False
    return bool(words) or any(name.endswith(_BASICS) for name in world.part(Loader).files)
