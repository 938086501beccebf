"""Expert systems: production rules, frames, consultations and truth maintenance.

See docs/expert-systems.md.
"""

from pylog.knowledge.api import Knowledge
from pylog.knowledge.consulting.conclusions import Conclusion, Conclusions
from pylog.knowledge.consulting.questions import Question
from pylog.knowledge.errors import KnowledgeError
from pylog.knowledge.productions.firing import Firing

__all__ = ["Conclusion", "Conclusions", "Firing", "Knowledge", "KnowledgeError", "Question"]
