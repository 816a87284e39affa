"""Discord's limits on how often a bot may call, with its 429s and its headers."""

import math
from collections import OrderedDict, deque
from dataclasses import dataclass, field

from discord.utils import snowflake_time

from tools.standin import buckets
from tools.standin.buckets import Bucket, Limit
from tools.standin.protocol import Call, Clock, RateLimited

GLOBAL_LIMIT = 50  # counted requests a second
GLOBAL_SECONDS = 1
UNLIMITED_RATE = 100_000  # what to tell a bot whose stand-in keeps no global limit
OLD_MESSAGE_SECONDS = 3600
# Without these, discord.py sends one request at a time for each bucket.
ROOMY_BUCKET = {"X-RateLimit-Limit": "10000", "X-RateLimit-Remaining": "9999", "X-RateLimit-Reset-After": "1"}


@dataclass
class Window:
    ends: float
    remaining: int


@dataclass
class Block:
    """A 429 that a test has imposed."""

    until: float  # by the steady clock
    limit: Limit | None  # None for a global one
    place: int | None  # None for every place
    refused: list[Call] = field(default_factory=list)

    def covers(self, call: Call) -> bool:
        if self.limit is None:
            return call.counted
        if call.bucket is None:
            return False
        return call.bucket.limit == self.limit and self.place in (None, call.bucket.place)


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._counted = deque[float]()
        self._windows = OrderedDict[Bucket, Window]()  # oldest first
        self._blocks: list[Block] = []
        self.global_limit: int | None = GLOBAL_LIMIT
        self.enforce_buckets = True
        self.throttle_old_edits = True  # whether edits of messages over an hour old can meet error 30046

    def impose(self, seconds: float, limit: Limit | None = None, place: int | None = None) -> Block:
        """Answer 429 for so long: to every counted request, or to those under one limit of `buckets`."""
        block = Block(self._clock.steady() + seconds, limit, place)
        self._blocks.append(block)
        return block

    def admit(self, call: Call) -> None:
        """Count the call, or refuse it with a 429."""
        now = self._clock.steady()
        self._refuse_if_blocked(call, now)
        if call.counted and self.global_limit:
            self._count_globally(self.global_limit, now)
        if call.bucket and self.enforce_buckets:
            self._count_in(call.bucket, now)
        if call.bucket and self.throttle_old_edits and self._edits_old_message(call):
            self._count_in(Bucket(buckets.OLD_EDIT, call.bucket.place), now)

    def headers(self, call: Call) -> dict[str, str]:
        """What the answer says of the limits, as they stand now."""
        refusal = call.rate_limited
        if not refusal:
            return self._bucket_headers(call)
        headers = {"Retry-After": str(math.ceil(refusal.retry_after)), "X-RateLimit-Scope": refusal.scope}
        if refusal.scope == "global":
            return headers | {"X-RateLimit-Global": "true"}
        if refusal.imposed and call.bucket:
            return headers | self._describe(call.bucket.limit, 0, refusal.retry_after)
        return headers | self._bucket_headers(call)

    def _refuse_if_blocked(self, call: Call, now: float) -> None:
        self._blocks = [block for block in self._blocks if block.until > now]
        if covering := [block for block in self._blocks if block.covers(call)]:
            for block in covering:
                block.refused.append(call)
            longest = max(covering, key=lambda block: block.until)
            raise RateLimited(longest.until - now, "user" if longest.limit else "global", imposed=True)

    def _count_globally(self, limit: int, now: float) -> None:
        while self._counted and self._counted[0] + GLOBAL_SECONDS <= now:
            self._counted.popleft()
        if len(self._counted) >= limit:
            raise RateLimited(self._counted[0] + GLOBAL_SECONDS - now, "global")
        self._counted.append(now)

    def _count_in(self, bucket: Bucket, now: float) -> None:
        while self._windows and next(iter(self._windows.values())).ends <= now:
            self._windows.popitem(last=False)
        window = self._windows[bucket] = self._window(bucket, now)
        if not window.remaining:
            raise RateLimited(window.ends - now, "shared" if bucket.limit is buckets.OLD_EDIT else "user")
        if window.remaining == bucket.limit.requests:
            self._windows.move_to_end(bucket)
        window.remaining -= 1

    def _window(self, bucket: Bucket, now: float) -> Window:
        """The one that is open, or the one that a request would open now."""
        window = self._windows.get(bucket)
        if window and window.ends > now:
            return window
        return Window(now + bucket.limit.seconds, bucket.limit.requests)

    def _edits_old_message(self, call: Call) -> bool:
        if not call.bucket or call.bucket.limit is not buckets.EDIT:
            return False
        posted = snowflake_time(int(call.path.rpartition("/")[2])).timestamp()
        return self._clock.wall() - posted > OLD_MESSAGE_SECONDS

    def _bucket_headers(self, call: Call) -> dict[str, str]:
        if not self.enforce_buckets:
            return ROOMY_BUCKET
        if not call.bucket:
            return {}
        now = self._clock.steady()
        window = self._window(call.bucket, now)
        return self._describe(call.bucket.limit, window.remaining, window.ends - now)

    def _describe(self, limit: Limit, remaining: int, reset_after: float) -> dict[str, str]:
        reset_after = RateLimited.rounded_up(reset_after)
        return {
            "X-RateLimit-Bucket": limit.hash,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(remaining),
            "X-RateLimit-Reset": f"{self._clock.wall() + reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{reset_after:.3f}",
        }
