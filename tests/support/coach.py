import re

from tests.support.room import buttons, cards_in, labels, private, verb


def second_server(room):
    """A channel in another server, and Ann as a member there."""
    guild = room.env.create_guild()
    return guild.create_text_channel("elsewhere"), guild.add_member(room.ann.user)


def cards_on(message):
    return cards_in(" ".join(labels(message)))


async def advise(member, channel, cards, crib="mine", **options):
    typed = cards if isinstance(cards, str) else " ".join(map(str, cards))
    answer = await member.slash(channel, "cribbage advise", cards=typed, crib=crib, **options)
    return private(answer).replace("\xa0", " ")


def throws(said):
    """The ranking's throws, best first."""
    return re.findall(r"`\d+` \*\*(.+?)\*\*", said)


async def open_puzzle(room, member, channel=None):
    channel = channel or room.channel
    await member.slash(channel, "cribbage daily")
    return room.having("dailysend", member, channel)


async def pick(room, member, cards, channel=None):
    for card in cards:
        message = room.having("dailysend", member, channel)
        picks = [b for b in buttons(message) if verb(b) == "daily"]
        button = next(b for b in picks if cards_in(b["label"]) == [card])
        await member.click(message, custom_id=button["custom_id"])


async def solve(room, member, cards=None, channel=None):
    """Answer today's puzzle, by default with its two lowest cards."""
    message = await open_puzzle(room, member, channel)
    await pick(room, member, cards or cards_on(message)[:2], channel)
    return private(await room.tap(member, "dailysend", channel)).replace("\xa0", " ")
