"""Days, times and zones as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat import time_text, zones
from bot.common.refusal import Refusal

# A Monday.
NOW = datetime(2027, 1, 4, 15, tzinfo=ZoneInfo("Europe/Budapest"))


def readings(text):
    return [f"{at:%m-%d %H:%M}" for at in time_text.read(text, NOW)]


@pytest.mark.parametrize(
    "text",
    [
        *("Friday 7pm", "fri 19:00", " FRIDAY AT 7 P.M. ", "7pm on Friday", "Fridays, 19.00"),
        *("8 Jan 19:00", "Jan 8th, 7:00 PM", "January 8 2027 7pm", "7pm Jan 8", "Fri 8 Jan 19h"),
        *("2027-01-08 19:00", "2027-01-08T19:00", "fri 8/1 19:00", "<t:1799431200:F>"),
        *("péntek 19:00", "pénteken este 7-kor", "pentek 19 órakor", "jan. 8. 19:00"),
        *("2027. 01. 08. 19:00", "2027. január 8-án 19:00", "Friday 7 o'clock in the evening"),
        *("Friday １９:００", "Friday\u00a07pm", "in 100 hours", "100 óra múlva"),
        *("Friday 700pm", "Friday night 7pm", "Jan 8, 7 at night"),
    ],
)
def test_these_are_all_one_time(text):
    assert readings(text) == ["01-08 19:00"]


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("19:30", ["01-04 19:30"]),
        ("09:00", ["01-05 09:00"]),
        ("tonight 8", ["01-04 20:00"]),
        ("tomorrow noon", ["01-05 12:00"]),
        ("tomorrow 12am", ["01-05 00:00"]),
        ("monday 2pm", ["01-11 14:00"]),
        ("25/3 19:00", ["03-25 19:00"]),
        ("Friday 7", ["01-08 07:00", "01-08 19:00"]),
        ("2/3 19:00", ["02-03 19:00", "03-02 19:00"]),
        ("next Friday 7pm", ["01-08 19:00", "01-15 19:00"]),
        ("31 Oct 02:30", ["10-31 02:30", "10-31 02:30"]),
    ],
)
def test_every_reading_is_given(text, times):
    assert readings(text) == times


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Friday", "no-hour"),
        ("Friday 7pm EST", "unknown-word"),
        ("19:00+01:00", "unknown-word"),
        ("half past seven", "unknown-word"),
        ("Friday 7pm 8pm", "unreadable"),
        ("7-9pm", "unreadable"),
        ("Friday Saturday 7pm", "unreadable"),
        ("30 Feb 19:00", "impossible"),
        ("25:00", "impossible"),
        ("19:00 am", "impossible"),
        ("Thursday 8 Jan 19:00", "wrong-weekday"),
        ("28 March 02:30", "skipped"),
        ("today 2pm", "past"),
        ("Jan 4 2pm", "past"),
        ("Dec 28 7pm", "past"),
        ("Saturday night 12:30", "after-midnight"),
        ("tonight 1", "after-midnight"),
        ("Friday midnight", "after-midnight"),
        ("Saturday 8 Jan 19:00", "wrong-weekday"),
        ("2031-01-01 19:00", "too-far"),
    ],
)
def test_what_is_no_one_time_is_refused_with_its_cause(text, why):
    with pytest.raises(Refusal, match=f"time-{why}"):
        readings(text)


def test_a_zone_is_named_by_its_city_and_never_by_an_offset():
    for text in ("America/New_York", "new york", " NEW-YORK "):
        assert zones.read(text) == "America/New_York"
    assert [zones.read(zone) for zone in zones.COMMON] == list(zones.COMMON)
    for text in ("EST", "UTC+1", "GMT-5", "Etc/GMT+1", "../etc/passwd"):
        with pytest.raises(Refusal):
            zones.read(text)
