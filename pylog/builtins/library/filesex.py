"""Copying files and removing whole directories."""

from __future__ import annotations

import os
import shutil

from pylog.builtins.files import attempt
from pylog.engine.declarations import HOST, builtin
from pylog.engine.machine import Machine

MODULE = "files_ex"


@builtin("copy_file(+path, +path)", HOST, module=MODULE)
def copy_file(m: Machine, source: str, target: str) -> bool:
    """Copy a file to a new name, or into a directory."""
    if os.path.isdir(target):
        target = os.path.join(target, os.path.basename(source))
    attempt("open", "source_sink", shutil.copyfile, source, target)
    return True


@builtin("delete_directory_and_contents(+path)", HOST, module=MODULE)
def delete_directory_and_contents(m: Machine, path: str) -> bool:
    """Remove a directory and all that is in it. Links are removed, and not followed."""
    is_tree = os.path.isdir(path) and not os.path.islink(path)
    attempt("delete", "directory", shutil.rmtree if is_tree else os.remove, path)
    return True
