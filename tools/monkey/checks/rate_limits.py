"""The bot makes no request into a 429 that it has been told of. Those that it earns itself are counted."""

from typing import NamedTuple

from tools.monkey.checks.base import Check
from tools.monkey.context import Context
from tools.standin import Call
from tools.standin.buckets import Bucket

# A request that already had its turn when the 429 came may still be drawing its picture or saving its intent.
ON_ITS_WAY_SECONDS = 0.25
LONGEST_WINDOW_SECONDS = 15


class Pause(NamedTuple):
    bucket: Bucket | None  # None for a global one
    told: float
    ends: float

    def forbids(self, call: Call) -> bool:
        covered = call.bucket == self.bucket if self.bucket else call.counted
        return covered and self.told + ON_ITS_WAY_SECONDS < call.sent < self.ends


class RateLimits(Check):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pauses: list[Pause] = []
        self._started = 0.0

    def on_start(self) -> None:
        """A new process cannot know what the last one was told."""
        self._pauses.clear()
        self._started = self.context.fake.clock.steady()

    def on_answer(self, call: Call) -> None:
        if not (refusal := call.rate_limited) or call.answered is None:
            return
        self.checked("429s")
        self._count(call, refusal.scope, refusal.imposed)
        self._pauses = [pause for pause in self._pauses if pause.ends > call.sent]
        if broken := next((pause for pause in self._pauses if pause.forbids(call)), None):
            kind = "a route's" if broken.bucket else "a global"
            self.journal.fail(
                f"a request is made into {kind} 429 that the bot was told of",
                f"{call.method} {call.path}, {call.sent - broken.told:.1f} s after it was told"
                f" to wait {broken.ends - broken.told:.0f} s",
            )
        # The throttle on old messages spares newer ones in the same bucket, so it forbids no route.
        if refusal.scope != "shared":
            bucket = None if refusal.scope == "global" else call.bucket
            self._pauses.append(Pause(bucket, call.answered, call.sent + refusal.retry_after))

    def _count(self, call: Call, scope: str, imposed: bool) -> None:
        assert call.bucket
        cause = {"global": "global", "shared": "old message"}.get(scope, call.bucket.limit.name)
        if not imposed and scope != "shared":
            cause += self._circumstance(call)
        self.journal.count("429s imposed" if imposed else "429s not imposed", cause)
        self.journal.trace(f"Discord answers 429 ({cause}) to {call.method} {call.path}")

    def _circumstance(self, call: Call) -> str:
        """At these times the bot cannot know how much of a bucket is left."""
        if call.sent < self._started + LONGEST_WINDOW_SECONDS:
            return " after a start"
        if call.sent < self.context.storms.until + LONGEST_WINDOW_SECONDS:
            return " in a storm"
        return ""
