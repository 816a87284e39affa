"""Steps in which Discord answers 429 for a while, whatever the bot has done."""

import asyncio

from tools.monkey.context import Context
from tools.standin import buckets
from tools.standin.buckets import Limit

# discord.py sleeps through a pause of up to 30 seconds, and raises for a longer one.
PAUSE_SECONDS = (1, 12, 12, 65, 1336)
CHANNEL_LIMITS = (buckets.SEND, buckets.EDIT, buckets.EDIT, buckets.DELETE)


class Throttles:
    def __init__(self, context: Context) -> None:
        self._context, self._rng = context, context.rng
        self._ends = self._global_ends = 0.0

    async def global_429(self) -> None:
        self._global_ends = max(self._global_ends, self._impose("every route"))

    async def route_429(self) -> None:
        """It strikes where a table is being played, or few would ever be met."""
        if tables := self._context.bot.open_tables():
            table, limit = self._rng.choice(tables), self._rng.choice(CHANNEL_LIMITS)
            channel = table.channel or next(iter(table.users), 0)
            self._impose(f"{limit.name} in {channel}", limit, channel)

    async def wait_out_global(self) -> None:
        await asyncio.sleep(self._global_ends - self._context.fake.clock.steady())

    async def wait_out_all(self) -> None:
        await asyncio.sleep(self._ends - self._context.fake.clock.steady())

    def _impose(self, told: str, limit: Limit | None = None, channel: int | None = None) -> float:
        """Gives the time at which it ends."""
        seconds = self._rng.choice(PAUSE_SECONDS)
        self._context.journal.note(f"for {seconds} s, Discord answers 429 to {told}")
        block = self._context.fake.rate_limits.impose(seconds, limit, channel)
        self._ends = max(self._ends, block.until)
        return block.until
