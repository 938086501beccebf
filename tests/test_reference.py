"""The predicate reference is complete and up to date."""

from tests.catalogue import public_predicates
from tests.reference import PAGE, page


def test_every_predicate_has_a_text():
    assert [
        f"{each.module}:{each.indicator}" for each in public_predicates() if not each.text
    ] == []


def test_the_page_is_up_to_date():
    is_current = PAGE.read_text(encoding="utf-8") == page()
    assert is_current, "run `python -m tests.reference`"
