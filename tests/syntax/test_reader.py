import pytest

from pylog.syntax import (
    PrologSyntaxError,
    Reader,
    Syntax,
    clause_end,
    format_canonical,
    parse_number,
    read_term_from_text,
)
from pylog.terms import atom


def clauses(text, syntax=None):
    reader = Reader(text)
    return list(iter(lambda: reader.read(syntax or Syntax()), None))


def canonical(text, **flags):
    return format_canonical(read_term_from_text(text, Syntax(**flags)).term)


def fault(text):
    with pytest.raises(PrologSyntaxError) as caught:
        clauses(text)
    return caught.value


def test_clauses_know_their_place():
    text = "#!/usr/bin/env pylog\r\na.\r\n\r\n% note\r\nb :-\r\n  c. /* x\r\n */ d.\r\n% end"
    found = [(clause.line, text[clause.start : clause.end]) for clause in clauses(text)]
    assert found == [(2, "a."), (5, "b :-\r\n  c."), (7, "d.")]


def test_variables_and_singletons():
    clause = read_term_from_text("f(A, _B, __C, _d, _1, _, _1a, _é, _É, R, R, _M, _M, _2, _2)")
    assert clause.occurring_once == ["A", "_B", "__C", "_d", "_1", "_1a", "_é", "_É"]
    assert clause.singletons == ["A", "_d", "_é"]
    assert clause.repeated_singletons == ["_M"]
    assert clause.variable_names["A"] is clause.term[1]


def test_reading_goes_on_after_an_error():
    reader = Reader("a.\n  foo(a,\n   b c).\nx('a\\z. b'). y.\nz(\"abc).\n", "e.pl")
    results = []
    for _ in range(5):
        try:
            results.append(format_canonical(reader.read().term))
        except PrologSyntaxError as error:
            results.append(format_canonical(error.ball))
    assert results == [
        "a",
        "error(syntax_error(operator_expected),file('e.pl',3,4,16))",
        "error(syntax_error(undefined_char_escape(z)),file('e.pl',4,5,25))",
        "y",
        "error(syntax_error(end_of_file_in_quoted('\"')),file('e.pl',5,1,37))",
    ]
    assert reader.read() is None


def test_an_error_shows_the_place_and_the_cause():
    error = fault("a.\nfoo(a, [b).\n")
    assert (error.line, error.column, error.message) == (2, 10, "`]` expected, not `)`")
    assert error.excerpt == "foo(a, [b).\n         ^"


@pytest.mark.parametrize("text", ["X = point{x: 1}.", "X = _{}.", "X = {|html||<p>|}."])
def test_unsupported_syntax_says_so(text):
    assert "not supported" in fault(text).message


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ('"ab"', {"double_quotes": "codes"}, "[97,98]"),
        ('"ab"', {"double_quotes": "chars"}, "[a,b]"),
        ('"ab"', {"double_quotes": "atom"}, "ab"),
        ("`ab`", {"back_quotes": "string"}, '"ab"'),
        ("f(`)", {"back_quotes": "symbol_char"}, "f('`')"),
        (r"'a\'", {"character_escapes": False}, r"'a\\'"),
        ("f(A, _a, _a, B(c))", {"var_prefix": True}, "f('A',A,A,'B'(c))"),
        ("2/6", {"rational_syntax": "natural"}, "1r3"),
    ],
)
def test_flags(text, flags, expected):
    assert canonical(text, **flags) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("a", "a"), ("a.", "a"), ("a. b", "a"), ("a % c", "a"), ("+", "+"), ("% c", "end_of_file")],
)
def test_the_full_stop_is_optional_in_a_text(text, expected):
    assert canonical(text) == expected


def test_an_unfinished_character_code_is_an_error():
    with pytest.raises(PrologSyntaxError):
        read_term_from_text("0'")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a. b.", 2),
        ("a.% b", 2),
        ("X =.. Y.\n", 8),
        ("X = 0'. .\n", 9),
        ("X = 0''', a.", 12),
        ("X = 16'ff.", 10),
        ("a /* . */.", 10),
        ("a % .\n", None),
        ("'a. ", None),
        ("a /* . ", None),
        ("1.5", None),
    ],
)
def test_clause_end(text, expected):
    assert clause_end(text) == expected


def test_parse_number():
    texts = ["+1", "-0x1A", "0'a", "1e5", "1 000", "4r2"]
    assert [repr(parse_number(text)) for text in texts] == [
        "1",
        "-26",
        "97",
        "100000.0",
        "1000",
        "2",
    ]
    for text in ["", " 1", "1 ", "- 1", "--1", "1.", "inf", "1e400", "0'", "²"]:
        assert parse_number(text) is None


@pytest.mark.parametrize("double_quotes", ["string", "codes"])
def test_facts_read_the_same_in_a_large_file(double_quotes):
    arguments = ["a1", "'B c'", "-42", "007", "1.5", '"s.t"', "'it''s'", "'a\\n'", "1 000", "1e3"]
    arguments += ["0'a", "X", "[]", "'[]'", "dynamic", "é", "1r3", "'a\nb'", "- 1", "9" * 5000]
    arguments += ["[a, -1,2.5]", "['a,]', \"]\"]", "[dynamic,is]", "[a|b]", "[[a]]", "''''", "''"]
    arguments += ['"a""b"', "[ a]", "[1 000]"]
    facts = [f"edge({a}, {b})." for a in arguments for b in arguments]
    facts += ["one(a).", "three(1,2,3).", "two(a, b).", "one(1).", "three(a,b,c)."]
    found = clauses("\n".join(facts), Syntax(double_quotes=double_quotes))
    assert [format_canonical(clause.term) for clause in found] == [
        canonical(fact, double_quotes=double_quotes) for fact in facts
    ]
    assert found[1].term[1] is atom("a1")
    assert found[1].term[2] is atom("B c")
    assert found[-1].line == "\n".join(facts).count("\n") + 1
