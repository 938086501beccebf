"""Message terms in words.

A template's `{0}` is the term's first argument as `writeq/1` shows it, `{0:words}` is the same
with spaces for underscores, `{0:text}` has no quotes, and so on: see `_Field`.
"""

from __future__ import annotations

from pylog.engine.loader.libraries import library_name, library_of
from pylog.engine.messages.suggestions import near_predicates
from pylog.engine.modules import strip_module
from pylog.engine.streams import Stream, Streams
from pylog.engine.world import World
from pylog.syntax import describe_syntax_error, format_term
from pylog.terms import (
    COLON,
    NIL,
    NUMBER_TYPES,
    SLASH,
    String,
    Term,
    Var,
    deref,
    functor,
    indicator,
    is_compound,
    split_list,
    term_variables,
)
from pylog.terms.text import maybe_atomic_text
from pylog.terms.walk import is_small

MAX_DEPTH = 12  # of a term inside a message, unless it is small
MAX_LENGTH = 2000
MAX_NESTING = 8  # of messages inside messages

_SUGGESTION = "\n    Did you mean "  # a guess, which a known reason replaces

# By name and arity, and for some by the first argument too.
_ERRORS = {
    "instantiation_error/0": "An argument is unbound, where a value is needed",
    "uninstantiation_error/1": "An argument must be unbound, but is {0}",
    "type_error/2": "Type error: expected {0:words}, but found {1} ({1:kind})",
    "type_error/2 evaluable": "Type error: {1} is not an arithmetic function",
    "type_error/2 not_less_than_zero": "Type error: {1} must not be negative",
    "domain_error/2": "Domain error: expected {0:words}, but found {1}",
    "domain_error/2 not_less_than_zero": "Domain error: {1} must not be negative",
    "existence_error/2": "The {0:words} {1} does not exist",
    "existence_error/2 procedure": "Unknown procedure {1}{1:suggestions}",
    "existence_error/2 source_sink": "The file {1} does not exist",
    "existence_error/2 matching_rule": "No rule matches {1}",
    "existence_error/2 variable": "The global variable {1} does not exist",
    "existence_error/3": "The {0:words} {1} does not exist in {2}",
    "permission_error/3": "No permission to {0:words} {1:words} {2}",
    "python_error/2": "Python raised {0:text}: {1:text}",
    "representation_error/1": "Cannot represent the value: it breaks the limit {0}",
    "representation_error/1 acyclic_term": "A cyclic term is not allowed here",
    "evaluation_error/1": "Arithmetic error: {0:words}",
    "evaluation_error/1 zero_divisor": "Arithmetic error: division by zero",
    "evaluation_error/1 undefined": "Arithmetic error: the result is undefined",
    "planning_error/1": "{0:text}",
    "resource_error/1": "Not enough resources: {0:words}",
    "resource_error/1 memory": "Out of memory: a term is too large, or a recursion never ends",
    "limit_exceeded/1": "The query passed its limit on {0}",
    "model_error/2": "{1:text}",
    "syntax_error/1": "Syntax error: {0:syntax}",
    "io_error/2": "Cannot {0} {1:stream}",
    "system_error/1": "System error: {0:words}",
    "process_error/2": "The program {0} ended with {1}",
    "no_binding/1": "No earlier answer has given ${0:text} a value",
    "signal/2": "The signal {0} has arrived",
    "unintercepted_signal/1": "Nothing intercepts the signal {0}",
    "context_error/2 nodirective": "{1} can only be a directive",
    "existence_error/2 chr_constraint": "{1} is not declared with :- chr_constraint",
    "occurs_check/2": "Unifying {0} with {1} would make a cyclic term",
    "format/1": "Format error: {0:text}",
    "format/2": "Format error: {0:text} {1}",
    "format_argument_type/2": "Format error: ~{0:text} cannot take {1}",
    "assertion_error/2": "Assertion failed: {1:goal}",
    "determinism_error/4": "{0:goal} was declared {1}, but turned out {2}",
    "timeout_error/2": "Timed out waiting to {0} {1}",
    "conditional_compilation_error/2": "Misplaced :- {1:text} ({0:words})",
    "conditional_compilation_error/2 no_if": "There is no :- if for this :- {1:text}",
    "conditional_compilation_error/2 unterminated": "The :- if at {1:text} has no :- endif",
}

_MESSAGES = {
    "$aborted/0": "Aborted",
    "unhandled_exception/1": "Uncaught exception: {0}",
    "unhandled_exception/1 time_limit_exceeded": "The time limit has passed",
    "time_limit_exceeded/0": "The time limit has passed",
    "goal_failed/2": "Goal ({0:words}) failed: {1:goal}",
    "initialization_failure/2": "Goal (initialization) failed: {0:goal}",
    "initialization_error/3": "Goal (initialization) raised an error: {1:exception}",
    "init_goal/2 failed": "{1:text}: the goal failed",
    "singletons/2": "Singleton variables: {1:names}",
    "discontiguous/2": (
        "Clauses of {0} are not together: {1} comes between them\n"
        "    If that is meant, declare :- discontiguous {0}."
    ),
    "redefined_procedure/2": "Redefining {1}, which another file defined",
    "redefined_python/1": "Redefining {0}, which was a Python predicate or an SQL table",
    "cannot_redefine_comma/0": "A clause cannot define (,)/2: is there a full stop for a comma?",
    "undefined_export/2": "The module {0} exports {1}, but does not define it",
    "import_private/2": "{1} is not exported, but is imported into {0} all the same",
    "ignored_weak_import/2": "The definition in {0} overrides the import of {1}",
    "assertion_failed/2": "Assertion {1:goal} raised an error: {0:exception}",
    "assertion_failed/2 fail": "Assertion failed: {1:goal}",
    "interrupted/0": "Interrupted",
    "time/3": "{0:,} inferences, {1:.3f} CPU in {2:.3f} seconds",
    "statistics/3": "{0:,} inferences in {1:.3f} CPU seconds; {2:,} bytes in use",
    "welcome/1": "pylog {0:text}. End a query with a full stop; halt. or Ctrl-D leaves.\n",
}


