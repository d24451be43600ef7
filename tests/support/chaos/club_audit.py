"""A club night's messages and pairings, against its games."""

from tests.support.club import rows_of
from tests.support.wire.club_night import cards_of, totals

NIGHTS = "SELECT id, channel_id, games, stage FROM club_nights"


def unsettled(discord, bot):
    """What is wrong with the nights' messages now, as (kind, where, what)."""
    for night, channel_id, games, stage in bot.sql(NIGHTS):
        channel, where = discord.channels[channel_id], f"night {night}"
        if stage != "finished":
            yield "stuck", where, f"still {stage}"
            continue
        boards = [message for message in channel.seen_by() if "won/played" in message.text]
        podiums = [message for message in channel.seen_by() if message.button("clubseason")]
        for name, found in (("standings", boards), ("podiums", podiums)):
            if len(found) != 1:
                yield "doubled" if found else "stuck", where, f"{len(found)} {name}"
        if any(thread.having("ready") for thread in channel.threads if not thread.gone):
            yield "stuck", where, "a call still asks for Ready"
        cards, _ = cards_of(bot, channel.guild)
        if boards and rows_of(boards[0].text) != totals(cards, channel.guild, games):
            yield "lost", where, "the standings aren't those of its games"


def findings(discord, bot, recorder):
    for ready, messages in recorder.calls.items():
        if len(messages) > 1:
            yield "doubled", ready, f"{len(messages)} calls to one game"
    for night, channel_id, games, stage in bot.sql(NIGHTS):
        guild, where = discord.channels[channel_id].guild, f"night {night}"
        pairings = bot.sql("SELECT game_id, state FROM club_pairings WHERE night_id = ?", night)
        # Everybody answers every call.
        if any(state in ("forfeited", "missed") for _, state in pairings):
            yield "lost", where, "a player who tapped Ready was counted absent"
        begun = {game for (game,) in bot.sql("SELECT id FROM games WHERE guild_id = ?", guild.id)}
        if begun - {game for game, state in pairings if state not in ("waiting", "dropped")}:
            yield "doubled", where, "a game belongs to no pairing"
        cards, _ = cards_of(bot, guild)
        entrants = [member for member in guild.members.values() if not member.admin]
        if stage == "finished" and any(len(cards[member.id]) < games for member in entrants):
            yield "lost", where, f"an entrant had fewer than {games} games"
