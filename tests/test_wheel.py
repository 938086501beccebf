"""A built wheel holds everything that pylog needs."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]


def run(*command, cwd):
    finished = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120
    )
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def test_a_wheel_installs_and_runs_outside_the_checkout(tmp_path):
    offline = ["--no-deps", "--no-index"]
    run(*PIP, "wheel", *offline, "--no-build-isolation", ROOT, cwd=tmp_path)
    [wheel] = tmp_path.glob("pylog-*.whl")
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    run(*PIP, "--python", scripts / "python", "install", *offline, wheel, cwd=tmp_path)

    goal = "list_to_assoc([b-2, a-1], A), assoc_to_keys(A, Keys), print(Keys), nl"
    assert run(scripts / "pylog", "-g", goal, "-t", "halt", cwd=tmp_path) == "[a,b]\n"
    script = (
        "from pylog.swi.sessions import pylog_session\n"
        "print(*pylog_session(10).run('last([1, 2], X)', 1).answers)"
    )
    assert run(scripts / "python", "-I", "-c", script, cwd=tmp_path) == "X = 2\n"
