"""The toplevel: read a query, print its answers, and go round again."""

from __future__ import annotations

from contextlib import closing

from pylog.builtins.system import version
from pylog.cli.bindings import format_bindings
from pylog.engine.machine import Machine
from pylog.engine.messages import report, report_exception
from pylog.engine.streams import Streams
from pylog.syntax import Reader, ReadTerm, clause_end
from pylog.terms import (
    COLON,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    new_var,
    undo,
)
from pylog.terms.errors import Thrown

_RECALL = functor("$", 1)


class Console:
    """The user, as seen through a pipe: a line of `;` asks for another answer."""

    def __init__(self, m: Machine) -> None:
        self.world = m.world
        self.streams = m.world.part(Streams)
        self.bindings: dict[str, Term] = {}  # the latest value of each name, for `$Name`

    def read_query(self) -> str:
        """The text up to the next full stop; at the end of the input, whatever is left."""
        stream = self.streams.user_input
        while (end := self.query_end(stream.text, stream.offset)) is None:
            if not stream.fill():
                return stream.advance(len(stream.text))
        line, newline, _ = stream.text[end:].partition("\n")
        is_last_on_line = line.lstrip()[:1] in ("", "%")
        return stream.advance(end + len(line + newline) if is_last_on_line else end)

    def query_end(self, text: str, start: int = 0) -> int | None:
        return clause_end(text, start, self.world.syntax("user"))

    def wants_more(self) -> bool:
        """Any other line is the next query, and is left unread."""
        stream = self.streams.user_input
        if stream.at_end():
            return False
        reply = stream.text[stream.offset :].partition("\n")[0].strip()
        if reply in (";", ".", ""):
            stream.read_through("\n")
        return reply == ";"

    def say(self, text: str, own_line: bool = False) -> None:
        output = self.streams.user_output
        output.write("\n" + text if own_line and output.position.column else text)
        output.flush()


def run_toplevel(m: Machine) -> None:
    """Answer queries until the input ends."""
    streams = m.world.part(Streams)
    if streams.user_input.is_terminal() and streams.user_output.is_terminal():
        from pylog.cli.terminal import Terminal

        console: Console = Terminal(m)
    else:
        console = Console(m)
    version(m)
    while _serve_one(m, console):
        undo(m.trail, 0)
    console.say("\n", own_line=True)


def _serve_one(m: Machine, console: Console) -> bool:
    """Read and answer a query; False at the end of the input."""
    text = None
    try:
        text = console.read_query()
        query = Reader(text).read(m.world.syntax("user"))
        if query is None or query.term == "end_of_file":
            return False
        _answer(m, console, query)
    except KeyboardInterrupt:
        report(m, "information", "interrupted")
    except Thrown as thrown:
        report_exception(m, thrown)
        console.say("")  # raises, and so ends the toplevel, if nobody reads the answers
    return text is not None


def _recall_bindings(m: Machine, console: Console, query: ReadTerm) -> None:
    """Replace each `$Name` by its variable, bound to the value that an earlier answer gave it."""
    names = {var: name for name, var in query.variable_names.items()}
    cells = [query.term] if type(query.term) is list else []
    for cell in cells:
        for position, part in enumerate(cell):
            if is_compound(part, _RECALL) and type(part[1]) is Var and part[1] in names:
                if (name := names[part[1]]) not in console.bindings:
                    raise Thrown(compound("error", compound("no_binding", name), new_var()))
                cell[position] = part[1]
                m.unify(part[1], copy_term(console.bindings[name]))
            elif type(part) is list:
                cells.append(part)


def _answer(m: Machine, console: Console, query: ReadTerm) -> None:
    _recall_bindings(m, console, query)
    with closing(m.solutions([COLON, "user", query.term])) as solutions:
        for may_have_more in solutions:
            values = {name: deref(var) for name, var in query.variable_names.items()}
            console.bindings |= {n: copy_term(v) for n, v in values.items() if type(v) is not Var}
            console.say(format_bindings(m, query.variable_names), own_line=True)
            if may_have_more:
                console.say(" ")
            if not (may_have_more and console.wants_more()):
                console.say(".\n\n")
                return
            console.say(";\n")
    console.say("false.\n\n", own_line=True)
