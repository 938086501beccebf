"""Linear constraints over the rationals and over floats: `library(clpq)` and `library(clpr)`."""
