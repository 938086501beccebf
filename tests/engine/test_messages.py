import io

import pytest

from pylog import Engine, PrologError


def printed(goal, program=""):
    err = io.StringIO()
    kb = Engine(stderr=err)
    kb.consult_text(program)
    assert kb.holds(goal)
    return err.getvalue()


def words_for(goal, program=""):
    return printed(f"catch(({goal}), E, print_message(error, E))", program)


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("atom_length(_, _)", "atom_length/2: An argument is unbound"),
        ("atom_length(a, b)", "expected integer, but found b (an atom)"),
        ("_ is foo + 1", "foo/0 is not an arithmetic function"),
        ("op(1, bad, a)", "expected operator specifier, but found bad"),
        ("assertz(atom(_))", "No permission to modify static procedure atom/1"),
        ("write(nowhere, a)", "The stream nowhere does not exist"),
        ("term_to_atom(_, 'a b')", "Syntax error: operator expected"),
        ("throw(error(mine(1), context(p/1, 'and why')))", "p/1: Error: mine(1) (and why)"),
        ("throw(error(_, _))", "Error: _"),
        ("numlist(1, 100000, L), atom_length(f(L), _)", "|...]"),
        ("X = f(X), atom_length(X, _)", "f(f("),
    ],
)
def test_errors_in_words(goal, words):
    assert words in words_for(goal)


@pytest.mark.parametrize(
    ("goal", "suggestion"),
    [
        ("colour(_, _)", "colour/1"),
        ("color(_)", "colour/1"),
        ("atom_lenght(_, _)", "atom_length/2"),
        ("listToAssoc(_, _)", "list_to_assoc/2"),
    ],
)
def test_an_unknown_predicate_suggests_others(goal, suggestion):
    assert f"Did you mean {suggestion}" in words_for(goal, "colour(red).")


def test_a_predicate_that_is_not_imported_is_suggested():
    words = words_for("tax(_)", "shop:tax(20).")
    assert "Did you mean shop:tax/1, which is not imported here?" in words


def test_a_python_predicate_is_suggested():
    kb = Engine()
    kb.predicate(lambda name: name[0], name="initial")
    with pytest.raises(PrologError, match="Did you mean initial/2"):
        kb.holds("initial(tom)")


def test_nothing_is_suggested_for_a_name_unlike_any():
    assert words_for("zzyzx") == "ERROR: Unknown procedure zzyzx/0\n"


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("error", "ERROR: a\nERROR: b\n"),
        ("warning", "Warning: a\nWarning: b\n"),
        ("informational", "% a\n% b\n"),
        ("silent", ""),
    ],
)
def test_kinds(kind, text):
    assert printed(f'print_message({kind}, format("a~n~w", [b]))') == text


@pytest.mark.parametrize(
    "term",
    [
        "_",
        'time(a, _, "b")',
        "singletons(_, _)",
        "error(existence_error(procedure, _:_), _)",
        "error(syntax_error(punct(_, 1)), file(_, _, _, _))",
        "error(syntax_error(f()), _)",
        "error(type_error(_, _), context(_, f(_)))",
        'format("~w ~w", [a])',
        "format(_, _)",
    ],
)
def test_a_malformed_message_still_prints(term):
    assert printed(f"print_message(error, {term})").startswith("ERROR: ")


def test_a_program_words_its_own_messages():
    program = """
        :- multifile prolog:message//1, prolog:error_message//1.
        prolog:message(late(N)) --> ['~d days'-[N], nl, ansi(bold, late, [])].
        prolog:error_message(closed) --> ['We are closed'].
    """
    assert printed("print_message(warning, late(3))", program) == "Warning: 3 days\nWarning: late\n"
    assert words_for("throw(error(closed, _))", program) == "ERROR: We are closed\n"


def test_a_hook_that_raises_or_recurses_does_not_lose_the_message():
    goal = 'print_message(error, format("kept", []))'
    assert "kept" in printed(goal, "user:message_hook(_, _, _) :- throw(x).")
    assert "kept" in printed(goal, "user:message_hook(T, K, _) :- print_message(K, T).")


def test_time_reports_each_way_out():
    for goal, reports in [
        ("time(true)", 1),
        ("\\+ time(fail)", 1),
        ("catch(time(throw(x)), x, true)", 1),
        ("once(time((true ; true)))", 1),
        ("forall(time((true ; true ; fail)), true)", 3),
    ]:
        assert printed(goal).count(" inferences, ") == reports


def test_an_unknown_predicate_names_the_library_that_has_it():
    with pytest.raises(PrologError, match=r"use_module\(library\(clpfd\)\)"):
        Engine().once("all_distinct([1, 2])")
