"""Reading terms from streams, and converting between terms and their text."""

from __future__ import annotations

import re

from pylog.builtins.character_io import on_input
from pylog.builtins.options import choice, option_values
from pylog.builtins.writing import text_with, writer_settings
from pylog.engine.checks import must_be_atom, must_be_bool
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic
from pylog.engine.messages import report
from pylog.engine.modules import strip_module
from pylog.engine.streams import InputStream, Position, Streams, text_input
from pylog.engine.world import Part, World
from pylog.syntax import (
    PrologSyntaxError,
    Reader,
    ReadTerm,
    Syntax,
    clause_end,
    read_term_from_text,
)
from pylog.syntax.tokens import tokenizer_for
from pylog.terms import (
    EQUALS,
    PAIR,
    String,
    Term,
    Var,
    atom,
    compound,
    functor,
    is_compound,
    list_items,
    make_list,
    term_variables,
)
from pylog.terms.errors import error_with_message
from pylog.terms.text import text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

CYCLES = functor("@", 2)
_COMMENT = r"(?s)%[^\n]*(?:\n%[^\n]*)*|/\*.*?\*/"
_QUOTED_OR_NOT = r"""(?s)(0'.|(['"`])(?:\\.|(?!\2).)*\2)|."""
_REPRESENTATIONS = {
    "double_quotes": ("codes", "chars", "atom", "string"),
    "back_quotes": ("codes", "chars", "string", "symbol_char"),
}


