"""Files, directories, the environment and the shell."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from pylog.builtins.options import choice, must_be_encoding, must_be_path, option_values
from pylog.builtins.wildcards import matches
from pylog.engine.declarations import HOST, PURE, builtin
from pylog.engine.streams import Streams, open_file, os_error
from pylog.terms import Term, Var, atom, make_list
from pylog.terms.errors import error_with_message, existence_error
from pylog.terms.text import text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_ACCESS = {
    "read": os.R_OK,
    "write": os.W_OK,
    "append": os.W_OK,
    "execute": os.X_OK,
    "search": os.X_OK,
    "exist": os.F_OK,
    "none": os.F_OK,
}


def attempt(action: str, kind: str, operation: Callable[..., Term], *paths: str) -> Term:
    try:
        return operation(*paths)
    except OSError as fault:
        raise os_error(fault, action, kind, atom(paths[0])) from None


@builtin("exists_file(+path)", HOST)
def exists_file(m: Machine, path: str) -> bool:
    """Whether this is the name of a regular file."""
    return os.path.isfile(path)


@builtin("exists_directory(+path)", HOST)
def exists_directory(m: Machine, path: str) -> bool:
    """Whether this is the name of a directory."""
    return os.path.isdir(path)


@builtin("access_file(+path, +atom)", HOST)
def access_file(m: Machine, path: str, mode: str) -> bool:
    """Whether a file allows `read`, `write`, `append`, `execute`, `search`, `exist` or `none`."""
    permission = _ACCESS[choice(mode, "io_mode", _ACCESS)]
    if permission == os.W_OK and not os.path.exists(path):
        path = os.path.dirname(path) or "."
    return mode == "none" or os.access(path, permission)


@builtin("same_file(+path, +path)", HOST)
def same_file(m: Machine, first: str, second: str) -> bool:
    """Whether two names stand for one file."""
    both_exist = os.path.exists(first) and os.path.exists(second)
    return os.path.samefile(first, second) if both_exist else first == second


@builtin("size_file(+path, -term)", HOST)
def size_file(m: Machine, path: str) -> Term:
    """The size of a file in bytes."""
    return attempt("size", "file", os.path.getsize, path)


@builtin("time_file(+path, -term)", HOST)
def time_file(m: Machine, path: str) -> Term:
    """When a file was last changed, in seconds since 1970."""
    return attempt("time", "file", os.path.getmtime, path)


@builtin("delete_file(+path)", HOST)
def delete_file(m: Machine, path: str) -> bool:
    """Delete a file, or an empty directory."""
    is_directory = os.path.isdir(path) and not os.path.islink(path)
    attempt("delete", "file", os.rmdir if is_directory else os.remove, path)
    return True


@builtin("rename_file(+path, +path)", HOST)
def rename_file(m: Machine, old: str, new: str) -> bool:
    """Rename a file, replacing any that has the new name."""
    attempt("rename", "file", os.replace, old, new)
    return True


@builtin("make_directory(+path)", HOST)
def make_directory(m: Machine, path: str) -> bool:
    """Create a directory."""
    attempt("create", "directory", os.mkdir, path)
    return True


@builtin("delete_directory(+path)", HOST)
def delete_directory(m: Machine, path: str) -> bool:
    """Delete an empty directory."""
    attempt("delete", "directory", os.rmdir, path)
    return True


@builtin("directory_files(+path, -term)", HOST)
def directory_files(m: Machine, path: str) -> Term:
    """The names in a directory, with `.` and `..`, in no particular order."""
    names = attempt("read", "directory" if os.path.exists(path) else "file", os.listdir, path)
    return make_list([atom(name) for name in (".", "..", *names)])


@builtin("working_directory(+term, +term)", HOST)
def working_directory(m: Machine, old: Term, new: Term) -> bool:
    """Get, and then set, the working directory of the process."""
    current = attempt("read", "directory", os.path.abspath, ".")
    if not m.unify(old, atom(os.path.join(current, ""))):
        return False
    attempt("chdir", "directory", os.chdir, must_be_path(new) or ".")
    return True


@builtin("file_base_name(+path, -term)", PURE)
def file_base_name(m: Machine, path: str) -> str:
    """The last part of a path."""
    return atom(os.path.basename(path.rstrip("/")) or path[:1])


@builtin("file_directory_name(+path, -term)", PURE)
def file_directory_name(m: Machine, path: str) -> str:
    """A path without its last part."""
    return atom(os.path.dirname(path.rstrip("/") or path[:1]) or ".")


@builtin("file_name_extension(+term, +term, +term)", PURE)
def file_name_extension(m: Machine, base: Term, extension: Term, name: Term) -> bool:
    """Split a file name into its base and extension, or add an extension that it lacks."""
    if type(name) is Var:
        stem, suffix = text_of(base), text_of(extension)
        suffix = "." + suffix.removeprefix(".") if suffix else ""
        return m.unify(name, atom(stem if stem.endswith(suffix) else stem + suffix))
    path = text_of(name)
    stem, dot, suffix = path.rpartition(".")
    if not dot or "/" in suffix:
        stem, suffix = path, ""
    if type(extension) is not Var and text_of(extension).removeprefix(".") != suffix:
        return False
    if type(extension) is Var and not m.unify(extension, atom(suffix)):
        return False
    return m.unify(base, atom(stem)) if type(base) is Var else text_of(base) == stem


@builtin("is_absolute_file_name(+path)", PURE)
def is_absolute_file_name(m: Machine, path: str) -> bool:
    """Whether a path starts at the root."""
    return os.path.isabs(path)


@builtin("prolog_to_os_filename(+term, +term)", PURE)
def prolog_to_os_filename(m: Machine, portable: Term, native: Term) -> bool:
    """Convert between a path written with `/` and the operating system's form of it."""
    if type(portable) is Var:
        return m.unify(portable, atom(must_be_path(native).replace(os.sep, "/")))
    return m.unify(native, atom(must_be_path(portable).replace("/", os.sep)))


