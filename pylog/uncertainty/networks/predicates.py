"""The predicates on networks. They import numpy only when one of them is called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pylog.engine.declarations import HOST
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.terms import Term
from pylog.terms.errors import existence_error, permission_error
from pylog.uncertainty.allowance import allowance_of
from pylog.uncertainty.errors import predicate

if TYPE_CHECKING:
    from pylog.uncertainty.networks.prolog import Declared


def _network(m: Machine, qualified: Term) -> tuple[Declared, Term]:
    """The network of the module that qualifies an argument, and that argument."""
    from pylog.uncertainty.networks.prolog import Declared

    module, argument = strip_module(qualified)
    return Declared(m, module), argument


@predicate("posteriors(+term, +term, +term, -term)")
def posteriors(m: Machine, variable: Term, evidence: Term, options: Term) -> Term:
    """`Variable-Distribution` for a variable, or for all if it is not ground."""
    network, variable = _network(m, variable)
    return network.posteriors(variable, evidence, options)


@predicate("d_separated(:term, +term, +term)")
def d_separated(m: Machine, these: Term, those: Term, given: Term) -> bool:
    """The network's arcs make two lists of variables independent, given a third."""
    network, these = _network(m, these)
    return network.d_separated(these, those, given)


@predicate("best_strategy(:term, -term, -term)")
def best_strategy(m: Machine, evidence: Term) -> Term:
    """Given a list of `Name=State`: the best rules, each `Observations-(Decision=Option)`, and
    their expected utility."""
    network, evidence = _network(m, evidence)
    return network.best_strategy(evidence)


@predicate("value_of_information(:term, +term, +term, -term)")
def value_of_information(m: Machine, variable: Term, decision: Term, evidence: Term) -> float:
    """The expected utility that is gained by observing a variable before a decision, given a
    list of `Name=State`."""
    network, variable = _network(m, variable)
    return network.value_of_information(variable, decision, evidence)


@predicate("bif_nodes(+path, -term)", HOST)
def bif_nodes(m: Machine, path: str) -> Term:
    """The facts that declare a file's nodes, once its network has been checked."""
    from pylog.uncertainty.networks.bif import file_nodes
    from pylog.uncertainty.networks.nodes import checked_nodes
    from pylog.uncertainty.networks.prolog import node_facts

    try:
        nodes = file_nodes(path, allowance_of(m))
    except FileNotFoundError:
        raise existence_error("source_sink", path) from None
    except OSError:
        raise permission_error("read", "source_sink", path) from None
    checked_nodes(nodes, allowance_of(m))
    return node_facts(nodes)
