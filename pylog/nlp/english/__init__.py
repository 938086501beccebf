"""English sentences as logical forms. `English` is the way in."""

from pylog.nlp.english.first_order import first_order
from pylog.nlp.english.lexicon import Lexicon
from pylog.nlp.english.notations import NOTATIONS, notation
from pylog.nlp.english.parser import MAX_WORDS, Discourse, English, Parse
from pylog.nlp.english.segmentation import sentences
from pylog.nlp.errors import LexiconError, ParseError

__all__ = [
    "MAX_WORDS", "NOTATIONS", "Discourse", "English", "Lexicon", "LexiconError", "Parse",
    "ParseError", "first_order", "notation", "sentences",
]  # fmt: skip
