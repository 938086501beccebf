"""Estimates for big-integer operations, which Python cannot interrupt once they start."""

from __future__ import annotations

from pylog.engine.arithmetic.table import Number
from pylog.terms import compound
from pylog.terms.errors import error_with_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

# With one operand between these, an operation takes time linear in the other.
BIG = 1 << 4096
MINUS_BIG = -BIG

_DIGIT_BITS = 30
_KARATSUBA_EXPONENT = 1.585
_KARATSUBA_STEP_SECONDS = 6e-9
_SCHOOLBOOK_STEP_SECONDS = 1.5e-9
_NOTICEABLE_SECONDS = 0.05
# Repeated squaring would take days to fill the memory, so one step has a ceiling of its own.
_LONGEST_SECONDS = 10


def bits_of(number: Number) -> int:
    """The size of an integer or a rational."""
    return max(number.numerator.bit_length(), number.denominator.bit_length())  # type: ignore[no-any-return]


def afford_size(m: Machine, bits: int) -> None:
    m.reserve(bits // 7)


def afford_product(m: Machine, left_bits: int, right_bits: int) -> None:
    afford_size(m, left_bits + right_bits)
    short, long = sorted((left_bits / _DIGIT_BITS, right_bits / _DIGIT_BITS))
    _afford_time(m, long * short ** (_KARATSUBA_EXPONENT - 1) * _KARATSUBA_STEP_SECONDS)


def afford_schoolbook(m: Machine, left_bits: int, right_bits: int) -> None:
    """For division and gcd, in which each digit of one number meets each digit of another."""
    _afford_time(m, left_bits * right_bits / _DIGIT_BITS**2 * _SCHOOLBOOK_STEP_SECONDS)


def afford_quotient(m: Machine, dividend: int, divisor: int) -> None:
    afford_schoolbook(m, dividend.bit_length() - divisor.bit_length(), divisor.bit_length())


def afford_reduction(m: Machine, a: Number, b: Number) -> None:
    """For an operation on two exact numbers that takes a greatest common divisor."""
    afford_schoolbook(m, bits_of(a), bits_of(b))


def _afford_time(m: Machine, seconds: float) -> None:
    if seconds > _LONGEST_SECONDS:
        raise error_with_message(compound("resource_error", "memory"), "the numbers are too large")
    if seconds > _NOTICEABLE_SECONDS:
        m.expect_delay(seconds)
