"""Showing clauses as source text."""

from __future__ import annotations

from pylog.builtins.clause_inspection import seen_from, written_form
from pylog.builtins.cost import text_poller
from pylog.builtins.options import choice, option_values
from pylog.builtins.reflection import written_clauses
from pylog.builtins.writing import quoted_text, write_options, writer_settings
from pylog.engine.checks import must_be_atom, must_be_count, must_be_integer
from pylog.engine.clauses import Clause
from pylog.engine.database import Definition
from pylog.engine.declarations import BUILTINS, STATE, builtin
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.single_sided import ARROW
from pylog.engine.streams import Streams
from pylog.syntax import PrologSyntaxError, Reader, ReadTerm
from pylog.syntax.layout import format_clause
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    NIL,
    SLASH,
    Functor,
    Term,
    Var,
    deref,
    functor,
    indicator,
    is_compound,
    list_items,
    new_var,
    term_variables,
)
from pylog.terms.errors import existence_error, type_error
from pylog.terms.variant import is_variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

MODULE = "prolog_listing"
NONTERMINAL = functor("//", 2)


def clause_text(m: Machine, clause: Term, module: str = "user", **settings: Term) -> str:
    def goal_positions(predicate: Functor) -> list[int]:
        found = m.world.database.lookup(module, predicate)
        if found is None or isinstance(found, Procedure):
            return list(found.meta) if found else []
        return [n for n, parameter in enumerate(found.parameters) if parameter[0] == ":"]

    operators = m.world.database.module(module).operators
    return format_clause(clause, operators, goal_positions, poll=text_poller(m), **settings)


@builtin("portray_clause(+term, +term, :term)", STATE, module=MODULE)
@builtin("portray_clause(+term, +term)", STATE, module=MODULE)
def portray_clause_on(m: Machine, stream: Term, clause: Term, options: Term = NIL) -> bool:
    """Write a clause to a stream as `listing/1` would. The options are `indent(Columns)` and those
    of `write_term/2`."""
    writer = m.world.part(Streams).writer(stream)
    indent = max(0, must_be_integer(write_options(options).get("indent", 0)))
    m.reserve(indent)
    settings = writer_settings(m, options, portray="true")
    writer.write(clause_text(m, clause, indent=indent, **settings))
    return True


@builtin("portray_clause(+term)", STATE, module=MODULE)
def portray_clause(m: Machine, clause: Term) -> bool:
    """Write a clause as `listing/1` would: laid out and quoted, with letters for its variables."""
    return portray_clause_on(m, "current_output", clause)


class Lister:
    """Lists predicates, with the variable names of their source files if `from_source`."""

    def __init__(self, m: Machine, from_source: bool) -> None:
        self.m = m
        self.from_source = from_source and m.world.trusted
        self.sources: dict[str, dict[int, list[ReadTerm]]] = {}
        self.write = m.world.part(Streams).output.write

    def show(self, definition: Definition, viewpoint: str) -> None:
        if not isinstance(definition, Procedure):
            name = quoted_text(self.m, [COLON, definition.module, indicator(definition.functor)])
            self.write(f"%   Foreign: {name}\n\n")
            return
        if type(definition.properties.get("tabled")) is list:
            self.write("% tabled using answer subsumption\n")
        if declarations := self.declarations(definition, viewpoint):
            self.write("".join(f":- {line}.\n" for line in declarations) + "\n")
        for clause in written_clauses(definition):
            term = written_form(definition, clause, viewpoint)
            names = self.source_names(definition, clause) if self.from_source else {}
            self.write(clause_text(self.m, term, definition.module, variable_names=names))
        self.write("\n")

    def declarations(self, procedure: Procedure, viewpoint: str) -> list[str]:
        name = indicator(procedure.functor)
        text = quoted_text(self.m, seen_from(viewpoint, procedure.module, name))
        lines = []
        if procedure.properties.get("tabled") == "true":
            lines.append(f"table {text} as {procedure.properties['table_kind']}")
        lines += [f"dynamic {text}"] * procedure.dynamic
        lines += [f"multifile {text}"] * ("multifile" in procedure.properties)
        if template := procedure.properties.get("meta_predicate"):
            template = seen_from(viewpoint, procedure.module, template)
            lines.append(f"meta_predicate {quoted_text(self.m, template)}")
        return lines

    def source_names(self, procedure: Procedure, clause: Clause) -> dict[Var, str]:
        """Names from the clause that stands at this one's origin, if it is still the same."""
        if clause.origin is None or clause.row is not None or "columns" in procedure.properties:
            return {}
        file, line = clause.origin
        if file not in self.sources:
            self.sources[file] = self.clauses_by_line(file, procedure.module)
        shape = written_form(procedure, clause, procedure.module)
        if is_compound(shape, ARROW) and is_compound(shape[1], COMMA):
            return {}  # SWI-Prolog keeps no names for a rule with a guard
        for found in self.sources[file].get(line, ()):
            if is_variant(shape, found.term):
                names = {var: name for name, var in found.variable_names.items()}
                pairs = zip(term_variables(shape), term_variables(found.term), strict=True)
                return {own: names[var] for own, var in pairs if var in names}
        return {}

    def clauses_by_line(self, file: str, module: str) -> dict[int, list[ReadTerm]]:
        clauses: dict[int, list[ReadTerm]] = {}
        try:
            with open(file, encoding="utf-8-sig") as source:
                reader = Reader(source.read())
        except (OSError, ValueError):
            return clauses
        while True:
            try:
                found = reader.read(self.m.world.syntax(module))
            except PrologSyntaxError:
                continue
            if found is None:
                return clauses
            clauses.setdefault(found.line, []).append(found)


