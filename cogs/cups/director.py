"""The jobs that run a cup: its message, its fixtures' threads and tables, and their results."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError
from cogs.core.permissions import TO_OPEN_THREADS
from cogs.core.scheduler import Scheduler
from cogs.cups import screens
from cogs.cups.scene import CupScene
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.scene import LABEL_LIMIT
from cogs.sync.message_sync import MessageSync
from cogs.sync.wanted import Content, Wanted, newest
from data.clock import Clock
from data.cups import Cups
from data.model import acts
from data.model.cups import schedule, signup
from data.model.cups.cup import Cup
from data.model.moment import HOUR, MINUTE, NEVER
from data.model.slots import BOARD
from data.model.table import Table
from data.store import cups as cup_rows
from data.store import queries, rows
from data.store.database import Database, StorageError
from data.tables import Tables
from render.catalogue import Catalogue, Say
from render.user_text import clipped
from rules.game import Refusal

RETRY_SECONDS = 20
ARCHIVE_SECONDS = 5 * MINUTE  # after a game, in which its players can look at the result and talk


@dataclass(eq=False)
class Director(commands.Cog):
    database: Database
    clock: Clock
    tables: Tables
    cups: Cups
    api: DiscordApi
    games: Mapping[str, AnyGameUI]
    catalogue: Catalogue
    table_scheduler: Scheduler[Table]
    scheduler: Scheduler[Cup]
    sync: MessageSync[Cup]

    async def cog_load(self) -> None:
        for job in (self.keep_message, self.begin_fixtures, self.tidy_tables, self.close_if_lost):
            self.scheduler.add_job(job)
        self.table_scheduler.add_job(self.report_result)
        self.table_scheduler.add_job(self.archive_thread)
        with suppress(StorageError):
            await self.cups.retry_damaged()

    def scene(self, cup: Cup, say: Say | None = None) -> CupScene:
        """In the cup's own language, unless another is given."""
        return CupScene(self.games[cup.game.name], cup, say or self.catalogue[cup.language], self.clock.now())

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for cup in await self.cups.open_on_server(channel.guild.id):
            if cup.channel == channel.id:
                await self.sync.lose_channel(cup)

    # A cup's jobs

    async def keep_message(self, cup: Cup) -> float:
        compose = newest(self.cups.get, cup.id, lambda now: Content.of(screens.public(self.scene(now))))
        return await self.sync.keep(cup, BOARD, Wanted(compose, urgent=not cup.version))

    async def begin_fixtures(self, cup: Cup) -> float:
        while due := schedule.due(cup):
            try:
                thread = await self._thread_for(cup, due[0])
            except ApiError:
                return self.clock.time() + RETRY_SECONDS
            # Without a thread, the game is played in the cup's own channel.
            id = thread or discord.utils.time_snowflake(discord.utils.utcnow()) + due[0]
            await self.cups.deal(cup.id, due[0], id, thread or cup.channel)
            if thread and not await rows.exists(self.database.read, thread):  # Someone has just withdrawn.
                await self._archive(thread)
            cup = await self.cups.get(cup.id)
        return NEVER

    async def tidy_tables(self, cup: Cup) -> float:
        """Resign the games of those who have withdrawn, and give up any whose record is damaged."""
        if cup.phase != "running":
            return NEVER
        for fixture in [one for one in cup.fixtures if one.is_running]:
            for number in fixture.seated:
                entrant = cup.entrants[number]
                if entrant.withdrawn and entrant.seat.user:
                    await self._resign(fixture.table, entrant.seat.user)
        for table in await cup_rows.damaged_tables(self.database.read, cup.id):
            await self.cups.change(cup.id, partial(schedule.without_result, table=table))
        # A game that ended while the cup itself was set aside could not report its result.
        for ended in await self.tables.get_all(await cup_rows.ended_tables(self.database.read, cup)):
            await self.report_result(ended)
        return self.clock.time() + HOUR

    async def close_if_lost(self, cup: Cup) -> float:
        """A sign-up that has gone quiet lapses, and a cup without its channel is cancelled."""
        if not cup.is_open:
            return NEVER
        now = self.clock.now()
        if (await self.sync.status_of(cup.id, BOARD)).fault == "gone":
            await self.cups.change(cup.id, lambda newest: signup.close(newest, "cancelled"))
        elif cup.phase == "signup" and now.time >= cup.expiry(now):
            await self.cups.change(
                cup.id, lambda newest: signup.close(newest, "lapsed") if newest == cup else newest
            )
        elif cup.phase == "signup":
            return cup.expiry(now)
        return NEVER

    # A table's jobs. It stays due until they have run, so a crash loses no result.

    async def report_result(self, table: Table) -> float:
        if table.cup and table.ending:
            await self.cups.change(table.cup, lambda cup: schedule.with_result(cup, table))
        return NEVER

    async def archive_thread(self, table: Table) -> float:
        if not (table.cup and table.ending and table.own_thread):
            return NEVER
        now = self.clock.now()
        if now.time < (due := table.active.after(ARCHIVE_SECONDS, now)):
            return due
        await self.api.wait_for_cache()
        if await queries.on_server(self.database.read, table.guild, table.channel):  # such as a rematch
            return NEVER
        return await self._archive(table.channel)

    async def _thread_for(self, cup: Cup, number: int) -> int | None:
        """One that was opened just before a crash is found again by its name. None if none can be opened."""
        await self.api.wait_for_cache()
        scene, fixture = self.scene(cup), cup.fixtures[number]
        prefix = f"{cup.name} #{number + 1} · "
        for thread in self.api.own_threads(cup.channel):
            is_named_so = thread.id > cup.id and thread.name.startswith(prefix)
            if is_named_so and not await rows.exists(self.database.read, thread.id):
                return thread.id
        channel = self.api.text_channel(cup.channel)
        if not channel or not self.api.may_post(cup.channel, *TO_OPEN_THREADS):
            return None
        players = scene.say("list-comma").join(scene.names.short[one] for one in fixture.entrants)
        try:
            return (await self.api.open_thread(channel, clipped(prefix + players, LABEL_LIMIT))).id
        except ApiError as error:
            if error.temporary:
                raise
        return None

    async def _archive(self, thread: int) -> float:
        try:
            await self.api.archive_thread(thread)
        except ApiError as error:  # Discord hides a quiet thread by itself in the end.
            return self.clock.time() + MINUTE if error.temporary else NEVER
        return NEVER

    async def _resign(self, table: int, user: int) -> None:
        with suppress(Refusal):  # They have resigned already, or the game is over.
            await self.tables.act(table, lambda newest: acts.resign(newest, user))
