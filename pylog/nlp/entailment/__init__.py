"""Proves what follows from an English text. `Text` is the way in; see docs/entailment.md."""

from pylog.nlp.entailment.inquiry import Finding
from pylog.nlp.entailment.text import Text
from pylog.nlp.errors import Contradiction, TextError, Undecided

__all__ = ["Contradiction", "Finding", "Text", "TextError", "Undecided"]
