"""Running the command line as a user does."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PYLOG = [sys.executable, "-m", "pylog"]


def environment(**extra):
    return {**os.environ, "PYTHONPATH": str(ROOT), **extra}


def run(command, stdin="", cwd=ROOT, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(
        command, input=stdin, cwd=cwd, env=environment(), encoding="utf-8", timeout=60, **options
    )


def pylog(*arguments, **options):
    done = run([*PYLOG, *map(str, arguments)], **options)
    assert "Traceback" not in done.stderr
    return done
