"""`library(clpq)`: linear constraints over the rationals."""

from pylog.constraints.linear.predicates import declare

declare("clpq")
