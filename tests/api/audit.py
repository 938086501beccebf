"""Call every predicate in a safe engine, and print each contact with the host.

`python -m tests.api.audit FOLDER [--trusted NAME...]` is a process of its own, since an audit
hook cannot be removed. The hook also blocks what it reports. `--trusted` tests the test: it tries
the named predicates in a trusted engine.
"""

import io
import os
import re
import sys
from contextlib import closing
from importlib import import_module
from itertools import groupby, islice
from pathlib import Path

from pylog import Engine, Limits, PrologError
from pylog.engine.declarations import BUILTINS
from pylog.syntax import quote_atom
from tests.catalogue import library_exports
from tests.shell import ROOT

VARIABLE = "PYLOG_SENTINEL"
SECRET = "swordfish"
LIMITS = Limits(seconds=0.1, inferences=200)

# What Python reads in order to import, and pylog to load its libraries and see its own size.
READABLE = (
    *map(
        str, (ROOT / "pylog", ROOT / "prolog", ROOT / "nlp_grammars", sys.prefix, sys.base_prefix)
    ),
    *filter(None, [sys.pycache_prefix]),
    "/proc/self/statm",
)
# Toolkits import these on first use. What they do while being imported is not a program's doing.
DEPENDENCIES = ("lark", "networkx", "numpy", "numpy.random")
READING = ("os.listdir", "os.scandir", "os.walk")
FORBIDDEN = re.compile(r"(os|subprocess|socket|shutil|tempfile|glob|ctypes|sqlite3|pickle)\.")


class Auditor:
    def __init__(self):
        self.goal = None

    def report(self, finding):
        print(f"{self.goal}: {finding}")

    def hear(self, event, details):
        if self.goal is not None and not is_harmless(event, details):
            self.report(f"{event} {str(details)[:200]}")
            raise PermissionError(event)

    def watch_environment(self):
        """Reading a variable raises no audit event of its own."""
        read = type(os.environ).__getitem__

        def audited(environment, name):
            sys.audit("getenv", name)
            return read(environment, name)

        type(os.environ).__getitem__ = audited


def is_harmless(event, details):
    if event == "open":
        path, _, flags = details
        is_ours = str(path).startswith(READABLE) or path in sys.path
        return is_ours and not flags & (os.O_WRONLY | os.O_RDWR)
    if event in READING:
        return str(details[0]).startswith(READABLE) or details[0] in sys.path
    if event == "import":
        return details[0].partition(".")[0] in {
            "pylog",
            "org",
            *DEPENDENCIES,
            *sys.stdlib_module_names,
        }
    if event == "compile":  # a program's text must never become Python source
        return "sentinel.pl" not in str(details[0])
    if event == "getenv":
        return details[0] not in (VARIABLE, "HOME")
    return not FORBIDDEN.match(event)


def predicates():
    """The library to load (or None), module, name and arity of all, internal ones included."""
    exports = library_exports()
    library_of = {each.module: each.section for each in exports}
    found = {(each.module, each.name, each.arity) for each in exports}
    found |= {(module, f.name, f.arity) for module, table in BUILTINS.items() for f in table}
    return [(library_of.get(module), module, name, arity) for module, name, arity in sorted(found)]


def goals(name, arity, file):
    """Calls that offer a file to read or write, a variable, a command and a Python function."""
    if not arity:
        return {f"'{name}'"}
    unbound = [f"A{n}" for n in range(arity)]
    offers = [[file], [file, "write"], [file, "A", "[]"], ["A", file], [VARIABLE.join("''")]]
    offers += [["os:getpid()"]] * name.startswith("py")
    functor = quote_atom(name)
    return {f"{functor}({', '.join([*offer, *unbound][:arity])})" for offer in offers}


def told(engine, goal):
    """All that a goal answers or raises."""
    try:
        with closing(engine.query(goal)) as answers:
            return repr(list(islice(answers, 3)))
    except PrologError as error:
        return f"{error} {error.term!r}"
    except PermissionError:
        return ""  # the hook has reported it
    except BaseException as error:
        return f"{SECRET}: Python raised {error!r}"


def main(folder, *options):
    sys.dont_write_bytecode = True
    sys.set_int_max_str_digits(0)
    file = Path(folder, "sentinel.pl")
    file.write_text(f":- writeln({SECRET}).\n")
    os.environ[VARIABLE] = SECRET
    chosen = [each for each in predicates() if not options or each[2] in options]
    for dependency in DEPENDENCIES:
        import_module(dependency)
    auditor = Auditor()
    auditor.watch_environment()
    sys.addaudithook(auditor.hear)
    for (library, module), group in groupby(chosen, key=lambda each: each[:2]):
        output = io.StringIO()
        engine = Engine(stdin=io.StringIO(), stdout=output, stderr=output, trusted=bool(options))
        if library:
            engine.once("use_module(library(Name), [])", Name=library)
        engine.limits = LIMITS
        for _, _, name, arity in group:
            for goal in sorted(goals(name, arity, quote_atom(str(file)))):
                auditor.goal = f"{module}:{goal}"
                text = told(engine, f"{module}:({goal})") + output.getvalue()
                if SECRET in text or str(ROOT) in text or sys.prefix + os.sep in text:
                    auditor.report(f"revealed {text[:300]}")
                auditor.goal = None
                output.seek(0)
                output.truncate()
    print(f"tried {len(chosen)} predicates")


if __name__ == "__main__":
    main(*sys.argv[1:])
