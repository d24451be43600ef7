"""Reading a day and a time as people type them, in any of the bot's languages.

A date library would pick one reading of "7" or "03/04". This gives every reading, so that the
member can be asked, and refuses any word that it doesn't know.
"""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache

from babel import dates

from bot.chat.text import folded, verbatim
from bot.common.refusal import Refusal
from bot.common.words import LANGUAGES, words_in

FURTHEST = timedelta(days=366)
# A date without a year that passed as lately as this is a slip, rather than next year's.
JUST_PAST = timedelta(days=30)
_KINDS = ("today", "tonight", "tomorrow", "next", "in", "filler")
_HOURS = ("am", "pm", "noon", "night", "midnight", "oclock")
_UNITS = ("minutes", "hours", "days")
_PART = re.compile(r"[0-9]+(?:[-./:][0-9]+)*|[^\W\d_]+|[^\s,.'’-]")
# As Hungarians write it: 2027. 01. 08.
_SPACED_DATE = re.compile(r"([0-9]{4})\. ?([0-9]{1,2})\. ?([0-9]{1,2})")
# The patterns below are matched against `_Words`, in which M1 is January and W0 is Monday.
_SPAN = "([0-9]{1,4}) (MINUTES|HOURS|DAYS|OCLOCK)"
_YEAR_FIRST = "([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})"
# Without a year it needs a slash, since 19.30 is a time.
_IN_FIGURES = "([0-9]{1,2})(?:/|[-.](?=[0-9]+[-.]))([0-9]{1,2})(?:[-./]((?:20)?[0-9]{2}))?"
_DAY = "(?P<day>[0-9]{1,2})(?! AM| PM| NIGHT| OCLOCK)"
_MONTH = "M(?P<month>[0-9]+)"


def read(text: str, now: datetime) -> list[datetime]:
    """The times that it could mean, soonest first, in `now`'s zone. Raises a Refusal."""
    readings = _readings(text, now)
    if not readings:
        raise Refusal("time-skipped", text=verbatim(text))
    coming = [at for at in readings if at.timestamp() > now.timestamp()]
    if not coming:
        raise Refusal("time-past")
    if not (coming := [at for at in coming if at - now <= FURTHEST]):
        raise Refusal("time-too-far")
    return sorted(coming, key=datetime.timestamp)


def check(text: str, now: datetime) -> None:
    """Refuse what could be no time in any zone."""
    _readings(text, now)


def written(at: datetime, language: str) -> str:
    day = dates.format_skeleton("MMMEd", at.date(), locale=language)
    return f"{day} {dates.format_time(at.time(), 'short', locale=language)}"


def _readings(text: str, now: datetime) -> list[datetime]:
    if stamp := re.fullmatch(r"\s*<t:([0-9]{9,10})(?::\w)?>\s*", text):
        return [datetime.fromtimestamp(int(stamp[1]), now.tzinfo)]
    words = _Words(text)
    if later := words.take(f"IN {_SPAN}") or words.take(f"{_SPAN} IN(?! AM| PM| NIGHT)"):
        words.finish()
        step = timedelta(**{later[2].lower().replace("oclock", "hours"): int(later[1])})
        # Days go by the clock on the wall, and hours by the time that passes.
        start = now if later[2] == "DAYS" else now.astimezone(UTC)
        return [(start + step).astimezone(now.tzinfo)]
    try:
        named = _dates(words, now.date())
        hours = _times(words)
        days = _days(words, now.date(), named)
    except ValueError:
        raise Refusal("time-impossible", text=verbatim(text)) from None
    words.finish()
    if not hours:
        raise Refusal("time-no-hour", text=verbatim(text))
    found: dict[float, datetime] = {}
    for options in days:
        for hour in hours:
            # A day such as "Friday" is the first on which that hour is still to come.
            times = [datetime.combine(day, hour, now.tzinfo) for day in options]
            at = next((at for at in times if at > now), times[-1])
            # The hour when clocks go back happens twice, and the one when they go forward never.
            for each in (at, at.replace(fold=1)):
                if each.astimezone(UTC).astimezone(now.tzinfo).time() == hour:
                    found.setdefault(each.timestamp(), each)
    return list(found.values())


