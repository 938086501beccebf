"""Writing terms as SWI-Prolog does, without recursion.

A stack holds what is still to be written: punctuation, and steps `(method, item, priority,
depth)`. Tokens are separated by a space only where they would otherwise read differently.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction

from pylog.syntax.characters import SYMBOL, would_merge
from pylog.syntax.cycles import factor_cycles, has_cycles
from pylog.syntax.operators import (
    ARGUMENT_PRIORITY,
    INFIX,
    MAX_PRIORITY,
    PREFIX,
    STANDARD_OPERATORS,
    Operator,
    OperatorTable,
)
from pylog.syntax.quick_writer import LONG_TEXT, quick_text, variable_name, would_bind
from pylog.syntax.quoting import needs_quotes, quote_text
from pylog.terms import (
    CONS,
    CURLY,
    NIL,
    String,
    Term,
    Var,
    deref,
    functor,
    is_compound,
    serial_of,
    term_variables,
)
from pylog.terms.errors import domain_error
from pylog.terms.numerals import integer_text, number_text

_NUMBERED_VARIABLE = functor("$VAR", 1)
_ELLIPSIS = "..."
_POLL_INTERVAL = 1 << 14
_MOST_DECLINES = 4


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
    term = deref(term)
    writer = Writer(operators, **options)
    if not fullstop and (text := writer.quickly(term, priority)) is not None:
        return text + "\n" * nl
    if not writer.max_depth and type(term) is list and has_cycles(term):
        if not cycles:
            raise domain_error("cyclic_term", term)
        term = factor_cycles(term, writer.numbervars)
    writer.write(term, priority)
    if fullstop:
        writer.token(".")
    return "".join(writer.output) + ("\n" if nl else " " if fullstop else "")


def format_canonical(term: Term, poll: Callable[[int], object] | None = None) -> str:
    """A term as `write_canonical/1` shows it: variables are `A`, `B`..., or `_` if used once."""
    names = dict.fromkeys(variables := term_variables(term), "_")
    repeated = _repeated_variables(term) if variables else ()
    for number, var in enumerate(var for var in variables if var in repeated):
        names[var] = variable_name(number)
    style: dict[str, Term] = dict.fromkeys(("quoted", "quote_beyond_latin_1", "ignore_ops"), True)
    return format_term(term, brace_terms=False, variable_names=names, poll=poll, **style)


def _repeated_variables(term: Term) -> set[Var]:
    """The variables that occur more than once. Two visits to a shared subterm find all of its."""
    visits: dict[int, int] = {}
    repeated = set()
    pending = [term]
    while pending:
        term = deref(pending.pop())
        if type(term) is list or type(term) is Var:
            count = visits[id(term)] = visits.get(id(term), 0) + 1
            if type(term) is list and count <= 2:
                pending += term[1:]
            elif type(term) is Var and count == 2:
                repeated.add(term)
    return repeated


class Writer:
    """Collects the text of terms in `output`.

    The defaults are those of `write/1` without `numbervars`. Unlike `writeq/1`, SWI-Prolog's
    `write_term/2` has `character_escapes_unicode` on by default.

    `portray` may give the text of any subterm but a variable, or None to decline. `poll` is
    called now and then with the least size of the text, so that a limit can stop a huge term.
    """

    def __init__(
        self,
        operators: OperatorTable,
        *,
        quoted: bool = False,
        quote_beyond_latin_1: bool = False,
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
        poll: Callable[[int], object] | None = None,
    ) -> None:
        self.operators = {} if ignore_ops else operators.definitions()
        self.quoted = quoted
        self.quote_beyond_latin_1 = quote_beyond_latin_1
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
        self.string_quote = "`" if back_quotes == "string" else '"'
        self._back_quote_role = SYMBOL if back_quotes == "symbol_char" else "`"
        self.poll = poll
        self._long_texts = 0  # their total size
        self.output: list[str] = []
        self._pending: list[Term] = []
        self._after_prefix = ""  # the prefix operator just written, if any
        self._prefix_end = 0
        self._declines_left = 0  # until the short cut is no longer worth trying
        if (
            not (max_depth or variable_names or portray or dotlists or no_lists)
            and character_escapes
            and (spacing, back_quotes) == ("standard", "codes")
        ):
            self._declines_left = _MOST_DECLINES

    def quickly(self, term: Term, priority: int) -> str | None:
        """The text of a dereferenced term, if the short cut can give it."""
        if not self._declines_left:
            return None
        text = quick_text(
            term, self.operators, self.quoted, priority, self.numbervars, self.brace_terms
        )
        self._declines_left -= text is None
        return text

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
                    self.poll(self._long_texts)

    def _count(self, size: int) -> None:
        """A long text can occur many times in a small term."""
        self._long_texts += size
        if self.poll:
            self.poll(self._long_texts)

    def token(self, text: str) -> bool:
        """Add a token, after a space if it needs one. Says whether it did."""
        if not text:
            return False
        output = self.output
        if output and (
            would_merge(output[-1][-1], text[0])
            or (len(output) == self._prefix_end and would_bind(self._after_prefix, text[0]))
        ):
            output.append(" " + text)
            return True
        output.append(text)
        return False

    def _term(self, term: Term, priority: int, depth: int) -> None:
        while type(term) is Var and term.ref is not None:
            term = term.ref
        if 0 < self.max_depth < depth:
            self.token(_ELLIPSIS)
        elif self.portray and type(term) is not Var and (text := self.portray(term)) is not None:
            self.token(text)
        elif type(term) is list:
            self._compound(term, priority, depth)
        elif type(term) is String and not self.quoted:
            if term.text:  # SWI-Prolog puts no space before it
                self.output.append(term.text)
        else:
            self.token(self._leaf_text(term))

    def _operand(self, term: Term, priority: int, depth: int) -> None:
        term = deref(term)
        is_operator = (type(term) is str or term is NIL) and term in self.operators
        if is_operator and not 0 < self.max_depth < depth:
            self._open_bracket()
        self._term(term, priority, depth)

    def _leaf_text(self, term: Term) -> str:
        kind = type(term)
        if kind is str:
            if len(term) > LONG_TEXT:
                self._count(len(term))
            if not self.quoted or not self._needs_quotes(term):
                return term  # type: ignore[no-any-return]
            return quote_text(term, "'", self.escapes, self.unicode_escapes)
        if kind is int:
            return integer_text(term)
        if kind is Var:
            return self.variable_names.get(term) or f"_{serial_of(term)}"
        if kind is String:
            if len(term.text) > LONG_TEXT:
                self._count(len(term.text))
            if not self.quoted:
                return term.text  # type: ignore[no-any-return]
            return quote_text(term.text, self.string_quote, self.escapes, self.unicode_escapes)
        return number_text(term) if kind is float or kind is Fraction else str(term)

    def _needs_quotes(self, name: str) -> bool:
        if self.quote_beyond_latin_1 and not name.isascii() and max(name) > "\xff":
            return True
        return needs_quotes(name.replace("`", self._back_quote_role))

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
        if len(term) == 3:
            return postfix if postfix and _is_block(term) else infix
        return (prefix or postfix) if len(term) == 2 else None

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
        if not (self.max_depth or self.portray):
            cell = self._simple_elements(cell)
        self._pending += (
            (self._rest_of_list, cell[2], 0, depth + 1),
            (self._term, cell[1], ARGUMENT_PRIORITY, depth + 1),
        )

    def _simple_elements(self, cell: Term) -> Term:
        """Write a run of simple elements at once, and return the first cell that is left."""
        texts = []
        while True:
            _, head, tail = cell
            while type(head) is Var and head.ref is not None:
                head = head.ref
            while type(tail) is Var:
                tail = tail.ref
            if type(tail) is not list or tail[0] is not CONS:
                break
            if type(head) is not list:
                texts.append(self._leaf_text(head))
            elif text := self.quickly(head, ARGUMENT_PRIORITY):
                if len(text) > LONG_TEXT:
                    self._count(len(text))
                texts.append(text)
            else:
                break
            cell = tail
        if len(texts) > LONG_TEXT:
            self._count(len(texts))
        if texts:
            self.output.append(self.comma.join(texts) + self.comma)
        return cell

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
        if operator.fixity == PREFIX:
            self.token(self._leaf_text(name))
            self._after_prefix, self._prefix_end = name, len(self.output)
            pending.append((self._operand, term[1], operator.right, depth))
        elif operator.fixity == INFIX:
            pending += (
                (self._operand, term[2], operator.right, depth),
                (self._infix, name, 0, 0),
                (self._operand, term[1], operator.left, depth),
            )
        else:
            suffix = (
                (self._term, term[1], 0, depth) if len(term) == 3 else (self._postfix, name, 0, 0)
            )
            pending += (suffix, (self._operand, term[-1], operator.left, depth))

    def _infix(self, name: Term, *_: int) -> None:
        if name in (",", "|"):
            self.output.append(self.comma.replace(",", name))
        elif name == ".":
            self.token(name)
        elif self.token(self._leaf_text(name)):
            self.output.append(" ")

    def _postfix(self, name: Term, *_: int) -> None:
        self.token(self._leaf_text(name))


def _is_block(term: Term) -> bool:
    """Whether this is `[]([1], a)` or `{}({b}, a)`, which a postfix operator shows as `a[1]`."""
    name, block = term[0].name, deref(term[1])
    return is_compound(block, CONS) if name is NIL else name == "{}" and is_compound(block, CURLY)
