"""Writing terms as SWI-Prolog does, without recursion.

A stack holds what is still to be written: punctuation, and steps `(method, item, priority,
depth)`. Tokens are separated by a space only where they would otherwise read differently.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction

from pylog.syntax.characters import is_alphanumeric, is_symbol
from pylog.syntax.cycles import factor_cycles
from pylog.syntax.operators import (
    ARGUMENT_PRIORITY,
    MAX_PRIORITY,
    STANDARD_OPERATORS,
    Operator,
    OperatorTable,
)
from pylog.syntax.quoting import needs_quotes, quote_text
from pylog.terms import CONS, CURLY, NIL, String, Term, Var, deref, functor, is_cyclic, serial_of
from pylog.terms.errors import domain_error
from pylog.terms.numerals import integer_text, number_text

_NUMBERED_VARIABLE = functor("$VAR", 1)
_ELLIPSIS = "..."
_POLL_INTERVAL = 1 << 16


def format_term(
    term: Term,
    operators: OperatorTable = STANDARD_OPERATORS,
    *,
    priority: int = MAX_PRIORITY,
    cycles: bool = True,
    fullstop: bool = False,
    nl: bool = False,
    **options: Term,
) -> str:
    """A term as text. The options are those of `write_term/2`; see `Writer` for the others."""
    writer = Writer(operators, **options)
    if not writer.max_depth and type(deref(term)) is list and is_cyclic(term):
        if not cycles:
            raise domain_error("cyclic_term", term)
        term = factor_cycles(term, writer.numbervars)
    writer.write(term, priority)
    if fullstop:
        writer.token(".")
    return "".join(writer.output) + ("\n" if nl else " " if fullstop else "")


def format_canonical(term: Term) -> str:
    """A term as `write_canonical/1` shows it: variables are `A`, `B`..., or `_` if used once."""
    counts: dict[Var, int] = {}
    pending, visited = [term], set()
    cyclic = is_cyclic(term)
    while pending:
        item = deref(pending.pop())
        if type(item) is Var:
            counts[item] = counts.get(item, 0) + 1 + cyclic
        elif type(item) is list and id(item) not in visited:
            if cyclic:
                visited.add(id(item))
            pending += item[:0:-1]
    shared = (var for var, count in counts.items() if count > 1)
    names = dict.fromkeys(counts, "_") | {var: variable_name(n) for n, var in enumerate(shared)}
    return format_term(term, quoted=True, ignore_ops=True, brace_terms=False, variable_names=names)


def variable_name(number: int) -> str:
    """The name of `'$VAR'(number)`: `A` to `Z`, then `A1` and so on."""
    if number < 0:
        return f"S_{-number}"
    suffix, letter = divmod(number, 26)
    return chr(ord("A") + letter) + (str(suffix) if suffix else "")


class Writer:
    """Collects the text of terms in `output`.

    `portray` may give the text of any subterm but a variable, or None to decline. `poll` is
    called now and then, so that a limit can stop the writing of a huge term.
    """

    def __init__(
        self,
        operators: OperatorTable,
        *,
        quoted: bool = False,
        ignore_ops: bool = False,
        numbervars: bool = False,
        max_depth: int = 0,
        spacing: str = "standard",
        variable_names: Mapping[Var, str] | None = None,
        portray: Callable[[Term], str | None] | None = None,
        dotlists: bool = False,
        no_lists: bool = False,
        brace_terms: bool = True,
        character_escapes: bool = True,
        character_escapes_unicode: bool = False,
        back_quotes: str = "codes",
        poll: Callable[[], object] | None = None,
    ) -> None:
        self.operators = {} if ignore_ops else operators.definitions()
        self.quoted = quoted
        self.numbervars = numbervars
        self.max_depth = max(max_depth, 0)
        self.comma = ", " if spacing == "next_argument" else ","
        self.variable_names = variable_names or {}
        self.portray = portray
        self.dotlists = dotlists
        self.no_lists = no_lists
        self.brace_terms = brace_terms
        self.escapes = character_escapes
        self.unicode_escapes = character_escapes_unicode
        self.back_quotes = back_quotes
        self.poll = poll
        self.output: list[str] = []
        self._pending: list[Term] = []
        self._after_prefix = ""  # the prefix operator just written, if any
        self._prefix_end = 0

    def write(self, term: Term, priority: int) -> None:
        pending, output = self._pending, self.output
        self._term(term, priority, 1)
        next_poll = _POLL_INTERVAL
        while pending:
            step = pending.pop()
            if type(step) is str:
                output.append(step)
            else:
                step[0](step[1], step[2], step[3])
                if len(output) > next_poll and self.poll:
                    next_poll += _POLL_INTERVAL
                    self.poll()

    def token(self, text: str) -> bool:
        """Add a token, after a space if it needs one. Says whether it did."""
        output = self.output
        if not text:
            return False
        spaced = (
            bool(output)
            and (last := output[-1][-1]) not in "([, "
            and (
                _would_merge(last, text[0])
                or (len(output) == self._prefix_end and self._binds(text[0]))
            )
        )
        output.append(" " + text if spaced else text)
        return spaced

    def _binds(self, first: str) -> bool:
        """Whether a prefix operator would become a functor, a dict's tag or a number's sign."""
        return first in "({" or (self._after_prefix == "-" and first.isdigit())

    def _term(self, term: Term, priority: int, depth: int) -> None:
        while type(term) is Var and term.ref is not None:
            term = term.ref
        if 0 < self.max_depth < depth:
            self.token(_ELLIPSIS)
        elif self.portray and type(term) is not Var and (text := self.portray(term)) is not None:
            self.token(text)
        elif type(term) is list:
            self._compound(term, priority, depth)
        else:
            self.token(self._leaf_text(term))

    def _operand(self, term: Term, priority: int, depth: int) -> None:
        term = deref(term)
        if type(term) is str and term in self.operators and not 0 < self.max_depth < depth:
            self._open_bracket()
        self._term(term, priority, depth)

    def _leaf_text(self, term: Term) -> str:
        kind = type(term)
        if kind is str:
            if not self.quoted or not needs_quotes(term):
                return term  # type: ignore[no-any-return]
            return quote_text(term, "'", self.escapes, self.unicode_escapes)
        if kind is int:
            return integer_text(term)
        if kind is Var:
            return self.variable_names.get(term) or f"_{serial_of(term)}"
        if kind is String:
            quote = "`" if self.back_quotes == "string" else '"'
            text: str = term.text
            return (
                quote_text(text, quote, self.escapes, self.unicode_escapes) if self.quoted else text
            )
        return number_text(term) if kind is float or kind is Fraction else str(term)

    def _compound(self, term: Term, priority: int, depth: int) -> None:
        principal = term[0]
        if principal is CONS and not (self.dotlists or self.no_lists):
            self.token("[")
            self._elements(term, 0, depth)
        elif principal is CURLY and self.brace_terms:
            self.token("{")
            self._pending += ("}", (self._term, term[1], MAX_PRIORITY, depth + 1))
        elif principal is _NUMBERED_VARIABLE and (name := self._numbered_name(deref(term[1]))):
            self.token(name)
        elif operator := self._operator_of(term):
            self._operation(operator, term, priority, depth + 1)
        else:
            self._canonical(term, depth + 1)

    def _numbered_name(self, label: Term) -> str | None:
        if not self.numbervars:
            return None
        if type(label) is int:
            return variable_name(label) if abs(label) < 1 << 63 else None
        if type(label) is str and label.isidentifier() and (label[0] == "_" or label[0].isupper()):
            return label
        return None

    def _operator_of(self, term: Term) -> Operator | None:
        entry = self.operators.get(term[0].name)
        if entry is None:
            return None
        prefix, infix, postfix = entry
        return infix if len(term) == 3 else (prefix or postfix) if len(term) == 2 else None

    def _canonical(self, term: Term, depth: int) -> None:
        name = "." if term[0] is CONS and self.dotlists else self._leaf_text(term[0].name)
        self.token(name)
        self.output.append("(")
        pending, write = self._pending, self._term
        pending.append(")")
        for arg in term[:1:-1]:
            pending += ((write, arg, ARGUMENT_PRIORITY, depth), self.comma)
        if len(term) > 1:
            pending.append((write, term[1], ARGUMENT_PRIORITY, depth))

    def _elements(self, cell: Term, _: int, depth: int) -> None:
        self._pending += (
            (self._rest_of_list, cell[2], 0, depth + 1),
            (self._term, cell[1], ARGUMENT_PRIORITY, depth + 1),
        )

    def _rest_of_list(self, tail: Term, _: int, depth: int) -> None:
        tail = deref(tail)
        if tail is NIL:
            self.output.append("]")
        elif 0 < self.max_depth <= depth:
            self.output.append("|...]")
        elif type(tail) is list and tail[0] is CONS:
            self.output.append(self.comma)
            self._elements(tail, 0, depth)
        else:
            self.output.append("|")
            self._pending += ("]", (self._term, tail, ARGUMENT_PRIORITY, depth + 1))

    def _open_bracket(self) -> None:
        self.token("(")
        self._pending.append(")")

    def _operation(self, operator: Operator, term: Term, priority: int, depth: int) -> None:
        if operator.priority > priority:
            self._open_bracket()
        pending, name = self._pending, operator.name
        if operator.type[0] == "f":
            self.token(self._leaf_text(name))
            self._after_prefix, self._prefix_end = name, len(self.output)
            pending.append((self._operand, term[1], operator.right, depth))
            return
        if len(term) == 3:
            pending += ((self._operand, term[2], operator.right, depth), (self._infix, name, 0, 0))
        else:
            pending.append((self._postfix, name, 0, 0))
        pending.append((self._operand, term[1], operator.left, depth))

    def _infix(self, name: Term, *_: int) -> None:
        if name in (",", "|"):
            self.output.append(self.comma.replace(",", name))
        elif name == ".":
            self.token(name)
        elif self.token(self._leaf_text(name)):
            self.output.append(" ")

    def _postfix(self, name: Term, *_: int) -> None:
        self.token(self._leaf_text(name))


def _would_merge(last: str, first: str) -> bool:
    """Whether two characters, side by side, would not be the end of one token and the next."""
    if is_alphanumeric(last):
        return is_alphanumeric(first) or (first == "'" and last.isdigit())
    if is_symbol(last):
        return is_symbol(first)
    return last == first and last in "'\"`"
