"""Closing a lobby that has not started, and telling its host."""

from dataclasses import dataclass

from discord.ext import commands
from msgspec.structs import replace

from cogs.core.scheduler import Scheduler
from cogs.core.screen import plain
from cogs.screens.scene import Scenes
from cogs.sync.message_sync import MessageSync
from cogs.sync.wanted import Wanted, unchanging, while_seated
from data.clock import Clock
from data.lobbies import Lobbies
from data.model import lobby
from data.model.moment import HOUR, NEVER
from data.model.slots import BOARD, Slot
from data.model.table import Table
from data.store.people import People
from data.tables import Tables

TELLING_SECONDS = HOUR  # After so long, a notice that does not get through is given up.


@dataclass(eq=False)
class Lapses(commands.Cog):
    clock: Clock
    tables: Tables
    lobbies: Lobbies
    people: People
    scheduler: Scheduler
    scenes: Scenes
    sync: MessageSync

    async def cog_load(self) -> None:
        self.scheduler.add_job(self.close_if_lapsed)
        self.scheduler.add_job(self.tell_host)

    async def close_if_lapsed(self, table: Table) -> float:
        if table.phase != "lobby":
            return NEVER
        now = self.clock.now()
        expiry = table.expiry(now) or NEVER
        channel_is_gone = (await self.sync.status_of(table.id, BOARD)).fault == "gone"
        if now.time < expiry and not channel_is_gone:
            return expiry
        await self.lobbies.arrange(table.id, lobby.lapsed)
        return NEVER

    async def tell_host(self, table: Table) -> float:
        if table.phase != "lapsed" or not table.seats:
            return NEVER
        now = self.clock.now()
        is_wanted = table.seats[0].user and now.time < table.active.after(TELLING_SECONDS, now)
        if is_wanted and (wake := await self._tell(table)) != NEVER:
            return wake
        await self.lobbies.arrange(table.id, lambda newest: replace(newest, seats=()))
        return NEVER

    async def _tell(self, table: Table) -> float:
        """By DM, or else in the table's channel."""
        host = await self.people.get(table.seats[0].user)
        scene, in_dm = self.scenes.private(table, host), Slot("lapse", 0)
        text = scene.say("lapse-notice", game=scene.title, name=scene.game.name, place=scene.channel_mention)
        if host.dms:
            wake = await self.sync.keep(table, in_dm, Wanted(unchanging(plain(text)), editable=False))
            if not (await self.sync.status_of(table.id, in_dm)).blocked:
                return wake
        notice = plain(f"<@{host.user}> {text}", mentions=(host.user,))
        wanted = Wanted(while_seated(self.tables.get, table, notice), editable=False)
        wake = await self.sync.keep(table, Slot("lapse"), wanted)
        return NEVER if (await self.sync.status_of(table.id, Slot("lapse"))).blocked else wake
