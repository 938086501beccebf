"""Reading a text term by term, and acting on each."""

from __future__ import annotations

import re
import sys

from pylog.engine.checks import must_be_atom
from pylog.engine.clauses import Clause
from pylog.engine.dcg import GRAMMAR_RULE, with_terminals_in_head
from pylog.engine.loader.conditions import Conditions
from pylog.engine.loader.definitions import define, definition_of
from pylog.engine.loader.directives import is_recoverable, run_directive
from pylog.engine.loader.expansion import DIRECTIVES, HOOKS, Expander
from pylog.engine.loader.imports import declare_module
from pylog.engine.loader.paths import find_source
from pylog.engine.loader.state import Definition, Load, Loader
from pylog.engine.modules import strip_module
from pylog.engine.streams import ENCODINGS
from pylog.syntax import PrologSyntaxError, Reader, ReadTerm
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    NIL,
    Functor,
    Term,
    Var,
    atom,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    list_items,
    make_list,
    undo,
)
from pylog.terms.errors import (
    Thrown,
    domain_error,
    error_with_message,
    existence_error,
    permission_error,
)

_MODULE_HEADERS = (functor("module", 2), functor("module", 3))
_INCLUDE = functor("include", 1)
_ENCODING = functor("encoding", 1)
_UNDECODED = "[\udc80-\udcff]"  # how "surrogateescape" keeps a byte
_POLL_INTERVAL = 1 << 16  # characters between looks at the limits


def source_text(path: str) -> str:
    try:
        with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
            text = file.read()
    except FileNotFoundError:
        raise existence_error("source_sink", path) from None
    except OSError as fault:
        formal = compound("permission_error", "open", "source_sink", path)
        raise error_with_message(formal, fault.strerror or "") from None
    if "\0" in text and re.search(_UNDECODED, text):
        formal = compound("domain_error", "utf8_text", atom(path))
        raise error_with_message(formal, "it is binary, or UTF-16: save it as UTF-8")
    return text


def perform(load: Load, step: Term) -> None:
    """Add a `Definition`, or obey a directive."""
    if type(step) is Definition:
        define(load, step)
    elif type(step) is list and step[0] in _MODULE_HEADERS and not load.started:
        declare_module(load, must_be_atom(deref(step[1])), step[2])
    else:
        run_directive(load, step)
    load.started = True


