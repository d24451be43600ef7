"""The real process on a host whose clock is wrong, or jumps."""

import time

from tests.support.wire.process import Bot

_MAIN = """
import datetime, os, time, discord.utils
right = time.time
time.time = lambda: right() + float(os.readlink("shift"))
discord.utils.utcnow = lambda: datetime.datetime.fromtimestamp(time.time(), datetime.UTC)
from bot.cli import main
raise SystemExit(main(["run"]))
"""


class ShiftedBot(Bot):
    arguments = ("-c", _MAIN)

    def __init__(self, discord, folder, ahead=0, **settings):
        super().__init__(discord, folder, **settings)
        self.shift(ahead)

    def shift(self, seconds):
        (self._folder / "new").symlink_to(str(seconds))
        (self._folder / "new").replace(self._folder / "shift")


class Passing:
    """Discord's clock, for time that passes on the host too."""

    def __init__(self):
        self.skipped = 0

    def __call__(self):
        return time.time() + self.skipped

    def skip(self, seconds, bot):
        self.skipped += seconds
        bot.shift(self.skipped)
