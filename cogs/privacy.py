"""Deleting a member's data."""

from discord import ButtonStyle

from bot.commands import Cog
from bot.reply import Reply
from bot.tables import endings
from bot.ui.ids import Verb
from bot.ui.message import Button, notice

cog = Cog()
setup = cog.setup


@cog.command("cribbage forget-me")
async def forget_me(reply: Reply) -> None:
    words = reply.words
    forget = Button(words("button-forget"), Verb.FORGET.id(), ButtonStyle.danger)
    cancel = Button(words("button-cancel"), Verb.CANCEL.id())
    await reply.private(notice(words("forget-question"), forget, cancel))


@cog.button(Verb.FORGET)
async def forget(reply: Reply) -> None:
    await endings.forget(reply.bot, reply.user_id)
    await reply.replace(notice(reply.words("forgotten")))
