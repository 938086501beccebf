"""Loading files and libraries, and asking about what is loaded."""

from __future__ import annotations

import os
from collections.abc import Iterator

from pylog.builtins.options import choice, option_values
from pylog.engine.checks import must_be_bool, must_be_callable, wrong_type
from pylog.engine.database import functor_of, qualified_indicator
from pylog.engine.declarations import HOST, PURE, STATE, builtin, control, macro, nondeterministic
from pylog.engine.loader.definitions import define, definition_of, unload
from pylog.engine.loader.directives import run_initialization
from pylog.engine.loader.indicators import members, parse_indicator
from pylog.engine.loader.libraries import is_library, may_name
from pylog.engine.loader.loading import Options, load_path, load_source
from pylog.engine.loader.paths import SOURCE_EXTENSIONS, base_folders, candidates, find_source
from pylog.engine.loader.state import STYLES, Load, Loader, SourceFile
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import strip_module
from pylog.engine.single_sided import most_general
from pylog.engine.streams import Streams
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    NIL,
    Term,
    Var,
    atom,
    compound,
    copy_term,
    deref,
    functor,
    indicator,
    is_compound,
    list_items,
    make_list,
    new_var,
)
from pylog.terms.errors import Thrown, Uncatchable, existence_error
from pylog.terms.text import strict_text_of

_KNOWN_STYLES = STYLES | {"atom", "charset", "var_branches"}
_MOMENTS = ("after_load", "now", "main", "program", "restore", "restore_state", "prepare_state")


def _load_each(m: Machine, specs: Term, options: Options) -> bool:
    for module, spec in members(specs):
        if spec == "user":
            load_source(m, _typed_text(m), atom("user://1"), module, options)
        elif options.condition != "exists":
            load_path(m, find_source(m, spec), module, options)
        elif exists_source(m, spec):
            load_path(m, find_source(m, spec), module, Options("true", options.imports))
    return True


def _typed_text(m: Machine) -> str:
    """Standard input, up to its end or a line that says `end_of_file.`"""
    stream = m.world.part(Streams).user_input
    lines = []
    while (line := stream.read_through("\n")) and line.strip() != "end_of_file.":
        lines.append(line)
    return "".join(lines)


@builtin("consult(:term)", STATE)
def consult(m: Machine, files: Term) -> bool:
    """Load a file, or each of a list, replacing what it defined before. `user` is the keyboard."""
    return _load_each(m, files, Options())


@builtin("[|](:term, +term)", STATE)
def consult_list(m: Machine, first: Term, rest: Term) -> bool:
    """`[File, ...]` consults the files."""
    return consult(m, first) and consult(m, [COLON, first[1], rest])


@builtin("ensure_loaded(:term)", STATE)
def ensure_loaded(m: Machine, files: Term) -> bool:
    """Load the files that are not loaded yet, and import what they export."""
    return _load_each(m, files, Options("not_loaded"))


@builtin("use_module(:term)", STATE)
@builtin("use_module(:term, +term)", STATE)
@builtin("autoload(:term)", STATE)
@builtin("autoload(:term, +term)", STATE)
def use_module(m: Machine, files: Term, imports: Term = "all") -> bool:
    """Load a module unless it is loaded, and import all its exports, a list or `except(List)`.
    `PI as Name` renames one."""
    return _load_each(m, files, Options("not_loaded", imports, must_be_module=True))


@builtin("reexport(:term)", STATE)
@builtin("reexport(:term, +term)", STATE)
def reexport(m: Machine, files: Term, imports: Term = "all") -> bool:
    """As `use_module/1,2`, and export the imported predicates in turn."""
    return _load_each(m, files, Options("not_loaded", imports, must_be_module=True, reexport=True))


@builtin("load_files(:term)", STATE)
@builtin("load_files(:term, +term)", STATE)
def load_files(m: Machine, files: Term, option_list: Term = NIL) -> bool:
    """Load files, with the options `if`, `imports`, `must_be_module`, `reexport` and `stream`."""
    given = option_values(option_list)
    options = Options(
        choice(given.get("if", "true"), "if", ("true", "changed", "not_loaded", "exists")),
        given.get("imports", "all"),
        must_be_bool(given.get("must_be_module", "false")),
        must_be_bool(given.get("reexport", "false")),
    )
    if "stream" not in given:
        return _load_each(m, files, options)
    module, name = strip_module(files)
    text = m.world.part(Streams).reader(given["stream"]).read()
    load_source(m, text, atom(strict_text_of(name)), module, options)
    return True


