"""Fuzzy logic: sets, quantifiers and Mamdani controllers."""

from pylog.uncertainty.fuzzy.control import Controller, Inference, Rule, Variable
from pylog.uncertainty.fuzzy.prolog import controller_of
from pylog.uncertainty.fuzzy.quantifiers import quantified
from pylog.uncertainty.fuzzy.sets import (
    FuzzySet,
    bell,
    fairly,
    falling,
    gaussian,
    graded,
    polyline,
    rising,
    sigmoid,
    trapezoid,
    triangle,
    very,
)

__all__ = [
    "Controller", "FuzzySet", "Inference", "Rule", "Variable", "bell", "controller_of", "fairly",
    "falling", "gaussian", "graded", "polyline", "quantified", "rising", "sigmoid", "trapezoid",
    "triangle", "very",
]  # fmt: skip
