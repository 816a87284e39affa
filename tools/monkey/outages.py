"""Steps in which time passes, with the bot or without it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress

from tools.monkey.checks.base import Check
from tools.monkey.context import Context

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
LATEST_FATAL_REQUEST = 10
LONGEST_WAIT_FOR_IT = 5


class Outages:
    def __init__(
        self, context: Context, checks: Sequence[Check], activity: Callable[[], Awaitable[None]]
    ) -> None:
        """`activity` is what people are doing when the bot goes down."""
        self._context, self._checks, self._activity = context, checks, activity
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

    async def after_request(self) -> None:
        """Lets the bot go down between a request's taking effect and its answer."""
        self._requests_to_go -= 1
        if self._requests_to_go == 0:
            self._fatal_request.set()
            await asyncio.sleep(self._rng.choice((0, 0.001)))

    async def _interrupt(self, told: str, end: Callable[[], Awaitable[None]]) -> None:
        self._fatal_request.clear()
        self._requests_to_go = self._rng.randint(1, LATEST_FATAL_REQUEST)
        activity = asyncio.ensure_future(self._activity())
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_FOR_IT):
                await self._fatal_request.wait()
        await asyncio.sleep(self._rng.choice((0, self._rng.uniform(0, 0.02))))
        seconds = self._draw(ABSENCES)
        self._go_down(f"{told}, and is down for {seconds} s")
        await end()
        await asyncio.gather(activity, asyncio.sleep(seconds))
        await self._bot.start()

    def _go_down(self, told: str) -> None:
        self._note(told)
        for check in self._checks:
            check.on_outage()

    def _draw(self, weights: Mapping[int, float]) -> int:
        return self._rng.choices(list(weights), list(weights.values()))[0]
