"""Which of Discord's shards a server belongs to."""

from math import gcd
from typing import NamedTuple

# Stands for the server of whatever happens in DMs. Like them, it is on shard 0.
NO_SERVER = 0


def shard_of(guild_id: int, shard_count: int) -> int:
    return (guild_id >> 22) % shard_count


def overlap(count: int, shard_id: int, other_count: int, other_id: int) -> bool:
    """Whether a server can be in both shards, each under its own shard count."""
    return (shard_id - other_id) % gcd(count, other_count) == 0


class Shard(NamedTuple):
    of: int
    id: int

    def __str__(self) -> str:
        return f"shard {self.id} of {self.of}"

    def has(self, guild_id: int) -> bool:
        return shard_of(guild_id, self.of) == self.id