class Reading(Part):
    """The character conversions, and the last reader, which remembers the tokens it has met."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.conversions: dict[str, str] = {}
        self._source = ""
        self._reader = Reader("")

    def fork(self, world: World) -> Reading | None:
        if not self.conversions:
            return None
        copy = Reading(world)
        copy.conversions = self.conversions.copy()
        return copy

    def converted(self, text: str) -> str:
        if not self.conversions or self.world.flags["char_conversion"] != "true":
            return text
        return re.sub(_QUOTED_OR_NOT, lambda c: c[1] or self.conversions.get(c[0], c[0]), text)

    def reader_at(self, text: str, offset: int) -> Reader:
        if text is not self._source or self.conversions:
            self._source, self._reader = text, Reader(self.converted(text))
        self._reader.position = offset
        return self._reader


def _may_end_clause(text: str) -> object:
    return re.search(r"\.[\s%]", text)


def _buffer_clause(m: Machine, stream: InputStream, syntax: Syntax) -> None:
    """Fetch text until a whole clause is buffered, or there is no more."""
    while stream.host_file() is not None:
        end = clause_end(stream.text, stream.offset, syntax)
        if (end is not None and end < len(stream.text)) or not stream.fill(_may_end_clause):
            return
        m.poll()


def _next_clause(m: Machine, stream: InputStream, syntax: Syntax) -> ReadTerm:
    """Parse the next clause, but leave it unconsumed. A faulty one is consumed."""
    _buffer_clause(m, stream, syntax)
    reader = m.world.part(Reading).reader_at(stream.text, stream.offset)
    try:
        found = reader.read(syntax)
    except PrologSyntaxError as fault:
        _locate(fault, stream)
        stream.advance(reader.position)
        raise
    if found is None:
        stream.pass_end()
        return ReadTerm(atom("end_of_file"), {}, (), 0, reader.position, reader.position)
    return found


def _position_at(stream: InputStream, offset: int) -> Position:
    stream.advance(max(offset, stream.offset))
    return stream.position


def _locate(fault: PrologSyntaxError, stream: InputStream) -> None:
    """The reader saw only the buffer: place its error in the whole stream."""
    position = _position_at(stream, fault.ball[2][-1])
    kind, source = ("stream", stream) if stream.file_name is None else ("file", stream.file_name)
    fault.ball[2] = compound(kind, source, position.line, position.column + 1, position.characters)
    fault.source = stream.file_name
    fault.line = position.line + stream.text.count("\n", stream.offset, fault.offset)


def _syntax(m: Machine, options: dict[str, Term]) -> Syntax:
    syntax = m.world.syntax(must_be_atom(options.get("module", m.world.source_module)))
    for name, value in options.items():
        if name in _REPRESENTATIONS:
            syntax = syntax.replace(**{name: choice(value, name, _REPRESENTATIONS[name])})
        elif name in ("character_escapes", "var_prefix"):
            syntax = syntax.replace(**{name: must_be_bool(value)})
        elif name == "subterm_positions":
            formal = compound("domain_error", "read_option", compound(name, value))
            raise error_with_message(formal, "the positions of subterms are not recorded")
    return syntax


def _assignments(found: ReadTerm, names: Term) -> Term:
    return make_list([[EQUALS, atom(name), found.variable_names[name]] for name in names])


def _comments(stream: InputStream, found: ReadTerm, syntax: Syntax) -> list[tuple[int, str]]:
    """The offset and text of each comment before or inside a clause."""
    text, start, comments = stream.text, stream.offset, []
    tokens, offsets = [""], [found.end]
    if found.start < found.end:
        tokens, offsets = tokenizer_for(syntax).located_tokens(text, found.start, found.end)
    for token, offset in zip(tokens, offsets, strict=True):
        comments += [(c.start(), c[0]) for c in re.compile(_COMMENT).finditer(text, start, offset)]
        start = offset + len(token)
    return comments


def _places(
    stream: InputStream, found: ReadTerm, syntax: Syntax, comments: bool
) -> dict[str, Term]:
    texts = dict(_comments(stream, found, syntax)) if comments else {}
    places = {at: _position_at(stream, at).as_term() for at in sorted([found.start, *texts])}
    pairs = [[PAIR, places[at], String(text)] for at, text in texts.items()]
    return {"term_position": places[found.start], "comments": make_list(pairs)}


def _report_variables(m: Machine, found: ReadTerm, options: dict[str, Term]) -> bool:
    for name, value in options.items():
        if name == "variable_names":
            result = _assignments(found, found.variable_names)
        elif name == "variables":
            result = make_list(term_variables(found.term))
        elif name != "singletons":
            continue
        elif value != "warning":
            result = _assignments(found, found.occurring_once)
        else:
            _warn_of_singletons(m, found)
            continue
        if not m.unify(value, result):
            return False
    return True


def _warn_of_singletons(m: Machine, found: ReadTerm) -> None:
    if names := [atom(name) for name in found.singletons]:
        message = compound("singletons", found.term, make_list(names))
        report(m, "warning", message)


def _result(m: Machine, found: ReadTerm, options: dict[str, Term]) -> Term:
    """The term that was read, once the options have their values; None if one does not unify."""
    if not _report_variables(m, found, options):
        return None
    term = found.term
    if is_compound(term, CYCLES) and must_be_bool(options.get("cycles", "false")):
        substitutions = list_items(term[2])
        if all(is_compound(s, EQUALS) and m.unify(s[1], s[2]) for s in substitutions):
            return term[1]
    return term


def read_with(m: Machine, stream: InputStream, options: dict[str, Term]) -> Term:
    """The next term of a stream, as `read_term/3` reads it; None to fail."""
    syntax = _syntax(m, options)
    on_error = must_be_atom(options.get("syntax_errors", "error"))
    while True:
        try:
            found = _next_clause(m, stream, syntax)
            break
        except PrologSyntaxError as fault:
            if on_error not in ("dec10", "fail", "quiet"):
                raise
            if on_error != "quiet":
                report(m, "error", fault)
            if on_error != "dec10":
                return None
    places = {}
    if "term_position" in options or "comments" in options:
        places = _places(stream, found, syntax, "comments" in options)
    stream.advance(found.end)
    if all(m.unify(options[name], places[name]) for name in places if name in options):
        return _result(m, found, options)
    return None


@on_input("read(-term)", iso=True)
def read(m: Machine, stream: InputStream) -> Term:
    """Read a term that ends with a full stop, or `end_of_file`."""
    found = _next_clause(m, stream, m.world.syntax(m.world.source_module))
    stream.advance(found.end)
    return found.term


@on_input("read_term(-term, +term)", iso=True)
def read_term(m: Machine, stream: InputStream, options: Term) -> Term:
    """Read a term under options such as `variable_names`, `variables`, `singletons`,
    `term_position`, `comments`, `syntax_errors`, `double_quotes` and `module`."""
    return read_with(m, stream, option_values(options))


@builtin("read_clause(+term, -term, +term)", STATE)
def read_clause(m: Machine, stream: Term, options: Term) -> Term:
    """Like `read_term/3`, but report and skip any clause that has a syntax error."""
    values = {"syntax_errors": "dec10", **option_values(options)}
    return read_with(m, m.world.part(Streams).reader(stream), values)


def _parse(m: Machine, text: str, options: dict[str, Term]) -> Term:
    if options.keys() & {"term_position", "comments", "syntax_errors"}:
        return read_with(m, text_input(text + "\n. " if text.strip() else ""), options)
    found = read_term_from_text(m.world.part(Reading).converted(text), _syntax(m, options))
    return _result(m, found, options)


@builtin("read_term_from_atom(+text, -term, +term)", STATE)
def read_term_from_atom(m: Machine, text: str, options: Term) -> Term:
    """Read a term from text, with the options of `read_term/2`."""
    return _parse(m, text, option_values(options))


@builtin("atom_to_term(+text, -term, +term)", PURE)
def atom_to_term(m: Machine, text: str, bindings: Term) -> Term:
    """Read a term from text, with a list of `Name = Variable` for its variables."""
    return _parse(m, text, {"variable_names": bindings})


@builtin("term_to_atom(?term, ?term)", PURE)
def term_to_atom(m: Machine, term: Term, text: Term) -> tuple[Term, Term]:
    """Read a term from text, or else write it, with quotes, to an atom."""
    if type(text) is Var:
        return term, atom(text_with(m, term, quoted=True))
    return _parse(m, text_of(text), {}), text


@builtin("term_string(?term, ?term)", PURE)
def term_string(m: Machine, term: Term, text: Term) -> tuple[Term, Term]:
    """Read a term from text, or else write it, with quotes, to a string."""
    if type(text) is Var:
        return term, String(text_with(m, term, quoted=True))
    return _parse(m, text_of(text), {}), text


@builtin("term_string(?term, ?term, :term)", STATE)
def term_string_with(m: Machine, term: Term, text: Term, options: Term) -> Term:
    """Like `term_string/2`, with the options of `read_term/2` or of `write_term/2`."""
    if type(text) is Var:
        return term, String(text_with(m, term, **writer_settings(m, options, quoted="true")))
    found = _parse(m, text_of(text), option_values(strip_module(options)[1]))
    return None if found is None else (found, text)


@builtin("char_conversion(+char_or_code, +char_or_code)", STATE, iso=True)
def char_conversion(m: Machine, source: str, target: str) -> bool:
    """Make `read/1` take one unquoted character for another, while the flag of this name is on."""
    conversions = m.world.part(Reading).conversions
    conversions[source] = target
    return True


@nondeterministic("current_char_conversion(?char_or_code, ?char_or_code)", PURE, iso=True)
def current_char_conversion(m: Machine, source: Term, target: Term) -> list[tuple[str, str]]:
    """A character, and what `char_conversion/2` turns it into."""
    conversions = m.world.part(Reading).conversions
    sources = {*map(chr, range(256)), *conversions} if type(source) is Var else {source}
    pairs = [(atom(char), atom(conversions.get(char, char))) for char in sorted(sources)]
    return [pair for pair in pairs if type(target) is Var or pair[1] == target]