@builtin("unload_file(+nonvar)", STATE)
def unload_file(m: Machine, spec: Term) -> bool:
    """Remove the clauses that a file added."""
    loader = m.world.part(Loader)
    for name in (spec, *candidates(m, spec, SOURCE_EXTENSIONS, base_folders(loader))):
        if type(name) is str and name in loader.files and not is_library(name):
            unload(m.world, loader.files[name])
            break
    return True


@builtin("exists_source(+nonvar)", STATE)
def exists_source(m: Machine, spec: Term) -> bool:
    """Succeed if there is such a file, and it may be loaded."""
    try:
        find_source(m, spec)
    except Uncatchable:
        raise
    except Thrown:
        return False
    return True


@builtin("exists_source(+nonvar, -term)", HOST)
def source_path(m: Machine, spec: Term) -> str | None:
    """The path of the source that a specification names."""
    return find_source(m, spec) if exists_source(m, spec) else None


@builtin("compile_aux_clauses(:term)", STATE)
def compile_aux_clauses(m: Machine, clauses: Term) -> bool:
    """Add a list of clauses, unexpanded, to the file being loaded. Fails if there is none."""
    loads = m.world.part(Loader).loads
    if not loads:
        return False
    load, (module, clauses) = loads[-1], strip_module(clauses)
    is_list, current = clauses is NIL or is_compound(clauses, CONS), load.current
    try:
        for clause in list_items(clauses) if is_list else [clauses]:
            load.current = None  # so that no predicate counts as scattered
            define(load, definition_of(clause, module, load.place))
    finally:
        load.current = current
    return True


@builtin("compile_predicates(:term)", STATE)
def compile_predicates(m: Machine, specs: Term) -> bool:
    """Make the listed dynamic predicates static."""
    database = m.world.database
    for context, spec in members(specs):
        module, predicate = parse_indicator(spec, context)
        procedure = database.own(module, predicate)
        if not procedure.defined:
            raise existence_error("procedure", [COLON, module, indicator(predicate)])
        procedure.dynamic = False
        database.changed(predicate)
    return True


@builtin("initialization(:goal)", STATE, iso=True)
@builtin("initialization(:goal, +atom)", STATE)
def initialization(m: Machine, goal: Term, moment: str = "after_load") -> bool:
    """Run a goal once its file is loaded. The second argument may also be `now`, or `main`
    for a script's main goal, after which the process ends."""
    must_be_callable(strip_module(goal)[1])
    choice(moment, "initialization_type", _MOMENTS)
    loader, goal = m.world.part(Loader), copy_term(goal)
    if moment == "main":
        loader.main = goal, loader.place
    elif moment == "program":
        loader.programs += ((goal, loader.place),)
    elif moment == "after_load" and loader.loads:
        loader.loads[-1].initializations.append((goal, loader.loads[-1].place))
    elif moment in ("after_load", "now"):
        run_initialization(m, goal, loader.place)
    return True


@control("style_check(+term)", STATE)
def style_check(m: Machine, change: Term, k: Frame) -> Frame:
    """Turn a warning on (`+Style`) or off (`-Style`) to the end of the file, or ask (`?(Style)`).
    The styles are `singleton` and `discontiguous`."""
    loader = m.world.part(Loader)
    for _, item in members(change):
        sign = item[0].name if type(item) is list and len(item) == 2 else None
        if sign == "?":
            asked = deref(item[1])
            styles = [style for style in sorted(loader.styles) if _fits(asked, style)]
            return m.call([COLON, "lists", compound("member", asked, make_list(styles))], k)
        if sign not in ("+", "-"):
            raise wrong_type("style_specifier", item)
        style = {choice(deref(item[1]), "style_name", _KNOWN_STYLES)}
        loader.styles = loader.styles | style if sign == "+" else loader.styles - style
    return k


