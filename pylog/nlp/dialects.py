"""What differs between kinds of grammar: how they are parsed, and how results are shown."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.loader import Loader
from pylog.engine.loader.libraries import is_library
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.world import World
from pylog.nlp.dcg import RuleReader
from pylog.nlp.network import Network
from pylog.nlp.relevance import drop_irrelevant
from pylog.nlp.rules import Symbol, bundle, reachable
from pylog.syntax import format_term, variable_name
from pylog.terms import COLON, CONS, Term, compound, deref, term_variables
from pylog.terms.build import fresh_variables


class Dialect:
    """A context-free grammar, whose phrases have no arguments."""

    top_down = False
    has_features = False

    def __init__(self, network: Network) -> None:
        self.network = network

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


def program_atoms(procedures: list[Procedure]) -> Iterator[str]:
    """Every atom that stands as an argument, and so might be a word."""
    for procedure in procedures:
        for clause in procedure.store.clauses():
            queue, seen = [bundle([*clause.args, clause.body])], set()
            for term in queue:
                for part in term[1:]:
                    if type(part) is str and (part != "!" or term[0] is CONS):  # not a cut
                        yield part
                    elif type(part) is list and id(part) not in seen:
                        seen.add(id(part))
                        queue.append(part)
