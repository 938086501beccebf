"""What an engine knows about the sources that it has loaded, and those that it is loading."""

from __future__ import annotations

from pylog.engine.clauses import Clause, Origin
from pylog.engine.inherited import InheritedClauses
from pylog.engine.loader.progress import ProgressBar
from pylog.engine.machine import Machine
from pylog.engine.messages import report
from pylog.engine.modules import Procedure
from pylog.engine.world import Part, World
from pylog.syntax import ReadTerm
from pylog.terms import Functor, Term

STYLES = frozenset(("singleton", "discontiguous", "no_effect"))


class SourceFile:
    """A loaded source, and what it added. Loading it again makes a new record."""

    __slots__ = ("clauses", "context", "modified", "module", "name")

    def __init__(self, name: str, modified: float | None = None) -> None:
        self.name = name
        self.modified = modified
        self.context = "user"  # the module that it was loaded into
        self.module: str | None = None  # the module that it declares
        self.clauses: dict[Procedure, list[Clause]] = {}


class Load:
    """A load in progress."""

    def __init__(self, m: Machine, file: SourceFile, is_library: bool = False) -> None:
        self.m = m
        self.world = m.world
        self.file = file
        self.is_library = is_library
        self.must_be_module = False
        self.reloading = False
        self.reading = [file.name]  # the file, and then those that it is including
        self.read: ReadTerm | None = None  # the latest term
        self.line = 0
        self.started = False  # whether it is too late for a module header
        self.faults = 0
        self.progress = ProgressBar(m.world)
        self.fatal: Exception | None = None  # an error that ends the load
        self.current: Procedure | None = None  # where the latest clause went
        self.scattered: set[Procedure] = set()
        self.initializations: list[tuple[Term, Origin]] = []
        # A library's directives and clauses, kept for other engines.
        self.script: list[Step] | None = None

    @property
    def place(self) -> Origin:
        return self.reading[-1], self.line

    def report(self, kind: str, term: Term) -> None:
        self.faults += 1
        self.progress.hide()
        report(self.m, kind, term, self.place)


class Definition:
    """A clause, and the predicate that it is for."""

    __slots__ = ("clause", "functor", "module", "single_sided")

    def __init__(
        self, module: str, functor: Functor, clause: Clause, single_sided: bool = False
    ) -> None:
        self.module = module
        self.functor = functor
        self.clause = clause
        self.single_sided = single_sided


Step = tuple[int, Term]  # a line, and a `Definition` or a directive's goal


class Loader(Part):
    """`roots` are the folders whose Prolog files a safe engine may load while Python consults.

    `main` is the goal of `initialization(Goal, main)`, and `programs` are those of
    `initialization(Goal, program)`: each with its place, for the command line to run.
    """

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.roots: list[str] = []
        self.consulting = False
        self.files: dict[str, SourceFile] = {}
        self.loads: list[Load] = []
        self.styles = STYLES
        self.main: tuple[Term, Origin | None] | None = None
        self.programs: tuple[tuple[Term, Origin | None], ...] = ()

    def fork(self, world: World) -> Loader:
        copy = Loader(world)
        unfinished = [load.file for load in self.loads]
        for name, file in self.files.items():
            twin = copy.files[name] = SourceFile(name, file.modified)
            twin.context, twin.module, clauses = file.context, file.module, file.clauses
            if file in unfinished:
                clauses = {procedure: added[:] for procedure, added in clauses.items()}
            # Only a load in progress adds to these.
            twin.clauses = InheritedClauses(world.database, clauses)  # type: ignore[assignment]
        copy.styles = self.styles
        return copy

    @property
    def place(self) -> Origin | None:
        """The file and line of the term that is being loaded."""
        return self.loads[-1].place if self.loads else None

    def report(self, m: Machine, kind: str, term: Term) -> None:
        report(m, kind, term, self.place)

    def record(self, name: str, file: SourceFile | None) -> None:
        """Note that a file is loaded or, with None, that it no longer is."""
        journal, previous = self.world.database.journal, self.files.get(name)
        if journal is not None:
            journal.setdefault((self, name), lambda: self._set(name, previous))
        self._set(name, file)

    def _set(self, name: str, file: SourceFile | None) -> None:
        if file is None:
            self.files.pop(name, None)
        else:
            self.files[name] = file
