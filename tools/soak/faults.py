"""Failing requests and a gateway that drops."""

import asyncio
from collections import Counter
from random import Random

from tools.standin import ApiError, Call, Dropped, FakeDiscord
from tools.standin.protocol import RateLimited

FAILING_SHARE = 0.1  # of requests: half of them before they take effect, and half after
SHORTEST_HANG_SECONDS = 0.5
RETRY_AFTER_SECONDS = 0.2
SECONDS_BETWEEN_DROPS = (5, 35)
LONGEST_SILENCE_SECONDS = 4
LOST_SESSION_SHARE = 0.2


class Faults:
    def __init__(self, fake: FakeDiscord, rng: Random, longest_hang: float) -> None:
        self._fake, self._rng, self._longest_hang = fake, rng, longest_hang
        self.failed_requests = Counter[str]()  # by kind
        self.drops = 0

    async def perhaps_fail(self, call: Call) -> None:
        """Call it once before a request takes effect, and once after."""
        logging_in = call.method == "GET"  # If that fails, the bot exits and leaves the next try to its host.
        if logging_in or self._rng.random() >= FAILING_SHARE / 2:
            return
        kind = self._rng.choice(("500", "503", "429", "dropped", "hung"))
        self.failed_requests[kind] += 1
        match kind:
            case "hung":
                await asyncio.sleep(self._rng.uniform(SHORTEST_HANG_SECONDS, self._longest_hang))
            case "dropped":
                raise Dropped
            case "429":
                raise RateLimited(RETRY_AFTER_SECONDS, imposed=True)
            case _:
                raise ApiError(int(kind))

    async def keep_dropping_the_gateway(self) -> None:
        while True:
            await asyncio.sleep(self._rng.uniform(*SECONDS_BETWEEN_DROPS))
            silence = self._rng.uniform(0, LONGEST_SILENCE_SECONDS)
            await self._fake.gateway.drop(silence, resumable=self._rng.random() >= LOST_SESSION_SHARE)
            self.drops += 1
