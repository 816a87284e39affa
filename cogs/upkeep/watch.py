"""What the bot notices without being asked: lost channels, a lost connection, and backups grown old."""

import asyncio
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.house import House
from cogs.upkeep.publisher import Publisher
from data import backups, challenges, directory
from data.table import DAY
from rules.game import Refusal


class Watch(commands.Cog):
    def __init__(self, house: House, publisher: Publisher) -> None:
        self._house, self._publisher = house, publisher
        self._cut_off: set[int] = set()

    async def cog_load(self) -> None:
        self._expire_backups()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._lose(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._cut_off.add(shard)
        self._house.clock.disconnected()

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self._cut_off.discard(shard)
        if not self._cut_off:
            self._house.clock.connected()

    async def _lose(self, guild: int, channel: int | None = None) -> None:
        for id in await directory.on_server(self._house.store.read, guild, channel):
            with suppress(Refusal):
                await self._publisher.lose_channel(id)

    def _expire_backups(self) -> None:
        asyncio.get_running_loop().call_later(DAY, self._expire_backups)
        self._expiring = asyncio.create_task(self._expire())

    async def _expire(self) -> None:
        backups.expire(self._house.store.path)
        with suppress(Refusal):
            async with self._house.store.transaction() as db:
                await challenges.expire(db, self._house.clock.time())
