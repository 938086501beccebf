"""Compiles hot Prolog to Python functions, in the general and the direct tier.

Read from the top: `program` decides what to compile, `selection` picks clauses, and `emitter`
walks a body. `general` and `direct` say what a call and a success mean in each tier.
"""
