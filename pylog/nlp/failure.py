"""Why a sentence has no parse.

The sentence is parsed again from the top down, to find the first word that no rule accepts, and
then once more with every rule tried there. A clash is a phrase that does start at that word,
and whose arguments are all that is wrong with it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.nlp.chart import Chart, ChartTooLarge, Table
from pylog.nlp.dialects import Dialect, term_text
from pylog.nlp.errors import ParseError, expecting
from pylog.nlp.network import OpenOutlook
from pylog.nlp.rules import Symbol
from pylog.nlp.spelling import Token, Vocabulary
from pylog.terms import NUMBER_TYPES, Term, unifiable
from pylog.terms.errors import Thrown, Uncatchable

EXPLAINING_SIZE = 1_000_000  # of a chart, past which a rougher explanation will do
END = "the end of the sentence"


def explain(
    m: Machine, dialect: Dialect, sentence: str, tokens: Sequence[Token], known: Vocabulary
) -> ParseError:
    words = [token.word for token in tokens]
    try:
        failure = Failure(m, dialect, words, top_down=True, room=EXPLAINING_SIZE)
    except ChartTooLarge:
        failure = Failure(m, dialect, words, dialect.top_down)
    expected, clash = failure.expected(), failure.clash()
    if failure.at == len(words):
        written = column = None
        text = "the sentence ends too soon" if expected else "the parse stopped at the end"
    else:
        word, written, column = tokens[failure.at]
        unit = "character" if dialect.reads_codes else "word"
        text = f'the parse stopped at "{written}" ({unit} {failure.at + 1})'
        if type(word) is str and word not in known:
            text += ", which is not in the grammar"
    text += expecting(expected)
    text += f"; {clash}" if clash else ""
    for name in failure.undefined()[:1]:
        text += f"; {name} has no rule (a word needs quotes)"
    return ParseError(text, sentence, written, column, expected, clash)


class Failure:
    """`at` is the number of words that some rule accepts."""

    def __init__(
        self, m: Machine, dialect: Dialect, words: list[Term], top_down: bool, room: int = 0
    ) -> None:
        self._m, self._dialect, self._words = m, dialect, words
        first, self._chart = (Chart(m, dialect.network, words, top_down) for _ in range(2))
        first.room = self._chart.room = room or first.room
        first.fill(dialect.network.start, 0)
        self.at = max(at for at in first.reached if at <= len(words))
        self._chart.outlooks[self.at] = OpenOutlook()
        self._whole = self._chart.fill(dialect.network.start, 0)
        self._tables = [
            table
            for table in self._chart.tables.values()
            if table.at == self.at and not table.symbol.hidden
        ]

    def expected(self) -> list[str]:
        """The end, if it may come; the phrases that would carry on; and then words, in quotes."""
        ends = [END] if any(end == self.at for end, _, _ in self._whole.answers) else []
        phrases = {table.symbol.name for table in self._tables if self._carries_on(table)}
        words = {self._terminal(move.term) for move in self._chart.expected}
        return [*ends, *sorted(phrases), *sorted(words)]

    def undefined(self) -> list[str]:
        """The phrases that could have come here, but have no rules."""
        is_nltk = not self._dialect.top_down
        return [table.symbol.name for table in self._tables if is_nltk and not table.symbol.rules]

    def _terminal(self, term: Term) -> str:
        """No word of a sentence matches a string or a compound, which needs saying."""
        is_word = type(term) is str or type(term) in NUMBER_TYPES
        return f'"{self._dialect.word(term)}"' if is_word else f"{term_text(term)} (not an atom)"

    def _carries_on(self, table: Table) -> bool:
        """Whether it is what an earlier phrase waits for, rather than the start of such a one."""
        for _, caller, *_ in table.waiting:
            while caller.symbol.hidden and caller.at == self.at and caller.parent:
                caller = caller.parent
            if caller.at < self.at or caller is self._whole:
                return True
        return False

    def clash(self) -> str | None:
        asked = [table for table in self._tables if table.call is not None]
        for symbol in dict.fromkeys(table.symbol for table in reversed(asked)):
            calls = [table.call for table in asked if table.symbol is symbol]
            for end, found in self._phrases(symbol):
                if text := self._difference(symbol, found, calls):
                    words = self._dialect.sentence(self._words[self.at : end])
                    return f'agreement clash: "{words}" as {symbol.name} has {text} is needed'
        goal = self._chart.failed_goals.get(self.at)
        return goal and f"the goal {term_text(strip_module(goal)[1])} fails"

    def _phrases(self, symbol: Symbol) -> list[tuple[int, Term]]:
        """The end and the arguments of each phrase that starts here, whatever is asked of it."""
        chart = Chart(self._m, self._dialect.network, self._words, self._dialect.top_down)
        chart.room = EXPLAINING_SIZE
        try:
            answers = chart.fill(symbol, self.at).answers
        except Uncatchable:
            raise
        except Thrown:  # it needs its arguments
            return []
        return [(end, found) for end, found, _ in answers if self.at < end <= len(self._words)]

    def _difference(self, symbol: Symbol, found: Term, calls: list[Term]) -> str | None:
        """The first argument that differs, in the call that comes nearest."""

        def differences(call: Term) -> list[int]:
            return [n for n in range(1, len(call)) if not unifiable(found[n], call[n], [])]

        call = min(calls, key=lambda call: len(differences(call)))
        for n in differences(call):
            argument = partial(self._dialect.argument, symbol, symbol.kept[n - 1])
            return f"{argument(found[n])} where {argument(call[n])}"
        return None
