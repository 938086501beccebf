"""Runs the examples of the README and of every page under docs/.

The blocks of a page run in order, in a folder that holds a copy of examples/. A `console` block
holds `$ commands` and their output, a `pycon` block is a doctest, and a `python` block must not
raise. In output, `...` stands for any text. Other blocks, such as `sh`, are not run, and nor is a
`console` block that shows no output: that is a recipe, such as the one that runs these tests.
"""

import doctest
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.shell import PYLOG, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
INSTALLING = re.compile(r".*pip install [^&]*&& \.venv/bin/")
PROGRAMS = f"""
pylog() {{ {shlex.join(PYLOG)} "$@"; }}
python() {{ {shlex.quote(sys.executable)} "$@"; }}
"""

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def check_commands(block, folder):
    commands = COMMAND.findall(block)
    if not any(expected for _, expected in commands):
        return
    for command, expected in commands:
        script = PROGRAMS + INSTALLING.sub("", command)
        output = run(["sh", "-c", script], cwd=folder, stderr=subprocess.STDOUT).stdout
        if not doctest.OutputChecker().check_output(
            expected.rstrip(), output.rstrip(), doctest.ELLIPSIS
        ):
            assert output == expected, command


def check_session(block, names, page):
    session = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session, clear_globs=False)
    assert results.attempted and not results.failed
    names.update(session.globs)


@each_page
def test_examples(page, tmp_path, monkeypatch, request):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if "pylog compare" in block or "pylog.swi" in block:
            request.getfixturevalue("swipl")
        if language == "console":
            check_commands(block, tmp_path)
        elif language == "pycon":
            check_session(block, names, page)
        elif language == "python":
            exec(block, names)


@each_page
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\(([\w./-]+\.\w+|[\w./-]+/)[#)]", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_picture_in_the_readme_is_what_its_command_draws(tmp_path):
    command = re.search(r"`pylog (query .*) proof.svg`", PAGES[0].read_text(encoding="utf-8"))[1]
    run([*PYLOG, *shlex.split(command), str(tmp_path / "proof.svg")], cwd=ROOT)
    assert (tmp_path / "proof.svg").read_bytes() == (ROOT / "docs/proof.svg").read_bytes()
