"""A domain and a problem to a task.

Sections may come in any order, and a feature may be used without its requirement. An
unsupported requirement is an error where it is used, since files often declare more than that.
"""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.datalog.components import components
from pylog.planning.model import OBJECT, TRUE, Action, Atom, Cost, Parameter, Schema, Task, literals
from pylog.planning.pddl.formulas import (
    TOTAL_COST,
    Declared,
    Vocabulary,
    number,
    properties,
    scope_of,
    typed_list,
    unsupported,
)
from pylog.planning.pddl.hierarchy import read_method, read_network
from pylog.planning.pddl.syntax import (
    Group,
    Source,
    Word,
    fault,
    group,
    operands,
    parse,
    unknown,
    word,
)

MOST_MISFITS = 10  # of types, that are reported

_REPEATABLE = (":derived", ":action", ":task", ":method")
_SECTIONS = {
    "domain": ":requirements :types :constants :predicates :functions " + " ".join(_REPEATABLE),
    "problem": ":domain :requirements :objects :init :goal :metric :htn :length",
}
_UNSUPPORTED_SECTIONS = {
    ":durative-action": ":durative-actions",
    ":constraints": ":constraints",
    ":process": ":time",
    ":event": ":time",
}
_REQUIREMENTS = """
    :strips :typing :equality :negative-preconditions :disjunctive-preconditions :adl
    :existential-preconditions :universal-preconditions :quantified-preconditions :action-costs
    :conditional-effects :derived-predicates :domain-axioms :hierarchy :htn :method-preconditions
    :htn-method-prec :fluents :numeric-fluents
"""  # the last two are often declared for costs alone


def task_of(domain: Source, problem: Source) -> Task:
    return _Reader(_definition(domain, "domain"), _definition(problem, "problem")).read()


def _definition(source: Source, kind: str) -> Group:
    top = parse(source)
    forms = [form for form in top if not (isinstance(form, Group) and form.keyword == "in-package")]
    match forms:
        case [Group(["define", Group([Word() as found, Word()]), *_]) as definition, *rest]:
            if found != kind:
                raise fault(found, f"expected a {kind}, not a {found}; the domain comes first")
            if rest:
                raise fault(rest[0], f"this is after the end of the {kind}; count the brackets")
            _check_sections(definition[2:], _SECTIONS[kind].split())
            return definition
    raise fault(forms[0] if forms else top, f"expected (define ({kind} NAME) ...)")


def _check_sections(sections: list[Group], allowed: list[str]) -> None:
    seen = set()
    for section in sections:
        if not (keyword := group(section, "a section").keyword):
            raise fault(section, f"expected a section: one of {', '.join(allowed)}")
        if keyword in _UNSUPPORTED_SECTIONS:
            raise unsupported(section, keyword, _UNSUPPORTED_SECTIONS[keyword])
        if keyword not in allowed:
            raise unknown(section[0], "section", allowed)
        if keyword in seen and keyword not in _REPEATABLE:
            raise fault(section, f"{keyword} is given twice")
        seen.add(keyword)
        for name in section[1:] if keyword == ":requirements" else ():
            if word(name, "a requirement") not in _REQUIREMENTS.split():
                raise fault(name, f"the requirement {name} is not supported")


def _name(section: Group) -> str:
    if len(section) < 2 or word(section[1], "a name").startswith(":"):
        raise fault(section, f"{section[0]} needs a name")
    return str(section[1])


