"""Members in their DMs, and playing on until something is so."""

from tests.support.wire.player import Player


def friends(discord, count=2):
    """They share no server. Only the first has added the app."""
    people = [discord.nowhere.member(name) for name in ("Ann", "Bob", "Cat")[:count]]
    people[0].installed = True
    return [Player(person, discord.dm(*people), seed) for seed, person in enumerate(people)]


def in_own_dm(player):
    return Player(player.member, player.discord.dm(player.member))


async def play(stage, *players, until=lambda: False):
    """Tap until nobody has a move. Returns the number of taps."""
    taps = 0
    while not until() and (mover := next((p for p in players if p.choices()), None)):
        await stage.did(mover.move())
        taps += 1
    return taps


async def want_dms(stage, player):
    menu = await stage.did(player.command("cribbage settings"))
    await stage.did(player.discord.choose(player.member, menu, "c1:setting:notices", ["dm"]))


def lasting(channel):
    """Oldest first."""
    return list(channel.seen_by())[::-1]
