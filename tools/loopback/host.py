"""Starting and stopping the real bot process, and reading what it leaves behind."""

import asyncio
import os
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot import games
from data.clock import Clock
from data.store.database import Database
from data.tables import Tables
from tools.standin import FakeDiscord
from tools.standin.rate_limits import UNLIMITED_RATE

BOT = Path(__file__).parents[2] / "bot.py"
COLD_BOT = Path(__file__).with_name("cold_bot.py")


class Host:
    """Runs the bot in a folder of its own, with its log in a file there.

    Unless `rate` is given, the bot is told the global limit that the stand-in has now.
    """

    process: asyncio.subprocess.Process

    def __init__(
        self, fake: FakeDiscord, folder: Path, rate: int | None = None, warms_up: bool = True
    ) -> None:
        self.fake, self.folder = fake, folder
        self._program = BOT if warms_up else COLD_BOT
        self.rate = rate or fake.global_limit or UNLIMITED_RATE
        self.database = folder / "data" / "durbar.sqlite3"
        self.log = folder / "log.txt"
        fake.preload_emoji(one.name for cog in games() for one in cog.game.button_emoji)

    async def start(self) -> None:
        settings = {
            "DISCORD_TOKEN": "loopback",
            "DURBAR_RATE": str(self.rate),
            "DURBAR_DATABASE": str(self.database),
        }
        self.folder.mkdir(exist_ok=True)
        with self.log.open("ab") as log:
            self.process = await self.fake.spawn(
                str(self._program), cwd=self.folder, env=os.environ | settings, stdout=log, stderr=log
            )

    async def kill(self) -> None:
        self.process.kill()
        await self.process.wait()

    async def stop(self) -> int:
        self.process.terminate()
        return await self.process.wait()

    def workers(self) -> list[int]:
        """The process ids of the bot's workers. Linux only."""
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return [int(id) for thread in threads for id in (thread / "children").read_text().split()]

    def errors(self) -> list[str]:
        return [line for line in self.log.read_text().splitlines() if re.search("ERROR|Traceback", line)]


@asynccontextmanager
async def stored_tables(path: Path) -> AsyncIterator[tuple[Database, Tables]]:
    """The tables in the database of a bot that has stopped."""
    database = Database(path)
    rules = {cog.game.name: cog.game.rules for cog in games()}
    try:
        await database.open()
        yield database, Tables(database, Clock(database, time.time), rules)
    finally:
        await database.close()
