"""Telling those who have asked for it that a table wants players."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from discord.ext import commands

from cogs.core import access
from cogs.core.api import DiscordApi
from cogs.core.cooldown import Cooldown
from cogs.core.errors import ApiError
from cogs.core.scheduler import Scheduler
from cogs.core.screen import Style, plain
from cogs.screens.scene import Scenes
from cogs.sync.message_sync import MessageSync
from cogs.sync.wanted import Content, Wanted
from data.clock import Clock
from data.model import lobby
from data.model.moment import HOUR, NEVER
from data.model.slots import CALL
from data.model.table import Table
from data.store import subscriptions
from data.store.database import Database

DELAY_SECONDS = 20  # in which the host may fill the table, or change their mind
MOST_CALLED = 20
MOST_CHECKED = 40  # Each costs a request.


@dataclass(eq=False)
class Calls(commands.Cog):
    database: Database
    clock: Clock
    api: DiscordApi
    scheduler: Scheduler
    scenes: Scenes
    sync: MessageSync
    _searches: Cooldown = field(default_factory=lambda: Cooldown(HOUR))

    async def cog_load(self) -> None:
        self.scheduler.add_job(self.keep_call)

    async def keep_call(self, table: Table) -> float:
        """One message mentions them all. It stays until the lobby ends."""
        if table.phase != "lobby":
            return await self.sync.clear(table, CALL)
        status, now = await self.sync.status_of(table.id, CALL), self.clock.now()
        if status.id or not lobby.wants_people(table):
            return NEVER
        if now.time < (due := table.since.after(DELAY_SECONDS, now)):
            return due
        if self._searches.begin(table.id) and not await subscriptions.told_of(self.database.read, table):
            await self._choose(table)
        if not await subscriptions.told_of(self.database.read, table):
            return NEVER
        return await self.sync.keep(table, CALL, Wanted(partial(self._call, table), editable=False))

    async def _choose(self, table: Table) -> None:
        due = await subscriptions.due(self.database.read, table, self.clock.time(), MOST_CHECKED)
        could_join: dict[int, bool] = {}
        for user in due:
            if sum(could_join.values()) < MOST_CALLED:
                could_join[user] = await self._could_join(table, user)
        if could_join:
            async with self.database.transaction() as db:
                for user, is_chosen in could_join.items():
                    await subscriptions.note_checked(db, table, user, self.clock.time())
                    if is_chosen:
                        await subscriptions.note_told(db, table, user, self.clock.time())

    async def _could_join(self, table: Table, user: int) -> bool:
        await self.api.wait_for_cache()
        guild = self.api.guild(table.guild)
        if not guild or table.seat_of(user) is not None or lobby.was_removed(table, user):
            return False
        # A mention would let them into a private thread, so only channels and public threads will do.
        if not guild.get_channel(table.parent or table.channel):
            return False
        with suppress(ApiError):
            return access.may_take_part(await self.api.member(guild, user), table)
        return False

    async def _call(self, table: Table) -> Content:
        """The people are looked up at the last moment, since any of them may have been forgotten."""
        scene, users = self.scenes.public(table), await subscriptions.told_of(self.database.read, table)
        mentions = " ".join(f"<@{user}>" for user in users)
        text = scene.say("ping-call", game=scene.title, pace=scene.say(f"pace-{table.pace}-means"))
        join = scene.button("join", Style.PRIMARY)
        return Content.of(plain(f"{mentions} {text}".strip(), join, mentions=tuple(users)))
