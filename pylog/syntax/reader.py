"""Reading clauses from text, one at a time."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.syntax.errors import Malformed, PrologSyntaxError
from pylog.syntax.facts import (
    WORTHWHILE_TEXT,
    FactMatcher,
    arguments_of,
    fact_matcher,
    is_like_fact,
)
from pylog.syntax.lexicon import Lexicon
from pylog.syntax.parser import Misplaced, parse
from pylog.syntax.settings import Syntax
from pylog.syntax.tokens import Tokenizer, skip_layout, tokenizer_for
from pylog.terms import Functor, String, Term, Var, atom, compound, functor

_DEFAULT_SYNTAX = Syntax()


class ReadTerm:
    """A term, with its variables and its place: `text[start:end]`, which begins on `line`."""

    __slots__ = ("_repeated", "end", "line", "start", "term", "variable_names")

    def __init__(
        self,
        term: Term,
        variable_names: dict[str, Var],
        repeated: set[str] | tuple[()],
        line: int,
        start: int,
        end: int,
    ) -> None:
        self.term = term
        self.variable_names = variable_names
        self._repeated = repeated
        self.line = line
        self.start = start
        self.end = end

    @property
    def occurring_once(self) -> list[str]:
        """The names of the variables that occur once, for `read_term/2`'s `singletons` option."""
        return [name for name in self.variable_names if name not in self._repeated]

    @property
    def singletons(self) -> list[str]:
        """The names of the variables that deserve a singleton warning."""
        if len(self.variable_names) == len(self._repeated):
            return []
        return [name for name in self.occurring_once if not _is_marked_singleton(name)]

    @property
    def repeated_singletons(self) -> list[str]:
        """The names, such as `_X`, that are marked as singletons but occur more than once."""
        marked = (name for name in self.variable_names if _is_marked_singleton(name))
        return [name for name in marked if name in self._repeated and not name[1].isdigit()]


def _is_marked_singleton(name: str) -> bool:
    return name[0] == "_" and (name[1] == "_" or name[1].isupper() or name[1].isdigit())


class Reader:
    """Reads the clauses of a text. `source` names the text in errors; `line` is its first line."""

    def __init__(self, text: str, source: str | None = None, line: int = 1) -> None:
        self.text = text
        self.source = source
        self.position = len(text.partition("\n")[0]) if text.startswith("#!") else 0
        self._lexicon: Lexicon | None = None
        self._counted = 0  # the offset whose line is `_line`
        self._line = line
        self._match_fact: FactMatcher | None = None  # set once a plain fact has been met
        self._fact_arity = 0

    def read(self, syntax: Syntax = _DEFAULT_SYNTAX) -> ReadTerm | None:
        """The next clause, or None at the end. An error leaves `position` after its clause."""
        text = self.text
        fact = self._match_fact and self._match_fact(text, self.position)
        if not fact:
            return self._read_clause(syntax)
        name, *arguments = fact.groups()[: fact.lastindex]
        term = [functor(name, len(arguments)), *arguments_of(arguments, syntax.double_quotes)]
        start = fact.start(1)
        end = self.position = fact.end()
        return ReadTerm(term, {}, (), self.line_at(start), start, end)

    def plain_facts(
        self, principal: Functor, syntax: Syntax, limit: int
    ) -> Iterator[tuple[list[Term], int]]:
        """The arguments and line of each plain fact of one predicate, up to an offset.

        This is `read` at its quickest. It stops before any other clause.
        """
        text, match, quotes = self.text, self._match_fact, syntax.double_quotes
        name, last = principal.name, principal.arity + 1
        while match and (fact := match(text, self.position)):
            end = fact.end()
            if fact.lastindex != last or fact[1] != name or end > limit:
                return
            self.position = end
            yield arguments_of(fact.groups()[1:last], quotes), self.line_at(fact.start(1))

    def _read_clause(self, syntax: Syntax) -> ReadTerm | None:
        text, lexicon = self.text, self._lexicon
        if lexicon is None or not lexicon.suits(syntax):
            lexicon = self._lexicon = Lexicon(syntax)
        tokenizer = lexicon.tokenizer
        start = skip_layout(text, self.position)
        self.position = len(text)
        if start == len(text):
            return None
        try:
            end = self.position = tokenizer.clause_end(text, start)
            term, variables, repeated = parse(tokenizer.tokens(text, start, end), lexicon, syntax)
        except Malformed as fault:
            reported = fault.offset - 1 if fault.what == "end_of_file" else start
            raise self._error(fault, start, reported) from None
        except Misplaced as misplaced:
            raise self._locate(misplaced, tokenizer, start) from None
        if not variables and len(text) > WORTHWHILE_TEXT and is_like_fact(term):
            self._fact_arity = max(self._fact_arity, len(term) - 1)
            self._match_fact = fact_matcher(self._fact_arity)
        return ReadTerm(term, variables, repeated, self.line_at(start), start, end)

    def line_at(self, offset: int) -> int:
        """The line of an offset. The cost is its distance from the one last asked about."""
        if offset >= self._counted:
            self._line += self.text.count("\n", self._counted, offset)
        else:
            self._line -= self.text.count("\n", offset, self._counted)
        self._counted = offset
        return self._line

    def _locate(self, misplaced: Misplaced, tokenizer: Tokenizer, start: int) -> PrologSyntaxError:
        tokens, offsets = tokenizer.located_tokens(self.text, start, self.position)
        fault, index = misplaced.fault, -1 - misplaced.remaining
        fault.offset += offsets[index]
        # SWI-Prolog's term points just before the fault, or at the end of a clashing operator.
        past = len(tokens[index].rstrip("({")) if fault.what == "operator_clash" else 0
        return self._error(fault, start, max(start, fault.offset + past - 1))

    def _error(self, fault: Malformed, start: int, offset: int) -> PrologSyntaxError:
        if self.source is None:
            where = compound("string", String(self.text), offset)
        else:
            # SWI-Prolog counts columns from 1 on a clause's first line, and from 0 on the others.
            line_start = self.text.rfind("\n", 0, offset) + 1
            column = offset - line_start + (line_start <= start)
            where = compound("file", self.source, self.line_at(offset), column, offset)
        return PrologSyntaxError(fault, where, self.text, self.source, self.line_at(fault.offset))


def read_term_from_text(text: str, syntax: Syntax = _DEFAULT_SYNTAX) -> ReadTerm:
    """The first term of a text, whose full stop is optional; `end_of_file` if there is none."""
    if skip_layout(text, 0) < len(text):
        reader = Reader(text + _full_stop_for(text, syntax))
        reader.position = 0
        if found := reader.read(syntax):
            found.end = min(found.end, len(text))
            return found
    return ReadTerm(atom("end_of_file"), {}, (), 1, len(text), len(text))


def _full_stop_for(text: str, syntax: Syntax) -> str:
    if text.endswith("'") and clause_end(text + ".", 0, syntax) is None:
        return ""  # an unfinished `0'` would take the space as its character
    return "\n. " if "%" in text[text.rfind("\n") + 1 :] else " . "


def clause_end(text: str, start: int = 0, syntax: Syntax = _DEFAULT_SYNTAX) -> int | None:
    """The offset just past the full stop of the next clause, or None if more text is needed."""
    try:
        return tokenizer_for(syntax).clause_end(text, start)
    except Malformed:
        return None
