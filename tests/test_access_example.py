import runpy
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.shell import ROOT

# The request, and then the status and the reason.
CHECKS = {
    "user=ann&action=write&document=roadmap": (200, "owner"),
    "user=bob&action=read&document=roadmap": (200, "team(engineering)"),
    "user=bob&action=write&document=roadmap": (403, "no_grant"),
    "user=cy&action=read&document=roadmap": (403, "no_grant"),
    "user=guest&action=read&document=handbook": (200, "public"),
    "user=bob&action=read&document=keys&second_factor=yes": (200, "team(engineering)"),
    "user=ann&action=read&document=keys": (403, "second_factor_needed"),
    "user=_&action=Action&document=roadmap": (403, "no_grant"),
}


@pytest.fixture(scope="module")
def app():
    pytest.importorskip("flask")
    return runpy.run_path(str(ROOT / "examples/access/service.py"))["app"]


def test_concurrent_requests_see_only_their_own_facts(app):
    def check(query):
        response = app.test_client().get(f"/check?{query}")
        assert response.json["allowed"] is (response.status_code == 200)
        return response.status_code, response.json["reason"]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(check, [*CHECKS] * 5)) == [*CHECKS.values()] * 5


def test_an_incomplete_request_is_refused(app):
    assert app.test_client().get("/check?action=read&document=handbook").status_code == 400
