"""Deleting a member's data."""

from discord import ButtonStyle

from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.message import Button, notice
from bot.chat.reply import Reply
from bot.games import endings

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
