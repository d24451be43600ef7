"""The coach: advice on a discard, a review of a game, and the daily puzzle."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.commands import button, command, costly
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.chat.typed import read_cards, read_scores
from bot.client import CribbageBot
from bot.clubs.nights import Nights
from bot.coach.advice import Advice
from bot.coach.daily import DailyPuzzles
from bot.coach.messages.advice import advice
from bot.coach.messages.daily import THROWN
from bot.coach.messages.review import review as review_message
from bot.coach.muggins_guard import MugginsGuard
from bot.coach.ranking import ranked
from bot.coach.reviews import Reviews
from bot.common.refusal import Refusal
from bot.tables.lookup import Lookup
from bot.tables.messages.hand import decode


@dataclass
class CoachCog:
    lookup: Lookup
    advice: Advice
    daily: DailyPuzzles
    muggins: MugginsGuard
    reviews: Reviews
    nights: Nights

    @command("cribbage advise")
    @costly
    async def advise(
        self, reply: Reply, cards: str, crib: Literal["mine", "theirs"], scores: str | None = None
    ) -> None:
        six, my_crib = read_cards(cards, 6), crib == "mine"
        standing, starred = read_scores(scores) if scores else (None, None)
        if starred not in (None, my_crib):
            raise Refusal("advise-two-dealers")
        await self.nights.check_no_deals_left(reply.user_id)
        await self.muggins.check_member(reply.user_id)
        await self.advice.permit(reply.user_id, six)
        options = await ranked(six, my_crib, standing)
        await reply.private(advice(reply.words, options, my_crib, standing))

    @command("cribbage review")
    @button(Verb.REVIEW)
    @costly
    async def review(self, reply: Reply, game: str | None = None) -> None:
        table = await (self.lookup.by_id(reply, game) if game else self.lookup.last_finished(reply))
        if table is None:
            raise Refusal("no-finished-game")
        found = await self.reviews.of(table.record)
        if not found.decisions:
            raise Refusal("review-too-short")
        reader = table.game.seat_of(reply.user_id) if reply.user_id in table.record.users else None
        await reply.private(review_message(table.context(reply.words), found, reader))

    @command("cribbage daily")
    @costly
    async def open_daily(self, reply: Reply) -> None:
        await reply.private(await self.daily.message(reply, await self.daily.puzzle()))

    @button(Verb.DAILY)
    @costly
    async def pick(self, reply: Reply, day: str, picked: str, position: str) -> None:
        puzzle, picks, tapped = await self.daily.puzzle(), decode(picked), int(position)
        if int(day) != puzzle.day:
            await reply.replace(
                await self.daily.message(reply, puzzle, note=reply.words("daily-expired"))
            )
            return
        picks = tuple(p for p in picks if p != tapped) if tapped in picks else (*picks, tapped)
        await reply.replace(await self.daily.message(reply, puzzle, picks[-THROWN:]))

    @button(Verb.DAILY_SEND)
    @costly
    async def send(self, reply: Reply, day: str, picked: str) -> None:
        puzzle, note = await self.daily.puzzle(), None
        discard = tuple(card for place, card in enumerate(puzzle.cards) if place in decode(picked))
        if int(day) != puzzle.day:
            note = reply.words("daily-expired")
        elif len(discard) != THROWN:
            raise Refusal("illegal-wrong-card-count")
        elif not await self.daily.answer(reply.home_id, reply.user_id, puzzle, discard):
            note = reply.words("daily-answered")
        await reply.replace(await self.daily.message(reply, puzzle, note=note))


async def setup(bot: CribbageBot) -> None:
    services = bot.services
    bot.router.add(
        CoachCog(
            services.lookup,
            services.advice,
            services.daily,
            services.muggins,
            services.reviews,
            services.nights,
        )
    )
