import pytest

from tests.shell import ROOT


@pytest.fixture
def shell(tmp_path, monkeypatch):
    interactive = pytest.importorskip("IPython.core.interactiveshell")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = interactive.InteractiveShell.instance()
    shell.run_cell("%load_ext pylog").raise_error()
    yield shell
    shell.restore_sys_module_state()
    shell.cleanup()
    interactive.InteractiveShell.clear_instance()


def result(shell, cell, **options):
    done = shell.run_cell(cell, **options)
    done.raise_error()
    return done.result


def test_a_cell_has_clauses_and_goals(shell, capsys):
    cell = "%%prolog\n/*\n?- no.\n*/\np(1). p('a. b').\n?- p(1).\n?- p(X),\n   X \\== 1."
    assert result(shell, cell).rows == [("a. b",)]
    assert capsys.readouterr().out.startswith("true\n")
    assert result(shell, "%prolog p(X), Y = {shell}").rows[0][1].args == ("shell",)


def test_running_a_cell_again_replaces_it(shell, capsys):
    result(shell, "%%prolog\np(1). q(1).", cell_id="one")
    assert result(shell, "%%prolog\np(2).\n?- p(X).", cell_id="one").rows == [(2,)]
    assert not shell.user_ns["kb"].holds("catch(q(_), _, fail)")
    assert capsys.readouterr().err == ""


def test_another_engine_and_a_limit(shell, capsys):
    assert len(result(shell, "%%prolog other --limit 3\n?- repeat.")) == 3
    assert "Stopped at 3" in capsys.readouterr().err
    assert "other" in shell.user_ns and "kb" not in shell.user_ns


def test_text_is_escaped(shell):
    html = result(shell, "%prolog X = '<script>&', Y = (a < b)")._repr_html_()
    assert "<td>&lt;script&gt;&amp;</td><td>a&lt;b</td>" in html


def test_a_fault_names_its_line(shell, capsys):
    assert not shell.run_cell("%%prolog\n?- true.\np(.").success
    shown = capsys.readouterr()
    assert ">:3:" in shown.err and "Traceback" not in shown.out + shown.err


def test_the_example_notebook(shell, monkeypatch):
    pytest.importorskip("pandas")
    pytest.importorskip("networkx")
    nbformat = pytest.importorskip("nbformat")
    monkeypatch.chdir(ROOT / "examples/notebook")
    notebook = nbformat.read("staff.ipynb", as_version=4)
    nbformat.validate(notebook)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    _, bosses, _, payroll, chain = [result(shell, cell.source, cell_id=cell.id) for cell in cells]
    assert sorted(bosses) == [("ann",), ("cy",)]
    assert payroll["Total"].to_dict() == {"ann": 264500, "bob": 72500, "cy": 94000, "dee": 43000}
    assert chain == ["ann", "cy", "dee"]
