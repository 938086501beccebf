"""English questions as Prolog goals, and their answers. `Questions` is the way in."""

from pylog.nlp.questions.asking import Query, Questions, Reply
from pylog.nlp.questions.errors import QuestionError

__all__ = ["Query", "QuestionError", "Questions", "Reply"]
