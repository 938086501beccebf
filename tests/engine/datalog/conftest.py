import pytest

from pylog.engine.datalog import Evaluator


@pytest.fixture
def outcomes(monkeypatch):
    """For each call that an evaluator was given: its number of answers, or None if it declined."""
    seen, rows = [], Evaluator.rows

    def spy(self, m, args):
        found = rows(self, m, args)
        seen.append(None if found is None else len(found))
        return found

    monkeypatch.setattr(Evaluator, "rows", spy)
    return seen
