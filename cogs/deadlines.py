"""Waking a running table at its deadline, and closing one that nobody will come back to."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core.scheduler import Scheduler
from cogs.sync.message_sync import MessageSync
from data.clock import Clock
from data.model.acts import Act, Kind, StaleTurn
from data.model.moment import NEVER
from data.model.slots import BOARD, Slot
from data.model.table import Table
from data.store.people import People
from data.tables import Tables


@dataclass(eq=False)
class Deadlines(commands.Cog):
    clock: Clock
    tables: Tables
    people: People
    scheduler: Scheduler
    sync: MessageSync

    async def cog_load(self) -> None:
        self.scheduler.add_job(self.watch_clock)

    async def watch_clock(self, table: Table) -> float:
        if table.phase != "running":
            return NEVER
        now = self.clock.now()
        expiry = table.expiry(now) or NEVER
        if now.time < expiry and not await self._is_unreachable(table):
            # Time running out ends nothing. Waking makes the messages offer the others their choices.
            deadline = table.deadline(now)
            return deadline if deadline and now.time < deadline else expiry
        kind: Kind = "idle" if now.time >= expiry else "unreachable"

        def close(newest: Table) -> Act:
            if newest.version != table.version:
                raise StaleTurn
            return Act(kind)

        await self.tables.act(table.id, close)
        return NEVER

    async def _is_unreachable(self, table: Table) -> bool:
        status = await self.sync.status(table.id)
        if table.channel and status[BOARD].fault != "gone":
            return False
        for index in table.present:
            wants_dms = not table.channel or (await self.people.get(table.seats[index].user)).dms
            if wants_dms and status[Slot("panel", index)].fault != "gone":
                return False
        return True
