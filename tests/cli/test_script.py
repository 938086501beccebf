"""`pylog FILE...` beside `swipl FILE...`."""

import shlex
import signal
import subprocess
import sys

import pytest

from tests.shell import PYLOG, ROOT, environment, pylog, run

FILES = {
    "ok.pl": "p(1). :- initialization(write(ok)).",
    "more.pl": ":- write(more).",
    "script": ":- write(script).",
    "bad.pl": "p(a b). p(3).",
    "warn.pl": "p(X).",
    "main.pl": """
        :- initialization(main, main).
        main(Args) :- print(Args), Args \\== [fail], ( Args == [raise] -> throw(x) ; true ).
    """,
    "lib/found.pl": ":- write(found).",
}
ARGV = "-g 'current_prolog_flag(argv, A), print(A)' -t halt"

# The arguments, and SWI-Prolog's output and exit status.
RUNS = [
    ("-g 'write(a)' -g 'write(b)' -t halt", "ab", 0),
    ("-g fail -g 'write(b)'", "", 1),
    ("-g 'atom_length(_, _)'", "", 2),
    ("-g 'f('", "", 2),
    ("-g abort", "", 1),
    ("-g 'catch(halt(300), _, true)'", "", 44),
    ("-g 'at_halt(write(a)), at_halt(fail), at_halt(write(b))' -t halt", "ba", 0),
    ("-t fail", "", 1),
    ("-qg 'write(a)' -t true", "a", 0),
    ("-q ok.pl", "ok\n\n", 0),
    (f"{ARGV} ok.pl more.pl -- a -b", "okmore[a,'-b']", 0),
    (f"{ARGV} script a more.pl", "script[a,'more.pl']", 0),
    (f"{ARGV} -f more.pl -s ok -- x", "moreok[x]", 0),
    ("-f absent -g halt", "", 0),
    ("-g 'write(a)' absent.pl", "", 1),
    ("-g 'p(X), write(X)' -t halt bad.pl", "3", 0),
    ("--on-error=status -g halt bad.pl", "", 1),
    ("--on-error=status -g 'halt(0)' bad.pl", "", 0),
    ("--on-error=halt -g 'write(a)' -t halt bad.pl", "", 1),
    ("--on-warning=status -g halt warn.pl", "", 1),
    ("-p mine=lib -g 'consult(mine(found))' -t halt", "found", 0),
    ("main.pl a -g b", "[a,'-g',b]", 0),
    ("main.pl -g b", "['-g',b]", 0),
    ("main.pl fail", "[fail]", 1),
    ("main.pl raise", "[raise]", 2),
    ("-g 'write(g)' -t 'write(t)' main.pl", "g[]t", 0),
    ("-l main.pl -t halt", "", 0),
    (
        "--stack-limit=20m -g 'catch(length(L, 9999999), _, halt(7)), L = [_|_]'",
        "",
        7,
    ),
    ("-z", "", 1),
    ("-g", "", 1),
]
each_run = pytest.mark.parametrize(("line", "output", "status"), RUNS, ids=[r[0] for r in RUNS])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    (folder / "lib").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text + "\n")
    return folder


@each_run
def test_output_and_status(folder, line, output, status):
    done = pylog(*shlex.split(line), cwd=folder)
    assert (done.stdout, done.returncode) == (output, status)


@each_run
def test_swi_prolog_agrees(swipl, folder, line, output, status):
    done = run(["swipl", *shlex.split(line)], cwd=folder)
    assert (done.stdout, done.returncode) == (output, status)


def test_goals_may_follow_the_files(folder):
    assert pylog("ok.pl", *shlex.split(ARGV), "--", "a", cwd=folder).stdout == "ok[a]"


def test_help():
    assert "  query " in pylog("--help").stdout


def test_files_left_open_are_flushed(tmp_path):
    pylog("-g", "open(out, write, S), write(S, kept), halt", cwd=tmp_path)
    assert (tmp_path / "out").read_text() == "kept"


def start(*arguments):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen([*PYLOG, *arguments], env=environment(), text=True, **pipes)
    process.stdout.readline()
    return process


@pytest.mark.parametrize(
    ("arguments", "status", "lines"),
    [(["-g", "repeat, writeln(y), fail"], 2, 1), (["query", "repeat"], 0, 0)],
)
def test_a_closed_pipe(arguments, status, lines):
    with start(*arguments) as process:
        process.stdout.close()
        assert (process.wait(20), len(process.stderr.readlines())) == (status, lines)


def test_ctrl_c():
    import_compiler = "forall(between(1, 5000, N), N > 0)"  # an import may swallow the signal
    with start("-g", import_compiler, "-g", "nl, flush_output, repeat, fail") as process:
        process.send_signal(signal.SIGINT)
        assert (process.wait(20), process.stderr.read()) == (130, "\n")


def test_starting_imports_nothing_slow():
    code = """if True:
        import sys
        before = set(sys.modules)
        from pylog.cli.main import main
        main(["-g", "true", "-t", "halt"])
        print(*set(sys.modules) - before)
    """
    imported = set(run([sys.executable, "-c", code]).stdout.split())
    slow = {"argparse", "typing", "json", "pathlib", "dataclasses", "prompt_toolkit", "pylog.api"}
    assert "pylog.builtins" in imported
    assert not imported & {*slow, "pylog.engine.messages.wording"}


def test_the_version_is_the_changelogs_latest():
    latest = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").split("\n## ")[1].split()[0]
    assert pylog("--version").stdout == f"pylog {latest}\n"


def test_an_unknown_tier_is_named(monkeypatch):
    monkeypatch.setenv("PYLOG_TIER", "fast")
    done = pylog("-g", "true", "-t", "halt")
    assert done.returncode == 2
    assert "PYLOG_TIER is 'fast'" in done.stderr


def test_a_reason_replaces_suggestions():
    done = pylog("-g", "thread_exit(0)", "-t", "halt")
    assert "does not support threads" in done.stderr
    assert "Did you mean" not in done.stderr


def test_a_file_in_utf16_gets_one_error(tmp_path):
    (file := tmp_path / "wide.pl").write_text("a(1).\na(2).\n", encoding="utf-16")
    done = pylog("-g", "true", "-t", "halt", file)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "wide.pl" in done.stderr
    assert "save it as UTF-8" in done.stderr


def test_curly_quotes_are_pointed_out(tmp_path):
    (file := tmp_path / "pasted.pl").write_text("a(\u201cb\u201d).\n", encoding="utf-8")
    assert "curly quotes" in pylog("-g", "true", "-t", "halt", file).stderr
