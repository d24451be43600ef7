"""Time zones, as people name them."""

from __future__ import annotations

from functools import cache
from zoneinfo import available_timezones

from bot.chat.text import folded, verbatim
from bot.common.refusal import Refusal

# For a menu, which holds 25.
COMMON = (
    *(f"America/{city}" for city in ("Los_Angeles", "Denver", "Phoenix", "Chicago", "New_York")),
    *(f"America/{city}" for city in ("Anchorage", "Vancouver", "Toronto", "Halifax", "St_Johns")),
    *(f"Europe/{city}" for city in ("London", "Dublin", "Berlin", "Budapest", "Helsinki")),
    *(f"Australia/{city}" for city in ("Perth", "Adelaide", "Brisbane", "Sydney")),
    *("Pacific/Auckland", "Pacific/Honolulu", "Asia/Kolkata", "Asia/Tokyo", "Africa/Johannesburg"),
    "UTC",
)
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def read(text: str) -> str:
    """A zone's name, or its city's. Never an abbreviation or offset, which has no summer time."""
    found = _zones().get(_key(text), set())
    if len(found) != 1:
        raise Refusal("time-unknown-zone", text=verbatim(text))
    return min(found)


def _key(text: str) -> str:
    return "".join(c for c in folded(text) if c.isalnum())


@cache
def _zones() -> dict[str, set[str]]:
    zones = {"utc": {"UTC"}}
    for zone in available_timezones():
        if zone.startswith(_REGIONS):
            for name in (zone, zone.rpartition("/")[2]):
                zones.setdefault(_key(name), set()).add(zone)
    return zones
