"""The bot's requests as they reach Discord: refusing some of them, and noticing when they stop."""

import asyncio
from dataclasses import dataclass
from fnmatch import fnmatchcase
from http import HTTPStatus

from tools.standin import ApiError

# Every wait ends on a multiple of this, so two runs keep the same times although their work differs.
STEP_SECONDS = 0.1
RETRY_AFTER_SECONDS = 5  # what a refusal with 429 asks for


@dataclass
class Refusal:
    method: str
    path: str
    status: int
    code: int
    times: float

    def applies_to(self, call):
        return self.times > 0 and fnmatchcase(call.method, self.method) and fnmatchcase(call.path, self.path)

    def error(self):
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            return ApiError(self.status, self.code, "Refused by the test", retry_after=RETRY_AFTER_SECONDS)
        return ApiError(self.status, self.code, "Refused by the test")


class Traffic:
    def __init__(self, fake):
        self.refusals = []
        self._loop = asyncio.get_running_loop()
        self._last_request = 0.0
        fake.before = self._on_request

    async def wait_for_lull(self, seconds):
        """Let at least one step pass, and more until the bot has made no request for so many seconds."""
        await self._next_step()
        while self._loop.time() - self._last_request < seconds:
            await self._next_step()

    async def _next_step(self):
        now = self._loop.time()
        await asyncio.sleep((round(now / STEP_SECONDS) + 1) * STEP_SECONDS - now)

    async def _on_request(self, call):
        self._last_request = self._loop.time()
        for refusal in self.refusals:
            if refusal.applies_to(call):
                refusal.times -= 1
                raise refusal.error()
