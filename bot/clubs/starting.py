"""Opening an event and beginning it: by an organiser's word, by the calendar, or week by week."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.clubs import progression, store
from bot.clubs.record import Alert, Format, Night, Stage
from bot.common import clock
from bot.common.refusal import Refusal
from bot.games.drafts import new_id
from bot.ratings import totals
from bot.storage.enums import Pace
from bot.storage.locks import lock_server

REMINDER = 30 * clock.MINUTE
# A live event that the bot was not there to start waits for an organiser: its players have gone.
TOO_LATE = 15 * clock.MINUTE
MOST_IDLE_WEEKS = 3


async def add(db: AsyncConnection, night: Night) -> None:
    """Gives it its number. A channel has one event at a time."""
    await lock_server(db, night.guild_id)
    for other, channel_id in (await store.open_in(db, night.guild_id)).items():
        if channel_id == night.channel_id and (found := await store.load(db, other)):
            raise Refusal("club-already-open", link=found.link)
    night.number = await store.latest(db, night.guild_id) + 1
    await store.add(db, night)


async def begin(db: AsyncConnection, night: Night) -> None:
    if len(night.present) < 2:
        raise Refusal("club-too-few")
    night.stage, night.began_at = Stage.RUNNING, clock.now()
    night.newest_player = await store.newest_player(db, night.guild_id)
    if not night.takes_entries:
        night.draw = night.lot(night.present)
    if night.format is Format.DUPLICATE:
        night.alerts.append(Alert("deals", None, night.present))
    if night.format is Format.LEAGUE:
        night.games = len(night.draw) - 1
    if night.format is Format.KNOCKOUT and not night.terms.by_lot:
        ratings = await totals.standard_ratings(db, night.guild_id, night.draw)
        night.draw.sort(key=lambda player: -ratings[player])


async def keep_appointments(db: AsyncConnection, night: Night) -> None:
    """Remind the entrants, or begin, if it is time."""
    due, now = next_appointment(night), clock.now()
    if due is None or due > now:
        return
    starts_at = clock.from_discord(night.terms.starts_at or 0)
    if now < starts_at:
        night.alerts.append(Alert("reminder", None, night.present))
    elif len(night.present) < 2:
        night.alerts.append(Alert("too-few"))
        night.terms.idle_weeks += 1
        progression.stop(night, Stage.CANCELLED)
    elif night.terms.pace == Pace.LIVE and now - starts_at > TOO_LATE:
        night.alerts.append(Alert("missed-start"))
    else:
        await begin(db, night)


def next_appointment(night: Night) -> int | None:
    said = {alert.kind for alert in night.alerts}
    if night.stage is not Stage.SIGN_UP or not night.terms.starts_at or "missed-start" in said:
        return None
    starts_at = clock.from_discord(night.terms.starts_at)
    # One that was opened at short notice reminds them halfway there.
    warning = min(REMINDER, (starts_at - night.created_at) // 2)
    return starts_at if "reminder" in said else starts_at - warning


async def open_next_week(db: AsyncConnection, night: Night) -> Night | None:
    """Once a weekly event is over, its successor: at the same hour on the wall."""
    terms = night.terms
    if not (night.over and terms.weekly):
        return None
    terms.weekly, idle = False, 0 if night.began_at else terms.idle_weeks
    taken = night.channel_id in (await store.open_in(db, night.guild_id)).values()
    if night.unreachable or idle >= MOST_IDLE_WEEKS or taken:
        return None
    local, at = datetime.fromisoformat(terms.local), 0
    while at <= clock.on_discord(clock.now()):
        local += timedelta(weeks=1)
        at = int(local.replace(tzinfo=ZoneInfo(terms.zone)).timestamp()) * clock.SECOND
    following = Night(new_id(), night.guild_id, 0, night.channel_id, night.games, clock.now())
    following.format = night.format
    following.terms = replace(
        terms, weekly=True, idle_weeks=idle, starts_at=at, local=local.isoformat()
    )
    await add(db, following)
    return following
