"""Steps in which time passes, with the bot or without it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from tools.monkey.checks.base import Check
from tools.monkey.context import Context
from tools.monkey.throttles import Throttles

MINUTE, HOUR, DAY = 60, 3600, 86400
# By length, how often a wait is chosen. The longest closes every table, so it is rare.
WAITS = {
    31: 30,
    2 * MINUTE + 1: 30,
    5 * MINUTE + 1: 20,
    16 * MINUTE: 10,
    HOUR + 1: 6,
    DAY + 1: 3,
    15 * DAY: 0.7,
}
ABSENCES = {1: 40, 30: 20, 10 * MINUTE: 25, 2 * HOUR: 10, DAY + HOUR: 5, 15 * DAY: 1}
SILENCES = {0: 40, 1: 30, 5: 20, 60: 10}  # of a connection, before it breaks
LOST_SESSION_SHARE = 0.3
OUTAGES = {1: 30, 30: 30, 10 * MINUTE: 25, 2 * HOUR: 10, DAY + HOUR: 5}
RECONNECTING_SECONDS = 20 * MINUTE  # discord.py waits up to 1,024 seconds between two tries
LATEST_FATAL_REQUEST = 10
LONGEST_WAIT_FOR_IT = 5
LATEST_AFTER_IT = 0.2  # long enough for its answer to arrive in some cases, and not in others


class Outages:
    def __init__(
        self,
        context: Context,
        checks: Sequence[Check],
        throttles: Throttles,
        activity: Callable[[], Awaitable[None]],
    ) -> None:
        """`activity` is what people are doing when the bot goes down."""
        self._context, self._checks, self._activity = context, checks, activity
        self._throttles = throttles
        self._rng, self._bot, self._note = context.rng, context.bot, context.journal.note
        self._requests_to_go = 0
        self._fatal_request = asyncio.Event()

    async def wait(self) -> None:
        seconds = self._draw(WAITS)
        self._note(f"{seconds} s pass")
        await asyncio.sleep(seconds)

    async def freeze(self) -> None:
        seconds = self._draw(ABSENCES)
        self._go_down(f"the process is frozen for {seconds} s")
        self._context.loop.freeze(seconds)

    async def suspend(self) -> None:
        seconds = self._draw(ABSENCES)
        self._go_down(f"the host sleeps for {seconds} s")
        self._context.loop.suspend(seconds)

    async def crash(self) -> None:
        await self._interrupt("the bot crashes", self._bot.crash)

    async def restart(self) -> None:
        await self._interrupt("the bot is stopped", self._bot.stop)

    async def drop_the_gateway(self) -> None:
        seconds, resumable = self._draw(SILENCES), self._rng.random() >= LOST_SESSION_SHARE
        told = f"the gateway is silent for {seconds} s and {'drops' if resumable else 'ends the session'}"
        await self._cut_off(told, partial(self._context.fake.gateway.drop, seconds, resumable=resumable))

    async def lose_the_network(self) -> None:
        seconds = self._draw(OUTAGES)
        told = f"Discord is out of reach for {seconds} s"
        await self._cut_off(told, partial(self._context.fake.outage, seconds))

    async def start(self) -> None:
        # The bot exits when it cannot log in, and leaves the next try to its host.
        await self._throttles.wait_out_global()
        for check in self._checks:
            check.on_start()
        await self._bot.start()

    async def after_request(self) -> None:
        """Lets the bot go down between a request's taking effect and its answer."""
        self._requests_to_go -= 1
        if self._requests_to_go == 0:
            self._fatal_request.set()
            await asyncio.sleep(self._rng.choice((0, 0.001)))

    async def _interrupt(self, told: str, end: Callable[[], Awaitable[None]]) -> None:
        activity = await self._get_busy()
        seconds = self._draw(ABSENCES)
        self._go_down(f"{told}, and is down for {seconds} s")
        await end()
        await asyncio.gather(activity, asyncio.sleep(seconds))
        await self.start()

    async def _cut_off(self, told: str, trouble: Callable[[], Awaitable[None]]) -> None:
        activity = await self._get_busy()
        self._go_down(told)
        await trouble()
        for _ in range(RECONNECTING_SECONDS):
            if self._context.fake.gateway.connected:
                break
            await asyncio.sleep(1)
        else:
            self._context.journal.fail("the bot does not reconnect", told)
        await activity

    async def _get_busy(self) -> asyncio.Future[None]:
        """Set people going, and return just as one of the bot's next requests takes effect."""
        self._fatal_request.clear()
        self._requests_to_go = self._rng.randint(1, LATEST_FATAL_REQUEST)
        activity = asyncio.ensure_future(self._activity())
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_FOR_IT):
                await self._fatal_request.wait()
        await asyncio.sleep(self._rng.choice((0, self._rng.uniform(0, LATEST_AFTER_IT))))
        return activity

    def _go_down(self, told: str) -> None:
        self._note(told)
        for check in self._checks:
            check.on_outage()

    def _draw(self, weights: Mapping[int, float]) -> int:
        return self._rng.choices(list(weights), list(weights.values()))[0]
