from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from normalizers.times import TimeReader

RECEIVED = datetime(2026, 12, 1, tzinfo=UTC)


def reader(**options):
    return TimeReader(ZoneInfo("Europe/Oslo"), RECEIVED, **options)


@pytest.mark.parametrize(
    "spelling",
    [
        "2026-06-19T14:20:01Z",
        "2026-06-19 16:20:01",
        "/Date(1781878801000)/",
        "\\/Date(1781878801000+0200)\\/",
        "2026-06-19T09:20:01.000000000-0500",
        "2026/06/19 14:20:01 UTC",
        "2026.06.19 16:20:01",
        "19/Jun/2026:23:50:01 +0930",
        "Fri, 19 Jun 2026 14:20:01 GMT",
        "Fri Jun 19 16:20:01 CEST 2026",
        "June 19, 2026 4:20:01 PM",
        "Jun 19 16:20:01",
        "19 Jun 16:20:01.000",
        "19/Jun/26:16:20:01",
        "6/19/2026 4:20:01 pm",
        "19.06.2026 16:20:01",
        "20260619T142001Z",
        "1781878801",
        1781878801000,
        1781878801.0,
        "1781878801000000000",
    ],
)
def test_spellings_of_one_moment(spelling):
    assert reader().read(spelling) == "2026-06-19T14:20:01Z"


@pytest.mark.parametrize("value", ["", "soon", 0, True, None, "2026-02-30T00:00:00Z", "0001-01-01T00:00:00Z", 1e300])
def test_not_times(value):
    assert reader().read(value) is None


def test_day_and_month_are_not_guessed():
    assert reader().read("01/02/2026 10:00:00Z") is None
    assert reader(order="day_first").read("01/02/2026 10:00:00Z") == "2026-02-01T10:00:00Z"
    assert reader(order="month_first").read("01/02/2026 10:00:00Z") == "2026-01-02T10:00:00Z"


@given(
    st.datetimes(datetime(1975, 1, 1), datetime(2200, 1, 1), timezones=st.sampled_from([UTC, ZoneInfo("Asia/Kolkata")]))
)
def test_any_iso_time_keeps_its_instant_when_read_twice(moment):
    times = reader()
    assert [datetime.fromisoformat(times.read(moment.isoformat())) for _ in range(2)] == [moment] * 2


@pytest.mark.parametrize(
    "layout",
    [
        "Dec  2 01:00:{0}",  # a day after receipt, where the year changes
        "Jun 19 16:20:{0} 2026",
        "Jun 19 16:20:{0}.{0}5",
        "Jun 19 16:20:01:{0}",
        "19/Jun/2026:16:{0} +0200",
        "19/Jun/2026:16:20:{0} -01{0}",
        "19.06.2026 4:20:{0} PM",
        "2026-06-19T16:20:01.{0}+02:{0}",
        "17818788{0}.{0}",
        "17818788{0}.25",
        "2026-06-19T16:20:{0}+02:00",
        "2026-06-19 16:20:{0}.250",
        "2026-06-19T16:20:{0}.000250-0130",
        "2026-06-19T16:20:01.5{0}Z",
    ],
)
def test_a_time_does_not_depend_on_those_read_before_it(layout):
    texts, times = [layout.format(number) for number in ("01", "00", "02", "59", "60", "61", "x1", "01")], reader()
    assert [times.read(text) for text in texts] == [reader().read(text) for text in texts]
    assert times.read(texts[0]) is not None
