import math

import pytest

from pylog.terms.numerals import float_text, integer_text, parse_integer


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (1e14, "100000000000000.0"),
        (1e15, "1.0e+15"),
        (1234567890123456.0, "1.234567890123456e+15"),
        (1234567890123456.5, "1234567890123456.5"),
        (1e-4, "0.0001"),
        (1e-5, "1.0e-5"),
        (-0.0, "-0.0"),
        (-math.inf, "-1.0Inf"),
        (math.nan, "1.5NaN"),
    ],
)
def test_floats_are_written_as_by_swi(value, text):
    assert float_text(value) == text


def test_integers_beyond_pythons_digit_limit():
    assert integer_text(1 - 10**9000) == "-" + "9" * 9000
    assert parse_integer("-" + "9" * 9000) == 1 - 10**9000
    assert parse_integer("z" * 5000, 36) == 36**5000 - 1
