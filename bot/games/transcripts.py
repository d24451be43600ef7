"""A finished game, as it is handed out for checking."""

from __future__ import annotations

from bot.common.refusal import Refusal
from bot.games import store
from bot.games.verify import Transcript
from bot.storage.database import Database
from bot.tables.table import Table
from engine.shuffle import commitment


async def transcript_of(db: Database, table: Table) -> Transcript:
    """This reveals the secret, and so every card: it refuses until the game is over."""
    record, game = table.record, table.game
    if game is None or not game.over:
        raise Refusal("not-over")
    async with db.read() as connection:
        log = await store.log_of(connection, record.id)
    return Transcript(
        game_id=record.id,
        rules=record.rules,
        commitment=commitment(record.secret),
        secret=record.secret,
        click=record.click,
        dealer=record.dealer,
        entries=tuple(logged.entry for logged in log),
        scores=game.scores,
        winner=game.winner,
    )