class _Words:
    """The text as numbers and meanings, from which each part is taken as it is read."""

    def __init__(self, text: str) -> None:
        self.typed = text
        text = re.sub(r"\b([ap])\.m\b\.?", r"\1m", folded(text)).replace("o'clock", "oclock")
        parts = []
        for part in _PART.findall(_SPACED_DATE.sub(r"\1-\2-\3", text)):
            if not part[0].isdigit() and part not in _meanings():
                raise Refusal("time-unknown-word", text=verbatim(part))
            parts.append(_meanings().get(part, part))
        self._rest = " ".join(part for part in parts if part != "FILLER")

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self._rest):
            self._rest = f"{self._rest[: found.start()]}|{self._rest[found.end() :]}"
        return found

    def finish(self) -> None:
        if self._rest.strip(" |"):
            raise Refusal("time-unreadable", text=verbatim(self.typed))


def _dates(words: _Words, today: date) -> list[list[date]]:
    """For each way to read a date, its days in order. Raises ValueError for an impossible one."""
    if found := words.take(_YEAR_FIRST):
        return [[date(*map(int, found.groups()))]]
    if found := words.take(_IN_FIGURES):
        one, other, year = found.groups()
        pairs = {(int(one), int(other)), (int(other), int(one))}
    elif found := words.take(f"{_DAY} {_MONTH}") or words.take(f"{_MONTH} {_DAY}"):
        pairs = {(int(found["month"]), int(found["day"]))}
        year = (given := words.take(r"20[0-9]{2}")) and given[0]
    else:
        return []
    years = [2000 + int(year) % 100] if year else [today.year + step for step in (-1, 0, 1)]
    readings = []
    for month, day in sorted(pairs):
        options = []
        for each in years:
            with suppress(ValueError):
                options.append(date(each, month, day))
        readings += [[day] for day in options if year or day >= today - JUST_PAST][:1]
    if not readings:
        raise ValueError
    return readings


def _days(words: _Words, today: date, named: list[list[date]]) -> list[list[date]]:
    weekday = words.take(r"W([0-6])")
    if not named and (relative := words.take("TODAY|TOMORROW")):
        named = [[today + timedelta(relative[0] == "TOMORROW")]]
    if weekday and named:
        named = [
            fit for days in named if (fit := [d for d in days if d.weekday() == int(weekday[1])])
        ]
        if not named:
            raise Refusal("time-wrong-weekday", text=verbatim(words.typed))
    elif weekday:
        first, week = today + timedelta((int(weekday[1]) - today.weekday()) % 7), timedelta(7)
        if not words.take("NEXT"):
            return [[first, first + week]]
        # Some mean the coming one, and some the one after.
        return [[first + week]] if first == today else [[first], [first + week]]
    return named or [[today, today + timedelta(1)]]


def _times(words: _Words) -> list[time]:
    if words.take("(?:12(?:[:.]00)? )?NOON"):
        return [time(12)]
    late = words.take("(?:IN )?NIGHT")
    found = words.take(r"([0-9]{1,2})(?:(?:[:.]| OCLOCK )([0-9]{2})|([0-9]{2})(?= AM| PM))?")
    if words.take("MIDNIGHT") or (late and found and int(found[1]) in (12, 0, 1, 2, 3)):
        raise Refusal("time-after-midnight", text=verbatim(words.typed))
    if not found:
        return []
    words.take("OCLOCK|HOURS")
    hour, minute = int(found[1]), int(found[2] or found[3] or 0)
    said = words.take("(?:IN )?(AM|PM)")
    if half := said[1] if said else late and "PM":
        if 1 <= hour <= 12 and not (late and half == "AM"):
            return [time(hour % 12 + 12 * (half == "PM"), minute)]
        if (late and half == "AM") or (hour > 12) != (half == "PM"):
            raise ValueError
    unsure = 1 <= hour <= 11 and not found[1].startswith("0")
    return [time(hour, minute), *([time(hour + 12, minute)] if unsure else ())]


@cache
def _meanings() -> dict[str, str]:
    meanings = {"@": "FILLER"}
    for language in LANGUAGES:
        words = words_in(language)
        for kind in (*_KINDS, *_HOURS, *_UNITS):
            for spelling in words(f"time-words.{kind}").split(","):
                meanings[folded(spelling.strip())] = (
                    "TODAY NIGHT" if kind == "tonight" else kind.upper()
                )
        for width in ("wide", "abbreviated"):
            for number, name in dates.get_month_names(width, locale=language).items():
                meanings[folded(name).rstrip(".")] = f"M{number}"
            for number, name in dates.get_day_names(width, locale=language).items():
                # Hungarian's short names are single letters, which mean other things too.
                if len(name) > 2:
                    meanings[folded(name)] = f"W{number}"
        for number in range(7):
            for spelling in words(f"time-words.day{number}").split(","):
                meanings[folded(spelling.strip())] = f"W{number}"
    return meanings
