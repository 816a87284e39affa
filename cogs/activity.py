"""The log's account of what the bot does. It holds numbers, and never a name or a secret."""

import logging
from collections import Counter
from dataclasses import dataclass, field

import discord
from discord.ext import commands

from cogs.core.background import BackgroundTasks
from cogs.core.traffic import Traffic
from data.model.moment import HOUR
from data.model.table import Table
from data.store import queries
from data.store.database import Database

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Activity(commands.Cog):
    client: discord.Client
    database: Database
    traffic: Traffic
    tasks: BackgroundTasks
    _this_hour: Counter[str] = field(default_factory=Counter)

    async def cog_load(self) -> None:
        self.tasks.later(HOUR, self._summarise_hourly)

    def note_change(self, table: Table) -> None:
        if table.excluded == "voided":
            log.info("Table %d was voided", table.id)
            return
        if table.version == 1:
            self._this_hour["opened"] += 1
            log.info("Table %d opened: %s, %s", table.id, table.game.name, table.pace)
        if table.acts:
            self._this_hour["acts"] += 1
        if not table.is_open and not (table.phase == "lapsed" and table.seats):  # That changes once more.
            self._this_hour["ended"] += 1
            log.info("Table %d ended: %s, after %d acts", table.id, table.ending or table.phase, table.acts)

    async def _summarise_hourly(self) -> None:
        self.tasks.later(HOUR, self._summarise_hourly)
        counts, self._this_hour = self._this_hour + self.traffic.take_counts(), Counter()
        log.info(
            "Last hour: %d tables opened, %d ended, %d acts; %d requests, %d failed, %d answers of 429."
            " Now: %d open tables, %d servers",
            *(counts[name] for name in ("opened", "ended", "acts", "requests", "failed", "throttled")),
            await queries.count_open(self.database.read),
            len(self.client.guilds),
        )
