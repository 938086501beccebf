"""The way of a message to the user: past the program's rules and hook, and out."""

from __future__ import annotations

from pylog.engine.machine import Machine
from pylog.engine.messages import Message, Messages, Place
from pylog.engine.messages.lines import lines_of, prefixed, render
from pylog.engine.messages.wording import describe, describe_ball
from pylog.engine.modules import Procedure
from pylog.engine.observing.backtrace import backtrace_text, callers
from pylog.engine.streams import Streams
from pylog.syntax import PrologSyntaxError
from pylog.terms import (
    COLON,
    NIL,
    PAIR,
    Term,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    make_list,
    new_var,
    split_list,
    undo,
)
from pylog.terms.errors import Halt, Thrown, Uncatchable

MAX_HOOK_DEPTH = 4  # a hook may print messages of its own, but not for ever

_ERROR = functor("error", 2)
_FORMAT = functor("format", 2)
_UNHANDLED = functor("unhandled_exception", 1)
_PREFIXES = {"error": "ERROR: ", "warning": "Warning: ", "help": "", "banner": "", "query": ""}


def deliver(
    m: Machine,
    kind: str,
    term: Term,
    place: Place | None,
    goal: str | None = None,
    cause: Thrown | None = None,
) -> None:
    messages = m.world.part(Messages)
    message, lines = compose(m, kind, term, place)
    if _ask_program(m, "user", compound("message_hook", message.term, kind, lines)) is not None:
        return
    messages.errors += kind == "error"
    messages.warnings += kind == "warning"
    if goal is not None:
        message.text = f"{goal}: {message.text}"
    if isinstance(raised := cause or term, Thrown) and raised.ball != "$aborted":
        message.text += backtrace_text(callers(m.world, raised))
    if messages.collected is not None and kind in ("error", "warning"):
        message.term = copy_term(message.term)
        messages.collected.append(message)
        return
    show(m, message)
    if m.world.trusted and m.world.flags.get(f"on_{kind}") == "halt":
        raise Halt(1)


def show(m: Machine, message: Message) -> None:
    kind = message.kind
    quiet = m.world.flags.get("verbose") == "silent"
    if kind == "silent" or (quiet and kind in ("informational", "banner")):
        return
    stream = m.world.part(Streams).user_error
    stream.write("\n" * (stream.position.column > 0) + prefixed(prefix_of(kind), f"{message}"))


def prefix_of(kind: str) -> str:
    return _PREFIXES.get(kind, "% ")


def unhandled(thrown: Thrown) -> Term:
    """What to report for an exception that nothing caught."""
    ball = deref(thrown.ball)
    return thrown if is_compound(ball, _ERROR) or ball == "$aborted" else [_UNHANDLED, ball]


def compose(m: Machine, kind: str, term: Term, place: Place | None = None) -> tuple[Message, Term]:
    """A message term or a `Thrown` in words, and as the list of lines that hooks are given."""
    if isinstance(term, PrologSyntaxError):
        message = Message(
            kind, term.ball, f"Syntax error: {term.message}\n{_indented(term.excerpt)}"
        )
        message.file, message.line, message.column = term.source, term.line, term.column
        return message, lines_of(message.text)
    term = deref(term.ball if isinstance(term, Thrown) else term)
    lines = _programs_lines(m, term)
    text = describe(m.world, term) if lines is None else render(m, lines)
    return Message(kind, term, text, place), lines or lines_of(text)


def _indented(text: str) -> str:
    return "    " + text.replace("\n", "\n    ")


def _programs_lines(m: Machine, term: Term) -> Term:
    """The lines of a message that the program words itself; otherwise None."""
    if is_compound(term, _UNHANDLED):
        term = deref(term[1])
    rules = [compound("message", term, new_var(), NIL)]
    if is_compound(term, _ERROR):
        rules.append(compound("error_message", term[1], new_var(), NIL))
    for rule in rules:
        if (solved := _ask_program(m, "prolog", rule)) is not None:
            lines = deref(solved[2])
            if split_list(lines)[1] is NIL:
                return lines
    return make_list([[PAIR, *term[1:]]]) if is_compound(term, _FORMAT) else None


def _ask_program(m: Machine, module: str, goal: Term) -> Term:
    """A hook's goal as its first solution leaves it; None if it is undefined, fails or raises."""
    messages = m.world.part(Messages)
    hook = m.world.database.module(module).procedures.get(goal[0])
    if type(hook) is not Procedure or not len(hook.store):
        return None
    if messages.hooks_running >= MAX_HOOK_DEPTH:
        return None
    mark = len(m.trail)
    messages.hooks_running += 1
    try:
        return copy_term(goal) if m.once([COLON, module, goal]) else None
    except Thrown as thrown:
        if isinstance(thrown, Uncatchable):
            raise
        words = describe_ball(m.world, thrown.ball)
        show(m, Message("warning", thrown.ball, f"{module}:{goal[0]} raised an error: {words}"))
        return None
    finally:
        messages.hooks_running -= 1
        undo(m.trail, mark)
