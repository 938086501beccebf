"""Aleph's declarations, which `library(ilp)` records as a program loads."""

from __future__ import annotations

from typing import Any

from pylog import terms
from pylog.api import Engine, Term, Variable
from pylog.api.conversion import to_prolog, to_text
from pylog.ilp.errors import LearningError, Place
from pylog.ilp.language import CONSTANT, INPUT, OUTPUT, Mode, schema_of
from pylog.ilp.settings import ALEPH_NAMES, EVALFNS, NAMES, SWITCHES, Settings

ALEPH_DEFAULTS = Settings(clauselength=4, depth=2)
_ONLY_ALEPHS = ("depth",)  # of proofs; here, recursion is sure to end


class Declarations:
    def __init__(self, engine: Engine) -> None:
        self.heads: list[Mode] = []
        self.bodies: list[Mode] = []
        self.determinations: list[tuple[terms.Functor, terms.Functor]] = []
        self.settings: list[tuple[Any, Any, Place]] = []
        if engine.holds("current_predicate(ilp:declared/3)"):
            for declaration, file, line in list(engine.rows("ilp:declared(What, File, Line)")):
                self._add(declaration, (file, line))

    def _add(self, declaration: Term, place: Place) -> None:
        match declaration:
            case Term("modeh" | "modeb" as kind, (recall, template)):
                modes = self.heads if kind == "modeh" else self.bodies
                modes.append(_mode(recall, template, place))
            case Term("determination", (head, body)):
                self.determinations.append((_predicate(head, place), _predicate(body, place)))
            case Term("set", (name, value)):
                self.settings.append((name, value, place))

    def allowed_in(self, target: terms.Functor) -> list[terms.Functor]:
        return [body for head, body in self.determinations if head is target]

    def applied_to(self, settings: Settings) -> tuple[Settings, list[str]]:
        """The settings after the `set/2` lines, and a note of those that have no meaning here."""
        ignored = []
        for name, value, place in self.settings:
            own = ALEPH_NAMES.get(name, name) if isinstance(name, str) else None
            if (
                own not in NAMES
                or name in _ONLY_ALEPHS
                or (own == "evalfn" and value not in EVALFNS)
            ):
                ignored.append(to_text(Term("set", name, value)))
                continue
            try:
                settings = settings.changed(**{own: setting_value(own, value)})
            except LearningError as error:
                raise error.at(place) from None
        return settings, [f"ignored {', '.join(ignored)}"] if ignored else []


def setting_value(name: str, value: Any) -> Any:
    """A value from Prolog or the command line, where truth values are words."""
    return value == "true" if name in SWITCHES and value in ("true", "false") else value


def _predicate(indicator: Any, place: Place) -> terms.Functor:
    match indicator:
        case Term("/", (str(name), int(arity))) if arity >= 0:
            return terms.functor(name, arity)
    raise LearningError(f"expected Name/Arity, not {to_text(indicator)}", place)


def _mode(recall: Any, template: Any, place: Place) -> Mode:
    if recall != "*" and not (type(recall) is int and recall > 0):
        raise LearningError(f"a recall is * or a positive integer, not {to_text(recall)}", place)
    roles: list[str] = []
    types: list[str] = []

    def with_slots(part: Any) -> Any:
        match part:
            case Term(role, (kind,)) if role in (INPUT, OUTPUT, CONSTANT):
                roles.append(role)
                types.append(to_text(kind))
                return Variable()
            case Term(name, arguments):
                return Term(name, tuple(map(with_slots, arguments)))
            case list():
                return list(map(with_slots, part))
            case Variable():
                raise LearningError("a mode has +type, -type or #type, but no variable", place)
        return part

    if not isinstance(goal := with_slots(template), Term | str):
        raise LearningError(f"a mode is a goal, such as p(+type), not {to_text(template)}", place)
    schema = schema_of(to_prolog(goal, {}))
    return Mode(schema, tuple(roles), tuple(types), None if recall == "*" else recall)
