"""The record of a game that is not stored yet. `Games.create` stores it, and may start it."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from bot.common import clock
from bot.common.refusal import Refusal
from bot.games.live import LiveGame
from bot.games.matches import Match
from bot.games.record import Record
from bot.storage.enums import Pace
from engine import Rules

# No look-alikes, since people type game ids.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(10))


def new_secret() -> bytes:
    return secrets.token_bytes(32)


def draft(
    guild_id: int,
    channel_id: int,
    rules: Rules,
    pace: Pace,
    users: Sequence[int | None],
    *,
    computer: str = "",
    game_id: str | None = None,
    secret: bytes | None = None,
) -> Record:
    """The seats after `users` are left open, or given to the computer at the level named."""
    others = rules.players - len(users)
    return Record(
        id=game_id or new_id(),
        guild_id=guild_id,
        channel_id=channel_id,
        rules=rules,
        pace=pace,
        secret=secret or new_secret(),
        created_at=clock.now(),
        users=[*users, *[None] * others],
        computers=[""] * len(users) + [computer] * others,
    )


def rematch(game: LiveGame, channel_id: int, user_id: int) -> Record:
    """The same game again, or a match's next game. Whoever asks for it takes seat 0."""
    old, ended = game.record, game.view().ended
    seat, pair = game.seat_of(user_id), old.rules.players == 2
    opponent = old.users[1 - seat] if pair else None
    if ended is None or (pair and opponent is None and not old.solo):
        raise Refusal("rematch-impossible")
    record = draft(old.guild_id, channel_id, old.rules, old.pace, [user_id, opponent])
    record.computers = old.computers[seat:] + old.computers[:seat]
    record.rematch_of, record.rated = old.id, old.rated
    if old.match:
        match = Match.of(old, None if old.voided else ended.winner)
        wins = (0, 0) if match.decided else match.wins[:: -1 if seat else 1]
        record.match = [match.length, *wins]
    if pair and ended.winner is not None:
        # The loser deals first.
        record.dealer = 1 if ended.winner == seat else 0
    return record