@builtin("no_style_check(+atom)", STATE)
def no_style_check(m: Machine, style: str) -> bool:
    """Quintus Prolog's name for `style_check(-Style)`, in which `singleton` is `single_var`."""
    change = compound("-", "singleton" if style == "single_var" else style)
    return bool(style_check(m, change, True))


@builtin("require(:term)", STATE)
def require(m: Machine, specs: Term) -> bool:
    """Load the libraries that define the listed predicates, and report those that none does."""
    for context, spec in members(specs):
        module, predicate = parse_indicator(spec, context)
        if m.world.resolve(module, predicate) is None:
            missing = existence_error("procedure", qualified_indicator(module, predicate))
            m.world.part(Loader).report(m, "error", missing)
    return True


def _fits(pattern: Term, name: str) -> bool:
    return type(pattern) is Var or pattern == name


def _shown_files(m: Machine, name: Term) -> list[SourceFile]:
    files = [file for file in m.world.part(Loader).files.values() if _fits(name, file.name)]
    return [file for file in files if may_name(m.world, file.name)]


@nondeterministic("source_file(?term)", PURE)
def source_file(m: Machine, name: Term) -> list[str]:
    """A file that is loaded."""
    return [file.name for file in _shown_files(m, name)]


@nondeterministic("source_file_property(?term, ?term)", PURE)
def source_file_property(m: Machine, name: Term, wanted: Term) -> list[tuple[str, Term]]:
    """A loaded file's `modified(Time)`, `module(Module)` or `number_of_clauses(Count)`."""
    return [
        (file.name, compound(kind, value))
        for file in _shown_files(m, name)
        for kind, value in (
            ("modified", file.modified),
            ("module", file.module),
            ("number_of_clauses", sum(map(len, file.clauses.values()))),
        )
        if value is not None and (type(wanted) is Var or is_compound(wanted, functor(kind, 1)))
    ]


@macro("source_file(:term, -term)")
def source_file_of(head: Term, file: Term) -> Term:
    """The file that defines a predicate, which is given by its most general goal."""
    module = new_var()
    return [COMMA, compound("context_module", module), compound("$source_file", module, head, file)]


@nondeterministic("$source_file(+atom, ?term, ?term)", PURE)
def defined_in(m: Machine, context: str, given: Term, source: Term) -> list[tuple[Term, str]]:
    module, head = strip_module(given, context)
    files = _shown_files(m, source)
    defined = [(p, file.name) for file in files for p in file.clauses if len(p.store)]
    if is_compound(head, COLON):  # any module
        return [([COLON, p.module, most_general(p.functor)], name) for p, name in defined]
    if type(head) is not Var:
        wanted = m.world.database.lookup(module, functor_of(head))
        return [(given, name) for p, name in defined if p is wanted]
    heads = [(most_general(p.functor), name) for p, name in defined if p.module == module]
    return heads if head is given else [([COLON, module, each], name) for each, name in heads]


@builtin("source_location(-term, -term)", PURE)
def source_location(m: Machine) -> Term:
    """The file and line of the term that is being loaded."""
    return m.world.part(Loader).place


@nondeterministic("prolog_load_context(?term, -term)", PURE)
def prolog_load_context(m: Machine, key: Term) -> list[tuple[str, Term]]:
    """What is being loaded: `module`, `file`, `source`, `directory`, `term`, `term_position`,
    `variable_names`, `dialect`, `script` and `reloading`."""
    loads = m.world.part(Loader).loads
    facts = [("module", m.world.source_module), *(_context(loads[-1]) if loads else ())]
    return [fact for fact in facts if _fits(key, fact[0])]


def _context(load: Load) -> Iterator[tuple[str, Term]]:
    yield "file", load.reading[-1]
    yield "source", load.file.name
    if os.path.isabs(load.reading[-1]):
        yield "directory", atom(os.path.dirname(load.reading[-1]))
    yield "dialect", load.world.flags["emulated_dialect"]
    yield "script", "false"
    if load.reloading:
        yield "reloading", "true"
    if (read := load.read) is not None:
        names = [compound("=", name, variable) for name, variable in read.variable_names.items()]
        yield "term_position", compound("$stream_position", read.start, read.line, 0, read.start)
        yield "variable_names", make_list(names)
        yield "term", read.term
