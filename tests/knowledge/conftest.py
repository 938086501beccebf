import io

import pytest

from pylog import Engine
from pylog.knowledge import Knowledge
from tests.shell import ROOT


@pytest.fixture
def system():
    """Makes a system from Prolog text. Its streams are strings."""

    def make(text="", replies=""):
        made = Knowledge(Engine(stdin=io.StringIO(replies), stdout=io.StringIO()))
        assert made.engine.consult_text(text, name="rules.pl") == []
        return made

    return make


@pytest.fixture
def example():
    def load(name):
        engine = Engine()
        assert engine.consult(ROOT / "examples" / "knowledge" / name) == []
        return Knowledge(engine)

    return load
