"""Impatient players at a table for three or four."""

import asyncio
import math

from bot.demo.world import names
from tests.support.chaos.matches import PATIENCE, Impatient, Match
from tests.support.wire.player import game_of


class Party(Match):
    def __init__(self, channel, seed, recorder, played_out, size):
        super().__init__(channel, seed, recorder, played_out)
        self._players = [
            Impatient(channel.guild.member(), channel, f"{seed} {n}", recorder) for n in range(size)
        ]

    async def game(self):
        dice = self._random
        quit_after = math.inf if dice.random() < self._played_out else dice.randint(1, 6)
        await self._open()
        await self._fill()
        self.playing = True
        quitter, *others = dice.sample(self._players, len(self._players))

        async def resigning():
            await quitter.play(PATIENCE, lambda: quitter.moves >= quit_after)
            await self._resign(quitter)

        try:
            await asyncio.gather(resigning(), *(other.play(PATIENCE) for other in others))
        finally:
            self.playing = False

    async def _open(self):
        def lobby():
            return self.channel.having("leave")

        while not lobby():
            command = self._players[0].command("cribbage table", players=len(self._players))
            await self._wait([command], lobby)
        for player in self._players:
            player.join(game_of(lobby()))

    async def _fill(self):
        """Everyone taps Join at once, for any side, and then two tap Start at once."""
        opener, dice = self._players[0], self._random

        def begun():
            return opener.sees("resign")

        while not begun():
            taps = []
            if (lobby := opener.sees("leave")) and lobby.button("start"):
                taps = [p.press(lobby, "start") for p in dice.sample(self._players, 2)]
            elif lobby:
                joins = [button for button in lobby.buttons if button.verb == "join"]
                standing = [p for p in self._players if not names(lobby, p.member)]
                taps = [p.press(lobby, dice.choice(joins)) for p in standing]
            await self._wait(taps, begun)
