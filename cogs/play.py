"""The hand and the table."""

from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.common.refusal import Refusal
from bot.tables import lookup, moves
from bot.tables.messages import listing as games_ui
from bot.tables.messages.hand import decode

cog = Cog()
setup = cog.setup


@cog.command("cribbage hand")
async def hand(reply: Reply) -> None:
    await reply.bot.hands.open(reply, await lookup.mine(reply))


@cog.command("cribbage board")
async def board(reply: Reply) -> None:
    table = await lookup.here(reply)
    if table is None:
        raise Refusal("no-game-here")
    table.delivery.bring_down = True
    await reply.say(table.delivery.pause or "board-brought-down")
    reply.bot.keeper.wake(table.id)


@cog.command("cribbage games")
async def games(reply: Reply) -> None:
    tables = await lookup.unfinished(reply)
    if not tables:
        raise Refusal("no-game-of-yours")
    listed = [
        (t.context(reply.words), t.view(t.seat_of(reply.user_id)) if t.game else None)
        for t in tables
    ]
    listed.sort(key=lambda game: not (game[1] and game[1].seat in game[1].waiting_for))
    more = len(listed) - games_ui.SHOWN
    footer = reply.words("games-more", count=more) if more > 0 else None
    title = reply.words("games-title")
    await reply.private(games_ui.listing(title, listed[: games_ui.SHOWN], footer))


@cog.button(Verb.HAND)
async def my_hand(reply: Reply, game_id: str) -> None:
    await reply.bot.hands.open(reply, await lookup.by_id(reply, game_id))


@cog.button(Verb.REFRESH)
async def refresh(reply: Reply, game_id: str) -> None:
    await reply.bot.hands.redraw(reply, await lookup.by_id(reply, game_id))


@cog.button(Verb.PICK)
async def pick(reply: Reply, game_id: str, decision: str, shown: str, position: str) -> None:
    table = await lookup.by_id(reply, game_id)
    await moves.pick(reply, table, int(decision), decode(shown), int(position))


@cog.button(Verb.SEND)
async def send(reply: Reply, game_id: str, decision: str, picks: str) -> None:
    await moves.discard(reply, await lookup.by_id(reply, game_id), int(decision), decode(picks))


@cog.button(Verb.PLAY)
async def play(reply: Reply, game_id: str, decision: str, position: str) -> None:
    await moves.play(reply, await lookup.by_id(reply, game_id), int(decision), int(position))


@cog.button(Verb.PAD)
async def pad(reply: Reply, game_id: str, decision: str, page: str) -> None:
    await moves.turn_pad(reply, await lookup.by_id(reply, game_id), int(decision), int(page))


@cog.button(Verb.CLAIM)
async def claim(reply: Reply, game_id: str, decision: str, total: str) -> None:
    await moves.claim(reply, await lookup.by_id(reply, game_id), int(decision), int(total))


@cog.button(Verb.CALL)
async def call(reply: Reply, game_id: str, decision: str, total: str | None = None) -> None:
    table = await lookup.by_id(reply, game_id)
    await moves.call(reply, table, int(decision), int(total) if total else None)
