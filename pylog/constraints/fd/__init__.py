"""Constraints over integers.

A `Variable` holds a domain, and the propagators to wake when it shrinks. A `Solver` runs them
until nothing changes, or one raises `Inconsistent`. Every change is on the machine's trail, so
Prolog's backtracking is the only backtracking there is.
"""