class TextReader:
    """Feeds one text to a load: the file's own, or one that it includes."""

    def __init__(self, load: Load, text: str) -> None:
        self.load = load
        self.loader = load.world.part(Loader)
        self.reader = Reader(text, load.reading[-1])
        self.conditions = Conditions(load)
        self.codec = "utf-8"
        self.undecoded = self._next_undecoded(0)
        self.ended = False
        self.next_update = _POLL_INTERVAL  # the offset at which to move the progress bar
        self._refresh()

    def _refresh(self) -> None:
        """Notice what a directive or a new hook may have changed."""
        world = self.load.world
        module = world.source_module
        self.syntax = world.syntax(module)
        self.expander = Expander(self.load.m, module)

    def run(self) -> None:
        load = self.load
        is_outermost = len(load.reading) == 1
        if is_outermost:
            self._announce("begin_of_file")
        while not self.ended:
            try:
                self._read_some()
            except Thrown as thrown:
                self._recover(thrown)
        self.conditions.finish()
        if is_outermost:
            self._announce("end_of_file")

    def _recover(self, thrown: Thrown) -> None:
        load = self.load
        if not is_recoverable(thrown) or thrown is load.fatal:
            raise thrown
        if isinstance(thrown, PrologSyntaxError) and thrown.source == load.reading[-1]:
            load.line = thrown.line
            if self._report_undecoded(self.reader.position) >= 0 or self.conditions.skipping:
                return
        load.report("error", thrown)
        self._refresh()

    def _announce(self, boundary: str) -> None:
        """Let term expansion add to the start or the end of the file."""
        if self.expander.term_hooks:
            try:
                self._expand(boundary)
            except Thrown as thrown:
                self._recover(thrown)
        self.ended = False

    def _read_some(self) -> None:
        """Take one term, and then any plain facts that continue its predicate."""
        read = self.reader.read(self.syntax)
        while read is not None:
            self._take(read)
            if self.ended:
                return
            read = self._read_facts()
        self._report_undecoded(len(self.reader.text))
        self.load.line = self.reader.line_at(len(self.reader.text))
        self.ended = True

    def _read_facts(self) -> ReadTerm | None:
        """The short cut for tables of ground facts. Returns the first term that is not one."""
        load, read_next, syntax = self.load, self.reader.read, self.syntax
        load.m.poll()
        if self.reader.position >= self.next_update:
            self.next_update = self.reader.position + _POLL_INTERVAL
            load.progress.show(load.reading[-1], self.reader.position, len(self.reader.text))
        procedure = load.current
        if procedure is None or not self._may_skip_checks(procedure.functor):
            return read_next(syntax)
        principal, name = procedure.functor, load.reading[-1]
        add, remember = load.world.database.add, load.file.clauses[procedure].append
        limit = min(self.undecoded, self.reader.position + _POLL_INTERVAL)
        while True:
            for terms, line in self.reader.plain_facts(principal, syntax, limit):
                args = tuple(terms)
                clause = Clause(args, None if list in map(type, args) else args, (name, line))
                add(procedure, clause)
                remember(clause)
            read = read_next(syntax)  # a fact that needs the parser may still skip the checks
            if read is None or read.variable_names or read.end > limit:
                return read
            if type(read.term) is not list or read.term[0] is not principal:
                return read
            args = tuple(read.term[1:])
            is_row = {list, Var}.isdisjoint(map(type, args))
            clause = Clause(args, args if is_row else None, (name, read.line))
            add(procedure, clause)
            remember(clause)

    def _may_skip_checks(self, predicate: Functor) -> bool:
        load = self.load
        procedure = load.current
        assert procedure is not None
        return (
            load.script is None
            and not self.expander.term_hooks
            and not self.conditions.skipping
            and procedure.module == load.world.source_module
            and procedure.properties.keys().isdisjoint(("det", "ssu"))
            and predicate.name not in (":-", "?-", "-->", "=>", ":", "[|]")
        )

    def _take(self, read: ReadTerm) -> None:
        load, term = self.load, read.term
        load.read, load.line = read, read.line
        if read.end > self.undecoded and self._report_undecoded(read.end) >= read.start:
            return
        is_directive = type(term) is list and term[0] in DIRECTIVES
        if (is_directive and self.conditions.obey(term[1])) or self.conditions.skipping:
            return
        if term == "end_of_file":
            self.ended = True
            return
        if (names := read.singletons) and "singleton" in self.loader.styles:
            load.report("warning", compound("singletons", term, make_list(names)))
        self._expand(term)

    def _expand(self, term: Term) -> None:
        trail = self.load.m.trail
        mark = len(trail)
        try:
            for each in self.expander.apply_term_hooks(term):
                for member in list_items(each) if is_compound(each, CONS) else (each,):
                    self._store(member)
        finally:
            undo(trail, mark)

    def _store(self, term: Term) -> None:
        load = self.load
        if term is NIL or term == "begin_of_file":
            return
        if term == "end_of_file":
            self.ended = True
            return
        is_grammar_rule = is_compound(term, GRAMMAR_RULE)
        translated = self.expander.translate(term)
        if is_grammar_rule and self._is_static(translated[1]):
            translated = with_terminals_in_head(translated)
        expanded = self.expander.expand_bodies(translated)
        module, plain = strip_module(expanded, "")
        if type(plain) is list and plain[0] in DIRECTIVES:
            self._obey([COLON, module, plain[1]] if module else deref(plain[1]))
        elif is_compound(plain, COMMA):
            load.report("error", "cannot_redefine_comma")
        else:
            definition = definition_of(expanded, load.world.source_module, load.place)
            self._perform(definition, term)
            if is_grammar_rule and load.current is not None:
                load.current.properties["non_terminal"] = "true"
            if definition.functor in HOOKS:
                self._refresh()

    def _is_static(self, head: Term) -> bool:
        world = self.load.world
        procedure = world.database.module(world.source_module).procedures.get(head[0])
        return head[0] is not COLON and not (procedure and procedure.dynamic)

    def _obey(self, goal: Term) -> None:
        self.load.progress.hide()
        if is_compound(goal, _INCLUDE):
            self._include(find_source(self.load.m, goal[1]))
        elif is_compound(goal, _ENCODING):
            self._decode_rest(must_be_atom(deref(goal[1])))
        else:
            self._perform(goal, [DIRECTIVES[0], goal])
        self._refresh()

    def _perform(self, step: Term, term: Term) -> None:
        load = self.load
        if load.script is not None:
            load.script.append((load.line, step if type(step) is Definition else copy_term(step)))
        if load.started:
            perform(load, step)
            return
        is_header = type(step) is list and step[0] in _MODULE_HEADERS
        try:
            if load.must_be_module and not is_header:
                raise domain_error("module_header", term)
            perform(load, step)
        except Thrown as thrown:
            if (is_header or load.must_be_module) and is_recoverable(thrown):
                load.fatal = thrown
                if type(thrown.ball[2]) is Var:
                    thrown.ball[2] = compound("file", *load.place, 0, 0)
            raise

    def _include(self, path: str) -> None:
        load = self.load
        if path in load.reading:
            raise permission_error("include", "source_sink", path)
        text, line = source_text(path), load.line
        load.reading.append(path)
        try:
            TextReader(load, text).run()
        finally:
            load.progress.hide()
            load.reading.pop()
            load.line = line

    def _decode_rest(self, encoding: str) -> None:
        if encoding not in ENCODINGS:
            raise domain_error("encoding", encoding)
        reader, codec = self.reader, ENCODINGS[encoding]
        try:
            rest = reader.text[reader.position :].encode(self.codec, "surrogateescape")
            reader.text = reader.text[: reader.position] + rest.decode(codec, "surrogateescape")
        except UnicodeError:
            raise domain_error("encoding", encoding) from None
        self.codec = codec
        self.undecoded = self._next_undecoded(reader.position)

    def _next_undecoded(self, start: int) -> int:
        text = self.reader.text
        found = None if text.isascii() else re.compile(_UNDECODED).search(text, start)
        return found.start() if found else sys.maxsize

    def _report_undecoded(self, end: int) -> int:
        """Report the undecodable bytes before an offset, once a line. Returns the last, or -1."""
        load, last, line = self.load, -1, self.load.line
        while self.undecoded < end:
            previous, load.line = load.line, self.reader.line_at(self.undecoded)
            if last < 0 or load.line != previous:
                byte = ord(self.reader.text[self.undecoded]) & 0xFF
                formal = compound("syntax_error", "illegal_multibyte_sequence")
                why = f"byte {byte:#x} is not valid {self.codec.upper()}; see encoding/1"
                load.report("error", error_with_message(formal, why))
            last, self.undecoded = self.undecoded, self._next_undecoded(self.undecoded + 1)
        load.line = line
        return last
