"""Fixtures for the tiers, for live SWI-Prolog and for the public test data."""

import os
import signal
from pathlib import Path

import pytest

from pylog.swi.worker import bridges

ROOT = Path(__file__).parent.parent


def pytest_configure():
    """A shell starts a background job with Ctrl-C ignored, and the tests of Ctrl-C would hang."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(params=["stored", "general", "direct"])
def tier(request, monkeypatch):
    """Runs the test once for each tier, which every new engine is held to."""
    monkeypatch.setenv("PYLOG_TIER", request.param)
    return request.param


def need_bridge(name):
    if name not in bridges():
        stop = pytest.fail if os.environ.get("PYLOG_REQUIRE_SWI") == "1" else pytest.skip
        stop(f"{name} is not installed, so nothing was compared with live SWI-Prolog")
    return name


@pytest.fixture
def swipl():
    """Skips the test without SWI-Prolog, or fails it if PYLOG_REQUIRE_SWI is 1."""
    return need_bridge("swipl")


@pytest.fixture(params=["janus", "swipl"])
def bridge(request):
    """As `swipl`, and runs the test once for each way of reaching SWI-Prolog."""
    return need_bridge(request.param)


@pytest.fixture(scope="session")
def corpora():
    """The folder of public test data, which is not part of the project."""
    folder = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"there is no test data in {folder}; PYLOG_CORPORA names its folder")
    return folder
