"""Production rules: their syntax, their incremental matching, and the order in which they fire."""
