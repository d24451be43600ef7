"""The largest night, within Discord's limits on a message."""

from itertools import count

import pytest

from bot.clubs.messages import night as ui
from bot.clubs.messages import scores
from bot.clubs.record import Night, Pairing, SeasonRow, Stage, State
from bot.common.words import LANGUAGES, words_in
from bot.demo.standin import checks
from engine.club.standings import Total

GAMES = 15


def largest():
    """64 players with the longest ids, each game won by 121, and everyone called to another."""
    night = Night("a" * 10, 1, 999, 1, GAMES, 0, threads=[10**19])
    night.entrants = dict.fromkeys(range(1, 65), True)
    night.users = {player: 10**19 + player for player in night.entrants}
    numbers = count(1)
    for turn in range(GAMES + 1):
        for winner in range(1, 33):
            pairing = Pairing(next(numbers), winner, 33 + (winner + turn) % 32, "b" * 10, b"", 1)
            if turn < GAMES:
                pairing.decide(State.CORRECTED, winner, 0)
            night.pairings.append(pairing)
    return night


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_message_of_a_night_for_64_fits(language):
    words, night = words_in(language), largest()
    season = [SeasonRow(n, 10**19, 999, Total(9999, 9999, -99999)) for n in range(1, 200)]
    messages = [
        scores.card(words, night, night.cards()[-1]),
        scores.podium(words, night, season),
        scores.season(words, season, 9),
        *scores.all_cards(words, night),
    ]
    for night.stage in Stage:
        messages.append(ui.board(words, night, stuck=True))
    for message in messages:
        parts = list(checks.walk((await message.for_send())["view"].to_components()))
        checks.message(checks.LAYOUT, "", None, parts, [])
        # However Discord counts an emoji.
        assert sum(len(p.get("content", "").encode("utf-16-le")) // 2 for p in parts) <= 4000


async def test_a_full_night_turns_players_away(room, club, monkeypatch):
    monkeypatch.setattr("bot.clubs.entrants.MOST_PLAYERS", 2)
    await club.begin()
    assert "full" in await club.ask(room.cat, "join")
