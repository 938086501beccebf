import io

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError

FAULTY = "p(new).\nq(a b).\n:- atom_length(_, _).\nr(1).\n"


def values(kb, name):
    return [answer.X for answer in kb.query("call(Name, X)", Name=name)]


def test_consulting_again_replaces_a_files_clauses(tmp_path):
    kb, file = Engine(), tmp_path / "p.pl"
    for text in ("p(1).", "p(2)."):
        file.write_text(text)
        assert kb.consult(file) == []
    assert values(kb, "p") == [2]


def test_texts_add_up_unless_they_share_a_name():
    kb = Engine()
    kb.consult_text("p(1).")
    kb.consult_text("q(1).", name="rules")
    kb.consult_text("r(1).")
    kb.consult_text("s(1).", name="rules")
    assert [n for n in "pqrs" if kb.holds("current_predicate(N/1)", N=n)] == ["p", "r", "s"]


def test_a_faulty_consult_changes_nothing_and_names_every_fault(tmp_path):
    kb, file = Engine(), tmp_path / "p.pl"
    file.write_text("p(old).")
    kb.consult(file)
    file.write_text(FAULTY)
    with pytest.raises(PrologError) as raised:
        kb.consult(file)
    error = raised.value
    assert (error.file, error.line, error.column) == (str(file), 2, 5)
    assert f"{file}:2:5: Syntax error" in str(error)
    assert f"{file}:3: atom_length/2" in str(error)
    assert values(kb, "p") == ["old"]
    assert not kb.holds("current_predicate(r/1)")


def test_collecting_loads_the_rest():
    err = io.StringIO()
    kb = Engine(stderr=err)
    found = kb.consult_text(FAULTY, errors="collect")
    assert [(m.kind, m.line) for m in found] == [("error", 2), ("error", 3), ("warning", 3)]
    assert (values(kb, "r"), err.getvalue()) == ([1], "")


def test_warnings_are_printed_and_returned():
    err = io.StringIO()
    [warning] = Engine(stderr=err).consult_text("\np(Lonely).", name="p")
    assert (
        err.getvalue() == f"Warning: {warning}\n" == "Warning: p:2: Singleton variables: Lonely\n"
    )


def test_a_missing_file(tmp_path):
    with pytest.raises(PrologError, match=r"absent\.pl.* does not exist"):
        Engine().consult(tmp_path / "absent.pl")


def test_limits_hold_while_loading():
    kb = Engine(limits=Limits(seconds=0.1))
    with pytest.raises(LimitExceeded):
        kb.consult_text("p(1).\n:- repeat, fail.")
    assert not kb.holds("current_predicate(p/1)")


def test_a_file_loads_only_what_is_under_its_root(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "outside.pl").write_text("p(outside).")
    (tmp_path / "app/inside.pl").write_text("p(inside).")
    near, far = tmp_path / "app/near.pl", tmp_path / "app/far.pl"
    near.write_text(":- consult(inside).")
    far.write_text(":- consult('../outside').")

    def loaded(file, **options):
        kb = Engine()
        kb.consult(file, **options)
        return values(kb, "p")

    assert loaded(near) == ["inside"]
    assert loaded(far, root=tmp_path) == ["outside"]
    for file, options in ((far, {}), (near, {"root": None})):
        with pytest.raises(PrologError, match="this engine is safe"):
            loaded(file, **options)


def test_queries_cannot_load_from_the_root_afterwards(tmp_path):
    kb, file = Engine(), tmp_path / "p.pl"
    file.write_text("p(1).")
    kb.consult(file)
    with pytest.raises(PrologError, match="this engine is safe"):
        kb.once("consult(File)", File=str(file))
