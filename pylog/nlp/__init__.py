"""Natural language: English as logical forms, and parsing with any grammar."""

from pylog.nlp.english import (
    NOTATIONS,
    Discourse,
    English,
    Lexicon,
    LexiconError,
    Parse,
    ParseError,
    notation,
)
from pylog.nlp.errors import GrammarError, LanguageError, TextError
from pylog.nlp.grammar import Grammar, Parses
from pylog.nlp.questions import Query, QuestionError, Questions, Reply
from pylog.nlp.trees import Tree

__all__ = [
    "NOTATIONS", "Discourse", "English", "Grammar", "GrammarError", "LanguageError", "Lexicon",
    "LexiconError", "Parse", "ParseError", "Parses", "Query", "QuestionError", "Questions", "Reply",
    "TextError", "Tree", "notation",
]  # fmt: skip
