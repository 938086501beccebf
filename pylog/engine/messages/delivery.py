"""The way of a message to the user."""

from __future__ import annotations

from pylog.engine.machine import Machine
from pylog.engine.messages import Message, Messages, Place
from pylog.engine.streams import Streams
from pylog.syntax import PrologSyntaxError, format_term
from pylog.terms import Term


def deliver(
    m: Machine, kind: str, term: Term, place: Place | None, fault: PrologSyntaxError | None
) -> None:
    messages = m.world.part(Messages)
    messages.errors += kind == "error"
    messages.warnings += kind == "warning"
    message = Message(kind, term, str(fault or format_term(term, quoted=True)), place)
    if messages.collected is not None:
        messages.collected.append(message)
    else:
        m.world.part(Streams).user_error.write(f"{kind}: {message}\n")
