"""Trying each of the bot's own parts every few seconds, and reporting how it is."""

import asyncio
import time
from contextlib import suppress

from cogs.app import Durbar
from cogs.core.watchdog import Watchdog
from data import status
from data.store import queries


async def watch(bot: Durbar) -> None:
    """Runs until it is cancelled. It never waits for Discord, so an outage there cannot end the process."""
    try:
        with Watchdog() as watchdog:
            while True:
                report = await _examine(bot, watchdog)
                with watchdog.waiting_for("the disk"), suppress(OSError):  # A missing report is noticed.
                    await asyncio.to_thread(status.write, bot.database.path, report)
                await asyncio.sleep(status.REPORT_SECONDS)
    finally:
        status.remove(bot.database.path)


async def _examine(bot: Durbar, watchdog: Watchdog) -> status.Report:
    with watchdog.waiting_for("the drawing thread"):
        await bot.renderer.ping()
    with watchdog.waiting_for("the database's writer"):
        await bot.database.ping()
    with watchdog.waiting_for("the database's reader"):
        tables = await queries.count_open(bot.database.read)
    last_backup = bot.backups.latest()
    return status.Report(
        time=time.time(),
        connected=bot.clock.is_running,
        commands_registered=bot.registry.is_registered,
        request_trouble=bot.traffic.trouble,
        storage_trouble=bot.database.trouble,
        tables=tables,
        servers=len(bot.guilds),
        backup_days=bot.backups.daily.days,
        last_backup=last_backup.isoformat() if last_backup else None,
        backup_trouble=bot.backups.failure or None,
    )