def _name_and_arity(spec: Term) -> tuple[Term, Term]:
    """Either may be None, to match anything."""
    if is_compound(spec, SLASH) or is_compound(spec, NONTERMINAL):
        name, arity = deref(spec[1]), deref(spec[2])
        extra = 2 if spec[0] is NONTERMINAL else 0
        return (
            None if type(name) is Var else must_be_atom(name),
            None if type(arity) is Var else must_be_count(arity) + extra,
        )
    if type(spec) is list:
        return spec[0].name, spec[0].arity
    if type(spec) is not str and type(spec) is not Var:
        raise type_error("predicate_indicator", spec)
    return spec if type(spec) is str else None, None


def _matching(m: Machine, module: str, spec: Term, own_only: bool) -> list[Definition]:
    name, arity = _name_and_arity(spec)
    database = m.world.database
    scope = database.module(module)
    candidates = list(scope.procedures)
    seek = name is not None and not own_only
    if seek:
        candidates += [*scope.imports, *BUILTINS["system"]]
        if arity is not None and m.world.resolve(module, functor(name, arity)):
            candidates.append(functor(name, arity))
    wanted = {f for f in candidates if name in (None, f.name) and arity in (None, f.arity)}
    ordered = sorted(wanted, key=lambda f: (str(f.name), f.arity))
    found = [definition for f in ordered if (definition := database.lookup(module, f))]
    if seek and module == "user":  # from where a person may mean a predicate that is not exported
        shown = {(each.module, each.functor) for each in found}
        found += [
            each
            for each in database.in_program_modules(name)
            if arity in (None, each.functor.arity) and (each.module, each.functor) not in shown
        ]
        found.sort(key=lambda each: (each.module, each.functor.arity))
    if seek and not found:
        raise existence_error("procedure", spec)
    return found


@builtin("listing(:term, +term)", STATE, module=MODULE)
@builtin("listing(:term)", STATE, module=MODULE)
def listing(m: Machine, specs: Term, options: Term = NIL) -> bool:
    """Show the clauses of a `Name`, a `Name/Arity`, a `Name//Arity` or a list of them. With
    `variable_names(generated)`, variables do not take their names from the source."""
    naming = option_values(options).get("variable_names", "source")
    lister = Lister(m, choice(naming, "variable_names", ("source", "generated")) == "source")
    outer, specs = strip_module(specs)
    for item in list_items(specs) if specs is NIL or is_compound(specs, CONS) else [specs]:
        module, spec = strip_module(item, outer)
        anywhere = is_compound(spec, COLON) and type(deref(spec[1])) is Var
        for name in list(m.world.database.modules) if anywhere else [module]:
            for definition in _matching(m, name, deref(spec[2]) if anywhere else spec, anywhere):
                lister.show(definition, name)
    return True


@builtin("listing", STATE, module=MODULE)
def listing_all(m: Machine) -> bool:
    """Show every predicate of the module `user`."""
    return listing(m, new_var())
