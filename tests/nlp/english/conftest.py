import pytest

from pylog.nlp.english import English


@pytest.fixture(scope="session")
def english():
    return English()
