"""The toplevel on a terminal: line editing, history and completion."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from pylog.cli.toplevel import Console
from pylog.engine.machine import Machine
from pylog.engine.messages.suggestions import callable_predicates
from pylog.engine.world import World

MORE_KEYS = (";", " ", "n", "r", "\t")


class Terminal(Console):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self._pending = ""  # what followed the last query's full stop
        keys = KeyBindings()
        keys.add("enter")(self._on_enter)
        self._session: PromptSession[str] = PromptSession(
            "?- ",
            multiline=True,
            prompt_continuation="|    ",
            key_bindings=keys,
            history=_history(),
            completer=PredicateCompleter(m.world),
            complete_while_typing=False,
            reserve_space_for_menu=4,
        )

    def _on_enter(self, event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if not buffer.text.strip() or self.query_end(buffer.text + "\n") is not None:
            buffer.validate_and_handle()
        else:
            buffer.insert_text("\n")

    def read_query(self) -> str:
        while (end := self.query_end(self._pending)) is None:
            self.say("", own_line=True)
            try:
                self._pending = self._session.prompt() + "\n"
            except KeyboardInterrupt:
                continue
            except EOFError:
                return ""
        query, self._pending = self._pending[:end], self._pending[end:]
        return query

    def wants_more(self) -> bool:
        return self.streams.stdin.read_key() in MORE_KEYS


def _history() -> History:
    path = os.environ.get("PYLOG_HISTORY") or os.path.expanduser("~/.pylog_history")
    writable = os.access(path if os.path.exists(path) else os.path.dirname(path) or ".", os.W_OK)
    return FileHistory(path) if writable else InMemoryHistory()


class PredicateCompleter(Completer):
    def __init__(self, world: World) -> None:
        self._world = world

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        start = document.get_word_before_cursor(pattern=re.compile(r"^\w+"))
        arities: dict[str, set[int]] = {}
        for predicate in callable_predicates(self._world) if start else ():
            if type(predicate.name) is str and predicate.name.startswith(start):
                arities.setdefault(predicate.name, set()).add(predicate.arity)
        for name in sorted(arities):
            shown = "/" + ",".join(map(str, sorted(arities[name])))
            yield Completion(name, -len(start), display_meta=shown)
