"""`pylog FILE...`: load, run the goals, and go on to the toplevel, as `swipl` does."""

from __future__ import annotations

import os
import sys

import pylog.builtins
from pylog.builtins.system import halt, halt_with
from pylog.cli.options import USAGE, Options, UsageError
from pylog.engine.goals import read_goal
from pylog.engine.machine import Machine
from pylog.engine.messages import Place, report, report_exception
from pylog.engine.streams import Streams
from pylog.engine.world import World
from pylog.terms import Term, atom, compound, make_list, undo
from pylog.terms.errors import Halt, Thrown

FAILED, RAISED = 1, 2  # exit statuses


def run_script(arguments: list[str], commands: dict[str, str]) -> int:
    try:
        options = Options(arguments)
        if options.request == "help":
            print(USAGE, *[f"  {name:18} {job}" for name, job in commands.items()], sep="\n")
        elif options.request == "version":
            print("pylog", pylog.__version__)
        else:
            return _run_to_halt(options)
    except UsageError as fault:
        print(f"pylog: {fault}; see pylog --help", file=sys.stderr)
        return FAILED
    return 0


def _run_to_halt(options: Options) -> int:
    m = World(trusted=True).machine
    status = 0
    try:
        (_run_profiled if options.profiles else _run)(m, options)
    except Halt as halted:
        status = halted.status
    except Thrown:  # even the message about it could not be written
        status = RAISED
    try:
        m.world.part(Streams).close_all()
    except Thrown as thrown:
        if status == 0:
            report_exception(m, thrown)
        status = status or FAILED
    return status


def _run_profiled(m: Machine, options: Options) -> None:
    from pylog.engine.observing.profiler import Profiler

    profiler = Profiler(m.world)
    try:
        with profiler:
            _run(m, options)
    finally:
        m.world.part(Streams).user_error.write(profiler.report())


def _run(m: Machine, options: Options) -> None:
    main = _load(m, options)
    if main is None and options.goals_follow_files:
        options.files, options.init_file, options.search_paths = [], None, []
        options.read()
        main = _load(m, options)
    for text in options.goals:
        _require(m, f"-g {text}", text)
    if main is not None and options.runs_main:
        _require(m, "main", *main)
        options.toplevel = options.toplevel or "halt"
    if options.toplevel in (None, "prolog"):
        from pylog.cli.toplevel import run_toplevel

        run_toplevel(m)
    else:
        _require(m, f"-t {options.toplevel}", options.toplevel)
        halt_with(m, 0)
    halt(m)


def _load(m: Machine, options: Options) -> tuple[Term, Place | None] | None:
    """Apply the settings and load the files. Return the goal of `initialization(_, main)`."""
    world = m.world
    world.flags["argv"] = make_list([atom(argument) for argument in options.argv])
    for name, value in options.flags.items():
        m.once(compound("set_prolog_flag", name, value))
    for alias, folder in options.search_paths:
        world.database.assert_clause(compound("file_search_path", alias, folder))
    files = options.files
    if options.init_file is not None and os.path.isfile(options.init_file):
        files = [options.init_file, *files]
    if not files:
        return None
    from pylog.engine.loader import Loader, load_file

    for file in files:
        try:
            load_file(m, file)
        except Thrown as thrown:
            report_exception(m, thrown)
            halt_with(m, FAILED)
    for goal, place in world.part(Loader).programs:
        _require(m, "initialization", goal, place)
    world.part(Loader).programs = ()
    main = world.part(Loader).main
    return main and (compound("call", main[0]), main[1])


def _require(m: Machine, label: str, goal: Term, place: Place | None = None) -> None:
    """Run a goal, or the text of one, and halt unless it succeeds."""
    try:
        if m.once(read_goal(goal, m.world.syntax("user")).term if isinstance(goal, str) else goal):
            undo(m.trail, 0)
            return
        report(m, "error", compound("init_goal", "failed", label), place)
        status = FAILED
    except Thrown as thrown:
        report_exception(m, thrown, place, label)
        status = FAILED if thrown.ball == "$aborted" else RAISED
    halt_with(m, status)
