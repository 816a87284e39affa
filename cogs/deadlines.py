"""Waking a running table at its deadline, forfeiting in a cup, and closing a table that is left."""

from dataclasses import dataclass

from discord.ext import commands
from discord.utils import snowflake_time

from cogs.core.scheduler import Scheduler
from cogs.sync.message_sync import MessageSync
from data.clock import Clock
from data.model.acts import Act, StaleTurn
from data.model.moment import MINUTE, NEVER, Moment
from data.model.slots import BOARD, NOTICE, Purpose, Slot
from data.model.table import GRACE_SECONDS, Table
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
        forfeit_time = await self._forfeit_time(table, now)
        if now.time >= expiry:
            act = Act("idle")
        elif await self._is_unreachable(table):
            act = Act("unreachable")
        elif now.time >= forfeit_time and table.late(now):
            act = Act.against_late("forfeit", None, table.late(now))
        else:
            # Time running out ends nothing. Waking makes the messages offer the others their choices.
            return min(
                time for time in (table.deadline(now) or NEVER, forfeit_time, expiry) if time > now.time
            )

        def decide(newest: Table) -> Act:
            if newest.version != table.version:
                raise StaleTurn
            return act

        await self.tables.act(table.id, decide)
        return NEVER

    async def _forfeit_time(self, table: Table, now: Moment) -> float:
        """The grace runs from when the warning got through, so nobody forfeits for an outage of Discord's."""
        due = table.forfeit_time(now) or NEVER
        if now.time < due:
            return due
        status = await self.sync.status(table.id)
        for warning in status.values():
            if warning.id and warning.purpose == Purpose("late", table.waiting.turn):
                posted = snowflake_time(warning.id).timestamp()
                our_clock_is_behind = posted > now.time
                return due if our_clock_is_behind else posted + GRACE_SECONDS[table.pace]
        cannot_warn = status[BOARD].blocked or status[NOTICE].blocked
        return due if cannot_warn else now.time + MINUTE

    async def _is_unreachable(self, table: Table) -> bool:
        status = await self.sync.status(table.id)
        if table.channel and status[BOARD].fault != "gone":
            return False
        for index in table.present:
            wants_dms = not table.channel or (await self.people.get(table.seats[index].user)).dms
            if wants_dms and status[Slot("panel", index)].fault != "gone":
                return False
        return True
