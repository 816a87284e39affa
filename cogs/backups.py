"""Making the daily backup."""

import asyncio
import logging
import sqlite3
from dataclasses import dataclass
from datetime import UTC, date, datetime

from discord.ext import commands

from cogs.core.background import BackgroundTasks
from data.clock import Clock
from data.model.moment import HOUR, MINUTE
from data.settings import reason
from data.store.backups import DailyBackups

log = logging.getLogger(__name__)

FIRST_SECONDS = MINUTE  # The tables that are due after a start come first.


@dataclass(eq=False)
class Backups(commands.Cog):
    daily: DailyBackups
    clock: Clock
    tasks: BackgroundTasks
    failure: str = ""  # why the last try failed

    async def cog_load(self) -> None:
        self.tasks.later(FIRST_SECONDS, self._update_hourly)

    def latest(self) -> date | None:
        return self.daily.latest(self._today())

    async def _update_hourly(self) -> None:
        self.tasks.later(HOUR, self._update_hourly)
        try:
            made = await asyncio.to_thread(self.daily.update, self._today(), lambda: self.tasks.stopping)
        except (OSError, sqlite3.Error) as error:
            self.failure = reason(error)
            if not self.tasks.stopping:
                log.warning(
                    "No backup could be made (%s). The games go on; next try in an hour", self.failure
                )
            return
        self.failure = ""
        if made:
            log.info("Backed up to %s", made)

    def _today(self) -> date:
        return datetime.fromtimestamp(self.clock.time(), UTC).date()