def describe(world: World, term: Term) -> str:
    """Any message term in words."""
    return _Field(world, term, 0).message()


def describe_ball(world: World, ball: Term) -> str:
    """Any term that was thrown, in words."""
    return _Field(world, ball, 0).exception()


def quoted(world: World, term: Term, quoted: bool = True) -> str:
    """A term as a message shows it: cut short if it is large."""
    depth = 0 if is_small(term, 50) else MAX_DEPTH
    names = dict.fromkeys(term_variables(term), "_")
    operators = world.database.module("user").operators
    text = format_term(
        term, operators, quoted=quoted, max_depth=depth, numbervars=True, variable_names=names
    )
    return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH] + "..."


def _parts(term: Term) -> tuple[Term, list[Term]]:
    """The name and the dereferenced arguments; anything but a compound is its own name."""
    return (term[0].name, [*map(deref, term[1:])]) if type(term) is list else (term, [])


class _Field:
    """A term in a template. Each format specifier is a method."""

    def __init__(self, world: World, term: Term, nesting: int) -> None:
        self.world, self.term, self.nesting = world, deref(term), nesting

    def __format__(self, style: str) -> str:
        if style.isalpha():
            return getattr(self, style)()  # type: ignore[no-any-return]
        if style and type(self.term) in (int, float):
            return format(self.term, style)
        return quoted(self.world, self.term)

    def _inner(self, term: Term) -> _Field:
        return _Field(self.world, term, self.nesting + 1)

    def _filled(self, templates: dict[str, str]) -> str | None:
        name, args = _parts(self.term)
        if type(name) is not str or self.nesting > MAX_NESTING:
            return None
        key = f"{name}/{len(args)}"
        special = f"{key} {args[0]}" if args and type(args[0]) is str else key
        template = templates.get(special) or templates.get(key)
        return template and template.format(*map(self._inner, args))

    def message(self) -> str:
        match _parts(self.term):
            case "error", [formal, context]:
                return self._error(self._inner(formal), context)
        return self._filled(_MESSAGES) or f"Unknown message: {self}"

    def exception(self) -> str:
        if _parts(self.term)[0] in ("error", "$aborted", "time_limit_exceeded"):
            return self.message()
        return f"Uncaught exception: {self}"

    def _error(self, formal: _Field, context: Term) -> str:
        text = formal._filled(_ERRORS) or f"Error: {formal}"
        match _parts(context):
            case "context", [culprit, why]:
                if type(why) is not Var:
                    text = text.partition(_SUGGESTION)[0] + f" ({self._inner(why).text()})"
                if type(culprit) is not Var and not text.startswith("Unknown procedure"):
                    text = f"{self._inner(culprit).goal()}: {text}"
            case "file", [file, line, column, _]:
                text = ":".join([self._inner(part).text() for part in (file, line, column)]) + (
                    f": {text}"
                )
            case "stream", [_, line, _, _]:
                text += f" (on line {self._inner(line)} of the input)"
            case "string", [source, _]:
                text += f" (in {self._inner(source)})"
        return text

    def text(self) -> str:
        return maybe_atomic_text(self.term) or quoted(self.world, self.term, quoted=False)

    def words(self) -> str:
        return self.term.replace("_", " ") if type(self.term) is str else f"{self}"

    def goal(self) -> str:
        module, goal = strip_module(self.term)
        return quoted(self.world, goal if module in ("user", "system") else self.term)

    def stream(self) -> str:
        if not isinstance(self.term, Stream):
            return f"{self}"
        aliases = self.world.part(Streams).aliases_of(self.term)
        return self.term.file_name or (aliases[0] if aliases else f"{self}")

    def names(self) -> str:
        return ", ".join([self._inner(name).text() for name in split_list(self.term)[0]])

    def syntax(self) -> str:
        name, args = _parts(self.term)
        plain = all(type(part) is str for part in (name, *args))
        return (
            describe_syntax_error([self.term[0], *args] if args else name) if plain else f"{self}"
        )

    def kind(self) -> str:
        kind = type(self.term)
        if self.term is NIL or (kind is list and split_list(self.term)[1] is NIL):
            return "a list"
        if kind in NUMBER_TYPES:
            return {int: "an integer", float: "a float"}.get(kind, "a rational")
        kinds = {str: "an atom", list: "a compound", String: "a string", Var: "a variable"}
        return kinds.get(kind) or f"a {self.term.kind}"

    def suggestions(self) -> str:
        module, wanted = strip_module(self.term)
        name, arity = _parts(wanted)[1] if is_compound(wanted, SLASH) else (None, None)
        if type(name) is not str or type(arity) is not int:
            return ""
        elsewhere = [
            quoted(self.world, [COLON, each.module, indicator(each.functor)])
            for each in self.world.database.in_program_modules(name)
            if each.functor.arity == arity and each.module not in (module, "user")
        ]
        if elsewhere:
            return f"{_SUGGESTION}{' or '.join(elsewhere)}, which is not imported here?"
        if path := library_of(functor(name, arity), autoloaded=False):
            library = library_name(path).removesuffix(".pl")
            return f"{_SUGGESTION}to load it first, with use_module(library({library}))?"
        near = [
            quoted(self.world, indicator(p))
            for p in near_predicates(self.world, module, name, arity)
        ]
        return f"{_SUGGESTION}{' or '.join(near)}?" if near else ""
