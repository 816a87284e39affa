"""Learning from Discord's events, and from taps, that a table's channel is lost or works again."""

from dataclasses import dataclass, field

import discord
from discord.ext import commands

from cogs.core import access, permissions
from cogs.core.cooldown import AFTER_REFUSAL_SECONDS, Cooldown
from cogs.core.reply import Reply
from cogs.core.router import Router, picked_values
from cogs.core.scheduler import Scheduler
from cogs.core.tap import Tap
from cogs.sync.message_sync import MessageSync
from data.model.slots import BOARD
from data.model.table import Table
from data.store import queries
from data.store.database import Database
from data.tables import Tables

REDRAW_SECONDS = 5


@dataclass(eq=False)
class Repairs(commands.Cog):
    database: Database
    tables: Tables
    router: Router
    scheduler: Scheduler
    sync: MessageSync
    _retries: Cooldown = field(default_factory=lambda: Cooldown(AFTER_REFUSAL_SECONDS))
    _redraws: Cooldown = field(default_factory=lambda: Cooldown(REDRAW_SECONDS))

    async def cog_load(self) -> None:
        self.router.before_each.append(self.on_tap)

    async def on_tap(self, reply: Reply, tap: Tap) -> None:
        if not tap.table:
            return
        table = await self.tables.get(tap.table)
        # This also loads the table's messages, so that a move's answer reaches its panel before the jobs do.
        status = await self.sync.status(table.id)
        if not table.is_open and any(one.fault == "temporary" for one in status.values()):
            self.scheduler.run_jobs(table)  # The timer gives an ended table up after a day.
        if access.is_in_channel_of(reply, table):
            await self.sync.retry_blocked(
                table,
                None,
                lambda: not permissions.missing_to_host(reply.interaction) and self._retries.begin(table.id),
            )
        # A menu shows what was picked, and ignores that option, until its message is edited.
        if reply.on_public_message and picked_values(reply.interaction) and self._redraws.begin(table.id):
            await self.sync.redraw(table, BOARD)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """Someone has mentioned the bot in a private thread."""
        await self._retry(thread.guild.id, thread.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """The bot may have been here before."""
        await self._retry(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._lose(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.guild_id, event.thread_id)

    async def _retry(self, guild: int, channel: int | None = None) -> None:
        for table in await self._open_tables(guild, channel):
            await self.sync.retry_blocked(table, None, lambda: True)

    async def _lose(self, guild: int, channel: int | None = None) -> None:
        for table in await self._open_tables(guild, channel):
            await self.sync.lose_channel(table)

    async def _open_tables(self, guild: int, channel: int | None) -> list[Table]:
        return await self.tables.get_all(await queries.on_server(self.database.read, guild, channel))
