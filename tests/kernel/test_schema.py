from datetime import date, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

import pytest

from forecue.kernel.app import App
from forecue.kernel.data import Data
from forecue.kernel.errors import Invalid
from forecue.kernel.schema import read_as

ZONE = ZoneInfo("America/Chicago")


@pytest.mark.parametrize(
    ("raw", "declared", "value"),
    [
        ("5", int, 5),
        (5.0, int, 5),
        (5, str, "5"),
        ("no", str, "no"),
        ("No", bool, False),
        ("one", tuple[str, ...], ("one",)),
        (" Inbox", Literal["inbox"], "inbox"),
        ("-1d 2h", timedelta, -timedelta(hours=26)),
        ("2026-03-05T10:00", date, date(2026, 3, 5)),
    ],
)
def test_the_declared_type_decides_what_a_value_means(raw, declared, value):
    assert read_as(raw, declared, ZONE) == value


@pytest.mark.parametrize(
    ("raw", "moment"),
    [
        ("2026-03-05 09:00", "2026-03-05T09:00:00-06:00"),
        ("2026-07-05T14:00:00Z", "2026-07-05T09:00:00-05:00"),
        ("2026-03-08 02:30", "2026-03-08T03:30:00-05:00"),
    ],
)
def test_a_time_is_held_in_the_phones_zone(raw, moment):
    assert read_as(raw, datetime, ZONE).isoformat() == moment


@pytest.mark.parametrize(
    ("raw", "declared", "message"),
    [
        ("5.5", int, "expected a whole number, got '5.5'"),
        ("nan", float, "expected a number"),
        ({"a": 1}, str, "expected text, got names with values"),
        ("03/05/2026", datetime, "YYYY-MM-DD HH:MM"),
        ("9999-12-31", datetime, "YYYY-MM-DD HH:MM"),
        ("5", timedelta, "such as 90s"),
        ("inbx", Literal["inbox"], "did you mean 'inbox'"),
        (["a", ["b"]], tuple[str, ...], "1: expected text"),
        pytest.param("x" * 20_001, str, "the limit is 20000", id="long"),
    ],
)
def test_a_wrong_value_is_told_how_to_mend(raw, declared, message):
    with pytest.raises(Invalid, match=message):
        read_as(raw, declared, ZONE)


def test_a_read_that_returns_data_cannot_be_declared():
    def sneaky(data: Data) -> tuple[Data, str]:
        return data, ""

    with pytest.raises(TypeError, match="test__sneaky: a read must not return"):
        App("test", records=[]).read(sneaky)
