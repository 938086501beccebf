"""Natural language: English as logical forms, and parsing with any grammar."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "NOTATIONS", "Discourse", "English", "Finding", "Grammar", "GrammarError", "LanguageError",
    "Lexicon", "LexiconError", "Parse", "ParseError", "Parses", "Query", "QuestionError",
    "Questions", "Reply", "Text", "TextError", "Tree", "notation",
]  # fmt: skip

if TYPE_CHECKING:
    from pylog.nlp.english import NOTATIONS, Discourse, English, Lexicon, Parse, notation
    from pylog.nlp.entailment import Finding, Text
    from pylog.nlp.errors import GrammarError, LanguageError, LexiconError, ParseError, TextError
    from pylog.nlp.grammar import Grammar, Parses
    from pylog.nlp.questions import Query, QuestionError, Questions, Reply
    from pylog.nlp.trees import Tree
else:

    def __getattr__(name):
        """Import each part on first use, so that a command pays only for its own."""
        for part in "errors", "trees", "english", "grammar", "questions", "entailment":
            if name in __all__ and hasattr(module := import_module(f"{__name__}.{part}"), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
