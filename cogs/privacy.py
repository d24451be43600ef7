"""Deleting a member's data."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.chat.commands import button, command
from bot.chat.ids import Verb
from bot.chat.message import Button, notice
from bot.chat.reply import Reply
from bot.client import CribbageBot
from bot.games.forgetting import Forgetting


@dataclass
class PrivacyCog:
    forgetting: Forgetting

    @command("cribbage forget-me")
    async def forget_me(self, reply: Reply) -> None:
        words = reply.words
        forget = Button(words("button-forget"), Verb.FORGET.id(), ButtonStyle.danger)
        cancel = Button(words("button-cancel"), Verb.CANCEL.id())
        await reply.private(notice(words("forget-question"), forget, cancel))

    @button(Verb.FORGET)
    async def forget(self, reply: Reply) -> None:
        await self.forgetting.forget(reply.user_id)
        await reply.replace(notice(reply.words("forgotten")))


async def setup(bot: CribbageBot) -> None:
    bot.router.add(PrivacyCog(bot.services.forgetting))
