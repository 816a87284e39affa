"""Giving the result of a game in a thread to the thread's channel."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core.api import DiscordApi
from cogs.core.scheduler import Scheduler
from cogs.screens import result
from cogs.screens.scene import Scenes
from cogs.sync.message_sync import MessageSync
from cogs.sync.wanted import Content, Wanted, newest
from data.model.moment import NEVER
from data.model.slots import ANNOUNCEMENT
from data.model.standings import standings
from data.model.table import Table
from data.tables import Tables

NO_NEWS = ("abandoned", "unmoved", "voided")


@dataclass(eq=False)
class Announcements(commands.Cog):
    tables: Tables
    api: DiscordApi
    scheduler: Scheduler
    scenes: Scenes
    sync: MessageSync

    async def cog_load(self) -> None:
        self.scheduler.add_job(self.announce)

    async def announce(self, table: Table) -> float:
        """A cup has its own message for results, and a game that was given up at once is no news."""
        if not (table.ending and table.parent) or table.cup or standings(table).unrated in NO_NEWS:
            return NEVER
        await self.api.wait_for_cache()
        if not self.api.may_post(table.parent):
            return NEVER
        compose = newest(self.tables.get, table.id, self._content)
        return await self.sync.keep(table, ANNOUNCEMENT, Wanted(compose, editable=False))

    def _content(self, table: Table) -> Content:
        return Content.of(result.announcement(self.scenes.public(table)))
