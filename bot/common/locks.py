"""Taking turns, by subject, within one process."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, key: Hashable) -> asyncio.Lock:
        """The key's lock, which lives for as long as anyone holds or awaits it."""
        return self._locks.setdefault(key, asyncio.Lock())
