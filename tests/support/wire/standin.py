"""The stand-in with faults, rate limits and a record of requests."""

import time

from bot.demo import standin
from tests.support.wire import openapi
from tests.support.wire.faults import Faults
from tests.support.wire.limits import Limits
from tests.support.wire.rest import Rest


class Discord(standin.Discord):
    """Use it with `async with`. It checks against the OpenAPI file that DISCORD_OPENAPI names."""

    def __init__(self, now=time.time, *, rate_scale=1, shards=1, seed=0):
        super().__init__(now)
        self.shards = shards
        self.limits, self.faults = Limits(rate_scale), Faults(seed)
        self.rest = Rest(self, openapi.from_environment())
