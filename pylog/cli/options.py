"""`swipl`'s options, read by hand: argparse is too slow to import, and reads them otherwise."""

from __future__ import annotations

USAGE = """\
usage: pylog [OPTION]... [FILE]... [-- ARG...]
       pylog COMMAND [--help] ...

Load Prolog files, run the goals, and start the toplevel, as swipl does.

options:
  -g GOAL            run a goal after loading; may be repeated
  -t GOAL            run this goal in place of the toplevel, and halt
  -f FILE            load an initialisation file first, if it exists
  -s FILE, -l FILE   load a file; after -l, initialization(_, main) is not run
  -p ALIAS=DIR       add to file_search_path/2
  -q, --quiet        print no banner and no informational messages
  --on-error=HOW     after an error message: print (go on), halt, or status (halt/0 gives 1)
  --on-warning=HOW   likewise, for warnings
  --stack-limit=SIZE the memory that a query may take, such as 500m or 4g
  --profile          at the end, show the time that each predicate took
  --help, --version

commands:"""

SOURCE_SUFFIXES = (".pl", ".prolog", ".plt")
_UNITS = {"b": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}
# These tune parts of SWI-Prolog that pylog does not have. Scripts pass them, so they are allowed.
_WITHOUT_EFFECT = ("tty", "packs", "signals", "threads", "debug", "pce")


class UsageError(Exception):
    pass


class Options:
    def __init__(self, arguments: list[str]) -> None:
        self.goals: list[str] = []
        self.toplevel: str | None = None
        self.init_file: str | None = None
        self.files: list[str] = []
        self.search_paths: list[tuple[str, str]] = []
        self.flags: dict[str, str | int] = {}
        self.runs_main = True
        self.profiles = False
        self.request: str | None = None  # "help" or "version"
        self.argv = arguments[:]
        self.has_separator = False
        self.read()

    def read(self) -> None:
        """Take options, and then files, from the front of `argv`. The rest is the program's."""
        argv = self.argv
        while argv and argv[0].startswith("-") and argv[0] != "--":
            option = argv.pop(0)
            if option.startswith("--"):
                self._long_option(option)
            else:
                for letter in option[1:] or "-":
                    self._short_option(letter)
        if argv and argv[0] != "--":
            self.files.append(argv.pop(0))
        while argv and argv[0].endswith(SOURCE_SUFFIXES):
            self.files.append(argv.pop(0))
        self.has_separator = argv[:1] == ["--"]
        if self.has_separator:
            del argv[0]

    @property
    def goals_follow_files(self) -> bool:
        """Whether this is `pylog FILE -g GOAL`, where `swipl` would only start its toplevel."""
        idle = not (self.goals or self.toplevel or self.has_separator)
        options = self.argv[: self.argv.index("--")] if "--" in self.argv else self.argv
        return idle and ("-g" in options or "-t" in options) and options[0].startswith("-")

    def _short_option(self, letter: str) -> None:
        if letter == "q":
            self.flags["verbose"] = "silent"
        elif letter == "O":
            self.flags["optimise"] = "true"
        elif letter not in "gtfslp":
            raise UsageError(f"unknown option -{letter}")
        elif not self.argv:
            raise UsageError(f"-{letter} needs a value")
        else:
            self._option_with_value(letter, self.argv.pop(0))

    def _option_with_value(self, letter: str, value: str) -> None:
        if letter == "g":
            self.goals.append(value)
        elif letter == "t":
            self.toplevel = value
        elif letter == "f":
            self.init_file = value
        elif letter == "p":
            alias, equals, folders = value.partition("=")
            if not equals:
                raise UsageError(f"-p needs ALIAS=DIR, not {value}")
            self.search_paths[:0] = [(alias, folder) for folder in folders.split(":")]
        else:
            self.files.append(value)
            self.runs_main &= letter != "l"

    def _long_option(self, option: str) -> None:
        name, _, value = option[2:].partition("=")
        name = name.replace("-", "_")
        if name in ("help", "version"):
            self.request = name
        elif name == "quiet":
            self.flags["verbose"] = "normal" if value == "false" else "silent"
        elif name in ("on_error", "on_warning"):
            if value not in ("print", "halt", "status"):
                raise UsageError(f"{option}: the choices are print, halt and status")
            self.flags[name] = value
        elif name == "profile":
            self.profiles = True
        elif name == "stack_limit":
            digits, unit = (value[:-1], value[-1].lower()) if value[-1:].isalpha() else (value, "b")
            if not digits.isdecimal() or unit not in _UNITS:
                raise UsageError(f"{option}: expected a size such as 500m or 4g")
            self.flags[name] = int(digits) * _UNITS[unit]
        elif name.removeprefix("no").removeprefix("_") not in _WITHOUT_EFFECT:
            raise UsageError(f"unknown option {option}")
