"""Discord's limits on how often a bot may call. Only the global one is modelled, not each route's bucket."""

from collections import deque

from tools.standin.protocol import ApiError, Call, Clock

WINDOW_SECONDS = 1
# Without these, discord.py sends one request at a time for each bucket.
ROOMY_BUCKET = {"X-RateLimit-Limit": "10000", "X-RateLimit-Remaining": "9999", "X-RateLimit-Reset-After": "1"}


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._counted = deque[float]()
        self.global_limit: int | None = None  # counted requests a second

    def admit(self, call: Call) -> None:
        """Count the call, or refuse it with a 429."""
        if not (call.counted and self.global_limit):
            return
        now = self._clock.steady()
        while self._counted and self._counted[0] <= now - WINDOW_SECONDS:
            self._counted.popleft()
        if len(self._counted) >= self.global_limit:
            details = {"retry_after": self._counted[0] + WINDOW_SECONDS - now, "global": True}
            raise ApiError(429, 0, "You are being rate limited.", **details)
        self._counted.append(now)

    def headers(self, call: Call) -> dict[str, str]:
        """What the answer says of the call's bucket."""
        return ROOMY_BUCKET
