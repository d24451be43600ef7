"""How much one member may ask for. docs/playing.md states these limits."""

from __future__ import annotations

import time

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common import clock
from bot.common.refusal import Refusal
from bot.games import queries

COMMANDS_A_MINUTE = 120
OPEN_CHALLENGES = 5
GAMES = 25
UNTAKEN_TO_ONE_MEMBER = 3
UNTAKEN_IN_ALL = 20


class CommandRate:
    """Counts each member's commands in the current minute."""

    def __init__(self) -> None:
        self._started = 0.0
        self._counts: dict[int, int] = {}

    def check(self, user_id: int) -> None:
        if time.monotonic() - self._started >= 60:
            self._started, self._counts = time.monotonic(), {}
        self._counts[user_id] = self._counts.get(user_id, 0) + 1
        if self._counts[user_id] > COMMANDS_A_MINUTE:
            raise Refusal("limit-commands", limit=COMMANDS_A_MINUTE)


class Forgotten:
    """Whom forgotten members challenged lately: in memory, and for an hour only.

    Otherwise forget-me would be a way around the limit on pestering.
    """

    def __init__(self) -> None:
        self._kept: list[tuple[int, int, queries.Challenge]] = []

    async def keep(self, db: AsyncConnection, user_id: int) -> None:
        made = await queries.challenges_by(db, None, user_id, clock.now() - clock.HOUR)
        self._kept += [(clock.now(), user_id, challenge) for challenge in made]

    def of(self, user_id: int) -> list[queries.Challenge]:
        self._kept = [kept for kept in self._kept if kept[0] > clock.now() - clock.HOUR]
        return [challenge for _, by, challenge in self._kept if by == user_id]


async def check_games(db: AsyncConnection, guild_id: int, user_id: int) -> None:
    if await queries.count_games(db, guild_id, user_id) >= GAMES:
        raise Refusal("limit-games", limit=GAMES)


async def check_challenge(
    db: AsyncConnection, guild_id: int, user_id: int, opponent: int | None, forgotten: Forgotten
) -> None:
    await check_games(db, guild_id, user_id)
    made = forgotten.of(user_id)
    made += await queries.challenges_by(db, guild_id, user_id, since=clock.now() - clock.HOUR)
    if sum(challenge.open for challenge in made) >= OPEN_CHALLENGES:
        raise Refusal("limit-challenges", limit=OPEN_CHALLENGES)
    if sum(not challenge.taken for challenge in made) >= UNTAKEN_IN_ALL:
        raise Refusal("limit-untaken", limit=UNTAKEN_IN_ALL)
    # Accepting one shows that the challenges are welcome.
    unwelcome = 0
    for challenge in made:
        if opponent is not None and challenge.opponent == opponent:
            unwelcome = 0 if challenge.taken else unwelcome + 1
    if unwelcome >= UNTAKEN_TO_ONE_MEMBER:
        raise Refusal("limit-pester", limit=UNTAKEN_TO_ONE_MEMBER)
