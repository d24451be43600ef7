"""Learning the game: the rules, help at the table, and counting a hand."""

from bot.chat.card_text import read_cards
from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.coach import muggins_guard
from bot.lessons import counting, pages, phase
from bot.lessons.topics import Topic
from bot.storage.enums import Status
from bot.tables import lookup

cog = Cog()
setup = cog.setup


@cog.command("cribbage rules")
async def rules(reply: Reply, topic: Topic | None = None) -> None:
    await reply.private(pages.page(reply.words, topic or pages.CONTENTS))


@cog.button(Verb.RULES)
async def turn_page(reply: Reply, topic: str, page: str) -> None:
    show = reply.replace if reply.on_private_message else reply.private
    await show(pages.page(reply.words, topic, page))


@cog.button(Verb.HELP)
async def how_to_play(reply: Reply, game_id: str) -> None:
    table = await lookup.by_id(reply, game_id)
    await reply.private(phase.explain(table.context(reply.words), table.view()))


@cog.command("cribbage count")
async def count(reply: Reply, cards: str, crib: bool = False) -> None:
    """An argument is settled in public, unless the cards could be a hand that is in play."""
    five, note = read_cards(cards, 5), None
    await muggins_guard.check_member(reply.bot.db, reply.user_id)
    await muggins_guard.check_cards(reply.bot.db, five)
    if reply.interaction.guild_id:
        if any(table.record.status is Status.PLAYING for table in await lookup.unfinished(reply)):
            note = reply.words("count-private")
        elif await reply.public(counting.counted(reply.public_words, five, crib)):
            return
    await reply.private(counting.counted(reply.words, five, crib, note))
