"""Reasoning with uncertainty: probabilistic programs, networks, evidence and fuzzy logic."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pylog.uncertainty import fuzzy
from pylog.uncertainty.dempster_shafer import Masses
from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.programs.api import degrees, load_program, probabilities, probability
from pylog.uncertainty.results import Posteriors

if TYPE_CHECKING:
    from pylog.uncertainty.networks.bif import parse_bif, read_bif
    from pylog.uncertainty.networks.decisions import Policy, Strategy
    from pylog.uncertainty.networks.network import Network
    from pylog.uncertainty.networks.nodes import chance, decision, utility
    from pylog.uncertainty.networks.prolog import network_of

__all__ = [
    "Masses", "ModelError", "Network", "Policy", "Posteriors", "Strategy", "chance", "decision",
    "degrees", "fuzzy", "load_program", "network_of", "parse_bif", "probabilities", "probability",
    "read_bif", "utility",
]  # fmt: skip

# These import numpy, which the rest does without.
_IN_NETWORKS = {
    "Network": "network", "Policy": "decisions", "Strategy": "decisions",
    "chance": "nodes", "decision": "nodes", "utility": "nodes", "network_of": "prolog",
    "parse_bif": "bif", "read_bif": "bif",
}  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _IN_NETWORKS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.networks.{_IN_NETWORKS[name]}"), name)
