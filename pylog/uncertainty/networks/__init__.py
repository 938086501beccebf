"""Bayesian networks, and decision networks: those with decision and utility nodes."""
