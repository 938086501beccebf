import time

import pytest

from pylog import Engine


@pytest.fixture
def new_york():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


# The values are SWI-Prolog's, with TZ=America/New_York.
@pytest.mark.parametrize(
    "goal",
    [
        "stamp_date_time(1593835200, date(2020, 7, 4, 0, 0, 0.0, 14400, 'EDT', true), local)",
        "date_time_stamp(date(2020, 3, 4), 1583298000.0)",
        "date_time_stamp(date(2020, 7, 4, 0, 0, 0, O, Z, D), 1593835200.0),"
        " O-Z-D == 14400-'EDT'-true",
        "format_time(atom('-0500 EST 1583298000'), '%z %Z %s', date(2020, 3, 4))",
        "parse_time('2020-03-04T00:00:00', 1583280000.0)",
    ],
)
def test_the_local_zone(new_york, goal):
    assert Engine().holds(goal)
