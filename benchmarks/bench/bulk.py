"""Filling a stopped bot's database with copies of a few real games."""

import shutil
import sqlite3
from contextlib import closing
from itertools import islice

from bot.common import clock
from bot.games.drafts import ID_LETTERS
from bot.storage.schema import metadata
from tests.support.bench.report import progress

MEMBERS_A_SERVER = 20
ID_LENGTH = 10
DIGITS = sorted(ID_LETTERS)
BATCH = 10_000
# A played-out game with its log and indexes, and room to sort while indexing.
BYTES_A_GAME = 9000


def check_room(folder, games):
    free, needed = shutil.disk_usage(folder).free, games * BYTES_A_GAME
    if free < needed:
        raise SystemExit(
            f"This needs {needed / 1e9:.1f} GB in {folder.parent}, which has {free / 1e9:.1f}. "
            "Point TMPDIR elsewhere, or use --scale."
        )


def fill(path, finished, count, waiting, channels):
    """Add `count` copies of the `finished` games, and one of `waiting` in each channel."""
    servers = list(dict.fromkeys(channel.guild.id for channel in channels))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for pragma in ("journal_mode=OFF", "synchronous=OFF", "cache_size=-500000"):
            db.execute(f"PRAGMA {pragma}")
        db.execute("BEGIN")
        # Building an index once is far quicker than keeping it up.
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
        indexes = db.execute(query).fetchall()
        for name, _ in indexes:
            db.execute(f'DROP INDEX "{name}"')
        tables = _tables(db)
        first_player = _copy_members(db, tables, finished[0], servers)
        db.execute(
            "CREATE TEMP TABLE copies (id PRIMARY KEY, template, guild, channel, player, age) "
            "WITHOUT ROWID"
        )
        copies = _plan(finished, count, waiting, channels, servers, first_player)
        with progress("Copying games", count + len(channels), " games") as bar:
            while batch := list(islice(copies, BATCH)):
                db.execute("DELETE FROM copies")
                db.executemany("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?)", batch)
                _copy_games(db, tables)
                bar.update(len(batch))
        with progress("Indexing", len(indexes), " indexes") as bar:
            for _, sql in indexes:
                db.execute(sql)
                bar.update()
        db.execute("COMMIT")
        db.execute("PRAGMA journal_mode=WAL")


def _tables(db):
    stored = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    return [table for table in metadata.sorted_tables if table.name in stored]


def _plan(finished, count, waiting, channels, servers, first_player):
    total, places = count + len(channels), {server: n for n, server in enumerate(servers)}
    # Rising ids append quickly, and evenly spaced ones let new games land anywhere among them.
    spacing, every = len(ID_LETTERS) ** ID_LENGTH // total, total // len(channels)
    for number in range(total):
        if number % every == 0 and number // every < len(channels):
            channel, template, age = channels[number // every], waiting, 0
        else:
            channel, template = channels[number % len(channels)], finished[number % len(finished)]
            age = (total - number) * 30 * clock.SECOND
        server = channel.guild.id
        pair = number // len(channels) % (MEMBERS_A_SERVER - 1)
        player = first_player + places[server] * MEMBERS_A_SERVER + pair
        yield _game_id(number * spacing), template, server, channel.id, player, age


def _game_id(number):
    text = ""
    for _ in range(ID_LENGTH):
        number, digit = divmod(number, len(DIGITS))
        text = DIGITS[digit] + text
    return text


def _copy_members(db, tables, game_id, servers):
    """Give each server members, with what one real player has. Returns the first one's id."""
    ((model, home),) = db.execute(
        "SELECT id, guild_id FROM players JOIN seats ON player_id = id "
        "WHERE game_id = ? AND seat = 0",
        [game_id],
    )
    ((first,),) = db.execute("SELECT max(id) + 1 FROM players")
    homes = (server for server in servers for _ in range(MEMBERS_A_SERVER))
    db.executemany(
        "INSERT INTO players (id, guild_id, user_id) VALUES (?1, ?2, ?1)", enumerate(homes, first)
    )
    for table in tables:
        if "player_id" in table.primary_key.columns and "game_id" not in table.c:
            source = f"players c, {table.name} t WHERE c.id >= {first} AND t.player_id = {model}"
            _insert(db, table, {"player_id": "c.id", "guild_id": "c.guild_id"}, source)
        elif table.primary_key.columns.keys() == ["guild_id"]:
            source = (
                f"(SELECT DISTINCT guild_id FROM players WHERE id >= {first}) c, {table.name} t "
                f"WHERE t.guild_id = {home}"
            )
            _insert(db, table, {"guild_id": "c.guild_id"}, source)
    return first


def _copy_games(db, tables):
    changes = {name: f"t.{name} - c.age" for name in ("created_at", "ended_at", "serial")} | {
        "guild_id": "c.guild",
        "channel_id": "c.channel",
    }
    of_games = {
        "holds": "CASE WHEN t.holds THEN c.channel END",
        # Its players have been pinged already, and have hours left.
        "due_at": f"CASE WHEN t.holds THEN {clock.now() + 20 * clock.HOUR} END",
    }
    for table in tables:
        keys = (key.parent.name for key in table.foreign_keys if key.target_fullname == "games.id")
        if key := "id" if table.name == "games" else next(keys, None):
            player = "c.player + t.seat" if "seat" in table.c else "c.player"
            source = f"copies c CROSS JOIN {table.name} t ON t.{key} = c.template"
            own = of_games if table.name == "games" else {}
            _insert(db, table, changes | own | {key: "c.id", "player_id": player}, source)


def _insert(db, table, changes, source):
    names = ", ".join(f'"{column.name}"' for column in table.c)
    values = ", ".join(changes.get(column.name, f't."{column.name}"') for column in table.c)
    db.execute(f"INSERT INTO {table.name} ({names}) SELECT {values} FROM {source}")
