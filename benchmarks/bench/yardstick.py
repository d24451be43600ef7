"""A bare discord.py bot that does only what a move can't avoid.

That is one durable commit, the answer to the tap, and edits of the other hand and the table.
It imports nothing of ours, and is written the ordinary way: neither padded nor tuned.
"""

import asyncio
import os
import time
from dataclasses import dataclass, field

import aiosqlite
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

CARDS = ("4♥", "9♣", "10♦", "K♠")
# About what one of our messages says in the middle of a deal.
STORY = """**Deal 4** · starter **9♠**
🔴 <@{0}> **47**
🟦 <@{1}> **52** (crib)
**4♥ 9♣ 2♠ K♦** · count **25**
> <@{0}> 2♠: fifteen for 2
> <@{1}>: 1 for the go
🟦 <@{1}> to play
-# Time runs out <t:{2}:R>"""


@dataclass
class Game:
    moves: int = 0
    table: discord.Message | None = None
    # By user: the interaction through which their hand can be edited.
    hands: dict[int, discord.Interaction] = field(default_factory=dict)


client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)
games: dict[int, Game] = {}


def message(game, channel_id, verbs, cards=()):
    view = discord.ui.View(timeout=None)
    for place, card in enumerate(cards):
        custom_id = f"y:play:{channel_id}:{place}"
        view.add_item(discord.ui.Button(label=card, custom_id=custom_id, row=0))
    for verb in verbs:
        custom_id = f"y:{verb}:{channel_id}"
        view.add_item(discord.ui.Button(label=verb.title(), custom_id=custom_id, row=1))
    # Taps are routed by id, so discord.py has no need to keep the view.
    view.stop()
    users = list(game.hands)
    story = STORY.format(users[0], users[-1], int(time.time()))
    return {"content": f"Move {game.moves}\n{story}", "view": view}


def hand(game, channel_id):
    return message(game, channel_id, ("refresh", "help"), CARDS)


def table(game, channel_id):
    return message(game, channel_id, ("hand", "help", "resign"))


@tree.command(description="Take a seat")
async def sit(interaction: discord.Interaction):
    channel_id = interaction.channel_id
    game = games.setdefault(channel_id, Game())
    game.hands[interaction.user.id] = interaction
    if game.table is None:
        game.table = await interaction.channel.send(**table(game, channel_id))
    await interaction.response.send_message(ephemeral=True, **hand(game, channel_id))


@client.event
async def on_interaction(interaction):
    if interaction.type is not discord.InteractionType.component:
        return
    channel_id, user_id = interaction.channel_id, interaction.user.id
    game = games[channel_id]
    game.moves += 1
    row = channel_id, game.moves, interaction.data["custom_id"], time.time()
    # In autocommit, so that two games never share a commit.
    await client.db.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", row)
    await interaction.response.edit_message(**hand(game, channel_id))
    game.hands[user_id] = interaction
    (other,) = (tap for user, tap in game.hands.items() if user != user_id)
    await asyncio.gather(
        other.edit_original_response(**hand(game, channel_id)),
        game.table.edit(**table(game, channel_id)),
    )


async def main():
    discord.utils.setup_logging()
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    async with aiosqlite.connect("yardstick.db", isolation_level=None) as client.db, client:
        await client.db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE moves (game, number, card, at, PRIMARY KEY (game, number))"
        )
        await client.login(os.environ["DISCORD_TOKEN"])
        await tree.sync()
        await client.connect()


if __name__ == "__main__":
    asyncio.run(main())
