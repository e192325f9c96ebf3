"""Rate limits, and the headers by which discord.py paces itself."""

import time

from tests.support.stand_in import errors
from tests.support.stand_in.errors import Rejected

OVERALL = 50  # Requests a second with the bot's token. Interactions' tokens are exempt.

# Requests and seconds. Discord promises no figures here; these are the ones commonly seen.
_PER_CHANNEL = (5, 5)
_PER_TOKEN = (5, 2)


class Limits:
    def __init__(self):
        self.overall = OVERALL  # None lifts it.
        self.per_channel = _PER_CHANNEL
        self._windows = {}

    def _take(self, key, limit, seconds, scope):
        """What is left of a window after this request, and for how long."""
        now = time.monotonic()
        used, ends = self._windows.get(key, (0, 0))
        if ends <= now:
            used, ends = 0, now + seconds
        if used >= limit:
            raise Rejected(errors.RATE_LIMITED, ends - now, scope)
        self._windows[key] = used + 1, ends
        return limit - used - 1, ends - now

    def admit(self, call):
        """The headers for the answer."""
        if self.overall and not call.interaction:
            self._take("overall", self.overall, 1, "global")
        if call.route == "answer":
            return {}
        if call.interaction:
            bucket, owner, (limit, seconds) = "webhook", call.interaction, _PER_TOKEN
        elif call.channel:
            bucket, owner, (limit, seconds) = call.route, call.channel, self.per_channel
        else:
            bucket, owner, (limit, seconds) = call.route, None, (1000, 1)
        remaining, left = self._take((bucket, owner), limit, seconds, "user")
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(remaining),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left:.3f}",
        }
