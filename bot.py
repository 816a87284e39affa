"""Durbar: run `uv run bot.py`."""

import asyncio
import os
import signal
from pathlib import Path

import discord
from dotenv import load_dotenv

from cogs import jaipur, tsar
from cogs.client import RATE, Durbar
from cogs.jaipur.commands import JaipurCog
from cogs.tsar.commands import TsarCog

GAMES = ((jaipur.HOSTED, JaipurCog), (tsar.HOSTED, TsarCog))


async def run() -> None:
    database = Path(os.environ.get("DURBAR_DATABASE", "data/durbar.sqlite3"))
    async with Durbar(GAMES, database, int(os.environ.get("DURBAR_RATE", RATE))) as bot:
        running = asyncio.create_task(bot.start(os.environ["DISCORD_TOKEN"]))
        asyncio.get_running_loop().add_signal_handler(
            signal.SIGTERM, lambda: asyncio.ensure_future(bot.close())
        )
        await running


def main() -> None:
    load_dotenv(Path(".env"))
    discord.utils.setup_logging()
    asyncio.run(run())


if __name__ == "__main__":
    main()
