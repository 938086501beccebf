"""English questions as Prolog goals, and their answers. `Questions` is the way in."""

from pylog.nlp.questions.asking import Questions
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.results import Query, Reply

__all__ = ["Query", "QuestionError", "Questions", "Reply"]
