"""`library(clpr)`: linear constraints over floats."""

from pylog.constraints.linear.predicates import declare

declare("clpr")
