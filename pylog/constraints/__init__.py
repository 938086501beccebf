"""Constraint solvers, each the Python half of a library."""
