"""A member's language, and their tips."""

from bot.chat.commands import Cog, language_choices
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.tables import lookup

cog = Cog()
setup = cog.setup


@cog.command("cribbage language", language=language_choices("auto"))
async def language(reply: Reply, language: str | None = None) -> None:
    if language:
        chosen = None if language == "auto" else language
        await reply.bot.members.choose(reply.user_id, language=chosen)
        await reply.identify()
    key = "language-chosen" if reply.member.language else "language-auto"
    await reply.say(key, language=reply.words("language-name"))


@cog.button(Verb.HIDE_TIPS)
async def hide_tips(reply: Reply, game_id: str) -> None:
    await reply.bot.members.choose(reply.user_id, tips=False)
    await reply.identify()
    await reply.bot.hands.redraw(reply, await lookup.by_id(reply, game_id))
