"""Impatient players: they double-tap, tap two cards at once, and tap hands that are out of date."""

import asyncio
import math
import random

from tests.support.chaos.recorder import meaning
from tests.support.wire.player import Player, game_of

PATIENCE = 3


class Impatient(Player):
    def __init__(self, member, channel, seed, recorder):
        super().__init__(member, channel, seed)
        self._recorder = recorder
        self._old = None
        self.moves = 0

    def move(self):
        hand, choices, dice = self.hand, self.choices(), self.random.random()
        intended, other = (self._aim(hand, self.random.choice(choices)) for _ in range(2))
        taps = [intended]
        if dice < 0.05:
            taps.append(intended)
        elif dice < 0.10:
            taps.append(other)
        elif dice < 0.30 and self._old and not self._old[0].deleted:
            # As from a second device, which still shows an earlier hand.
            taps.insert(0, self._old)
        if choices[0].verb != "pick":
            self.moves += 1
            self._old = other
        for message, button, move in taps:
            if move:
                self._recorder.asked[self.game, self.member.id].add(move)
            tap = self.press(message, button)
        return tap

    def _aim(self, hand, button):
        return hand, button, None if button.verb == "pick" else meaning(hand, button)

    def join(self, game):
        self.game, self.moves, self._old = game, 0, None


class Match:
    """Fresh members in a channel of their own, for a game and perhaps rematches."""

    def __init__(self, channel, seed, recorder, played_out):
        self.channel, self._played_out = channel, played_out
        self._random = random.Random(seed)
        self._players = [
            Impatient(channel.guild.member(), channel, f"{seed} {n}", recorder) for n in range(3)
        ]
        self._games = set()
        self.playing = False

    async def game(self):
        dice = self._random
        quit_after = math.inf if dice.random() < self._played_out else dice.randint(1, 6)
        await self._accept(await self._offer(direct=dice.random() < 0.5))
        self.playing = True
        quitter, other = dice.sample(self._players, 2)

        async def resigning():
            await quitter.play(PATIENCE, lambda: quitter.moves >= quit_after)
            await self._resign(quitter)

        try:
            await asyncio.gather(resigning(), other.play(PATIENCE))
        finally:
            self.playing = False

    async def _offer(self, direct):
        ann, bob, *_ = self._players
        if direct:
            self._players = [ann, bob]
        while (offer := self._fresh_offer()) is None:
            if self._games:
                taps = [p.tap("rematch") for p in self._players if p.sees("rematch")]
            elif direct:
                taps = [ann.command("cribbage challenge", opponent=bob.member)]
            else:
                taps = [ann.command("cribbage challenge")]
            await self._wait(taps, self._fresh_offer)
        self._games.add(game := game_of(offer))
        for player in self._players:
            player.join(game)
        return offer

    def _fresh_offer(self):
        offers = (m for m in self.channel.seen_by() if m.button("accept"))
        return next((m for m in offers if game_of(m) not in self._games), None)

    async def _accept(self, offer):
        # Without a ping, the challenge is open, and the first player made it.
        takers = [p for p in self._players if p.member.id in offer.pinged] or self._players[1:]
        (challenger,) = (p for p in self._players if p not in takers)

        def seated():
            return [p for p in takers if p.hand]

        while not seated():
            if offer.button("accept"):
                taps = [p.press(offer, "accept") for p in self._random.choices(takers, k=2)]
            else:
                taps = [p.look_again() for p in takers]
            await self._wait(taps, seated)
        self._players = [challenger, *seated()]

    async def _resign(self, player):
        while not (player.sees_the_end or self.channel.gone):
            if player.sees("quit"):
                taps = [player.tap("quit") for _ in range(self._random.choice((1, 1, 2)))]
                await self._wait(taps, lambda: player.sees_the_end)
            else:
                taps = [player.command("cribbage resign"), player.look_again()]
                await self._wait(taps, lambda: player.sees("quit") or player.sees_the_end)

    async def _wait(self, taps, done):
        await asyncio.gather(*(tap.answered(PATIENCE) for tap in taps))
        while not done() and await self.channel.changed(PATIENCE / 2):
            pass
        await self._players[0].bot_returns()
