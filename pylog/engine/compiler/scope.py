"""What the compiler knows at one point in a function: where each variable is, and what is open.

Choicepoints are deferred. An untried clause, branch or solution is an `Alternative` that stays
in the Python function: failure jumps to it, and a cut merely forgets it. It only becomes a real
choicepoint if the function has to return while it is still open.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from pylog.engine.body import Level, Node
from pylog.engine.compiler.source import Block, Label
from pylog.terms import CONS, Functor, Term, Var, term_variables
from pylog.terms.walk import is_small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.namespace import Namespace

MAX_LITERAL = 24  # larger terms are copied from a constant, as `compile` limits nesting

# What may be known of a local, short of its functor or its value.
INTEGER, BOUND = object(), object()


class Locals:
    """The names that one generated function uses."""

    def __init__(self, namespace: Namespace, failure: str, watching: bool) -> None:
        self.watching = watching  # for attributed variables
        self.plain_values = False  # whether a bound variable is unlikely where a value is wanted
        self.namespace = namespace
        self.failure = Label(f"return {failure}")
        self.numbers = count(1)
        self.variables: dict[Term, str] = {}

    def fresh(self, prefix: str = "t") -> str:
        return f"{prefix}{next(self.numbers)}"

    def label(self, statement: str) -> Label:
        return Label(statement, self.fresh("leave"))

    def of(self, variable: Term) -> str:
        """The local that a variable gets when all branches must agree on one."""
        if variable not in self.variables:
            self.variables[variable] = self.fresh("v" if type(variable) is Var else "level")
        return self.variables[variable]


class Mark:
    """The trail's height at some point, which is only measured if something asks for it."""

    def __init__(self, scope: Scope) -> None:
        self.bindings = scope.bindings
        self._name = scope.locals.fresh("mark")
        self._slot = scope.block.nest()

    @property
    def name(self) -> str:
        if not self._slot.items:
            self._slot.add(f"{self._name} = len(trail)")
        return self._name


class Alternative:
    """Something left to try.

    `viable` is the Python test of whether it could still succeed. A branch goes on at `node`.
    `rest` holds the untried clauses, or a loop and the local for its remaining solutions.
    """

    def __init__(self, scope: Scope, statement: str, node: Node | None = None) -> None:
        self.mark = scope.mark()
        self.scope = scope.copy()
        self.label = scope.locals.label(statement)
        self.node = node
        self.viable: Callable[[], str] = lambda: "True"
        self.rest: Term = None
        self.must_undo = False
        self.failed_unifications: list[tuple[Mark, Block]] = []

    def undo(self, block: Block) -> None:
        """Undo bindings on arrival; or, if only a call of `unify` makes any, just after that."""
        for mark, place in [(self.mark, block)] if self.must_undo else self.failed_unifications:
            place.add(f"while len(trail) > {mark.name}: trail.pop().ref = None")


