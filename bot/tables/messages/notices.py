"""Notices."""

from bot.chat.message import Message, row
from bot.chat.text import relative
from bot.tables.messages.context import GameContext
from bot.tables.messages.table import hand_button


def ping(context: GameContext, seat: int, *, urgent: bool) -> Message:
    key = "ping-nearly-out" if urgent else "ping-away"
    text = context.words(key, name=context.name(seat), when=relative(context.deadlines[seat]))
    return Message(text, row(hand_button(context)), accent=None, ping=[context.record.users[seat]])
