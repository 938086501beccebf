"""Reasoning with uncertainty: probabilistic programs, networks, evidence and fuzzy logic."""

from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.programs.api import degrees, load_program, probabilities, probability

__all__ = ["ModelError", "degrees", "load_program", "probabilities", "probability"]