class _Reader:
    def __init__(self, domain: Group, problem: Group) -> None:
        self.domain, self.problem = domain, problem
        self.all_sections: list[Group] = domain[2:] + problem[2:]
        self.names = Vocabulary()
        self.task = Task()

    def sections(self, keyword: str) -> list[Group]:
        return [section for section in self.all_sections if section.keyword == keyword]

    def contents(self, keyword: str) -> list[Word | Group]:
        return [node for section in self.sections(keyword) for node in section[1:]]

    def read(self) -> Task:
        task, names = self.task, self.names
        self.declare_types()
        self.declare_objects()
        self.declare_predicates()
        self.read_axioms()
        task.actions = [self.action(section) for section in self.sections(":action")]
        for section in self.sections(":task"):
            fields = properties(section[2:], (":parameters",))
            self.declare_task(section, names.parameters(fields.get(":parameters", ())))
        task.methods = [read_method(each, _name(each), names) for each in self.sections(":method")]
        self.read_initial_state()
        self.read_metric()
        for section in self.sections(":htn"):
            task.network = read_network(section, names)
        for section in self.sections(":goal"):
            task.goal = names.condition(operands(section, 1)[0], {})
        if not (task.network or self.sections(":goal")):
            raise fault(self.problem, "the problem has no :goal")
        task.doubts = [str(fault(*each)) for each in names.misfits[:MOST_MISFITS]]
        task.warnings = [*self.oddities(), *task.doubts]
        return task

    def oddities(self) -> Iterator[str]:
        name = self.domain[1][1]
        for other in self.contents(":domain"):
            if word(other, "the domain's name") != name:
                yield str(fault(other, f"the problem is for the domain {other}, not {name}"))
        if any(action.costs for action in self.task.actions) and not self.task.has_costs:
            text = "with no (:metric minimize (total-cost)), each action costs 1"
            yield str(fault(self.problem, text))

    def declare_types(self) -> None:
        supertypes = self.names.supertypes
        for name, parents in typed_list(self.contents(":types")):
            supertypes.setdefault(str(name), [OBJECT]).extend(map(str, parents))
            for parent in parents:
                supertypes.setdefault(str(parent), [OBJECT])

    def declare_objects(self) -> None:
        names = self.names
        for keyword in (":constants", ":objects"):
            for name, types in typed_list(self.contents(keyword)):
                if name.startswith("?"):
                    raise fault(name, f"expected an object, not the variable {name}")
                names.objects.setdefault(str(name), []).extend(names.types(types))
        self.task.objects = {kind: {} for kind in names.supertypes}
        for each, kinds in names.objects.items():
            for kind in names.ancestors(tuple(kinds)):
                self.task.objects[kind][each] = None

    def declare_predicates(self) -> None:
        for node in self.contents(":predicates"):
            self.declare(group(node, "a predicate"), self.names.predicates)
        for node in self.contents(":functions"):
            if isinstance(node, Group):
                self.declare(node, self.names.functions)
            elif node not in ("-", "number", "-number"):
                raise unsupported(node, f"a function of type {node}", ":object-fluents")

    def declare(self, node: Group, declared: Declared) -> None:
        if not node.keyword:
            raise fault(node, "expected a name after the bracket")
        parameters = self.names.parameters(node[1:], may_repeat=True)
        if (arity := len(declared.setdefault(str(node[0]), parameters))) != len(parameters):
            raise fault(node, f"{node[0]} is already declared, with arity {arity}")

    def declare_task(self, section: Group, parameters: list[Parameter]) -> None:
        if (name := _name(section)) in self.names.tasks:
            raise fault(section[1], f"{name} is defined twice")
        self.names.tasks[name] = parameters

    def read_axioms(self) -> None:
        names, sections = self.names, self.sections(":derived")
        for section in sections:
            self.declare(group(operands(section, 2)[0], "a predicate"), names.predicates)
        axioms: dict[str, list[Schema]] = {str(section[1][0]): [] for section in sections}
        names.derived = set(axioms)
        for _, (name, *variables), body in sections:
            parameters = names.parameters(variables)
            condition = names.condition(body, scope_of(parameters))
            axioms[name].append(Schema((str(name), *parameters), parameters, condition))
        uses = {
            name: [x for each in rules for x in literals(each.precondition) if x.atom[0] in axioms]
            for name, rules in axioms.items()
        }
        for stratum in components(axioms, lambda name: [x.atom[0] for x in uses[name]]):
            for name in stratum:
                if any(not x.positive and x.atom[0] in stratum for x in uses[name]):
                    place = next(section for section in sections if section[1][0] == name)
                    raise fault(place, f"{name} depends on its own negation")
            self.task.strata.append([axiom for name in stratum for axiom in axioms[name]])

    def action(self, section: Group) -> Action:
        name = _name(section)
        fields = properties(section[2:], (":parameters", ":vars", ":precondition", ":effect"))
        shown = self.names.parameters(fields.get(":parameters", ()))
        parameters = shown + self.names.parameters(fields.get(":vars", ()))
        self.declare_task(section, shown)
        action, scope = Action((name, *shown), parameters, TRUE), scope_of(parameters)
        if ":precondition" in fields:
            action.precondition = self.names.condition(fields[":precondition"], scope)
        if ":effect" in fields:
            action.effects, action.costs = self.names.effects(fields[":effect"], scope)
        return action

    def read_initial_state(self) -> None:
        names, nodes = self.names, self.contents(":init")
        values: dict[Atom, Cost] = {}
        denied = []
        for node in nodes:
            match group(node, "a fact"):
                case ["and", *parts]:
                    nodes += parts
                case ["not", fact]:
                    denied.append(fact)
                case ["=", Group() as function, value]:
                    values[names.call(function, {}, "function", names.functions)] = number(value)
                case ["at", Word(), Group()]:
                    raise unsupported(node, "a fact with a time", ":timed-initial-literals")
                case _:
                    self.task.initial.add(names.basic_atom(node, {}))
        for fact in denied:
            if names.basic_atom(fact, {}) in self.task.initial:
                raise fault(fact, "this fact is given as both true and false")
        self.task.value_of = values.get

    def read_metric(self) -> None:
        for section in self.sections(":metric"):
            if section[1:] == ["minimize", [TOTAL_COST]]:
                self.task.has_costs = True
            elif section[1:] != ["minimize", ["total-time"]]:  # which counts the steps
                what = "a metric other than minimize (total-cost)"
                raise unsupported(section, what, ":numeric-fluents")
