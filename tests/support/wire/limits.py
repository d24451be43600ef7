"""Rate limits, with Discord's headers. Only the global figure is published; the rest are ours."""

import time
import zlib

from bot.demo.standin.errors import Refused

# Requests, and the seconds that they are counted over.
GLOBAL = 50, 1.0
PER_CHANNEL = 5, 5.0
PER_TOKEN = 5, 2.0


def too_many(seconds, headers=None, *, everywhere=False):
    headers = (headers or {}) | {
        "Retry-After": str(int(seconds) + 1),
        "X-RateLimit-Scope": "global" if everywhere else "user",
    }
    if everywhere:
        headers["X-RateLimit-Global"] = "true"
    return Refused(429, 0, headers, retry_after=round(seconds + 0.001, 3), **{"global": everywhere})


class Limits:
    """`scale` shortens every window, so that 10 lets ten times as many requests through."""

    def __init__(self, scale=1):
        self.scale = scale
        self._windows = {}
        self._sweep_at = 0

    def admit(self, method, route, major):
        """Count a request and return its headers, or raise a 429."""
        if route.startswith("/interactions"):
            return {}
        by_token = route.startswith("/webhooks")
        if not by_token:
            left, wait = self._count("global", *GLOBAL)
            if left < 0:
                raise too_many(wait, everywhere=True)
        bucket = "webhook" if by_token else f"{method} {route}"
        allowed, seconds = PER_TOKEN if by_token else PER_CHANNEL
        left, wait = self._count((bucket, major), allowed, seconds)
        headers = {
            "X-RateLimit-Limit": str(allowed),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait + 0.001:.3f}",
            "X-RateLimit-Bucket": f"{zlib.crc32(bucket.encode()):x}",
        }
        if left < 0:
            raise too_many(wait, headers)
        return headers

    def _count(self, key, allowed, seconds):
        now = time.monotonic()
        if now > self._sweep_at:
            self._windows = {k: window for k, window in self._windows.items() if window[0] > now}
            self._sweep_at = now + 10
        ends, used = self._windows.get(key, (0, 0))
        if ends <= now:
            ends, used = now + seconds / self.scale, 0
        self._windows[key] = ends, used + 1
        return allowed - used - 1, ends - now
