"""Where replies come from: a person, a mapping or a file."""

from __future__ import annotations

import os
import re
from collections import deque
from collections.abc import Callable, Mapping

from pylog.api.inputs import read_text
from pylog.engine.clauses import Origin
from pylog.knowledge.consulting.findings import Findings
from pylog.knowledge.consulting.questions import BadReply, Question, squeezed
from pylog.knowledge.errors import KnowledgeError
from pylog.knowledge.values import text_of


def _unanswered(question: Question, source: str) -> KnowledgeError:
    text = f"{source} no answer for {question.subject}: {question.text}"
    return KnowledgeError("no_answer", text)


def command_in(reply: str) -> tuple[str, str]:
    """The first word, such as `why` or `how`, and the rest."""
    word, _, rest = reply.strip().rstrip("?.").partition(" ")
    return word.casefold(), rest


def how_text(findings: Findings, wanted: str) -> str:
    """How the findings with this text or word were reached; without one, the latest."""
    facts = [finding.fact for finding in findings.found.values()]
    name = squeezed(wanted)
    texts = [(squeezed(text_of(fact)), fact) for fact in facts]
    named = [fact for text, fact in texts if name == text] or [
        fact for text, fact in texts if name in re.split("[(),']", text)
    ]
    chosen = named if name else facts[-1:]
    nothing = f"Nothing has been found about {wanted}." if name else "Nothing has been found yet."
    return "\n".join(str(findings.how(fact)) for fact in chosen) or nothing


class Dialogue:
    """Asks a person, who may first reply `why` or `how`. `read` gives None at the end of input."""

    def __init__(self, read: Callable[[str], str | None], say: Callable[[str], object]) -> None:
        self.read, self.say = read, say

    def __call__(self, question: Question) -> object:
        while (reply := self._reply_to(question)) is not None:
            if not self.explains(question, reply):
                try:
                    question.interpret(reply)
                except BadReply as mistake:
                    self.say(f"{mistake}; you may also ask why or how")
                else:
                    return reply
        raise _unanswered(question, "the input has ended, with")

    def _reply_to(self, question: Question) -> str | None:
        with question.thinking():
            return self.read(f"{question.text} ({question.expected}) ")

    def explains(self, question: Question, reply: str) -> bool:
        word, rest = command_in(reply)
        if word in ("why", "how"):
            self.say(str(question.why()) if word == "why" else how_text(question.findings(), rest))
        return word in ("why", "how")


class Answers:
    """Replies by subject; and, for other questions, replies in the order in which they come."""

    def __init__(
        self, replies: Mapping[str, object], say: Callable[[str], object] = lambda text: None
    ) -> None:
        self.by_subject: dict[str, tuple[object, Origin | None]] = {
            squeezed(str(subject)): (reply, None) for subject, reply in replies.items()
        }
        self.in_order: deque[tuple[str, Origin]] = deque()
        self.dialogue = Dialogue(lambda prompt: None, say)
        self.source = "there is"

    def read(self, path: str | os.PathLike[str]) -> Answers:
        """Add a file's lines: `subject: reply`, or a bare reply. `%` or `#` begins a comment."""
        name = os.fspath(path)
        text = read_text(path, lambda words, *origin: KnowledgeError("bad_answer", words, origin))
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            subject, _, reply = line.rpartition(": " if ": " in line else ":")
            if not line or line.startswith(("%", "#")):
                continue
            if not subject:
                self.in_order.append((reply, (name, number)))
            elif squeezed(subject) in self.by_subject:
                raise KnowledgeError("bad_answer", f"{subject} is answered twice", (name, number))
            else:
                self.by_subject[squeezed(subject)] = reply, (name, number)
        self.source = f"{name} has"
        return self

    def __call__(self, question: Question) -> object:
        reply, origin = self.by_subject.get(squeezed(question.subject)) or self._next(question)
        try:
            question.interpret(reply)
        except BadReply as mistake:
            raise KnowledgeError("bad_answer", str(mistake), origin) from None
        return reply

    def _next(self, question: Question) -> tuple[object, Origin | None]:
        while self.in_order:
            reply, origin = self.in_order.popleft()
            if not self.dialogue.explains(question, reply):
                return reply, origin
        raise _unanswered(question, self.source)
