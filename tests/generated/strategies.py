"""Programs from seeds, for hypothesis and for long runs.

A program takes thousands of choices, more than hypothesis will draw, so it draws only the seed.
`Program.shrunk` does the shrinking.
"""

from random import Random

from hypothesis import strategies as st

from tests.generated.coroutines import coroutining_program
from tests.generated.predicates import control_program
from tests.generated.values import arithmetic_program, syntax_program

KINDS = {
    "coroutining": coroutining_program,
    "control": control_program,
    "arithmetic": arithmetic_program,
    "syntax": syntax_program,
}


def generate(kind, seed):
    return KINDS[kind](Random(seed))


def programs(kind):
    return st.integers(0, 2**32).map(lambda seed: generate(kind, seed))
