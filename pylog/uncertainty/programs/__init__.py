"""Probabilistic programs: clauses become a ground program, and that a decision diagram."""