def _has_wildcard(pattern: str) -> bool:
    return any(wildcard in pattern for wildcard in "*?[{")


def _entries_matching(m: Machine, folder: str, pattern: str) -> list[str]:
    """A hidden entry matches only a pattern that starts with a dot."""
    if not _has_wildcard(pattern):
        return [pattern]
    try:
        names = [os.curdir, os.pardir, *os.listdir(folder or os.curdir)]
    except OSError:
        return []
    visible = [name for name in names if name[0] != "." or pattern[0] == "."]
    return [name for name in visible if matches(m, pattern, name)]


def _variable_value(reference: re.Match[str]) -> str:
    name = reference[1] or reference[2]
    if name not in os.environ:
        raise existence_error("variable", name)
    return os.environ[name]


@builtin("expand_file_name(+path, -term)", HOST)
def expand_file_name(m: Machine, pattern: str) -> Term:
    """The sorted names that match a pattern with `*`, `?`, `[...]` and `{a,b}`, after replacing
    `~` and `$VARIABLE`. A name with no wildcard need not exist."""
    pattern = re.sub(r"\$(\w+)|\$\{(\w+)\}", _variable_value, os.path.expanduser(pattern))
    if not _has_wildcard(pattern):
        return make_list([atom(pattern)])
    paths = [""]
    for segment in pattern.rstrip("/").split("/"):
        paths = [f"{path}{name}/" for path in paths for name in _entries_matching(m, path, segment)]
    return make_list(sorted(atom(path[:-1]) for path in paths if os.path.lexists(path[:-1])))


def _remove_if_present(path: str) -> None:
    if os.path.isfile(path):
        os.remove(path)


def _temporary_file(prefix: str, suffix: str = "") -> str:
    """Create an empty private file, which goes when the process ends."""
    import atexit
    from tempfile import mkstemp

    descriptor, path = attempt("create", "file", lambda p: mkstemp(suffix, p), f"pylog_{prefix}_")
    os.close(descriptor)
    atexit.register(_remove_if_present, path)
    return atom(path)


@builtin("tmp_file(+path, -term)", HOST)
def tmp_file(m: Machine, base: str) -> str:
    """An unused name for a temporary file, which is deleted when the process ends."""
    path = _temporary_file(base)
    os.remove(path)
    return path


@builtin("tmp_file_stream(+term, +term, +term)", HOST)
def tmp_file_stream(m: Machine, first: Term, second: Term, third: Term) -> bool:
    """Create a temporary file and open it to write: `tmp_file_stream(Encoding, File, Stream)`, or
    `tmp_file_stream(File, Stream, Options)` with the options `encoding` and `extension`."""
    if type(first) is Var:
        file, stream, options = first, second, option_values(third)
    else:
        file, stream, options = second, third, {"encoding": first}
    encoding = options.get("encoding", "text")
    encoding = must_be_encoding("octet" if encoding == "binary" else encoding)
    extension = must_be_path(options.get("extension", ""))
    path = _temporary_file("tmp", extension and f".{extension}")
    opened = m.world.part(Streams).add(open_file(path, "write", encoding))
    return m.unify(file, path) and m.unify(stream, opened)


@builtin("getenv(+path, -term)", HOST)
def getenv(m: Machine, name: str) -> str | None:
    """The value of an environment variable. Fails if it has none."""
    return atom(os.environ[name]) if name in os.environ else None


@builtin("setenv(+text, +text)", HOST)
def setenv(m: Machine, name: str, value: str) -> bool:
    """Set an environment variable of the process."""
    try:
        os.environ[name] = value
    except (OSError, ValueError):
        raise error_with_message("system_error", "Invalid argument") from None
    return True


@builtin("unsetenv(+path)", HOST)
def unsetenv(m: Machine, name: str) -> bool:
    """Remove an environment variable of the process."""
    os.environ.pop(name, None)
    return True


@builtin("shell(+path, -term)", HOST)
def shell_status(m: Machine, command: str) -> int:
    """Run a command in the system's shell, and give its exit status."""
    import subprocess

    m.world.part(Streams).flush_all()
    return attempt("execute", "shell", lambda c: subprocess.call(c, shell=True), command)  # type: ignore[no-any-return]


@builtin("shell(+path)", HOST)
def shell(m: Machine, command: str) -> bool:
    """Run a command in the system's shell. Fails unless its exit status is 0."""
    return shell_status(m, command) == 0
