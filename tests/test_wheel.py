"""A built wheel holds everything that pylog needs, and asks for every package that it uses."""

import os
import subprocess
import sys
import venv
from importlib.metadata import Distribution, distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]

FILES = {
    "pets.pl": "dog(rex). dog(fido). cat(tom). pos(pet(rex)). pos(pet(fido)). neg(pet(tom)).",
    "kids.csv": "name,age\nAl,3\nBo,5\n",
    "dogs.txt": "Every dog barks. Rex is a dog.",
    "rain.pl": "0.3::rain. wet :- rain. query(wet).",
    "fan.pl": ":- use_module(library(knowledge)). hot. if hot then fan.",
    "domain.pddl": "(define (domain d) (:predicates (lit)) (:action light :effect (lit)))",
    "problem.pddl": "(define (problem p) (:domain d) (:init) (:goal (lit)))",
    "some.p": "fof(a, axiom, p(a)). fof(c, conjecture, ?[X]: p(X)).",
    "unit.plt": ":- begin_tests(a). test(b) :- true. :- end_tests(a).",
}
# The arguments, and part of the output.
RUNS = [
    (["ask", "--kb", "kids.csv", "Who is the oldest kid?"], "Bo\n"),
    (["ask", "--text", "dogs.txt", "Does Rex bark?"], "yes\n"),
    (["compare", "-g", "true"], "SWI-Prolog was not found"),
    (["expert", "fan.pl", "--forward"], "hot => fan"),
    (["infer", "rain.pl"], "wet: 0.3"),
    (["learn", "pets.pl"], "pet(A) :- dog(A)."),
    (["parse", "Every otter catches a fish."], "all(A,implies(otter(A),"),
    (["plan", "domain.pddl", "problem.pddl"], "(light)"),
    (["prove", "some.p"], "SZS status Theorem"),
    (["query", "pets.pl", "cat(X)"], "X = tom\n"),
    (["test", "unit.plt"], "1 passed"),
]


def run(*command, cwd, status=0, env=None):
    finished = subprocess.run(
        command, cwd=cwd, env=env, input="", capture_output=True, text=True, timeout=120
    )
    assert finished.returncode == status, finished.stderr
    return finished.stdout + finished.stderr


def link_dependencies(package, site):
    """Lend this environment's copies of what a package requires, so that no network is needed."""
    for requirement in map(Requirement, package.requires or []):
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        needed = distribution(requirement.name)
        for name in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(needed.locate_file(name))
        link_dependencies(needed, site)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs a program of an environment with only the wheel and its dependencies, and no swipl."""
    folder = tmp_path_factory.mktemp("wheel")
    offline = ["--no-deps", "--no-index"]
    run(*PIP, "wheel", *offline, "--no-build-isolation", ROOT, cwd=folder)
    [wheel] = folder.glob("pylog-*.whl")
    venv.create(folder / "venv")
    scripts = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    run(*PIP, "--python", scripts / "python", "install", *offline, wheel, cwd=folder)
    [metadata] = folder.glob("venv/**/pylog-*.dist-info")
    link_dependencies(Distribution.at(metadata), metadata.parent)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    env = {name: value for name, value in os.environ.items() if not name.startswith("PY")}
    env["PATH"] = str(scripts)
    return lambda program, *arguments, status=0: run(
        scripts / program, *arguments, cwd=folder, status=status, env=env
    )


@pytest.mark.parametrize(("arguments", "expected"), RUNS, ids=[each[0][0] for each in RUNS])
def test_command(installed, arguments, expected):
    assert expected in installed("pylog", *arguments, status=2 if "compare" in arguments else 0)


def test_no_command_is_left_out(installed):
    listed = installed("pylog", "--help").split("commands:\n")[1].splitlines()
    assert {line.split()[0] for line in listed} == {arguments[0] for arguments, _ in RUNS}


def test_every_library_loads(installed):
    folder = ROOT / "prolog"
    names = [
        path.relative_to(folder).with_suffix("").as_posix()
        for path in folder.rglob("*.pl")
        if ":- module(" in path.read_text(encoding="utf-8")  # the others are included
        and not path.parent.with_suffix(".pl").exists()  # a part of the library of that name
    ]
    goal = f"forall(member(L, {names}), use_module(library(L), [])), last([a, b], X), print(X)"
    assert installed("pylog", "-g", goal, "-t", "halt") == "b"


def test_the_comparison_driver_ships(installed):
    script = (
        "from pylog.swi.sessions import pylog_session\n"
        "print(*pylog_session(10).run('last([1, 2], X)', 1).answers)"
    )
    assert installed("python", "-I", "-c", script) == "X = 2\n"
