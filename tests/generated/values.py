"""Programs about values: arithmetic, and terms that are written and read back."""

from tests.generated.goals import COMPARISONS
from tests.generated.program import OWN, Clause, Goal, Program, applied

CLAUSES = 6

INTEGERS = ["0", "1", "-1", "2", "3", "-7", "10", "255", str(2**53 + 1), str(-(2**63)), str(10**30)]
OTHER_NUMBERS = ["0.0", "-0.0", "1.0", "-2.5", "0.5", "0.1", "1.0e10", "1.0e308", "1r3", "-7r2"]
NOT_NUMBERS = ["a", "_", "1+2", '"a"', "[1]", "pi", "inf", "nan"]
BINARY = ["+", "+", "-", "-", "*", "*", "/", "/", "min", "max", "copysign", "atan2"]
UNARY = ["-", "+", "abs", "sign", "float", "integer", "truncate", "round", "ceiling", "floor"]
UNARY += ["sqrt", "float_integer_part", "float_fractional_part", "rationalize", "log", "exp"]
INTEGER_BINARY = ["+", "-", "*", "//", "mod", "rem", "div", "gcd", "/\\", "\\/", "xor"]
INTEGER_UNARY = ["-", "abs", "sign", "\\", "msb"]

OPERATORS = ["-", "-", "+", "*", "^", "**", "=", ":-", "','", ";", "->", "\\+", "\\", "mod", "is"]
OPERATORS += [":", "dynamic", "'|'", "?-", "<", "'{}'", "'[|]'"]
ATOMS = ["a", "aB_1", "[]", "'[]'", "{}", "!", "'A'", "'_x'", "'a b'", "''", "'\\n'", "'don\\'t'"]
ATOMS += ["'\\\\'", "'/*'", "'%'", "é", "'É'", "'\\x7f\\'", "'1a'", "+++", "'a.b'", "∀"]
CONSTANTS = [*ATOMS, "'.'", '"s"', '"a\\"b\\n"', '""', "X", "Y", "'$VAR'(1)", "'$VAR'(x)", "1.0e-7"]

ROUND_TRIP = f"""\
round_trip{OWN}(T, Read) :-
    writeq(T), nl, write(T), nl, write_canonical(T), nl,
    format(atom(Text), '~W', [T, [quoted(true)]]), term_to_atom(Read, Text).
"""


def arithmetic_program(random):
    """Each expression is run as part of a clause, where it compiles, and as a term."""
    clauses, queries = [], []
    for i in range(CLAUSES):
        integral = random.random() < 0.5
        left, right = (_expression(random, random.randint(1, 3), integral) for _ in range(2))
        test = applied(random.choice(COMPARISONS), left, right)
        direct, indirect = Goal("Z is {}", left), Goal("E = {}, Z is E", left)
        body = random.choice([direct, direct, indirect, Goal("( {} -> Z = yes ; Z = no )", test)])
        clauses.append(Clause(f"e{i}{OWN}(X, Y, Z)", body))
        for _ in range(3):
            queries.append(
                f"e{i}{OWN}({_number(random, integral)}, {_number(random, integral)}, Z)"
            )
    return Program(tuple(clauses), tuple(queries))


def _number(random, integral):
    if random.random() < 0.02:
        return random.choice(NOT_NUMBERS)
    return random.choice(
        INTEGERS if random.random() < (0.97 if integral else 0.5) else OTHER_NUMBERS
    )


def _expression(random, depth, integral):
    kind = random.random()
    if not depth or kind < 0.1:
        return Goal(random.choice(["X", "Y", _number(random, integral)]))
    left = _expression(random, depth - 1, integral)
    if kind < 0.3:
        return applied(random.choice(INTEGER_UNARY if integral else UNARY), left)
    if kind < 0.4:  # a small right side keeps the result small
        name = random.choice(["^", "**", "<<", ">>"] if integral else ["^", "**"])
        return applied(name, left, Goal(str(random.choice([0, 1, 2, 3, -1, 65]))))
    right = _expression(random, depth - 1, integral)
    return applied(random.choice(INTEGER_BINARY if integral else BINARY), left, right)


def syntax_program(random):
    terms = [_term(random, random.randint(1, 4)) for _ in range(CLAUSES)]
    clauses = [Clause(f"t{i}{OWN}(T)", Goal("T = {}", term)) for i, term in enumerate(terms)]
    queries = [f"t{i}{OWN}(T), round_trip{OWN}(T, Read)" for i in range(CLAUSES)]
    return Program(tuple(clauses), tuple(queries), ROUND_TRIP)


def _term(random, depth):
    kind = random.random()
    if not depth or kind < 0.1:
        leaves = random.choice([CONSTANTS, CONSTANTS, INTEGERS, OTHER_NUMBERS, OPERATORS])
        return Goal(f"({random.choice(leaves)})")
    if kind < 0.2:
        return applied("'[|]'", _term(random, depth - 1), Goal("[]"))
    args = [_term(random, depth - 1) for _ in range(random.choice([1, 1, 2, 2, 2, 3]))]
    return applied(random.choice(OPERATORS if kind < 0.85 else ATOMS), *args)
