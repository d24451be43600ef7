"""The coach: advice on a discard, a review of a game, and the daily puzzle."""

from typing import Literal

from bot.chat.card_text import read_cards
from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.coach import daily, muggins_guard
from bot.coach.advice import permit, read_scores
from bot.coach.messages.advice import advice
from bot.coach.messages.daily import THROWN, question, solution
from bot.coach.messages.review import review as review_message
from bot.coach.puzzle_store import Daily
from bot.coach.ranking import ranked
from bot.coach.reviews import review_of
from bot.common.refusal import Refusal
from bot.tables import lookup
from bot.tables.messages.hand import Picks, decode

cog = Cog()
setup = cog.setup


@cog.command("cribbage advise")
async def advise(
    reply: Reply, cards: str, crib: Literal["mine", "theirs"], scores: str | None = None
) -> None:
    six, my_crib = read_cards(cards, 6), crib == "mine"
    standing = read_scores(scores) if scores else None
    await muggins_guard.check_member(reply.bot.db, reply.user_id)
    await permit(reply.bot, reply.user_id, six)
    options = await ranked(six, my_crib, standing)
    await reply.private(advice(reply.words, options, my_crib, standing))


@cog.command("cribbage review")
@cog.button(Verb.REVIEW)
async def review(reply: Reply, game: str | None = None) -> None:
    table = await (lookup.by_id(reply, game) if game else lookup.last_finished(reply))
    if table is None:
        raise Refusal("no-finished-game")
    found = await review_of(reply.bot, table.record)
    if not found.decisions:
        raise Refusal("review-too-short")
    reader = table.seat_of(reply.user_id) if reply.user_id in table.record.users else None
    await reply.private(review_message(table.context(reply.words), found, reader))


@cog.command("cribbage daily")
async def open_daily(reply: Reply) -> None:
    await reply.private(await _daily(reply, await daily.puzzle(reply.bot)))


@cog.button(Verb.DAILY)
async def pick(reply: Reply, day: str, picked: str, position: str) -> None:
    puzzle, picks, tapped = await daily.puzzle(reply.bot), decode(picked), int(position)
    if int(day) != puzzle.day:
        await reply.replace(await _daily(reply, puzzle, note=reply.words("daily-expired")))
        return
    picks = tuple(p for p in picks if p != tapped) if tapped in picks else (*picks, tapped)
    await reply.replace(await _daily(reply, puzzle, picks[-THROWN:]))


@cog.button(Verb.DAILY_SEND)
async def send(reply: Reply, day: str, picked: str) -> None:
    puzzle, note = await daily.puzzle(reply.bot), None
    discard = tuple(card for place, card in enumerate(puzzle.cards) if place in decode(picked))
    if int(day) != puzzle.day:
        note = reply.words("daily-expired")
    elif len(discard) != THROWN:
        raise Refusal("illegal-wrong-card-count")
    elif not await daily.answer(reply.bot, reply.guild_id, reply.user_id, puzzle, discard):
        note = reply.words("daily-answered")
    await reply.replace(await _daily(reply, puzzle, note=note))


async def _daily(
    reply: Reply, puzzle: Daily, picks: Picks = (), note: str | None = None
) -> Message:
    if attempt := await daily.attempt(reply.bot, reply.guild_id, reply.user_id, puzzle):
        return solution(reply.words, puzzle, attempt, note)
    return question(reply.words, puzzle, picks, note)
