"""A scripted player, who knows only what their screen shows and reads no words."""

import asyncio
import random

HIGHLIGHTED = 1


def game_of(message):
    """The game that a message's buttons belong to."""
    fields = (button.custom_id.split(":") for button in message.buttons)
    return next((field[2] for field in fields if len(field) > 2), None)


def decision_of(button):
    """How many moves the seat had made when the button was drawn."""
    return int(button.custom_id.split(":")[3])


class Player:
    def __init__(self, member, channel, seed=0):
        self.member, self.channel = member, channel
        self.discord = channel.guild.discord
        self.random = random.Random(seed)
        # Once set, other games' messages in the channel are passed over.
        self.game = None

    def sees(self, verb):
        """The newest message with such a button."""
        seen = self.channel.seen_by(self.member)
        return next((m for m in seen if m.button(verb) and self.game in (None, game_of(m))), None)

    @property
    def hand(self):
        return self.sees("refresh")

    @property
    def sees_the_end(self):
        return self.sees("rematch") is not None

    @property
    def bot_online(self):
        """As the member list shows it."""
        return self.discord.gateway.online(self.channel.guild.id)

    async def bot_returns(self):
        """Wait while the bot is offline. True if it was."""
        away = not self.bot_online
        while not self.bot_online:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return away

    def choices(self):
        """The next taps that the hand invites."""
        enabled = [b for b in hand.buttons if b.enabled] if (hand := self.hand) else []
        return (
            [b for b in enabled if b.verb == "send"]
            or [b for b in enabled if b.verb == "pick" and b.style != HIGHLIGHTED]
            or [b for b in enabled if b.verb == "play"]
            or [b for b in enabled if b.verb in ("claim", "call", "pad")]
        )

    def command(self, path, **options):
        return self.discord.command(self.member, self.channel, path, **options)

    def tap(self, verb):
        return self.press(self.sees(verb), verb)

    def press(self, message, button):
        return self.discord.tap(self.member, message, button)

    def move(self):
        return self.press(self.hand, self.random.choice(self.choices()))

    def look_again(self):
        if self.hand:
            return self.tap("refresh")
        return self.tap("hand") if self.sees("hand") else self.command("cribbage hand")

    async def play(self, patience=3, stop=lambda: False):
        """Play to the end. Tap Refresh after `patience` quiet seconds, or if the bot was away."""
        doubtful = False
        while not (self.sees_the_end or self.channel.gone or stop()):
            if await self.bot_returns():
                doubtful = True
                continue
            if self.choices():
                tap = self.move()
            elif doubtful or not self.hand or not await self.channel.changed(patience):
                if not self.bot_online:
                    continue
                tap = self.look_again()
            else:
                continue
            answer = await tap.answered(patience)
            doubtful = answer is None
            if answer is None or not answer.buttons:
                await asyncio.sleep(patience / 6)
