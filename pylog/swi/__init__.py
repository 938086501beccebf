"""Comparison with SWI-Prolog."""