class Scope:
    def __init__(self, names: Locals, block: Block) -> None:
        self.locals = names
        self.block = block
        self.values: dict[Term, str] = {}  # variables and levels that have a value
        self.delayed: dict[Var, Term] = {}  # variables equal to a term that is not built yet
        self.known: dict[str, Term] = {}  # a local's functor, its constant, INTEGER or BOUND
        self.parts: dict[str, list[str]] = {}  # the locals that hold a compound's arguments
        self.dereferenced: dict[str, tuple[str, int]] = {}  # into which local, and when
        self.unbound: dict[str, int] = {}  # when a local was last seen to be a free variable
        self.bindings = 0  # a clock that advances whenever something may have been bound
        self.watched = 0  # when the trail was last searched for goals to wake
        self.open: tuple[Alternative | Level, ...] = ()
        self.loops = self.depth = 0
        self.generators: dict[Term, Term] = {}  # the inlined ones whose loops we are in
        self.culprit: Term = None
        self.path: Term = None  # the node being written, and the path before it, for backtraces
        self.join: Term = None
        self._mark: Mark | None = None

    def copy(self, block: Block | None = None) -> Scope:
        other = Scope.__new__(Scope)
        other.__dict__ = {k: v.copy() if type(v) is dict else v for k, v in self.__dict__.items()}
        if block is not None:
            other.block = block
        return other

    # Writing code

    @property
    def source(self) -> tuple[Term, Term]:
        """What to blame if the next line raises: a built-in or None, and the path."""
        return self.culprit, self.path

    def emit(self, text: str) -> None:
        self.block.add(text, self.source)

    def nested(self, header: str) -> Scope:
        inner = self.copy(self.block.nest(header, culprit=self.source))
        inner.depth += 1
        return inner

    def trying(self, alternative: Alternative, header: str = "while True:") -> Scope:
        """The scope inside a loop, in which failure goes to the alternative."""
        inner = self.copy(self.block.nest(header, alternative.label, self.source))
        inner.open += (alternative,)
        inner.loops += 1
        inner.depth += 4  # its guards may become nested ifs
        return inner

    def require(self, condition: str | None) -> None:
        """Fail unless the condition holds."""
        label = self.locals.failure
        if alternatives := self.alternatives():
            innermost = alternatives[-1]
            innermost.must_undo |= innermost.mark.bindings != self.bindings
            label = innermost.label
        self.block.jump(label, condition, self.source)

    def require_unified(self, x: str, y: str) -> None:
        mark = Mark(self)
        failing = self.nested(f"if not unify({x}, {y}, trail):")
        if alternatives := self.alternatives():
            alternatives[-1].failed_unifications.append((mark, failing.block.nest()))
        failing.fail()
        self.may_have_bound()

    def fail(self) -> None:
        self.require(None)

    def alternatives(self) -> list[Alternative]:
        return [entry for entry in self.open if isinstance(entry, Alternative)]

    def mark(self) -> Mark:
        if self._mark is None or self._mark.bindings != self.bindings:
            self._mark = Mark(self)
        return self._mark

    def may_have_bound(self) -> None:
        self.bindings = next(self.locals.numbers)

    def may_have_changed_terms(self) -> None:
        """After a call, which may bind variables and may be `setarg/3`."""
        self.may_have_bound()
        self.parts = {}

    # Terms

    def is_fresh(self, term: Term) -> bool:
        """Whether this is a variable that has not been given a value, or even been made."""
        return type(term) is Var and term not in self.values and term not in self.delayed

    def forget(self, variable: Var) -> None:
        """Make a variable fresh again, for the next turn of a loop."""
        self.values.pop(variable, None)
        self.delayed.pop(variable, None)
        self.locals.variables.pop(variable, None)

    def expand(self, term: Term) -> Term:
        """The term with its delayed variables replaced by what they stand for."""
        if type(term) is Var and term in self.delayed:
            return self.expand(self.delayed[term])
        if type(term) is list and any(v in self.delayed for v in term_variables(term)):
            return [term[0], *map(self.expand, term[1:])]
        return term

    def constant(self, value: Term) -> str:
        return self.locals.namespace.constant(value)

    def build(self, term: Term) -> str:
        """An expression for a term. Fresh variables in it are made first."""
        if type(term) is Var:
            return self._variable(term)
        if type(term) is not list:
            return self.constant(term)
        if not is_small(term, MAX_LITERAL):
            values = [f"{self.constant(v)}: {self.build(v)}" for v in term_variables(term)]
            return f"copy_term({self.constant(term)}, {{{', '.join(values)}}})"
        args = list(map(self.build, term[1:]))
        cell = self._matched_cell(args) if term[0] is CONS else None
        return cell or f"[{', '.join([self.constant(term[0]), *args])}]"

    def _matched_cell(self, args: list[str]) -> str | None:
        """A list cell that was taken apart into just these locals need not be built again."""
        for name, parts in self.parts.items():
            if self.known.get(name) is CONS and args == list(map(self.most_direct, parts)):
                return name
        return None

    def _variable(self, variable: Var) -> str:
        if variable in self.delayed:
            self.values[variable] = self.local(self.delayed.pop(variable))
        elif variable not in self.values:
            name = self.values[variable] = self.locals.of(variable)
            attributes = f"{name}.attributes = " if self.locals.watching else ""
            self.emit(f"{name} = Var(); {name}.ref = {attributes}None")
            self.unbound[name] = self.bindings
        return self.name_of(variable)

    def name_of(self, variable: Term) -> str:
        """The most direct local for a variable or level that has a value."""
        return self.most_direct(self.values[variable])

    def most_direct(self, name: str) -> str:
        return self.dereferenced[name][0] if name in self.dereferenced else name

    def local(self, term: Term) -> str:
        """A name or literal for a term, which costs nothing to repeat."""
        text = self.build(term)
        if type(term) is list:
            return self.assign(text, term[0])
        if type(term) is not Var:
            self.known[text] = term
        return text

    def assign(self, expression: str, known: Term = None) -> str:
        name = self.locals.fresh()
        self.emit(f"{name} = {expression}")
        if known is not None:
            self.known[name] = known
        return name

    def is_unbound(self, name: str) -> bool:
        return self.unbound.get(name) == self.bindings

    def is_dereferenced(self, name: str) -> bool:
        name, when = self.dereferenced.get(name, (name, None))
        return name in self.known or when == self.bindings or self.is_unbound(name)

    def deref(self, source: str) -> str:
        """A local that holds the same term, and is not a bound variable."""
        name = self.most_direct(source)
        if self.is_dereferenced(source):
            return name
        alternatives = self.alternatives()
        if alternatives and alternatives[0].mark.bindings != self.bindings:
            name = self.assign(name)  # backtracking may undo a binding that this follows
        self.emit(f"while type({name}) is Var and {name}.ref is not None: {name} = {name}.ref")
        self.dereferenced[source] = self.dereferenced[name] = name, self.bindings
        return name

    def value(self, term: Term) -> str:
        """A name or literal for a term, dereferenced."""
        return self.deref(self.local(term))

    def unpack(self, name: str, principal: Functor) -> list[str]:
        """Locals for the arguments of a compound whose functor is known."""
        if name not in self.parts:
            self.parts[name] = [self.locals.fresh() for _ in range(principal.arity)]
            if principal.arity:
                self.emit(f"_, {', '.join(self.parts[name])} = {name}")
        return self.parts[name]
