from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aida.primitives.core.dates import AmbiguousDateError, DateError, parse_date


@pytest.mark.parametrize(
    "written",
    [
        *("2026-03-14", "2026/3/14", "20260314", "2026-03-14T09:15:00Z", "2026-03-14 09:15:00.5 +02:00", "14.3.2026"),
        *("14/03/2026", "3/14/2026", "March 14th, 2026", "14 Mar 2026", "Saturday, 14 March 2026", "14. März 2026"),
        *("[[2026-03-14]]", "2026年3月14日", "3/14/2026 9:15 PM", "14-Mar-2026"),
    ],
)
def test_one_day_in_many_spellings(written):
    assert str(parse_date(written)) == "2026-03-14"


def test_the_precision_is_kept():
    assert [str(parse_date(text)) for text in ("2014", "Sept 2020", "03/2020")] == ["2014", "2020-09", "2020-03"]


def test_nothing_is_guessed():
    with pytest.raises(AmbiguousDateError):
        parse_date("03/04/2026")
    for written in ("2026-02-30", "last week", "", "1/2/26", "2026-00"):
        with pytest.raises(DateError):
            parse_date(written)


@given(st.text("0123456789-./: TZmar²", max_size=14))
def test_any_text_is_a_real_date_or_a_date_error(text):
    with suppress(DateError):
        assert parse_date(text).first_day <= parse_date(text).last_day
