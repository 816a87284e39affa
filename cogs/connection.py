"""Stopping the clocks while Discord is out of reach."""

from collections.abc import Callable
from dataclasses import dataclass, field

from discord.ext import commands

from data.clock import Clock


@dataclass(eq=False)
class Connection(commands.Cog):
    clock: Clock
    wake_due: Callable[[], None]
    _shards_down: set[int] = field(default_factory=set)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)
        self.clock.disconnected()

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self._shards_down.discard(shard)
        if not self._shards_down:
            self.clock.connected()
            self.wake_due()
